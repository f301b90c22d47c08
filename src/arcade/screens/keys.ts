import { at } from "../../core/lists.ts";
import type { Binding } from "../../games/cabinet.ts";
import { entries, nameOf } from "../../games/catalogue.ts";
import { type KeyStroke, keyLabel } from "../../stage/input.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, type Row, text, type Widget } from "../../stage/widget.ts";
import { type House, loadMachine, type Machine } from "../house.ts";
import { isHeading } from "../key-pad.ts";
import { bindingsOf } from "../keymap.ts";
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

class KeysScreen implements Screen {
  constructor(
    private readonly house: House,
    private readonly machines: Machine[],
    private index: number,
  ) {}

  page(): Page {
    const { house, machines, index } = this;
    const onChange = (value: number): void => {
      this.index = value;
    };
    const columns = [{ title: "Action" }, { title: "Keys" }, { title: "Conflict" }];
    const widgets: Widget[] = [
      { type: "choice", label: "Game", options: machines.map(({ game }) => game.title), value: index, onChange },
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

  private get machine(): Machine {
    return at(this.machines, this.index);
  }

  /** One row for each action of any mode. Two actions conflict only if some mode has both. */
  private rows(): Row[] {
    const { house, machine } = this;
    const modes = machine.game.modes.map(({ name }) => bindingsOf(machine, name, house.settings));
    const actions = new Map(modes.flat().map((binding) => [binding.action, binding]));
    return [...actions.values()].map((binding) => {
      const rival = modes
        .flatMap((mode) => {
          const keys = mode.find(({ action }) => action === binding.action)?.keys ?? [];
          return mode.filter(
            (other) => other.action !== binding.action && other.keys.some((key) => keys.includes(key)),
          );
        })
        .at(0);
      const bind = (key: string): void =>
        this.store({ ...house.settings.keys[nameOf(machine)], [binding.action]: [key] });
      return {
        cells: [binding.label, binding.keys.map(keyLabel).join(" "), rival ? `! ${rival.label}` : ""],
        colour: rival ? colour.salmon : colour.white,
        onPress: () => house.open(captureScreen(house, binding, bind)),
      };
    });
  }

  private store(keys: Record<string, string[]>): void {
    this.house.configure({ keys: { ...this.house.settings.keys, [nameOf(this.machine)]: keys } });
  }
}

export function showKeys(house: House, gameIndex: number): void {
  house.attempt(async () => house.open(new KeysScreen(house, await Promise.all(entries.map(loadMachine)), gameIndex)));
}
