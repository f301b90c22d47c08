import * as v from "valibot";
import { type Difficulty, difficulties } from "../../../../core/rules.ts";
import { amount, list, table, whole, words } from "../../../../core/schema.ts";
import { type Ground, groundNames, groundOf, LAND } from "../land.ts";
import {
  buildings,
  type Level,
  levelSchema,
  MAX_CITIES,
  MAX_LEVEL,
  MAX_NAME,
  numberOf,
  owners,
  type Side,
  sides,
  siteSchema,
  type Tuning,
  tuningSchema,
} from "../setup.ts";
import { type Commander, commanderNames, type MapKind, mapKindNames, type TemperName, temperNames } from "./rows.ts";

/** A battle whose map the seed makes. */
export interface Scenario {
  name: string;
  idea: string;
  sides: number;
  maps: MapKind[];
  teams?: Side[][];
  /** The garrison of a hill in the middle, if there is one. */
  hill?: number;
}

/** What a city is like as a town of some level, a tower or a forge. */
export interface Fabric {
  /** People, to build it. */
  cost: number;
  /** Times the site's own, as is `cap`. */
  growth: number;
  cap: number;
  /** The attackers that it takes to kill one defender. */
  walls: number;
  range: number;
  /** Seconds between shots. */
  interval: number;
}

export interface PowerFigures {
  /** The losses that charge it. */
  losses: number;
  /** Seconds from the order until it acts, and for which it then lasts. */
  warning: number;
  seconds: number;
  /** A storm's radius, a forced march's pace, or the people that treason turns. */
  strength: number;
}

/** The figures that every player knows. Times are in seconds. */
export interface WarFigures {
  /** By level. */
  towns: Fabric[];
  tower: Fabric;
  forge: Fabric;
  /** A town with fewer `people` than this has only that share of its `growth`. */
  sparse: { people: number; growth: number };
  /** How long any work takes. */
  building: number;
  /** A side's might with no forge, with one, and so on. More forges than this lists add nothing. */
  might: number[];
  /** Times a troop's speed. A river's is that of its ice; the other barriers' mean nothing. */
  pace: Record<Ground, number>;
  powers: Record<Commander, PowerFigures>;
}

/** How well a computer side plays. The time between its decisions is the tuning's `thinking`. */
export interface Skill {
  /** The most things that it does in one decision. */
  plans: number;
  /** The most cities that it joins in one attack. */
  sources: number;
  /** By how many percent it may misjudge what an attack needs. */
  blur: number;
  /** From 0 to 1: how far it allows for weather, and for who is winning. Above a half, it calls off attacks. */
  foresight: number;
  /** The share of the people near a target that it expects to come to its help. */
  wariness: number;
  /** The most people that it will spend on a work for each person a second that it gains. */
  thrift: number;
  /** The same for a conquest, unless it has twice the people needed. */
  restraint: number;
  /** How many times more than usual it wants neutrals. */
  greed: number;
  /** Seconds for which a city will save up for a work. */
  patience: number;
  /** People that it leaves idle in every city, needed or not. */
  hoard: number;
  /** Seconds more between its decisions, in a battle of more than two teams. */
  distraction: number;
  /** People more in its home, on a map that the seed makes. */
  levy: number;
}

/** What a computer side likes. Each is a weight, where 1 is even-handed and 0 is never. */
export interface Temper {
  attack: number;
  raise: number;
  tower: number;
  forge: number;
  /** For keeping people at home. */
  caution: number;
  /** For cities whose owner is already under attack. */
  spite: number;
}

/** Times are in seconds. */
export interface WarTuning extends WarFigures {
  /** For people to choose commanders, when there are several. */
  choosing: number;
  /** A standing order's usual `keep`, and the fewest that it sends at once. */
  supply: { keep: number; batch: number };
  mark: number;
  /** To be held in all. */
  hill: number;
  /** In winter, rivers run and freeze by turns. */
  ice: { open: number; frozen: number; warning: number };
  /** At `from` the limits drop to `share`, and then dwindle to `last` at `until`, when the strongest wins. */
  limits: { from: number; share: number; last: number; until: number };
  /** A computer side gives up once it has been hopeless for this long. */
  despair: number;
  skills: Record<Difficulty, Skill>;
  tempers: Record<TemperName, Temper>;
}

export interface WarSetup {
  battles: (Scenario | Level)[];
  difficulty: Difficulty;
  /** Absent for one. */
  players?: number;
  tuning: Tuning;
  war: WarTuning;
}

