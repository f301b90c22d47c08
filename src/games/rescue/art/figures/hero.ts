import { colour } from "../../../../stage/palette.ts";
import { spinning } from "../drawings.ts";
import { actor, Figure } from "../figure.ts";

// The frames are: standing, a step, the other step, and a thrust. Side views face right.

const front = actor(
  `...gggggg... ............ ............ ............
   ..gccggggo.. ...gggggg... ...gggggg... ............
   .gccggggggo. ..gccggggo.. ..gccggggo.. ...gggggg...
   .gcbbbbbbgo. .gccggggggo. .gccggggggo. ..gccggggo..
   .gbbfbbbbbo. .gcbbbbbbgo. .gcbbbbbbgo. .gccggggggo.
   .gbffffffbo. .gbbfbbbbbo. .gbbfbbbbbo. .gcbbbbbbgo.
   .gffkffkffo. .gbffffffbo. .gbffffffbo. .gbbbbbbbbo.
   .ofRkffkRfo. .gffkffkffo. .gffkffkffo. .gbkffffkbo.
   ..ooffffoo.. .ofRkffkRfo. .ofRkffkRfo. .gffkffkffo.
   ..gceEEego.. ..ooffffoo.. ..ooffffoo.. .ofRfWWfRfo.
   .ggcggEgggo. .ggceEEego.. ..gceEEeggo. .gooffffooo.
   .fogggegoof. .fgcggEgggo. .ggcggEggof. .ggceEEeggo.
   ..gggggggo.. ..gggggggof. .fgggggggo.. ..gggffggo..
   ..oooooooo.. ..oooooooo.. ..oooooooo.. .oooooooooo.
   ...rr..rr... ...rr..CC... ...CC..rr... .rr......rr.
   ...CC..CC... ...CC....... .......CC... .CC......CC.`,
  `.ggg. .ggg. .ggg. .....
   ggggg ggggg ggggg .ggg.
   fNfNf fNfNf fNfNf ggggg
   .fff. .fff. .fff. fNfNf
   gEEEg gEEEg gEEEg gfffg
   fgggf .gggf fggg. .ggg.
   .r.r. .r... ...r. r...r`,
  `..ggg.. ..ggg.. ..ggg.. .......
   .ggggg. .ggggg. .ggggg. ..ggg..
   gguuugg gguuugg gguuugg .ggggg.
   gfNfNfg gfNfNfg gfNfNfg gguuugg
   .fffff. .fffff. .fffff. gfNfNfg
   .gEEEg. .gEEEg. .gEEEg. .fffff.
   fggEggf .ggEggf fggEgg. ggEEEgg
   .ggggg. .ggggg. .ggggg. .ggfgg.
   ..r.r.. ..r.... ....r.. .r...r.`,
);

const back = actor(
  `...gggggg... ............ ............ ...gggggg...
   ..gccggggo.. ...gggggg... ...gggggg... ..gccggggo..
   .gccggggggo. ..gccggggo.. ..gccggggo.. .gccggggggo.
   .gcgggggggo. .gccggggggo. .gccggggggo. .gcgggggggof
   .ggggoggggo. .gcgggggggo. .gcgggggggo. .ggggoggggog
   .ggggogggoo. .ggggoggggo. .ggggoggggo. .ggggogggoog
   .ggggogggoo. .ggggogggoo. .ggggogggoo. .ggggogggoog
   .oggggggooo. .ggggogggoo. .ggggogggoo. .oggggggoooo
   ..oooooooo.. .oggggggooo. .oggggggooo. ..ooooooooo.
   ..geEEEEeo.. ..oooooooo.. ..oooooooo.. .ggeEEEEeo..
   .ggTTTTThgo. .ggeEEEEeo.. ..geEEEEego. fggTTTTTho..
   .foTTgThhof. .fgTTTTThgo. .ggTTTTThof. ..gTTgThho..
   ..ghhhhhho.. ..gTTgThhof. .fgTTgThho.. ..ghhhhhho..
   ..oooooooo.. ..ohhhhhho.. ..ohhhhhho.. .oooooooooo.
   ...rr..rr... ...rr..CC... ...CC..rr... .rr......rr.
   ...CC..CC... ...CC....... .......CC... .CC......CC.`,
  `.ggg. .ggg. .ggg. .ggg.
   ggggg ggggg ggggg ggggg
   ggggo ggggo ggggo ggggo
   .goo. .goo. .goo. .goof
   gEEEg gEEEg gEEEg gEEEg
   fgggf .gggf fggg. fggg.
   .r.r. .r... ...r. r...r`,
  `..ggg.. ..ggg.. ..ggg.. ..ggg..
   .ggggg. .ggggg. .ggggg. .ggggg.
   ggggggo ggggggo ggggggo ggggggo
   ggggggo ggggggo ggggggo ggggggo
   .ggooo. .ggooo. .ggooo. .ggooof
   .gEEEg. .gEEEg. .gEEEg. .gEEEgg
   fggggof .ggggof fggggo. fggggo.
   .ggggo. .ggggo. .ggggo. .ggggo.
   ..r.r.. ..r.... ....r.. .r...r.`,
);

