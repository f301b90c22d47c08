import { describe, expect, test } from "vitest";
import { KeyPad } from "../../src/arcade/key-pad.ts";
import { Presentation } from "../../src/arcade/presentation.ts";
import { PagePainter } from "../../src/cells/page-painter.ts";
import { bossTheme, sectorThemes } from "../../src/games/invaders/art/onslaught/music.ts";
import { attacks, links, sounds } from "../../src/games/invaders/art/onslaught/sounds.ts";
import { figures } from "../../src/games/invaders/art/onslaught/species.ts";
import { bosses } from "../../src/games/invaders/levels/onslaught/bosses.ts";
import { species } from "../../src/games/invaders/levels/onslaught/species.ts";
import { upgrades } from "../../src/games/invaders/levels/onslaught/upgrades.ts";
import { launchBomb } from "../../src/games/invaders/rules/onslaught/launch.ts";
import { ui } from "../../src/games/invaders/ui.ts";
import { Jukebox } from "../../src/sound/jukebox.ts";
import { readPart, readSong } from "../../src/sound/notation.ts";
import { SAMPLE_RATE } from "../../src/sound/synth.ts";
import { colour, palette } from "../../src/stage/palette.ts";
import { drawGlyph, drawSprite } from "../support/samples.ts";
import { bossFight, field, onslaught } from "./onslaught-field.ts";

/** A match on screen, with a keyboard that reports no releases. */
function seated(match) {
  const [pad, commands, refusals, notices] = [new KeyPad(), [], [], []];
  const app = { platform: {}, settings: {}, sound() {}, notify: (text) => notices.push(text) };
  const input = { pad, send: (command) => commands.push(command), tried() {} };
  const presentation = new Presentation({ ui, match, app, input, bindings: () => [] });
  const { presenter } = presentation;
  const step = () => {
    presenter.steer();
    pad.advance(1 / 60);
    refusals.push(...match.step(commands.splice(0)).filter(Boolean));
    return true;
  };
  return {
    presenter,
    refusals,
    notices,
    run: (ticks) => presentation.advance(ticks / 60, { ticksDue: () => ticks, step, fraction: 0 }),
    tap(key) {
      const stroke = { key, phase: "tap", time: match.tick / 60 };
      pad.stroke(key, stroke);
      presenter.press(key, stroke);
    },
    things: (look) => presenter.scene().things.filter((thing) => thing.look === look),
    rows(display = {}) {
      const painter = new PagePainter(80, 24, { colours: "truecolor", ascii: false, ...display });
      const { glyphs } = painter.paint({ page: { ...presentation.page(false), keys: [] }, palette });
      return Array.from({ length: 24 }, (_, row) => glyphs.slice(80 * row, 80 * row + 80).join(""));
    },
  };
}

function hold(player, key, ticks, delay = 15) {
  for (let tick = 0; tick < ticks; tick++) {
    if (tick === 0 || (tick >= delay && tick % 2 === 0)) player.tap(key);
    player.run(1);
  }
}

describe("with no key releases", () => {
  test("a tap moves the ship less than an alien's width, and the same each time", () => {
    const { match, ship } = field();
    const player = seated(match);
    const steps = [0, 1].map(() => {
      const from = ship.x;
      player.tap("right");
      player.run(60);
      return Math.round(ship.x - from);
    });
    expect(steps).toEqual([18, 18]);
  });

  test.each([
    ["meteor", { x: 170, speed: 3.5, wait: 10 }],
    ["dart", { x: 176, y: 100, speed: 2 }],
    ["beam", { x: 135, y: 172, drift: 1.2, wait: 30, life: 50 }],
  ])("one tap gets clear of a %s that a tap's length would not", (kind, bomb) => {
    const game = field();
    const player = seated(game.match);
    launchBomb(game.state, kind, game.place("marcher", 20, 20), bomb);
    player.tap("right");
    player.run(120);
    expect(game.state.lives).toBe(3);
    expect(game.ship.x).toBeGreaterThan(182);
  });

  test("a ship that runs on after a shot stops short of a mine", () => {
    const game = field();
    const player = seated(game.match);
    launchBomb(game.state, "mine", null, { x: 280, y: 167, life: 600 });
    hold(player, "right", 24);
    player.tap("fire");
    player.run(120);
    expect([game.state.lives, game.ship.x > 250]).toEqual([3, true]);
  });

  test("a dash that comes a moment early is kept, and a held key neither dashes again nor is refused", () => {
    const { match, ship } = field();
    ship.engine -= 5;
    const player = seated(match);
    player.tap("dash");
    player.run(8);
    expect(ship.dash).toBeGreaterThan(0);
    hold(player, "dash", 400);
    expect([ship.x, player.refusals]).toEqual([208, []]);
  });
});

