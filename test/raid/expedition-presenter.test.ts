import { describe, expect, test } from "vitest";
import { padOf } from "../../src/arcade/keymap.ts";
import { AnsiStream } from "../../src/cells/ansi.ts";
import { PagePainter } from "../../src/cells/page-painter.ts";
import { botDevice } from "../../src/core/bots.ts";
import { Match } from "../../src/core/match.ts";
import { assault, citadel, road } from "../../src/games/raid/art/music.ts";
import { raid } from "../../src/games/raid/game.ts";
import { planSetup } from "../../src/games/raid/levels/expedition.ts";
import { blankVillage } from "../../src/games/raid/levels/village.ts";
import { spellKinds, troopKinds } from "../../src/games/raid/rules/kinds.ts";
import { ui } from "../../src/games/raid/ui.ts";
import { frameFor } from "../../src/pixels/framing.ts";
import { readPart, readSong } from "../../src/sound/notation.ts";
import { palette } from "../../src/stage/palette.ts";
import { drawGlyph, drawSprite } from "../support/samples.ts";
import { seated } from "./seated.ts";

const ROWS = [
  "..........#.........................",
  "..HH......#..MM......SS.............",
  "..HH......#..MM......SS.....TTTT....",
  "..........#.................TTTT....",
  "..........#.................TTTT....",
];

/** A siege with every troop and spell, of a village whose rows start at the eighth. */
function siege({ rows = ROWS, purse = 400, players = 1, ...options } = {}) {
  const village = { ...blankVillage("Testing"), purse };
  village.map.splice(7, rows.length, ...rows);
  const match = new Match(raid.rules, planSetup(village, players), 1);
  const player = seated(match, "expedition", options);
  match.step([{ type: "choose", option: "king" }]);
  // The village's name goes up on the next tick, and comes down again.
  player.wait(0.05);
  player.wait(3);
  return { match, ...player, things: (look) => player.scene().things.filter((thing) => thing.look === look) };
}

function screenOf({ presentation }, colours = "truecolor") {
  const { glyphs } = new PagePainter(80, 24, { colours, ascii: false }).paint({
    page: { ...presentation.page(false), keys: [] },
    palette,
  });
  return glyphs.join("").match(/.{80}/gu);
}

const played = ({ match }) => match.log.slice(1).map(([, command]) => command);

describe("keys", () => {
  test("one key chooses each of nine troops and four spells, and all their prices fit 80 columns", () => {
    const player = siege({ purse: 900 });
    const [troops, orders] = screenOf(player).slice(21, 23);
    expect([troops.match(/\$\d/g).length, orders.match(/\$\d/g).length]).toEqual([9, 4]);
    expect(orders).toContain("Retreat");
    for (const key of "123456789rhzx") player.press(key, "space");
    const commands = played(player);
    expect(commands.flatMap(({ troop }) => troop ?? []).sort()).toEqual([...troopKinds].sort());
    expect(commands.flatMap(({ spell }) => spell ?? [])).toEqual(spellKinds);
  });

  test("after a spell or the flag, the troop is back in hand", () => {
    const player = siege();
    player.press("3", "space", "r", "space", "g", "space", "space");
    expect(played(player).map(({ type, troop }) => troop ?? type)).toEqual(["giant", "cast", "rally", "giant"]);
  });

  test.each(["tap", "repeat"])(
    "a key that is held for a second, in %ss, buys a few troops and not the purse",
    (phase) => {
      const player = siege();
      for (let frame = 0; frame < 30; frame++)
        player.presentation.presenter.press("attack", { key: "space", phase, time: frame / 29 });
      player.wait(0.1);
      expect(played(player)).toHaveLength(6);
    },
  );

  test("a key or a click that is held on a spell casts it once, and drops nothing", () => {
    const player = siege();
    player.press("space", "r", "space");
    player.presentation.presenter.press("attack", { key: "space", phase: "repeat", time: 9 });
    player.press("r");
    player.point(1.5, 9.5, "down", "left");
    player.wait(1);
    expect(played(player).map(({ type }) => type)).toEqual(["deploy", "cast", "cast"]);
  });

  test("a gamepad reaches every card with its bumpers, and the hero and the flag with a button each", () => {
    const player = siege();
    const held = new Set();
    for (let turn = 0; turn < 13; turn++) {
      player.press("]");
      held.add(player.things("cursor")[0].holding);
    }
    expect(held.size).toBe(13);
    const actions = padOf(ui.bindings("expedition")).buttons.map(({ action }) => action);
    expect(actions).toEqual(["attack", "special", "flag", "hero", "next", "previous", "ironFist"]);
  });

  test("a card that cannot be had says why, and stays out of the hand", () => {
    const player = siege({ purse: 56 });
    player.press("3", "space", "space", "2");
    expect(player.told.at(-1)).toMatch(/Archer costs \d+, and you have 0/);
    expect(player.things("cursor")[0].holding).toBe("giant");
  });

  test("a retreat is asked about first", () => {
    const player = siege();
    player.press("t");
    const [[question, , yes]] = player.asked;
    expect([question, player.match.result]).toEqual(["Retreat now, and lose the game?", null]);
    yes();
    player.wait(0.05);
    expect(player.match.result).toBe("lost");
  });
});

