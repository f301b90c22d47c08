import { gain } from "./offers.ts";
import type { HauntTick, Hero, Loot, State } from "./state.ts";

const GEM = 10;

/** A coin, a gem, a heart or a key goes into the heroes' bag. */
export function collect(
  state: State,
  hero: Hero,
  { kind, x, y }: Pick<Loot, "kind" | "x" | "y">,
  tick: HauntTick,
): void {
  const coins = kind === "coin" ? 1 : kind === "gem" ? GEM : 0;
  state.coins += coins;
  state.earned += coins;
  tick.emit({ type: "pickup", kind, x, y, seat: hero.seat, points: coins * state.tuning.points.coin });
  if (kind === "heart" || kind === "key") gain(state, hero, kind, tick);
}
