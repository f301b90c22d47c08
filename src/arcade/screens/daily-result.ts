import { Problem } from "../../core/problem.ts";
import { type Entry, nameOf } from "../../games/entry.ts";
import { Dailies, resultLines } from "../../runs/dailies.ts";
import type { Run } from "../../runs/run.ts";
import { colour } from "../../stage/palette.ts";
import { button, gap, group, text } from "../../stage/widget.ts";
import type { App } from "../app.ts";
import { backKey, choosing } from "./dialogs.ts";
import { watch } from "./replay.ts";
import { canChallenge, sendChallenge } from "./send-challenge.ts";

interface Options {
  /** Copies it at once. */
  copied?: boolean;
  practise?(): void;
}

/** A first try's result, in the very words that are copied. */
export async function showDailyResult(
  app: App,
  entry: Entry,
  day: string,
  { copied, practise }: Options,
): Promise<void> {
  const dailies = await Dailies.read(app.archive);
  const firstTry = dailies.firstTry(day, nameOf(entry));
  if (!firstTry) throw new Problem("That result is not stored.");
  const lines = resultLines(entry.game, firstTry, dailies.streakUpTo(day));
  const copy = (): void => app.attempt(async () => app.notify(await app.platform.copy(lines.join("\n"))));
  const opening = (use: (app: App, run: Run) => void) => (): void =>
    app.attempt(async () => use(app, await app.archive.open(firstTry.path)));
  const again = (): void => {
    app.back();
    practise?.();
  };
  const widgets = [
    gap,
    ...lines.map((line) => text(line, colour.white)),
    gap,
    group(
      button("Copy", "y", copy),
      button("Watch", "w", opening(watch)),
      ...(canChallenge(firstTry.summary) ? [button("Challenge a friend", "c", opening(sendChallenge))] : []),
      ...(practise ? [button("Practise", "p", again)] : []),
      button("Back", "escape", () => app.back()),
    ),
  ];
  app.open({ page: () => ({ panel: { title: "Your first try", widgets }, keys: [...choosing, backKey(app)] }) });
  if (copied) copy();
}
