import { at } from "../../../core/lists.ts";
import { clamp, type Point } from "../../../core/maths.ts";
import { lettering } from "../../../pixels/fonts.ts";
import { smallFont } from "../../../pixels/small-font.ts";
import { noise } from "../../../pixels/texture.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import type { Art } from "../../../stage/scene.ts";
import { cycle, frames, outlined, sprite } from "../../../stage/sprite.ts";
import { type Brush, linePoints, type Pose } from "../../../stage/surface.ts";
import { troopRows } from "../rules/kinds.ts";
import { cracked, pennants, wallSprites } from "./architecture.ts";
import { buildingArt } from "./buildings.ts";
import { fallen, heroArms, heroLegs, heroSprites, troopSprites } from "./figures.ts";
import { paintBlast, paintMissile, paintWhirl, paintZone } from "./fireworks.ts";
import { paintLand, TILE } from "./land.ts";
import {
  type Condition,
  conditionOf,
  healthColour,
  healthRamps,
  legendWith,
  mapValues,
  plainLegend,
  poseRamps,
  type RaidLooks,
  type Structure,
} from "./looks.ts";

const FLYING_HEIGHT = 20;

const corpses = {
  ...mapValues(troopSprites, (walk) => fallen(at(walk, 0))),
  ...mapValues(heroSprites, ({ rest }) => fallen(rest)),
};

const debris = frames(
  `.st.. nb... ..... .oo..
   sttl. .nbB. .st.. ooaa.
   tlld. ...bB .ld.. .aa..`,
  plainLegend,
);

const flames = frames(
  `..O.. ...O. .O...
   .OO.. ..OO. .OOO.
   .OyO. .OyO. OOyO.
   OycyO OycyO OycyO
   rOyOr rOyOr rOyOr`,
  plainLegend,
);

/** What healing has added beyond full makes the bar longer. */
function healthBar(brush: Brush, middle: number, y: number, width: number, health: number): void {
  const left = middle - width / 2;
  const surplus = Math.ceil(width * clamp(health - 1, 0, 1));
  brush.fill(left - 1, y - 1, width + surplus + 2, 4, colour.ink);
  brush.fill(left, y, width, 2, colour.dusk);
  brush.fill(left, y, Math.ceil(width * Math.min(1, health)), 2, healthColour(health));
  brush.fill(left + width, y, surplus, 2, colour.aqua);
}

function largeLabel(brush: Brush, text: string, shade: Colour): void {
  const { width, height, pixels } = lettering(text, smallFont, [shade]);
  brush.fill(-width - 3, -height - 2, 2 * width + 6, 2 * height + 4, colour.night);
  pixels.forEach((lit, index) => {
    if (lit) brush.fill(2 * (index % width) - width, 2 * Math.floor(index / width) - height, 2, 2, shade);
  });
}

function poseOf({ facesLeft, flinching }: { facesLeft: boolean; flinching: boolean }): Pose {
  return { flip: facesLeft, flash: flinching ? colour.white : undefined };
}

function rageSparks(brush: Brush, x: number, y: number, spread: number): void {
  for (let spark = 0; spark < spread / 2; spark++) {
    const rise = (brush.time * 1.8 + noise(spark, 1)) % 1;
    brush.fill(
      x + (noise(spark, 2) - 0.5) * 2 * spread,
      y - rise * 2.4 * spread,
      1,
      3,
      rise < 0.5 ? colour.white : colour.magenta,
    );
  }
}

function smoulder(brush: Brush, x: number, y: number, burning: boolean): void {
  for (let puff = 0; puff < 3; puff++) {
    const age = (brush.time * 0.6 + puff / 3) % 1;
    const size = 3.4 - 4 * Math.abs(age - 0.4);
    brush.disc(x + 7 * age + Math.sin(9 * age), y - 4 - 16 * age, size, size, burning ? colour.ash : colour.stone);
  }
  if (burning) brush.sprite(cycle(flames, brush.time * 8), x, y);
}

/** A drawing with its middle left out, if that is what it takes to fit a plot so many tiles wide. */
function narrowed(drawing: string, width: number): string {
  const half = (width * TILE) / 2 - 1;
  return drawing.replace(/\S+/g, (row) => (row.length > width * TILE ? row.slice(0, half) + row.slice(-half) : row));
}

const spriteOf = memoised((kind: Structure, condition: Condition, width: number) => {
  const [drawing, ramp] = [buildingArt[kind].sprite, healthRamps[condition]];
  const image = typeof drawing === "string" ? sprite(narrowed(drawing, width), legendWith(ramp)) : drawing(ramp);
  return outlined(cracked(image, condition));
});

function building(brush: Brush, { kind, width, height, health, flinching, aim }: RaidLooks["building"]): void {
  const condition = conditionOf(health);
  const image = spriteOf(kind, condition, width);
  const { lift = 0, adorn } = buildingArt[kind];
  const middle = (width * TILE) / 2;
  const foot = height * TILE - lift;
  const top = foot - image.height + 1;
  brush.shadow(middle + 3, foot - 2, image.width / 2 + 1, 3 + height);
  brush.stamp(image, middle - image.width / 2 + (flinching ? 1 : 0), top, {
    flash: flinching && width < 3 ? colour.cream : undefined,
  });
  adorn?.(brush, { middle, top, aim, width });
  if (condition !== "sound") smoulder(brush, middle - image.width / 5, top + image.height / 2, condition === "failing");
  if (health < 1) healthBar(brush, middle, foot + 2, Math.min(32, width * TILE - 2), health);
}

