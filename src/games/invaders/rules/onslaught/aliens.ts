import type { Point } from "../../../../core/maths.ts";
import type { AlienKind } from "../../levels/onslaught/species.ts";
import { ALIEN, PITCH } from "../field.ts";
import type { AlienColour, Species } from "./rows.ts";
import type { Setup } from "./setup.ts";
import type { Alien, State } from "./state.ts";

/** A shield covers its bearer's own file, and the one on each side. */
const SHIELD_REACH = PITCH.x + 1;

export function rowOf({ species }: Setup, kind: AlienKind): Species {
  const row = species[kind];
  if (!row) throw new Error(`The setup's schema let "${kind}" through unlisted`);
  return row;
}

/** Adds an alien at its place in the formation. */
export function spawn(state: State, kind: AlienKind, colour: AlienColour | null, home: Point): Alien {
  const { health, worth, trait = null, width = ALIEN.width, height = ALIEN.height } = rowOf(state.setup, kind);
  const alien: Alien = {
    id: state.nextId++,
    x: state.formation.x + home.x,
    y: state.formation.y + home.y,
    kind,
    colour,
    trait,
    halfWidth: width / 2,
    halfHeight: height / 2,
    health,
    fullHealth: health,
    worth,
    home: { x: home.x, y: home.y },
    flight: null,
    rest: 0,
    attack: null,
    windUp: 0,
    pose: 0,
    glow: 0,
    loot: null,
    part: -1,
  };
  state.aliens.push(alien);
  return alien;
}

/** It has yet to fly in. */
export function isOffstage({ flight }: Alien): boolean {
  return flight !== null && flight.age < 0 && flight.kind === "enter";
}

export function isFoe(alien: Alien): boolean {
  return alien.trait !== "inert";
}

export function isCore(alien: Alien): boolean {
  return alien.part === 0;
}

export function isMirroring(alien: Alien): boolean {
  return alien.trait === "mirrors" && alien.pose > 0;
}

/** Behind a bearer's shield. A piercing or charged shot gets past that. */
export function isCovered({ aliens }: State, alien: Alien): boolean {
  if (alien.flight || alien.trait === "covers" || !isFoe(alien)) return false;
  return aliens.some(
    (bearer) =>
      bearer.trait === "covers" &&
      bearer.health > 0 &&
      !bearer.flight &&
      bearer.y >= alien.y &&
      Math.abs(bearer.x - alien.x) <= SHIELD_REACH,
  );
}

/** A core with its doors shut, or with a guard alive. Only a charged shot gets past that. */
export function isSealed({ aliens }: State, alien: Alien): boolean {
  if (alien.trait === "vents") return alien.pose === 0;
  return isCore(alien) && aliens.some(({ trait, health }) => trait === "guards" && health > 0);
}
