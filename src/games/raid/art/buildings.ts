import type { Point } from "../../../core/maths.ts";
import { memoised } from "../../../stage/cache.ts";
import { colour } from "../../../stage/palette.ts";
import { cycle, outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import { barrel, cracked, hall, pennants, smoke, wizardTower } from "./architecture.ts";
import { type Condition, healthRamps, legendWith, type Ramp, type Structure, TILE } from "./looks.ts";
import { archerTower, beamTower, guardhouse, hiddenTower, house, storehouse, wardstone } from "./towers.ts";

/** All that is seen of a kind of building. The digits in its drawings are its roof, which tells its health. */
interface BuildingArt {
  /** On its plate in a terminal, at two and at four columns to a tile. A dwelling has none. */
  plate?: [short: string, long: string];
  /** While it is sound; by default, green. */
  roof?: Ramp;
  /** It faces what it aims at. */
  turns?: boolean;
  /** Pixels between its foot and the edge of its plot. */
  lift?: number;
  /** Paints its moving parts over the sprite, whose `middle` and `top` are in pixels. */
  adorn?(brush: Brush, where: { middle: number; top: number; aim: Point; width: number }): void;
  /** What stands on its plate: without colour, and in cells at two and at four columns to a tile. */
  letters: string[];
  small: string;
  large: string;
  /** In pixels. A drawing that is too wide for its plot loses its middle. */
  sprite: string | ((ramp: Ramp) => Sprite);
}

export const buildingArt: Readonly<Record<Structure, BuildingArt>> = {
  hall: {
    plate: ["HALL", "Town hall"],
    adorn: (brush, { middle, top }) => brush.stamp(cycle(pennants, brush.time * 3), middle - 2, top - 9),
    letters: ["/^^^^^^\\", "|  /\\  |"],
    small: `...▐►... ...sr... ........
            ▟▙▟██▙▟▙ 12112212 ........
            █▪█▛▜█▪█ wywwssyt .l.uu.l.`,
    large: `.......▐▄▖...... .......srr...... ................
            .▗▖...▗▟▙▖...▗▖. .12...1122...12. ................
            ▗██▖▗▟████▙▖▗██▖ 1122111122221122 ................
            ▀▀▀▀████████▀▀▀▀ 1122111122221122 .wst........wst.
            .▄█▐▀▀▀▀▀▀▀▀▌▄█. .yst33333333tyt. .w.swwwwwssssw..
            .██▐█▌█▛▜█▐█▌██. .wstwywwssystst. ...s.w.uu.s.s...
            .██▐███▌▐███▌██. .wstwwwwsssstst. ...s...uu...s...`,
    sprite: hall,
  },
  cannon: {
    plate: ["CANN", "Cannon"],
    turns: true,
    adorn: (brush, { middle, top, aim, width }) => barrel(brush, { x: middle, y: top }, aim, 5 + 4 * width),
    letters: ["o==>"],
    small: `◉▄▅▆ ksss 2...`,
    large: `▂▄▅▅▆▆▇█ tsssssts ........
            ▜███▀▀▀▀ ttttttlt ........
            ▟(●)▙... 1kkk2... .222....`,
    sprite: `...1111111111111111111122...
             .11122222222222222222222223.
             1122222222222222222222222233
             1222222222222222222222222233
             1222222222222222222222222233
             1222222222222222222222222233
             2222222222222222222222222333
             3222222222222222222222233333
             .33333333333333333333333333.
             .nbB......................bB`,
  },
  wizard: {
    plate: ["WIZ", "Wizard"],
    adorn(brush, { middle, top }): void {
      const glow = cycle([2, 3], brush.time * 2.5);
      brush.disc(middle + 7, top + 5, glow, glow, colour.orange);
      brush.disc(middle + 7, top + 5, glow - 1, glow - 1, colour.cream);
    },
    letters: [" /\\", "|**|"],
    small: `▗▟▙▖ 1122 ....
            ▐★★▌ mccP .vv.`,
    large: `...▐▙... ...12... ........
            .▗▟█★▙▖. .111c22. ....2...
            ▝▀▀▀▀▀▀▘ 11112222 ..PPPP..
            ..▌▟▙▐.. ..miiP.. ..vvvv..
            .▟▌▗▖▐▙. .mmkkPP. ..vvvv..`,
    sprite: wizardTower,
  },
  mortar: {
    plate: ["MORT", "Mortar"],
    lift: 2,
    letters: ["\\__/"],
    small: `.▄▆▖ .sww ....
            ▟██▙ 1tt2 ....`,
    large: `...▄█▙▖. ...swww. ........
            .▗███▀▘. .tssstt. ........
            .████▘.. .tttll.. ........
            ▟█(●)██▙ 11kkk222 ..222...`,
    sprite: `.........sssstttl...........
             .......sskkkkkkkkll.........
             ......skkkkkkkkkkkkl........
             ......skkkkkkkkkkddl........
             ......sskkkkkkddddll........
             ......tsssstttttllld........
             .......tttllllldddd.........
             ......stttlllllldddd........
             .....sttllllllllldddd.......
             .....yyyyyyyyOOOOOuuu.......
             ..111sttllllllllldddd2222...
             .1nnbttlllllllllldddd.nbB3..
             11nybttllllllllldddddnnyB33.
             12nnb2tllllllllddddd3nnbB233
             12nbB22dllllldddddd33nbbB233
             12bbB222ddddddddd3333bbBB233
             122222222333333333322222ld33
             12222222222222222222222ldddd
             2222222222222222222222ld3dd3
             3222222222222222222222dd3333
             .33333333333333333333333333.
             ..ooooooooooooooooaaaaaaaa..`,
  },
  airDefence: {
    plate: ["AIR", "Anti-air"],
    lift: 2,
    letters: ["^||^"],
    small: `▲..▲ e..e ....
            █▟▙█ w12s ....`,
    large: `...▟▙... ...ie... ........
            ▟▙.██.▟▙ ie.ws.ie ........
            ██▗██▖██ wslwslws ........
            ▄██████▄ 11112222 ........
            .▞▘..▝▚. .nn..bb. ........`,
    sprite: `.............r..............
             ............rrR.............
             .....r.....rrrRR.....r......
             ....rrR....wwwss....rrR.....
             ...rrrRR...wwwss...rrrRR....
             ...wwwss...rrrRR...wwwss....
             ...wwwss...wwwss...wwwss....
             ...rrrRR...wwwss...rrrRR....
             ...wwwss...wwwss...wwwss....
             ...wwwss..rwwwssR..wwwss....
             ..rwwwssR.rr.l.RR.rwwwssR...
             ..rr.l.RR....l....rr.l.RR...
             .111111111111111111111122...
             .122222222222222222222233...
             .12y22222y222222y22222y33...
             .333333333333333333333333...
             ......nb....nbB....bB.......
             .....nb.nb..nbB..nb.bB......
             ....nb....nbnbBnb....bB.....
             ..11nb111111nbB111111bB22...
             .112bB222222nbB222222bB233..
             1122222222223333222222222333
             1222222222222222222222222333
             3222222222222222222222233333
             .33333333333333333333333333.
             ..ooooooooooooooooaaaaaaaa..`,
  },
  hut: {
    letters: ["/\\"],
    small: `▟▙ 12 ..
            ▪▆ bb ff`,
    large: `..▂▂▐. ..12t. ......
            ▄████▄ 111222 ......
            ▐█▆█▪▌ ffbfbf ..f.f.`,
    sprite: `.......11.......
             ......1122......
             .....112223.o...
             ....11212223a...
             ...1122222323...
             ..112122232233..
             .11222222222333.
             1121222322232333
             1222232222322333
             .33333333333333.
             ..nnnnnnnnnnbb..
             ..cffBBBffyOnb..
             ..cffBbBffOOnb..
             ..cffBbyffffnb..
             ..fffBbBffnnnb..
             ..ooooooooaaaa..`,
  },
  house: {
    roof: [colour.tan, colour.brown, colour.bark],
    adorn: (brush, { middle, top }) => smoke(brush, middle + 7, top + 2, 0.55, colour.silver),
    letters: ["/--\\", "|__|"],
    small: `▟██▙ 1112 ....
            ▐▪▆▌ fbbf .cc.`,
    large: `..▄▄▄█.. ..112t.. ........
            ▄██████▄ 11111222 ........
            .█▪██▄█. .cbccbf. ..c..c..
            .████▌▐. .ccccbf. .....bb.`,
    sprite: house,
  },
  storehouse: {
    plate: ["GOLD", "Gold"],
    roof: [colour.magenta, colour.violet, colour.plum],
    letters: ["/$$\\"],
    small: `▗▄▄▖ 1222 ....
            ▐$$▌ nkkb .yy.`,
    large: `.▄████▄. .111222. ........
            ▀█▀▀▀▀█▀ 1n2222b2 ..BBBB..
            .█▟$$▙█. .nykkOb. ..ByyB..`,
    sprite: storehouse,
  },
  wardstone: {
    plate: ["WARD", "Ward"],
    roof: [colour.magenta, colour.violet, colour.plum],
    adorn: (brush, { middle, top }) =>
      brush.ring(middle, top + 9 + cycle([0, 1, 2, 1], brush.time * 4), 11, 3, colour.pink),
    letters: ["<##>"],
    small: `.▟▙. .12. ....
            ▗◆◆▖ sppt .22.`,
    large: `...▟▙... ...12... ........
            ..▐◆◆▌.. ..1pp2.. ...22...
            ..████.. ..1122.. ........
            ▄██████▄ s111222t ........`,
    sprite: wardstone,
  },
  archerTower: {
    plate: ["ARCH", "Archers"],
    letters: ["|)->"],
    small: `▄▆▆▄ 1122 ....
            ▐)►▌ nccb .BB.`,
    large: `.▄▟██▙▄. .111222. ........
            .▐.•)►▌. .n.kccb. ..BfBB..
            .██████. .nnnnbb. ........
            .▐╳╳╳╳▌. .nnnbbb. ........`,
    sprite: archerTower,
  },
  beam: {
    plate: ["BEAM", "Beam"],
    roof: [colour.steel, colour.slate, colour.dusk],
    letters: ["\\<>/"],
    small: `.▟▙. .pr. ....
            ▚▜▛▞ yrRy ....`,
    large: `...▟▙... ...pr... ........
            .▙.▜▛.▟. .y.rR.O. ........
            ..▜██▛.. ..yyOO.. ........
            .▟█▐▌█▙. .11rr22. ...22...`,
    sprite: beamTower,
  },
  hiddenTower: {
    plate: ["ZAP", "Hidden"],
    roof: [colour.aqua, colour.teal, colour.navy],
    letters: ["~()~"],
    small: `╲▟▙╱ qiiq ....
            ▟══▙ 1kk2 .OO.`,
    large: `.╲.▟▙.╱. .q.ii.q. ........
            ...══... ...kk... ...OO...
            ..════.. ..kkkk.. ..OOOO..
            ▄██████▄ 11112222 ........`,
    sprite: hiddenTower,
  },
  guardhouse: {
    plate: ["GRD", "Guards"],
    roof: [colour.sky, colour.blue, colour.navy],
    letters: ["|&&|"],
    small: `▄▗▖▄ s12t ....
            █▛▜█ ssst .RR.`,
    large: `..▄██▄.. ..1122.. ........
            █▄█▄▄█▄█ ssssstts .2.22.2.
            █▼█▀▀█▼█ sRssstRt .s.uu.t.
            ███▌▐███ ssssssst ...uu...`,
    sprite: guardhouse,
  },
};

export function roofOf(kind: Structure, condition: Condition): Ramp {
  return (condition === "sound" && buildingArt[kind].roof) || healthRamps[condition];
}

/** A drawing with its middle left out, if that is what it takes to fit a plot so many tiles wide. */
function narrowed(drawing: string, width: number): string {
  const half = (width * TILE) / 2 - 1;
  return drawing.replace(/\S+/g, (row) => (row.length > width * TILE ? row.slice(0, half) + row.slice(-half) : row));
}

export const buildingSprite = memoised((kind: Structure, condition: Condition, width: number) => {
  const [drawing, ramp] = [buildingArt[kind].sprite, roofOf(kind, condition)];
  const image = typeof drawing === "string" ? sprite(narrowed(drawing, width), legendWith(ramp)) : drawing(ramp);
  return outlined(cracked(image, condition));
});
