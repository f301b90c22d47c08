import { range } from "../../../../core/lists.ts";
import { memoised } from "../../../../stage/cache.ts";
import { colour } from "../../../../stage/palette.ts";
import type { Thing } from "../../../../stage/scene.ts";
import type { Brush, Pen } from "../../../../stage/surface.ts";
import { assemble, drawWalls, FOOT, type Plan, parts } from "../castles.ts";
import type { Holder } from "../flags.ts";
import { centred, type Silhouette, writeWalls } from "../glyph-castles.ts";
import { livery } from "../looks.ts";
import type { Build, WarLooks } from "./looks.ts";

// The letters are those of the castles, and o is fire.
const cottage = `
  .....TT.....
  ...TTTTrq...
  .TTTRRrrrqq.
  RRRRrrrrrqqq
  .bbbbbbbbbb.
  .BLLLBLLLSb.
  .BykLBLbbSb.
  .BLLLBLbbSb.
  .BLLLBLbbSb.`;

const palisade = `
  B.B.B.B.B.......B.B.B.B.B
  BbBbBbBbBb.....BBbBbBbBbB
  bbbbbbbbbb.....bbbbbbbbbb
  BbBbBbBbBb.....BBbBbBbBbB`;

const watchtower = `
  WW..WW..WW..WW..W
  LSkkLSkkLSkkLSkkD
  LLLLLLLLLLLLLSSSD
  RRRRRrrrrrrrrrqqq
  .RRrrrrrrrrrqqqq.
  ..DDDDDDDDDDDDD..
  ...LLSSSSSSSDD...
  ...LSkkkkkkkSD...
  .kkkkkkkkkkkkkkk.
  .kDkkkkyykkkkkDk.
  ...LSSSSSSSSSD...
  ...LLSRRrrqSDD...
  ...LSSRRrrqSSD...
  ...LDSRRrrqSSD...
  ...LSSRRrrqSDD...
  ...LLSRrSrqSSD...
  ...LSSRSSSqSSD...
  ...LSDSSSSSSDD...
  ...LLSSSSDSSSD...
  ..LLSSSSSSSSSDD..
  ..LSSSSkkkSSDSD..
  ..LSDSkBbBkSSSD..
  .LLSSSkBbBkSSDDD.
  .LSSSSkBbBkSSSSD.`;

const chimney = `
  kkkkkkk
  LLSSSDD
  .LSSSD.
  .LDSSD.
  .LSSSD.
  .LSSDD.
  .LSSSD.
  .LDSSD.
  .LSSSD.
  .LSSSD.
  .LSSDD.
  .LSSSD.
  .LSSSD.
  .LSSSD.`;

const workshop = `
  TT.......TT.......TT.......
  RTTT.....RTTT.....RTTT.....
  RRrrTT...RRrrTT...RRrrTT...
  RRrrrrqq.RRrrrrqq.RRrrrrqq.
  RRrrrrrqqRRrrrrrqqRRrrrrrqq
  kkkkkkkkkkkkkkkkkkkkkkkkkkk
  LLSSSSSSSSSSSSSSSSSSSSSSSDD
  LSSSkkkkkSSSSSSSSSSSDSSSSSD
  LSSkoooookSSDSSSSSSSSSSSSSD
  LSkooyyyookSSSwwwwwwwwwSSDD
  LSkoyywyyokSSSSSkkkkkkSSSSD
  LSkoywwwyokSDSSSSSkkSSSSSSD
  LSkoywwwyokSSSSSkkkkkkSSSDD`;

// G g: turf.
const mound = `
  ............y..y..y............
  ............yy.y.yy............
  ............yyyyyyy............
  ............yRyRyRy............
  ............ooooooo............
  ......LLSSD.LLSSSSD.LLSSD......
  ......RRrrq..LSSSD..RRrrq......
  ......LS.SD..LRrqD..LS.SD......
  ......LS.SD..LRrqD..LS.SD......
  ......LSGSDGGLRrqDGGLSGSD......
  .....GLSGSDGGLSrSDGGLSgSDg.....
  ....GGGGGGGGLLSSSDDGGGggggg....
  ...GGGGGGGGGGBBBBBGGGgggggg....
  ..GGGGGGGGGGGbbbbbGGgggggggg...
  ..GGGGgGGGGGBBBBBBBgggggggggg..
  .GGGGGGGGGGGbbbbbbbggggGgggggg.
  .BGGGGGGGgGBBBBBBBBBgggggggggb.
  BBBGGBGGGGGbbbbbbbbbgggggbggbbb
  BBBBBBBBGBBBBBBBBBBBBgbbbbbbbbb
  .BBBbBBBBBbbbbbbbbbbbbbbbbbbbb.`;

const pale = { L: colour.white, S: colour.silver, D: colour.steel };
const { turret, hall, gateWall, keep } = parts;

