import { at } from "../../core/lists.ts";
import { playerName } from "../../games/players.ts";
import type { KeyStroke } from "../../stage/input.ts";
import { colour } from "../../stage/palette.ts";
import { type Button, button, group, type Picker, text, type Widget } from "../../stage/widget.ts";
import type { App, LoadedGame } from "../app.ts";
import { bindingsOf, devicesIn, summaryOf, walksIn } from "../keymap.ts";
import { type Controller, controllerName, JOIN, KEYBOARD_SEATS } from "../party.ts";
import { blip } from "../sounds.ts";

/** A title card's row of players, where people join and leave. */
export class Joining {
  /** `mode` is the one that is chosen, and `seats` how many it has. */
  constructor(
    private readonly app: App,
    private readonly loaded: LoadedGame,
    private readonly mode: string,
    private readonly seats: number,
  ) {}

  get widgets(): Widget[] {
    const { app, seats } = this;
    const { size, controllers } = app.party;
    if (seats === 1) return [];
    const hasPads = app.platform.gamepads !== undefined;
    const leaves = size > 1 && controllers.at(-1) === "keyboard";
    const label = leaves ? `${playerName(size - 1)} leaves` : `${playerName(size)} joins`;
    const toggle: Button = { ...button(label, "j", () => this.toggleKeyboard(leaves)), id: JOIN, colour: colour.aqua };
    const byPad = size === 1 ? "or Y on a gamepad" : `Y on a gamepad ${size < seats ? "joins or leaves" : "leaves"}`;
    const showsPads = hasPads && !app.byTouch && (size < seats || !leaves);
    const ways = [
      ...(leaves || (this.keyboardIsFree && !app.byTouch) ? [toggle] : []),
      ...(app.party.sharesKeyboard && !walksIn(this.loaded, this.mode) ? [this.splitButton] : []),
      ...(showsPads ? [text(byPad, colour.steel)] : []),
    ];
    return [...(size > 1 ? this.roster : []), group(...ways)];
  }

  /** Y joins or leaves. Once another gamepad is in use, so does any button that would have chosen something. */
  key({ key, gamepad, phase }: KeyStroke): boolean {
    const { party } = this.app;
    if (gamepad === undefined || phase !== "down" || this.seats === 1) return false;
    const isSeated = party.controllers.includes(gamepad);
    const isSecond = !isSeated && party.controllers.some((each) => each !== "keyboard");
    if (key !== JOIN && !(isSecond && ["enter", "space"].includes(key))) return false;
    if (party.size === 1 && isSeated) this.change(["keyboard", gamepad]);
    else if (isSeated) this.change(party.controllers.filter((each) => each !== gamepad));
    else this.seatGamepad(gamepad);
    return true;
  }

  private get keyboardIsFree(): boolean {
    const { size, controllers } = this.app.party;
    return size < this.seats && controllers.filter((each) => each === "keyboard").length < KEYBOARD_SEATS;
  }

  private get splitButton(): Button {
    const { party } = this.app;
    const split = (): void => {
      party.splitsKeys = !party.splitsKeys;
    };
    return { ...button(party.splitsKeys ? "Use the mouse" : "No mouse", "u", split), id: "split", colour: colour.aqua };
  }

  private get roster(): Widget[] {
    const { app, loaded, mode } = this;
    return devicesIn(app.party, loaded, mode).map((device, seat) => {
      const { mark, colour: shade } = at(loaded.ui.liveries, seat);
      const bindings = bindingsOf(loaded, mode, app.settings, device);
      const isTold = device.keys && (device.keys !== "all" || walksIn(loaded, mode));
      const keys = isTold ? `: ${summaryOf(bindings)}` : "";
      return text(`${[playerName(seat), mark].filter(Boolean).join(" ")}  ${device.name}${keys}`, shade);
    });
  }

  private toggleKeyboard(leaves: boolean): void {
    const { controllers } = this.app.party;
    this.change(leaves ? controllers.slice(0, -1) : [...controllers, "keyboard"]);
  }

  /** With every seat taken, it relieves whoever has no gamepad. */
  private seatGamepad(gamepad: number): void {
    const { controllers, size } = this.app.party;
    if (this.app.party.adopt(gamepad)) return;
    const seat = size < this.seats ? size : controllers.lastIndexOf("keyboard");
    if (seat < 0) this.app.notify(`All ${size} seats are taken.`, "screen");
    else this.change(controllers.toSpliced(seat, 1, gamepad));
  }

  private change(controllers: Controller[]): void {
    const { app } = this;
    app.party.controllers = controllers;
    app.sound(blip);
    app.platform.speak?.(controllers.length > 1 ? `${controllers.length} players` : "One player");
  }
}

/** For the pause menu: whose gamepad is missing, and each person's choice of what to play with. */
export function controllerWidgets({ party }: App): Widget[] {
  if (party.size === 1) return [];
  const { unplugged } = party;
  const pickers = party.controllers.map((own, seat): Picker => {
    const choices = party.choicesFor(seat);
    return {
      type: "choice",
      label: playerName(seat),
      options: choices.map(controllerName),
      value: choices.indexOf(own),
      onChange: (index) => {
        party.controllers = party.controllers.with(seat, choices[index] ?? own);
      },
    };
  });
  const words = `${playerName(unplugged)}'s gamepad is unplugged. Plug it in, or press a button on another.`;
  return [...(unplugged < 0 ? [] : [text(words, colour.gold)]), ...pickers.filter(({ options }) => options.length > 1)];
}
