import type { Words } from "../../rules/onslaught/rows.ts";

/** A ship that has an upgrade carries its `strength` in its kit, where the rule that it changes reads it. */
export const upgrades = {
  ricochet: { title: "Ricochet", about: "A kill glances on to the nearest alien of its colour.", strength: 64 }, // reach
  drone: { title: "Wing drone", about: "A drone fires beside you, and never breaks a chain.", strength: 80 }, // reload
  charge: {
    title: "Charged shot",
    about: "Hold your fire a moment: the next shot hits thrice as hard, through any shield.",
    strength: 54,
  }, // ticks
  blade: { title: "Blade dash", about: "A dash throws a row of shots up from its path.", strength: 3 }, // ticks apart
  shortcut: { title: "Short chain", about: "Three of a colour make a chain.", strength: 1 }, // links fewer
  mason: { title: "Mason", about: "Two barriers that mend themselves, and let your shots through.", strength: 45 }, // ticks a brick
  pact: { title: "Blood pact", about: "Give up a life for good. Every shot hits twice as hard.", strength: 1 }, // more damage
  twin: { title: "Second wind", about: "Keep two dashes in hand, and reload with each.", strength: 1 }, // more dashes
  magnet: {
    title: "Magnet",
    about: "Weapons fly to you, last half as long again, and cannot be stolen.",
    strength: 1.5,
  }, // times
  seeker: { title: "Seeker", about: "Shots bend towards the colour that you are chaining.", strength: 1.1 }, // units a tick
  daredevil: { title: "Daredevil", about: "A near miss fires back, and fills your gun.", strength: 2 }, // damage
  flak: { title: "Flak", about: "Shots burst the bombs that they pass, and fly on.", strength: 9 }, // reach
  nova: { title: "Nova", about: "A chain clears the air, and wounds every alien of its colour.", strength: 1 }, // damage
  anchor: { title: "Anchor", about: "Stand still, and bullets come back twice as fast.", strength: 10 }, // ticks
  strafe: { title: "Strafe", about: "A shot fired on the move brings a second in its wake.", strength: 12 }, // units behind
  arsenal: {
    title: "Arsenal",
    about: "Weapons add up instead of replacing each other, and each renews the rest.",
    strength: 1,
  },
  wildcard: {
    title: "Wild card",
    about: "Each chain forgives one kill of the wrong colour, and counts it.",
    strength: 1,
  }, // kills
  decoy: { title: "Decoy", about: "A dash leaves a double that draws their aim.", strength: 170 }, // ticks
  stasis: { title: "Stasis", about: "A dash slows every alien and bomb to half speed.", strength: 100 }, // ticks
  salvage: { title: "Salvage", about: "Every eighth chain builds a new ship.", strength: 8 }, // chains
  berserk: { title: "Berserk", about: "Every chain begins a frenzy, in which bullets never run out.", strength: 1 },
  ablation: { title: "Ablation", about: "A hit costs the weapon that you carry, and not a life.", strength: 1 },
} satisfies Record<string, Words & { strength: number }>;

export type UpgradeName = keyof typeof upgrades;
