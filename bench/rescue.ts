import { botPlayer } from "../src/core/bots.ts";
import { range } from "../src/core/lists.ts";
import { rescue } from "../src/games/rescue/game.ts";
import { ui } from "../src/games/rescue/ui.ts";
import { startRecording } from "../src/runs/match-request.ts";
import { recordRun } from "../src/runs/run.ts";
import { readRun, writeRun } from "../src/runs/run-file.ts";
import { figure } from "../src/stage/words.ts";
import { playOut } from "../test/support/play.ts";
import { type Figure, median } from "./measure.ts";
import { busiestSecond } from "./output.ts";
import { openings } from "./runs.ts";

const HOUR = 3600;

/** Of the first seed from this one on that `auto` wins. */
function wonRun(seed: number): string {
  const { match, origin } = startRecording(rescue, { mode: "haunt", seed });
  playOut(match, botPlayer(rescue, "auto", seed), HOUR);
  return match.result === "won" ? writeRun(recordRun(match, origin)) : wonRun(seed + 1);
}

export function* measureRescue(): Generator<Figure> {
  const text = wonRun(1);
  const { ticks, summary } = readRun(text);
  const speed = ticks / median(openings(text, 10).slice(5));
  yield [
    `Haunt: ticks a second, replaying a ${summary.result} game`,
    "at least 100,000",
    figure(1000 * Math.round(speed)),
  ];
  const cold = median(range(5).flatMap(() => openings(text, 1)));
  yield [`Haunt: resuming after ${summary.seconds} s of play, cold`, "under 1 s", `${cold.toFixed(0)} ms`];
  const floors = [1, 2, 3].map((level) => ({ mode: "haunt", level, seed: 1 }));
  const { measured } = busiestSecond(rescue, ui, floors);
  yield ["Haunt: output at 80x24 in the busiest second of three floors", "under 60 kB", measured];
}
