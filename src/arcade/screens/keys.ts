import { at } from "../../core/lists.ts";
import { listings } from "../../games/listings.ts";
import type { Binding } from "../../games/ui.ts";
import { modePlayed } from "../../runs/run.ts";
import { type KeyStroke, keyLabel } from "../../stage/input.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, type Picker, type Row, text, type Widget } from "../../stage/widget.ts";
import { type App, type LoadedGame, loadGame, type Session } from "../app.ts";
import { bindingsOf, devicesIn, goesByPlace, layoutsOf, modeKey } from "../keymap.ts";
import { backKey, choosing } from "./dialogs.ts";
import { GamepadScreen } from "./gamepad.ts";

const reserved: Readonly<Record<string, string>> = { p: "pauses", q: "quits", "?": "opens the help", ".": "stops you" };

/** An input method can send a whole phrase as one stroke. */
const LONGEST_KEY_NAME = 24;

/** Waits for the key that an action is to have. */
function captureScreen(app: App, binding: Binding, bind: (key: string) => void): Screen {
  return {
    page: () => ({
      panel: {
        widgets: [
          text(`Press the new key for: ${binding.label}`, colour.white),
          text("Shift, Ctrl and Alt cannot be bound: they change what other keys mean.", colour.steel),
          gap,
          group(button("Cancel", "escape", () => app.back())),
        ],
      },
      keys: [backKey(app, "Cancel"), { keys: ["q", "?", "m"] }],
    }),
    key({ key, position = key, phase, gamepad }: KeyStroke): boolean {
      if (key === "escape") return false;
      if (phase === "up" || phase === "repeat") return true;
      const wanted = goesByPlace(binding) ? position : key;
      if (gamepad !== undefined) {
        app.notify("Press a key on the keyboard. A gamepad's buttons are set under Gamepad.");
      } else if (key.startsWith("ctrl+")) {
        app.notify("Keys with Ctrl belong to the browser or the terminal. Press another key.");
      } else if (wanted.length > LONGEST_KEY_NAME) {
        app.notify("That was text, not a key. Press another key.");
      } else if (Object.hasOwn(reserved, wanted)) {
        app.notify(`${keyLabel(wanted)} ${reserved[wanted]} in every game. Press another key.`);
      } else {
        app.back();
        bind(wanted);
      }
      return true;
    },
  };
}

/** The modes of one game that share their controls. */
interface Layout {
  title: string;
  loaded: LoadedGame;
  modes: string[];
  /** Two can play it, each on a half of the keyboard. */
  splits: boolean;
}

const shares = [
  { keys: "all", title: "One player" },
  { keys: "left", title: "Two: the left half" },
  { keys: "right", title: "Two: the right half" },
] as const;

class KeysScreen implements Screen {
  constructor(
    private readonly app: App,
    private readonly layouts: Layout[],
    private index: number,
    /** An index into `shares`. */
    private share: number,
  ) {}

  page(): Page {
    const { app, layouts, index } = this;
    const onChange = (value: number): void => {
      this.index = value;
    };
    const columns = [{ title: "Action" }, { title: "Keys" }, { title: "Conflict" }];
    const widgets: Widget[] = [
      { type: "choice", label: "Game", options: layouts.map(({ title }) => title), value: index, onChange },
      ...(at(layouts, index).splits ? [this.sharePicker()] : []),
      gap,
      { type: "table", label: "Keys", columns, rows: this.rows() },
      gap,
      group(
        ...(app.platform.gamepads ? [button("Gamepad", "g", () => app.open(new GamepadScreen(app)))] : []),
        button("Reset", "r", () => this.store({})),
        button("Back", "escape", () => app.back()),
      ),
    ];
    return { panel: { title: "Keys", widgets }, keys: [...choosing, backKey(app)] };
  }

  private get keys(): (typeof shares)[number]["keys"] {
    return at(this.layouts, this.index).splits ? at(shares, this.share).keys : "all";
  }

  private sharePicker(): Picker {
    const onChange = (value: number): void => {
      this.share = value;
    };
    return { type: "choice", label: "For", options: shares.map(({ title }) => title), value: this.share, onChange };
  }

  private rows(): Row[] {
    const { app, keys } = this;
    const { loaded, modes } = at(this.layouts, this.index);
    const mode = at(modes, 0);
    const bindings = bindingsOf(loaded, mode, app.settings, { keys });
    const otherHalf =
      keys === "all" ? [] : bindingsOf(loaded, mode, app.settings, { keys: keys === "left" ? "right" : "left" });
    const all = [...bindings, ...otherHalf.map((binding) => ({ ...binding, label: `Other half: ${binding.label}` }))];
    const own = app.settings.keys[modeKey(loaded, mode, keys)];
    return bindings.map((binding) => {
      const rival = all.find((other) => other !== binding && other.keys.some((key) => binding.keys.includes(key)));
      const bind = (key: string): void => this.store({ ...own, [binding.action]: [key] });
      return {
        cells: [binding.label, binding.keys.map(keyLabel).join(" "), rival ? `! ${rival.label}` : ""],
        colour: rival ? colour.salmon : colour.white,
        onPress: () => app.open(captureScreen(app, binding, bind)),
      };
    });
  }

  private store(own: Record<string, string[]>): void {
    const { loaded, modes } = at(this.layouts, this.index);
    const changed = Object.fromEntries(modes.map((mode) => [modeKey(loaded, mode, this.keys), own]));
    this.app.configure({ keys: { ...this.app.settings.keys, ...changed } });
  }
}

/** Opens at the controls of the game that is being played, if one is. */
export function showKeys(app: App, playing?: Session): void {
  app.attempt(async () => {
    const games = await Promise.all(listings.map(async ({ load }) => loadGame(await load())));
    const layouts = games.flatMap((loaded) =>
      layoutsOf(loaded).map((modes, _, all) => ({
        title: all.length > 1 ? `${loaded.game.title}: ${at(modes, 0).title}` : loaded.game.title,
        loaded,
        modes: modes.map(({ name }) => name),
        splits: modes.some(({ players = 1 }) => players > 1),
      })),
    );
    const ofGame = layouts.filter(({ loaded }) => loaded.game === playing?.loaded.game);
    const current =
      ofGame.find(({ modes }) => modes.some((mode) => playing && mode === modePlayed(playing.origin))) ?? ofGame[0];
    const devices = playing ? devicesIn(app.party, playing.loaded, modePlayed(playing.origin)) : [];
    const share = devices.some(({ keys }) => keys === "left") ? 1 : 0;
    app.open(new KeysScreen(app, layouts, current ? layouts.indexOf(current) : 0, share));
  });
}
