import { at, range } from "../../../../core/lists.ts";
import { project } from "../../../../stage/camera.ts";
import { brightness, colour, darker, palette } from "../../../../stage/palette.ts";
import { cycle } from "../../../../stage/sprite.ts";
import { type Brush, isLettered, type Pen, type Surface } from "../../../../stage/surface.ts";
import { AHEAD } from "../../rules/facing.ts";
import { FURNISHED, WALL, widthOf } from "../../rules/floor.ts";
import { PIT } from "../../rules/haunt/house.ts";
import { hop } from "../cast.ts";
import { arch } from "../doors.ts";
import { beat, TILE } from "../figure.ts";
import { ARROWS } from "../legend.ts";
import { spell } from "../letters.ts";
import type { Look } from "../looks.ts";
import { facingOn } from "../turning.ts";
import { bars, chest, cracks, key, padlock, pawLock, signs, stairs, stall, strongbox } from "./props.ts";
import { icons } from "./wares.ts";

const loot = {
  key: { figure: key, letters: "o-m" },
  chest: { figure: chest, letters: "/--\\\n[$$]" },
  strongbox: { figure: strongbox, letters: "/--\\\n[8=]" },
  stairs: { figure: stairs, letters: "  _|\n_|UP" },
};

export function drawLoot(surface: Surface, { kind, bounce, caged }: Look<"loot">): void {
  const lift = 14 * bounce * hop(bounce, 2) + (kind === "key" ? 3 : 0);
  // Until the fight is won it is only a shape.
  loot[kind].figure.stand(surface, beat(surface) * 4, { flash: caged ? colour.slate : undefined }, 0, -lift);
  if (caged) surface.label(0, 0, "?", colour.gold);
  if (kind === "stairs")
    surface.label(0, 0.8 * surface.scale.x, "UP", cycle([colour.lime, colour.white], surface.time * 2));
}

export function spellLoot(pen: Pen, { kind, caged }: Look<"loot">): void {
  spell(pen, loot[kind].letters, caged ? colour.steel : colour.gold, 0, kind === "key" ? 0 : -1, colour.ink);
}

export function drawStall(surface: Surface, { wares }: Look<"stall">): void {
  stall.stand(surface, Number(surface.time % 3 > 2.8));
  if (surface.scale.x < TILE) surface.label(0, surface.scale.x - 2, "SHOP", colour.gold);
  else
    for (const [index, id] of wares.entries())
      icons[id].stand(
        surface,
        0,
        {},
        15 * (index - (wares.length - 1) / 2),
        -26 - 2 * hop(surface.time + index / 3, 0.7),
      );
}

export function spellStall(pen: Pen): void {
  spell(pen, "/\\/\\/\\/\\\n| (OvO)|\n[ SHOP ]", colour.gold, 0, -2, colour.ink);
}

function drawBarrier(surface: Surface, { side, open, lock }: Look<"doorway">): void {
  const back = facingOn(surface, side) === "up";
  if (lock === "hidden") {
    cracks.stand(surface, 0, {}, 0, surface.scale.x < TILE ? 0 : -2);
    return;
  }
  if (back) arch.stand(surface, 1, {}, 0, 1.5);
  if (open) return;
  bars.stand(surface, 0, {}, 0, 1);
  if (lock !== "none") (lock === "key" ? padlock : pawLock).stand(surface, 0, {}, 0, surface.scale.x < TILE ? 1 : -3);
}

/** A room that has been seen needs no sign, unless there is reason to go back. */
function signOf({ sign, visited, lock }: Look<"doorway">): (typeof signs)[keyof typeof signs] {
  return lock === "hidden" ? signs.secret : visited && sign !== "shop" ? undefined : signs[sign];
}

export function paintDoorway(brush: Brush, door: Look<"doorway">): void {
  drawBarrier(brush, door);
  const side = facingOn(brush, door.side);
  const sign = signOf(door);
  if (!sign?.picture) return;
  const [x, y] = side === "left" || side === "right" ? [0, -19] : side === "up" && !brush.turned ? [0, -11] : [16, 0];
  for (const [half, shade] of [
    [7, colour.ink],
    [6, colour.tan],
    [5, colour.night],
  ] as const)
    brush.fill(x - half + 1, y - half + 1, 2 * half - 1, 2 * half - 1, shade);
  brush.sprite(sign.picture, x, y);
  if (!door.open || door.visited) return;
  const { x: across, y: down } = AHEAD[side];
  const tip = 1 + 2 * Math.sin(6 * brush.time);
  for (const back of range(4))
    for (const aside of [-back, back])
      brush.fill(across * (tip - back) + down * aside - 1, down * (tip - back) + across * aside, 2, 2, sign.ink);
}

