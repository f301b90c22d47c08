import type { Sound } from "../../../../stage/audio.ts";
import { type Colour, colour } from "../../../../stage/palette.ts";
import type { BreedKind } from "../../levels/haunt/puppies.ts";
import { stepping, together } from "../drawings.ts";
import { Figure } from "../figure.ts";
import { run, yap } from "../sounds.ts";

/** What is drawn round a puppy at work. Each is a function in `pack.ts`. */
export type Antic =
  "fetch" | "nip" | "shout" | "leap" | "dig" | "lick" | "shine" | "tug" | "juggle" | "howl" | "pour" | "dash";

interface BreedArt {
  /** The frames are: standing, panting with its tail wagged, and two strides. It faces right. */
  figure: Figure;
  /** For terminals without colour or half blocks. */
  letters: string;
  coat: Colour;
  bark: Sound;
  /** Its bark, in words. */
  says: string;
  antic: Antic;
  /** Its job, in the past tense. */
  did: string;
}

/** `6` and `7` are the tail at the two ends of a wag, and `8` is the tongue. */
function dog(tail: string, large: string, small: string): Figure {
  const framesOf = (drawing: string, strides: (standing: string) => string): string => {
    const standing = drawing.replaceAll("6", tail).replace(/[78]/g, ".");
    const panting = drawing.replaceAll("7", tail).replaceAll("6", ".").replaceAll("8", "M");
    return together(standing, panting, strides(standing));
  };
  // Legs of one pixel cannot be lifted, so they are drawn in under the body.
  const trot = (standing: string): string =>
    together(standing, standing.replace(/\.(\w+)\.(\S*)\.(\w+)(\.*)$/, "..$1$2$3.$4"));
  return new Figure(framesOf(large, stepping), framesOf(small, trot));
}

function woof(pitch: number, delay = 0, fade = 0.16): Sound {
  return [
    { wave: "saw", pitch: pitch * 1.5, slideTo: pitch, delay, attack: 0.015, fade, volume: 0.26 },
    { wave: "noise", pitch: 5 * pitch, delay, fade: fade / 2, volume: 0.16 },
  ];
}

