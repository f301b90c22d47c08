import { at } from "../../core/lists.ts";
import type { Recap } from "../../games/ui.ts";
import { isFirstTry, modePlayed, type Run } from "../../runs/run.ts";
import { colour } from "../../stage/palette.ts";
import { button, gap, group, text, type Widget } from "../../stage/widget.ts";
import { clockTime } from "../../stage/words.ts";
import type { App, Session } from "../app.ts";
import type { MashGuard } from "../mash-guard.ts";
import { canChallenge, sendChallenge } from "./send-challenge.ts";

/** What ended the game, its figures, and what the player picked along the way. */
export function recapLines({ loaded, origin }: Session, { message, figures, build = [] }: Recap): Widget[] {
  const spaced = figures.flatMap(([label, value]): Widget[] => [gap, { type: "stat", label, value }]);
  const guide = loaded.ui.guide?.(modePlayed(origin)) ?? [];
  const titles = build.flatMap((id) => guide.find((entry) => entry.id === id)?.title ?? []);
  const picks = titles.length > 0 ? [text(`With ${titles.join(", ")}`, colour.aqua)] : [];
  return [text(message, colour.white), group(...spaced.slice(1)), ...picks];
}

/** The recap's chart, if it has one. It keeps its cursor, and a press on it watches the run from there. */
export function recapChart({ chart }: Recap, guard: MashGuard, watchFrom: (second: number) => void): () => Widget[] {
  if (!chart) return () => [];
  const { title, series, seconds } = chart;
  let step = seconds.length >> 1;
  return () => [
    {
      type: "chart",
      label: title,
      series,
      value: step,
      reading: `Watch from ${clockTime(at(seconds, step))}`,
      onChange(value): void {
        step = value;
      },
      onPress(): void {
        if (!guard.deaf) watchFrom(at(seconds, step));
      },
    },
  ];
}

/** A daily result is read from storage, so it is offered only if the run `isStored`. */
export function waysToShare(app: App, { loaded }: Session, run: Run, isStored: boolean): Widget[] {
  const { daily = "", rival } = run.summary;
  const copy = button("Copy your result", "y", () =>
    app.attempt(async () => (await import("./daily-result.ts")).showDailyResult(app, loaded, daily, { copied: true })),
  );
  const send = button(rival ? "Send your answer" : "Challenge a friend", "c", () => sendChallenge(app, run));
  const ways = [...(isStored && isFirstTry(run.summary) ? [copy] : []), ...(canChallenge(run.summary) ? [send] : [])];
  return ways.length > 0 ? [gap, group(...ways.map((way) => ({ ...way, colour: colour.cream })))] : [];
}
