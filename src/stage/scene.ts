import type { Box, Point, Size } from "../core/maths.ts";
import type { Colour, Tint } from "./palette.ts";
import type { Brush, Pen } from "./surface.ts";

/** A game's looks by name, each with the facts that it needs to be drawn. */
export type Looks = Record<string, object>;

interface Placed extends Point {
  /** A thing that keeps its id from tick to tick glides between them. */
  id?: number | string;
  /** It hides what is behind it. When the world is turned, such things are put in order again, from back to front. */
  stands?: boolean;
}

export type Thing<L extends Looks = Looks, Name extends keyof L = keyof L> = {
  [Each in Name]: { look: Each } & Placed & L[Each];
}[Name];

export type Mark = {
  colour: Colour;
  dashed?: boolean;
  /** Drawn over the things instead of on the ground. */
  over?: boolean;
} & (
  | ({ shape: "ring"; radius: number } & Point)
  | { shape: "line"; from: Point; to: Point }
  | ({ shape: "box" } & Box)
);

/** One moment of a game, in world units. */
export interface Scene<L extends Looks = Looks> extends Size {
  /** Drawn first, and kept until it or the camera changes: so it cannot be animated, but may be costly. */
  ground: Thing<L>;
  /** Drawn in this order. */
  things: Thing<L>[];
  marks?: Mark[];
  /** What the camera keeps in view when the world does not fit. */
  focus?: Point;
  /** How much of the world a picture should show at least; by default, all of it. */
  span?: Size;
  /**
   * How a wide world that must be seen whole fills an upright phone: turned a quarter, or stretched in height.
   * Things keep their own shape and stay upright; a look that covers ground places it with `project`.
   */
  upright?: "turn" | "stretch";
  /** A drag over it means something to the game, so it does not work the touch stick. */
  takesDrags?: boolean;
  /** On an upright phone it runs on under the stick and buttons, so as to be larger. */
  underThumbs?: boolean;
  /** There is nobody to steer just now, so a touch screen puts its stick and buttons away. */
  onlyPointed?: boolean;
  tint?: Tint;
}

/** A game's looks, made twice. */
export interface Art<L extends Looks = Looks> {
  sprites: { [Name in keyof L]: (brush: Brush, thing: Thing<L, Name>) => void };
  glyphs: { [Name in keyof L]: (pen: Pen, thing: Thing<L, Name>) => void };
  /** A picture's pixels to a world unit. */
  density(scene: Scene<L>): number;
  /** Its sprites do not have to meet, so a higher density only sets them farther apart. */
  elastic?: boolean;
  /** Half-block pixels to a world unit, given a terminal's room in those pixels. */
  zoom(scene: Scene<L>, room: Size): Point;
  /** Every look in its main variations, for the contact sheet. Positions are ignored. */
  samples: Thing<L>[];
  /** The scene whose density and zoom the samples are drawn at. */
  sampleScene: Scene<L>;
}

/** Whatever goes further than this in a tick has not travelled there. */
export function leapIn(scene: Scene): number {
  return (scene.span ?? scene).width / 8;
}

function glide<T extends Point>(from: Point | undefined, to: T, blend: number, leap: number): T {
  if (!from || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > leap) return to;
  return { ...to, x: from.x + (to.x - from.x) * blend, y: from.y + (to.y - from.y) * blend };
}

/** The scene part of the way from one tick to the next. What has leapt, as through a door, is not smeared. */
export function blendScenes(before: Scene, after: Scene, blend: number): Scene {
  const leap = leapIn(after);
  const places = new Map(before.things.map((thing) => [thing.id, thing]));
  places.delete(undefined);
  return {
    ...after,
    things: after.things.map((thing) => glide(places.get(thing.id), thing, blend, leap)),
    focus: after.focus && glide(before.focus, after.focus, blend, leap),
  };
}
