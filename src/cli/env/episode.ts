import { Driver } from "../../arcade/drivers.ts";
import { Presentation } from "../../arcade/presentation.ts";
import { botDevice, type InputDevice } from "../../core/bots.ts";
import { refuseUnfair } from "../../core/fair-play.ts";
import type { Game } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import { Problem } from "../../core/problem.ts";
import { check, list } from "../../core/schema.ts";
import { seated } from "../../core/seats.ts";
import type { GameUi } from "../../games/ui.ts";
import type { Recording } from "../../runs/match-request.ts";
import { Recorder } from "../../runs/recorder.ts";
import { marked, modePlayed, type Origin, recordRun } from "../../runs/run.ts";
import { writeRun } from "../../runs/run-file.ts";
import type { Page } from "../../stage/screen.ts";

/** In the order of their numbers on the wire. */
export const statuses = ["playing", "won", "lost", "truncated"] as const;
type Status = (typeof statuses)[number];

const MOST_GIVEN = 200;

/** One game of a learner, who has seat 0. `auto` has any other. */
export class Episode extends Driver {
  private readonly origin: Origin;
  private readonly recorder: Recorder;
  private readonly others: InputDevice[];
  /** For the next tick. */
  private waiting: object[] = [];
  /** Made for the first picture, so an episode that nobody looks at pays nothing for effects. */
  private presentation: Presentation | null = null;

  constructor(
    game: Game,
    { match, origin }: Recording,
    private readonly lastTick: number,
  ) {
    super(match);
    this.origin = marked(origin, "bot");
    this.recorder = new Recorder(match);
    this.others = range(match.seats - 1).map((index) => botDevice(game, "auto", match.seed, index + 1));
  }

  get status(): Status {
    const { match } = this;
    return match.result ?? (match.tick >= this.lastTick || this.recorder.full ? "truncated" : "playing");
  }

  /** Keeps a list of the game's own commands for the next step. Throws, keeping none, if one is malformed or unfair. */
  give(value: unknown): void {
    const room = MOST_GIVEN - this.waiting.length;
    const commands = check(list(this.match.rules.commandSchema, 0, room), value, "commands");
    const unfair = commands.map(refuseUnfair).find((reason) => reason !== null);
    if (unfair) throw new Problem(`${unfair}.`);
    this.waiting.push(...commands);
  }

  /** Gives the commands, and plays that many ticks, or as many as are left. */
  play(commands: object[], ticks: number): void {
    this.waiting = this.waiting.length > 0 ? [...this.waiting, ...commands] : commands;
    if (this.presentation) this.presentation.advance(ticks / this.match.rules.ticksPerSecond, this);
    else for (let left = ticks; left > 0 && this.step(); ) left--;
  }

  step(): boolean {
    const { match, waiting, others } = this;
    if (match.result || match.tick >= this.lastTick) return false;
    let seat = 1;
    for (const bot of others) {
      for (const command of bot(match)) waiting.push(seated(command, seat));
      seat++;
    }
    this.recorder.step(waiting);
    if (waiting.length > 0) this.waiting = [];
    return true;
  }

  page(ui: GameUi): Page {
    const { match, origin } = this;
    this.presentation ??= new Presentation({ ui, match, bindings: () => ui.bindings(modePlayed(origin)) });
    return { ...this.presentation.page(false), keys: [] };
  }

  /** The game so far, as the text of a run. */
  save(): string {
    return writeRun(recordRun(this.match, this.origin));
  }
}
