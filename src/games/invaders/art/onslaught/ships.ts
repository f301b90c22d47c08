import { at, range } from "../../../../core/lists.ts";
import { memoised } from "../../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../../stage/palette.ts";
import { cycle, outlined, type Sprite } from "../../../../stage/sprite.ts";
import type { Brush, Pen } from "../../../../stage/surface.ts";
import { FLOOR, SHIP } from "../../rules/field.ts";
import { colours, weaponOf } from "../../rules/onslaught/rows.ts";
import { blink } from "../looks.ts";
import { type Figure, lit, pulse, sizeFor, tag, unfolded } from "./figure.ts";
import { badgeOf, twinkle } from "./foes.ts";
import { type Drawings, type Hue, hues, type OnslaughtLooks, weapons } from "./looks.ts";

/** By seat. `a` is its trim, and `c` its cockpit. */
const fighters: (Figure & { trim: Colour })[] = [
  {
    trim: colour.aqua,
    sprite: `.........w .........w
             ........ss ........ss
             ........ss ........ss
             .......ssk .......ssk
             .a.....skc .a.....skc
             .s....sscc .s....sscc
             .s...asscc .s...asscc
             sss.aassss sss.aassss
             sssaasstaa sssaasstaa
             saaassstss saaassstss
             sssssttsss sssssttsss
             .tt...ttt. .tt...ttt.
             .o....oyo. .y....yyy.
             .......o.. ......oyo.`,
    blocks: [
      `..w ..w
       .sc .sc
       ass ass
       a.o a.y`,
      `...w ...w
       ..sc ..sc
       a.sc a.sc
       asss asss
       a.o. a.y.`,
      `....w ....w
       ...ss ...ss
       a..sc a..sc
       s.asc s.asc
       sasss sasss
       ss.tt ss.tt
       o..o. y..y.`,
    ],
    typed: ["/@\\", "<=#=>"],
  },
  {
    trim: colour.orange,
    sprite: `....w..... ....w.....
             ...aa..... ...aa.....
             ...aa..... ...aa.....
             ..aaa....s ..aaa....s
             ..aaa...sk ..aaa...sk
             ..asa..skc ..asa..skc
             .aasa..scc .aasa..scc
             .aasaaascc .aasaaascc
             aaasaaasss aaasaaasss
             aaaaattaaa aaaaattaaa
             aa.aa..aaa aa.aa..aaa
             a..tt...tt a..tt...tt
             ...oy...oy ...yo...yy
             .........o ...o....oy`,
    blocks: [
      `w.. w..
       a.c a.c
       aaa aaa
       .o. .y.`,
      `.w.. .w..
       .a.c .a.c
       aa.c aa.c
       aaaa aaaa
       .o.o .y.y`,
      `.w... .w...
       .a... .a...
       .a..c .a..c
       aa.sc aa.sc
       aaass aaass
       aa.aa aa.aa
       .o..o .y..y`,
    ],
    typed: ["| @ |", "\\=#=/"],
  },
];

/** A `size` of -1 is the browser's. */
const framesOf = memoised((seat: number, cockpit: Colour, size: number): Sprite[] => {
  const { sprite, blocks, trim } = cycle(fighters, seat);
  const { white: w, silver: s, slate: t, ink: k, orange: o, cream: y } = colour;
  const legend = { w, s, t, k, o, y, a: trim, c: cockpit };
  if (size >= 0) return unfolded(at(blocks, size), { ...legend, s: w });
  return unfolded(sprite, legend).map((frame) => outlined(lit(frame, [w, s, colour.steel])));
});

export function trimOf(seat: number): Colour {
  return cycle(fighters, seat).trim;
}

function cockpitOf({ chain }: OnslaughtLooks["fighter"]): Colour {
  return chain ? hues[chain].middle : colour.steel;
}

function paintFighter(brush: Brush, fighter: OnslaughtLooks["fighter"]): void {
  const { seat, lean = 0, dash = 1, shielded, safe = false, dashing, charged, anchored } = fighter;
  const { time } = brush;
  const floor = Math.round((FLOOR - SHIP.y) * brush.scale.y);
  const pose = dashing ? { flash: trimOf(seat) } : blink(safe, time);
  // Neither the shadow nor the gauge may hide a mark on the floor.
  brush.shadow(-2 * lean, floor - 1, 11, 1);
  for (const side of anchored ? [-1, 1] : [])
    brush.line({ x: 8 * side, y: 2 }, { x: 13 * side, y: floor }, colour.gold);
  brush.sprite(cycle(framesOf(seat, cockpitOf(fighter), -1), time * 12), 0, 0, pose);
  if (dash < 1) {
    brush.fill(-9, floor + 3, 19, 3, colour.ink);
    brush.fill(-8, floor + 3, 17 * dash, 2, trimOf(seat));
  }
  if (fighter.name) brush.label(0, -17, fighter.name, trimOf(seat));
  if (charged) twinkle(brush, 0, -10, pulse(time) ? 5 : 3, colour.cream);
  if (charged) brush.disc(0.5, -9.5, 2.5, 2.5, colour.white);
  if (!shielded) return;
  brush.ring(0, 0, 15, 13, pulse(time) ? colour.gold : colour.orange);
  brush.ring(0, 0, 14, 12, colour.cream);
}

