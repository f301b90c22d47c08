import type { Match } from "../../../core/match.ts";
import type { Size } from "../../../core/maths.ts";
import { Problem } from "../../../core/problem.ts";
import type { MatchRequest } from "../../../runs/match-request.ts";
import { Cache } from "../../../stage/cache.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Help } from "../../../stage/screen.ts";
import { type Button, button } from "../../../stage/widget.ts";
import { figure } from "../../../stage/words.ts";
import type { GameContext } from "../../context.ts";
import { menuScreen } from "../../editor/dialogs.ts";
import type { Project } from "../../editor/project.ts";
import type { Built, Hand, Piece, TileFault, Workshop } from "../../editor/tiles/workshop.ts";
import { sounds } from "../art/sounds.ts";
import { faultsOf, type VillageLevel, withBestOf } from "../levels/village.ts";
import { villageCodec } from "../levels/village-file.ts";
import { PURSE } from "../rules/expedition/faults.ts";
import { LONGEST } from "../rules/expedition/schema.ts";
import { BOARD } from "../rules/expedition/setup.ts";
import type { RaidKinds } from "../rules/index.ts";
import { sizeOf } from "../rules/map.ts";
import { builderArt } from "./art.ts";
import { shelves, type VillageBrush } from "./brushes.ts";
import { build, erase, type Flip, mirrored, pieceAt, revised, twinOf, withAll } from "./edits.ts";
import { villageScene } from "./scene.ts";

const help: Help = {
  title: "Village builder",
  goal: "Build a town hall and defend it. Raiders land anywhere outside the red line, and cannot see traps. Win a test, and your score is shared as the mark to beat.",
  controls: [
    ["P", "The attacker's purse"],
    ["R", "Mirror"],
    ["G", "Show all ranges"],
    ["Z", "Zoom"],
    ["A", "Watch the bot attack"],
  ],
  touch: [["Move, on grass", "Look there, when zoomed"]],
};

const [ACROSS, DOWN, BOTH]: [Flip, Flip, Flip] = [
  { x: true, y: false },
  { x: false, y: true },
  { x: true, y: true },
];
/** In tiles: at four columns each, what a terminal of 80x24 shows. */
const CLOSE: Size = { width: 18, height: 9 };

export class VillageWorkshop implements Workshop<VillageLevel, VillageBrush> {
  readonly help = help;
  readonly welcome = "Put down the town hall. Then find defences and walls under More.";
  readonly art = builderArt;
  readonly shelves = shelves;
  readonly sounds = { build: sounds.chop, erase: sounds.crumble, refuse: sounds.refusal };
  readonly pieceAt = pieceAt;
  /** Whatever is built or erased has a twin for each of these. */
  private flips: Flip[] = [];
  private ranges = false;
  private zoomed: boolean;
  private readonly knownFaults = new Cache<TileFault[], VillageLevel>(1);

  constructor(
    private readonly context: GameContext,
    private readonly project: Project<VillageLevel>,
  ) {
    this.zoomed = this.isLarge;
  }

  board({ map }: VillageLevel): Size {
    return sizeOf(map);
  }

  build(village: VillageLevel, piece: Piece<VillageBrush>): Built<VillageLevel> {
    const built = build(village, piece);
    return typeof built === "string" ? built : withAll(built, this.twinsOf(piece));
  }

  erase(village: VillageLevel, piece: Piece<VillageBrush>): VillageLevel {
    return [piece, ...this.twinsOf(piece)].reduce(erase, village);
  }

  faults(village: VillageLevel): TileFault[] {
    return this.knownFaults.get(village, () => faultsOf(village).map(({ message, at }) => ({ message, tile: at })));
  }

  verdict({ best }: VillageLevel): string {
    return best
      ? `The mark to beat is ${figure(best.score)}. A change to the village clears it.`
      : "Ready to raid. Win a test to set the mark to beat.";
  }

  scene(village: VillageLevel, hand: Hand<VillageLevel>): Scene {
    const span = this.zoomed ? (this.isLarge ? BOARD : CLOSE) : null;
    return villageScene(village, hand, { ranges: this.ranges, span });
  }

