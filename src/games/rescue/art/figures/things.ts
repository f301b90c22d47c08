import { Figure, scenery } from "../figure.ts";

// The frames of what can be picked up are one turn of its spin.

export const coin = new Figure(
  `.cggg. ..cg.. ..c... ..go..
   cgccgo .cggo. ..c... .gggo.
   cgcggo .ccgo. ..g... .ggoo.
   cgcggo .ccgo. ..g... .ggoo.
   gggggo .gggo. ..g... .gggo.
   .gooo. ..go.. ..o... ..oo..`,
  `cg c. .g gc
   go g. .o og`,
);

export const heart = new Figure(
  `.rr.rr. ..r.r.. ...r... ..C.C..
   rwRrrrC .rwrrC. ...R... .CrCrC.
   rRrrrrC .rRrrC. ...r... .CrrrC.
   .rrrrC. ..rrC.. ...r... ..CrC..
   ..rrC.. ..rrC.. ...C... ..CrC..
   ...C... ...C... ...C... ...C...`,
  `r.r r.r .r. r.r
   rrr rrr .r. rrr
   .r. .r. .r. .r.`,
);

export const gem = new Figure(
  `..wiEE.. ..Ewie.. ..EEwi..
   .wiiEEe. .EEwiEe. .EEEEwi.
   wiEEEEee EEEiwEee EEEEEeiw
   .EEEEee. .EEiEee. .EEEeie.
   ..EEee.. ..Eiee.. ..EEie..
   ...Ee... ...ie... ...Ee...`,
  `.w. .E. .E.
   iEe EwE EEw
   .e. .e. .e.`,
);

/** The lab's creature. */
export const ghost = new Figure(
  `....wwww.... ....wwww....
   ..wwwwwwwi.. ..wwwwwwwi..
   .wwwwwwwwii. .wwwwwwwwii.
   .wwkkwwkkii. .wwkkwwkkii.
   .wwkkwwkkii. .wwkkwwkkii.
   wwwMwwkwwMiy .wwMwwkwwMi.
   wwwwwwkwwiiy wwwwwwwwwiiy
   .wwwwwwwiiy. wwwwwwwwiiyy
   .wwwwwwiiiy. .wwwwwwiiiy.
   .wiwwiiiiyy. .wwiwiiiiyy.
   .i.iy.iy.yy. .ii.iy.iy.y.`,
  `.www. .www.
   wkwkw wkwkw
   wwwwi wwwwi
   wwwii wwwii
   w.i.i .w.i.`,
);

/** Where the lab's search starts. */
export const lamp = new Figure(
  `...tt... ...tt...
   ..t..s.. ..t..s..
   ..vtts.. ..vtts..
   .vtttss. .vtttss.
   .tcccgs. .tccggs.
   .tcwcgs. .tcwwgs.
   .tcwcos. .tcwcgs.
   .tggoos. .tgggos.
   .vtttss. .vtttss.
   ...ts... ...ts...
   ..ttss.. ..ttss..`,
  `.tt. .tt.
   tcgt twct
   tggt tcgt
   .tt. .tt.`,
);

/** Drawn over the vampire's own puppy. */
export const cage = scenery(
  `........cg........
   ......ggggoo......
   ....gg.g..o.oo....
   ..gg..g....o..oo..
   .g...g......o...o.
   g...g........o...o
   g..g..........o..o
   g.g............o.o
   g.g............o.o
   g.g............o.o
   g.g............o.o
   g.g............o.o
   g.g............o.o
   g.g............o.o
   g.g............o.o
   cggggggggggggggooo`,
  `┏┯━━━━━┯┓ FFFFFFFFF .........
   ┃│.....│┃ FF.....FF .........
   ┗┷━━━━━┷┛ FFFFFFFFF .........`,
  `..ggggggg..
   .g.......g.
   g.........g
   g.........g
   g.........g
   g.........g
   g.........g
   ggggggggggg`,
);

/** A wall of one tile that stands alone. */
export const pillar = scenery(
  `.wvvvvvvvvvvvt.
   wvtttttttttttts
   vvtttttttttttts
   vvtttttttttttts
   vvvvvvvvvvttsss
   .tttttttsssssd.
   ..sdddddddddd..
   ..vvtvttstssd..
   ..vvtvttstssd..
   ..vvtvttstssd..
   ..vvtvttstssd..
   ..vvtvtdstssd..
   ..vvtvdtstssd..
   ..vvtvtdstssd..
   ..vvtvttstssd..
   ..vvtvttstssd..
   ..vvtvttstssd..
   ..vvtvttstssd..
   .wvvvvvvttttsd.
   .vttttttssssdd.
   wvvvvvvvvtttssd
   vttttttttssssdd
   tssssssssdddddn`,
  `▀▀▀▀ tttt ssss
   ▐..▌ s..s .ts.
   ▟..▙ s..s .ts.`,
  `tttttt
   ssssss
   .tsts.
   .tsts.
   .tsts.
   .tsts.
   .tsts.
   tttttt
   ssssss`,
);