export function drawDoorway(pen: Pen, door: Look<"doorway">): void {
  const { side, open, lock, visited } = door;
  const barrier = { none: "||||\n||||", key: "|/\\|\n[KY]", paw: "|''|\n[PW]", hidden: "\\//\\\n/\\\\/" }[lock];
  if (!isLettered(pen)) drawBarrier(pen, door);
  else spell(pen, open ? "    \n    " : barrier, colour.gold, 0, -1, colour.ink);
  const sign = signOf(door);
  if (!sign) return;
  const tile = pen.scale.x;
  const sideways = side === "left" || side === "right";
  const row = sideways ? -Math.ceil(tile / 4) - 1 : side === "up" ? 0 : -Math.floor(tile / 4);
  pen.text(sideways ? -2 : tile / 2 + 2, row, sign.word.padEnd(4), sign.ink, colour.ink);
  if (open && !visited) pen.text(-1, row + (sideways ? 2 : 0), ARROWS[side].repeat(2), sign.ink);
}

/** What is left of each colour in the dark. */
const UNLIT = palette.map((rgb) =>
  brightness(rgb) > 120 ? darker(colour.dusk) : brightness(rgb) > 58 ? darker(colour.night) : colour.ink,
);
/** Pixels over which a light fades. */
const PENUMBRA = 14;

export function paintDarkness(brush: Brush, { walls, lights }: Look<"darkness">): void {
  const lamps = lights.map((light) => ({ ...project(brush, light), reach: light.radius * TILE }));
  const far = project(brush, { x: widthOf(walls), y: walls.length });
  brush.recolour(brush.visible, (shade, x, y) => {
    let light = -Infinity;
    for (const lamp of lamps) light = Math.max(light, lamp.reach - Math.sqrt((x - lamp.x) ** 2 + (y - lamp.y) ** 2));
    light += 3 * ((x + y) & 1);
    if (light > PENUMBRA) return shade;
    const inside = x >= TILE && x < far.x - TILE && y >= Math.min(0, far.y) + TILE && y < Math.max(0, far.y) - TILE;
    return light > PENUMBRA / 2 ? darker(shade) : light > 0 || !inside ? darker(darker(shade)) : at(UNLIT, shade);
  });
}

/** The lights move half a tile at a time, since each move of their rims costs a terminal a good deal of output. */
export function drawDarkness(pen: Pen, { walls, lights }: Look<"darkness">): void {
  const tile = pen.scale.x;
  const lamps = lights.map(({ x, y, radius }) => ({ x: Math.round(2 * x) / 2, y: Math.round(2 * y) / 2, radius }));
  for (let row = Math.ceil(tile / 2); 2 * row < (walls.length - 1) * tile; row++) {
    for (let column = tile; column < (widthOf(walls) - 1) * tile; column++) {
      const [x, y] = [(column + 0.5) / tile, (2 * row + 1) / tile];
      if (lamps.some((lamp) => (x - lamp.x) ** 2 + (y - lamp.y) ** 2 < lamp.radius ** 2)) continue;
      const letter = walls[Math.floor(y)]?.[Math.floor(x)];
      const felt = letter === WALL || letter === FURNISHED ? "░" : letter === PIT ? "~" : " ";
      // With few colours the lit floor is black too, so the dark is what has a pattern.
      const gloom = pen.fewColours && (column + 2 * row) % 4 === 0 ? "·" : " ";
      pen.text(column, row, felt === " " ? gloom : felt, colour.slate, colour.ink);
    }
  }
}

export function drawEyes(surface: Surface): void {
  if (surface.time % 2.7 > 2.55) return;
  if (surface.scale.x < TILE) surface.label(0, -2, "• •", colour.red);
  else for (const x of [-4, 2]) surface.fill(x, -4, 2, 2, colour.red);
}
