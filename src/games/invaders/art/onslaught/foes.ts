import { at } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { noise } from "../../../../pixels/texture.ts";
import { memoised } from "../../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../../stage/palette.ts";
import { cycle, type Legend, outlined, type Sprite, sprite } from "../../../../stage/sprite.ts";
import { type Brush, isLettered, type Pen, type Pose, type Surface } from "../../../../stage/surface.ts";
import { type AlienKind, species } from "../../levels/onslaught/species.ts";
import { ALIEN } from "../../rules/field.ts";
import type { ActName, AlienColour, Species } from "../../rules/onslaught/rows.ts";
import { lit, pulse, sizeFor, tag, unfolded } from "./figure.ts";
import { type Hull, hulls, legendOf, type Stance } from "./hulls.ts";
import { type Drawings, harm, hues, type OnslaughtLooks } from "./looks.ts";
import { cast } from "./model.ts";
import { figures, type SmallKind } from "./species.ts";

type Foe = OnslaughtLooks["foe"];
type LargeKind = keyof typeof hulls;

/** On a phone the field is stretched in height. A hull follows only this far, beyond which it would look squeezed. */
const MOST_STRETCH = 1.5;
const steel: [Colour, Colour, Colour] = [colour.white, colour.silver, colour.steel];

/** The wind-ups that bring no harm, each with its sign. */
const harmless: Partial<Record<ActName, { sign: string; shade: Colour }>> = {
  mend: { sign: "+", shade: colour.lime },
  pose: { sign: "*", shade: colour.ice },
  steal: { sign: "?", shade: colour.orange },
  summon: { sign: "+", shade: colour.lime },
};

function isSmall(kind: AlienKind): kind is SmallKind {
  return kind in figures;
}

export function hullOf(kind: AlienKind): Hull {
  return hulls[isSmall(kind) ? "rock" : kind];
}

function sizeOf(kind: AlienKind): { width: number; height: number } {
  const { width = ALIEN.width, height = ALIEN.height }: Species = species[kind];
  return { width, height };
}

/** With `flat` it is all of one shade, since sixteen colours would turn a lighter green into gold. */
function hide(hue: AlienColour, armoured: boolean, flat: boolean): Legend {
  const { light, middle: a, dark } = hues[hue];
  const { white: w, ink: k, silver: s, steel: t, cream: y, ice: i } = colour;
  const A = armoured ? s : a;
  return { a, h: flat ? a : light, b: flat ? a : dark, A, w, k, s, t, y, i, m: harm.middle, p: harm.bright };
}

function shaded(frame: Sprite, hue: AlienColour): Sprite {
  const { light, middle, dark } = hues[hue];
  return lit(frame, [light, middle, dark], steel);
}

const spritesOf = memoised((kind: SmallKind, hue: AlienColour, armoured: boolean) =>
  unfolded(figures[kind].sprite, hide(hue, armoured, false)).map((frame) => outlined(shaded(frame, hue))),
);

const blocksOf = memoised((kind: SmallKind, hue: AlienColour, armoured: boolean, size: number, flat: boolean) =>
  unfolded(at(figures[kind].blocks, size), hide(hue, armoured, flat)).map((frame) =>
    size === 2 && !flat ? shaded(frame, hue) : frame,
  ),
);

export const badgeOf = memoised((hue: AlienColour, shade: Colour) => sprite(hues[hue].badge, { "#": shade }));

/** A `scaleX` of 0 asks for the drawing that is made for 80x24. */
const imageOf = memoised(
  (
    kind: LargeKind,
    hue: AlienColour | "",
    frame: number,
    guarded: boolean,
    angry: boolean,
    scaleX: number,
    scaleY: number,
  ) => {
    const { ramp, model, blocks } = hulls[kind];
    const own = hue ? [darker(hues[hue].dark), hues[hue].dark, hues[hue].middle, hues[hue].light] : ramp;
    const stance: Stance = { frame, guarded, angry, hide: own };
    if (scaleX > 0) return cast(model(stance), sizeOf(kind), { x: scaleX, y: scaleY });
    return cycle(unfolded(blocks, legendOf(own, stance), (sizeOf(kind).width / 4) % 2), frame);
  },
);

function hullImage(kind: LargeKind, { colour: hue, frame = 0, guard, angry = false }: Foe, { x, y }: Point): Sprite {
  const guarded = guard === "sealed" || guard === "mirror";
  return imageOf(kind, hue ?? "", frame & 1, guarded, angry, x, Math.min(y, MOST_STRETCH * x));
}

function animated(foe: Foe, { time }: Surface): Foe {
  return { ...foe, frame: foe.frame ?? Math.floor(2.5 * time) };
}

function poseOf({ flinching }: Foe): Pose {
  return { flash: flinching ? colour.white : undefined };
}

