import type { AlienKind } from "../../levels/onslaught/species.ts";
import type { Figure } from "./figure.ts";

// `a`, `h` and `b` are the alien's colour, light and dark; `A` is where armour goes. The middle is kept plain for the mark.

export const figures = {
  marcher: {
    sprite: `...a...... .....a....
             ....a..... .....a....
             ....AAAAAA ....AAAAAA
             ..AAAAAAAA a.AAAAAAAA
             .AAAwwwAAA aAAAwwwAAA
             .aaawkkaaa aaaawkkaaa
             aaaaaaaaaa aaaaaaaaaa
             aabaaaaaaa .abaaaaaaa
             aa.aaaaaaa ...aaaaaaa
             aa.baaaaaa ...baaaaaa
             a..bbaaaaa ...bbaaaaa
             ....bbbbbb ....bbbbbb
             ...aa..a.. ....a..aa.
             ..aa...a.. ....aa....`,
    blocks: [
      `.AA .AA
       aaa aaa
       aaa aaa
       b.b .b.`,
      `.AAA .AAA
       AwAA AwAA
       aaaa aaaa
       aaaa aaaa
       b.b. .b.b`,
      `..a.. .a...
       ..AAA ..AAA
       .AwkA aAwkA
       aaaaa aaaaa
       aaaaa .aaaa
       a.aaa ..aaa
       .b..b ..b..`,
    ],
    typed: ["(o@o)", "/'|'\\", "|'|'|"],
  },
  diver: {
    sprite: `A......... ..........
             AA........ ..........
             AAA.....a. ........a.
             AAAA...aaa .......aaa
             hAAAA.wwaa ..AAA.wwaa
             .hAAAAwkka AAAAAAwkka
             .ahaaaaaaa AAhaaaaaaa
             ..ahaaaaaa Aa.haaaaaa
             ..b.aaaaaa a..baaaaaa
             ....baaaaa ....baaaaa
             ......aaaa ......aaaa
             .......baa .......baa
             ........yy ........yy
             .........y .........y`,
    blocks: [
      `A.. .A.
       aaa aaa
       .aa .aa
       ..w ..w`,
      `A... ....
       AA.a AA.a
       aaaa aaaa
       .aaa a.aa
       ...w ...w`,
      `A.... .....
       AA..a ....a
       AAAwa AAAwa
       .aaaa aaaaa
       ..aaa a.aaa
       ...aa ...aa
       ....y ....y`,
    ],
    typed: ["\\\\@//", " \\V/ ", " 'V' "],
  },
  aimer: {
    sprite: `......AAAA ......AAAA
             ....AAAAAA ....AAAAAA
             ...AAA.... ...AAA....
             ..AA...www ..AA...www
             ..aa..wwwk t.aa..wwww
             t.aa..wwkk s.aa..wwkk
             ssaassaaaa ssaassaaaa
             t.aa..aaaa ..aa..aaaa
             ..aa..aaaa ..aa..aaaa
             ..aaa.aaaa ..aaa.aaaa
             ...aaaaaaa ...aaaaaaa
             .....aaats .....aaats
             ........ts ........kk
             ........kw ..........`,
    blocks: [
      `.AA .AA
       a.a a.a
       a.a a.a
       .aw .aa`,
      `.AAA .AAA
       a..w a..a
       a.aa a.aa
       a..a a..a
       .aaw .aas`,
      `..AAA ..AAA
       .A... .A...
       a..ww a..wk
       a..aa a..aa
       a..aa a..aa
       .a..s .a..s
       ..aaw ..aas`,
    ],
    typed: ["( @ )", "`-!-'", "`-|-'"],
  },
  splitter: {
    sprite: `..AAAA.... ..........
             .AAAAAA... ..AAAA....
             AAAAAAAA.. .AAAAAA...
             AAwwwAAA.. AAAAAAAA..
             aawkkaaab. AAwwwAAA..
             aawkkaaaab aawkkaaaab
             aaaaaaaaaa aawkkaaaaa
             aaaaaaaaaa aaaaaaaaaa
             aakwkaaaaa aaaaaaaaaa
             aakkkaaaaa aakwkaaaaa
             .aaaaaaaab aaaaaaaaab
             ..aaaaa... .aaaaaaa..
             ..a..a.... ..aaaaa...
             ..a....... .....a....`,
    blocks: [
      `AA. aA.
       aaa aaa
       aaa aaa
       bb. aa.`,
      `AAA. .A..
       awaa AAAa
       aaaa awaa
       aaaa aaaa
       bbb. bbb.`,
      `.AA.. .....
       AAAA. .AA..
       awkaa AAAAa
       aaaaa awkaa
       aaaaa aaaaa
       aaaa. aaaa.
       .bb.. .bb..`,
    ],
    typed: ["()@()", "()^()", "{}^{}"],
  },
  mite: {
    sprite: `h..... ......
             .a.aaa ...aaa
             ..awka haawka
             aaaaaa ..aaaa
             ..aaaa aaaaaa
             .aaaaa ..aaaa
             a.aaaa .aaaaa
             ...aaa a..aaa
             ....w. ....w.`,
    blocks: [
      `a. ..
       aa aa
       .a aa`,
      `a.. .a.
       .aa .aa
       .aa aaa
       ..w ..w`,
      `a.. .a.
       .aa .aa
       aaa aaa
       .aa .aa
       .w. ..w`,
    ],
    typed: ["'@'", " v ", " V "],
  },
  bearer: {
    sprite: `.........y .........y
             .......AAA .......AAA
             ......AAAA ......AAAA
             .....Akkkk .....Akkkk
             .....Akwwk ...aaAkwwk
             ...aaaaaaa ..aaaaaaaa
             ..aaaaaaaa .aa.aaaaaa
             .aa.aaaaaa s.a.aaaaaa
             s.a.baaaaa ss..baaaaa
             ss..baaaaa ssssbaaaaa
             sssssaaaaa ssssssssss
             stssssssss .stsssssyy
             .sssssssyy ...sssssss
             ...sssssss ..........`,
    blocks: [
      `..a ..h
       .aa .aa
       saa waa
       sss sww`,
      `..AA ..AA
       ..aa .aaa
       .aaa .aaa
       saaa waaa
       ssss swww`,
      `...AA ...AA
       ..Awk ..Awk
       ..aaa .aaaa
       .aaaa .aaaa
       s.aaa s.aaa
       sssss sssss
       .sssy .sssw`,
    ],
    typed: [" /@\\ ", "[===]", "[=#=]"],
  },
  miner: {
    sprite: `..t..t.... ..s..t....
             .AAAAAAAAA .AAAAAAAAA
             AAAAAAAAAA AAAAAAAAAA
             AykAwwwAAA AkyAwwwAAA
             akyawkkaaa aykawkkaaa
             aaaaaaaaaa aaaaaaaaaa
             aaabbaaaaa aaabbaaaaa
             aaa..aaaaa aaa..aaaaa
             tst..aaaaa tst..aaaaa
             tst..baaaa tst..baaaa
             aaa....... aaa.....m.
             aaa.....m. aaaa...mmm
             aaaa...mmp .aaa....mp
             .a.a....mm .......m.m`,
    blocks: [
      `AAA AAA
       aaa aaa
       a.a a.a
       b.m b.p`,
      `AAAA AAAA
       awaa awaa
       aaaa aaaa
       a..a a..a
       bb.m b..p`,
      `AAAAA AAAAA
       AAwkA AAwkA
       aaaaa aaaaa
       aa.aa aa.aa
       ss.aa ss.aa
       aa... aa..m
       aa..m .aa.p`,
    ],
    typed: ["[=@=]", "| * |", "| + |"],
  },
  mirror: {
    sprite: `.AAAAAAAAA .AAAAAAAAA
             ..AAAAAAAA ..AAAAAAAA
             ...AAwwwAA ...AAwwwAA
             ....awkkaa ....akkwaa
             .....aaaaa .....aaaaa
             ......aaaa ......aaaa
             ......aaaa ......aaaa
             ......aaaa ......aaaa
             ......aaaa ......aaaa
             .....taaaa .....taaaa
             ...ttiiiii ...ttiiiii
             .ttiwwiiwi .ttiiiwwii
             tiiwwiiwii tiiiiwwiiw
             tttttttttt tttttttttt`,
    blocks: [
      `AAa AAa
       .aa .aa
       .aa .aa
       iwi wiw`,
      `AAAA AAAA
       .awa .awa
       ..aa ..aa
       .aaa .aaa
       iwii iiwi`,
      `AAAAA AAAAA
       .AwkA .AwkA
       ..aaa ..aaa
       ...aa ...aa
       ..aaa ..aaa
       .iwii .iiwi
       iwiiw iiwii`,
    ],
    typed: ["\\_@_/", "/_/_\\", "/___\\"],
  },
  thief: {
    sprite: `.AA....... AA........
             .AhA...... AhA.......
             .AhA...... .AhA......
             .AAAA.aaaa .AAAA.aaaa
             ..kkkkkkkk ..kkkkkkkk
             .kkkwwwkkk kkkkwwwkkk
             ..aakkkaaa ..aakkkaaa
             ...aaaaaaa ...aaaaaaa
             ..aaaaaaaa .aaaaaaaaa
             .aa.aaaaaa aa..aaaaaa
             .a...aaaaa a....aaaaa
             www...aaaa ww....aaaa
             w.w...a... .ww....a..
             .....aa... ......aa..`,
    blocks: [
      `A.. A..
       a.a a.a
       aaa aaa
       .w. w..`,
      `A... A...
       A..a A..a
       awaa awaa
       .aaa .aaa
       .w.. w...`,
      `A.... A....
       AA... AA...
       Aa.aa Aa.aa
       .kwka .kwka
       .aaaa .aaaa
       a.aaa .aaaa
       w..a. .w.a.`,
    ],
    typed: ["|_@_|", " J L ", "J   L"],
  },
  lancer: {
    sprite: `AA....AAAA ......AAAA
             AAAAAAAAAA AAAAAAAAAA
             AAAAAkkkkk AAAAAkkkkk
             .b.bakwwwk Ab.bakwwwk
             ......aaaa ......aaaa
             ......aaaa ......aaaa
             ......aaaa ......aaaa
             ......aaaa ......aaaa
             ......aaaa ......aaaa
             .....sssss .....sssss
             .......tss .......tss
             ........sw ........sp
             ........sw ........sp
             .........p .........w`,
    blocks: [
      `AAa AAa
       ..a ..a
       ..a ..a
       ..p ..w`,
      `AAAA AAAA
       ..aa a.aa
       ..aa ..aa
       ...s ...s
       ...p ...w`,
      `AAAAA AAAAA
       A.awk .Aawk
       ...aa ...aa
       ...aa ...aa
       ...ss ...ss
       ....s ....s
       ....p ....w`,
    ],
    typed: ["==@==", "  |  ", "  !  "],
  },
  mender: {
    sprite: `.w....yyyy ......yyyy
             www..y.... .w...y....
             .wA...yyyy www...yyyy
             ..AA...... .wAA......
             ...AAaaaaa ...AAaaaaa
             ....awwkaa ....awwkaa
             ....aaaaaa ....aaaaaa
             ....aaaaaa ....aaaaaa
             ....aaaaaa ....aaaaaa
             ....aaaaaa ....aaaaaa
             ...AAaaaaa .wAAAaaaaa
             .wAA..aaaa www...aaaa
             www.....a. .w.....a..
             .w......a. .......a..`,
    blocks: [
      `w.. A..
       .aa .aa
       .aa .aa
       A.. w..`,
      `w..y A..y
       .Aaa .Aaa
       ..aa ..aa
       .Aaa .Aaa
       A... w...`,
      `w..yy A..yy
       .A... .A...
       ..awa ..awa
       ..aaa ..aaa
       ..aaa ..aaa
       .A.aa .A.aa
       A.... w....`,
    ],
    typed: ["+\\@/+", "+/ \\+", "x/ \\x"],
  },
} satisfies Partial<Record<AlienKind, Figure>>;

export type SmallKind = keyof typeof figures;
