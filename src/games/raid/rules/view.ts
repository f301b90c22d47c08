import { at } from "../../../core/lists.ts";
import { type Box, clamp, type Point, type Size } from "../../../core/maths.ts";
import type { Offer } from "../../../core/offer.ts";
import { listed, type Roster } from "../../../core/schema.ts";
import { aimOf } from "./aim.ts";
import {
  armyWithin,
  type ExpeditionView,
  type TrapView,
  viewExpedition,
  viewOffer,
  viewTraps,
} from "./expedition/view.ts";
import { isWarded } from "./expedition/wards.ts";
import { nearestTile, type Zone } from "./geometry.ts";
import { isEnclosed } from "./ground.ts";
import {
  type Army,
  army,
  type BuildingKind,
  type commonSpells,
  type HeroKind,
  isHero,
  isStructure,
  isWall,
  type SpellKind,
  spellKinds,
  TICKS_PER_SECOND,
  type TroopKind,
  ticks,
} from "./kinds.ts";
import { destruction, starsOf, type Tally, tallyOf, totalScore } from "./score.ts";
import type { Blow } from "./setup.ts";
import { isRaging } from "./spells.ts";
import {
  type Building,
  type Fighter,
  fullHealth,
  type HeroOrders,
  heroesFor,
  heroOf,
  isTrek,
  NOBODY,
  ordersOf,
  type Phase,
  type Raid,
  villageOf,
} from "./state.ts";
import type { BuildingStats, Weapon } from "./stats.ts";

// Places are the top left tile of a footprint, distances are in tiles and times in seconds. Ids start afresh in each village.

export interface BuildingView extends Box {
  id: number;
  kind: BuildingKind;
  /** 0 for a ruin, which blocks nothing. */
  health: number;
  maxHealth: number;
  /** Whether unbroken walls surround it. */
  enclosed: boolean;
  weapon: Weapon | null;
  /** The id of the troop or hero that it is firing at. */
  target: number | null;
  /** Seconds for which it stays frozen. */
  frozen?: number;
  /** A hall that cannot be harmed until every wardstone has fallen. */
  warded?: boolean;
  /** What a beam's next shot will do. */
  heat?: number;
  /** The guards still inside a guardhouse. */
  garrison?: number;
  /** The gold left in a storehouse. */
  gold?: number;
  /** A guard walks, and blocks nothing: where it stood before its latest step, and how much of that is done. */
  from?: Point;
  progress?: number;
}

export interface FighterView<Kind> extends Box {
  id: number;
  kind: Kind;
  /** 0 when dead. Healing can take it past `maxHealth`. */
  health: number;
  maxHealth: number;
  /** Where it stood before its latest action. */
  from: Point;
  /** How much of that action is done, from 0 to 1. */
  progress: number;
  raging: boolean;
}

export interface TroopView extends FighterView<TroopKind> {
  /** The id of the building that it is bound for. */
  target: number | null;
  /** The tile that its latest action struck, if that was a blow. */
  striking: Point | null;
  /** It is on its way to the rally flag. */
  called?: boolean;
  /** The id of the troop or hero that a healer is tending. */
  patient?: number;
}

export interface HeroView extends FighterView<HeroKind> {
  /** Each of x and y is -1, 0 or 1. */
  facing: Point;
  /** The way that it has been told to keep walking. */
  steering: Point;
  /** Whether it has been told to keep attacking. */
  attacking: boolean;
  pose: "rest" | "attack" | "special";
  attack: Blow;
  special: Blow;
  /** The ground that each would cover now. */
  aim: { attack: Zone; special: Zone };
  /** Until the special attack is ready. */
  cooldown: number;
  ironFist: "none" | "ready" | "active" | "spent";
}

export interface PlayfieldView {
  id: number;
  source: BuildingKind | HeroKind;
  from: Point;
  /** Where it will come down. */
  zone: Zone;
  /** From 0 to 1. */
  progress: number;
}

interface SpellView {
  left: number;
  /** Null for a spell that covers the whole village. */
  radius: number | null;
}

