import { at } from "../../../core/lists.ts";
import { Picture } from "../../../pixels/picture.ts";
import { memoised } from "../../../stage/cache.ts";
import type { Sprite } from "../../../stage/sprite.ts";
import type { Brush, Pen } from "../../../stage/surface.ts";
import { buildingRows, isHero } from "../rules/kinds.ts";
import { buildingArt, buildingSprite } from "./buildings.ts";
import { emblems } from "./emblems.ts";
import { heroSprites, troopSprites } from "./figures.ts";
import { drawBuilding, drawPlate } from "./glyph-buildings.ts";
import { drawTroop } from "./glyph-fighters.ts";
import type { RaidLooks, Structure } from "./looks.ts";
import { drawTrap, trapArt } from "./traps.ts";
import { drawWall, wallArt } from "./walls.ts";

type Sitter = RaidLooks["portrait"]["of"];

function isIn<Key extends Sitter>(table: Record<Key, unknown>, of: Sitter): of is Key {
  return Object.hasOwn(table, of);
}

const east = { x: 1, y: 0 };
const whole = { health: 1, flinching: false, frozen: false, heading: east };

function withFittings(kind: Structure): Sprite {
  const { width } = buildingRows[kind].stats;
  const image = buildingSprite(kind, "sound", width);
  const picture = new Picture(image.width + 8, image.height + 12);
  picture.stamp(image, 4, 10);
  buildingArt[kind].adorn?.(picture, { middle: picture.width / 2, top: 10, aim: east, width });
  return picture;
}

/** From the crown to the chest, which is as much as a card has room for. */
function bust(hero: Sprite): Sprite {
  const picture = new Picture(18, 16);
  picture.stamp(hero, -7, 0);
  return picture;
}

export const likenessOf = memoised((of: Sitter): Sprite => {
  if (isHero(of)) return bust(heroSprites[of].rest);
  if (isIn(troopSprites, of)) return at(troopSprites[of], 0);
  if (isIn(trapArt, of)) return at(trapArt[of].sprites, 1);
  if (isIn(wallArt, of)) return wallArt[of].sprites.whole;
  return isIn(emblems, of) ? emblems[of] : withFittings(of);
});

export function paintPortrait(brush: Brush, { of }: RaidLooks["portrait"]): void {
  brush.sprite(likenessOf(of));
}

/** Draws with the pen moved by some cells, and at so many columns to a tile. */
function aside(pen: Pen, columns: number, rows: number, zoom: number, draw: () => void): void {
  const { scale, visible } = pen;
  pen.moveTo(columns - visible.x, 2 * rows - visible.y);
  pen.scale = { x: zoom, y: zoom };
  draw();
  pen.moveTo(-visible.x, -visible.y);
  pen.scale = scale;
}

function drawStructure(pen: Pen, kind: Structure): void {
  const look = { ...buildingRows[kind].stats, ...whole, kind, far: false };
  const draw = (): void => {
    drawBuilding(pen, look);
    drawPlate(pen, look);
  };
  aside(pen, -4 * look.width, 4 - 2 * look.height, 4, draw);
  aside(pen, 4, 4 - look.height, 2, draw);
}

/** A likeness, and beside it what the thing is on the field. */
export function drawPortrait(pen: Pen, { of }: RaidLooks["portrait"]): void {
  if (isIn(buildingArt, of)) {
    drawStructure(pen, of);
    return;
  }
  const image = likenessOf(of);
  pen.sprite(image);
  aside(pen, Math.min(9, 2 + (image.width >> 1)), 3, 2, () => {
    const standing = { ...whole, walking: false, raging: false, striking: false, beat: 0, band: 1 };
    if (isIn(troopSprites, of)) drawTroop(pen, { ...standing, kind: of });
    else if (isIn(trapArt, of)) drawTrap(pen, { kind: of, state: "set" });
    else if (isIn(wallArt, of))
      drawWall(pen, { ...whole, width: 1, height: 1, kind: of, joins: [false, true, false, true] });
  });
}