function paintWindUp(brush: Brush, act: ActName, foot: number): void {
  const sign = harmless[act];
  if (sign) {
    for (const side of [-1, 1]) twinkle(brush, side * 11, 4 - ((brush.time * 20 + 4 * side) % 12), 2, sign.shade);
    return;
  }
  const gathering = 10 - ((brush.time * 18) % 7);
  brush.ring(0, foot, gathering, gathering, harm.middle);
  brush.disc(0.5, foot + 0.5, 4, 4, harm.middle);
  brush.disc(0.5, foot + 0.5, 2.6, 2.6, pulse(brush.time) ? harm.core : harm.bright);
}

export function twinkle(surface: Surface, x: number, y: number, reach: number, shade: Colour): void {
  surface.fill(x - reach, y, 2 * reach + 1, 1, shade);
  surface.fill(x, y - reach, 1, 2 * reach + 1, shade);
}

function paintSmall(brush: Brush, kind: SmallKind, foe: Foe): void {
  const { colour: own, frame = 0, health = 1, guard, flinching } = foe;
  const hue = own ?? "green";
  const image = cycle(spritesOf(kind, hue, health > 1), frame);
  if (guard === "covered") brush.ring(0, 0, 12, 9, colour.aqua);
  // A blow knocks it back.
  brush.sprite(image, 0, flinching ? -2 : 0, poseOf(foe));
  brush.sprite(badgeOf(hue, colour.ink), 0, kind === "mite" || kind === "mirror" ? 0 : 2);
  if (guard === "mirror") {
    brush.disc(0.5, 6, 14, 4, colour.sky);
    brush.disc(0.5, 6, 12, 3, colour.white);
    for (const side of [-1, 1]) twinkle(brush, 11 * side, pulse(brush.time) === side > 0 ? -2 : 1, 2, colour.white);
  }
  for (let plate = 1; plate < health; plate++) {
    brush.fill(4 * plate - 2 * health - 2, -11, 5, 4, colour.ink);
    brush.fill(4 * plate - 2 * health - 1, -10, 3, 2, colour.white);
  }
}

function paintFoe(brush: Brush, foe: Foe): void {
  const { kind, colour: hue, guard, windUp } = foe;
  const { width, height } = sizeOf(kind);
  if (isSmall(kind)) {
    paintSmall(brush, kind, foe);
  } else {
    brush.sprite(hullImage(kind, foe, brush.scale), 0, 0, poseOf(foe));
    if (hue) brush.sprite(badgeOf(hue, colour.ink));
  }
  if (guard === "mirror")
    twinkle(brush, Math.round((width / 2) * Math.sin(brush.time * 4)), height / 2 - 1, 4, colour.ice);
  if (windUp) paintWindUp(brush, windUp, height / 2);
}

function typeHull(pen: Pen, kind: LargeKind, { colour: hue, guard, flinching }: Foe): void {
  const { typed, ramp } = hulls[kind];
  const lines = typed.replaceAll("@", hue ? hues[hue].mark : guard === "sealed" ? "#" : "O").split("\n");
  const width = Math.max(...lines.map(({ length }) => length));
  const shade = flinching || guard === "mirror" ? colour.white : hue ? hues[hue].middle : at(ramp, 3);
  for (const [row, line] of lines.entries()) pen.label(0, 2 * row - lines.length + 1, line.padEnd(width), shade);
}

/** Returns its width. */
function drawBody(pen: Pen, foe: Foe): number {
  const { kind, colour: own, frame = 0, health = 1, guard } = foe;
  const size = sizeFor(pen);
  const pose = guard === "mirror" && !isSmall(kind) ? { flash: colour.white } : poseOf(foe);
  const { mark, middle } = hues[own ?? "green"];
  const width = Math.round(sizeOf(kind).width * pen.scale.x);
  if (!isSmall(kind)) {
    // One that has a mark keeps to whole rows with it.
    const lift = own ? -(pen.visible.y & 1) : 0;
    // Without colour, a hull of half-blocks is a blot.
    if (isLettered(pen) && size === 0) typeHull(pen, kind, foe);
    else pen.sprite(hullImage(kind, foe, size === 0 ? { x: 0, y: 0 } : pen.scale), 0, lift, pose);
    if (own) tag(pen, 0, 0, mark, colour.ink, middle);
    return width;
  }
  if (pen.ascii) {
    const [head, ...bodies] = figures[kind].typed;
    pen.label(0, -1, head.replace("@", mark), pose.flash ?? middle);
    pen.label(0, 1, cycle(bodies, frame), pose.flash ?? middle);
    return head.length;
  }
  const image = cycle(blocksOf(kind, own ?? "green", health > 1, size, pen.fewColours), frame);
  pen.sprite(image, 0, 0, pose);
  // The mark takes a whole cell, so on the smallest it goes to the end of the body that is solid.
  const high = size === 0 && image.pixels[image.width >> 1];
  tag(pen, 0, high ? -1 : 0, mark, colour.ink, middle);
  return image.width;
}

