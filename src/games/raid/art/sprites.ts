import { at } from "../../../core/lists.ts";
import { clamp, type Point } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import { memoised } from "../../../stage/cache.ts";
import { brightness, CLEAR, colour, palette } from "../../../stage/palette.ts";
import type { Art } from "../../../stage/scene.ts";
import { cycle, frames, type Sprite } from "../../../stage/sprite.ts";
import { type Brush, linePoints, type Pose } from "../../../stage/surface.ts";
import { buildingRows } from "../rules/kinds.ts";
import { pennants, smoke } from "./architecture.ts";
import { buildingArt, buildingSprite } from "./buildings.ts";
import { paintChart } from "./chart.ts";
import { emblems } from "./emblems.ts";
import { fallen, heroArms, heroLegs, heroSprites, troopSprites } from "./figures.ts";
import { paintBlast, paintMissile, paintRay, paintWhirl, paintZone } from "./fireworks.ts";
import { paintLand } from "./land/picture.ts";
import {
  conditionOf,
  healthColour,
  mapValues,
  plainLegend,
  poseRamps,
  type RaidLooks,
  type Structure,
  TILE,
} from "./looks.ts";
import { paintPortrait } from "./portraits.ts";
import { largeLabel, paintCursor, paintQuarry, paintTip } from "./signs.ts";
import { paintTrap } from "./traps.ts";
import { flies } from "./troops.ts";
import { paintVillager } from "./villagers.ts";
import { paintWall } from "./walls.ts";
import { paintWard } from "./ward.ts";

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

function poseOf({ heading, flinching }: { heading: Point; flinching: boolean }): Pose {
  return { flip: heading.x < 0, flash: flinching ? colour.white : undefined };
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

const iced = memoised((kind: Structure, width: number): Sprite => {
  const image = buildingSprite(kind, "sound", width);
  const ice = [colour.navy, colour.sky, colour.ice, colour.white];
  const pixels = image.pixels.map((shade) => (shade === CLEAR ? CLEAR : at(ice, brightness(at(palette, shade)) >> 6)));
  return { width: image.width, height: image.height, pixels };
});

function building(brush: Brush, look: RaidLooks["building"]): void {
  const { kind, width, height, health, flinching, heading, frozen } = look;
  const condition = conditionOf(health);
  // A turned plot keeps its building, and holds it in the middle.
  const breadth = Math.max(width, height);
  const image = frozen ? iced(kind, breadth) : buildingSprite(kind, condition, breadth);
  const { lift = 0, adorn } = buildingArt[kind];
  const middle = (width * TILE) / 2;
  const foot = (height - Math.max(0, height - width) / 2) * TILE - lift;
  const top = foot - image.height + 1;
  brush.shadow(middle + 3, foot - 2, image.width / 2 + 1, 3 + height);
  brush.stamp(image, middle - image.width / 2 + (flinching ? 1 : 0), top, {
    flash: flinching && width < 3 ? colour.cream : undefined,
  });
  adorn?.(brush, { middle, top, aim: heading, width: breadth });
  if (condition === "sound") return;
  const [x, y] = [middle - image.width / 5, top + image.height / 2];
  smoke(brush, x, y, 1, condition === "failing" ? colour.ash : colour.stone);
  if (condition === "failing") brush.sprite(cycle(flames, brush.time * 8), x, y);
}

function plate(brush: Brush, { kind, width, height, health, far }: RaidLooks["plate"]): void {
  const [middle, foot] = [(width * TILE) / 2, height * TILE];
  const name = far && buildingRows[kind].title.replace(" tower", "");
  if (name) largeLabel(brush, middle, foot + 12, name, colour.cream);
  if (health < 1) healthBar(brush, middle, foot - 2, Math.min(32, width * TILE - 4), health);
}

function troop(brush: Brush, look: RaidLooks["troop"]): void {
  const { kind, walking, striking, beat, health } = look;
  const flying = flies(kind);
  const image = at(troopSprites[kind], striking ? 2 : walking || flying ? Math.floor(brush.time * 6 + beat) % 2 : 0);
  const foot = flying ? 6 - FLYING_HEIGHT + Math.round(1.5 * Math.sin(brush.time * 3 + beat)) : 6;
  brush.shadow(1, 5, image.width / 3, 2);
  if (kind === "guard") brush.ring(0, 5, 7, 3, colour.red);
  const pose = look.frozen ? { flash: colour.ice } : poseOf(look);
  brush.sprite(image, look.heading.x < 0 ? -1 : 1, foot - image.height / 2, pose);
  if (look.raging) rageSparks(brush, 0, foot, 6);
  if (health !== 1) healthBar(brush, 0, foot - image.height - 3, 10, health);
}

function hero(brush: Brush, look: RaidLooks["hero"]): void {
  const { kind, width, height, pose, walking, heading, player } = look;
  const middle = (width * TILE) / 2;
  // On the top row the hero stands a little low, or the crown would be off the screen.
  const foot = Math.max(height * TILE - (height > 1 ? 7 : 2), 36 + Math.min(0, brush.visible.y));
  const stride = walking ? 1 + (Math.floor(brush.time * 8) % 2) : 0;
  const bob = walking ? stride - 1 : Math.floor(brush.time * 1.5) % 2;
  const swinging = pose === "attack" && (brush.time * 4) % 1 < 0.6;
  const arm = at(heroArms[kind], pose === "special" ? 2 : swinging ? 1 : 0);
  const side = heading.x < 0 ? -1 : 1;
  brush.shadow(middle + 1, foot - 1, 15, 4);
  brush.ring(middle, foot - 2, Math.max(17, middle - 2), 8, player?.colour ?? poseRamps[pose][0]);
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
  if (player) largeLabel(brush, middle, foot - 45, player.name, player.colour);
}

export const sprites: Art<RaidLooks>["sprites"] = {
  land: paintLand,
  building,
  plate,
  wall: paintWall,
  ward: paintWard,
  trap: paintTrap,
  villager: paintVillager,
  troop,
  hero,
  ray: paintRay,
  tip: paintTip,
  cursor: paintCursor,
  quarry: paintQuarry,
  portrait: paintPortrait,
  chart: paintChart,
  missile: paintMissile,
  zone: paintZone,
  blast: paintBlast,
  whirl: paintWhirl,
  corpse: (brush, { kind }) => brush.sprite(corpses[kind], 0, 2),
  keys(brush, { text }): void {
    if (text) largeLabel(brush, 0, 0, text, colour.gold);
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

  flag(brush, { rally }): void {
    brush.shadow(0, 4, 9, 4);
    brush.ring(0, 4, 9, 4, colour.cream);
    if (rally) brush.sprite(emblems.flag, 4, cycle([-3, -4], brush.time * 3));
    else brush.stamp(cycle(pennants, brush.time * 3), -2, -8);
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
};