// biome-ignore format: a table
const plans: Readonly<Record<Build, Plan>> = {
  village: {
    stone: { L: colour.cream, S: colour.sand },
    parts: [[cottage, 12, 15], [cottage, 7, 20], [cottage, 19, 20], [palisade, 6, 27]],
    pole: 15,
  },
  town: { stone: pale, parts: [[hall, 10, 12], [gateWall, 2, 21], [gateWall, 17, 21], [turret, 14, 10]], pole: 10 },
  capital: {
    stone: pale,
    parts: [[turret, 6, 0], [turret, 22, 0], [keep, 7, 9], [gateWall, 9, 21], [turret, 0, 10], [turret, 28, 10]],
    pole: 9,
  },
  hill: { stone: { ...pale, G: colour.leaf, g: colour.green, o: colour.orange }, parts: [[mound, 3, 11]], pole: 9 },
  tower: { stone: { L: colour.silver, S: colour.steel, D: colour.slate }, parts: [[watchtower, 10, 7]], pole: 7 },
  forge: {
    stone: { L: colour.stone, S: colour.ash, D: colour.dusk, o: colour.orange, w: colour.white },
    parts: [[chimney, 25, 7], [workshop, 5, 18]],
    pole: 20,
  },
};

const walls = memoised((build: Build, flag: Holder, snowy: boolean) => assemble(plans[build], flag, snowy));

/** Poles and planks, and a bar that fills as the work goes on. */
function drawScaffold(brush: Brush, progress: number): void {
  for (const x of [-17, -6, 6, 16]) brush.fill(x, -14, 1, FOOT + 13, colour.bark);
  for (const y of [-11, -1]) {
    brush.fill(-19, y, 38, 2, colour.bark);
    brush.fill(-19, y, 38, 1, colour.sand);
  }
  brush.fill(-13, -21, 26, 5, colour.ink);
  brush.fill(-12, -20, 24 * progress, 3, colour.white);
}

export function drawBuilding(brush: Brush, building: Thing<WarLooks, "building">): void {
  const { build, flag, season } = building;
  if (build === "hill") {
    brush.disc(0, FOOT - 2, 32, 16, colour.ink);
    brush.disc(0, FOOT - 2, 31, 15, colour.white);
    brush.disc(0, FOOT - 2, 29, 13, colour.slate);
  }
  if (flag !== "grey") {
    // Its ground is in the holder's colours, which tells a realm from across the room.
    brush.disc(0, FOOT - 2, 25, 11, colour.ink);
    brush.disc(0, FOOT - 2, 24, 10, livery[flag].dark);
    brush.disc(0, FOOT - 3, 23, 9, livery[flag].main);
  }
  brush.shadow(3, FOOT - 1, build === "tower" ? 11 : 17, 4);
  drawWalls(brush, walls(build, flag, season === "winter"), plans[build].pole, building);
  if (building.progress !== undefined) drawScaffold(brush, building.progress);
  for (const puff of range(build === "forge" ? 3 : 0)) {
    const age = (brush.time * 0.6 + puff / 3) % 1;
    brush.disc(10 + 5 * age, -16 - 11 * age, 1 + 2 * age, 1 + 2 * age, age < 0.2 ? colour.orange : colour.silver);
  }
}

const silhouettes: Readonly<Record<Build, Silhouette>> = {
  village: {
    blocks: ["▟█▙"],
    letters: ["|#|"],
    pixels: `
      ...R...
      ..Rrq..
      .RRrqq.
      .cskst.
      .cskst.`,
  },
  town: {
    blocks: ["▄", "▟███▙"],
    letters: ["_A_", "|###|"],
    pixels: `
      ....R....
      ...Rrq...
      ...LkD...
      RrqLSDRrq
      LSDSkSLSD
      LSDkkkLSD`,
  },
  capital: {
    blocks: ["█▄█▄█", "█████"],
    letters: ["A^A^A", "H###H"],
    pixels: `
      .R...R...R.
      RRq.Rrq.Rrq
      RrqRrrrqRrq
      LSDLSkSDLSD
      LkDRrrrqLkD
      LSDSSkSSLSD
      LSDSkkkSLSD
      LSDSkkkSLSD`,
  },
  hill: {
    blocks: ["\\│/", "▟███▙", "▟█████▙"],
    letters: ["vVv", '/"""\\', "/#####\\"],
    pixels: `
      ...o.o.o...
      ...ooooo...
      ....LSD....
      ...RRrqq...
      ..RRrrrqq..
      .RRrrrrrqq.
      RRrrrrrrrqq`,
  },
  tower: {
    blocks: ["▙▄▟", "▐█▌", "▐█▌"],
    letters: ["WWW", "|:|", "|#|"],
    pixels: `
      R.R.r.q
      RRrrrqq
      .SkkkD.
      .SSDDd.
      .SRrqd.
      .SRrqd.
      .SSDDd.
      SSDkDdd`,
  },
  forge: {
    blocks: ["▀███▛", "▗▟█▙▖"],
    letters: ["<===]", "_/#\\_"],
    pixels: `
      .......o.
      .......D.
      R..R..RD.
      RrqRrqRrq
      DooDDDDDd
      DooDLLLDd
      DooDDLDDd`,
  },
};

export function writeBuilding(pen: Pen, building: Thing<WarLooks, "building">): void {
  writeWalls(pen, silhouettes[building.build], building);
  if (building.progress === undefined) return;
  const done = Math.round(5 * building.progress);
  centred(pen, -1, "#".repeat(done).padEnd(5, "-"), colour.sand, colour.bark);
}
