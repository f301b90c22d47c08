import { clamp, type Point } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { lay, OPEN } from "./floor.ts";
import { drop, dropCoins } from "./items.ts";
import { FURNITURE, type FurnitureKind } from "./kinds.ts";
import { type Piece, placeOf, type RescueTick, roomOf, type State } from "./state.ts";

/** The centre of whichever of a piece's tiles is nearest. */
export function nearSide(piece: Point & { kind: FurnitureKind }, to: Point): Point {
  const spread = (FURNITURE[piece.kind].width - 1) / 2;
  return { x: clamp(to.x, piece.x - spread, piece.x + spread), y: piece.y };
}

export function batter(state: State, piece: Piece, damage: number, tick: RescueTick): void {
  const { id, kind } = piece;
  piece.health -= damage;
  if (piece.health > 0) {
    tick.emit({ type: "knock", id, kind, ...placeOf(piece) });
    return;
  }
  const room = roomOf(state);
  const { width } = FURNITURE[kind];
  room.furniture = room.furniture.filter((other) => other !== piece);
  lay(room.floor, piece.x - width / 2, Math.floor(piece.y), OPEN.repeat(width));
  tick.emit({ type: "smash", kind, ...placeOf(piece) });
  dropCoins(state, listed(state.tuning.furniture, kind).coins, piece, tick);
  if (!piece.secret) return;
  drop(state, "gem", piece, tick);
  drop(state, "heart", piece, tick);
}
