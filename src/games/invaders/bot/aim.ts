import { least } from "../../../core/lists.ts";
import { tuning } from "../levels/onslaught/index.ts";
import { species } from "../levels/onslaught/species.ts";
import { BARRIER, BRICK, SHIP, TICKS_PER_SECOND } from "../rules/field.ts";
import { onField } from "../rules/helm.ts";
import type { AlienColour, Species } from "../rules/onslaught/rows.ts";
import type { OnslaughtAlien, OnslaughtView } from "../rules/onslaught/view.ts";
import { BEAT } from "./dodge.ts";

/** An alien, with the place from which a shot fired now would hit it. */
export interface Target {
  alien: OnslaughtAlien;
  x: number;
  /** Less what is already on its way. */
  health: number;
  /** Ticks that the shot takes. */
  flight: number;
}

/** With less height than this left, there is no time for chains. */
const LAST_MOMENT = 26;

/** `pending` counts the shots that are on their way to each alien. */
export function targetsIn({ aliens, wind, stasis }: OnslaughtView, pending: (id: number) => number): Target[] {
  return aliens
    .map((alien) => {
      const flight = (SHIP.y - SHIP.height / 2 - alien.y - alien.height / 2) / tuning.shotSpeed;
      const seconds = flight / TICKS_PER_SECOND;
      const x =
        alien.x +
        alien.speed * (stasis > 0 ? 0.5 : 1) * (seconds + BEAT / TICKS_PER_SECOND) -
        (wind * seconds * seconds) / 2;
      return { alien, x, flight, health: alien.health - pending(alien.id) };
    })
    .filter(({ health, flight }) => health > 0 && flight > 0);
}

/** What a shot from `x` would meet first. */
export function firstAbove(targets: Target[], x: number): Target | undefined {
  return least(targets, (target) => (Math.abs(target.x - x) <= target.alien.width / 2 + 1 ? target.flight : Infinity));
}

function isUnderBarrier({ barriers, ship }: OnslaughtView, x: number): boolean {
  if (ship.upgrades.includes("mason")) return false;
  return barriers.some((barrier) => {
    const column = Math.floor((x - barrier.x) / BRICK);
    return barrier.bricks.some((strength, brick) => strength > 0 && brick % BARRIER.columns === column);
  });
}

export function canBeHurt({ ship }: OnslaughtView, { guard }: OnslaughtAlien): boolean {
  return guard === null || ship.charged || (guard === "covered" && ship.powers.some(({ kind }) => kind === "pierce"));
}

/** How badly it wants an alien dead, from what the field guide says of it. */
function menace(view: OnslaughtView, { kind, loot, part }: OnslaughtAlien): number {
  if (kind === "shadow") return 0;
  const row: Species = species[kind];
  if (row.trait === "inert") return -200;
  if (kind === view.boss?.kind || row.trait === "guards") return 70;
  return loot ? 80 : part ? 30 : 8 * (row.muster?.cost ?? 0);
}

export function isPressed({ march: { clearance } }: OnslaughtView): boolean {
  return clearance !== null && clearance < LAST_MOMENT;
}

/** The alien in the open that is most worth going under. */
export function bestTarget(
  view: OnslaughtView,
  targets: Target[],
  x: number,
  chain: AlienColour | null,
): Target | undefined {
  const open = targets.filter(
    (target) =>
      (target.alien.flight === null || target.alien.loot) &&
      canBeHurt(view, target.alien) &&
      (target.alien.part || firstAbove(targets, target.x) === target),
  );
  const pressed = isPressed(view);
  const wantsWeapon = (view.power?.left ?? 0) < 0.4;
  return least(open, (target) => {
    const { alien } = target;
    const behind = targets.filter((other) => other.alien.y < alien.y && Math.abs(other.x - target.x) < 8);
    const wanted = menace(view, alien) + 0.6 * Math.max(0, ...behind.map((other) => menace(view, other.alien)));
    const kin = open.filter((other) => other.alien.colour === alien.colour).length;
    const links = !alien.colour || pressed ? 0 : chain ? Number(alien.colour === chain) * 110 : 18 * Math.min(4, kin);
    const depth = view.boss ? 0 : alien.y * (pressed ? 4 : 0.8);
    const trouble =
      Math.abs(onField(target.x) - x) / 2 + 5 * Math.min(4, target.health) + (isUnderBarrier(view, target.x) ? 30 : 0);
    return trouble - wanted - depth - links * (wantsWeapon || !view.boss ? 1 : 0.3);
  });
}
