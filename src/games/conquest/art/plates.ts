import { lettering, logoFont } from "../../../pixels/fonts.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour, darker, lighter } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { enlarged, outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import type { Owner } from "../rules/setup.ts";
import { FOOT, HEIGHT } from "./castles.ts";
import { type ConquestLooks, livery } from "./looks.ts";

const styles: Readonly<Record<Owner, { ends: "square" | "pointed" | "round"; edge: Colour; paper: Colour }>> = {
  player: { ends: "square", edge: livery.player.light, paper: darker(livery.player.main) },
  enemy: { ends: "pointed", edge: livery.enemy.light, paper: livery.enemy.dark },
  neutral: { ends: "round", edge: livery.neutral.dark, paper: livery.neutral.dark },
};

/** The player's plate is square, the enemy's is pointed, and a neutral's is round and has no rim. */
function plateShape(
  brush: Brush,
  owner: Owner,
  size: { half: number; zoom: number },
  grow: number,
  shade: Colour,
): void {
  const { ends } = styles[owner];
  const rows = 1 + 4 * size.zoom;
  for (let row = -rows - grow; row < rows + grow; row++) {
    const fromMiddle = Math.abs(row + 0.5) - 0.5;
    const corner = fromMiddle === rows - 1 + grow ? 1 : 0;
    const point = 3 - Math.floor(fromMiddle / size.zoom);
    const reach = size.half + grow + (ends === "pointed" ? point : ends === "round" ? -corner : 0);
    brush.fill(-reach, FOOT + 2 + rows + row, 2 * reach + 1, 1, shade);
  }
}

const capitals = memoised(
  (text: string, dark: boolean): Sprite => lettering(text, logoFont, [dark ? colour.ink : colour.white]),
);

const figures = memoised((text: string, zoom: number): Sprite => enlarged(capitals(text, false), zoom));

export function drawPlate(
  brush: Brush,
  { owner, population, label, perk, state }: Thing<ConquestLooks, "plate">,
): void {
  const { ends, edge, paper } = styles[owner];
  const zoom = brush.textZoom;
  const number = figures(String(population), zoom);
  const half = Math.max(7, (number.width >> 1) + 1 + zoom) + (ends === "pointed" ? 1 : 0);
  const rim = state === "chosen" ? colour.gold : state ? colour.white : edge;
  plateShape(brush, owner, { half, zoom }, 1, colour.ink);
  plateShape(brush, owner, { half, zoom }, 0, rim);
  plateShape(brush, owner, { half, zoom }, -1, paper);
  brush.sprite(number, 0, FOOT + 3 + 4 * zoom);
  if (state === "chosen") {
    const y = FOOT - HEIGHT - 7 + Math.round(Math.sin(brush.time * 7));
    brush.sprite(arrow, -9, y + 5);
  }
  if (perk !== "") brush.label(10 + 4 * zoom, FOOT - 3 * zoom, perk, colour.lime);
  if (label === "") return;

  const key = capitals(label, true);
  const [left, top] = [-half - key.width - (ends === "pointed" ? 7 : 5), FOOT + 1];
  brush.fill(left - 1, top, key.width + 4, 11, colour.ink);
  brush.fill(left, top + 1, key.width + 2, 9, colour.tan);
  brush.fill(left, top + 1, key.width + 2, 8, state === "chosen" ? colour.gold : lighter(colour.cream));
  brush.stamp(key, left + 1, top + 2);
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
