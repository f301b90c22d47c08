import { outlined, sprite } from "../../../stage/sprite.ts";
import { type Emblem, mapValues, plainLegend } from "./looks.ts";

// Spells, orders and boons. They are small enough for a terminal to show them pixel for pixel.

const drawings: Record<Emblem, string> = {
  rage: `....nnb....
         ....sss....
         ....s.s....
         ..sspmmss..
         .sppmmmmvs.
         sppmmwwmmvs
         spmmwwmmmvs
         spmmmwmmvvs
         .smmmmmvvs.
         ..sssssss..`,
  heal: `....nnb....
         ....sss....
         ....s.s....
         ..sscyyss..
         .sccyyyyOs.
         sccyywyyyOs
         scyywwwyyOs
         scyyywyyOOs
         .syyyyyOOs.
         ..sssssss..`,
  freeze: `....nnb....
           ....sss....
           ....s.s....
           ..ssieess..
           .siieeeeEs.
           siieweweeEs
           sieeeweeeEs
           sieeweweEEs
           .seeeeeEEs.
           ..sssssss..`,
  quake: `....nnb....
          ....sss....
          ....s.s....
          ..ssfnnss..
          .sffnnnnbs.
          sffnknnnnbs
          sfnnnkknnbs
          sfnnnknnbbs
          .snnnnnbbs.
          ..sssssss..`,
  flag: `c..........
         nyyyyy.....
         nyyyyyyyyO.
         nyyrryyyyOO
         nyyrryyOOO.
         nyyyyOO....
         nOOO.......
         n..........
         n..........
         b..........
         b..........`,
  retreat: `...w.......
            ..ww.......
            .wwwwwwws..
            wwwwwwwwws.
            .wwsssssws.
            ..ws....ws.
            ...s....ws.
            ........ws.
            ...wwwwwss.
            ...ssssss..`,
  axe: `..i..n..i..
        .iw..n..ei.
        iwie.n.eeie
        iwiiyyyeiie
        iwiiyyyeiie
        iwie.n.eeie
        .iw..n..ee.
        ..i..n..e..
        .....n.....
        .....b.....
        .....b.....`,
  eagle: `ii.........
          iiw........
          eiiw...www.
          .eiiw.wwkwy
          ..eiiwwwwwy
          i.eiiiwww..
          eiiiiiiww..
          e.eeeeii...
          ....y.y....`,
  ironFist: `..ws.ws.st.
             .wsswsswstt
             .wsswsswstt
             .sttsttsttl
             wsslllllltl
             wsssssssttl
             .sssssstttl
             ..sttttttl.
             ..yyyyyOO..
             ..yyyyOOO..`,
  hurl: `......yy...
         .....yfff.w
         ..c..rrrr.w
         .c..frrrRfy
         c....f.f...
         c..........
         ......s.s.s
         ff....sssss
         fff...tltlt
         OOff..ttltt
         OOO...ltttl`,
  bellow: `.ffffn...c.
           fuufuun...c
           fkffkfn.c.c
           ffffffn..cc
           fkkkkfn.c.c
           fkRRkun..cc
           ukkkkun.c.c
           .uuuuu....c
           OOOOOuu..c.`,
  lastStand: `..rr...rr..
              .rprr.rrrR.
              rpwrrkrrrRR
              rprrkrrrrRR
              rrrrrkrrrRR
              .rrrrrkrRR.
              ..rrrkrRR..
              ...rrrRR...
              ....rRR....
              .....R.....`,
  longbows: `..nn.......
             .s..n......
             .s...n.....
             .s...n...w.
             eswwwbwwwww
             es...b...w.
             .s...n.....
             .s...n.....
             .s..n......
             ..nn.......`,
  crash: `..O...y....
          .OyO.OyO...
          .OywiiyO...
          .wiwiieie..
          .wiwiieie..
          ..iwiiee...
          ...n.n.....
          ...nnb..O..
          O.yOcyOy...
          .OyccccyO..
          OyycwwcyyO.`,
  sappers: `.......c.y.
            ......nyO..
            ....ss...c.
            ..llllld...
            .ltslllld..
            .lttllldd..
            .lwwlwwdd..
            .lwkwkwdd..
            .llwwwddd..
            ..dwdwdd...`,
  trample: `..wssssst..
            .wsstttsst.
            wskt...tkst
            wss.....sst
            wsk.....kst
            wss.....sst
            .wsk...kst.
            .wss...sst.
            o.sst.sst.o
            .o.......o.
            o..o.o.o..o`,
  chill: `.....i.....
          ....ie.....
          ....iie..e.
          ..e.iiee.e.
          .eeiiwiiee.
          .eiiwwwiieE
          eeiwwwwwieE
          eeiwwwwwiEE
          .EeiwwwieE.
          ..EEeeeEE..`,
  shatter: `...wi.i....
            ..wii.iie..
            .wiii.iiee.
            wiii.iiieee
            wii.iii....
            ...iiiie.ee
            wi.iiieee.E
            .ii.iieee..
            ..ie.eeE...
            ...e..E....`,
  boomerang: `..ccccc....
              .c.....c...
              c.......c..
              ..i.n.e.c..
              .iwiyeie.c.
              .iwiyeie.c.
              ..i.n.e..c.
              ....n..c.c.
              ....n.cccc.
              ....b..c...`,
  frostEagle: `ee.....w...
               eei...www..
               Eeei...w...
               .Eeei..iii.
               ..EeeiiiNiw
               e.Eeeeiiiiw
               Eeeeeeeii..
               E.EEEEee.w.
               .w......www
               www......w.
               .w.........`,
  phoenix: `y....cy...y
            Oy...ykO.yO
            OOy..yy.yOO
            rOOy.yy.OOr
            .rOOyyyyOr.
            ..rOOyyOr..
            ....OyyO...
            ...rOyyOr..
            ..r.rOOr.r.
            ....r..r...`,
  warHorn: `........cc.
            .......cffc
            .......cBBf
            f......ccfn
            f.....yccfn
            cf...cyyfn.
            .cfyccfyn..
            .ccyffnn...
            ..nynnn....
            ..b....b...
            ...bbbb....`,
  beachhead: `....ggg....
              ....ggg....
              ....ggg....
              ..gggggGG..
              ...gggGG...
              ....gGG....
              s....G....s
              ss.o....sst
              sstoo.bnstl
              ttloaoobtll`,
  spies: `...wwwww...
          .wwwqqqwww.
          wwwqTkTqwws
          wwwqkkkqwws
          wwwqTkTqwss
          .wwwqqqsss.
          ...sssss...
          ...........
          ..r..r..r..`,
  kegs: `.......n.yc
         ......n..O.
         ..fnnnnb...
         .fnnnnnbb..
         .sstttlll..
         fnnrnrnbbb.
         fnnnrnnbbb.
         fnnrnrnbbb.
         .sstttlll..
         .fnnnnbbb..
         ..nnbbbb...`,
  pressGang: `.cyyy...g..
              cyyyyy..g..
              yyffffggggg
              yfkffk..g..
              yfyyyy..g..
              .rykky.....
              rrrrrrR....
              frrrrRRf...
              .bbyybb....
              .ff..ff....`,
  bounty: `...cyyyy...
           .cyyyyyyyO.
           .cyykkkyyO.
           cyykkkkkyOO
           cyykykykyOO
           cyykkkkkyOO
           cyyykykyyOO
           .yyyyyyyOO.
           .yyyyyOOOO.
           ...OOOOO...`,
  veterans: `.EEe...rrR.
             ..EEe.rrR..
             ...EErrR...
             ....yyy....
             .....c.....
             ....cyy....
             .ccccyyyyO.
             ..cyyyyyO..
             ...yyyyO...
             ..yyO.yOO..
             ..yO...OO..`,
  interest: `.........g.
             ........ggg
             .......g.g.
             ......ccyO.
             ......OOuu.
             ...ccyccyO.
             ...OOuOOuu.
             ccyccyccyO.
             OOuOOuOOuu.
             ccyccyccyO.
             OOuOOuOOuu.`,
  charms: `.y.......y.
           .y.......y.
           ..y.....y..
           ...y...y...
           ....yyy....
           c..ypmvy...
           ..ypwmmvy.c
           ..ypmmvvy..
           .c.ymvvy...
           ....yvy..c.
           .....y.....`,
};

export const emblems = mapValues(drawings, (drawing) => outlined(sprite(drawing, plainLegend)));
