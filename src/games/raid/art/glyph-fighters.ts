import { at } from "../../../core/lists.ts";
import { memoised } from "../../../stage/cache.ts";
import { colour } from "../../../stage/palette.ts";
import { sketches } from "../../../stage/sketch.ts";
import { cycle } from "../../../stage/sprite.ts";
import { isLettered, type Pen } from "../../../stage/surface.ts";
import { type HeroKind, isHero } from "../rules/kinds.ts";
import type { HeroView } from "../rules/view.ts";
import { healthBar, isLarge, isTiny, stand } from "./cells.ts";
import { type Footman, legendWith, poseRamps, type RaidLooks, struckRamp } from "./looks.ts";
import { heroSketches } from "./miniatures.ts";
import { flies, footmanArt, inkOf } from "./troops.ts";

const footmanFrames = memoised((kind: Footman, part: "crest" | "sketch") =>
  sketches(footmanArt[kind][part], legendWith(footmanArt[kind].ramp)),
);

const heroFrames = memoised((kind: HeroKind, size: keyof typeof heroSketches, pose: HeroView["pose"] | "struck") =>
  sketches(heroSketches[size][kind], legendWith(pose === "struck" ? struckRamp : poseRamps[pose])),
);

function frameOf(pen: Pen, striking: boolean, walking: boolean, beat: number): number {
  return striking ? 2 : walking ? Math.floor(pen.time * 4 + beat) % 2 : 0;
}

/** It fills one tile, so that it hides no building. A band shows its number in place of a weapon. */
function drawToken(pen: Pen, { kind, striking, flinching, band, frozen }: RaidLooks["troop"]): void {
  const letters = at(footmanArt[kind].letters, Number(striking));
  const text = isTiny(pen) ? letters.charAt(0) : band > 1 ? letters.charAt(0) + (band > 9 ? "+" : band) : letters;
  if (!isLettered(pen) && !isTiny(pen)) stand(pen, at(footmanFrames(kind, "crest"), 0), 0, 0);
  if (kind === "guard")
    pen.text(-1, 0, text, colour.white, frozen ? colour.blue : flinching ? colour.red : colour.wine);
  else pen.text(-(text.length >> 1), 0, text, colour.ink, flinching ? colour.white : inkOf(kind));
}

/** Figures in a crowd would hide each other, so one stands for its band. */
export function drawTroop(pen: Pen, look: RaidLooks["troop"]): void {
  const { kind, striking, walking, beat, heading, flinching, health, band, frozen } = look;
  if (band === 0) return;
  if (!isLarge(pen) || isLettered(pen)) {
    drawToken(pen, look);
    return;
  }
  const figure = cycle(footmanFrames(kind, "sketch"), frameOf(pen, striking, walking, beat));
  const row = flies(kind) ? 0 : 1;
  stand(pen, figure, 0, row, {
    flip: heading.x < 0,
    flash: flinching ? colour.white : frozen ? colour.ice : undefined,
  });
  if (health < 0.5) healthBar(pen, -1, row, 3, health);
  if (band > 1) pen.text(heading.x < 0 ? 2 : -3, row - 1, `${band}`, colour.ink, inkOf(kind));
}

/** A crown over an initial, between brackets that show the pose without colour. */
function drawLetteredHero(pen: Pen, { kind, pose }: RaidLooks["hero"], columns: number, rows: number): void {
  const [left = "", right = ""] = { rest: "[]", attack: "<>", special: "**" }[pose];
  const initials = (kind === "king" ? "K" : "Q").repeat(Math.max(isTiny(pen) ? 1 : 2, Math.round(columns) - 2));
  const column = Math.round((columns - initials.length) / 2) - 1;
  if (!isTiny(pen)) pen.text(column, rows - 2, `\\${"V".repeat(initials.length)}/`, colour.ink, colour.gold);
  pen.text(column, isTiny(pen) ? 0 : rows - 1, left + initials + right, colour.ink, poseRamps[pose][0]);
}

export function drawHero(pen: Pen, look: RaidLooks["hero"]): void {
  const { kind, width, height, pose, walking, heading, flinching, health, player } = look;
  const [columns, rows] = [width * pen.scale.x, (height * pen.scale.y) / 2];
  const size = columns > 6 ? "large" : columns > 4 || isLarge(pen) ? "middling" : "small";
  const striking = pose === "special" || (pose === "attack" && (pen.time * 4) % 1 < 0.5);
  const figure = at(heroFrames(kind, size, flinching ? "struck" : pose), frameOf(pen, striking, walking, 0));
  // On the top row the hero stands a little low, or the crown would be off the screen.
  const foot = Math.max(rows, figure.height / 2 + Math.min(0, Math.ceil(pen.visible.y / 2)));
  if (isLettered(pen) || isTiny(pen)) drawLetteredHero(pen, look, columns, rows);
  else stand(pen, figure, columns / 2, foot, { flip: heading.x < 0 });
  const bar = size === "small" ? 4 : 6;
  if (health !== 1 && !isTiny(pen)) healthBar(pen, (columns - bar) / 2, foot, bar, health);
  if (!player) return;
  const row = Math.max(foot - figure.height / 2 - 1, Math.ceil(pen.visible.y / 2));
  pen.text((columns - player.name.length) / 2, row, player.name, colour.ink, player.colour);
}

export function drawCorpse(pen: Pen, { kind }: RaidLooks["corpse"]): void {
  const [small, large] = isHero(kind) ? ["x▁▁x", "●▄▄▂▖"] : ["x", "●▃▖"];
  pen.text(-1, 0, isLarge(pen) && !isLettered(pen) ? large : small, colour.ash);
}
