import { range } from "../../../../core/lists.ts";
import { noise } from "../../../../pixels/texture.ts";
import { type Colour, colour } from "../../../../stage/palette.ts";
import { cycle } from "../../../../stage/sprite.ts";
import type { Pen, Surface } from "../../../../stage/surface.ts";
import { breedKinds } from "../../levels/haunt/puppies.ts";
import { hop } from "../cast.ts";
import { beat, DETAILED, TILE } from "../figure.ts";
import { hats } from "../figures/hats.ts";
import { coin, gem, heart } from "../figures/things.ts";
import { spell } from "../letters.ts";
import type { Look } from "../looks.ts";
import { facingOn } from "../turning.ts";
import { type Antic, breedArt } from "./breeds.ts";
import { kennel, key } from "./props.ts";

// Lengths are in sixteenths of a tile, and `x` is the way that the puppy faces.

interface Act {
  /** From 0 to 1. */
  progress: number;
  time: number;
  /** A square, which is never less than a pixel. */
  speck(x: number, y: number, shade: Colour, size?: number): void;
}

/** Draws what goes on round a puppy at work, and returns how far the puppy itself is moved. */
const antics: Readonly<Record<Antic, (act: Act) => [x: number, y: number]>> = {
  fetch: ({ time }) => [0, -4 * hop(time, 4)],
  nip({ time, speck }) {
    const gape = 1 + 4 * hop(time, 5);
    for (const tooth of [10, 13, 16]) for (const jaw of [-1, 1]) speck(tooth, jaw * gape, colour.white, 2);
    return [4 - gape, 0];
  },
  shout({ progress, speck }) {
    for (const far of [8 + 14 * progress, 14 + 22 * progress])
      for (const step of range(7))
        speck(far * Math.cos((step - 3) / 4), far * Math.sin((step - 3) / 4) - 3, colour.cream, 2);
    return [-3 * (1 - progress), -2];
  },
  leap({ progress, speck }) {
    const height = 16 * Math.sin(Math.PI * progress);
    for (const ray of range(4)) speck(10 + 5 * Math.cos(1.6 * ray), 5 * Math.sin(1.6 * ray) - height - 3, colour.gold);
    return [0, -height];
  },
  dig({ time, speck }) {
    for (const clod of range(7)) {
      const flown = (2.5 * time + noise(clod, 0)) % 1;
      speck(
        4 - 26 * flown,
        4 - (30 + 20 * noise(clod, 1)) * flown * (1 - flown),
        clod % 2 ? colour.tan : colour.sand,
        2,
      );
    }
    speck(8, 5, colour.ink, 5);
    return [0, 2 * hop(time, 6)];
  },
  lick({ time, speck }) {
    speck(8, -4 * hop(time, 4), colour.pink, 3);
    for (const kiss of range(3)) speck(4 + 5 * kiss, -10 - 12 * ((time + kiss / 3) % 1), colour.salmon, 2);
    return [2, -3 * hop(time, 4)];
  },
  shine({ progress, speck }) {
    for (const ray of range(10))
      for (const far of [7, 10, 13])
        speck(
          7 + (far + 10 * progress) * Math.cos(0.63 * ray),
          (far + 10 * progress) * Math.sin(0.63 * ray),
          colour.cream,
        );
    return [0, -2];
  },
  tug({ time, speck }) {
    for (const drop of range(2)) speck(-4 - 6 * drop, -9 - 4 * ((2 * time + drop / 2) % 1), colour.ice, 2);
    return [-4 * hop(time, 3), 0];
  },
  juggle({ time, speck }) {
    for (const [ball, shade] of [colour.red, colour.lime, colour.sky].entries())
      speck(8 * Math.cos(5 * time + 2.1 * ball), 7 * Math.sin(5 * time + 2.1 * ball) - 17, shade, 3);
    return [0, -5 * hop(time, 2.5)];
  },
  howl({ time, speck }) {
    for (const flake of range(8)) {
      const flown = (time + flake / 8) % 1;
      speck(
        8 + 14 * flown + 5 * Math.sin(9 * flown + flake),
        -6 - 24 * flown,
        flake % 2 ? colour.white : colour.ice,
        2,
      );
    }
    return [0, -1];
  },
  pour({ time, speck }) {
    for (const drop of range(5)) {
      const flown = (2 * time + drop / 5) % 1;
      speck(7 + 10 * flown, 1 - 16 * flown * (0.7 - flown), colour.gold, 2);
    }
    return [0, 0];
  },
  dash({ speck }) {
    for (const line of [-4, 0, 4])
      for (const back of range(5)) speck(-12 - 2 * back - Math.abs(line), line, colour.ice);
    return [0, 0];
  },
};

const carried = { coin, gem, heart, key };

export function drawPup(surface: Surface, pup: Look<"pup">): void {
  const { breed, pose, facing, progress = 0, carrying, caption, hat } = pup;
  const { figure, antic } = breedArt[breed];
  const unit = surface.scale.x / TILE;
  const small = surface.scale.x < DETAILED;
  // No two wag in step.
  const time = beat(surface) + 0.37 * breedKinds.indexOf(breed);
  const seen = facingOn(surface, facing);
  const way = seen === "left" || seen === "up" ? -1 : 1;
  const speck: Act["speck"] = (x, y, shade, size = 1) => {
    const side = Math.max(1, Math.round(size * unit));
    surface.fill(way * x * unit - (side >> 1), y * unit - (side >> 1), side, side, shade);
  };
  const busy = pose === "work" || (pose === "run" && antic === "dash") || (pose === "dance" && !small && time % 3 < 1);
  const moving = pose === "trot" || pose === "run";
  const eager = pose === "point" || pose === "wait" || pose === "dance";
  const bounce = eager ? 5 * hop(time, 3) : moving && !small ? 1.9 * hop(time, 4.5) : 0;
  const [x, y] = busy ? antics[antic]({ progress: pose === "dance" ? time % 1 : progress, time, speck }) : [0, -bounce];
  const step = moving ? 2 + ((time * (pose === "run" ? 14 : 9)) % 2) : busy ? 1 : (time * (eager ? 8 : 3)) % 2;
  if (pose === "caged") kennel.stand(surface, 0, {}, 0, small ? 8 : 2);
  figure.stand(surface, step, { flip: way < 0, hat: hat && hats[hat] }, way * x, y);
  if (carrying && carrying in carried) carried[carrying as keyof typeof carried].stand(surface, 0, {}, way * 11, y - 3);
  if (pose === "point") surface.label(0, -1.1 * surface.scale.x, "!", colour.aqua);
  if (pose === "wait") heart.stand(surface, 0, {}, 0, -(small ? 32 : 22) - 4 * hop(time, 1.5));
  const pitch = unit < 1 ? 2 : 7 * surface.textZoom;
  for (const [line, words] of (caption ?? []).entries())
    surface.label(0, 0.8 * surface.scale.x + line * pitch, words, line ? colour.silver : colour.cream);
}

export function spellPup(pen: Pen, { breed, pose, carrying, caption = [] }: Look<"pup">): void {
  const { letters, coat } = breedArt[breed];
  const wagging = cycle([letters, `_${letters.slice(1)}`], 2 * pen.time);
  spell(pen, pose === "caged" ? `|${letters}|` : wagging + (carrying ? "$" : ""), coat, 0, 0);
  const over = { work: "\\ | /", point: "!", wait: "<3", dance: "<3", caged: "+-+-+-+" }[pose as string];
  if (over) spell(pen, over, colour.pink);
  spell(pen, caption.join("\n"), colour.cream, 0, 1);
}
