import { colour } from "../../../stage/palette.ts";
import type { Art } from "../../../stage/scene.ts";
import { cycle, frames, outlined, sprite } from "../../../stage/sprite.ts";
import { BARRIER, BRICK } from "../rules/field.ts";
import { bestiary } from "./bestiary.ts";
import { blink, type ClassicLooks, powers, saucerLegend, shipLegend } from "./looks.ts";
import { harms, plainBomb } from "./onslaught/harms.ts";
import { paintSky, paintStar } from "./sky.ts";

const aliens = bestiary(
  {
    seer: `......HHHAAA...... ..................
           ....HHHAAAAAAB.... .....HHHHAAAA.....
           ...HHAAAAAAAAAB... ...HHHAAAAAAAAB...
           ..HHAAAwwwwAAABB.. ..HHAAAwwwwAAABB..
           ..HAAAwwwwwwAAAB.. .HHAAAwwwwwwAAABB.
           .HAAAAwwkkwwAAABB. HHAAAAwwwwwwAAAABB
           .haaaawwkkwwaaabb. haaaaawwkkwwaaaabb
           .aaaaaawwwwaaaabb. aaaaaaawkkwaaaabbb
           .baaaaaaaaaaaabbb. .bbaaaaaaaaaaabbb.
           ..bbbbbbbbbbbbbb.. ...bbbbbbbbbbbb...
           ..a..h..aa..h..a.. ...a.h..aa..h.a...
           ..a..h..aa..h..a.. ..a..h..aa..h..a..
           ...a.h..a...h.a... .a..h....a...h..a.
           ...a..h.a..h..a... a...h....a...h...a`,
    moth: `HH...y......y...AA ......y....y......
           HHHA..y....y..AAAB ......y....y......
           HHAAA..bbbb..AAABB .......bbbb.......
           HAAAAAbhhhabAAAAAB ......bhhhab......
           HAyyAAwwaawwAAyyAB ...HHAwwaawwAAB...
           .AyrAAwkaakwAAryB. .HHHAAwkaakwAAABB.
           .AAAAAbaaaabAAABB. HHAAAAbaaaabAAAABB
           ..BBBAbbaabbABBB.. HAyyAAbbaabbAAyyAB
           ....aa.bhab.aa.... AAyrAB.bhab.BAryAB
           ...haa.baab.aab... AAAABa.baab.aBAABB
           ..hyaa.bhab.aayb.. .BBBaa.bhab.aaBBB.
           ..aab...bb...abb.. ...hya..bb..ayb...
           ...b....bb....b... ...aab..bb..abb...
           .................. ....b........b....`,
    gnasher: `..www........www.. ..................
              ..wkw........wkw.. ...www......www...
              ..wkwa......awkw.. ...wkw......wkw...
              ....HHHAAAAAAB.... ...wwwHAAAAAwww...
              ..HHHAAAAAAAAAAB.. ...HHHAAAAAAAAB...
              .HHAAAAAAAAAAAABB. .HHHAAAAAAAAAAABB.
              .HAkwwkwwkwwkwkAB. HHAAAAAAAAAAAAAABB
              .hakwkkwkkwkkwkab. HAAkwwkwwkwwkwkAAB
              .aakkkkkkkkkkkkab. haakkwwkwwkwwkkabb
              .aakkkrrrrrrkkkab. aaaaaaaaaaaaaaaabb
              .aaakwrrwwrrwkabb. .baaaaaaaaaaaabbb.
              ..aaaaaaaaaaaabb.. ...bbbbbbbbbbbb...
              ...bbbbbbbbbbbb... ...ab..a..a..ab...
              .aab..a....a..abb. ..aab........abb..`,
  },
  outlined,
);

const ship = outlined(
  sprite(
    `.........w.........
     ........wis........
     ........wis........
     .......wiisb.......
     ..r....wnnnb....r..
     ..w...winysnb...s..
     ..w...winnnsb...b..
     .wis.wiiisssbb.isb.
     .wiswiiissssbbbisb.
     wiiiiiissrssbbssbbb
     wiisssbssrssbnbbbbn
     .sb...bbnnnbn...bn.`,
    shipLegend,
  ),
);

const buckler = outlined(
  sprite(
    `wwwssst
     wssysst
     .sssst.
     ..sst..`,
    { w: colour.white, s: colour.silver, t: colour.steel, y: colour.gold },
  ),
);

