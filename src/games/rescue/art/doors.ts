import { colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Surface } from "../../../stage/surface.ts";
import { AHEAD } from "../rules/facing.ts";
import { DETAILED, MEDIUM, scenery, TILE } from "./figure.ts";
import { ARROWS } from "./legend.ts";
import type { Look } from "./looks.ts";
import { facingOn } from "./turning.ts";

/** In the back wall: shut, and open. */
export const arch = scenery(
  `.....vvvvvvtt..... .....vvvvvvtt.....
   ...vvttsssstttt... ...vvttsssstttt...
   ..vtsbhThhThbsts.. ..vtskkkkkkkksts..
   .vtsThhThhThhTsts. .vtskkkkkkkkkksts.
   .vshThhThhThhThss. .vskkkkkkkkkkkkss.
   vtbhThhThhThhThbts vtkkkkkkkkkkkkkkts
   vtssssssssssssssts vtkkkkkkkkkkkkkkts
   ssbhThhThhThhThbss sskkkkkkkkkkkkkkss
   vtbhThhggggThThbts vtkkkkkkkkkkkkkkts
   vtbhThhgbbohhThbts vtkkkkkkkkkkkkkkts
   vtbhThcggggohThbts vtkkkkkkkkkkkkkkts
   ssbhThggkkgohThbss sskkkkkkkkkkkkkkss
   vtbhThggkggohThbts vtnnnnnnnnnnnnnnts
   vtbhThgooooohThbts vtkkkkkkkkkkkkkkts
   vtbhThhThhThhThbts vtnnnnnnnnnnnnnnts
   ssssssssssssssssss ssnnnnnnnnnnnnnnss
   vtbhThhThhThhThbts vtddddddddddddddts
   vtbhThhThhThhThbts vtnnnnnnnnnnnnnnts
   vtbhThhThhThhThbts vtddddddddddddddts
   vtBbbbbbbbbbbbbBts vtssssssssssssssts`,
  `▟.┏━┓.▙ v.FFF.v .hhhhh. ▟▀▀▀▀▙. vvvvvv. .kkkk..
   █..♠..█ v..k..v .hFFFh. █....█. v....v. .kkkk..`,
  `..vvvvvvv.. ..vvvvvvv..
   .vhhwwwhhv. .vkkkkkkkv.
   vhhhwhwhhhv vkkkkkkkkkv
   vhhFFFFFhhv vkkkkkkkkkv
   vhhFFkFFhhv vkkkkkkkkkv
   vhhFFFFFhhv vnnnnnnnnnv`,
);

/** Across any other doorway, while it is shut. */
const gate = scenery(
  `.w...w...w...w..
   wvt.wvt.wvt.wvt.
   .v...v...v...v..
   .v...v...v...v..
   vvvvvvvvvvvvvvtt
   stssstssstssstss
   .v...vggggv..v..
   .v...gv..vo..v..
   .v..cggggggo.v..
   .v..gggkkggo.v..
   .v..gggkkggo.v..
   .v..ggggkggo.v..
   .v..gooooooo.v..
   .v...v...v...v..
   vvvvvvvvvvvvvvtt
   stssstssstssstss
   .t...t...t...t..
   .t...t...t...t..`,
  `╥╥╥╥╥ vvvvv kkkkk
   ║┏━┓║ vFFFv kkkkk
   ║.♠.║ v.k.v kFFFk
   ╨╨╨╨╨ vvvvv kkkkk`,
  `t.t.t.t
   ttttttt
   tkwwwkt
   tkwkwkt
   tFFFFFt
   tFFkFFt
   tFFFFFt
   t.t.t.t`,
);

function drawArrow(surface: Surface, { side }: Look<"door">): void {
  const unit = surface.scale.x / TILE;
  const { x, y } = AHEAD[side];
  const size = Math.max(3, Math.round(5 * unit));
  const tip = Math.round((2 + 2 * Math.sin(surface.time * 6)) * unit) + 1;
  for (let back = 0; back < size; back++) {
    const along = tip - back - 0.5;
    const breadth = 2 * back + 1;
    if (x) surface.fill(x * along, -breadth / 2, 1, breadth, back ? colour.gold : colour.cream);
    else surface.fill(-breadth / 2, y * along, breadth, 1, back ? colour.gold : colour.cream);
  }
}

/** An arrow of a few pixels is only a lump. */
function drawPointers(surface: Surface, { side }: Look<"door">): void {
  surface.label(0, -1, ARROWS[side].repeat(2), cycle([colour.lime, colour.white], surface.time * 2.5));
  surface.label(0, 1, "OPEN", colour.lime);
}

export function drawDoor(surface: Surface, placed: Look<"door">): void {
  const door = { ...placed, side: facingOn(surface, placed.side) };
  if (door.side === "up") arch.stand(surface, Number(door.open), {}, 0, 1.5);
  // The sketch is twice as tall as the doorway, and straddles it.
  else if (!door.open) gate.stand(surface, 0, {}, 0, surface.scale.x < MEDIUM ? 9 : 1);
  if (door.open && door.leads === "onward") (surface.scale.x < DETAILED ? drawPointers : drawArrow)(surface, door);
}
