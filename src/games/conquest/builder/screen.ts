import { at } from "../../../core/lists.ts";
import { Problem } from "../../../core/problem.ts";
import { Effects } from "../../../stage/effects.ts";
import type { Pointer } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Playfield } from "../../../stage/playfield.ts";
import type { Help, Page, Screen, Shortcut } from "../../../stage/screen.ts";
import type { TextFile } from "../../../stage/storage.ts";
import { button, gap, type Widget } from "../../../stage/widget.ts";
import { capitalised, plain } from "../../../stage/words.ts";
import type { GameContext } from "../../context.ts";
import { playLevel } from "../../editor/dialogs.ts";
import { Editor } from "../../editor/editor.ts";
import type { Source } from "../../editor/library.ts";
import type { Project } from "../../editor/project.ts";
import { art } from "../art/index.ts";
import { livery, wornBy } from "../art/looks.ts";
import { whyUnplayable } from "../levels/layout.ts";
import type { BuiltLevel } from "../levels/level-file.ts";
import { arrows } from "../presenter/cursor.ts";
import { duelOwners, kinds, landscapes, MAX_POPULATION, seasons } from "../rules/setup.ts";
import { builtLevels } from "./kind.ts";
import { benchScene } from "./scene.ts";
import { Workbench } from "./workbench.ts";

const help: Help = {
  title: "Level builder",
  goal: "Place cities, then test and save. A saved level appears under Play built game. Unsaved work is kept as a draft.",
  controls: [
    ["Click", "Build or choose a city"],
    ["Drag", "Move a city"],
    ["Right-click", "Delete a city"],
    ["Arrows", "Move cursor or city"],
    ["Enter", "Build, take, put down"],
    ["Tab", "Take the next city"],
    ["X Del", "Delete"],
    ["1 2 3", "Owner"],
    ["K", "Kind"],
    ["- + Wheel", "Population"],
    ["N", "Type a population"],
    ["E", "Season"],
    ["U", "Undo"],
    ["Y", "Redo"],
    ["R", "Mirror"],
    ["T", "Test play"],
    ["S", "Save"],
    ["F", "File menu"],
    ["Esc", "Put down, or leave"],
  ],
};

class BuilderScreen implements Screen {
  private readonly effects = new Effects();
  private workbench: Workbench | undefined;

  constructor(
    private readonly context: GameContext,
    private readonly editor: Editor<BuiltLevel>,
  ) {}

  private get project(): Project<BuiltLevel> {
    return this.editor.project;
  }

  /** Each level that is opened gets a fresh one. */
  private get bench(): Workbench {
    const { history } = this.project;
    if (this.workbench?.history !== history) this.workbench = new Workbench(history, this.context);
    return this.workbench;
  }

  page(): Page {
    // A playfield forgets whose looks it holds; this scene and this art agree.
    const playfield = { scene: benchScene(this.bench), art, effects: this.effects } as unknown as Playfield;
    return { playfield, top: [this.levelBar()], bottom: [this.cityBar(), this.statusBar()], keys: this.keys() };
  }

  point(pointer: Pointer): void {
    this.bench.point(pointer);
  }

  openFile(file: TextFile): Promise<void> {
    return this.editor.openFile(file);
  }

  music(): null {
    return null;
  }

  help(): Help {
    return help;
  }

  keep(): Promise<void> {
    return this.project.keep();
  }

  private levelBar(): Widget[] {
    const { context, project, bench } = this;
    const { name, season } = bench.level;
    const title = `${[...plain(name)].slice(0, 22).join("")}${project.isChanged ? " *" : ""}`;
    return [
      { type: "text", text: title, colour: colour.cream },
      gap,
      {
        type: "choice",
        label: "Season",
        key: "e",
        options: seasons.map(capitalised),
        value: landscapes.indexOf(season),
        onChange: (index) => bench.revise({ season: at(seasons, index) }),
      },
      { ...button("Test", "t", () => playLevel(context, builtLevels, bench.level, "testPlay")), colour: colour.lime },
      button("Save", "s", () => project.save()),
      button("File", "f", () => this.showFileMenu()),
    ];
  }

