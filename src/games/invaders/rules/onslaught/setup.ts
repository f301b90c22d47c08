import * as v from "valibot";
import { type Difficulty, difficulties } from "../../../../core/rules.ts";
import { amount, faultless, list, whole } from "../../../../core/schema.ts";
import { type AlienKind, species } from "../../levels/onslaught/species.ts";
import { type UpgradeName, upgrades } from "../../levels/onslaught/upgrades.ts";
import type { Handling } from "../helm.ts";
import { actNames, type Boss, colours, gaits, lines, type Sector, type Species, traits, twistNames } from "./rows.ts";

/** Times are in ticks, and speeds in units a tick. */
export interface Tuning extends Handling {
  lives: number;
  shotSpeed: number;
  /** The least time between two shots. */
  reload: number;
  /** The gun holds so many, and one comes back in `recharge`. */
  bullets: number;
  recharge: number;
  dashRest: number;
  /** After a hit. */
  safety: number;
  /** Kills of one colour that make a chain. */
  chain: number;
  weaponLasts: number;
  frenzyLasts: number;
  /** Multiplies how often aliens attack. */
  tempo: number;
  /** Multiplies how fast formations march. Below 1, it also makes bosses wait longer before they sink. */
  haste: number;
  /** Multiplies the budget of waves and the health of bosses. */
  strength: number;
}

/** Only tables: the waves, bosses and offers of one game are drawn from them by its dice. */
export interface Setup {
  players: number;
  difficulty: Difficulty;
  /** Upgrades picked before the first wave. */
  headStart: number;
  sectors: Sector<AlienKind>[];
  roster: AlienKind[][];
  bosses: Boss<AlienKind>[];
  species: Partial<Record<AlienKind, Species>>;
  formations: string[][];
  vanguard: string[];
  /** The strength of each that can be offered. */
  upgrades: Partial<Record<UpgradeName, number>>;
  tuning: Tuning;
}

/** Half a second. */
export const LEAST_WARNING = 30;

/** The rules themselves bring on marchers, mites and rocks. */
export function kindsUsedBy({ roster, bosses }: Pick<Setup, "roster" | "bosses">): AlienKind[] {
  const parts = bosses.flatMap((boss) => boss.parts.map(({ kind }) => kind));
  return [...new Set<AlienKind>(["marcher", "mite", "rock", ...roster.flat(), ...parts])];
}

function faultIn(setup: Setup): string | null {
  const unlisted = kindsUsedBy(setup).find((kind) => !setup.species[kind]);
  if (unlisted) return `uses the species "${unlisted}" and does not list it`;
  const stray = setup.roster.flat().find((kind) => !setup.species[kind]?.muster);
  if (stray) return `has "${stray}" on its roster, which cannot stand in a wave`;
  const cores = setup.bosses.map(({ parts }) => parts[0]?.kind);
  const missing = setup.sectors.flatMap(({ bosses }) => bosses).find((kind) => !cores.includes(kind));
  return missing ? `names the boss "${missing}" and does not list it` : null;
}

export function setupSchema(): v.GenericSchema<unknown, Setup> {
  const kind = v.picklist(Object.keys(species) as AlienKind[]);
  const ticks = whole(1, 6000);
  const offset = amount(-100, 100);
  const attack = {
    act: v.picklist(actNames),
    windUp: whole(LEAST_WARNING, 600),
    speed: v.optional(amount(0.5, 4)),
    amount: v.optional(whole(1, 600)),
  };
  const formation = list(v.pipe(v.string(), v.regex(/^(?=.*x)[.x]{1,9}$/, "should be 1 to 9 dots and x's")), 1, 4);
  const speciesRow = v.strictObject({
    health: whole(1, 999),
    worth: whole(0, 100_000),
    width: v.optional(whole(4, 120)),
    height: v.optional(whole(4, 60)),
    trait: v.optional(v.picklist(traits)),
    attack: v.optional(v.strictObject({ ...attack, every: ticks })),
    muster: v.optional(v.strictObject({ cost: whole(2, 99), line: v.picklist(lines), most: whole(1, 36) })),
  });
  const part = v.strictObject({
    kind,
    x: offset,
    y: amount(-40, 40),
    colour: v.optional(v.picklist(colours)),
    swing: v.optional(v.strictObject({ x: offset, y: amount(-30, 30), period: ticks, lag: amount(0, 9) })),
  });
  const phase = v.strictObject({
    from: amount(0, 1),
    gait: v.picklist(gaits),
    speed: amount(0, 4),
    script: list(v.strictObject({ ...attack, by: kind, rest: ticks }), 1, 20),
  });
  const sector = v.strictObject({
    number: whole(1, 5),
    twist: v.picklist(twistNames),
    known: whole(0, 99),
    waves: list(v.strictObject({ budget: whole(1, 300), debut: v.boolean() }), 0, 9),
    pace: ticks,
    tempo: amount(0, 4),
    bosses: list(kind, 1, 20),
    toughness: amount(0.01, 20),
  });
  const shape = v.strictObject({
    players: whole(1, 2),
    difficulty: v.picklist(difficulties),
    headStart: whole(0, 9),
    sectors: list(sector, 1, 9),
    roster: list(list(kind, 1, 20), 0, 9),
    bosses: list(v.strictObject({ parts: list(part, 1, 16), phases: list(phase, 1, 5) }), 1, 20),
    species: v.record(kind, speciesRow),
    formations: list(formation, 1, 60),
    vanguard: formation,
    upgrades: v.record(v.picklist(Object.keys(upgrades) as UpgradeName[]), amount(1, 600)),
    tuning: v.strictObject({
      lives: whole(1, 9),
      shipSpeed: amount(0.25, 4),
      runUp: whole(1, 600),
      // No more than a brick a tick, or a shot could pass through one.
      shotSpeed: amount(1, 4),
      reload: whole(4, 600),
      bullets: whole(1, 9),
      recharge: whole(1, 600),
      dashRest: whole(30, 6000),
      safety: whole(0, 600),
      chain: whole(2, 9),
      weaponLasts: ticks,
      frenzyLasts: ticks,
      tempo: amount(0, 4),
      haste: amount(0.01, 4),
      strength: amount(0.1, 4),
    }),
  });
  return v.pipe(shape, faultless(faultIn));
}
