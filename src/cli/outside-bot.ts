import { parseJson } from "../core/json.ts";
import { messageOf, Problem, within, withinAsync } from "../core/problem.ts";
import { check, list } from "../core/schema.ts";
import { seated, unseated } from "../core/seats.ts";
import type { Recording } from "../runs/match-request.ts";
import type { Pace, Protocol } from "./bot-flags.ts";
import { BotProcess } from "./bot-process.ts";
import type { Contestant, Ending, Refused } from "./bout.ts";
import { complain } from "./console.ts";

const MAX_COMMANDS_AN_ANSWER = 200;
/** Time to leave by itself once its input has closed. */
const GRACE_SECONDS = 0.5;

/** One game, as far as the bot has got in it. */
interface Sitting extends Recording {
  seat: number;
  hasAnswered: boolean;
  /** Since the last line that it was sent. */
  refused: Refused[];
}

/** A program that plays over its standard input and output, a line of JSON each way. */
export class OutsideBot implements Contestant {
  readonly every: number;
  /** Null between games in protocol 1, and in either once it has failed. */
  private process: BotProcess | null = null;
  private sitting: Sitting | null = null;

  constructor(
    private readonly command: string,
    private readonly pace: Pace,
    private readonly protocol: Protocol = 1,
  ) {
    this.every = pace.every;
  }

  sit(recording: Recording, seat: number): void {
    this.sitting = { ...recording, seat, hasAnswered: false, refused: [] };
  }

  /** Throws a Problem that says whether the bot crashed, hung, flooded or talked nonsense. */
  async ask(): Promise<object[]> {
    const { sitting, pace } = this;
    if (!sitting) throw new Error("A bot was asked before it had a seat.");
    const { match, seat, hasAnswered } = sitting;
    if (!hasAnswered && this.protocol === 2) await this.announce(sitting);
    const question = { tick: match.tick, view: match.viewFor(seat), ...(match.seats > 1 && { seat }) };
    const message =
      this.protocol === 1 ? question : { type: "turn", seat, refused: sitting.refused.splice(0), ...question };
    const commands = await this.say(sitting, message, hasAnswered ? pace.timeout : pace.startTimeout);
    sitting.hasAnswered = true;
    return commands.map((command) => seated(command, seat));
  }

  refuse({ command, reason }: Refused): void {
    if (this.protocol === 2) this.sitting?.refused.push({ command: command && unseated(command), reason });
  }

  /** The game's result stands, whatever the bot does on hearing it. */
  async leave(result: Ending): Promise<void> {
    const { sitting } = this;
    if (this.protocol === 1) return this.stop(GRACE_SECONDS);
    if (!this.process || !sitting?.hasAnswered) return;
    const { match, seat, refused } = sitting;
    const { score, cause } = match.standingFor(seat);
    const message = { type: "end", result, score, cause, seat, refused, tick: match.tick, view: match.viewFor(seat) };
    await this.say(sitting, message, this.pace.startTimeout).catch((error: unknown) =>
      complain(`${this.command} failed at the "end" line of seed ${match.seed}: ${messageOf(error)}`),
    );
  }

  /** A bot that has played many games may have something to save. */
  dismiss(): Promise<void> {
    return this.stop(this.pace.timeout);
  }

  private async announce(sitting: Sitting): Promise<void> {
    const { match, origin, seat } = sitting;
    const { game, ticksPerSecond } = match.rules;
    const { every, startTimeout } = this.pace;
    const { seed, seats: players } = match;
    const message = { type: "start", game, mode: origin.mode, seed, seat, players, ticksPerSecond, every };
    const tell = (): Promise<unknown> =>
      withinAsync('at the "start" line', () => this.say(sitting, message, startTimeout));
    // What became of a process after its last game must not cost it this one, so a fresh one has a try too.
    await (this.process ? tell().catch(tell) : tell());
  }

  private async say({ match }: Sitting, message: object, patienceSeconds: number): Promise<object[]> {
    this.process ??= new BotProcess(this.command);
    // The game's own schema has no `seat`, so a bot cannot give orders for another.
    const commands = list(match.rules.commandSchema, 0, MAX_COMMANDS_AN_ANSWER);
    try {
      const line = await this.process.exchange(message, patienceSeconds);
      const place = `it answered nonsense, ${JSON.stringify(line.slice(0, 60))}`;
      return within(place, () => check(commands, parseJson(line), "the answer"));
    } catch (error) {
      if (error instanceof Problem) await this.stop(GRACE_SECONDS);
      throw error;
    }
  }

  private async stop(graceSeconds: number): Promise<void> {
    const { process } = this;
    this.process = null;
    await process?.end(graceSeconds);
  }
}
