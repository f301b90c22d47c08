import type { Match } from "../core/match.ts";
import { Problem } from "../core/problem.ts";
import { findEntry, nameOf, playbackOf } from "../games/catalogue.ts";
import { marked, type Origin, originOf, type Run } from "../runs/run.ts";
import { startRecording, type Ticket } from "../runs/ticket.ts";
import { capitalised } from "../stage/words.ts";
import { type House, loadMachine, type Machine, type Session } from "./house.ts";

export function newSession(house: House, machine: Machine, ticket: Ticket): Session {
  const autosave = house.archive.freshPath("autosaves", nameOf(machine));
  return { ...startRecording(machine.game, ticket), machine, ticket, autosave };
}

/** A session that goes on from a match which was played before. */
export function sessionFrom(house: House, machine: Machine, match: Match, origin: Origin): Session {
  const { mode, level, difficulty, title, daily } = origin;
  const official = title === undefined && machine.game.modes.some(({ name }) => name === mode);
  const custom = { title: title ?? mode, setup: () => match.setup, notices: [] };
  const ticket = official ? { mode, level, difficulty, daily: daily !== undefined } : { custom, difficulty };
  return { machine, match, origin, ticket, autosave: house.archive.freshPath("autosaves", nameOf(machine)) };
}

/** A stored game, played forward to where it stopped. */
interface Resumption {
  run: Run;
  match: Match;
  fault: string | null;
}

export function prepareToResume(run: Run): Resumption {
  const { match, fault } = playbackOf(run).verify();
  if (match.result) throw new Problem(`this game is over: it was ${match.result}. Watch it as a replay instead.`);
  return { run, match, fault };
}

/** `path` is the run's place on the shelf, if it has one. Only a sound autosave goes on as the same run. */
export async function resume(house: House, { run, match, fault }: Resumption, path?: string): Promise<void> {
  const machine = await loadMachine(findEntry(run.game));
  const session = sessionFrom(house, machine, match, originOf(run));
  const { autosave } = session;
  // Moving the file makes the game this copy's own, so that another which has it open cannot write over it.
  const stored =
    !fault &&
    autosave &&
    path?.startsWith("autosaves/") &&
    (await house.host.shelf.move(path, autosave).then(
      () => true,
      () => false,
    ));
  house.play(stored ? { ...session, stored } : { ...session, origin: marked(session.origin, "reloaded") });
  if (fault) house.notify(`${capitalised(fault)} Resuming from the last good moment.`);
}
