import type { Medal } from "../../games/medals.ts";
import { CLEAR, type Colour, colour, darker } from "../../stage/palette.ts";
import type { Portrait } from "../../stage/portrait.ts";
import type { Art } from "../../stage/scene.ts";
import { type Legend, outlined, type Sprite, sprite } from "../../stage/sprite.ts";
import type { Brush, Pen } from "../../stage/surface.ts";

type Drawn = Pick<Medal, "emblem" | "metal"> & { ribbon: Colour; earned: boolean };
type Ramp = [light: Colour, middle: Colour, dark: Colour];

const metals: Record<Medal["metal"], Ramp> = {
  bronze: [colour.sand, colour.tan, colour.brown],
  silver: [colour.white, colour.silver, colour.steel],
  gold: [colour.cream, colour.gold, colour.orange],
};

/** The letters of an emblem. */
// biome-ignore format: one line of colours
const enamels: Legend = {
  w: colour.white, s: colour.steel, y: colour.gold, o: colour.orange, r: colour.red, p: colour.pink,
  v: colour.magenta, b: colour.sky, i: colour.ice, g: colour.lime, n: colour.tan,
};

/** One that is yet to be earned is only a hint of its shape. */
const unlit: Legend = Object.fromEntries(
  Object.keys(enamels).map((letter) => [letter, "wyig".includes(letter) ? colour.steel : colour.slate]),
);

/** Twice the size, with each diagonal step filled in, as the Scale2x algorithm does it. */
function smoothed({ width, height, pixels }: Sprite): Sprite {
  const at = (x: number, y: number): Colour => (x < 0 || x >= width ? CLEAR : (pixels[y * width + x] ?? CLEAR));
  const large = new Uint8Array(4 * pixels.length).map((_, index) => {
    const [column, row] = [index % (2 * width), Math.floor(index / (2 * width))];
    const [x, y, towardsX, towardsY] = [column >> 1, row >> 1, column % 2 ? 1 : -1, row % 2 ? 1 : -1];
    const [beside, over] = [at(x + towardsX, y), at(x, y + towardsY)];
    const isCorner = beside === over && beside !== at(x, y - towardsY) && over !== at(x - towardsX, y);
    return isCorner ? beside : at(x, y);
  });
  return { width: 2 * width, height: 2 * height, pixels: large };
}

const RIBBON = `
  ddrrwwrr......rrwwrrdd
  .ddrrwwrr....rrwwrrdd.
  ..ddrrwwrr..rrwwrrdd..
  ...ddrrwwrrrrwwrrdd...
  ....ddrrwwddwwrrdd....
  .....ddrrwwddrrdd.....
  ......ddrrwwdddd......`;

function paintMedal(brush: Brush, { emblem, metal, ribbon, earned }: Drawn): void {
  const [light, middle, dark] = metals[metal];
  const face = smoothed(sprite(emblem, earned ? enamels : unlit));
  if (!earned) {
    brush.disc(0, 0, 14, 14, colour.ink);
    for (let stitch = 0; stitch < 20; stitch++) {
      brush.dot(12.5 * Math.cos((stitch * Math.PI) / 10), 12.5 * Math.sin((stitch * Math.PI) / 10), dark);
    }
    brush.sprite(face);
    return;
  }
  brush.sprite(outlined(sprite(RIBBON, { r: ribbon, d: darker(darker(ribbon)), w: colour.white })), 0, -16);
  brush.disc(0, 0, 15, 15, colour.ink);
  brush.disc(0, 0, 14, 14, middle);
  // Lit from the top left, so the rim is bright there and its inner edge is bright opposite.
  brush.recolour({ x: -14, y: -14, width: 28, height: 28 }, (shade, x, y) => {
    const [away, lean] = [Math.hypot(x + 0.5, y + 0.5), x + y + 1];
    if (shade !== middle || away > 14.5) return shade;
    if (away < 11) return lean < -9 ? colour.night : colour.dusk;
    if (away < 12) return lean > 0 ? light : dark;
    return lean < -9 ? light : lean > 9 ? dark : middle;
  });
  brush.sprite(face, 1, 1, { flash: colour.ink });
  brush.sprite(face);
}

const COIN = `
  ..rrw.wrr..
  ...11112...
  .11.....22.
  .1.......2.
  1.........2
  1.........2
  1.........2
  2.........3
  2.........3
  .2.......3.
  .22.....33.
  ...23333...`;

function drawMedal(pen: Pen, { emblem, metal, ribbon, earned }: Drawn): void {
  const [light, middle, dark] = metals[metal];
  if (earned) pen.sprite(sprite(COIN, { 1: light, 2: middle, 3: dark, r: ribbon, w: colour.white }));
  pen.sprite(sprite(emblem, earned ? enamels : unlit));
}

const here = { x: 0, y: 0 };
const blank = { look: "medal", ...here, emblem: ".", metal: "gold", ribbon: colour.red, earned: true } as const;

const art: Art<{ medal: Drawn }> = {
  sprites: { medal: paintMedal },
  glyphs: { medal: drawMedal },
  density: () => 1,
  zoom: () => ({ x: 1, y: 1 }),
  samples: [blank],
  sampleScene: { width: 1, height: 1, ground: blank, things: [] },
};

/** An earned medal has a rim and a ribbon in its game's colour; any other is only its emblem. */
export function medalPortrait({ emblem, metal }: Medal, ribbon: Colour, earned: boolean): Portrait {
  const look = { ...blank, emblem, metal, ribbon, earned };
  // Safe, because this art is only ever handed this look.
  return { art: art as unknown as Art, look };
}
