import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ReplayDriver } from "../../src/arcade/drivers.ts";
import { Presentation } from "../../src/arcade/presentation.ts";
import { PagePainter } from "../../src/cells/page-painter.ts";
import { botPlayer } from "../../src/core/bots.ts";
import { Problem } from "../../src/core/problem.ts";
import { entries, playbackOf } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { PixelPainter, wantedSize } from "../../src/pixels/painter.ts";
import { allAtOnce } from "../../src/runs/job.ts";
import { recordRun } from "../../src/runs/run.ts";
import { readRun, writeRun } from "../../src/runs/run-file.ts";
import { Timeline } from "../../src/runs/timeline.ts";
import { readPart, readSong, toneOf } from "../../src/sound/notation.ts";
import { colour, palette } from "../../src/stage/palette.ts";
import { botRun } from "../support/command.ts";
import { playOut } from "../support/play.ts";
import { drawGlyph, drawSprite } from "../support/samples.ts";
import { anyPlan, played, SECONDS } from "./any-game.ts";

describe.each(entries.map((entry) => [nameOf(entry), entry]))("%s", (_, entry) => {
  const { game } = entry;
  const second = game.rules.ticksPerSecond;
  const modes = game.modes.map(({ name }) => name);
  const anyGame = anyPlan(game);

  test("seeking to a tick, from any other, equals playing to it", () => {
    const property = fc.property(
      anyGame,
      fc.array(fc.nat(SECONDS * second), { minLength: 3, maxLength: 4 }),
      (plan, ticks) => {
        const { match, origin } = played(game, plan);
        const playback = playbackOf(readRun(writeRun(recordRun(match, origin))));
        const timeline = allAtOnce(Timeline.building(playback, () => null));
        expect(timeline.fault).toBeNull();
        for (const tick of ticks.map((each) => Math.min(each, match.tick))) {
          const sought = allAtOnce(timeline.seeking(tick));
          expect(sought.hash()).toBe(playback.playTo(playback.start(), tick).hash());
          expect(playback.playTo(sought, match.tick).hash()).toBe(match.hash());
        }
      },
    );
    fc.assert(property, { numRuns: 5 });
  });

  test.each(modes)("in %s, a fork plays on as its source does, and changes nothing that they share", (mode) => {
    const { match } = played(game, { mode, seed: 2, bot: "auto" }, 5);
    const [fork, before] = [match.fork(), match.hash()];
    // Long enough for an expedition to reach its second village.
    const seconds = mode === "expedition" ? 150 : 12;
    playOut(fork, botPlayer(game, "auto", 2), seconds);
    // A new fork hashes everything afresh, whereas a match remembers its constants.
    expect([match.fork().hash(), fork.fork().hash()]).toEqual([before, fork.hash()]);
    playOut(match, botPlayer(game, "auto", 2), seconds);
    expect([match.hash(), match.log, match.checkpoints]).toEqual([fork.hash(), fork.log, fork.checkpoints]);
  });

  test("the hash is the same with and without a screen, at any speed, and every look shown has art", async () => {
    const ui = await entry.loadUi();
    const samples = new Set(ui.art.samples.map(({ look }) => look));
    const property = fc.property(anyGame, fc.constantFrom(4, 16), (plan, speed) => {
      const { match, origin } = played(game, plan, 20);
      const playback = playbackOf(recordRun(match, origin));
      const presentation = new Presentation({ ui, match: playback.start(), bindings: () => ui.bindings(plan.mode) });
      const driver = new ReplayDriver(presentation.match, playback, match.tick);
      const cells = new PagePainter(80, 24, { colours: "truecolor", ascii: false });
      const pixels = new PixelPainter(wantedSize(presentation.playfield(true)));
      while (presentation.match.tick < match.tick) {
        presentation.advance(speed / 10, driver);
        const page = { ...presentation.page(true), keys: [] };
        cells.paint({ page, palette });
        pixels.paint(page.playfield, palette);
        const { scene, effects } = page.playfield;
        expect([scene.ground, ...scene.things, ...effects.things].filter(({ look }) => !samples.has(look))).toEqual([]);
      }
      expect(presentation.match.hash()).toBe(match.hash());
    });
    fc.assert(property, { numRuns: 5 });
  });

  test("every look has a sprite and a glyph, and both draw something", async () => {
    const { art } = await entry.loadUi();
    const looks = [...new Set(art.samples.map(({ look }) => look))].sort();
    expect([Object.keys(art.sprites).sort(), Object.keys(art.glyphs).sort()]).toEqual([looks, looks]);
    const paper = colour.olive;
    const marksCells = ({ glyphs, papers }) =>
      glyphs.some((glyph) => glyph !== " ") || papers.some((rgb) => rgb !== palette[paper]);
    const blank = (draws) =>
      looks.filter((look) => !art.samples.some((sample) => sample.look === look && draws(sample)));
    expect(blank((sample) => drawSprite(art, sample, paper).pixels.some((shade) => shade !== paper))).toEqual([]);
    expect(blank((sample) => marksCells(drawGlyph(art, sample, paper)))).toEqual([]);
  });

  test("its theme has melody, bass and percussion, which stay in step", async () => {
    const { theme } = await entry.loadUi();
    const { notes, length } = readSong(theme);
    expect(theme.parts.map(({ instrument }) => instrument)).toEqual(expect.arrayContaining(["bass", "drums"]));
    expect(theme.parts.length).toBeGreaterThan(2);
    expect(theme.parts.filter((part) => length % readPart(part).length !== 0)).toEqual([]);
    for (const note of notes) expect(toneOf(note, 0.1).pitch).toBeGreaterThan(20);
  });

  test("no key has two meanings in one mode, and none of the arcade's own is taken", async () => {
    const ui = await entry.loadUi();
    for (const mode of modes) {
      const keys = [...ui.bindings(mode).flatMap(({ keys }) => keys), "p", "q", "?", "escape", "."];
      expect(keys).toEqual([...new Set(keys)]);
    }
  });

  test("a run with any value changed opens or is refused with a reason, and never crashes", () => {
    const runs = modes.map((mode) => botRun(game, { mode }, 6));
    const places = (value, path = []) =>
      value && typeof value === "object"
        ? [
            path,
            ...Object.keys(value)
              .slice(0, 12)
              .flatMap((key) => places(value[key], [...path, key])),
          ]
        : [path];
    const strange = fc.oneof(
      fc.constantFrom(0, -1, 1, 2, 0.5, 99, 1e3, 1e9, "", "__proto__", null, true, [], {}, undefined),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const property = fc.property(fc.constantFrom(...runs), fc.noBias(fc.nat()), strange, (text, choice, value) => {
      const run = JSON.parse(text);
      const paths = places(run).slice(1);
      const path = paths[choice % paths.length];
      path.slice(0, -1).reduce((parent, key) => parent[key], run)[path.at(-1)] = value;
      try {
        playbackOf(readRun(JSON.stringify(run))).verify();
      } catch (error) {
        expect(error, `${path.join(".")}: ${error.stack}`).toBeInstanceOf(Problem);
      }
    });
    fc.assert(property, { numRuns: Number(process.env.FUZZ ?? 200) });
  });
});
