import type { Point } from "../../../core/maths.ts";
import type { Sound } from "../../../stage/audio.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { cycle, type Sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import { type BuildingKind, type HeroKind, isHero, isWall } from "../rules/kinds.ts";
import { barrel, hall, pennants, wizardTower } from "./architecture.ts";
import type { Missile, Ramp, Structure } from "./looks.ts";
import { sounds } from "./sounds.ts";

interface ShotArt {
  missile: Missile;
  /** In tiles: how high it rises on its way, and how high it starts. */
  arc: number;
  muzzle?: number;
  sound: Sound;
  landing: "sparks" | "flare" | "boom" | "frost";
  /** The colour of the ground where it will land. */
  omen?: Colour;
}

/** All that is seen and heard of a kind of building. The digits in its drawings take the colour of its health. */
interface BuildingArt {
  name: string;
  /** It goes unnamed while the player scouts. */
  unlabelled?: boolean;
  shot?: ShotArt;
  /** It faces what it aims at. */
  turns?: boolean;
  /** Pixels between its foot and the edge of its plot. */
  lift?: number;
  /** Paints its moving parts over the sprite, whose `middle` and `top` are in pixels. */
  adorn?(brush: Brush, where: { middle: number; top: number; aim: Point; width: number }): void;
  /** Without colour: at two columns to a tile, and in the overview. */
  letters: string[];
  tinyLetters: string[];
  /** In cells: in the overview, and at two and four columns to a tile. */
  tiny: string;
  small: string;
  large: string;
  /** In pixels. A drawing that is too wide for its plot loses its middle. */
  sprite: string | ((ramp: Ramp) => Sprite);
}

const drawn = {
  hall: {
    name: "Town hall",
    adorn: (brush, { middle, top }) => brush.stamp(cycle(pennants, brush.time * 3), middle - 2, top - 9),
    letters: ["/^^^^^^\\", "| HALL |", "|__/\\__|"],
    tinyLetters: ["/^^\\", "HALL"],
    tiny: `▖▟▙▗ 1122 ....
           HALL kkkk wwss`,
    small: `....▐►.... ....sr.... ..........
            ▗▖.▗██▖.▗▖ 12.1122.12 ..........
            ▟▙▟████▙▟▙ 1211122212 ..........
            ▐▪█▛▀▀▜█▪▌ wywwwsssyt .l.uuuu.l.
            ▐██▌▐▌▐██▌ wwwwbbssst ...uuuu...`,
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
    name: "Cannon",
    shot: { missile: "ball", arc: 0.3, sound: sounds.cannon, landing: "sparks" },
    turns: true,
    adorn: (brush, { middle, aim, width }) => barrel(brush, { x: middle, y: 5 }, aim, 5 + 4 * width),
    letters: ["C==>"],
    tinyLetters: ["C="],
    tiny: `▗▅▆ tts ...
           ▐◉. 1k. .2.`,
    small: `▗▅▅▆█ tttts .....
            ▟◉▙.. 1k2.. .2...`,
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
    name: "Wizard",
    shot: { missile: "fireball", arc: 0.3, muzzle: 1.1, sound: sounds.fireball, landing: "flare" },
    adorn(brush, { middle, top }): void {
      const glow = cycle([2, 3], brush.time * 2.5);
      brush.disc(middle + 7, top + 5, glow, glow, colour.orange);
      brush.disc(middle + 7, top + 5, glow - 1, glow - 1, colour.cream);
    },
    letters: ["\\W*/", "|__|"],
    tinyLetters: ["W*"],
    tiny: `▟▙ 12 ..
           ▗▖ ii vv`,
    small: `.▗█▖. .122. .....
            ▄█★█▄ 11c22 ..2..
            .▌◆▐. .miP. .vvv.
            ▗▌▄▐▖ mmkPP .vvv.`,
    large: `...▐▙... ...12... ........
            .▗▟█★▙▖. .111c22. ....2...
            ▝▀▀▀▀▀▀▘ 11112222 ..PPPP..
            ..▌▟▙▐.. ..miiP.. ..vvvv..
            .▟▌▗▖▐▙. .mmkkPP. ..vvvv..`,
    sprite: wizardTower,
  },
  mortar: {
    name: "Mortar",
    shot: { missile: "shell", arc: 5, sound: sounds.mortar, landing: "boom", omen: colour.red },
    lift: 2,
    letters: ["\\MM/", "o--o"],
    tinyLetters: ["M^"],
    tiny: `▗▆ sw ..
           ◉▙ k2 2.`,
    small: `.▄▆▖ .sww ....
            ▐██▘ ttts ....
            ▟◉█▙ 1k22 .1..`,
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
    name: "Air defence",
    shot: { missile: "rocket", arc: 1, sound: sounds.fireball, landing: "sparks" },
    lift: 2,
    letters: ["^AA^", "/--\\"],
    tinyLetters: ["A^"],
    tiny: `▲▲ ee ..
           ▟▙ 12 ..`,
    small: `▟▖▗▙ eeee ....
            ▐▌▐▌ wsws ....
            ▟██▙ 1122 ....`,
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
    name: "Hut",
    unlabelled: true,
    letters: ["/\\"],
    tinyLetters: ["^"],
    tiny: `▄▆▄ 122 ...
           ▐▄▌ fbf .f.`,
    small: `▃▆█▆▃ 11222 .....
            ▐▪▆█▌ fbbff .ff..`,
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
} satisfies Partial<Record<Structure, BuildingArt>>;

export const buildingArt: Readonly<Record<Structure, BuildingArt>> = {
  ...drawn,
  archerTower: { ...drawn.wizard, name: "Archer tower" },
  beam: { ...drawn.wizard, name: "Beam tower" },
  hiddenTower: { ...drawn.airDefence, name: "Hidden tower" },
  guardhouse: { ...drawn.mortar, name: "Guardhouse" },
  storehouse: { ...drawn.hut, name: "Storehouse" },
  house: { ...drawn.hut, name: "House" },
  guard: { ...drawn.hut, name: "Guard" },
  bomb: { ...drawn.hut, name: "Bomb" },
  spring: { ...drawn.hut, name: "Spring" },
  mine: { ...drawn.hut, name: "Air mine" },
};

const plainShot: ShotArt = { missile: "ball", arc: 0.3, sound: sounds.fireball, landing: "sparks" };
const heroShot: ShotArt = { missile: "eagle", arc: 2.5, sound: sounds.eagle, landing: "frost", omen: colour.sky };

export function shotArtOf(source: BuildingKind | HeroKind): ShotArt {
  if (isHero(source)) return heroShot;
  return isWall(source) ? plainShot : (buildingArt[source].shot ?? plainShot);
}
