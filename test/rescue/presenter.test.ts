import { describe, expect, test } from "vitest";
import { KeyPad } from "../../src/arcade/key-pad.ts";
import { GlyphPainter } from "../../src/cells/scene-painter.ts";
import { botPlayer } from "../../src/core/bots.ts";
import { readLevel } from "../../src/core/game.ts";
import { Match } from "../../src/core/match.ts";
import * as music from "../../src/games/rescue/art/music.ts";
import { sounds } from "../../src/games/rescue/art/sounds.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import { ui } from "../../src/games/rescue/ui.ts";
import { readPart, readSong } from "../../src/sound/notation.ts";
import { Effects } from "../../src/stage/effects.ts";
import { colour, palette } from "../../src/stage/palette.ts";
import { dummies, scene, until } from "./scene.ts";

/** A presenter at a match, with a keyboard that reports no releases. */
function seated(match) {
  const pad = new KeyPad();
  const [commands, cues, events] = [[], [], []];
  const presenter = ui.present({
    get view() {
      return match.view;
    },
    pad,
    watching: false,
    send: (command) => commands.push(command),
    cue: (...more) => cues.push(...more),
    flinches: () => false,
    keyFor: () => "g",
    tried: () => {},
  });
  match.listen((event) => events.push(event));
  function play(seconds, player = () => commands.splice(0)) {
    for (let tick = 0; tick < seconds * 60 && !match.result; tick++) {
      presenter.steer();
      pad.advance(1 / 60);
      match.step(player(match));
      for (const event of events.splice(0)) presenter.react(event);
    }
  }
  function tap(action, seconds = 1) {
    const stroke = { key: action, phase: "tap", time: match.tick / 60 } as const;
    pad.stroke(action, stroke);
    presenter.press(action, stroke);
    play(seconds);
  }
  function hold(action, repeats) {
    tap(action, 0.5);
    for (let repeat = 0; repeat < repeats; repeat++) tap(action, 1 / 30);
  }
  return { presenter, cues, play, tap, hold };
}

const hall = "############## #............# #.@.b.......S# #............# ##############";
const still = { tune: dummies(), bed: true };

describe("without key releases", () => {
  test("a tap is at most a tile", () => {
    const match = scene(hall, still);
    const { tap } = seated(match);
    tap("down");
    expect(match.view.hero.y - 2.5).toSatisfy((step) => step > 0.5 && step <= 1);
  });

  test("a turn and a strike that arrive together cut the new way", () => {
    const match = scene("###### #.@S.# ######", still);
    const { tap } = seated(match);
    tap("right", 0);
    tap("strike");
    expect(match.view.monsters[0].health).toBe(3);
  });

  test.each(["S", "C", "K", "V"])("one tap aside, late in the wind-up, dodges %s", (monster) => {
    const open = "#........#";
    const match = scene(
      ["##########", open, open, open, `#...@..${monster}.#`, open, open, open, "##########"].join(" "),
    );
    until(match, ({ monsters: [{ action, progress }] }) => action === "windup" && progress > 0.5);
    const { aim } = match.view.monsters[0];
    seated(match).tap(Math.abs(aim.x) > Math.abs(aim.y) ? "up" : "left", 0.9);
    expect(match.view.hero.health).toBe(6);
  });

  test("a blow that lands on a monster ends a latched walk, and one that misses does not", () => {
    const match = scene("############## #.@....S.....# #............# ##############", still);
    const { tap, hold } = seated(match);
    hold("right", 3);
    tap("strike", 0.7);
    expect(match.view.hero.walking).toBe(true);
    tap("strike", 0.5);
    expect(match.view.monsters[0].health).toBe(3);
    expect(match.view.hero.walking).toBe(false);
    tap("right", 0.05);
    expect(match.view.hero.walking).toBe(true);
  });

  test("Escape closes the inventory, and is otherwise left to the arcade", () => {
    const { tap, presenter } = seated(scene(hall, still));
    const escapes = () => presenter.key({ key: "escape", phase: "tap" });
    tap("inventory", 0);
    expect([presenter.speed, escapes(), presenter.speed, escapes()]).toEqual([0, true, 1, false]);
  });

  test("the hero does not run off when the inventory closes", () => {
    const match = scene(hall, still);
    const { tap, hold } = seated(match);
    hold("left", 2);
    tap("inventory", 0);
    tap("inventory", 0.1);
    expect(match.view.hero.walking).toBe(false);
  });

  test.each([4, 5])("Hide held for %i repeats keeps the hero hidden, and a later press comes out", (repeats) => {
    const match = scene(hall, still);
    const { tap, hold, play } = seated(match);
    hold("hide", repeats);
    play(1);
    expect(match.view.hero.hidden).toBe(true);
    tap("hide");
    expect(match.view.hero.hidden).toBe(false);
  });

  test("hiding holds even though it latches the walk, and the same key sets off again", () => {
    const match = scene(hall, still);
    const { tap } = seated(match);
    tap("up", 0.05);
    tap("hide", 2);
    expect(match.view.hero.hidden).toBe(true);
    tap("up", 0.05);
    expect(match.view.hero).toMatchObject({ hidden: false, walking: true });
  });
});

