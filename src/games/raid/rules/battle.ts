import type { Box } from "../../../core/maths.ts";
import { listed } from "../../../core/schema.ts";
import { footprint } from "./geometry.ts";
import { drawNoDropZone, layGround } from "./ground.ts";
import type { HeroKind, TroopKind } from "./kinds.ts";
import { buildingRows, isWall, ticks } from "./kinds.ts";
import { type Plot, readMap, sizeOf } from "./map.ts";
import type { Tuning, Village } from "./setup.ts";
import { type Battle, type Building, type Fighter, NOBODY, type Raid, type RaidTick } from "./state.ts";

function built({ kind, x, y, width, height }: Plot, id: number, tuning: Tuning): Building {
  return { id, kind, x, y, width, height, health: listed(tuning.buildings, kind).health, target: NOBODY, reload: 0 };
}

/** Gives a building on an expedition all its further fields at once: lists of many shapes are slow to read. */
export function equip(building: Building, gold = 0): Building {
  return Object.assign(building, { frozen: 0, streak: 0, mustered: 0, gold, step: null });
}

/** Adds a building in the course of a battle. */
export function raise(raid: Raid, plot: Plot, tick: RaidTick): Building {
  const building = equip(built(plot, raid.buildings.length, raid.tuning));
  raid.buildings.push(building);
  raid.routes.push([]);
  tick.emit({ type: "sprung", building: plot.kind, at: footprint(plot) });
  return building;
}

export function freshBattle(village: Village, tuning: Tuning): Battle {
  const buildings = readMap(village.map, tuning.buildings)
    .filter(({ kind }) => !buildingRows[kind].hides)
    .map((plot, id) => built(plot, id, tuning));
  const { width, height } = sizeOf(village.map);
  const battle: Battle = {
    width,
    height,
    phase: "scouting",
    clock: 0,
    rest: 0,
    buildings,
    standing: buildings.filter(({ kind }) => !isWall(kind)).map(({ id }) => id),
    lastCollapse: -1,
    owners: [],
    outside: [],
    noDrop: [],
    routes: buildings.map(() => []),
    searchesThisTick: 0,
    fighters: [],
    reins: null,
    reserves: { ...village.army },
    spells: { ...village.spells },
    auras: [],
    shots: [],
    shotsFired: 0,
  };
  layGround(battle, village.map);
  if (village.gates.length === 0 || !village.heroStart) battle.noDrop = drawNoDropZone(battle);
  return battle;
}

export function enlist(raid: Raid, kind: TroopKind | HeroKind, health: number, box: Box, tick: RaidTick): Fighter {
  const { x, y, width, height } = box;
  const fighter: Fighter = {
    id: raid.fighters.length,
    kind,
    x,
    y,
    width,
    height,
    health,
    fromX: x,
    fromY: y,
    wait: 0,
    span: 1,
    target: NOBODY,
    struck: NOBODY,
    frenzied: false,
  };
  if (raid.siege) Object.assign(fighter, { called: false, patient: NOBODY, thrown: false });
  raid.fighters.push(fighter);
  tick.emit({ type: "entered", fighter: kind, at: footprint(box) });
  return fighter;
}

/** Counts a timer down by a tick. What it overshoots is kept, to be taken off the next action; idling saves nothing up. */
export function countDown(timer: number): number {
  return timer > 0 ? timer - 1 : 0;
}

export function beginAction(fighter: Fighter, span: number): void {
  fighter.fromX = fighter.x;
  fighter.fromY = fighter.y;
  fighter.wait += span;
  fighter.span = fighter.wait;
  fighter.struck = NOBODY;
}

/** The pause after a battle. */
const REST_SECONDS = 4;

export function endBattle(raid: Raid, won: boolean, tick: RaidTick): void {
  raid.phase = won ? "won" : "lost";
  raid.rest = ticks(REST_SECONDS);
  raid.shots = [];
  raid.auras = [];
  tick.emit({ type: "ended", won });
}

export function isOutOfTime({ tuning, clock }: Raid): boolean {
  return tuning.timeLimit !== null && clock >= ticks(tuning.timeLimit);
}
