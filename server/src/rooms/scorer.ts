import { messageOf } from "../../../src/core/problem.ts";
import { DUEL } from "../../../src/online/rooms/protocol.ts";
import type { Recording } from "../../../src/runs/match-request.ts";
import type { Run } from "../../../src/runs/run.ts";
import { readRun, writeRun } from "../../../src/runs/run-file.ts";
import { figure } from "../../../src/stage/words.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import type { PlayedSeat, SeatOutcome } from "../store/results.ts";
import type { Caller } from "./guest.ts";
import type { Plan } from "./plan.ts";
import type { Finished, Receipt } from "./referee.ts";

/** A game that is given up sooner than this is not worth keeping. */
const BRIEF_SECONDS = 10;

function whyUnranked({ summary }: Run, { result, firstTry }: PlayedSeat): string {
  const marks = summary.marks.filter((mark) => mark !== "bot" && mark !== "custom");
  if (result === null) return "Not ranked: it was not finished.";
  if (marks.length > 0) return `Not ranked: ${marks.join(", ")}.`;
  return firstTry === false ? "Not ranked: only the day's first try is." : "Not among your best on this server.";
}

function noteOn(run: Run, seat: PlayedSeat, { ranked, rank, rating }: SeatOutcome): string {
  if (rating) {
    const change = rating.after - rating.before;
    return `Rating ${rating.after} (${change < 0 ? "" : "+"}${change}).`;
  }
  if (!ranked) return whyUnranked(run, seat);
  return rank === undefined ? "Entered in the server's table." : `Number ${figure(rank)} on the server.`;
}

/** Takes one room's games to the store. */
export class Scorer {
  /** By seat, in a daily challenge. */
  private firstTries: Promise<boolean | undefined>[] = [];

  constructor(
    private readonly services: Services,
    private readonly plan: Plan,
  ) {}

  /** A daily try is used up as it begins, so that leaving a bad start does not bring another. */
  begin({ origin: { mode, daily } }: Recording, holders: (Caller | null)[]): void {
    const { results } = this.services.store;
    this.firstTries = holders.map(async (holder) =>
      holder && daily
        ? results.beginDaily(holder.player, this.plan.about.game, mode, daily).catch(() => false)
        : undefined,
    );
  }

  async store({ round, seats }: Finished): Promise<Receipt> {
    const { services, plan } = this;
    const { match } = round;
    const firstTries = await Promise.all(this.firstTries);
    const played = seats.map(
      ({ holder, left }, seat): PlayedSeat => ({
        player: holder?.player ?? null,
        bot: holder?.bot ?? false,
        left,
        result: match.resultFor(seat),
        score: match.standingFor(seat).score,
        firstTry: firstTries[seat],
      }),
    );
    if (!match.result && match.tick < BRIEF_SECONDS * match.rules.ticksPerSecond) return { notes: [] };
    const { game, mode, level, published } = plan.about;
    const rivals = game === DUEL.game && mode === DUEL.mode && seats.length === DUEL.players && level === undefined;
    try {
      // As the players have read it, so that its fields are in the same order, and the file is the same to the byte.
      const run = readRun(writeRun(round.run));
      const stored = await services.store.results.record({ run, seats: played, published, rivals });
      const notes = played.map((seat, index) => noteOn(run, seat, stored.seats[index] ?? { ranked: false }));
      return { notes, url: `${services.url}r/${stored.id}` };
    } catch (error) {
      log("A room's game could not be stored:", messageOf(error));
      return { notes: played.map(() => "The server could not store this game. Your own copy is kept.") };
    }
  }
}
