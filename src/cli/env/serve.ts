import { once } from "node:events";
import { listed } from "../../core/schema.ts";
import { encoders } from "../../games/encodings.ts";
import { type Entry, nameOf } from "../../games/entry.ts";
import { freshSeed, type MatchRequest, startRecording } from "../../runs/match-request.ts";
import { modePlayed } from "../../runs/run.ts";
import { usualEvery, usualSeconds } from "../bot-flags.ts";
import { print, WrongCall } from "../console.ts";
import { Batch } from "./batch.ts";
import { Episode } from "./episode.ts";
import { framed, messagesIn } from "./framing.ts";
import { answers } from "./requests.ts";
import { describe, Spaces } from "./spaces.ts";

/** Raise it when a message changes its meaning. */
const PROTOCOL = 1;

export interface EnvFlags {
  count: number;
  every?: number;
  maxSeconds?: number;
  describe?: boolean;
}

export async function serve(entry: Entry, request: MatchRequest, flags: EnvFlags): Promise<void> {
  const { game } = entry;
  const { ticksPerSecond } = game.rules;
  const { match: sample, origin } = startRecording(game, request);
  const mode = modePlayed(origin);
  const encoding = listed(encoders, nameOf(entry))(mode);
  const reason = encoding.refuse?.(sample.view);
  if (reason) throw new WrongCall(`${reason}.`);
  const spaces = new Spaces(encoding);
  if (flags.describe) return describe(spaces).forEach(print);
  if (process.stdout.isTTY) {
    throw new WrongCall("env talks to a program, in binary. To read what it offers, add --describe.");
  }

  const { count, every = usualEvery(game.rules), maxSeconds = usualSeconds(game, origin) } = flags;
  // Training may go on past midnight, and must keep its day's challenge.
  const begin = (seed: number): Episode =>
    new Episode(game, startRecording(game, { ...request, seed, day: origin.daily }), maxSeconds * ticksPerSecond);
  const batch = new Batch({ count, every, seed: request.seed ?? freshSeed(), spaces, begin });
  const { observationSize, actionCount, layout } = spaces;
  const pace = { count, every, ticksPerSecond, maxSeconds };
  const spec = { protocol: PROTOCOL, game: nameOf(entry), mode, ...pace, observationSize, actionCount, ...layout };

  process.stdout.write(framed("spec", Buffer.from(JSON.stringify(spec))));
  for await (const answer of answers(entry, batch, messagesIn(process.stdin))) {
    if (!process.stdout.write(answer)) await once(process.stdout, "drain");
  }
}
