import { shorten } from "../cells/measure.ts";
import type { Match } from "../core/match.ts";
import { offerIn } from "../core/offer.ts";
import { within } from "../core/problem.ts";
import type { GameUi } from "../games/ui.ts";
import { allAtOnce, inSlices, type Job } from "../runs/job.ts";
import { unpack } from "../runs/link.ts";
import { Playback } from "../runs/playback.ts";
import { readRun } from "../runs/run-file.ts";
import { colour } from "../stage/palette.ts";
import type { Playfield } from "../stage/playfield.ts";
import { type Art, blendScenes, type Thing } from "../stage/scene.ts";
import type { Page } from "../stage/screen.ts";
import type { Widget } from "../stage/widget.ts";
import { figure } from "../stage/words.ts";
import type { Session } from "./app.ts";
import { ghostOf, withGhosts } from "./ghost.ts";
import { rivalName } from "./rivalry.ts";

/** In characters, so that a terminal's key bar keeps most of its row. */
const NAME_COLUMNS = 8;
const GAUGE_COLUMNS = 6;

/** A rival's run, played beside a game in progress and kept at the same game time. */
export class Race {
  private readonly rival: Match;
  private readonly name: string;
  private readonly art: Art;
  /** The rival's ticks so far, without those in which their game stood at an offer. */
  private played = 0;
  /** Where the ghost was a tick ago. */
  private before: Thing[] = [];

  private constructor(
    private readonly ui: GameUi,
    private readonly match: Match,
    private readonly playback: Playback,
  ) {
    this.rival = playback.start();
    this.name = shorten(rivalName(playback.run.summary), NAME_COLUMNS);
    this.art = withGhosts(ui.art, this.name);
  }

  /** Resolves once the rival has caught up with a game that was continued. */
  static async join({ loaded, match }: Session, ghost: string): Promise<Race> {
    const playback = within("Your rival's run", () => {
      const run = readRun(unpack(ghost, "it is damaged."));
      return new Playback(match.rules, { ...run, setup: match.setup });
    });
    const race = new Race(loaded.ui, match, playback);
    await inSlices(race.catchingUp());
    return race;
  }

  /** Adds the ghost and the bar. `blend` is how far the frame has come from the last tick but one, from 0 to 1. */
  onto(page: Page, blend: number): Page {
    allAtOnce(this.catchingUp());
    return { ...page, playfield: page.playfield && this.haunted(page.playfield, blend), aside: this.bar() };
  }

  private get isOver(): boolean {
    return this.rival.tick >= this.playback.run.ticks;
  }

  private *catchingUp(): Job<void> {
    const { match, rival, playback } = this;
    while (this.played < match.tick && !this.isOver) {
      const [due = 0, next = {}] = playback.run.commands[rival.log.length] ?? [];
      if ("type" in next && next.type === "choose" && offerIn(rival.view)) playback.playTo(rival, due);
      if (this.played === match.tick - 1) this.before = this.ghosts();
      playback.step(rival);
      yield ++this.played / match.tick;
    }
  }

  /** One, or none where it has no place. */
  private ghosts(): Thing[] {
    const figure = !this.isOver && this.ui.ghost?.figure(this.rival.view, this.match.view);
    return figure ? [ghostOf(figure)] : [];
  }

  private haunted({ scene, effects }: Playfield, blend: number): Playfield {
    const { things: ghosts } = blendScenes(
      { ...scene, things: this.before },
      { ...scene, things: this.ghosts() },
      blend,
    );
    const things = this.ui.ghost?.overAll ? [...scene.things, ...ghosts] : [...ghosts, ...scene.things];
    return { scene: { ...scene, things }, art: this.art, effects };
  }

  private bar(): Widget[] {
    const { ui, match, rival } = this;
    const measure = (of: Match): number =>
      ui.progress ? (of.result === "won" ? 100 : Math.floor(100 * ui.progress(of.view))) : of.standing.score;
    const [own, theirs, unit] = [measure(match), measure(rival), ui.progress ? "%" : ""];
    const lead = own - theirs;
    const shade = lead < 0 ? colour.salmon : colour.lime;
    const share = own + theirs > 0 ? own / (own + theirs) : 0.5;
    return [
      { type: "stat", label: "You", value: `${lead < 0 ? "-" : "+"}${figure(Math.abs(lead))}${unit}`, colour: shade },
      { type: "meter", label: "", value: share, max: 1, width: GAUGE_COLUMNS, colour: shade, against: colour.steel },
      { type: "stat", label: rival.result ? `${this.name} ${rival.result}` : this.name, value: figure(theirs) + unit },
    ];
  }
}
