import { between } from "../../../../core/dice.ts";
import type { Point } from "../../../../core/maths.ts";
import { BOUNCE } from "../items.ts";
import { footing } from "./ground.ts";
import type { LootKind } from "./house.ts";
import { type HauntTick, roomOf, type State } from "./state.ts";

/** These come to a hero who is near, and a retriever can carry them. */
export function isSmall({ kind }: { kind: LootKind }): boolean {
  return kind === "coin" || kind === "gem" || kind === "heart" || kind === "key";
}

export function drop(state: State, kind: LootKind, place: Point, tick: HauntTick): void {
  const { floor, items } = roomOf(state);
  const scatter = (): number => (isSmall({ kind }) ? between(tick, -14, 14) / 100 : 0);
  const { x, y } = footing(floor, place);
  items.push({ id: state.nextId++, kind, x, y, drift: { x: scatter(), y: scatter() }, airborne: BOUNCE });
  tick.emit({ type: "drop", kind, x, y });
}

export function dropCoins(state: State, coins: number, place: Point, tick: HauntTick): void {
  for (let coin = 0; coin < coins; coin++) drop(state, "coin", place, tick);
}
