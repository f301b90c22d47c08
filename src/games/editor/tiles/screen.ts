import { Effects } from "../../../stage/effects.ts";
import { headings, type KeyStroke, type Pointer } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Playfield } from "../../../stage/playfield.ts";
import type { Thing } from "../../../stage/scene.ts";
import type { Help, Page, Screen, Shortcut } from "../../../stage/screen.ts";
import type { TextFile } from "../../../stage/storage.ts";
import { type Button, button, gap, type Text, type Widget } from "../../../stage/widget.ts";
import { plain } from "../../../stage/words.ts";
import type { GameContext } from "../../context.ts";
import type { OpenBuilder } from "../command.ts";
import { menuScreen, panelScreen } from "../dialogs.ts";
import { Editor } from "../editor.ts";
import type { LevelKind, Named } from "../library.ts";
import type { Project } from "../project.ts";
import { TileBench } from "./bench.ts";
import { type MarkerLooks, withMarkers } from "./markers.ts";
import { brushBar, paletteScreen, turnRow } from "./palette.ts";
import { toolNames, tools } from "./tools.ts";
import type { TileBrush, TileFault, Workshop } from "./workshop.ts";

type MakeWorkshop<T extends Named, B extends TileBrush> = (context: GameContext, project: Project<T>) => Workshop<T, B>;

/** Tiles that an arrow moves with Shift. */
const STRIDE = 5;
/** Characters of the level's name that the bar has room for. */
const NAME_ROOM = 14;

const controls: Help["controls"] = [
  ["Click Enter", "Build; drag for more"],
  ["Right-click X", "Erase"],
  ["Arrows", "Cursor; Shift: five"],
  ["Space", "All the brushes"],
  ["1-5 Tab", "Brush, next row"],
  ["L", "Choose a tool"],
  ["U Y", "Undo, redo"],
  ["W", "List the faults"],
  ["T S F", "Test, save, file"],
];

const gestures: Help["controls"] = [
  ["Tap", "Build what is chosen"],
  ["Drag", "Aim, paint or draw"],
  ["Tool", "Lines, shapes, move, erase"],
  ["More", "All the brushes"],
];

class TileScreen<T extends Named, B extends TileBrush> implements Screen {
  private readonly effects = new Effects();
  private current: TileBench<T, B> | undefined;

  constructor(
    private readonly context: GameContext,
    private readonly editor: Editor<T>,
    private readonly blank: T,
    private readonly makeWorkshop: MakeWorkshop<T, B>,
  ) {}

  /** Each level that is opened gets a fresh one. */
  private get bench(): TileBench<T, B> {
    const { context, editor } = this;
    const { history } = editor.project;
    if (this.current?.history !== history)
      this.current = new TileBench(history, this.makeWorkshop(context, editor.project), context);
    return this.current;
  }

  page(): Page {
    const { context, bench, editor } = this;
    const { level, workshop, pending } = bench;
    const faults = workshop.faults(level);
    const name = [...plain(level.name)].slice(0, NAME_ROOM).join("");
    // It keeps its width, or a phone's bar could wrap, and move the board, in the middle of a stroke.
    const value = `${name} ${editor.project.isChanged ? "*" : " "}`;
    const title: Widget = { type: "stat", label: "", value, colour: colour.cream };
    const own = workshop.buttons();
    const [beside, below] = own.length > 1 ? [[], [own]] : [own, []];
    const more: Button = {
      ...button("More", "space", () => context.open(paletteScreen(context, bench))),
      colour: colour.gold,
      portrait: { art: withMarkers(workshop.art), look: { look: "shelves", x: 0, y: 0 } },
    };
    return {
      playfield: this.playfield(pending, faults),
      top: [
        [title, gap, this.toolButton(), ...beside, ...this.buttons()],
        ...below,
        [{ type: "text", lines: 2, ...this.status(pending.refusal, faults) }],
      ],
      bottom: [[...brushBar(bench), gap, more]],
      keys: this.keys(),
    };
  }

  key({ key, shift, phase, gamepad }: KeyStroke): boolean {
    const { bench } = this;
    const way = Object.hasOwn(headings, key) ? headings[key] : undefined;
    if (phase === "up") return false;
    if (way) bench.step(way, shift ? STRIDE : 1);
    else if (key === "tab") turnRow(bench, shift ? -1 : 1);
    else if (key === "escape" && gamepad !== undefined && phase === "down" && !bench.anchor) this.showPadMenu();
    else return false;
    return true;
  }

  point(pointer: Pointer): void {
    this.bench.point(pointer);
  }

  openFile(file: TextFile): Promise<void> {
    return this.editor.openFile(file);
  }

  /** The level may have been changed from another screen. */
  uncover(): void {
    this.bench.cancel();
  }

  music(): null {
    return null;
  }

  help(): Help {
    const { help } = this.bench.workshop;
    return { ...help, controls: [...controls, ...help.controls], touch: [...gestures, ...(help.touch ?? [])] };
  }

  keep(): Promise<void> {
    return this.editor.project.keep();
  }