export function isWar(setup: unknown): setup is WarSetup {
  return typeof setup === "object" && setup !== null && "battles" in setup;
}

/** Sides are used in order, so this is the number of the last, plus one. */
export function sideCount(battle: Scenario | Level): number {
  if ("sides" in battle) return battle.sides;
  return 1 + Math.max(...battle.cities.map(({ owner }) => (owner === "neutral" ? -1 : numberOf(owner))));
}

function battleSchema(): v.GenericSchema<unknown, Scenario | Level> {
  const teams = v.optional(list(list(v.picklist(sides), 1, sides.length), 0, sides.length));
  const scenario = v.strictObject({
    name: words(MAX_NAME),
    idea: words(80),
    sides: whole(2, sides.length),
    maps: list(v.picklist(mapKindNames), 1, 16),
    teams,
    hill: v.optional(whole(0, 999)),
  });
  const site = v.strictObject({
    ...v.omit(siteSchema, ["orbit"]).entries,
    owner: v.picklist(owners),
    building: v.optional(v.picklist(buildings)),
    level: v.optional(whole(1, MAX_LEVEL)),
    hill: v.optional(v.literal(true)),
  });
  const isRow = (row: string): boolean => row.length === LAND.columns && [...row].every(groundOf);
  const row = v.pipe(words(LAND.columns), v.check(isRow, `should be ${LAND.columns} letters of land`));
  const level = v.strictObject({
    ...levelSchema.entries,
    cities: list(site, 2, MAX_CITIES),
    land: v.optional(list(row, LAND.rows, LAND.rows)),
    teams,
  });
  return v.lazy((battle) => (typeof battle === "object" && battle !== null && "cities" in battle ? level : scenario));
}

function warTuningSchema(): v.GenericSchema<unknown, WarTuning> {
  const seconds = amount(1, 3600);
  const weight = amount(0, 10);
  const fabric = v.strictObject({
    cost: whole(0, 999),
    growth: amount(0, 10),
    cap: amount(0, 10),
    walls: amount(0.5, 10),
    range: amount(0, 250),
    interval: amount(0.1, 3600),
  });
  const power = { losses: whole(1, 9999), warning: amount(0, 10), seconds: amount(0, 60), strength: amount(1, 150) };
  const skill = {
    plans: whole(1, 8),
    sources: whole(1, 8),
    blur: whole(0, 90),
    foresight: amount(0, 1),
    wariness: amount(0, 1),
    thrift: amount(0, 999),
    restraint: amount(0, 999),
    greed: amount(0.1, 10),
    patience: amount(0, 99),
    hoard: whole(0, 99),
    distraction: amount(0, 60),
    levy: whole(0, 99),
  };
  return v.strictObject({
    towns: list(fabric, MAX_LEVEL, MAX_LEVEL),
    tower: fabric,
    forge: fabric,
    sparse: v.strictObject({ people: whole(0, 99), growth: amount(0, 1) }),
    building: seconds,
    might: list(amount(1, 4), 1, 8),
    pace: table(groundNames, amount(0.25, 4)),
    powers: table(commanderNames, v.strictObject(power)),
    choosing: seconds,
    supply: v.strictObject({ keep: whole(0, 999), batch: whole(1, 999) }),
    mark: seconds,
    hill: seconds,
    ice: v.strictObject({ open: amount(10, 3600), frozen: amount(10, 3600), warning: amount(1, 9) }),
    limits: v.strictObject({ from: seconds, share: amount(0, 1), last: amount(0, 1), until: seconds }),
    despair: seconds,
    skills: table(difficulties, v.strictObject(skill)),
    tempers: table(temperNames, table(["attack", "raise", "tower", "forge", "caution", "spite"], weight)),
  });
}

/** Built when it is wanted, since the command has to start quickly. */
export function warSetupSchema(): v.GenericSchema<unknown, WarSetup> {
  return v.pipe(
    v.strictObject({
      battles: list(battleSchema(), 1, 8),
      difficulty: v.picklist(difficulties),
      players: v.optional(whole(2, sides.length)),
      tuning: tuningSchema,
      war: warTuningSchema(),
    }),
    v.check(({ battles, players }) => !players || battles.length === 1, "should have one battle for several players"),
    v.check(
      ({ battles, players = 2 }) => battles.every((battle) => sideCount(battle) >= players),
      "should have two sides or more, and one for each player",
    ),
  );
}
