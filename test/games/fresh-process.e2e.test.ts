import fc from "fast-check";
import { expect, test } from "vitest";
import { entries, playbackOf } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { recordRun } from "../../src/runs/run.ts";
import { writeRun } from "../../src/runs/run-file.ts";
import { scratchFile } from "../support/command.ts";
import { resumeElsewhere } from "../support/elsewhere.ts";
import { anyPlan, played, SECONDS } from "./any-game.ts";

test.each(entries.map((entry) => [nameOf(entry), entry.game]))(
  "saving %s at any tick and going on in a fresh process equals playing straight through",
  (_, game) => {
    const anyTick = fc.nat(SECONDS * game.rules.ticksPerSecond);
    const cases = fc.sample(fc.tuple(anyPlan(game), anyTick), 8).map(([plan, tick]) => {
      const { match, origin } = played(game, plan);
      const playback = playbackOf(recordRun(match, origin));
      const early = playback.playTo(playback.start(), Math.min(tick, match.tick));
      return {
        save: writeRun(recordRun(early, origin)),
        rest: match.log.slice(early.log.length),
        ticks: match.tick,
        hash: match.hash(),
      };
    });
    expect(resumeElsewhere(scratchFile("cases.json", JSON.stringify(cases)))).toEqual(cases.map(({ hash }) => hash));
  },
);