  test(): void {
    // The match is of the game that the request is for.
    this.raid((request) => this.context.testPlay(request, (match) => this.keepMark(match as Match<RaidKinds>)));
  }

  buttons(): Button[] {
    const toggleRanges = (): void => {
      this.ranges = !this.ranges;
    };
    return [
      { ...button(`Purse ${this.project.level.purse}`, "p", () => this.askPurse()), id: "purse" },
      { ...button("Mirror", "r", () => this.showMirrors()), chosen: this.flips.length > 0 },
      { ...button("Ranges", "g", toggleRanges), chosen: this.ranges },
      { ...button("Zoom", "z", () => this.toggleZoom()), chosen: this.zoomed },
      button("Watch bot", "a", () => this.raid((request) => this.context.watchBot(request))),
    ];
  }

  fileEntries(): Button[] {
    return [button("Hint for the attacker…", "h", () => this.askHint())];
  }

  /** Only a file can be larger than the usual board. */
  private get isLarge(): boolean {
    const { width, height } = this.board(this.project.level);
    return width > BOARD.width || height > BOARD.height;
  }

  private twinsOf(piece: Piece<VillageBrush>): Piece<VillageBrush>[] {
    return this.flips.map((flip) => twinOf(this.project.level, piece, flip));
  }

  private raid(start: (request: MatchRequest) => void): void {
    const { level } = this.project;
    const [fault] = this.faults(level);
    if (fault) this.context.notify(`It cannot be raided yet. ${fault.message}`);
    else start({ custom: villageCodec.playable({ level, notices: [] }) });
  }

  private keepMark(match: Match<RaidKinds>): void {
    const { level, history } = this.project;
    const marked = withBestOf(level, match);
    if (marked === level) return;
    // A win is not an edit, so there is nothing to undo.
    history.amend((each) => (each === level ? marked : each));
    this.context.notify("This run is now the village's mark to beat");
  }

  private change(next: VillageLevel): void {
    if (next !== this.project.level) this.project.history.change(next);
  }

  private toggleZoom(): void {
    this.zoomed = !this.zoomed;
    if (this.zoomed) this.context.notify("To look elsewhere, use the arrows, or the Move tool on bare grass");
  }

  private askPurse(): void {
    const { least, most } = PURSE;
    const settle = (text: string): void => {
      const purse = /^\d+$/.test(text) ? Number(text) : 0;
      if (purse < least || purse > most) throw new Problem(`A purse is a whole number from ${least} to ${most}.`);
      this.change(revised(this.project.level, { purse }));
    };
    this.context.askText("The attacker's purse", String(this.project.level.purse), settle, { label: "Gold" });
  }

  private askHint(): void {
    const settle = (hint: string): void => {
      if (hint.length > LONGEST.hint) throw new Problem(`A hint has at most ${LONGEST.hint} characters.`);
      this.change({ ...this.project.level, hint });
    };
    this.context.askText("A line of advice, shown before the raid", this.project.level.hint, settle, { label: "Hint" });
  }

  private showMirrors(): void {
    const { context, project } = this;
    const asBuilt = (label: string, key: string, flips: Flip[]): Button => ({
      ...button(label, key, () => {
        this.flips = flips;
      }),
      chosen: flips.length === this.flips.length && flips[0] === this.flips[0],
    });
    const atOnce = (label: string, key: string, flip: Flip): Button =>
      button(label, key, () => {
        const next = mirrored(project.level, flip);
        if (next === project.level) context.notify("Nothing to mirror: the other side has no room");
        this.change(next);
      });
    const entries = [
      asBuilt("As I build: left and right", "r", [ACROSS]),
      asBuilt("As I build: top and bottom", "t", [DOWN]),
      asBuilt("As I build: all four corners", "f", [ACROSS, DOWN, BOTH]),
      asBuilt("No mirror", "n", []),
      atOnce("All that is built: left and right", "a", ACROSS),
      atOnce("All that is built: top and bottom", "b", DOWN),
    ];
    context.open(menuScreen(context, "Mirror", entries));
  }
}
