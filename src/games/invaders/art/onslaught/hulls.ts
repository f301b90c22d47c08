import { range } from "../../../../core/lists.ts";
import { type Colour, colour, darker, lighter } from "../../../../stage/palette.ts";
import type { Legend } from "../../../../stage/sprite.ts";
import type { AlienKind } from "../../levels/onslaught/species.ts";
import { harm } from "./looks.ts";
import { ball, both, plate, type Ramp, rod, type Solid, slab } from "./model.ts";
import type { SmallKind } from "./species.ts";

export interface Stance {
  /** 0 or 1. */
  frame: number;
  /** It is sealed, or it is a shining mirror. */
  guarded: boolean;
  angry: boolean;
  /** Its chain colour, if it has one. */
  hide: Ramp;
}

/** A boss, one of its parts, or a rock. */
export interface Hull {
  model(stance: Stance): Solid[];
  /** For 80x24, where a model would be a smudge: the left half, in half-block pixels. */
  blocks: string;
  /** In ASCII, as lines. */
  typed: string;
  /** `1` to `4` in `blocks`. A core's limbs and stumps are made of it too. */
  ramp: Ramp;
  /** What its limbs are: by default, thick and jointed. */
  limbs?: "threads" | "spine" | "girders";
}

const shell = [colour.wine, colour.crimson, colour.rust, colour.orange];
const wax = [colour.brown, colour.tan, colour.orange, colour.gold];
const crystal = [colour.navy, colour.blue, colour.sky, colour.ice];
const scales = [colour.pine, colour.teal, darker(colour.aqua), colour.aqua];
const iron = [colour.dusk, colour.slate, colour.steel, colour.silver];
const royal = [colour.plum, darker(colour.violet), colour.violet, lighter(colour.violet)];
const granite = [colour.bark, colour.ash, darker(colour.stone), colour.stone];
const sap = [colour.pine, colour.green, colour.leaf, colour.lime];
const bone = [colour.tan, colour.sand, colour.cream];
const brass = [colour.brown, colour.rust, colour.orange, colour.gold];
const fire = [colour.red, colour.orange, colour.gold, colour.cream, colour.white];
const glass = [colour.steel, colour.ice, colour.white];
const power = [colour.teal, colour.aqua, colour.ice, colour.white];
const black = [colour.ink];
const muzzle = [harm.middle];

function glare(angry: boolean): Ramp {
  return angry ? [colour.crimson, colour.red, colour.salmon, colour.white] : fire.slice(1);
}

/** An eye with a slit pupil. */
function eye(ramp: Ramp, x: number, y: number, radiusX: number, radiusY: number): Solid[] {
  return [
    ball(black, x, y, radiusX + 1, radiusY + 1),
    ball(ramp, x, y, radiusX, radiusY),
    ball(black, x, y, Math.max(1, radiusX / 4), 0.85 * radiusY),
  ];
}

function fang(x: number, y: number, length: number): Solid {
  return plate([colour.cream], x - 1.8, y, x + 1.8, y, x, y + length);
}

function comb(shade: Colour, x: number, y: number): Solid[] {
  const hexagon = (ramp: Ramp, r: number): Solid =>
    plate(ramp, x - r, y - r / 2, x, y - r - 0.5, x + r, y - r / 2, x + r, y + r / 2, x, y + r + 0.5, x - r, y + r / 2);
  return [hexagon([colour.bark], 3.2), hexagon([shade], 2)];
}

/** Besides `1` to `4`: `e` is an eye, `l` and `L` are lamps, on and off, and `d`, `D` and `o` are what a guard hides. */
export function legendOf(ramp: Ramp, { guarded, angry }: Stance): Legend {
  const [l, L] = [colour.cream, colour.rust];
  const [d, D, o] = guarded ? [colour.slate, colour.steel, colour.dusk] : [colour.orange, colour.gold, colour.white];
  const { ink: k, white: w, cream: c, silver: s, steel: t, aqua: q, ice: i, gold: y, lime: g } = colour;
  const own = Object.fromEntries(ramp.map((shade, index) => [index + 1, shade]));
  return { ...own, l, L, d, D, o, k, w, c, s, t, q, i, y, g, e: angry ? colour.red : y, m: harm.middle };
}

