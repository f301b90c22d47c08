import { memoised } from "../../../../stage/cache.ts";
import { colour } from "../../../../stage/palette.ts";
import { enlarged, outlined, sprite } from "../../../../stage/sprite.ts";
import type { UpgradeName } from "../../levels/onslaught/upgrades.ts";
import { type Drawings, harm } from "./looks.ts";

const icons: Record<UpgradeName, string> = {
  ricochet: `.rrr.....
             .rrry..rr
             .rrr.y.rr
             ..w...yrr
             ..w......
             ..i......
             ..i......
             ..q......`,
  drone: `..i....i.
          .......i.
          ..w......
          ..w....w.
          .wsw..qwq
          qwwwq..o.
          qwwwq....
          q.o.q....`,
  charge: `y...w...y
           ...yyy...
           ..ywwwy..
           w.ywwwy.w
           ..ywwwy..
           ...yyy...
           y...o...y
           ....o....`,
  blade: `i........
          w.i......
          w.w.i....
          ..w.w....
          ....w..w.
          qq.qq.wsw
          .tt.qqwww
          ......q.q`,
  shortcut: `ggg......
             g.g...y.y
             ggggg..y.
             ..g.g.y.y
             ..ggggg..
             ....g.g..
             ....ggg..
             .........`,
  mason: `......g..
          .....ggg.
          www.w.g..
          sss.sss..
          .........
          s.sss.sss
          .........
          ttt.ttt.t`,
  pact: `.rr...rr.
         rwrr.rrrr
         rrrr.rrrr
         rrr.rrrrr
         .rrr.rrr.
         ..r.rrr..
         .....r...
         ...r.....`,
  twin: `ww..ww...
         .qq..qq..
         ..qq..qq.
         ...qq..qq
         ...qq..qq
         ..qq..qq.
         .qq..qq..
         tt..tt...`,
  magnet: `.y..y..y.
           .........
           www...www
           rrr...bbb
           rrr...bbb
           rrrr.bbbb
           .rrrrbbb.
           ..rrrbb..`,
  seeker: `.....ggg.
           ....g...g
           ..ww..g.g
           .w..g...g
           i....ggg.
           i........
           q........
           q........`,
  daredevil: `.m......y
              mpm....y.
              .w....yyy
              ....w..y.
              ....w.y..
              ...wsw...
              ..qwwwq..
              ..q.o.q..`,
  flak: `o.o...o.o
         .p..w..p.
         o.o.w.o.o
         ....w....
         ....i....
         ....i.o.o
         ....q..p.
         ......o.o`,
  nova: `o...y...o
         .o..y..o.
         ...ywy...
         yyywwwyyy
         ...ywy...
         .o..y..o.
         o...y...o
         ....o....`,
  anchor: `...www...
           ...w.w...
           ...sss...
           .yyysyyy.
           ....s....
           s...s...s
           ss..s..ss
           .ttttttt.`,
  strafe: `......w..
           ......w..
           ...w..i..
           ...w..q..
           ...i...y.
           ...q....y
           yyyyyyyyy
           .......y.`,
  arsenal: `....b....
            .r.bbb.g.
            rrrbwbggg
            rwrbwbgwg
            rrrbbbggg
            rrrbbbggg
            .........
            yyyyyyyyy`,
  wildcard: `.wwwwwww.
             .wrrwggw.
             .wrrwggw.
             .wwwkwww.
             .wwwkwww.
             .wbbwyyw.
             .wbbwyyw.
             .sssssss.`,
  decoy: `..m......
          .mpm.....
          .........
          ..q....w.
          .......w.
          .qqq..wsw
          ......www
          q.q.q.q.q`,
  stasis: `.yyyyyyy.
           ..i...i..
           ..ibbbi..
           ...ibi...
           ...i.i...
           ..i.b.i..
           ..ibbbi..
           .yyyyyyy.`,
  salvage: `.ss..rr.r
            s.ss.rrrr
            ..ss..rr.
            ssss.....
            .ssss....
            ....ss...
            .....tt..
            ......tt.`,
  berserk: `....r....
            .r..rr...
            .r.rorr.r
            rrroorr.r
            rrooyorrr
            rooywyoor
            roywwwyor
            .roywyor.`,
  ablation: `sssss..y.
             swwws.y.y
             swbbs....
             swbbbss.y
             swbbbbs..
             .sbbbs...
             ..sbs....
             ...s.....`,
};

const iconOf = memoised((name: UpgradeName) => {
  const {
    white: w,
    silver: s,
    steel: t,
    ink: k,
    ice: i,
    aqua: q,
    red: r,
    leaf: g,
    sky: b,
    gold: y,
    orange: o,
  } = colour;
  return sprite(icons[name], { w, s, t, k, i, q, r, g, b, y, o, m: harm.middle, p: harm.bright });
});
const largeIconOf = memoised((name: UpgradeName) => outlined(enlarged(iconOf(name), 2)));

export const upgrades: Drawings<"upgrade"> = {
  sprites: {
    upgrade(brush, { name, caption }): void {
      for (const [half, shade] of [
        [15, colour.ink],
        [14, colour.gold],
        [13, colour.rust],
        [12, colour.dusk],
      ] as const) {
        brush.fill(-half, 2 - half, 2 * half, 2 * half - 4, shade);
        brush.fill(1 - half, 1 - half, 2 * half - 2, 2 * half - 2, shade);
      }
      brush.sprite(largeIconOf(name));
      if (caption) brush.label(0, 15 + 4 * brush.textZoom, caption, colour.gold);
    },
  },
  glyphs: {
    upgrade(pen, { name, caption }): void {
      pen.sprite(iconOf(name));
      if (caption) pen.label(0, 5, caption, colour.gold);
    },
  },
};