const flames = frames(
  `yyy oyo yyy
   oyo .o. oyo
   .o. ... o.o`,
  { y: colour.cream, o: colour.orange },
);

const saucers = frames(
  `..........iiisss.......... ..........iiisss..........
   ........iiiggggsss........ ........iiisggggss........
   .......iiisggggssss....... .......iiissggggsss.......
   ....hhhhhhaaaaaaaaaabb.... ....hhhhhhaaaaaaaaaabb....
   .hhhhaaaaaaaaaaaaaaaaabbb. .hhhhaaaaaaaaaaaaaaaaabbb.
   hayyaaaayyaaaayyaaaayyabbb haaaayyaaaayyaaaayyaaaayyb
   .bbbbbbbbbbbbbbbbbbbbbbbb. .bbbbbbbbbbbbbbbbbbbbbbbb.
   ......bbb..yyyy..bbb...... ......bbb...yy...bbb......`,
  saucerLegend,
).map((frame) => outlined(frame));

const badges = {
  spread: "w..w..w\n w..w..w\n .w.w.w.\n .w.w.w.\n ..www..",
  pierce: "...w...\n ..www..\n .w.w.w.\n ...w...\n ...w...",
  shield: ".wwwww.\n .wwwww.\n .wwwww.\n ..www..\n ...w...",
};

export const sprites: Art<ClassicLooks>["sprites"] = {
  sky: paintSky,
  star: paintStar,
  alien(brush, { kind, armour, frame, flinching }): void {
    brush.sprite(cycle(aliens(kind, armour), frame), 0, 0, { flash: flinching ? colour.white : undefined });
    if (armour === "whole") brush.sprite(buckler, 0, 5);
  },
  saucer: (brush) => brush.sprite(cycle(saucers, brush.time * 6)),
  bomb: (brush) => harms.sprites.missile(brush, plainBomb),

  ship(brush, { lean, shielded, safe }): void {
    brush.shadow(0, 9, 11, 2);
    brush.sprite(cycle(flames, brush.time * 14), -lean, 7);
    brush.sprite(ship, 0, -1, blink(safe, brush.time));
    if (!shielded) return;
    brush.ring(0, 0, 14, 12, cycle([colour.aqua, colour.teal], brush.time * 2.5));
    brush.ring(0, 0, 13, 11, colour.ice);
  },

  shot(brush, { piercing }): void {
    const [core, glow, tail] = piercing
      ? [colour.white, colour.pink, colour.violet]
      : [colour.cream, colour.gold, colour.rust];
    brush.fill(0, 4, 1, piercing ? 12 : 6, tail);
    brush.fill(-1, -1, 3, 5, glow);
    brush.fill(0, -2, 1, 7, core);
  },

  barrier(brush, { bricks }): void {
    bricks.forEach((strength, brick) => {
      if (strength === 0) return;
      const tall = BRICK * brush.scale.y;
      const [x, y] = [(brick % BARRIER.columns) * BRICK, Math.floor(brick / BARRIER.columns) * tall];
      const exposed = !bricks[brick - BARRIER.columns];
      brush.fill(x, y, BRICK, tall, strength === 2 ? colour.slate : colour.dusk);
      brush.fill(x, y, BRICK - 1, tall - 1, strength === 2 ? colour.steel : colour.slate);
      if (strength === 1) brush.line({ x, y: y + (brick % 2) * 2 }, { x: x + 2, y: y + 1 }, colour.ink);
      else brush.fill(x, y, exposed ? BRICK : 1, 1, exposed ? colour.ice : colour.silver);
    });
  },

  pickup(brush, { power }): void {
    brush.ring(0, 0, 8 + ((brush.time * 6) % 3), 8 + ((brush.time * 6) % 3), powers[power].colour);
    brush.disc(0.5, 0.5, 7, 7, colour.ink);
    brush.disc(0.5, 0.5, 6, 6, powers[power].colour);
    brush.sprite(sprite(badges[power], { w: colour.ink }));
  },

  blast(brush, { colour: shade, radius, age }): void {
    const reach = radius * Math.sqrt(age);
    if (age < 0.35) brush.disc(0, 0, reach, reach, age < 0.2 ? colour.white : colour.cream);
    brush.ring(0, 0, reach, reach, shade);
    if (age < 0.7) brush.ring(0, 0, reach - 1, reach - 1, colour.white);
  },
};
