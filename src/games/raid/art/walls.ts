import { type Colour, colour, darker } from "../../../stage/palette.ts";
import { type Legend, outlined, type Sprite, sprite } from "../../../stage/sprite.ts";
import { type Brush, isLettered, type Pen } from "../../../stage/surface.ts";
import type { WallKind } from "../rules/kinds.ts";
import { cracked } from "./architecture.ts";
import { isLarge, isTiny } from "./cells.ts";
import { plainLegend, type RaidLooks } from "./looks.ts";

interface WallArt {
  /** In a terminal. Without colour it is a line: one glyph for each set of neighbours, with north as the lowest bit. */
  stone: Colour;
  lines: string;
  sprites: Record<"whole" | "cracked" | "east" | "south", Sprite>;
}

function spritesIn(legend: Legend): WallArt["sprites"] {
  const post = sprite(
    `.wwsssssst.
     wssssssssst
     wssssssssst
     sssssssssst
     sssssssssst
     tstttttttll
     ttttltttlll
     tsttltttlll
     llllllllddd
     ttltttltlll
     ttlsttltlll
     llllllllddd
     .tttltttll.`,
    legend,
  );
  const east = `kkkkkkk
                sssssss
                sssssst
                ttltttl
                ttltttl
                lllllll
                tttltll
                llllddd
                kkkkkkk`;
  return {
    whole: outlined(post),
    cracked: outlined(cracked(cracked(post, "failing"), "battered")),
    east: sprite(east, legend),
    south: sprite("kwsssstlk\n".repeat(6), legend),
  };
}

export const wallArt: Readonly<Record<WallKind, WallArt>> = {
  wall: { stone: colour.stone, lines: "□│─└││┌├─┘─┴┐┤┬┼", sprites: spritesIn(plainLegend) },
  rampart: {
    stone: colour.steel,
    lines: "■║═╚║║╔╠═╝═╩╗╣╦╬",
    sprites: spritesIn({
      ...plainLegend,
      w: colour.gold,
      s: colour.slate,
      t: colour.dusk,
      l: colour.night,
      d: colour.ink,
    }),
  },
};

export function paintWall(brush: Brush, { kind, joins, health, flinching }: RaidLooks["wall"]): void {
  const { sprites } = wallArt[kind];
  const [, east, south] = joins;
  brush.recolour({ x: 4, y: 4, width: east ? 16 : 13, height: 13 }, darker);
  if (east) brush.stamp(sprites.east, 13, 4);
  brush.stamp(health < 1 ? sprites.cracked : sprites.whole, flinching ? 3 : 2, -1);
  if (south) brush.stamp(sprites.south, 4, 10);
}

function lineWall(pen: Pen, { kind, joins, health }: RaidLooks["wall"], stone: Colour): void {
  const lines = pen.ascii && kind === "rampart" ? "#".repeat(16) : wallArt[kind].lines;
  const corner = lines.charAt(joins.reduce((bits, joined, side) => bits | (Number(joined) << side), 0));
  const run = (joins[1] ? lines.charAt(2) : " ").repeat(pen.scale.x - 1);
  pen.text(0, 0, (health < 1 ? "╳" : corner) + run, stone);
  if (isLarge(pen) && joins[2]) pen.text(0, 1, lines.charAt(1), stone);
}

export function drawWall(pen: Pen, look: RaidLooks["wall"]): void {
  const { kind, health, flinching } = look;
  const [, east, south] = look.joins;
  const stone = flinching ? colour.white : wallArt[kind].stone;
  const [face, mortar] = [darker(stone), darker(colour.ash)];
  if (isTiny(pen)) {
    pen.dot(0, 0, stone);
  } else if (isLettered(pen)) {
    lineWall(pen, look, stone);
  } else if (isLarge(pen)) {
    // A wall that runs south is seen from above, and any other shows its battlements and its face.
    if (south) pen.text(0, 0, "▀██▀", stone, face);
    else pen.text(0, 0, "▄██▄", stone);
    if (health < 1) pen.text(0, 1, "╲╳╱╲", colour.ink, face);
    else if (south) pen.text(0, 1, "▀██▀", stone, face);
    else pen.text(0, 1, kind === "rampart" ? "╦╩╦╩" : "┬┴┬┴", mortar, face);
  } else if (health < 1) {
    pen.text(0, 0, "▚", stone);
    pen.text(1, 0, "▃", face);
  } else if (kind === "rampart") {
    pen.text(0, 0, "╬╬", pen.fewColours ? colour.blue : colour.steel, darker(darker(colour.navy)));
  } else if (south && !east) {
    pen.text(0, 0, "▜▛", face, mortar);
  } else {
    // A half block, which stays solid where sixteen colours make its two greys one.
    pen.text(0, 0, "▄", face, stone);
    pen.text(1, 0, "▅", face);
  }
}
