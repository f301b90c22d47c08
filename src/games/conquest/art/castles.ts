import { Picture } from "../../../pixels/picture.ts";
import { memoised } from "../../../stage/cache.ts";
import { colour } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { cycle, frames, type Legend, outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import type { Kind } from "../rules/setup.ts";
import type { Flag, Holder } from "./flags.ts";
import { type ConquestLooks, livery } from "./looks.ts";

// L S D: stone, lit to shaded. R r q: the owner's colour. T: the side of a roof that holds snow.
const turret = `
  ....T....
  ...TTr...
  ...TTq...
  ..TTTrq..
  ..TTrrq..
  .TTRrrqq.
  .RRrrrqq.
  RRrrrrqqq
  .DDDDDDD.
  .LLSSSSD.
  .LLSkSSD.
  .LSSkSDD.
  .LLSSSSD.
  .LLSSDSD.
  .LSSSSSD.
  .LLSkSSD.
  .LLSkSDD.
  .LSSSSSD.
  .LLSDSSD.
  .LLSSSDD.
  LLLSSSSDD`;

const hall = `
  .......TT.......
  .....TTTTrq.....
  ...TTTTRrrrqq...
  .TTTRRrrrrrrqqq.
  RRRRrrrrrrrrqqqq
  .DDDDDDDDDDDDDD.
  .LLSSSSSSSSSSSD.
  .LSSykSSSSykSSD.
  .LLSykSSSSykSDD.
  .LSSSSSSSSSSSSD.
  .DDDDDDDDDDDDDD.
  .DDDDDDDDDDDDDD.`;

const gateWall = `
  WW..WW..WW..WW..WW
  LSkkLSkkLSkkLSkkLS
  LLLLLLLLLLLLLLLLLL
  SSSSSSSDDDDSSSSSSS
  SRrSSSDkkkkDSSSRrS
  SRrSSDkBbBbkDSSRrS
  SRrSSDBbBbBbDSSRrS
  SrSSSDBbBbBbDSSrSS
  SSSDSDBbBbBbDSSSSS
  DSSSSDBbBbBbDSDSSD`;

const bastion = `
  WW.WW.WW.WW
  LSkLSkLSkSD
  LLLLLLLSSSD
  LSSSSSSSSDD
  .DDDDDDDDD.
  .LSRRrrqSD.
  .LSRyyrqSD.
  .LSRyyrqDD.
  .LSRRrrqSD.
  .LSRRrrqSD.
  .LSRrSrqSD.
  .LSRSSSqSD.
  .LSSSDSSSD.
  .LDSSSSSDD.
  LLSSSkSSSDD
  LSSSSkSDSDD
  LSDSSSSSSDD`;

const keep = `
  WW..WW..WW..WW..WW..WW
  LSkkLSkkLSkkLSkkLSkkSD
  LLLLLLLLLLLLLLLLLLLSSD
  RRRRRrrrrrrrrrrrrrrqqq
  RRrrrrrrrrrrrrrrrrqqqq
  .DDDDDDDDDDDDDDDDDDDD.
  .LSSSSSDSSSSSSSSDSSSD.
  .LSSSykSSSykSSSykSSDD.
  .LDSSykSSSykSSSykSSSD.
  .LSSSSSSDSSSSSSSSSSSD.
  .LSSSSSSSSSSSSDSSSSDD.
  .LSSDSSSSSSSSSSSSSSSD.
  .DDDDDDDDDDDDDDDDDDDD.
  .DDDDDDDDDDDDDDDDDDDD.`;

const spire = `
  .....T.....
  .....T.....
  ....TTq....
  ....TTq....
  ...TTrqq...
  ...TRrrq...
  ..TTRrrqq..
  .TRRrrrrqq.
  RRRrrrrrqqq
  ..bbbbbbb..
  ..LSyykSD..
  ..LSyykSD..
  .BBBBBBBbb.
  .BkBkBkBkb.
  ..bDDDDDb..
  ...LLSSD...
  ...LRrqD...
  ...LRrqD...
  ...LRrqD...
  ...LSrSD...
  ...LLSSD...
  ...LSkSD...
  ...LLkSD...
  ..LLSSSDD..
  ..LSSSSSD..
  ..LSDkDSD..
  ..LSkBkSD..
  ..LSBbBDD..
  .LLSBbBSDD.`;

const stable = `
  ..TTTTTTTT..
  .TTRTRrTrrq.
  RRRrrrrrrrqq
  .bbbbbbbbbb.
  .BLLLBLLLSb.
  .BkkLBLkkSb.
  .BkkLBLkkSb.
  .ByyLBLyySb.`;

export const parts = { turret, hall, gateWall, keep, spire };

const WIDTH = 37;
export const HEIGHT = 31;

export interface Plan {
  stone: Legend;
  /** Each with its top left corner, from back to front. */
  parts: [drawing: string, x: number, y: number][];
  /** The row that the flag's pole stands on. */
  pole: number;
}

// biome-ignore format: a table
const plans: Readonly<Record<Kind, Plan>> = {
  standard: {
    stone: { L: colour.white, S: colour.silver, D: colour.steel },
    parts: [[hall, 10, 9], [gateWall, 9, 20], [turret, 2, 10], [turret, 25, 10]],
    pole: 9,
  },
  strong: {
    stone: { L: colour.steel, S: colour.slate, D: colour.dusk },
    parts: [[keep, 7, 7], [gateWall, 9, 20], [bastion, 0, 14], [bastion, 25, 14]],
    pole: 7,
  },
  fast: {
    stone: { L: colour.cream, S: colour.sand, D: colour.tan },
    parts: [[stable, 4, 22], [stable, 21, 22], [spire, 13, 2]],
    pole: 4,
  },
};

export function assemble({ stone, parts: pieces }: Plan, flag: Holder, snowy: boolean): Sprite {
  const { light, main, dark } = livery[flag];
  const legend: Legend = {
    ...stone,
    ...{ R: light, r: main, q: dark, k: colour.night, y: colour.gold, B: colour.tan, b: colour.brown },
    T: snowy ? colour.white : light,
    W: snowy ? colour.white : (stone.L ?? colour.white),
  };
  const picture = new Picture(WIDTH, HEIGHT);
  for (const [drawing, x, y] of pieces) picture.stamp(sprite(drawing, legend), x, y);
  return outlined(picture);
}

const castleSprite = memoised((kind: Kind, flag: Holder, snowy: boolean) => assemble(plans[kind], flag, snowy));

// A cross, a swallowtail, a pennant and stripes, so that colour is not the only sign.
const cloths: Readonly<Record<Flag, string>> = {
  blue: `
    bRRwRRR bRRwR.. bR..RRR
    bwwwwww bwwwwRR bwRwwww
    brrwrrr brrwrww brwwrrr
    b...... b....rr b.rw...
    b...... b...... b......`,
  red: `
    brrrrrr brrrr.. br..rrr
    bqqqq.. bqqqqrr bqrrq..
    bqqqqqq bqqqq.. bqqqqqq
    b...... b....qq b.qq...
    b...... b...... b......`,
  gold: `
    bRR.... bRRR... bR.....
    brrrrrr brrrr.. brRRrrr
    bqq.... bqqq.rr bqrrq..
    b...... b...... b.q....
    b...... b...... b......`,
  green: `
    bRqRqRq bRqRq.. bR..qRq
    bRqRqRq bRqRqRq bRqRqRq
    bRqRqRq bRqRqRq bRqRqRq
    b...... b....Rq b.qR...
    b...... b...... b......`,
};

const flagFrames = memoised((flag: Flag): Sprite[] => {
  const { light: R, main: r, dark: q } = livery[flag];
  return frames(cloths[flag], { R, r, q, b: colour.brown, w: colour.white }).map((frame) => outlined(frame));
});

const island = outlined(
  sprite(
    `....aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa....
     .aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.
     aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaat
     taaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaatt
     Vttaattaaattaaaattaaatttaaaattaaattaaattttp
     .VVttVVtttvvttttvvtttvvvttttvvtttvptttppp..
     ..VVVVVvVVvvvvVvvvvvvvvvvvpvvvvvppvpppppp..
     ...VVvVVVvvvVVvvvvvpvvvvvvpvvvpvppppp.pp...
     ....VV.VVvvvVvvvvvvpvvvvvppvvpppppppp..p...
     .....V..VVvvvvvvvvppvvvvpppvpppppp.p.......
     ........VV.Vvvvvvvpvvvvpppppppppp..........
     .........V..VVvvvvvvvpppppppp..p...........
     .............VVvvvvvppppppp................
     ...............Vvvvpppp.pp.................
     .................vvppp.....................
     ..................vpp......................`,
    { a: colour.aqua, t: colour.teal, V: colour.magenta, v: colour.violet, p: colour.plum },
  ),
);

/** Pixels from a city's centre down to the foot of its walls. */
export const FOOT = 10;

/** Walls that have been assembled, with their flag, and a ring round them if they are chosen. */
export function drawWalls(
  brush: Brush,
  walls: Sprite,
  pole: number,
  { flag, struck, chosen, x }: Pick<Thing<ConquestLooks, "castle">, "flag" | "struck" | "chosen" | "x">,
): void {
  if (chosen)
    for (const reach of [24, 25, 26])
      brush.ring(0, FOOT - 3, reach, reach - 14, reach < 26 ? colour.white : colour.ink);
  const jolt = struck ? Math.floor(brush.time * 16) % 2 : 0;
  const top = FOOT - HEIGHT - 1;
  if (flag !== "grey") brush.stamp(cycle(flagFrames(flag), brush.time * 5 + x / 100), jolt - 1, top + pole - 5);
  brush.stamp(walls, jolt - 19, top);
}

export function drawCastle(brush: Brush, castle: Thing<ConquestLooks, "castle">): void {
  const { kind, flag, season } = castle;
  if (season === "night") brush.stamp(island, -22, FOOT - 4);
  else brush.shadow(3, FOOT - 1, kind === "fast" ? 18 : 21, 5);
  drawWalls(brush, castleSprite(kind, flag, season === "winter"), plans[kind].pole, castle);
}
