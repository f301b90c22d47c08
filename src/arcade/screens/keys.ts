import { at } from "../../core/lists.ts";
import type { Binding } from "../../games/cabinet.ts";
import { entries } from "../../games/catalogue.ts";
import { type KeyStroke, keyLabel } from "../../stage/input.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, type Row, text, type Widget } from "../../stage/widget.ts";
import { type House, loadMachine, type Machine, type Session } from "../house.ts";
import { isHeading } from "../key-pad.ts";
import { bindingsOf, courseOf, layoutsOf } from "../keymap.ts";
import { backKey, choosing } from "./dialogs.ts";

const reserved: Readonly<Record<string, string>> = { p: "pauses", q: "quits", "?": "opens the help", ".": "stops you" };

/** Waits for the key that an action is to have. */
function captureScreen(house: House, binding: Binding, bind: (key: string) => void): Screen {
  return {
    page: () => ({
      panel: {
        widgets: [
          text(`Press the new key for: ${binding.label}`, colour.white),
          gap,
          group(button("Cancel", "escape", () => house.back())),
        ],
      },
      keys: [backKey(house, "Cancel"), { keys: ["q", "?", "m"] }],
    }),
    key({ key, position = key, phase }: KeyStroke): boolean {
      if (key === "escape") return false;
      if (phase === "up" || phase === "repeat") return true;
      const wanted = isHeading(binding.action) ? position : key;
      if (Object.hasOwn(reserved, wanted)) {
        house.notify(`${keyLabel(wanted)} ${reserved[wanted]} in every game. Press another key.`);
      } else {
        house.back();
        bind(wanted);
      }
      return true;
    },
  };
}

/** The modes of one game that share their controls. */
interface Layout {
  title: string;
  machine: Machine;
  modes: string[];
}

class KeysScreen implements Screen {
  constructor(
    private readonly house: House,
    private readonly layouts: Layout[],
    private index: number,
  ) {}

  page(): Page {
    const { house, layouts, index } = this;
    const onChange = (value: number): void => {
      this.index = value;
    };
    const columns = [{ title: "Action" }, { title: "Keys" }, { title: "Conflict" }];
    const widgets: Widget[] = [
      { type: "choice", label: "Game", options: layouts.map(({ title }) => title), value: index, onChange },
      gap,
      { type: "table", label: "Keys", columns, rows: this.rows() },
      gap,
      group(
        button("Reset", "r", () => this.store({})),
        button("Back", "escape", () => house.back()),
      ),
    ];
    return { panel: { title: "Keys", widgets }, keys: [...choosing, backKey(house)] };
  }

  private rows(): Row[] {
    const { house } = this;
    const { machine, modes } = at(this.layouts, this.index);
    const bindings = bindingsOf(machine, at(modes, 0), house.settings);
    const own = house.settings.keys[courseOf(machine, at(modes, 0))];
    return bindings.map((binding) => {
      const rival = bindings.find((other) => other !== binding && other.keys.some((key) => binding.keys.includes(key)));
      const bind = (key: string): void => this.store({ ...own, [binding.action]: [key] });
      return {
        cells: [binding.label, binding.keys.map(keyLabel).join(" "), rival ? `! ${rival.label}` : ""],
        colour: rival ? colour.salmon : colour.white,
        onPress: () => house.open(captureScreen(house, binding, bind)),
      };
    });
  }

  private store(own: Record<string, string[]>): void {
    const { machine, modes } = at(this.layouts, this.index);
    const changed = Object.fromEntries(modes.map((mode) => [courseOf(machine, mode), own]));
    this.house.configure({ keys: { ...this.house.settings.keys, ...changed } });
  }
}

/** Opens at the controls of the game that is being played, if one is. */
export function showKeys(house: House, playing?: Session): void {
  house.attempt(async () => {
    const machines = await Promise.all(entries.map(loadMachine));
    const layouts = machines.flatMap((machine) =>
      layoutsOf(machine).map((modes, _, all) => ({
        title: all.length > 1 ? `${machine.game.title}: ${at(modes, 0).title}` : machine.game.title,
        machine,
        modes: modes.map(({ name }) => name),
      })),
    );
    const ofGame = layouts.filter(({ machine }) => machine.game === playing?.machine.game);
    const current = ofGame.find(({ modes }) => modes.some((mode) => mode === playing?.origin.mode)) ?? ofGame[0];
    house.open(new KeysScreen(house, layouts, current ? layouts.indexOf(current) : 0));
  });
}
