import { Picture } from "../../../pixels/picture.ts";
import { memoised } from "../../../stage/cache.ts";
import { colour } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { cycle, frames, type Legend, outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import type { Kind, Owner } from "../rules/setup.ts";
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

const WIDTH = 37;
export const HEIGHT = 31;

/** Each part with its top left corner, from back to front; and where the flag's pole stands. */
// biome-ignore format: a table
const plans: Readonly<Record<Kind, { stone: Legend; parts: [string, number, number][]; pole: number }>> = {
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

const castleSprite = memoised((kind: Kind, owner: Owner, snowy: boolean): Sprite => {
  const { light, main, dark } = livery[owner];
  const { stone, parts } = plans[kind];
  const legend: Legend = {
    ...stone,
    ...{ R: light, r: main, q: dark, k: colour.night, y: colour.gold, B: colour.tan, b: colour.brown },
    T: snowy ? colour.white : light,
    W: snowy ? colour.white : (stone.L ?? colour.white),
  };
  const picture = new Picture(WIDTH, HEIGHT);
  for (const [drawing, x, y] of parts) picture.stamp(sprite(drawing, legend), x, y);
  return outlined(picture);
});

// The player flies a square flag with a cross and the enemy a swallowtail, so that colour is not the only sign.
const flags: Readonly<Record<Owner, Sprite[]>> = {
  player: frames(
    `bRRwRRR bRRwR.. bR..RRR
     bwwwwww bwwwwRR bwRwwww
     brrwrrr brrwrww brwwrrr
     b...... b....rr b.rw...
     b...... b...... b......`,
    { b: colour.brown, R: colour.sky, r: colour.blue, w: colour.white },
  ).map((frame) => outlined(frame)),
  enemy: frames(
    `bRRRRRR bRRRR.. bR..RRR
     brrrr.. brrrrRR brRRr..
     brrrrrr brrrr.. brrrrrr
     b...... b....rr b.rr...
     b...... b...... b......`,
    { b: colour.brown, R: colour.red, r: colour.crimson },
  ).map((frame) => outlined(frame)),
  neutral: [],
};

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

export function drawCastle(
  brush: Brush,
  { kind, owner, season, struck, chosen, x }: Thing<ConquestLooks, "castle">,
): void {
  if (season === "night") brush.stamp(island, -22, FOOT - 4);
  else brush.shadow(3, FOOT - 1, kind === "fast" ? 18 : 21, 5);
  if (chosen)
    for (const reach of [24, 25, 26]) brush.ring(0, FOOT - 3, reach, reach - 14, reach < 26 ? colour.gold : colour.ink);
  const jolt = struck ? Math.floor(brush.time * 16) % 2 : 0;
  const top = FOOT - HEIGHT - 1;
  if (owner !== "neutral")
    brush.stamp(cycle(flags[owner], brush.time * 5 + x / 100), jolt - 1, top + plans[kind].pole - 5);
  brush.stamp(castleSprite(kind, owner, season === "winter"), jolt - 19, top);
}
