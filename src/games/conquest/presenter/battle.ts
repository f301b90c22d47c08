import { at } from "../../../core/lists.ts";
import { notice, speech } from "../../../stage/cue.ts";
import { headings, type KeyStroke, type Pointer } from "../../../stage/input.ts";
import { type Button, button, type Slider, text, type Widget } from "../../../stage/widget.ts";
import { ownPart } from "../../players.ts";
import type { Seat } from "../../ui.ts";
import { type ConquestLooks, flagOf, inks, livery } from "../art/looks.ts";
import type { ConquestKinds } from "../rules/index.ts";
import { bindings, warBindings } from "./bindings.ts";
import { labelsFor } from "./labels.ts";
import { PauseMenu } from "./pause-menu.ts";
import type { Overlay } from "./scene.ts";
import { PERCENT_STEP, type Selection } from "./selection.ts";

/** What every mode's presenter shares: the cities' keys, the cursor, the share to send and the pause menu. */
export abstract class BattlePresenter<S extends Selection> {
  private readonly pauseMenu: PauseMenu;
  /** The level that the labels were made for, and the keys that they had to avoid. */
  private labelled = { for: "", labels: [] as string[] };
  /** The first key of a two-key label. */
  private typed = "";
  /** The level that the selection is of, and the last that was announced, which waits for a commander to be chosen. */
  private level = 0;
  private announced = 0;

  constructor(
    protected readonly seat: Seat<ConquestKinds, ConquestLooks>,
    protected readonly selection: S,
  ) {
    this.pauseMenu = new PauseMenu(seat);
  }

  /** A level has been laid out, or the game taken up again. */
  protected abstract begin(): void;
  /** Any action that the modes do not share. */
  protected abstract act(action: string): void;

  steer(): void {
    this.pauseMenu.settle();
    const { level, seconds, cities, offer } = this.seat.view;
    if (this.level !== level.number) this.selection.clear();
    this.level = level.number;
    if (this.announced === level.number || offer) return;
    this.announced = level.number;
    this.begin();
    if (this.seat.shared) {
      this.selection.goHome();
      return;
    }
    if (seconds < 1 && level.hint) this.seat.cue(notice(level.hint));
    const roll = cities.map(({ id, owner, population }) => `${at(this.labels, id)}: ${owner}, ${population}`);
    this.seat.cue(speech(roll.join(". ")));
  }

  press(action: string, stroke?: KeyStroke): void {
    const { selection } = this;
    const way = headings[action.replace("cursor-", "")];
    this.typed = "";
    // A half of the keyboard is laid out like one.
    const byGamepad = stroke?.gamepad !== undefined || !this.seat.device.letters;
    if (way && byGamepad) selection.hopCursor(way);
    else if (way) selection.moveCursor(way);
    else if (action === "more" && byGamepad) selection.nextQuarter();
    else if (action.startsWith("send-")) selection.percent = Number(action.replace("send-", ""));
    else if (action === "more" || action === "fewer") selection.slideBy(action === "more" ? 1 : -1);
    else if (action === "cities") selection.chooseAllCities();
    else if (action === "troops") selection.chooseAllTroops();
    else if (action === "also") selection.adding = true;
    else if (action === "enter") selection.enter();
    else if (action === "clear") selection.clear();
    else this.act(action);
  }

  key({ key, text: letter, phase }: KeyStroke): boolean {
    const typed = this.typed + key;
    const city = this.seat.view.cities[this.labels.indexOf(typed)];
    const begun = !city && this.labels.some((label) => label.startsWith(typed));
    if (phase === "repeat") return Boolean(city) || begun;
    this.typed = begun ? typed : "";
    if (city) {
      // The line to wherever the pointer was left would only distract.
      if (!this.selection.keyed) this.selection.aim = null;
      this.selection.name(city, letter === key.toUpperCase());
    }
    return Boolean(city) || begun;
  }

  point(pointer: Pointer): void {
    this.selection.point(pointer);
  }

  menu(resume: () => void): Widget[] {
    return this.seat.view.players > 1 ? [] : this.pauseMenu.widgets(resume);
  }

  heldBack(): ConquestKinds["command"][] {
    return this.pauseMenu.heldBack();
  }

  /** The cities' letters are shown if anybody can type them. */
  protected overlayWith(beside: readonly this[]): Overlay {
    const all = [this, ...beside];
    const typist = all.find(({ seat }) => seat.device.letters && !seat.watching && !seat.byTouch);
    const labels = (typist ?? this).labels.map((label) => (typist && label.startsWith(typist.typed) ? label : ""));
    return { selections: all.map(({ selection }) => selection), labels, flinches: this.seat.flinches };
  }

  /** This person's row of a shared screen: their name, the share to send, and then `tools`. */
  protected ownRow(tools: Widget[]): Widget[] {
    const { seat, selection } = this;
    const flag = flagOf(seat.view.side);
    const name = seat.nameOf(seat.view.side);
    const share = button(`${selection.percent}%`.padStart(4), seat.keyFor("more"), () => selection.nextQuarter());
    return [
      text(`${name}${livery[flag].badge}`, inks[flag]),
      ...ownPart(seat, name, [{ ...share, id: "share" }, ...tools]),
    ];
  }

  protected get labels(): string[] {
    const { view } = this.seat;
    const taken = [...bindings, ...warBindings].map(({ action }) => this.seat.keyFor(action));
    const occasion = `${view.level.number} ${taken}`;
    if (this.labelled.for !== occasion) this.labelled = { for: occasion, labels: labelsFor(view.cities, taken) };
    return this.labelled.labels;
  }

  protected tool(label: string, action: string): Button {
    return button(label, this.seat.keyFor(action), () => this.press(action));
  }

  protected shareSlider(): Slider {
    const { selection, seat } = this;
    const onChange = (percent: number): void => {
      selection.percent = percent;
      seat.tried("more");
    };
    const range = { min: PERCENT_STEP, max: 100, step: PERCENT_STEP };
    return {
      type: "slider",
      label: "Send",
      value: selection.percent,
      reading: `${selection.percent}%`,
      ...range,
      onChange,
    };
  }
}
