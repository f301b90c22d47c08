import { least } from "../../../../core/lists.ts";
import { squaredDistance } from "../../../../core/maths.ts";
import { onField } from "../helm.ts";
import { isCore, isCovered, isFoe, isOffstage, isSealed, spawn } from "./aliens.ts";
import { swoop } from "./flights.ts";
import { type AlienColour, weaponOf } from "./rows.ts";
import type { Alien, OnslaughtTick, Ship, State } from "./state.ts";
import { dropWeapon } from "./weapons.ts";

const FRENZY_MULTIPLIER = 4;
const CHAIN_WORTH = 100;
/** Mites fall this far to each side of the ship's place, a little sooner and later, so that it has to move. */
const MITES = [
  { aside: 0, ticks: 66 },
  { aside: 44, ticks: 84 },
];

/** Who dealt a wound. Only an aimed shot can break a chain. */
interface Credit {
  ship: Ship;
  aimed: boolean;
}

export function multiplierOf({ frenzy }: State): number {
  return frenzy > 0 ? FRENZY_MULTIPLIER : 1;
}

/** The chain is shared, so one ship's upgrade shortens it for both. */
export function chainLength({ setup, ships }: State): number {
  return Math.max(2, setup.tuning.chain - Math.max(...ships.map(({ kit }) => kit.shortcut ?? 0)));
}

/** Whether a wound from nobody's own shot can reach it. */
export function isExposed(state: State, alien: Alien): boolean {
  return alien.health > 0 && !isOffstage(alien) && !isCovered(state, alien) && !isSealed(state, alien);
}

function nova(state: State, ship: Ship, colour: AlienColour, damage: number, tick: OnslaughtTick): void {
  for (const bomb of state.bombs) if (bomb.kind !== "beam" && bomb.kind !== "meteor") bomb.life = -1;
  for (const alien of state.aliens.filter((each) => each.colour === colour || each.part >= 0)) {
    if (isExposed(state, alien)) wound(state, alien, damage, { ship, aimed: false }, tick);
  }
}

function finishChain(state: State, { x, y }: Alien, colour: AlienColour, ship: Ship, tick: OnslaughtTick): void {
  const { chain } = state;
  const { kit } = ship;
  Object.assign(chain, { colour: null, links: 0, forgiven: 0, streak: chain.streak + 1, total: chain.total + 1 });
  // Chains of aliens that came back for nothing earn a weapon and no points, or a boss's escort could be farmed.
  if (!state.fight) state.score += CHAIN_WORTH * multiplierOf(state);
  dropWeapon(state, weaponOf[colour], { x, y });
  tick.emit({ type: "chained", colour, x, y });
  if (chain.streak >= 2 || kit.berserk) {
    chain.streak = 0;
    state.frenzy = state.setup.tuning.frenzyLasts;
    tick.emit({ type: "frenzy" });
  }
  if (kit.salvage && chain.total % kit.salvage === 0 && state.lives < state.maxLives) {
    state.lives++;
    tick.emit({ type: "salvaged" });
  }
  if (kit.nova) {
    tick.emit({ type: "nova", colour, x, y });
    nova(state, ship, colour, kit.nova, tick);
  }
}

function link(state: State, alien: Alien, own: AlienColour, { ship, aimed }: Credit, tick: OnslaughtTick): void {
  const { chain } = state;
  const { x, y } = alien;
  if (chain.colour !== own && !aimed) return;
  if (chain.colour && chain.colour !== own && chain.forgiven++ >= (ship.kit.wildcard ?? 0)) {
    tick.emit({ type: "broken", colour: chain.colour, x, y });
    Object.assign(chain, { colour: null, links: 0, forgiven: 0, streak: 0 });
  }
  // Adding to a chain gives the bullet back, so a player who chooses can fire faster than one who does not.
  if (chain.colour && aimed) ship.gun += state.setup.tuning.recharge;
  chain.colour ??= own;
  if (++chain.links >= chainLength(state)) finishChain(state, alien, chain.colour, ship, tick);
  else tick.emit({ type: "linked", colour: chain.colour, links: chain.links, x, y });
}

function split(state: State, alien: Alien, mark: number): void {
  const side = mark < alien.x ? 1 : -1;
  for (const { aside, ticks } of MITES) {
    const mite = spawn(state, "mite", alien.colour, alien.home);
    mite.x = alien.x + (aside > 0 ? side : -side) * mite.halfWidth;
    mite.y = alien.y;
    swoop(mite, "plunge", onField(mark + side * aside), ticks);
  }
}

function glance(state: State, from: Alien, ship: Ship, reach: number, tick: OnslaughtTick): void {
  const others = state.aliens.filter(
    (each) => each.colour === from.colour && isFoe(each) && squaredDistance(each, from) <= reach * reach,
  );
  const next = least(others, (each) => (isExposed(state, each) ? squaredDistance(each, from) : Infinity));
  if (!next) return;
  tick.emit({ type: "glanced", from: { x: from.x, y: from.y }, to: { x: next.x, y: next.y } });
  wound(state, next, 1, { ship, aimed: false }, tick);
}

function kill(state: State, alien: Alien, credit: Credit | null, tick: OnslaughtTick): void {
  const { kind, colour, home, x, y } = alien;
  const points = credit ? alien.worth * multiplierOf(state) : 0;
  state.score += points;
  tick.emit({ type: "killed", kind, colour, points, x, y });
  if (isCore(alien)) tick.emit({ type: "toppled", kind, x, y });
  if (alien.loot) dropWeapon(state, alien.loot, alien);
  if (!state.fight && colour && kind !== "mite") state.fallen.push({ kind, colour, home });
  if (alien.trait === "splits") split(state, alien, credit?.ship.x ?? x);
  if (!credit) return;
  if (colour) link(state, alien, colour, credit, tick);
  if (credit.aimed && credit.ship.kit.ricochet) glance(state, alien, credit.ship, credit.ship.kit.ricochet, tick);
}

/** `credit` is null for a meteor. */
export function wound(state: State, alien: Alien, damage: number, credit: Credit | null, tick: OnslaughtTick): void {
  if (alien.health <= 0) return;
  alien.health -= damage;
  if (alien.health > 0) tick.emit({ type: "dented", id: alien.id, x: alien.x, y: alien.y });
  else kill(state, alien, credit, tick);
}
