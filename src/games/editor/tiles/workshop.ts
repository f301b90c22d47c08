import type { Box, Point, Size } from "../../../core/maths.ts";
import type { Sound } from "../../../stage/audio.ts";
import type { Colour } from "../../../stage/palette.ts";
import type { Art, Scene, Thing } from "../../../stage/scene.ts";
import type { Help } from "../../../stage/screen.ts";
import type { Button } from "../../../stage/widget.ts";

/** Something that can be built. */
export interface TileBrush {
  /** No other of its game has it. */
  title: string;
  about: string;
  /** Stands for the portrait on a terminal's bar. */
  glyph: string;
  colour: Colour;
  portrait: Thing;
  /** In tiles; by default, one. */
  size?: Size;
  /** What a drag does with it. By default it is built once, where the drag ends. */
  drag?: "paint" | "line";
}

export interface Shelf<B> {
  title: string;
  brushes: B[];
}

/** Something that has been built, and the brush that would build it again. */
export interface Piece<B> {
  brush: B;
  box: Box;
}

/** Something that stops a level from being played. */
export interface TileFault {
  /** A whole sentence. */
  message: string;
  tile: Point | null;
  /** For a fault that is not on the board in view: brings its board into view. */
  visit?(): void;
}

/** The level after an edit, which is the same object if nothing changed; or why the edit is refused. */
export type Built<T> = T | string;

/** What the maker is doing, for drawing. */
export interface Hand<T> {
  /** The level as it would be if they acted now. */
  preview: T;
  /** A stroke has begun, and has yet to be built. */
  drawing: boolean;
  cursor: Point;
  /** What to keep in view, of a board that does not fit. */
  focus: Point;
}

/** What the tile editor needs of a game. One is made for each level that is opened. */
export interface Workshop<T extends object, B extends TileBrush> {
  readonly help: Help;
  /** What to do first, on a blank level. */
  readonly welcome: string;
  readonly art: Art;
  /** The first brush is in hand at the start. */
  readonly shelves: Shelf<B>[];
  readonly sounds: Record<"build" | "erase" | "refuse", Sound>;
  /** In tiles, which are the scene's units. */
  board(level: T): Size;
  /** For a brush that does not go where it is pointed: where it goes. */
  snap?(brush: B, tile: Point): Point;
  build(level: T, piece: Piece<B>): Built<T>;
  pieceAt(level: T, tile: Point): Piece<B> | undefined;
  erase(level: T, piece: Piece<B>): T;
  /** Asked for every frame. */
  faults(level: T): TileFault[];
  /** What to say of a level that has no faults. */
  verdict(level: T): string;
  scene(level: T, hand: Hand<T>): Scene;
  test(): void;
  /** The game's own buttons. One fits beside Test, Save and File; more take a bar of their own. */
  buttons(): Button[];
  /** More entries for the File menu. */
  fileEntries?(): Button[];
  /** The cursor is leaving the board by that edge. Returns whether another board has come into view. */
  stepOff?(way: Point): boolean;
  /** An undo or a redo has replaced that level: brings what it changed into view. */
  reveal?(before: T): void;
}
