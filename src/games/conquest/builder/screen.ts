import { at } from "../../../core/lists.ts";
import { Effects } from "../../../stage/effects.ts";
import { headings, type Pointer } from "../../../stage/input.ts";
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
import type { BuiltLevel } from "../levels/level-file.ts";
import { landscapes, type Side, seasons } from "../rules/setup.ts";
import { cityBars, landBars } from "./bars.ts";
import { builtLevels } from "./kind.ts";
import { benchScene } from "./scene.ts";
import { Workbench } from "./workbench.ts";

const help: Help = {
  title: "Level builder",
  goal: "Place cities, paint land, then test and save. Land, buildings or a third side make it a level of War. A saved level appears under Play built game. Unsaved work is kept as a draft.",
  controls: [
    ["Click", "Build or choose a city"],
    ["Drag", "Move a city"],
    ["Right-click", "Delete a city"],
    ["Arrows", "Move cursor or city"],
    ["Enter", "Build, take, put down"],
    ["Tab", "Take the next city"],
    ["X Del", "Delete"],
    ["1-5", "Owner"],
    ["K", "Kind"],
    ["B", "Building, or brush"],
    ["L", "Paint land, or build"],
    ["1-8", "Ground to paint"],
    ["- + Wheel", "Population"],
    ["N", "Type a population"],
    ["E", "Season"],
    ["U", "Undo"],
    ["Y", "Redo"],
    ["R", "Mirror"],
    ["T", "Test play"],
    ["S", "Save"],
    ["F", "File menu, and teams"],
    ["Esc", "Put down, or leave"],
  ],
};

// biome-ignore format: a table
const alliances: [label: string, teams: Side[][]][] = [
  ["Blue and green against red and gold", [["player", "green"], ["enemy", "gold"]]],
  ["Blue and red against green and gold", [["player", "enemy"], ["green", "gold"]]],
  ["Blue and green against the rest", [["player", "green"]]],
  ["Red and green against the rest", [["enemy", "green"]]],
  ["Red, green and gold against blue", [["enemy", "green", "gold"]]],
];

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
    const bottom = this.bench.painting ? landBars(this.bench) : cityBars(this.context, this.bench);
    return { playfield, top: [this.levelBar()], bottom, keys: this.keys() };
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
    const title = `${[...plain(name)].slice(0, 16).join("")}${project.isChanged ? " *" : ""}`;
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
      { ...button("Land", "l", () => bench.togglePainting()), chosen: bench.painting },
      { ...button("Test", "t", () => playLevel(context, builtLevels, bench.level, "testPlay")), colour: colour.lime },
      button("Save", "s", () => project.save()),
      button("File", "f", () => this.showFileMenu()),
    ];
  }

  private keys(): Shortcut[] {
    const { context, project, bench } = this;
    const { landBrush, painting } = bench;
    const isBusy = bench.held !== undefined || landBrush.isDown;
    const leave = (): void => (isBusy ? bench.letGo() : project.settle(() => context.back()));
    const cityVerb = bench.held ? "Drop" : bench.hovered ? "Take" : "Build";
    const cityKeys: Shortcut[] = [
      { keys: ["tab"], onPress: () => bench.holdNext() },
      { keys: ["+", "="], repeats: true, onPress: () => bench.addPopulation(1) },
      { keys: ["-"], repeats: true, onPress: () => bench.addPopulation(-1) },
      { keys: ["enter", "space"], label: cityVerb, onPress: () => bench.enter() },
      { keys: ["x", "delete", "backspace"], label: "Delete", onPress: () => bench.remove() },
    ];
    const landKey: Shortcut = {
      keys: ["enter", "space"],
      label: landBrush.isDown ? "Lift brush" : "Paint",
      onPress: () => (landBrush.isDown ? landBrush.lift() : landBrush.putDown(bench.cursor)),
    };
    return [
      ...Object.entries(headings).map(([key, way]) => ({
        keys: [key],
        repeats: true,
        onPress: () => bench.nudge(way),
      })),
      { keys: ["ctrl+s"], onPress: () => project.save() },
      ...(painting ? [landKey] : cityKeys),
      { keys: ["u", "ctrl+z"], label: "Undo", repeats: true, onPress: () => bench.travel("undo") },
      { keys: ["y", "ctrl+y"], label: "Redo", repeats: true, onPress: () => bench.travel("redo") },
      { keys: ["r"], label: "Mirror", onPress: () => this.askMirror() },
      { keys: ["escape"], label: "Back", onPress: leave },
    ];
  }

  private askTeams(): void {
    const { bench } = this;
    this.context.ask("Who fights on the same side? You are blue.", [
      { label: "Each for itself", key: "1", onPress: () => bench.revise({ teams: undefined }) },
      ...alliances.map(([label, teams], index) => ({
        label,
        key: String(index + 2),
        onPress: () => bench.revise({ teams }),
      })),
    ]);
  }

  private askMirror(): void {
    const { bench } = this;
    this.context.ask("Give every city a twin for the other side, and fill open ground from the land opposite.", [
      { label: "Mirror left and right", key: "r", onPress: () => bench.mirror("flip") },
      { label: "Turn about the middle", key: "t", onPress: () => bench.mirror("turn") },
    ]);
  }

  private showFileMenu(): void {
    const { bench } = this;
    const { neutralsGrow } = bench.level;
    const label = `Neutrals grow: ${neutralsGrow ? "always" : "once taken"}`;
    bench.letGo();
    this.editor.showFileMenu([
      button(label, "g", () => bench.revise({ neutralsGrow: !neutralsGrow })),
      button("Teams…", "t", () => this.askTeams()),
    ]);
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
