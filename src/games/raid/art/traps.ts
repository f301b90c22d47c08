import { at } from "../../../core/lists.ts";
import { colour } from "../../../stage/palette.ts";
import { cycle, frames, outlined, type Sprite } from "../../../stage/sprite.ts";
import type { Brush, Pen } from "../../../stage/surface.ts";
import { plainLegend, type RaidLooks, type TrapKind } from "./looks.ts";

const drawn = (drawing: string): Sprite[] => frames(drawing, plainLegend).map((frame) => outlined(frame));

/** Each is drawn set, and then going off. */
export const trapArt: Readonly<Record<TrapKind, { letters: string; sprites: Sprite[] }>> = {
  bomb: {
    letters: "●*",
    sprites: drawn(`.......... .......c.y
                    ......nn.. ......nyO.
                    ....ss.... ....ss...c
                    ..llllld.. ..rrrrrR..
                    .ltslllld. .rpwrrrrR.
                    .lttllldd. .rpprrrRR.
                    .lllllldd. .rrrrrrRR.
                    .llllddd.. .rrrrRRR..
                    ..ddddd... ..RRRRR...`),
  },
  spring: {
    letters: "≈^",
    sprites: drawn(`.......... ffffffnnnb
                    .......... .bbbbbbbB.
                    .......... ...wsst...
                    .......... ......st..
                    .......... ...wsst...
                    ffffffnnnb ..ws......
                    .bbbbbbbB. ...wsst...
                    ...wsst... ......st..
                    .lllllldd. .lllllldd.`),
  },
  mine: {
    letters: "◆^",
    sprites: drawn(`.......... ...prrR...
                    .......... ..pwrrrR..
                    ...prrR... ..prrrRR..
                    ..prrrRR.. ...rrRR...
                    ...rrRR... ....ss....
                    .s.ltld.s. .s.ltld.s.
                    ..ltlldd.. ..ltlldd..
                    ..llldd... ..llldd...
                    .s..dd..s. .s..dd..s.`),
  },
};

export function paintTrap(brush: Brush, { kind, state }: RaidLooks["trap"]): void {
  brush.shadow(0, 3, 7, 4);
  if (state === "spent") brush.shadow(0, 3, 4, 2);
  else
    brush.sprite(
      at(trapArt[kind].sprites, Number(state === "sprung")),
      0,
      state === "set" ? 0 : cycle([-3, -4], brush.time * 8),
    );
  if (state === "sprung") brush.label(0, -15, "!", colour.gold);
}

export function drawTrap(pen: Pen, { kind, state }: RaidLooks["trap"]): void {
  const { letters } = trapArt[kind];
  if (state === "spent") pen.text(-1, 0, "..", colour.ash);
  else if (state === "set") pen.text(-1, 0, letters, colour.salmon, colour.wine);
  else pen.text(-2, 0, `!${letters}!`, colour.ink, colour.red);
}