  private playfield({ level: preview, box, refusal }: TileBench<T, B>["pending"], faults: TileFault[]): Playfield {
    const { level, workshop, anchor, cursor, focus, tool } = this.bench;
    const scene = workshop.scene(level, { preview, drawing: anchor !== null, cursor, focus });
    const shade = refusal ? colour.red : anchor ? colour.gold : tool === "erase" ? colour.salmon : colour.white;
    const markers: Thing<MarkerLooks>[] = [
      ...faults.flatMap(({ tile, visit }): Thing<MarkerLooks>[] =>
        tile && !visit && level !== this.blank ? [{ look: "fault", x: tile.x + 0.5, y: tile.y + 0.5 }] : [],
      ),
      { look: "brackets", ...box, colour: shade },
    ];
    return {
      scene: { ...scene, things: [...scene.things, ...markers] },
      art: withMarkers(workshop.art),
      effects: this.effects,
    };
  }

  /** Whatever matters most just now. */
  private status(refusal: string | null, [fault]: TileFault[]): Pick<Text, "text" | "colour"> {
    const { level, workshop, tool, brush, anchor, fresh, pointed } = this.bench;
    const { title, about, end } = tools[tool];
    const say = (text: string, shade = colour.silver): Pick<Text, "text" | "colour"> => ({
      text: plain(text),
      colour: shade,
    });
    if (refusal && (anchor || !fresh)) return say(`${refusal}.`, colour.salmon);
    if (anchor) return say(`Go to ${end}, and let go or press again.`, colour.gold);
    if (tool === "erase" || tool === "move") return say(`${title}: ${pointed ? pointed.brush.title : about}`);
    if (fresh) return say(`${brush.title}. ${end ? about : brush.about}`);
    if (level === this.blank) return say(workshop.welcome, colour.gold);
    return fault ? say(fault.message, colour.salmon) : say(workshop.verdict(level), colour.lime);
  }

  private toolButton(): Button {
    const { context, bench } = this;
    const entries = toolNames.map((tool): Button => {
      const { title, key, about } = tools[tool];
      return { ...button(`${title}: ${about}`, key, () => bench.use(tool)), chosen: tool === bench.tool };
    });
    const show = (): void => context.open(menuScreen(context, "Tools", entries));
    return { ...button(`Tool: ${tools[bench.tool].title}`, "l", show), id: "tool" };
  }

  private buttons(): Button[] {
    const { editor } = this;
    const { workshop } = this.bench;
    return [
      { ...button("Test", "t", () => workshop.test()), colour: colour.lime },
      button("Save", "s", () => editor.project.save()),
      button("File", "f", () => editor.showFileMenu(workshop.fileEntries?.() ?? [])),
    ];
  }

  private keys(): Shortcut[] {
    const { bench, editor } = this;
    const { anchor, tool } = bench;
    const verb = anchor ? "Finish" : tool === "erase" ? "Erase" : tools[tool].end ? "Begin" : "Build";
    return [
      // A finger has no cursor to press at, so these two are shown apart from their work, and make no buttons.
      { keys: [], shown: "Enter", label: verb },
      { keys: [], shown: "X", label: "Erase here" },
      { keys: ["enter"], onPress: () => bench.press() },
      { keys: ["x", "delete", "backspace"], onPress: () => bench.eraseHere() },
      { keys: ["ctrl+s"], onPress: () => editor.project.save() },
      { keys: ["u", "ctrl+z"], label: "Undo", repeats: true, onPress: () => bench.travel("undo") },
      { keys: ["y", "ctrl+y"], label: "Redo", repeats: true, onPress: () => bench.travel("redo") },
      { keys: ["w"], label: "Faults", onPress: () => this.showFaults() },
      { keys: ["escape"], label: "Back", onPress: () => (anchor ? bench.cancel() : this.leave()) },
    ];
  }

  private leave(): void {
    this.editor.project.settle(() => this.context.back());
  }

  /** All that the bars hold, for a gamepad, whose few buttons cannot stand for so many keys. */
  private showPadMenu(): void {
    const { context, bench } = this;
    const entries = [
      button("Undo", "u", () => bench.travel("undo")),
      button("Redo", "y", () => bench.travel("redo")),
      this.toolButton(),
      button("Faults", "w", () => this.showFaults()),
      ...bench.workshop.buttons(),
      ...this.buttons(),
      button("Leave the builder", undefined, () => this.leave()),
    ];
    context.open(menuScreen(context, bench.workshop.help.title, entries));
  }

  private showFaults(): void {
    const { context, bench } = this;
    const faults = bench.workshop.faults(bench.level);
    if (faults.length === 0) {
      context.notify("No faults: it can be played");
      return;
    }
    const show = ({ message, tile, visit }: TileFault): void => {
      context.back();
      visit?.();
      if (tile) bench.lookAt(tile);
      bench.aiming = false;
      context.notify(message);
    };
    const rows = faults.map((fault) => ({
      cells: [plain(fault.message)],
      colour: colour.salmon,
      onPress: () => show(fault),
    }));
    const title = faults.length > 1 ? `${faults.length} faults` : "One fault";
    const columns = [{ title: "Choose one to go to it" }];
    context.open(panelScreen(context, title, [{ type: "table", label: "Faults", columns, rows }]));
  }
}

/** A whole level builder, for a game whose levels are tiles. */
export function tileBuilder<T extends Named, B extends TileBrush>(
  kind: LevelKind<T>,
  makeWorkshop: MakeWorkshop<T, B>,
): OpenBuilder<T> {
  return (context, source, notices) =>
    context.attempt(async () => {
      const editor = new Editor(context, kind);
      await (source ? editor.open(source, notices) : editor.resume());
      context.open(new TileScreen(context, editor, kind.blank, makeWorkshop));
    });
}