test.each([
  ["up", ["hero", "piece"]],
  ["down", ["piece", "hero"]],
])("a step %s from furniture draws %j in that order", (way, order) => {
  const { presenter, tap } = seated(scene(hall, still));
  tap(way);
  const looks = presenter.scene().things.map(({ look }) => look);
  expect(looks.filter((look) => order.includes(look))).toEqual(order);
});

test("a map too large for the screen is marked only within its own edges", () => {
  const text = `type octile\nheight 81\nwidth 65\nmap\n${`${".".repeat(65)}\n`.repeat(81)}`;
  const match = new Match(rescue.rules, readLevel(rescue.levelCodec, text, "field").setup(), 1);
  const playfield = { scene: seated(match).presenter.scene(), art: ui.art, effects: new Effects() };
  for (const rows of [21, 22, 23]) {
    const each = new GlyphPainter(80, rows, { colours: "none", ascii: true });
    each.paint(playfield, palette);
    // Nothing has been examined yet, so the frontier is one tile at most, beside the label "You".
    expect(each.grid.glyphs.filter((glyph) => glyph === "o").length).toBeLessThanOrEqual(2);
  }
});

test("a wind-up marks the ground, and a hit flashes red", () => {
  const { presenter, cues, play } = seated(scene("######## #..@S..# ########"));
  play(0.3);
  expect(presenter.scene().things.map(({ look }) => look)).toContain("warning");
  play(0.5);
  expect(cues).toContainEqual({ type: "flash", colour: colour.red });
});

test("walking into a wall bumps once", () => {
  const { cues, tap } = seated(scene("##### #@.S# #####", still));
  tap("left");
  expect(cues.filter(({ sound }) => sound === sounds.bump)).toHaveLength(1);
});

test("a whole game has its sounds, and music for the rooms, the boss and the ending", () => {
  const match = new Match(rescue.rules, rescue.setup({ mode: "story" }, 1), 1);
  const { presenter, cues, play } = seated(match);
  const [player, songs] = [botPlayer(rescue, "auto", 1), new Set()];
  while (!match.result) {
    songs.add(presenter.music().song);
    play(1, player);
  }
  expect([...songs]).toEqual([music.prowl, music.duel, music.party]);
  const heard = Object.keys(sounds).filter((name) => cues.some(({ sound }) => sound === sounds[name]));
  expect(heard).toEqual(expect.arrayContaining(["swing", "attack", "hit", "hurt", "drop", "coin", "smash", "bark"]));
});

test("in the ending the puppies line up apart, each with its name", () => {
  const match = scene(["######## #@.S...> ########", "########## #........# <..S.....# #........# ##########"], {
    tune: dummies({ health: 1 }),
  });
  const { presenter, play } = seated(match);
  const player = botPlayer(rescue, "auto", 1);
  while (!match.result && (match.view.party ?? 0) < 0.5) play(0.1, player);
  expect(presenter.scene().things.filter(({ look }) => look === "puppy")).toMatchObject([
    { name: "Pup 1", x: 3.75 },
    { name: "Pup 2", x: 6.25 },
  ]);
});

test.each(Object.entries(music))("the parts of %s stay in step", (_, song) => {
  for (const part of song.parts) expect(readSong(song).length % readPart(part).length).toBe(0);
});
