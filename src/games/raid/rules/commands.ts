import type { Box, Point } from "../../../core/maths.ts";
import { type Choose, refuseToChoose } from "../../../core/offer.ts";
import { listed } from "../../../core/schema.ts";
import { fits, tileAt } from "./geometry.ts";
import { canDrop } from "./ground.ts";
import { steer, summon, useIronFist, useSpecial } from "./hero.ts";
import { type HeroKind, heroRows, type SpellKind, type TroopKind, troopRows } from "./kinds.ts";
import { cast, livingIn, spellZone } from "./spells.ts";
import { heroesFor, heroOf, ordersOf, type Raid, type RaidTick, villageOf } from "./state.ts";
import { release } from "./troops.ts";

export type Lean = -1 | 0 | 1;

/** Places are tiles, from (0,0) at the top left. */
export type RaidCommand =
  /** Chooses the hero, or changes the choice before the battle. `at` is for a village where the hero is dropped. */
  | { type: "hero"; hero: HeroKind; at?: Point }
  /** The hero walks this way until told otherwise, and at least one step. With `creep`, only turns. */
  | { type: "steer"; x: Lean; y: Lean; creep?: boolean }
  /** The hero attacks until told otherwise, and at least once. */
  | { type: "attack"; on: boolean }
  /** The leviathan axe or the eagle arrow. */
  | { type: "special" }
  | { type: "ironFist" }
  /** `at` is one of the gates or, where there are none, any tile outside the no-drop zone. */
  | { type: "deploy"; troop: TroopKind; at: Point }
  /** `at` is for a spell that has a radius. */
  | { type: "cast"; spell: SpellKind; at?: Point }
  /** Plants the flag, which calls nearby troops to a place, or sets them on the building that stands there. */
  | { type: "rally"; at: Point }
  /** Ends the siege, and keeps its stars and gold. */
  | { type: "retreat" }
  | Choose;

export function noneLeft(kind: TroopKind): string {
  return `No ${troopRows[kind].plural} left`;
}

function refuseDrop(raid: Raid, box: Box): string | null {
  if (!fits(raid, box)) return "That is off the edge of the map";
  return canDrop(raid.noDrop, box) ? null : "Too near the village: drop outside the marked zone";
}

function refuseHero(raid: Raid, kind: HeroKind, place: Point | undefined, seat: number): string | null {
  const { heroes, heroStart } = villageOf(raid);
  if (!heroes.includes(kind)) return `The ${heroRows[kind].title} is not on this raid`;
  if (!heroesFor(raid, seat).includes(kind)) return `The other player leads the ${heroRows[kind].title}`;
  if (ordersOf(raid, seat) && raid.phase !== "scouting") return "The hero cannot be changed once the battle has begun";
  if (heroStart) return null;
  const { width, height } = listed(raid.tuning.heroes, kind);
  return place ? refuseDrop(raid, { ...place, width, height }) : "Say where the hero is to be dropped";
}

function refuseDeploy(raid: Raid, kind: TroopKind, place: Point): string | null {
  const { gates } = villageOf(raid);
  if (!raid.reserves[kind]) return noneLeft(kind);
  if (gates.length === 0) return refuseDrop(raid, tileAt(place));
  return gates.some(({ x, y }) => x === place.x && y === place.y) ? null : "Troops enter only at the flags";
}

function refuseCast(raid: Raid, spell: SpellKind, place: Point | undefined): string | null {
  if (!raid.spells[spell]) return `No ${spell} spell left`;
  if (listed(raid.tuning.spells, spell).radius !== null) {
    if (!place) return "Say where the spell is to land";
    if (!fits(raid, tileAt(place))) return "That is off the edge of the map";
  }
  if (spell !== "quake" && livingIn(raid, null).length === 0) return "Send someone in first";
  const wasted = spell === "heal" && livingIn(raid, spellZone(raid, spell, place)).length === 0;
  return wasted ? "Nobody there to heal" : null;
}

export function refuse(raid: Raid, command: RaidCommand, seat: number): string | null {
  if (command.type === "choose") return refuseToChoose([], command);
  if (command.type === "rally" || command.type === "retreat") return `Only an expedition can ${command.type}`;
  if (raid.phase === "won" || raid.phase === "lost") return "This battle is over";
  if (command.type === "hero") return refuseHero(raid, command.hero, command.at, seat);
  if (command.type === "deploy") return refuseDeploy(raid, command.troop, command.at);
  if (command.type === "cast") return refuseCast(raid, command.spell, command.at);

  const reins = ordersOf(raid, seat);
  if (!reins) return "No hero is on the field";
  const hero = heroOf(raid, reins);
  if (hero.health === 0) return "The hero has fallen";
  if (command.type === "special" && reins.cooldown > 0) return "The special attack is not ready yet";
  if (command.type !== "ironFist") return null;
  if (!listed(raid.tuning.heroes, hero.kind).ironFist) return "This hero has no Iron Fist";
  return reins.fistUsed ? "Iron Fist has been used" : null;
}

/** Choosing a hero, turning on the spot and letting go of a key leave time to look. */
function startsBattle(raid: Raid, command: RaidCommand): boolean {
  if (command.type === "hero") return villageOf(raid).heroStart === null;
  if (command.type === "steer") return !command.creep && (command.x !== 0 || command.y !== 0);
  return command.type !== "attack" || command.on;
}

export function apply(raid: Raid, command: RaidCommand, tick: RaidTick, seat: number): void {
  const reins = ordersOf(raid, seat);
  if (startsBattle(raid, command)) raid.phase = "fighting";
  if (command.type === "hero") {
    const place = villageOf(raid).heroStart ?? command.at;
    if (place) summon(raid, command.hero, place, tick, seat);
  } else if (command.type === "deploy") {
    raid.reserves[command.troop] = listed(raid.reserves, command.troop) - 1;
    release(raid, command.troop, command.at, tick);
  } else if (command.type === "cast") {
    cast(raid, command.spell, spellZone(raid, command.spell, command.at), tick);
  } else if (reins) {
    if (command.type === "steer") steer(reins, command, command.creep === true);
    else if (command.type === "special") useSpecial(raid, reins, tick);
    else if (command.type === "ironFist") useIronFist(raid, reins, tick);
    else if (command.type === "attack") {
      reins.attacking = command.on;
      reins.blowOwed ||= command.on;
    }
  }
}