const side = actor(
  `...gggggg... ............ ............ ............
   ..gccggggg.. ...gggggg... ...gggggg... ....gggggg..
   .gccggggggg. ..gccggggg.. ..gccggggg.. ...gccggggg.
   .gcgggobbbb. .gccggggggg. .gccggggggg. ..gccggggggg
   gggggobbbfb. .gcgggobbbb. .gcgggobbbb. ..gcgggobbbb
   oggggobffff. gggggobbbfb. gggggobbbfb. .gggggobbkfb
   .ogggofffkf. oggggobffff. oggggobffff. .oggggobffkf
   .ooggofRfkf. .ogggofffkf. .ogggofffkf. ..ogggofffkf
   ..ooooffff.. .ooggofRfkf. .ooggofRfkf. EEooggofRffW
   .TTeEEEEe... EEooooffff.. ..ooooffff.. .eEooooffff.
   .TTgcgggo... .TTeEEEEe... ETTeEEEEe... ..TTeEEEgggf
   .hhgogfgo... .TTgcggggof. .TTfogggo... ..TTgcggooo.
   ..ggggggo... .hhggggggo.. .hhggggggo.. .gghggggo...
   ..ooooooo... ..oooooooo.. ..oooooooo.. .ooooooooo..
   ....rr...... ..rr....rr.. ....rrC..... rr......rr..
   ....CCC..... ..C.....CCC. ....CCC..... C.......CCC.`,
  `.ggg.. .ggg.. .ggg.. ......
   gggggg gggggg gggggg .ggg..
   ggfNf. ggfNf. ggfNf. gggggg
   .offf. .offf. .offf. ggfNf.
   EEEE.. EEEE.. .EEE.. EEfff.
   .gggf. .gggf. .gfg.. .ggggf
   .r.r.. r...r. ..rr.. r...r.`,
  `..ggg.. ..ggg.. ..ggg.. .......
   .ggggg. .ggggg. .ggggg. ..ggg..
   gggguuu gggguuu gggguuu .ggggg.
   gggffNf gggffNf gggffNf gggguuu
   .ggfff. .ggfff. .ggfff. gggffNf
   .EEEE.. EEEEE.. .EEEE.. EEgfff.
   .gggg.. .ggggf. .gfgg.. .gEEEgf
   .ggfgg. .ggggg. .ggggg. .ggggg.
   ..rr... .r...r. ..r.r.. r....r.`,
);

const ball = new Figure(
  spinning(
    `...gggggg...
     ..gccggggo..
     .gccggggggo.
     gcgggggobbbo
     gggggggobffo
     gTTggggofkfo
     gThEEEggofo.
     gThgeEEEooo.
     gggggggfgoo.
     .gggoorrCo..
     ..oooorrC...
     ...oooo.....`,
  ),
  spinning(
    `.ggg.
     ggggf
     gEEff
     gggg.
     .grr.`,
  ),
);

const fallen = new Figure(
  `..ggggg..........
   .gcgbffgg.gggg...
   gcggbkkfoEgcggo.r
   ggggbfffoEggfgorC
   oggobkkfoeggggorC
   .oooooooooooooo..`,
  `.ggf....
   ggNfEggr
   ggffEggr`,
);

export const heroFigures = { down: front, up: back, left: side, right: side, ball, fallen };

const greens = new Map([
  [colour.cream, colour.lime],
  [colour.gold, colour.leaf],
  [colour.orange, colour.green],
  [colour.aqua, colour.white],
  [colour.teal, colour.silver],
]);

/** By seat. */
export const coats = [colour.gold, colour.lime];

/** The second seat's hero has a green coat. */
export const friendFigures = Object.fromEntries(
  Object.entries(heroFigures).map(([pose, figure]) => [pose, figure.dyed(greens)]),
) as typeof heroFigures;

/** The frames are: as it is found, with the hero peeping out, and with the hero ready to spring. */
export const bed = new Figure(
  `ST.................. ST.................. ST..................
   Th.................. Th.................. Th..................
   Thwwww............ST Thwwww............ST Thwwww............ST
   ThwwwvwyyUUyyUUyyUTh ThwwwvwyyUUyyUUyyUTh ThwwwvwyyUUyyUUyyUTh
   ThwwvvwyyUUyyUUyyUTh ThwwvvwyyUUyyUUyyUTh ThwwvvwyyUUyyUUyyUTh
   ThvvvvwUUMMUUccUUyTh ThvvvvwUUMMUUccUUyTh ThvvvvwUUMMUUccUUyTh
   ThwwwwwUUMMUUccUUyTh ThwwwwwUUMMUUccUUyTh ThwwwwwUUMMUUccUUyTh
   ThvvvvvyyUUyyUUyyUTh ThvvvvvyyUUyyUUyyUTh ThvvvvvyyUUyyUUyyUTh
   ThTTTTvNNNNNNNNNNNTh ThTTTTvNNNNNNNNNNNTh ThTTTTvNNNNNNNNNNNTh
   ThbbbbbbbbbbbbbbbbTh ThbbbbbbbbbbbbbbbbTh ThbbbbbbbbbbbbbbbbTh
   Th................Th ThkkkkwwkkkwwkkkkkTh ThkkkkggkkkkggkkkkTh
   Th................Th ThkkkkwkkkkwkkkkkkTh ThkkkkcggkkggckkkkTh
   bb................bb bbkkkkkkkkkkkkkkrrbb bbkkkkkkkkkkkkkkrrbb`,
  `T...... T...... T......
   TwyUyUT TwyUyUT TwyUyUT
   TwUyUyT TwUyUyT TwUyUyT
   TTTTTTT TTTTTTT TTTTTTT
   T.....T TkwkwkT TkgkgkT`,
);