describe("on screen", () => {
  test("the bar at its fullest fits 80 columns", () => {
    const game = field({ difficulty: "easy", kit: ["twin"] });
    Object.assign(game.state, { score: 123_456, frenzy: 300 });
    Object.assign(game.state.chain, { colour: "green", links: 2 });
    game.ship.weapons.pierce = 500;
    game.run(1);
    expect(seated(game.match).rows()[0]).toMatch(
      /^ 123,456 Frenzy █+ Chain ▲▲·· Pierce █+ +Gun ┃┃┃ Dash ●○ Lives ♥{5} Wave 1-1 $/,
    );
  });

  test.each([{ colours: "none" }, { ascii: true }])("with %j each colour has its mark", (display) => {
    const game = field();
    game.rank("rgby");
    game.run(1);
    expect(seated(game.match).rows(display).join("\n")).toMatch(/●.*▲.*≈.*★/);
  });

  test("no two species share an outline at 80x24, in any frame", () => {
    const owners = new Map();
    for (const [kind, { blocks }] of Object.entries(figures)) {
      const rows = blocks[0].split("\n").map((row) => row.trim().replace(/[^. ]/g, "#").split(" "));
      for (const frame of [0, 1]) {
        const outline = rows.map((row) => row[frame]).join("/");
        expect(owners.get(outline) ?? kind).toBe(kind);
        owners.set(outline, kind);
      }
    }
  });

  test("every kind has two frames in both front ends, the rock aside", () => {
    for (const kind of Object.keys(species).filter((each) => each !== "rock")) {
      const [first, second] = [0, 1].map((frame) => ({ look: "foe", x: 0, y: 0, kind, frame }));
      expect(drawSprite(ui.art, first, colour.ink).pixels.join(), kind).not.toBe(
        drawSprite(ui.art, second, colour.ink).pixels.join(),
      );
      const cells = (thing) => JSON.stringify(drawGlyph(ui.art, thing, colour.ink));
      expect(cells(first), kind).not.toBe(cells(second));
    }
  });

  test("a diver marks the ground that it will hit", () => {
    const game = field();
    game.provoke(game.place("diver", 60, 40));
    const player = seated(game.match);
    expect(player.things("danger")).toMatchObject([{ sign: "dive", x: 160, reach: 15 }]);
    expect(player.rows()[22]).toMatch(/▼▼.{5}▼▼/);
  });

  test.each(bosses.map(({ parts }) => [parts[0].kind, parts.length - 1]))(
    "the %s has its name and its theme, and a stump for a part shot off",
    (kind, parts) => {
      const match = bossFight(kind);
      const player = seated(match);
      match.state.aliens[1].health = 0;
      player.run(2);
      expect(player.rows()[1]).toContain(species[kind].title);
      expect([player.things("limb").length, player.things("stump").length]).toEqual([parts, 1]);
      expect(player.presenter.music().song).toBe(bossTheme);
      expect(player.presenter.met()).toContain(kind);
    },
  );

  test("a debut names the species and says what to do about it", () => {
    const match = onslaught({}, 1, (setup) => setup.sectors[0].waves.shift());
    const player = seated(match);
    player.run(160);
    const { title, about } = species[match.state.roster[0]];
    expect(player.notices).toEqual([`${title}: ${about}`]);
  });

  test("a picked upgrade is named, and is in the recap", () => {
    const match = onslaught({ level: 2 });
    const player = seated(match);
    player.run(2);
    const [{ id, title }] = match.view.offer.options;
    match.step([{ type: "choose", option: id }]);
    player.run(2);
    expect(player.rows().join("\n")).toContain(title);
    expect(player.presenter.recap("lost").build).toEqual([id]);
  });

  test("the recap says what took the last ship", () => {
    const game = field();
    game.state.lives = 1;
    launchBomb(game.state, "dart", game.place("aimer", 20, 20), { x: 160, y: 150, speed: 2 });
    game.until(() => game.match.result);
    expect(seated(game.match).presenter.recap("lost").message).toBe("An aimer's dart took your last ship.");
  });

  test("the guide has each upgrade and boss, once, and the classic modes have none", () => {
    const ids = ui.guide("onslaught").map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(
      expect.arrayContaining([...Object.keys(upgrades), ...bosses.map(({ parts }) => parts[0].kind)]),
    );
    expect(ui.guide("classic")).toEqual([]);
  });
});

describe("sound", () => {
  const songs = Object.entries({ ...sectorThemes, boss: bossTheme });

  test.each(songs)("the parts of the %s theme stay in step", (_, song) => {
    const { length } = readSong(song);
    expect(song.parts.filter((part) => length % readPart(part).length !== 0)).toEqual([]);
  });

  test("no sound goes over full scale at full volume", () => {
    for (const sound of [...Object.values(sounds), ...Object.values(attacks), ...links]) {
      const mix = new Float32Array(3 * SAMPLE_RATE);
      const start = (samples, when, gain) => {
        for (const [index, sample] of samples.entries()) mix[index + Math.round(when * SAMPLE_RATE)] += sample * gain;
      };
      const jukebox = new Jukebox({ now: 0, start });
      jukebox.setVolumes({ music: 1, effects: 1 });
      jukebox.play(sound);
      expect(mix.findIndex((sample) => Math.abs(sample) > 0.8)).toBe(-1);
    }
  });
});