function troop(brush: Brush, look: RaidLooks["troop"]): void {
  const { kind, walking, striking, beat, health } = look;
  const flying = troopRows[kind].stats.flies;
  const image = at(troopSprites[kind], striking ? 2 : walking || flying ? Math.floor(brush.time * 6 + beat) % 2 : 0);
  const foot = flying ? 6 - FLYING_HEIGHT + Math.round(1.5 * Math.sin(brush.time * 3 + beat)) : 6;
  brush.shadow(1, 5, image.width / 3, 2);
  brush.sprite(image, look.facesLeft ? -1 : 1, foot - image.height / 2, poseOf(look));
  if (look.raging) rageSparks(brush, 0, foot, 6);
  if (health !== 1) healthBar(brush, 0, foot - image.height - 3, 10, health);
}

function hero(brush: Brush, look: RaidLooks["hero"]): void {
  const { kind, width, height, pose, walking, facesLeft } = look;
  const middle = (width * TILE) / 2;
  // On the top row the hero stands a little low, or the crown would be off the screen.
  const foot = Math.max(height * TILE - 7, 36 + Math.min(0, brush.visible.y));
  const stride = walking ? 1 + (Math.floor(brush.time * 8) % 2) : 0;
  const bob = walking ? stride - 1 : Math.floor(brush.time * 1.5) % 2;
  const swinging = pose === "attack" && (brush.time * 4) % 1 < 0.6;
  const arm = at(heroArms[kind], pose === "special" ? 2 : swinging ? 1 : 0);
  const side = facesLeft ? -1 : 1;
  // The ring is as wide as the footprint, which is wider than the figure.
  brush.shadow(middle + 1, foot - 1, 15, 4);
  brush.ring(middle, foot - 2, middle - 2, 8, poseRamps[pose][0]);
  brush.sprite(at(heroLegs, stride), middle, foot - 2, poseOf(look));
  brush.sprite(heroSprites[kind][pose], middle, foot - 16 + bob, poseOf(look));
  brush.sprite(
    arm,
    middle + side * (kind === "king" ? 17 : 15),
    foot - (kind === "king" ? 18 : 14) + bob,
    poseOf(look),
  );
  if (look.raging) rageSparks(brush, middle, foot, 15);
  healthBar(brush, middle, foot - 34, 26, look.health);
}

export const sprites: Art<RaidLooks>["sprites"] = {
  land: paintLand,
  building,
  troop,
  hero,
  missile: paintMissile,
  zone: paintZone,
  blast: paintBlast,
  whirl: paintWhirl,
  corpse: (brush, { kind }) => brush.sprite(corpses[kind], 0, 2),
  name: (brush, { text, far }) =>
    far && brush.textZoom < 2 ? largeLabel(brush, text, colour.cream) : brush.label(0, 0, text, colour.cream),
  keys(brush, { text }): void {
    if (text) largeLabel(brush, text, colour.gold);
  },

  compass(brush, { heading }): void {
    const sway = 2 * Math.sin(brush.time * 5);
    const place = (ahead: number, aside: number): Point => ({
      x: heading.x * (ahead + sway) - heading.y * aside,
      y: heading.y * (ahead + sway) + heading.x * aside,
    });
    const arrow = [place(1, -6), place(-8, 0), place(1, 6)].flatMap((end) => linePoints(end, place(7, 0)));
    for (const { x, y } of arrow) brush.disc(x, y, 3, 3, colour.ink);
    for (const { x, y } of arrow) brush.disc(x, y, 2, 2, colour.gold);
  },

  flag(brush): void {
    brush.shadow(0, 4, 9, 4);
    brush.ring(0, 4, 9, 4, colour.cream);
    brush.stamp(cycle(pennants, brush.time * 3), -2, -8);
  },

  wall(brush, { joinsEast, joinsSouth, health, flinching }): void {
    brush.recolour({ x: 4, y: 4, width: joinsEast ? 16 : 13, height: 13 }, darker);
    if (joinsEast) brush.stamp(wallSprites.east, 13, 4);
    brush.stamp(health < 1 ? wallSprites.cracked : wallSprites.whole, flinching ? 3 : 2, -1);
    if (joinsSouth) brush.stamp(wallSprites.south, 4, 10);
  },

  rubble(brush, { x, y, width, height }): void {
    const [across, down] = [(width * TILE) / 2, (height * TILE) / 2];
    brush.shadow(across, down + 1, across + 2, down);
    brush.shadow(across, down + 1, across - 3, down - 3);
    for (let piece = 0; piece < 4 + 4 * width * height; piece++) {
      const [angle, reach] = [7 * noise(piece, x), 0.85 * Math.sqrt(noise(y, piece))];
      brush.sprite(cycle(debris, piece), across * (1 + reach * Math.cos(angle)), down * (1 + reach * Math.sin(angle)));
    }
  },

  cursor(brush, { width, height, allowed }): void {
    const inset = cycle([0, 1], brush.time * 2.5);
    const [right, bottom] = [width * TILE - inset, height * TILE - inset];
    brush.recolour({ x: 0, y: 0, width: width * TILE, height: height * TILE }, lighter);
    for (const [offset, shade] of [
      [1, colour.ink],
      [0, allowed ? colour.white : colour.red],
    ] as const) {
      for (const x of [inset, right - 5])
        for (const y of [inset, bottom - 2]) brush.fill(x + offset, y + offset, 5, 2, shade);
      for (const x of [inset, right - 2])
        for (const y of [inset, bottom - 5]) brush.fill(x + offset, y + offset, 2, 5, shade);
    }
    if (!allowed) brush.label(right / 2, bottom / 2, "×", colour.red);
  },
};
