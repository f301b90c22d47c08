import { memoised } from "../../../stage/cache.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import { cycle, frames, outlined, type Sprite } from "../../../stage/sprite.ts";
import type { Brush } from "../../../stage/surface.ts";
import type { Kind } from "../rules/setup.ts";
import type { Flag } from "./flags.ts";
import { type ConquestLooks, livery } from "./looks.ts";

// H is the crest: red wears horns, and green plumes. s is a knight's shield, which the first hit breaks.
const drawings: Readonly<Record<Kind | "balloon", string>> = {
  standard: `
    H..H.w H..H.w
    .RRr.w .RRr.w
    RRrr.h RRrr.h
    .Rff.h .Rff.h
    RRRrfh RRRrfh
    RRRr.h RRRr.h
    Rrrq.. Rrrq..
    h..h.. .hh...`,
  strong: `
    H.RRR.H. H.RRR.H.
    HRwwhhH. HRwwhhH.
    .Rwhkk.w .Rwhkk.w
    ..whhh.w ..whhh.w
    sssRRr.w sssRRr.w
    sysRrrhg sysRrrhg
    sysRrq.. sysRrq..
    sssrrq.. sssrrq..
    .s.hhh.. .s.hhh..
    ..h...h. ...hh...`,
  fast: `
    ...H.H...... ...H.H......
    ...RRr...... ...RRr......
    ...Rff...w.. ...Rff...w..
    ..RRrr..hwww .RRRrr..hwww
    .RR.rrf.wwww ....rrf.wwww
    h.wRRrrwwh.. ..wRRrrwwh..
    .hwRRrqwwh.. hhwRRrqwwh..
    ..whhhhhww.. ..whhhhhw...
    .w........w. ...w...w....
    w..........h ....w.h.....`,
  balloon: `
    .RRrr. .RRrr.
    RwRrrq RwRrrq
    RRsysq RRsysq
    RRrrqq RRrrqq
    .rrqq. .rrqq.
    .h..h. ..h..h
    .HffH. ..HffH
    ..BB.. ...BB.`,
};

/** A tunic's lit and shaded sides, and the colour of a helmet's crest, if it has one. */
const uniforms: Readonly<Record<Flag, { lit: Colour; shaded: Colour; crest: string }>> = {
  blue: { lit: livery.blue.light, shaded: livery.blue.main, crest: "." },
  red: { lit: livery.red.main, shaded: livery.red.dark, crest: "w" },
  gold: { lit: livery.gold.main, shaded: livery.gold.dark, crest: "." },
  green: { lit: livery.green.light, shaded: livery.green.dark, crest: "R" },
};

const troopFrames = memoised((drawing: Kind | "balloon", flag: Flag, shielded: boolean, chosen: boolean): Sprite[] => {
  const { light, main } = livery[flag];
  const uniform = uniforms[flag];
  const legend = {
    ...{
      R: uniform.lit,
      r: main,
      q: uniform.shaded,
      s: shielded ? light : main,
    },
    ...{ h: colour.silver, w: colour.white, f: colour.sand, k: colour.dusk, g: colour.gold },
    ...{ B: colour.tan, y: shielded ? colour.gold : main },
  };
  const crest = drawings[drawing].replaceAll("H", uniform.crest);
  const worn = drawing === "strong" && !shielded ? crest.replace(/s[sy]s/g, "..r").replaceAll("s", ".") : crest;
  return frames(worn, legend).map((frame) => outlined(frame, chosen ? colour.white : colour.ink));
});

export function drawTroop(brush: Brush, troop: Thing<ConquestLooks, "troop">): void {
  const { flag, kind, gait, slowed } = troop;
  const aloft = troop.season === "night";
  const pace = (kind === "fast" ? 12 : 7) * (slowed || aloft ? 0.4 : 1);
  const step = gait === null ? 0 : Math.floor(brush.time * pace + gait);
  const shielded = kind === "strong" && !troop.wounded;
  const image = cycle(troopFrames(aloft ? "balloon" : kind, flag, shielded, Boolean(troop.chosen)), step);
  if (!aloft) brush.shadow(1, 3, 4, 1.5);
  brush.sprite(image, 0, -2 - (step % 2), { flip: troop.facing < 0 });
  if (aloft && kind === "fast") brush.fill(-5 * troop.facing - 1, step % 2, 3, 1, colour.gold);
  if (troop.hurried) brush.fill(-9 * troop.facing - 2, -4 + 3 * (step % 2), 5, 1, colour.white);
  if (slowed) brush.fill(-3, 2, 7, 2, colour.ice);
}

export function drawShot(brush: Brush, { flag }: Thing<ConquestLooks, "shot">): void {
  brush.shadow(1, 3, 2, 1);
  brush.disc(0, -4, 3, 3, livery[flag].dark);
  brush.disc(0, -4, 2, 2, colour.gold);
  brush.fill(-1, -5, 2, 2, colour.white);
}
