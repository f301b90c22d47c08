import { shuffled } from "../../../../core/dice.ts";
import type { UpgradeName } from "../../levels/onslaught/upgrades.ts";
import type { OnslaughtTick, Ship, State } from "./state.ts";

const CARDS = 3;

export function isChoosing({ ships }: State): boolean {
  return ships.some(({ offer }) => offer.length > 0);
}

/** Each ship gets cards of its own. */
export function makeOffers(state: State, tick: OnslaughtTick): void {
  const all = Object.keys(state.setup.upgrades).sort() as UpgradeName[];
  let pactOffered = false;
  for (const ship of state.ships) {
    // A pact must leave a life to play on with, so only one ship at a time may be offered it.
    const affordable = (name: UpgradeName): boolean => name !== "pact" || (state.lives > 1 && !pactOffered);
    const open = all.filter((name) => !ship.build.includes(name) && affordable(name));
    ship.offer = shuffled(tick, open).slice(0, CARDS);
    pactOffered ||= ship.offer.includes("pact");
  }
}

export function takeUpgrade(state: State, ship: Ship, upgrade: UpgradeName): void {
  ship.offer = [];
  ship.build.push(upgrade);
  ship.kit[upgrade] = state.setup.upgrades[upgrade];
  if (upgrade !== "pact") return;
  state.lives--;
  state.maxLives--;
}