describe("the pointer", () => {
  test("on a defence shows its range, its blind spot and its weakness", () => {
    const player = siege();
    player.point(13.5, 8.5, "move");
    const { range, blind } = player.match.view.buildings.find(({ kind }) => kind === "mortar").weapon;
    expect(player.things("zone").map(({ radius }) => radius)).toEqual([range, blind]);
    expect(screenOf(player).join("")).toMatch(/Mortar .*Weak to riders/);
  });

  test.each([
    ["1", 2],
    ["3", 13],
    ["9", 21],
  ])("with troop %s in hand shows what it would go for", (key, x) => {
    const player = siege();
    player.press(key);
    player.point(0.5, 2.5, "move");
    expect(player.things("quarry").filter(({ first }) => first)).toMatchObject([{ x }]);
  });

  test("held down drops one after another, and a right click plants the flag", () => {
    const player = siege();
    player.point(5.5, 2.5, "down", "left");
    player.wait(1);
    player.point(5.5, 2.5, "up", "left");
    player.click(8.5, 2.5, "right");
    player.wait(1);
    expect(played(player).map(({ type }) => type)).toEqual([...Array(5).fill("deploy"), "rally"]);
  });

  test("sends the hero round a wall to a building, which he then strikes", () => {
    const player = siege();
    player.press("e");
    player.click(7.5, 9.5);
    player.click(21.5, 9.5);
    player.wait(8);
    const hurt = player.match.view.buildings.filter(({ health, maxHealth }) => health < maxHealth);
    expect(hurt.map(({ kind }) => kind)).toContain("storehouse");
    expect(player.match.view.hero.steering).toEqual({ x: 0, y: 0 });
  });

  test("a finger's tap on a building only asks about it", () => {
    const player = siege({ byTouch: true });
    player.click(21.5, 8.5);
    expect([player.told, player.things("tip")[0].text]).toEqual([[], expect.stringMatching(/Holds \d+ gold/)]);
  });
});

describe("the field", () => {
  test("without colour every kind of building is named, and troops beside one leave its name whole", () => {
    const rows = [
      "..TTTT.CC.WW.MM.AA.RR.BB.GG.SS......",
      "..TTTT....WW.MM.AA.RR.BB.GG.SS......",
      `..TTTT${".".repeat(30)}`,
    ];
    const player = siege({ rows });
    const names = ["HALL", "CANN", "WIZ", "MORT", "AIR", "ARCH", "BEAM", "GRD", "GOLD"];
    expect(names.filter((name) => !screenOf(player, "none").join("").includes(name))).toEqual([]);
    player.press("3");
    for (const x of [28, 29]) player.click(x + 0.5, 11.5);
    player.wait(1.2);
    expect(screenOf(player, "none").join("")).toContain("GOLD");
  });

  test("a defence's line of aim comes half a second before its first shot", () => {
    const player = siege();
    player.click(8.5, 4.5);
    player.press("e");
    let warned = 0;
    for (; player.match.view.shots.length === 0; player.wait(0.05)) warned += 0.05 * player.things("ray").length;
    expect(warned).toBeGreaterThan(0.44);
  });

  test("villagers are about until the battle begins, and indoors soon after", () => {
    const player = siege();
    expect(player.things("villager").length).toBeGreaterThan(1);
    player.press("space");
    player.wait(3.2);
    expect(player.things("villager")).toEqual([]);
  });

  test("the second seat drops the other hero, and sees the first by name", () => {
    const player = siege({ players: 2, seat: 1 });
    player.match.step([{ type: "hero", hero: "king", at: { x: 1, y: 1 } }]);
    player.press("e", "space");
    expect(player.things("hero").map((hero) => `${hero.kind} ${hero.player.name}`)).toEqual(["king P1", "queen You"]);
  });

  test("it fills an upright phone", () => {
    const { turned, scale } = frameFor(siege().presentation.playfield(false), {
      width: 390,
      height: 640,
      pixelRatio: 3,
      byTouch: true,
    });
    expect([turned, scale]).toEqual([true, 3]);
  });

  test("the thick of the citadel costs a terminal under 60 kB a second", () => {
    const match = new Match(raid.rules, raid.setup({ mode: "expedition", level: 7 }, 1), 1);
    const { presentation, wait } = seated(match, "expedition");
    const bot = botDevice(raid, "simple", 1, 0);
    const display = { colours: "truecolor", ascii: false };
    const [painter, stream] = [new PagePainter(80, 24, display), new AnsiStream(display)];
    while (match.view.seconds < 10) match.step(bot(match));
    wait(1);
    let bytes = 0;
    for (let frame = 0; frame < 3 * 30; frame++) {
      wait(1 / 30);
      bytes += Buffer.byteLength(
        stream.frame(painter.paint({ page: { ...presentation.page(false), keys: [] }, palette })),
      );
    }
    expect(bytes / 3).toBeLessThan(60_000);
  });
});

test("whatever is offered or met has an entry in the guide, with a portrait in both front ends", () => {
  const guide = ui.guide("expedition");
  const { prices, boons, arsenal } = raid.setup({ mode: "expedition" }, 1).expedition;
  expect(guide.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys({ ...prices, ...boons, ...arsenal })));
  const pictures = guide.map(({ look }) => drawSprite(ui.art, look, 0).pixels.join());
  expect(new Set(pictures).size).toBe(guide.length);
  expect(guide.filter(({ look }) => drawGlyph(ui.art, look, 1).glyphs.every((glyph) => glyph === " "))).toEqual([]);
});

test("the parts of each of its themes stay in step", () => {
  for (const song of [road, assault, citadel]) {
    expect(song.parts.map((part) => readSong(song).length % readPart(part).length)).toEqual([0, 0, 0, 0]);
    expect(readSong(song).length).toBe(128);
  }
});