function drawHull(pen: Pen, fighter: OnslaughtLooks["fighter"], flash: Colour | undefined): number {
  const { seat, chain } = fighter;
  if (!pen.ascii) {
    const image = cycle(framesOf(seat, cockpitOf(fighter), sizeFor(pen)), pen.time * 4);
    pen.sprite(image, 0, 0, { flash });
    return image.width;
  }
  const { typed, trim } = cycle(fighters, seat);
  const [head, body = ""] = typed;
  pen.label(0, -1, head.replace("@", chain ? hues[chain].mark : "A"), flash ?? colour.white);
  pen.label(0, 1, body, flash ?? trim);
  return body.length;
}

function drawFighter(pen: Pen, fighter: OnslaughtLooks["fighter"]): void {
  const { seat, shielded, safe, dashing, charged, anchored } = fighter;
  const faded = safe && pulse(pen.time);
  if (faded && pen.monochrome) return;
  const width = drawHull(pen, fighter, dashing ? trimOf(seat) : faded ? colour.steel : undefined);
  const [gap, top] = [" ".repeat(width), -(width >> 1) - 2];
  if (fighter.name) tag(pen, 0, 1, fighter.name, colour.ink, trimOf(seat));
  if (anchored) pen.label(0, 1, `/${gap}\\`, colour.gold);
  if (shielded) pen.label(0, -1, `(${gap})`, colour.gold);
  if (shielded) pen.label(0, top, "_".repeat(width), colour.gold);
  if (charged) pen.label(0, top, pulse(pen.time) ? "*" : "+", colour.cream);
}

const plainShot = { light: colour.white, middle: colour.ice, dark: colour.teal };

function shadesOf({ weapon }: OnslaughtLooks["bolt"]): Pick<Hue, "light" | "middle" | "dark"> {
  return weapon ? weapons[weapon].hue : plainShot;
}

export const ships: Drawings<"fighter" | "double" | "drone" | "bolt" | "gift"> = {
  sprites: {
    fighter: paintFighter,
    double(brush, { seat, age }): void {
      const { width, height, pixels } = at(framesOf(seat, colour.steel, -1), 0);
      const shade = age < 0.4 ? trimOf(seat) : darker(darker(trimOf(seat)));
      // Every other line of it, like a hologram.
      for (let row = Math.floor(brush.time * 5) & 1; row < height; row += 2) {
        const line = { width, height: 1, pixels: pixels.subarray(row * width) };
        brush.sprite(line, 0, row - height / 2, { flash: shade });
      }
    },
    drone(brush, { seat }): void {
      const y = Math.round(1.5 * Math.sin(brush.time * 5));
      brush.disc(0.5, y + 0.5, 5.5, 3.5, colour.ink);
      brush.fill(-4, y, 9, 2, trimOf(seat));
      brush.disc(0.5, y + 0.5, 2.5, 2.5, colour.white);
      brush.fill(0, y - 5, 1, 3, colour.silver);
      brush.dot(0, y + 4, cycle([colour.orange, colour.cream], brush.time * 12));
    },
    bolt(brush, bolt): void {
      const { weapon, heavy, slant } = bolt;
      const { light, middle, dark } = shadesOf(bolt);
      const [length, half] = [weapon === "pierce" ? 22 : 10, heavy ? 2 : 1];
      for (const y of range(length)) {
        const x = Math.round((-slant * y) / brush.scale.y);
        if (y < 0.6 * length) brush.fill(x - half, y - 1, 2 * half + 1, 1, middle);
        brush.dot(x, y - 2, y < 0.6 * length ? colour.white : dark);
      }
      if (weapon !== "blast" && !heavy) return;
      brush.disc(0.5, 0.5, 3 + half, 3 + half, middle);
      brush.disc(0.5, 0.5, 1 + half, 1 + half, light);
    },
    gift(brush, { power }): void {
      const { light, middle, dark } = weapons[power].hue;
      const halo = 10 + ((brush.time * 6) % 3);
      brush.ring(0, 0, halo, halo - 2, light);
      for (const [half, shade] of [
        [8, colour.ink],
        [7, colour.white],
        [6, dark],
      ] as const) {
        brush.disc(0.5, 0.5, half + 0.5, half - 1.5, shade);
      }
      brush.disc(0, 0, 5, 3.5, middle);
      for (const hue of colours) if (weaponOf[hue] === power) brush.sprite(badgeOf(hue, colour.white));
    },
  },
  glyphs: {
    fighter: drawFighter,
    double(pen, { seat, age }): void {
      const shade = age < 0.4 ? trimOf(seat) : darker(darker(trimOf(seat)));
      pen.label(0, -1, "░", shade);
      pen.label(0, 1, "░░░░░", shade);
    },
    drone: (pen, { seat }) => pen.label(0, 0, "▲", trimOf(seat)),
    bolt(pen, bolt): void {
      const { weapon, heavy, slant } = bolt;
      const straight = weapon === "pierce" ? "║" : weapon === "blast" ? "◆" : "┃";
      const glyph = Math.abs(slant) < 0.2 || weapon === "blast" ? straight : slant > 0 ? "╱" : "╲";
      const { middle } = shadesOf(bolt);
      pen.label(0, 0, heavy ? `(${glyph})` : glyph, middle);
      if (weapon === "pierce") pen.label(0, 2, glyph, middle);
    },
    gift(pen, { power }): void {
      const { mark, middle } = weapons[power].hue;
      tag(pen, 0, 0, `[${mark}]`, colour.ink, pulse(pen.time) ? colour.white : middle);
    },
  },
};
