import { lettering, logoFont } from "../../../pixels/fonts.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import type { Owner } from "../rules/setup.ts";
import { FOOT, HEIGHT } from "./castles.ts";
import { type ConquestLooks, kept, livery } from "./looks.ts";

/** The player's plate is square, the enemy's is pointed, and a neutral's is round and has no rim. */
function plateShape(brush: Brush, owner: Owner, half: number, grow: number, shade: Colour): void {
  for (let row = -5 - grow; row < 5 + grow; row++) {
    const fromMiddle = Math.abs(row + 0.5) - 0.5;
    const corner = fromMiddle === 4 + grow ? 1 : 0;
    const reach = half + grow + (owner === "enemy" ? 3 - fromMiddle : owner === "neutral" ? -corner : 0);
    brush.fill(-reach, FOOT + 7 + row, 2 * reach + 1, 1, shade);
  }
}

const capitals = kept(
  (text: string, dark: boolean): Sprite => lettering(text, logoFont, [dark ? colour.ink : colour.white]),
);

export function drawPlate(
  brush: Brush,
  { owner, population, label, perk, state }: Thing<ConquestLooks, "plate">,
): void {
  const number = capitals(String(population), false);
  const half = Math.max(7, (number.width >> 1) + 2) + (owner === "enemy" ? 1 : 0);
  const { light, main, dark } = livery[owner];
  const rim = state === "chosen" ? colour.gold : state ? colour.white : owner === "neutral" ? dark : light;
  plateShape(brush, owner, half, 1, colour.ink);
  plateShape(brush, owner, half, 0, rim);
  plateShape(brush, owner, half, -1, owner === "player" ? darker(main) : dark);
  brush.sprite(number, 0, FOOT + 7);
  if (state === "chosen") {
    const y = FOOT - HEIGHT - 7 + Math.round(Math.sin(brush.time * 7));
    brush.sprite(arrow, -9, y + 5);
  }
  if (perk !== "") brush.label(14, FOOT - 3, perk, colour.lime);
  if (label === "") return;

  const key = capitals(label, true);
  const left = -half - key.width - (owner === "enemy" ? 7 : 5);
  brush.fill(left - 1, FOOT + 1, key.width + 4, 11, colour.ink);
  brush.fill(left, FOOT + 2, key.width + 2, 9, colour.tan);
  brush.fill(left, FOOT + 2, key.width + 2, 8, state === "chosen" ? colour.gold : lighter(colour.cream));
  brush.stamp(key, left + 1, FOOT + 3);
}

const arrow = outlined(
  sprite(
    `ccccccg
     .cgggo.
     ..cgo..
     ...o...`,
    { c: colour.cream, g: colour.gold, o: colour.orange },
  ),
);
