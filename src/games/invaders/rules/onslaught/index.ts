import { shuffled } from "../../../../core/dice.ts";
import { at, range, retain } from "../../../../core/lists.ts";
import { refuseToChoose } from "../../../../core/offer.ts";
import type { ModeRules } from "../../../../core/rules.ts";
import { patch } from "../barriers.ts";
import type { InvadersCommand } from "../commands.ts";
import { WIDTH } from "../field.ts";
import { refuseToSteer, steer } from "../helm.ts";
import { isCore } from "./aliens.ts";
import { moveBombs } from "./bombs.ts";
import { moveBoss } from "./bosses.ts";
import { causeOfLoss } from "./cause.ts";
import { clearSector, clearWave, endPhase } from "./course.ts";
import { isChoosing, takeUpgrade } from "./offers.ts";
import type { Setup } from "./setup.ts";
import { dash, fire, launchShips, refuseToDash, refuseToFire, stepShip } from "./ships.ts";
import { flyShots } from "./shots.ts";
import type { Event, OnslaughtTick, State } from "./state.ts";
import { anyFoeLeft, march, moveAliens } from "./swarm.ts";
import { turnTwist } from "./twists.ts";
import { type OnslaughtView, view } from "./view.ts";
import { movePickups } from "./weapons.ts";

export interface OnslaughtKinds {
  setup: Setup;
  state: State;
  command: InvadersCommand;
  view: OnslaughtView;
  event: Event;
}

function start(setup: Setup, tick: OnslaughtTick): State {
  const { lives } = setup.tuning;
  return {
    setup,
    sector: at(setup.sectors, 0),
    sectorsCleared: 0,
    wave: 0,
    vanguard: false,
    phase: "approaching",
    wait: 1,
    picks: setup.headStart,
    result: null,
    lastBlow: null,
    score: 0,
    lives,
    maxLives: lives,
    hits: 0,
    ships: launchShips(setup),
    roster: setup.roster.flatMap((group) => shuffled(tick, group)),
    freshFormations: range(setup.formations.length),
    bossesMet: [],
    formation: { x: WIDTH / 2, y: 0, direction: 1, strides: 0, sinceTurn: 0, rest: 0, size: 0 },
    fight: null,
    aliens: [],
    fallen: [],
    shots: [],
    bombs: [],
    pickups: [],
    barriers: [],
    chain: { colour: null, links: 0, forgiven: 0, streak: 0, total: 0 },
    frenzy: 0,
    stasis: 0,
    wind: 0,
    twistWait: 0,
    nextId: 0,
  };
}

function mendBarriers({ ships, barriers }: State, tick: OnslaughtTick): void {
  for (const { kit } of ships) if (kit.mason && tick.number % kit.mason === 0) barriers.forEach(patch);
}

function moveEnemy(state: State, tick: OnslaughtTick): void {
  if (state.fight) moveBoss(state, state.fight, tick);
  else march(state, tick);
  moveAliens(state, tick);
  turnTwist(state, tick);
  moveBombs(state, tick);
}

function battle(state: State, tick: OnslaughtTick): void {
  if (state.frenzy > 0) state.frenzy--;
  if (state.stasis > 0) state.stasis--;
  mendBarriers(state, tick);
  flyShots(state, tick);
  if (state.stasis % 2 === 0) moveEnemy(state, tick);
  retain(state.aliens, ({ health }) => health > 0);

  if (state.phase === "hit") state.bombs = [];
  else if (state.result) return;
  else if (state.fight && !state.aliens.some(isCore)) clearSector(state, state.fight.age, tick);
  else if (!anyFoeLeft(state)) clearWave(state, tick);
}

function step(state: State, tick: OnslaughtTick): void {
  if (state.phase === "approaching" && isChoosing(state)) return;
  if (state.phase !== "hit") {
    for (let seat = 0; seat < state.ships.length; seat++) stepShip(state, at(state.ships, seat), seat, tick);
    movePickups(state, tick);
  }
  if (state.phase === "battle") battle(state, tick);
  else if (--state.wait <= 0) endPhase(state, tick);
}

function refuse(state: State, command: InvadersCommand, seat: number): string | null {
  const ship = at(state.ships, seat);
  switch (command.type) {
    case "steer":
      return refuseToSteer(ship, command);
    case "fire":
      return refuseToFire(state, ship);
    case "dash":
      return refuseToDash(state, ship);
    case "choose":
      return refuseToChoose(ship.offer, command);
  }
}

function apply(state: State, command: InvadersCommand, tick: OnslaughtTick, seat: number): void {
  const ship = at(state.ships, seat);
  if (command.type === "steer") steer(ship, command);
  else if (command.type === "fire") fire(state, ship, seat, tick);
  else if (command.type === "dash") dash(state, ship, seat, tick);
  else {
    for (const upgrade of ship.offer.filter((name) => name === command.option)) {
      takeUpgrade(state, ship, upgrade);
      tick.emit({ type: "upgraded", seat, upgrade });
    }
  }
}

export const onslaught: ModeRules<OnslaughtKinds> = {
  start,
  refuse,
  apply,
  step,
  view,
  outcome: (state) => state.result,
  standing: (state) => ({
    score: state.score,
    difficulty: state.setup.difficulty,
    cause: causeOfLoss(state),
  }),
};