// biome-ignore format: a model reads best as one line to a feature
export const hulls: Record<Exclude<AlienKind, SmallKind>, Hull> = {
  rock: {
    ramp: granite,
    model: () => [
      plate(granite, -14, 1, -10, -6, -2, -8, 8, -7, 14, -1, 12, 5, 3, 8, -9, 7),
      plate(granite.slice(1), -10, -1, -7, -6, 1, -7, 3, -2, -3, 1),
      ball([colour.bark], 7, 1, 3, 2), ball([colour.stone], 7.5, 2.5, 2, 0.8), ball([colour.bark], -5, 4, 2, 1.2),
    ],
    blocks: `.344
             3323
             2k32
             .221`,
    typed: ` .-o-.\n(_o__.)`,
  },

  pincer: {
    ramp: shell,
    model: ({ frame, angry }) => [
      ...[0, 1, 2].flatMap((leg) => {
        const [x, y] = [33 - 6 * leg, -12 - 4 * leg + 2 * ((leg + frame) % 2)];
        return both(rod(shell, 2, 20 - 5 * leg, -4, x, y), plate(bone, x - 2, y - 1, x + 2, y - 2, x + 4, y + 7));
      }),
      ...both(plate(bone, 3, -15, 7, -23, 11, -14)),
      ball(shell, 0, 8, 22, 10), ball(shell, 0, -3, 31, 14),
      ...both(ball(shell, 21, -4, 8, 7), ball(shell, 11, -9, 8, 6)), ball(shell, 0, -9, 6, 8),
      ...both(ball([colour.gold], 23, -6, 1.2), ball([colour.gold], 12, -11, 1.2), ball([colour.gold], 26, -2, 1)),
      ...both(...eye(glare(angry), 11, 3, 6, 4), plate(shell, 2, 2, 3, -2, 19, -6, 19, -2)),
      ball(black, 0, 13, 11, 4 + frame), ball([harm.dark], 0, 14, 6, 2),
      ...both(fang(2.5, 9, 5), fang(7, 10, 4), plate(bone, 11, 9, 17, 10, 15, 17, 6 + 2 * frame, 22, 11, 15)),
    ],
    blocks: `c...c... .c..c...
             .3..34.4 .3..34.4
             c.344443 .c344443
             .3443334 .3443334
             33kk3333 33kk3333
             233eek33 233eek33
             .22ewe22 .22ewe22
             ..222222 ..222222
             ...ckckc ...ckckc
             ....c... ...c....`,
    typed: String.raw`\\  /\_/\_/\  //
 \.-'      '-./
 ( \(O)  (O)/ )
  \__VvvvvV__/
     \    /`,
  },
  claw: {
    ramp: shell,
    model: ({ frame }) => [
      ...both(fang(4 + frame, 3, 5), plate(shell, 2, -2, 12, -6, 14, 3, 10 + frame, 11, 2 + 3 * frame, 15, 6 + frame, 6)),
      ...both(plate(bone, 6 + frame, 8, 11 + frame, 9, 2 + 3 * frame, 16), plate(bone, 8, -11, 15, -13, 12, -5)),
      ball(shell, 0, -6, 11, 8), ...both(ball([colour.gold], 5, -8, 1.2)), ball([colour.gold], 0, -4, 1.2),
    ],
    blocks: `.344 .344
             3443 3443
             3333 3333
             332. 332.
             32.. 32..
             2c.. 2c..
             .cc. cc..`,
    typed: String.raw` .---.
( /^\ )
 \> </`,
  },

  hive: {
    ramp: wax,
    model: ({ frame, guarded, angry }) => [
      ...both(rod(glass, 4, 12, -14, 27, -21 + 4 * frame), rod(glass, 2.5, 18, -9, 29, -12 + 3 * frame)),
      plate(iron, -4, 19, 4, 19, 0, 28),
      ball(wax, 0, 16, 16, 7), ball(wax, 0, 9, 25, 8), ball(wax, 0, -1, 28, 8), ball(wax, 0, -10, 22, 7), ball(wax, 0, -18, 13, 6),
      ...[[21, 0], [17, 10], [15, -10], [5, -18], [9, 18]].flatMap(([x = 0, y = 0], cell) =>
        both(...comb((cell + frame) % 2 ? colour.cream : colour.rust, x, y))),
      ...both(rod(fire.slice(1, 4), 1.4, 21, 14, 21, 18 + 2 * frame)),
      ball(bone, 0, 2, 14, 12),
      ...(guarded
        ? [ball(iron, 0, 2, 11, 9), slab(black, -11, 2, 22, 1), ...[-6, 0, 6].map((x) => slab(black, x - 0.5, 0, 1, 5))]
        : eye(angry ? glare(angry) : [...sap.slice(1), colour.white], 0, 2, 11, 9)),
    ],
    blocks: `ii...44 .....44
             .ii4444 iii4444
             ...1111 i..1111
             ..44444 ..44444
             .11111k .11111k
             4444kDD 4444kDD
             3l3kDDo 3L3kDDo
             111kdDo 111kdDo
             .444kdd .444kdd
             ..11111 ..11111
             ..y.333 ....333
             ......s ..y...s`,
    typed: String.raw`\\  .----.  //
 \(_o_oo_o_)/
(_o_/ @@ \_o_)
(_o_\ @@ /_o_)
  (_o_oo_o_)
      \/`,
  },
  pod: {
    ramp: sap,
    model: ({ frame }) => [
      rod(wax, 3, 0, 10, 0, 13), ball(muzzle, 0, 15, 2, 1.2), ball(sap, 0, 0, 12 + frame, 13 - frame),
      ball([colour.pine], 0, 2, 7, 8), ball(power, 0, 2, 5 + frame, 6 + frame), ...both(ball(black, 2, 1, 1, 1.6)),
      ...both(plate(wax, 1, -13, 10, -11, 14, -2, 7, -7)), ball(wax, 0, -12, 7, 4),
    ],
    blocks: `..yy ..yy
             .y44 .y44
             3433 3433
             33kq 33qi
             3kqi 3kiw
             23kq 23qi
             .222 .222
             ...m ...m`,
    typed: ` .-=-.
( (o) )
(  ~  )
 '-v-'`,
  },

  prism: {
    ramp: crystal,
    limbs: "threads",
    model: ({ frame, angry }) => [
      ...both(plate(crystal, 19, -12 - frame, 27, -20 - frame, 25, -8 - frame), plate(crystal, 19, 11 + frame, 25, 7 + frame, 25, 17 + frame)),
      plate(crystal, -29, 0, -14, -15, 0, -21, 14, -15, 29, 0, 12, 14, 0, 20, -12, 14),
      plate([colour.ice], -27, -1, -14, -14, -11, -5), plate([colour.white], -13, -14, 0, -20, -3, -9), plate([colour.sky], -13, -13, -4, -9, -10, -5),
      plate([colour.sky], 1, -19, 13, -14, 3, -9), plate([colour.blue], 14, -13, 27, -1, 11, -5), plate([colour.aqua], -27, 1, -13, 1, -12, 13),
      plate([colour.navy], 27, 1, 13, 1, 12, 13), plate([colour.violet], 11, 13, 1, 19, 4, 9), plate([colour.teal], -11, 13, -1, 19, -4, 9),
      plate(brass, -18, 0, -8, -9, 8, -9, 18, 0, 8, 9, -8, 9),
      ball(black, 0, 0, 13, 7), ball([colour.white], 0, 0, 12, 6), ...eye(glare(angry), 0, 0, 5, 5),
      ball([colour.white], frame ? -18 : 17, frame ? -6 : -5, 1.4),
    ],
    blocks: `......w ......4
             i...444 ....4w4
             ..44433 i.44433
             .433kkk .w33kkk
             433kwwe 433kwwe
             .32kwek .32kwek
             ..32kww ..32kww
             i...222 ....222
             ......3 i.....3`,
    typed: String.raw`'   _/\/\_   '
 _-' /__\ '-_
<_  <(())>  _>
. '-_\  /_-' .
      \/`,
  },
  facet: {
    ramp: iron,
    model: ({ frame, guarded }) => [
      plate(crystal, -13, 0, -8, -6, 8, -6, 13, 0, 8, 6, -8, 6),
      plate([guarded ? colour.ice : colour.dusk], -10, 0, -7, -4, 7, -4, 10, 0, 7, 4, -7, 4),
      ...[-4, 2].map((x) => rod([guarded ? colour.white : colour.slate], 1.2, x + 2 * frame, 3, x + 3 + 2 * frame, -3)),
    ],
    blocks: `.33 .33
             3i2 32i
             .22 .22`,
    typed: "<////>",
  },

  wyrm: {
    ramp: scales,
    limbs: "spine",
    model: ({ frame, angry }) => [
      ...both(plate(bone, 5, -9, 12, -13, 15, -19, 17, -11, 11, -4), plate(shell, 11, -5, 22, -7 + frame, 18, -1, 22, 4 - frame, 11, 6)),
      ball(scales, 0, 11 + frame, 9, 5), ball(black, 0, 9, 8, 4 + frame), ball([harm.middle], 0, 11, 3, 1 + frame),
      ball(scales, 0, -3, 15, 10), plate(shell, -3, -8, 0, -17, 3, -8, 0, -3),
      ...both(...eye(glare(angry), 8, -2, 4, 2.6), plate(scales, 2, -2, 3, -5, 14, -9, 14, -6)),
      ...both(fang(6, 7, 7), fang(2, 8, 3.5)), ball(scales, 0, 4, 8, 4.5), ...both(ball(black, 3, 4, 1.1)),
    ],
    blocks: `c.... c....
             cc.44 cc.44
             .4333 .4333
             3eek3 3eek3
             .2334 .2334
             ..ckk ..cmm
             ..c.. ..c22`,
    typed: String.raw`\\_/^\_//
<(O\ /O)>
  \'.'/
   VvV`,
  },
  coil: {
    ramp: sap,
    model: ({ frame, hide }) => [
      plate(bone, -4, -7, -1 - frame, -14, 4, -7), ...both(plate(bone, 2, 8, 5 + frame, 13, 7, 6)), ball(hide, 0, 0, 10),
    ],
    blocks: `..c .c.
             .33 .33
             333 333
             333 333
             .33 .33`,
    typed: "/^^^\\\n\\_@_/",
  },

  foundry: {
    ramp: iron,
    limbs: "girders",
    model: ({ frame, guarded, angry }) => [
      ...both(ball([colour.ash], 26 + frame, -25 - frame, 4, 3), ball([colour.stone], 13 - frame, -26 + frame, 3, 2)),
      ...both(slab(brass, 22, -21, 7, 12), slab(iron, 21, -23, 9, 3), slab(brass, 11, -22, 5, 9), slab(iron, 10, -24, 7, 3)),
      plate(iron, -36, -7, -29, -14, 29, -14, 36, -7, 36, 15, 27, 24, -27, 24, -36, 15), slab(iron, -7, -19, 14, 7),
      ball([frame ? colour.red : colour.wine], 0, -16, 2.2, 1.6),
      ...both(plate(black, 5, -4, 7, -8, 24, -12, 24, -2, 7, -2), plate(glare(angry).slice(1), 7, -4, 9, -7, 22, -10, 22, -4)),
      ...both(rod(brass, 2.2, 31, -4, 31, 13), ball(iron, 31, 4, 4), ball([frame ? colour.lime : colour.cream], 31, 4, 1.8)),
      slab([colour.gold], -26, 20, 52, 3), ...range(8).map((stripe) => rod(black, 1.3, 6.4 * stripe - 23, 22, 6.4 * stripe - 22, 21)),
      slab(brass, -24, 0, 48, 19), slab(black, -21, 2, 42, 15),
      ...(guarded
        ? both(slab(iron, 0.5, 2, 21, 15), ...[5, 10, 15].flatMap((x) => [slab(black, x, 5, 2, 9), slab([colour.rust], x, 11 + frame, 2, 3 - frame)]))
        : [slab([colour.crimson], -20, 3, 40, 14), ball(fire, 0, 11, 18 + frame, 6 + frame), ball([colour.white], 0, 11, 8 - frame, 3),
           ...both(...[3, 9, 15].map((x) => plate(black, x - 2, 2, x + 2, 2, x, 7)), slab(iron, 20, 2, 5, 15))]),
    ],
    blocks: `.t..s.... s..t.....
             .L..l.... .l..L....
             .3..3..44 .3..3..44
             .44444444 .44444444
             .3eek3333 .3eek3333
             33keeek33 33keeek33
             333333333 333333333
             l3yyyyyyy L3yyyyyyy
             33ydDdDDo 33yDdDdDo
             L3ydDdDDo l3yDdDdDo
             33ydDdDDo 33yddDDDo
             .2ykykyky .2ykykyky`,
    typed: String.raw` || ||  __  || ||
/================\
| \OO>      <OO/ |
|o .----------. o|
|o |@@@@@@@@@@| o|
 \_/_/_/_/_/_/_/_/`,
  },
  turret: {
    ramp: iron,
    model: ({ frame }) => [
      ...both(slab(iron, 2, 0, 5, 11 + frame), slab(brass, 1, 9 + frame, 7, 3), slab(muzzle, 3, 12 + frame, 3, 1)),
      ball(iron, 0, -3, 11, 9), slab(brass, -12, -1, 24, 4), ...eye(glare(false), 0, -6, 3, 2.5),
    ],
    blocks: `.44 .44
             43l 43L
             yyy yyy
             232 232
             .3. .3.
             .m. .m.`,
    typed: " .--.\n[_oo_]\n |  |",
  },

  mothership: {
    ramp: royal,
    limbs: "girders",
    model: ({ frame, guarded, angry }) => [
      ...both(plate(iron, 19, -8, 27, -25, 29, -6), plate(iron, 30, -4, 38, -16, 37, 0), ball([frame ? colour.red : colour.cream], 27, -25, 1.5)),
      ball(crystal, 0, -9, 19, 16),
      ...both(ball(sap, 9, -10, 6, 5), ball(sap, 4.5, -16, 5.5, 5), ball(sap, 4, -9, 5, 4)), rod([colour.white], 1, -14, -15, -9, -21),
      ...both(plate(iron, 14, 10, 27, 8, 22, 23), plate(iron, 26, 8, 36, 5, 33, 17)), ball(iron, 0, 9, 30, 8),
      ball(royal, 0, 1, 41, 10), rod(iron, 2.6, -37, 2, 37, 2),
      ...range(10).map((lamp) => ball([(lamp + frame) % 2 ? colour.cream : colour.rust], 7.6 * lamp - 34.2, 2, 1.8, 1.3)),
      ...both(slab([colour.aqua], 12, -5, 5, 1), slab([colour.aqua], 20, -4, 5, 1)),
      ball(brass, 0, 13, 15, 11),
      ...(guarded
        ? [ball(iron, 0, 13, 12, 8), slab(black, -12, 13, 24, 1), ball(power, 0, 13, 3)]
        : eye(glare(angry), 0, 13, 11, 7.5)),
    ],
    blocks: `...l...iii ...L...iii
             ...s..iggg ...s..iggg
             ...s.igkkg ...s.igkkg
             ...t.igggg ...t.igggg
             ..44444444 ..44444444
             .433333333 .433333333
             3l3L3l3L3l 3L3l3L3l3L
             .222222yyy .222222yyy
             ..1111ydDD ..1111ydDD
             ..t.t.yDDo ..t.t.yDDo
             ....t.ydDo ....t.ydDo
             .......yyy .......yyy`,
    typed: String.raw`   |   .-~~-.   |
 |_|__( (}{) )__|_|
<=o==o==o==o==o==o=>
 \____/ @@@@ \____/
  V V \ @@@@ / V V
       '----'`,
  },
  pylon: {
    ramp: royal,
    model: ({ frame }) => [
      plate(iron, -4, 10, 4, 10, 0, 20), plate(royal, 0, -20, 8, -10, 10, 7, 5, 13, -5, 13, -10, 7, -8, -10),
      plate(black, 0, -13, 6, -1, 0, 10, -6, -1), plate(power.slice(frame), 0, -11, 4.5, -1, 0, 8, -4.5, -1),
      ...both(slab(brass, 6, -2, 5, 4)),
    ],
    blocks: `..4 ..4
             .43 .43
             43q 43i
             3qi 3iw
             yiw yqi
             3qi 3iw
             22q 22i
             .22 .22
             ..s ..s`,
    typed: " /^\\\n|<*>|\n|<*>|\n \\v/",
  },
  battery: {
    ramp: royal,
    model: ({ frame }) => [
      ...[-7, 0, 7].flatMap((x, gun) => [rod(iron, 2.2, x, 0, x, 9 + 2 * ((gun + frame) % 2)), ball(muzzle, x, 11 + 2 * ((gun + frame) % 2), 1.5, 1)]),
      plate(royal, -12, -4, -6, -12, 6, -12, 12, -4, 11, 4, -11, 4), slab(brass, -12, 1, 24, 3), ...eye(glare(false), 0, -5, 4, 2.5),
    ],
    blocks: `.44 .44
             43l 43L
             333 333
             yyy yyy
             s.s s.s
             m.m m.m`,
    typed: " /--\\\n[=oo=]\n ||||",
  },
};
