import { expect, test } from "vitest";
import { PagePainter } from "../../src/cells/page-painter.ts";
import { breedArt } from "../../src/games/rescue/art/haunt/breeds.ts";
import * as music from "../../src/games/rescue/art/haunt/music.ts";
import { breedKinds } from "../../src/games/rescue/levels/haunt/puppies.ts";
import { ui } from "../../src/games/rescue/ui.ts";
import { PixelPainter } from "../../src/pixels/painter.ts";
import { readPart, readSong } from "../../src/sound/notation.ts";
import { Effects } from "../../src/stage/effects.ts";
import { colour, palette } from "../../src/stage/palette.ts";
import { seatedIn } from "./haunt-seated.ts";

function playfieldOf(presenter) {
  return { scene: presenter.scene(), art: ui.art, effects: new Effects() };
}

function inAscii(presenter) {
  const page = { ...presenter.hud(), playfield: playfieldOf(presenter), keys: [] };
  return new PagePainter(80, 24, { colours: "none", ascii: true }).paint({ page, palette }).glyphs.join("");
}

test("no two breeds share a silhouette, large or small, nor a bark, an antic or their letters", () => {
  const outline = (tile) => (art) => art.figure.frame(tile).pixels.map(Boolean).join("");
  const traits = [outline(16), outline(4), (art) => JSON.stringify(art.bark), (art) => art.antic, (art) => art.letters];
  for (const trait of traits) expect(new Set(Object.values(breedArt).map(trait)).size).toBe(breedKinds.length);
});

test.each(["S", "A", "C", "L", "P", "O"])("the red ground of %s is the ground that it will cover", (monster) => {
  const { match, presenter, play } = seatedIn(["..........@", "", "", `...${monster}`].reverse());
  play(20, ({ threats }) => threats.length > 0);
  const [{ x, y, aim, length, radius }] = match.view.threats;
  const playfield = playfieldOf(presenter);
  playfield.scene.things = playfield.scene.things.filter(({ look }) => look === "threat");
  const painter = new PixelPainter({ width: 19 * 16, height: 11 * 16 });
  painter.paint(playfield, palette);
  const marked = [...painter.picture.pixels].flatMap((shade, index) =>
    shade === colour.red || shade === colour.crimson
      ? [[((index % 304) + 0.5) / 16, (Math.floor(index / 304) + 0.5) / 16]]
      : [],
  );
  const along = ([across, down]) => Math.max(0, Math.min(length, (across - x) * aim.x + (down - y) * aim.y));
  const off = (place) => Math.hypot(place[0] - x - along(place) * aim.x, place[1] - y - along(place) * aim.y);
  const onTheFloor = marked.filter(([, down]) => down > 1);
  expect(Math.max(...onTheFloor.map(off))).toBeCloseTo(radius, 0.7);
  expect(Math.max(...onTheFloor.map(along))).toBeCloseTo(length, 0);
});

test("in the dark only a far monster's eyes show, and it is not yet met", () => {
  const { presenter, looks } = seatedIn(["@..............S"], { dark: true });
  expect([looks("eyes").length, looks("monster").length]).toEqual([1, 0]);
  expect(presenter.met()).toEqual(["sword", "darkness"]);
});

test("a boss has its own music and bar, and all that is met is in the guide", () => {
  const { presenter, play } = seatedIn(["@...^.._.e.!..Q"]);
  play(1.5);
  expect(presenter.music().song).toBe(music.brawl);
  expect(inAscii(presenter)).toMatch(/RAT KING =+\|=+/);
  expect(presenter.met()).toEqual(expect.arrayContaining(["ratKing", "spikes", "pit", "keg", "chandelier"]));
  expect(ui.guide("haunt").map(({ id }) => id)).toEqual(expect.arrayContaining(presenter.met()));
});

test("a friend has a hero and hearts of their own", () => {
  const screen = inAscii(seatedIn([".....@"], { players: 2 }).presenter);
  for (const shown of ["♥ P2", "22", "@@"]) expect(screen).toContain(shown);
});

test("the front wall names the weapon of each seat", () => {
  const { match, presenter } = seatedIn([".....@"], { players: 2 });
  match.state.heroes[1].weapon = "poker";
  match.step();
  expect(inAscii(presenter)).toContain("Sword / Poker");
});

test("the ending shows who was saved, and the recap names them", () => {
  const { match, presenter, hold, play } = seatedIn(["@"], { puppy: "pug" });
  hold("up", 1.2);
  play(9, ({ party }) => party > 0.5);
  expect(inAscii(presenter)).toContain("Dumpling");
  play(9);
  expect(presenter.recap(match.result)).toMatchObject({ message: "Dumpling is safe!", build: ["sword", "pug"] });
});

test("the recap of a loss says what felled the hero", () => {
  const { match, presenter, play } = seatedIn(["@.K.K"]);
  play(60, () => match.result !== null);
  expect(presenter.recap(match.result, match.standing.cause).message).toMatch(/^An armour felled you in /);
});

test.each(Object.entries(music))("the parts of %s stay in step", (_, song) => {
  for (const part of song.parts) expect(readSong(song).length % readPart(part).length).toBe(0);
});