export interface RaidView extends Size {
  /** Which of the game's `levels` villages this is, from 1. */
  level: number;
  levels: number;
  title: string;
  hint: string;
  /** Nothing moves during "scouting". After "won", the next village follows in a few seconds. */
  phase: Phase;
  /** Time spent fighting here, and the most that is allowed. */
  seconds: number;
  timeLimit: number | null;
  /** Walls, guards and ruins included. An id is also the index. Hidden towers and guards are added as they appear. */
  buildings: BuildingView[];
  /** The dead included. */
  troops: TroopView[];
  hero: HeroView | null;
  /** Whose view this is, from 0, and the other seat's hero. */
  seat: number;
  partner: HeroView | null;
  /** The heroes that a `hero` command would be accepted for now. */
  heroChoices: HeroKind[];
  /** Where the hero enters; null if it is dropped. */
  heroStart: Point | null;
  shots: PlayfieldView[];
  /** Where troops enter. If there are none, see `noDrop`. */
  gates: Point[];
  /** Rows of the board, with "x" where nothing may be dropped and "." elsewhere. Empty where nothing is dropped. */
  noDrop: string[];
  /** The troops that the raid set out with, and those that have not been deployed. */
  army: Army;
  reserves: Army;
  spells: Record<(typeof commonSpells)[number], SpellView> & Roster<SpellKind, SpellView>;
  /** Spells at work. `zone` is null for the whole village. */
  auras: { spell: SpellKind; zone: Zone | null; seconds: number }[];
  /** Rage stays with those it was cast on, to the end, however soon its aura fades. */
  lastingRage: boolean;
  /** The share of this village's buildings that has fallen, from 0 to 1. */
  destruction: number;
  /** In this village, from 0 to 3. */
  stars: number;
  tally: Tally;
  /** Of all villages so far. */
  score: number;
  /** Rows of the board, in the letters of `terrainRows`. Empty where all is grass. */
  ground: string[];
  /** Those that have sprung, or that spies have found. */
  traps: TrapView[];
  offer: Offer | null;
  /** Null in the other modes. */
  expedition: ExpeditionView | null;
}

function idOrNull(id: number): number | null {
  return id === NOBODY ? null : id;
}

/** Most of a village is walls, so the many without a weapon are spared the questions that the rest are asked. */
function viewWall({ id, kind, x, y, width, height, health }: Building, maxHealth: number): BuildingView {
  return { id, kind, x, y, width, height, health, maxHealth, enclosed: false, weapon: null, target: null };
}

function viewBuildings(raid: Raid): BuildingView[] {
  const seen: BuildingView[] = [];
  let run: { kind: BuildingKind; stats: BuildingStats; plain: boolean } | undefined;
  for (const building of raid.buildings) {
    const { kind } = building;
    if (kind !== run?.kind) {
      const stats = listed(raid.tuning.buildings, kind);
      run = { kind, stats, plain: isWall(kind) && !stats.weapon };
    }
    seen.push(run.plain ? viewWall(building, run.stats.health) : viewBuilding(raid, building, run.stats));
  }
  return seen;
}

function viewBuilding(raid: Raid, building: Building, stats: BuildingStats): BuildingView {
  const { id, kind, x, y, width, height, health } = building;
  const { health: maxHealth, weapon, garrison, pace } = stats;
  const enclosed = isStructure(kind) && isEnclosed(raid, building);
  const target = health > 0 ? idOrNull(building.target) : null;
  const seen: BuildingView = {
    id,
    kind,
    x,
    y,
    width,
    height,
    health,
    maxHealth,
    enclosed,
    weapon: weapon && { ...weapon },
    target,
  };
  if (building.frozen && health > 0) seen.frozen = building.frozen / TICKS_PER_SECOND;
  if (isWarded(raid, building)) seen.warded = true;
  if (kind === "storehouse") seen.gold = building.gold;
  if (weapon?.growth) seen.heat = weapon.damage + (target === null ? 0 : weapon.growth * (building.streak ?? 0));
  if (garrison) seen.garrison = garrison - (building.mustered ?? 0);
  if (building.step && pace) {
    seen.from = { ...building.step.from };
    seen.progress = health > 0 ? clamp(1 - building.step.wait / ticks(pace), 0, 1) : 1;
  }
  return seen;
}

function progressOf(raid: Raid, { health, wait, span }: Fighter): number {
  return health > 0 && raid.phase === "fighting" && wait > 0 ? clamp(1 - (wait - 1) / span, 0, 1) : 1;
}

function viewFighter<Kind extends TroopKind | HeroKind>(raid: Raid, fighter: Fighter<Kind>): FighterView<Kind> {
  const { id, kind, x, y, width, height, health } = fighter;
  const from = { x: fighter.fromX, y: fighter.fromY };
  const raging = health > 0 && raid.phase === "fighting" && isRaging(raid, fighter);
  const maxHealth = fullHealth(raid, fighter);
  return { id, kind, x, y, width, height, health, maxHealth, from, progress: progressOf(raid, fighter), raging };
}

