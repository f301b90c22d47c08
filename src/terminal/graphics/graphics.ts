import type { Arcade } from "../../arcade/arcade.ts";
import type { GraphicsChoice } from "../../arcade/settings.ts";
import type { Grid } from "../../cells/grid.ts";
import type { Answer } from "../answers.ts";
import { ASK_ATTRIBUTES, type Terminal } from "../terminal.ts";
import { Abilities, ASK_COLOURS, ASK_KITTY, ASK_SIZES, ASK_STATUS } from "./abilities.ts";
import { Pace } from "./pace.ts";
import type { PixelField, Protocol } from "./pixel-field.ts";

export interface GraphicsWish {
  /** From the command line. It stands until the setting is changed. */
  flag?: GraphicsChoice;
  /** Whether `auto` may lead to pictures here. */
  likely: boolean;
}

/** For a terminal that is told to show pictures, and will not say how large its cells are. A VT340's. */
const USUAL_CELL = { width: 10, height: 20 };
/** xterm as a VT340 has 16 until it is asked for more. */
const SIXEL_COLOURS = 256;
const [MORE_COLOURS, USUAL_COLOURS] = [`\x1b[?1;3;${SIXEL_COLOURS}S`, "\x1b[?1;2;0S"];

/** Decides whether a terminal gets pictures, by asking it and by watching whether it keeps up. No frame waits for that. */
export class Graphics {
  /** Null while the playfield is drawn in cells. */
  field: PixelField | null = null;
  private readonly abilities = new Abilities();
  private readonly pace = new Pace();
  private choice: GraphicsChoice | null = null;
  private setting: GraphicsChoice | undefined;
  private tooSlow = false;
  /** More colours have been asked for since the screen was last entered, and ever. */
  private colours = { asked: false, toRestore: false };
  /** Since the last question about sizes. */
  private hasMeasured = false;
  /** The protocol and sizes last decided on. */
  private decision = "";

  constructor(
    private readonly arcade: Arcade,
    private readonly terminal: Terminal,
    private readonly wish: GraphicsWish,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Answers may be on their way. */
  get asking(): boolean {
    return this.field !== null && this.abilities.confirms;
  }

  /** The next frame is a whole one. */
  startAfresh(): void {
    this.pace.reset();
    this.colours.asked = false;
    this.field?.forget();
    this.ask();
  }

  /** Takes up the flag at first, and then each change of the setting. Returns whether there was one. */
  followSettings(): boolean {
    const { graphics: setting } = this.arcade.settings;
    if (this.choice && setting === this.setting) return false;
    this.choice = (this.choice ? setting : (this.wish.flag ?? setting)) ?? "auto";
    this.setting = setting;
    this.tooSlow = false;
    this.decide();
    return true;
  }

  hear(answer: Answer): void {
    this.abilities.hear(answer);
    if (answer.to === "status") this.pace.confirm();
    // It is asked last, so all the other answers are in.
    else if (answer.to === "attributes") {
      this.measure();
      this.decide();
    }
  }

  /** Whether a frame may be sent, given whether the last has left this process. */
  admits(written: boolean): boolean {
    if (!this.field || this.pace.admits(written)) return written;
    if (this.pace.isHopeless) this.giveWay();
    return false;
  }

  /** The pictures that go with a grid that has just been painted. */
  frame(grid: Grid): string {
    const pictures = this.field?.changes(grid) ?? "";
    if (!pictures || !this.abilities.confirms) return pictures;
    this.pace.sent();
    return pictures + ASK_STATUS;
  }

  /** A player who has chosen a protocol keeps it, at whatever rate. */
  private giveWay(): void {
    this.pace.reset();
    if (this.choice !== "auto") return;
    this.tooSlow = true;
    this.arcade.notify("This terminal cannot keep up with pictures, so cells take over.");
    this.decide();
  }

  private get wantsPictures(): boolean {
    return this.choice === "auto" ? this.wish.likely && !this.tooSlow : this.choice !== null && this.choice !== "cells";
  }

  /** Before a whole frame, which covers whatever a terminal prints of a question that it does not know. */
  private ask(): void {
    if (!this.wantsPictures) return;
    this.hasMeasured = false;
    // tmux and screen would take kitty's question for a window title.
    const kitty = this.choice === "auto" ? ASK_KITTY : "";
    this.terminal.send(kitty + ASK_SIZES + ASK_COLOURS + ASK_STATUS + ASK_ATTRIBUTES);
  }

  private measure(): void {
    const questions = this.protocol === "sixel" && !this.hasMeasured && this.abilities.askToMeasure();
    this.hasMeasured = true;
    if (questions) this.terminal.send(questions + ASK_ATTRIBUTES);
  }

  private get protocol(): Protocol | null {
    const { abilities, choice } = this;
    if (!this.wantsPictures) return null;
    if (choice === "kitty" || choice === "sixel") return choice;
    return abilities.kitty ? "kitty" : abilities.sixel ? "sixel" : null;
  }

  private decide(): void {
    const { abilities, terminal, protocol } = this;
    const lacksColours = protocol === "sixel" && abilities.colours < SIXEL_COLOURS;
    if (lacksColours && !this.colours.asked) {
      this.colours = { asked: true, toRestore: true };
      terminal.send(MORE_COLOURS + ASK_ATTRIBUTES);
    }
    const cell = abilities.cellSize(terminal.columns, terminal.rows);
    const isUsed = protocol && (this.choice !== "auto" || (cell && !lacksColours));
    const plan = isUsed ? ([protocol, cell ?? USUAL_CELL, abilities.largest] as const) : null;
    const decision = JSON.stringify(plan);
    if (decision !== this.decision) this.use(null);
    if (decision !== this.decision && plan) {
      import("./pixel-field.ts")
        .then(({ PixelField }) => this.decision === decision && this.use(new PixelField(...plan)))
        .catch(this.onError);
    }
    this.decision = decision;
    this.noteTidying();
  }

  private use(field: PixelField | null): void {
    if (this.field?.wipe) this.terminal.send(this.field.wipe);
    this.field = field;
    this.noteTidying();
  }

  private noteTidying(): void {
    const { field, colours } = this;
    this.terminal.tidyUp = (field?.wipe ?? "") + (colours.toRestore ? USUAL_COLOURS : "");
  }
}