export const breedArt: Readonly<Record<BreedKind, BreedArt>> = {
  retriever: {
    figure: dog(
      "S",
      `..........SSSS...
       .........SccSSS..
       66......TTSSkSS..
       666.....TTSSkScck
       .666....TTSSScccc
       77SSSSSSSTTSScc..
       777SSccSSrrrr88..
       .7.SSSSSSSSgc.8..
       ...STSSSSSScc....
       ...STTcTcTSS.....
       ...ST.....SS.....
       ...cc.....cc.....`,
      `....SSS.
       6..uSkS.
       6..uSScc
       7SSSSr8.
       .SSSSc..
       .c...c..`,
    ),
    letters: "~=U.o",
    coat: colour.sand,
    bark: [...yap(420, 0), ...yap(470, 0.17)],
    says: "Woof!",
    antic: "fetch",
    did: "fetched",
  },
  terrier: {
    figure: dog(
      "A",
      `........A..A...
       ........AA.AA..
       ..6.....AAAAA..
       ..6.....AAwwA..
       7.6.....AAkAAAk
       77A.....AAkvvvv
       .AAAAAAArAAvvvv
       .AAvAAAArrA8vv.
       .AAAAAAAAA.8.v.
       .AaAaAaAAA.....
       .vv.....vv.....`,
      `...A.A.
       .6.AAA.
       76.AkAw
       .AAAAww
       .AAAr8w
       .A..A..`,
    ),
    letters: "!=^^>",
    coat: colour.stone,
    bark: [...yap(900, 0), ...yap(960, 0.1), ...yap(900, 0.2)],
    says: "Yip yip!",
    antic: "nip",
    did: "bit",
  },
  beagle: {
    figure: dog(
      "w",
      `.........TTTT...
       ..6.....TTTwTT..
       7.6....bbTkwTT..
       77T....bbTkwwwwk
       ..T....bbbTwwwww
       .TssssTbbbwwww..
       .TsssssTbbU88...
       .TTsssTTwwU.8...
       .TTwwwTTww......
       .Tw.....ww......
       .ww.....ww......`,
      `.6..ooo.
       76.uoko.
       .o.uowww
       .ssuuw8.
       .oooww..
       .w...w..`,
    ),
    letters: "|=Q.O",
    coat: colour.orange,
    bark: [{ wave: "saw", pitch: 330, slideTo: 520, attack: 0.03, hold: 0.16, fade: 0.2, volume: 0.24 }, ...woof(260)],
    says: "AROO!",
    antic: "shout",
    did: "barked",
  },
  collie: {
    figure: dog(
      "o",
      `.........u..u.....
       ........uoouo.....
       ........uooooo....
       ........uookowwwwk
       .......wwuokowww..
       6.....wwwwuo88....
       66oooowwwwww.8....
       66oooooowwwww.....
       77ooouooowwww.....
       777ouuuuoowww.....
       .7.ou.....ww......
       ...ww.....ww......`,
      `....o.o..
       ....ooo..
       6..wokoww
       6oowww8..
       7ooowww..
       .w...w...`,
    ),
    letters: "~%^.>",
    coat: colour.orange,
    bark: [...yap(640, 0), ...yap(760, 0.12)],
    says: "Arf!",
    antic: "leap",
    did: "caught",
  },
  dachshund: {
    figure: dog(
      "u",
      `.............uuuu...
       ............uoouuu..
       .6.........bbukuuuTk
       76.........bbukuTTTT
       7uuoooooouubbbuuT...
       .uuuuuuuuuuubbL88...
       .uubbbbbbbbuuuu.8...
       .ub.........ub......
       .TT.........TT......`,
      `.......uuu.
       6.....TukuT
       7uuuuuTuu8.
       .uuuuuuu...
       .T.....T...`,
    ),
    letters: "-====o",
    coat: colour.rust,
    bark: [...yap(700, 0), ...yap(520, 0.14)],
    says: "Wuff!",
    antic: "dig",
    did: "dug",
  },
  spaniel: {
    figure: dog(
      "w",
      `.......uwwu....
       ......uuwwuu...
       .....buuwwuub..
       .....bukwwkub..
       66..bbukwwkubb.
       666.bbwwkkwwbb.
       .66wbbbwMMwbbb.
       77wwubb.88.bbb.
       77wuuwwEEEEwb..
       ..wwuwwwwwww...
       ..wv.....wv....
       ..ww.....ww....`,
      `...uwwwu.
       6.uukwkuu
       6.uuwwwuu
       7wwuw8wu.
       .wwwwww..
       .w....w..`,
    ),
    letters: "~8..8",
    coat: colour.white,
    bark: [{ wave: "sine", pitch: 900, slideTo: 1400, attack: 0.04, fade: 0.14, volume: 0.2 }, ...yap(760, 0.16)],
    says: "Slurp!",
    antic: "lick",
    did: "licked",
  },
  dalmatian: {
    figure: dog(
      "w",
      `.........wwww....
       ........dwwkww...
       ........dwwkwwwwk
       .6......ddwwwwww.
       .6.......www88t..
       7.w......rrr.ttt.
       77wwdwwwwwww.gcg.
       ..wwwwwdwwdw.gcg.
       ..wdwwwwwwww.ttt.
       ..www..dwww......
       ..wd.....ww......
       ..w......wd......
       ..ww.....ww......`,
      `....www.
       ...swkww
       6...ww.t
       7wswwr.g
       .wwwsw.c
       .w...w..
       .s...w..`,
    ),
    letters: "/::o.i",
    coat: colour.white,
    bark: [...woof(380), ...run("sine", [1320, 1760, 2640], 0.05, 0.12)],
    says: "Ruff!",
    antic: "shine",
    did: "dazzled",
  },
  bulldog: {
    figure: dog(
      "T",
      `.......hh....hh.
       .......TTTwwTTT.
       .......TkTwwTkT.
       .6.TTTvTkwkkwkT.
       7TTSSTUTwwwwwwT.
       .TTwTTvTwcwwcwT.
       .TTwwTUTwbbbbwT.
       .TTTTTTvww88ww..
       .ThhhhTTwwwwTT..
       .Th...TT....TT..
       .ww...www...www.`,
      `...T...T
       ...TTwTT
       6TTTkwkT
       7TTUwwww
       .TTTw88w
       .w.w...w`,
    ),
    letters: "o(-w-)",
    coat: colour.tan,
    bark: [
      { wave: "saw", pitch: 85, slideTo: 70, attack: 0.03, hold: 0.2, fade: 0.1, volume: 0.3, flutter: 32 },
      ...woof(150, 0.28),
    ],
    says: "Grrr!",
    antic: "tug",
    did: "pinned",
  },
  pug: {
    figure: dog(
      "c",
      `.....aa.....aa
       .....aacccccaa
       .66..ScccccccS
       6776.SwkcccwkS
       .76..SkkaaakkS
       ..cccSSaakaaSS
       .cccccSaaaaaS.
       .ccccccmS88S..
       .SccccSmmm8...
       .SS....SS.....
       .cc....cc.....`,
      `..accca
       6.ckckc
       7ccaaac
       .ccc8c.
       .c..c..`,
    ),
    letters: "e(o.o)",
    coat: colour.cream,
    bark: [
      { wave: "noise", pitch: 700, attack: 0.02, fade: 0.1, volume: 0.3, flutter: 40 },
      { wave: "pulse", pitch: 500, slideTo: 1100, delay: 0.14, fade: 0.12, volume: 0.16 },
    ],
    says: "Snort!",
    antic: "juggle",
    did: "clowned",
  },
  husky: {
    figure: dog(
      "i",
      `.........t..t....
       ..666....tt.tt...
       .66776...ttttt...
       .6777...ttwwww...
       .6t7....ttwUwwwwk
       ..t.....ttwUwwww.
       ..tttttttsww88...
       ..tvvvttswww.8...
       ..ttttttwwww.....
       ..twwwwtwww......
       ..tw.....ww......
       ..ww.....ww......`,
      `....y.y.
       66..yyy.
       67..wUww
       .yyyyw8.
       .yyyww..
       .w...w..`,
    ),
    letters: "@=^^=",
    coat: colour.ice,
    bark: [
      { wave: "triangle", pitch: 380, slideTo: 720, attack: 0.1, hold: 0.15, fade: 0.05, volume: 0.3 },
      { wave: "triangle", pitch: 720, slideTo: 540, delay: 0.28, hold: 0.3, fade: 0.4, volume: 0.3, flutter: 6 },
    ],
    says: "Awooo!",
    antic: "howl",
    did: "howled",
  },
  bernard: {
    figure: dog(
      "u",
      `...........uuwu...
       ..........uuuwuu..
       .........bbukwuu..
       .........bbukwwwkk
       66.......bbuwwwwww
       66uuuwwuubbuwwwww.
       .6uoouwuuuwww88w..
       77uuuuwuuwwwTgTT..
       77uuuwwuuwwhTghT..
       ..wuwwwwwwwwhghh..
       ..wwvvvvvwwww.....
       ..wwv....wwv......
       ..www....www......`,
      `.....uwu.
       ....uukww
       6uuwuuwww
       7uuwuww8.
       .wwwwwTg.
       .ww..ww..`,
    ),
    letters: "~HHU.O",
    coat: colour.rust,
    bark: woof(120, 0, 0.3),
    says: "BOOF!",
    antic: "pour",
    did: "revived",
  },
  greyhound: {
    figure: dog(
      "v",
      `..........tt......
       ...........tvvv...
       ............vkvvvk
       ............vvvv..
       ...........MM88...
       ...vvvvvvvvvM.8...
       ..vvwwmmmmvvw.....
       .6vvt.mmmmvww.....
       67vt.....vvw......
       67v.......v.......
       7v........v.......
       .v........v.......
       .ww.......ww......`,
      `.....vv..
       .....vkvv
       .....v8..
       6vvmmv...
       7v..vv...
       .v...v...
       .w...w...`,
    ),
    letters: "_/-\\'>",
    coat: colour.silver,
    bark: [{ wave: "noise", pitch: 800, slideTo: 9000, attack: 0.08, fade: 0.1, volume: 0.2 }, ...yap(820, 0.08)],
    says: "Zoom!",
    antic: "dash",
    did: "bowled",
  },
};