  private cityBar(): Widget[] {
    const { bench } = this;
    const { subject } = bench;
    return [
      ...duelOwners.map((owner, index) => ({
        ...button(capitalised(owner), String(index + 1), () => bench.adjust({ owner })),
        colour: livery[wornBy(owner)].light,
        chosen: subject.owner === owner,
      })),
      {
        type: "choice",
        label: "Kind",
        key: "k",
        options: kinds.map(capitalised),
        value: kinds.indexOf(subject.kind),
        onChange: (index) => bench.adjust({ kind: at(kinds, index) }),
      },
      gap,
      { ...button(`People ${subject.population}`, "n", () => this.askPopulation()), id: "population" },
    ];
  }

  private statusBar(): Widget[] {
    const { level, held } = this.bench;
    const reason = whyUnplayable(level);
    const ready = `Ready to play, with ${level.cities.length} cities.`;
    const start = "Click the map, or press Enter, to build your first city.";
    const holding = "Drag or arrows move this city; the buttons change it. Enter puts it down.";
    if (level.cities.length === 0) return [{ type: "text", text: start, colour: colour.silver }];
    if (held && !reason?.includes("overlap")) return [{ type: "text", text: holding, colour: colour.gold }];
    return [
      { type: "text", text: reason ? `${capitalised(reason)}.` : ready, colour: reason ? colour.salmon : colour.lime },
    ];
  }

  private keys(): Shortcut[] {
    const { context, project, bench } = this;
    const leave = (): void => (bench.held ? bench.hold(undefined) : project.settle(() => context.back()));
    return [
      ...Object.entries(arrows).map(([key, way]) => ({ keys: [key], repeats: true, onPress: () => bench.nudge(way) })),
      { keys: ["tab"], onPress: () => bench.holdNext() },
      { keys: ["+", "="], repeats: true, onPress: () => bench.addPopulation(1) },
      { keys: ["-"], repeats: true, onPress: () => bench.addPopulation(-1) },
      { keys: ["ctrl+s"], onPress: () => project.save() },
      {
        keys: ["enter", "space"],
        label: bench.held ? "Drop" : bench.hovered ? "Take" : "Build",
        onPress: () => bench.enter(),
      },
      { keys: ["x", "delete", "backspace"], label: "Delete", onPress: () => bench.remove() },
      { keys: ["u", "ctrl+z"], label: "Undo", repeats: true, onPress: () => bench.travel("undo") },
      { keys: ["y", "ctrl+y"], label: "Redo", repeats: true, onPress: () => bench.travel("redo") },
      { keys: ["r"], label: "Mirror", onPress: () => this.askMirror() },
      { keys: ["escape"], label: "Back", onPress: leave },
    ];
  }

  private askPopulation(): void {
    const { context, bench } = this;
    const settle = (text: string): void => {
      if (/^\d+$/.test(text) && Number(text) <= MAX_POPULATION) bench.adjust({ population: Number(text) });
      else throw new Problem(`A population is a whole number from 0 to ${MAX_POPULATION}.`);
    };
    context.askText("Starting population", String(bench.subject.population), settle, { label: "People" });
  }

  private askMirror(): void {
    const { bench } = this;
    this.context.ask("Give every city a twin for the other side.", [
      { label: "Mirror left and right", key: "r", onPress: () => bench.mirror("flip") },
      { label: "Turn about the middle", key: "t", onPress: () => bench.mirror("turn") },
    ]);
  }

  private showFileMenu(): void {
    const { bench } = this;
    const { neutralsGrow } = bench.level;
    const label = `Neutrals grow: ${neutralsGrow ? "always" : "once taken"}`;
    bench.hold(undefined);
    this.editor.showFileMenu([button(label, "g", () => bench.revise({ neutralsGrow: !neutralsGrow }))]);
  }
}

/** Without a source, it goes back to a level that was left with unsaved work, or starts a new one. */
export function openBuilder(context: GameContext, source?: Source<BuiltLevel>, notices: string[] = []): void {
  context.attempt(async () => {
    const editor = new Editor(context, builtLevels);
    await (source ? editor.open(source, notices) : editor.resume());
    context.open(new BuilderScreen(context, editor));
  });
}