function viewTroop(raid: Raid, troop: Fighter<TroopKind>): TroopView {
  const active = troop.health > 0 && raid.phase === "fighting";
  // Filled in field by field, which for an army is several times quicker than merging two objects.
  const seen = viewFighter(raid, troop) as TroopView;
  seen.target = active ? idOrNull(troop.target) : null;
  seen.striking = active && troop.struck !== NOBODY ? nearestTile(at(raid.buildings, troop.struck), troop) : null;
  if (active && troop.called) seen.called = true;
  if (active && troop.patient !== undefined && troop.patient !== NOBODY) seen.patient = troop.patient;
  return seen;
}

function viewHero(raid: Raid, reins: HeroOrders): HeroView {
  const hero = heroOf(raid, reins);
  const { attack, special, ironFist } = listed(raid.tuning.heroes, hero.kind);
  const active = hero.health > 0 && raid.phase === "fighting";
  const pose = reins.specialPose > 0 ? "special" : reins.blowWait > 0 ? "attack" : "rest";
  const fist = reins.fistLeft > 0 ? "active" : reins.fistUsed ? "spent" : "ready";
  return Object.assign(viewFighter(raid, hero), {
    facing: { ...reins.facing },
    steering: { ...reins.stick },
    attacking: reins.attacking,
    pose: active ? pose : "rest",
    attack: { ...attack },
    special: { ...special },
    aim: { attack: aimOf(hero, reins.facing, attack), special: aimOf(hero, reins.facing, special) },
    cooldown: Math.max(0, reins.cooldown) / TICKS_PER_SECOND,
    ironFist: ironFist ? fist : "none",
  } as const);
}

export function view(raid: Raid, seat: number): RaidView {
  const { title, hint, gates, heroStart, army: mustered } = villageOf(raid);
  const { spells, timeLimit } = raid.tuning;
  const viewSpell = (spell: SpellKind): SpellView => ({
    left: raid.spells[spell] ?? 0,
    radius: spells[spell]?.radius ?? null,
  });
  const [reins, partner] = [ordersOf(raid, seat), ordersOf(raid, 1 - seat)];
  const trek = isTrek(raid) ? raid : null;
  const known: RaidView["spells"] = { rage: viewSpell("rage"), heal: viewSpell("heal") };
  for (const spell of spellKinds) if (spell in raid.spells) known[spell] = viewSpell(spell);
  const mayChoose = !trek?.journey.offer && (raid.phase === "scouting" || (raid.phase === "fighting" && !reins));
  const troops = raid.fighters.filter((fighter): fighter is Fighter<TroopKind> => !isHero(fighter.kind));
  return {
    width: raid.width,
    height: raid.height,
    level: raid.past.length + 1,
    levels: (raid.expedition?.depths ?? raid.villages).length,
    title,
    hint,
    phase: raid.phase,
    seconds: raid.clock / TICKS_PER_SECOND,
    timeLimit,
    buildings: viewBuildings(raid),
    troops: troops.map((troop) => viewTroop(raid, troop)),
    hero: reins && viewHero(raid, reins),
    seat,
    partner: partner && viewHero(raid, partner),
    heroChoices: mayChoose ? [...heroesFor(raid, seat)] : [],
    heroStart: heroStart && { ...heroStart },
    shots: raid.shots.map(({ id, source, from, zone, left, flight }) => {
      return { id, source, from: { ...from }, zone: { ...zone }, progress: clamp(1 - left / (flight || 1), 0, 1) };
    }),
    gates: gates.map((gate) => ({ ...gate })),
    noDrop: [...raid.noDrop],
    army: army(trek ? armyWithin(trek) : mustered),
    reserves: army(raid.reserves),
    spells: known,
    auras: raid.auras.map(({ spell, zone, left }) => {
      return { spell, zone: zone && { ...zone }, seconds: left / TICKS_PER_SECOND };
    }),
    lastingRage: raid.tuning.lastingRage,
    destruction: destruction(raid),
    stars: starsOf(raid),
    tally: tallyOf(raid),
    score: totalScore(raid),
    ground: trek ? [...trek.siege.ground] : [],
    traps: trek ? viewTraps(trek) : [],
    offer: trek && viewOffer(trek),
    expedition: trek && viewExpedition(trek),
  };
}
