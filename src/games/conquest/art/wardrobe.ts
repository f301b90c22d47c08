import { colour } from "../../../stage/palette.ts";
import type { Art } from "../../../stage/scene.ts";
import { cycle, frames, outlined } from "../../../stage/sprite.ts";
import type { Brush, Pen } from "../../../stage/surface.ts";
import type { Wardrobe } from "../../ui.ts";
import { FOOT } from "./castles.ts";
import type { Holder } from "./flags.ts";
import { isLarge } from "./glyph-castles.ts";
import { art } from "./index.ts";
import { type ConquestLooks, inks, livery } from "./looks.ts";

type Drawing<S, T> = (surface: S, city: T) => void;

/** Pixels from a city's middle to each of its two banners. */
const ASIDE = 21;

/** A banner of that cloth on a pole, with its tails to one side and then to the other. */
function onPole(cloth: string): string {
  const rows = ["...y...", "ppppppp", ...cloth.trim().split(/\s+/)].map((row) => `${row} ${row}`);
  const foot = ["bb.p.bb bb.p.bb", "b..p..b .b.p.b.", "...p... ...p...", "...p... ...p..."];
  return [...rows, ...foot].join("\n");
}

/** Blue's cities fly it beside their own flag. It is always blue, so it only adds to what tells the sides apart. */
function banners(cloth: string, [glyph = "", letter = ""]: string): Art<ConquestLooks> {
  const legend = { b: livery.blue.main, l: livery.blue.light, w: colour.white, y: colour.gold, p: colour.brown };
  const banner = frames(onPole(cloth), legend).map((frame) => outlined(frame));
  const paint = (brush: Brush): void => {
    for (const side of [-1, 1]) brush.sprite(cycle(banner, brush.time * 2 + side / 4), side * ASIDE, FOOT - 11);
  };
  const write = (pen: Pen): void => {
    const column = isLarge(pen) ? 7 : 4;
    pen.text(-column - 1, -1, pen.ascii ? letter : glyph, colour.white, livery.blue.main);
    pen.text(-column, -1, "│", inks.blue);
  };
  const flying =
    <S, T extends { flag: Holder }>(city: Drawing<S, T>, fly: (surface: S) => void): Drawing<S, T> =>
    (surface, thing) => {
      city(surface, thing);
      if (thing.flag === "blue") fly(surface);
    };
  const { sprites, glyphs } = art;
  return {
    ...art,
    sprites: { ...sprites, castle: flying(sprites.castle, paint), building: flying(sprites.building, paint) },
    glyphs: { ...glyphs, castle: flying(glyphs.castle, write), building: flying(glyphs.building, write) },
  };
}

export const wardrobe: Wardrobe<ConquestLooks> = {
  wearer: "your banners",
  model: { look: "castle", x: 0, y: 0, flag: "blue", kind: "standard", season: "spring" },
  outfits: {
    seasons: banners(
      `bbbbbbb
       wwbbwwb
       wwbbwwb
       bbwwbbw
       bbwwbbw
       wwbbwwb
       wwbbwwb
       bbbbbbb`,
      "▚%",
    ),
    comeback: banners(
      `wbbbbbw
       wwbbbww
       bwwbwwb
       bbwwwbb
       bbwwwbb
       bwwbwwb
       wwbbbww
       wbbbbbw`,
      "╳#",
    ),
    giantkiller: banners(
      `bbbybbb
       bbbybbb
       blbyblb
       yyyyyyy
       blbyblb
       bbbybbb
       bbbybbb
       bbbybbb`,
      "╋+",
    ),
  },
};
