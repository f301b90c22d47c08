import { colour, darker } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import { type Brush, isLettered, type Pen } from "../../../stage/surface.ts";
import { withLooks } from "../../editor/tiles/markers.ts";
import { art } from "../art/index.ts";
import type { RescueLooks } from "../art/looks.ts";
import { WALL } from "../rules/floor.ts";
import type { Slot } from "../rules/haunt/rows.ts";

/** These stand for what the seed will choose: a monster of some sort, and a puppy. */
type BuilderLooks = { stranger: { slot: Slot }; stray: object };
export type BuilderThing = Thing<RescueLooks & BuilderLooks>;

export const slotWords: Readonly<Record<Slot, string>> = { 1: "brawler", 2: "shooter", 3: "trickster" };
const slotColours = { 1: colour.red, 2: colour.orange, 3: colour.magenta };

function paintStranger(brush: Brush, { slot }: BuilderLooks["stranger"]): void {
  brush.disc(0, 0, 8, 8, slotColours[slot]);
  brush.disc(0, 0, 6, 6, colour.ink);
  brush.label(0, 0, "?", colour.white);
}

function drawStranger(pen: Pen, { slot }: BuilderLooks["stranger"]): void {
  pen.text(-2, -1, " ?? ", colour.ink, slotColours[slot]);
  pen.text(-2, 0, slotWords[slot].slice(0, 4), colour.ink, slotColours[slot]);
}

/** Under the builder's bars, a small terminal has no room for the back wall's height, so it is drawn flat like the others. */
function drawHangings(pen: Pen, hangings: Thing<RescueLooks, "hangings">): void {
  if (pen.visible.y <= 0 || isLettered(pen)) {
    art.glyphs.hangings(pen, hangings);
    return;
  }
  const tile = pen.scale.x;
  const [back = ""] = hangings.walls;
  for (let x = tile - 1; x <= tile * (back.length - 1); x++) {
    if (back[Math.floor(x / tile)] !== WALL) continue;
    pen.dot(x, tile - 2, darker(colour.slate));
    pen.dot(x, tile - 1, colour.slate);
  }
}

const pup: Thing<RescueLooks, "pup"> = { look: "pup", x: 0, y: 0, breed: "retriever", facing: "right", pose: "stand" };

export const builderArt: Art = withLooks<RescueLooks, BuilderLooks>(
  { ...art, glyphs: { ...art.glyphs, hangings: drawHangings } },
  {
    sprites: {
      stranger: paintStranger,
      stray(brush): void {
        art.sprites.pup(brush, pup);
        brush.label(-3, -11, "?", colour.white);
      },
    },
    glyphs: {
      stranger: drawStranger,
      stray(pen): void {
        art.glyphs.pup(pen, pup);
        pen.text(-1, -2, "?", colour.white);
      },
    },
  },
);
