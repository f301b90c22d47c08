import { at } from "../../../core/lists.ts";
import { type Box, clamp, contains, type Point, type Size } from "../../../core/maths.ts";
import type { History } from "../../../stage/history.ts";
import type { Pointer } from "../../../stage/input.ts";
import type { GameContext } from "../../context.ts";
import { type Tool, tools } from "./tools.ts";
import type { Piece, TileBrush, Workshop } from "./workshop.ts";

const ONE_TILE: Size = { width: 1, height: 1 };

/** What a stroke comes to: all of it that is allowed, and why the rest is not. */
interface Outcome<T> {
  level: T;
  /** Where it ends. */
  box: Box;
  refusal: string | null;
}

/** The tile that a box is held by. */
function handleOf({ x, y, width, height }: Box): Point {
  return { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
}

/** A level of tiles being edited, and the hand that edits it. */
export class TileBench<T extends object, B extends TileBrush> {
  brush: B;
  tool: Tool = "paint";
  cursor: Point;
  /** It follows the keys but not the pointer, under which the board has to keep still. */
  focus: Point;
  /** Where a stroke that has yet to be built began. */
  anchor: Point | null = null;
  /** The cursor shows what would be built. A finger that has lifted points at nothing. */
  aiming = true;
  /** The brush or the tool has been chosen, and not yet used. */
  fresh = false;
  /** While a button is down: whether it works as it goes, and whether it finds a stroke already begun. */
  private grip: { freehand: Tool | null; resumed: boolean } | null = null;

  constructor(
    readonly history: History<T>,
    readonly workshop: Workshop<T, B>,
    private readonly context: Pick<GameContext, "notify" | "sound">,
  ) {
    this.brush = at(at(workshop.shelves, 0).brushes, 0);
    this.cursor = handleOf(this.board);
    this.focus = this.cursor;
  }

  get level(): T {
    return this.history.present;
  }

  get pointed(): Piece<B> | undefined {
    return this.workshop.pieceAt(this.level, this.cursor);
  }

  /** What a press would do. It is shown, and then built, from this one reckoning. */
  get pending(): Outcome<T> {
    const { level, tool, anchor, cursor, aiming } = this;
    const builds = anchor !== null || (aiming && tool !== "erase" && tool !== "move");
    if (builds) return this.outcome(tool, anchor ?? cursor);
    return { level, box: this.pointed?.box ?? { ...cursor, ...ONE_TILE }, refusal: null };
  }

  /** A brush brings its own tool, unless a shape is being drawn and it can be drawn in that shape. */
  take(brush: B): void {
    const keepsShape = brush.drag && (this.tool === "frame" || this.tool === "block");
    this.brush = brush;
    this.use(keepsShape ? this.tool : (brush.drag ?? "paint"));
  }

  use(tool: Tool): void {
    this.cancel();
    this.tool = tool;
    this.fresh = true;
  }

  cancel(): void {
    this.anchor = null;
    this.grip = null;
    this.history.endGesture();
  }

  lookAt(tile: Point): void {
    this.cursor = this.onBoard(tile);
    this.focus = this.cursor;
  }

  step(way: Point, tiles = 1): void {
    const { cursor, board } = this;
    const leaves = !contains(board, { x: cursor.x + way.x, y: cursor.y + way.y });
    const crosses = leaves && !this.anchor && this.workshop.stepOff?.(way);
    const by = crosses ? -Math.max(board.width, board.height) : tiles;
    this.lookAt({ x: cursor.x + by * way.x, y: cursor.y + by * way.y });
    this.aiming = true;
  }

  /** Enter: builds, or begins or ends a stroke. */
  press(): void {
    if (this.anchor || !tools[this.tool].end) this.finish();
    else if (this.tool === "move" && !this.pointed) this.refuse("There is nothing here to move");
    else this.anchor = this.cursor;
  }

  eraseHere(): void {
    this.cancel();
    if (this.pointed) this.apply("erase", this.cursor);
    else this.refuse("There is nothing here to erase");
  }

  travel(way: "undo" | "redo"): void {
    const before = this.level;
    this.cancel();
    // What has just been taken back must not seem to be there still.
    this.aiming = false;
    if (this.history[way]()) this.workshop.reveal?.(before);
    else this.context.notify(`Nothing to ${way}`);
  }

  point({ phase, button, cancelled, x, y }: Pointer): void {
    if (phase === "wheel") return;
    if (cancelled || (this.grip && phase === "move" && !button)) this.cancel();
    const { grip, cursor: last } = this;
    const isOnBoard = contains(this.board, { x, y });
    this.aiming = phase !== "up" && (isOnBoard || grip !== null);
    if (cancelled || !(isOnBoard || grip)) return;
    this.cursor = this.onBoard({ x: Math.floor(x), y: Math.floor(y) });
    if (phase === "down") this.grasp(button === "right");
    else if (grip && phase === "up") this.release(grip);
    else if (grip?.freehand) this.apply(grip.freehand, last, "stroke");
  }

  private get board(): Box {
    return { x: 0, y: 0, ...this.workshop.board(this.level) };
  }

  private onBoard({ x, y }: Point, { width, height } = ONE_TILE): Point {
    const { board } = this;
    return { x: clamp(x, 0, board.width - width), y: clamp(y, 0, board.height - height) };
  }

  private grasp(erasing: boolean): void {
    if (erasing) this.cancel();
    const { tool, brush, anchor } = this;
    const freehand = erasing || tool === "erase" ? "erase" : tool === "paint" && brush.drag ? tool : null;
    this.grip = { freehand, resumed: anchor !== null };
    if (freehand) this.apply(freehand, this.cursor, "stroke");
    else if (tool === "move" ? this.pointed : tools[tool].end) this.anchor ??= this.cursor;
  }

  private release({ freehand, resumed }: NonNullable<TileBench<T, B>["grip"]>): void {
    const { tool, anchor, cursor } = this;
    this.grip = null;
    const pickedUp = tool === "move" && !resumed && anchor?.x === cursor.x && anchor.y === cursor.y;
    if (freehand) this.history.endGesture();
    else if (tool === "move" && !anchor) this.lookAt(cursor);
    else if (!pickedUp) this.finish();
  }

  private finish(): void {
    const { tool, anchor, cursor } = this;
    if (tool === "erase") this.eraseHere();
    else this.apply(tool, anchor ?? cursor);
    this.cancel();
  }

  private apply(tool: Tool, from: Point, gesture: string | null = null): void {
    const { level, refusal } = this.outcome(tool, from);
    if (level !== this.level) {
      this.history.change(level, gesture);
      this.context.sound(this.workshop.sounds[tool === "erase" ? "erase" : "build"]);
      this.fresh = false;
      if (tool === "erase") this.aiming = false;
    }
    if (refusal) this.refuse(refusal);
  }

  private refuse(reason: string): void {
    this.context.notify(reason);
    this.context.sound(this.workshop.sounds.refuse);
  }

  private pieceFor(brush: B, tile: Point): Piece<B> {
    const { size = ONE_TILE } = brush;
    const { x, y } = this.workshop.snap?.(brush, tile) ?? tile;
    const handle = handleOf({ x: 0, y: 0, ...size });
    return { brush, box: { ...this.onBoard({ x: x - handle.x, y: y - handle.y }, size), ...size } };
  }

  /** Of a stroke from that tile to the cursor. */
  private outcome(tool: Tool, from: Point): Outcome<T> {
    if (tool === "move") return this.moved(from);
    const { workshop, brush, cursor } = this;
    const outcome: Outcome<T> = { level: this.level, box: this.pieceFor(brush, cursor).box, refusal: null };
    for (const tile of tools[tool].shape(from, cursor)) {
      const { level } = outcome;
      const doomed = tool === "erase" && workshop.pieceAt(level, tile);
      if (doomed) outcome.level = workshop.erase(level, doomed);
      if (tool === "erase") continue;
      const built = workshop.build(level, this.pieceFor(brush, tile));
      if (typeof built === "string") outcome.refusal ??= built;
      else outcome.level = built;
    }
    return outcome;
  }

  private moved(from: Point): Outcome<T> {
    const { workshop, level, cursor } = this;
    const old = workshop.pieceAt(level, from);
    if (!old) return { level, box: { ...cursor, ...ONE_TILE }, refusal: null };
    const handle = handleOf(old.box);
    const piece = this.pieceFor(old.brush, { x: handle.x + cursor.x - from.x, y: handle.y + cursor.y - from.y });
    const { box } = piece;
    const stays = box.x === old.box.x && box.y === old.box.y;
    const built = stays ? level : workshop.build(workshop.erase(level, old), piece);
    return typeof built === "string" ? { level, box, refusal: built } : { level: built, box, refusal: null };
  }
}