/** A whole wave on the move is the costliest thing to send, so each is of one colour and keeps to a coarse grid. */
function drawEntering(pen: Pen, kind: SmallKind, { colour: own }: Foe): void {
  const hue = own ?? "green";
  const { x, y } = pen.visible;
  const image = at(blocksOf(kind, hue, false, sizeFor(pen), true), 0);
  pen.sprite(image, -(x & 1), -(y & 1), { flash: hues[hue].middle });
  if (pen.monochrome) tag(pen, -(x & 1), -(y & 1), hues[hue].mark, colour.ink, colour.white);
}

/** What there is to know of it stands in the two columns beside it. */
function drawFoe(pen: Pen, foe: Foe): void {
  const { kind, health = 1, guard, windUp } = foe;
  if (foe.entering && isSmall(kind) && !pen.ascii) {
    drawEntering(pen, kind, foe);
    return;
  }
  // Two columns at a time, or most of a boss would be sent with every frame.
  if (foe.swift) pen.moveTo(-pen.visible.x & ~1, -pen.visible.y);
  const side = (drawBody(pen, foe) >> 1) + 1;
  if (guard === "covered") pen.label(0, 0, `(${" ".repeat(2 * side - 1)})`, colour.aqua);
  if (guard === "mirror") {
    const foot = isSmall(kind) ? Math.floor((ALIEN.height / 2) * pen.scale.y) - 1 : 0;
    tag(pen, 0, foot, `*${"=".repeat(2 * side - 3)}*`, colour.blue, colour.white);
  }
  const plain = isLettered(pen);
  if (isSmall(kind) && health > (plain ? 1 : 2)) pen.label(side, 0, String(Math.min(9, health)), colour.silver);
  if (!windUp) return;
  const { sign, shade } = harmless[windUp] ?? { sign: "!", shade: pulse(pen.time) ? harm.bright : harm.middle };
  if (isSmall(kind)) for (const x of [-side, side]) tag(pen, x, 0, sign, colour.ink, shade);
  else tag(pen, 0, (sizeOf(kind).height / 2) * pen.scale.y, sign.repeat(3), colour.ink, shade);
}

function isBlinking(time: number, phase: number): boolean {
  return (time / 3 + noise(phase, 3)) % 1 < 0.05;
}

function ward({ scale, time }: Surface, reach: number, dot: (x: number, y: number, shade: Colour) => void): void {
  const half = Math.round(reach * scale.x);
  for (let x = -half; x <= half; x++) {
    const ripple = Math.abs(x / half) - ((time * 0.9) % 1.4);
    dot(
      x,
      -Math.round(9 * scale.x * (x / half) ** 4),
      Math.abs(ripple) < 0.1 && scale.x >= 1 ? colour.white : colour.aqua,
    );
  }
}

export const foes: Drawings<"foe" | "eyes" | "ward"> = {
  sprites: {
    foe: (brush, foe) => paintFoe(brush, animated(foe, brush)),
    eyes(brush, { colour: hue, phase }): void {
      const { light, middle } = hues[hue ?? "green"];
      brush.disc(0.5, 0, 9, 7, colour.ink);
      brush.sprite(badgeOf(hue ?? "green", middle), 0, 3);
      if (isBlinking(brush.time, phase)) return;
      for (const side of [-1, 1]) {
        brush.fill(4 * side - 1, -3, 3, 2, light);
        brush.fill(5 * side - (side < 0 ? 1 : 0), -4, 2, 1, middle);
      }
    },
    ward(brush, { reach }): void {
      ward(brush, reach, (x, y, shade) => {
        brush.fill(x, y, 1, 2, shade);
        if (x & 1) brush.dot(x, y - 1, colour.teal);
        else brush.dot(x, y - 2, darker(colour.teal));
      });
    },
  },
  glyphs: {
    foe: (pen, foe) => drawFoe(pen, animated(foe, pen)),
    eyes(pen, { colour: hue, phase }): void {
      const { mark, middle } = hues[hue ?? "green"];
      const size = sizeFor(pen);
      const open = !isBlinking(pen.time, phase);
      if (size === 0 || pen.ascii) pen.label(0, 0, open ? `${mark} ${mark}` : "- -", middle);
      else {
        for (const x of open ? [-size - 1, 2] : []) pen.fill(x, -2, size, 2, middle);
        pen.label(0, 2, mark, middle);
      }
    },
    ward(pen, { reach }): void {
      ward(pen, reach, (x, y, shade) => (pen.ascii ? pen.label(x, y, "~", shade) : pen.dot(x, y, shade)));
    },
  },
};
