import type { Choice } from "../../../../core/game.ts";
import type { Difficulty } from "../../../../core/rules.ts";
import type { Words } from "../../rules/onslaught/rows.ts";
import type { Setup, Tuning } from "../../rules/onslaught/setup.ts";
import { kindsUsedBy } from "../../rules/onslaught/setup.ts";
import { bosses } from "./bosses.ts";
import { formations, vanguard } from "./formations.ts";
import { roster, sectors } from "./sectors.ts";
import { species } from "./species.ts";
import { upgrades } from "./upgrades.ts";

export const tuning: Omit<Tuning, "lives" | "tempo" | "haste" | "strength"> = {
  shipSpeed: 1.4,
  runUp: 60,
  shotSpeed: 4,
  reload: 11,
  bullets: 3,
  recharge: 28,
  dashRest: 180,
  safety: 150,
  chain: 4,
  weaponLasts: 540,
  frenzyLasts: 360,
};

const byDifficulty: Record<Difficulty, Pick<Tuning, "lives" | "tempo" | "haste" | "strength">> = {
  easy: { lives: 5, tempo: 0.75, haste: 0.75, strength: 0.9 },
  medium: { lives: 3, tempo: 1, haste: 1, strength: 1 },
  hard: { lives: 3, tempo: 1.5, haste: 1.25, strength: 1.15 },
};

/** A second ship does not quite double the fire, since the two share one chain. */
const STRENGTH_FOR_TWO = 1.6;

function withoutWords<Row extends Words>({ title: _title, about: _about, ...figures }: Row): Omit<Row, keyof Words> {
  return figures;
}

export function onslaughtSetup({ level, difficulty = "medium", players = 1 }: Choice): Setup {
  const chosen = byDifficulty[difficulty];
  const played = sectors.filter(({ number }) => number === (level ?? number)).map(withoutWords);
  const cast = {
    sectors: played,
    roster,
    bosses: bosses.filter(({ parts }) =>
      played.some((sector) => sector.bosses.some((kind) => kind === parts[0]?.kind)),
    ),
  };
  return {
    players,
    difficulty,
    // A sector played alone begins with the picks that the bosses before it would have brought.
    headStart: (level ?? 1) - 1,
    ...cast,
    species: Object.fromEntries(kindsUsedBy(cast).map((kind) => [kind, withoutWords(species[kind])])),
    formations: Object.values(formations),
    vanguard,
    upgrades: Object.fromEntries(Object.entries(upgrades).map(([name, { strength }]) => [name, strength])),
    tuning: { ...tuning, ...chosen, strength: chosen.strength * (players > 1 ? STRENGTH_FOR_TWO : 1) },
  };
}
