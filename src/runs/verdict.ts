import type { Choice, Game } from "../core/game.ts";
import { hashData } from "../core/hash.ts";
import { Problem } from "../core/problem.ts";
import { check } from "../core/schema.ts";
import { fingerprint, releaseOf } from "./editions.ts";
import { inSlices } from "./job.ts";
import { dailySeed, resolveChoice } from "./match-request.ts";
import { Playback } from "./playback.ts";
import type { Run, Summary } from "./run.ts";

/** What playing a run again has shown. It holds for as long as the file and the rules stay the same. */
export interface Verdict {
  /** The fingerprint of its setup. Null if its seed, mode or revision is not official; absent if the setup does not open. */
  fingerprint?: string | null;
  /** It plays out as its file says. */
  verified: boolean;
}

function officialSetup(game: Game, { mode, level, difficulty, players }: Choice, seed: number): unknown {
  return check(game.rules.setupSchema, game.setup(resolveChoice(game, { mode, level, difficulty, players }), seed));
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

const currentPrints = new WeakMap<Game, Map<string, string | undefined>>();

/** The fingerprint that a game begun today would have, if the choice is still on offer. */
export function currentFingerprint(game: Game, choice: Choice): string | undefined {
  const prints = currentPrints.get(game) ?? new Map<string, string | undefined>();
  currentPrints.set(game, prints);
  const key = `${choice.mode} ${choice.level} ${choice.difficulty} ${choice.players}`;
  if (!prints.has(key)) {
    const print = unlessRefused(() => fingerprint(game, choice, officialSetup(game, choice, 0)));
    prints.set(key, print);
  }
  return prints.get(key);
}

/** The edition that a summary claims, named by its release if it has had one. The runs of 0.1.0 carry no fingerprint. */
export function editionOf(game: Game, summary: Choice & { edition?: string }): string | undefined {
  return releaseOf(game, summary.mode, summary.edition) ?? summary.edition ?? currentFingerprint(game, summary);
}

/** Worked out from the run's own setup, whatever its summary says. */
function realFingerprint(game: Game, { summary, revision, seed, setup: given }: Run): string | null {
  const { mode, title, daily } = summary;
  if (revision !== game.rules.revision || title !== undefined) return null;
  if (daily && seed !== dailySeed(game.rules.game, daily)) return null;
  const setup = check(game.rules.setupSchema, given);
  const { generated } = game.essence(setup, mode);
  const expected = generated && game.essence(officialSetup(game, summary, seed), mode).generated;
  return hashData(generated) === hashData(expected) ? fingerprint(game, summary, setup) : null;
}

/** Plays a run again from its seed. */
export async function judge(game: Game, run: Run): Promise<Verdict> {
  const print = unlessRefused(() => realFingerprint(game, run));
  if (!print) return { fingerprint: print, verified: false };
  const playback = unlessRefused(() => new Playback(game.rules, run));
  return {
    fingerprint: print,
    verified: playback !== undefined && (await inSlices(playback.verifying())).fault === null,
  };
}

function isOfficial(game: Game, summary: Summary, print: string | null): boolean {
  if (print === null) return false;
  const known = releaseOf(game, summary.mode, print) !== undefined || print === currentFingerprint(game, summary);
  return known && editionOf(game, { ...summary, edition: print }) === editionOf(game, summary);
}

/** Why a run is not ranked; empty if it is, or if it has yet to be judged. */
export function marksAgainst(game: Game, summary: Summary, verdict: Verdict | undefined): string[] {
  if (summary.marks.length > 0 || !verdict) return summary.marks;
  if (verdict.fingerprint !== undefined && !isOfficial(game, summary, verdict.fingerprint)) return ["unofficial"];
  return verdict.verified ? [] : ["unverified"];
}

/** A run that is ready to be played again, or null if it was not played on official levels and tuning. */
export function officialPlayback(game: Game, run: Run): Playback | null {
  const print = unlessRefused(() => realFingerprint(game, run)) ?? null;
  return (isOfficial(game, run.summary, print) && unlessRefused(() => new Playback(game.rules, run))) || null;
}
