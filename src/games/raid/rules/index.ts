import { at, sum } from "../../../core/lists.ts";
import type { Result, Rules, Standing } from "../../../core/rules.ts";
import { freshBattle } from "./battle.ts";
import { apply, type RaidCommand, refuse } from "./commands.ts";
import { stepDefences } from "./defences.ts";
import type { RaidEvent } from "./events.ts";
import { stepHero, summon } from "./hero.ts";
import { headcount, TICKS_PER_SECOND, ticks } from "./kinds.ts";
import { commandSchema, setupSchema } from "./schema.ts";
import { starsOf, totalScore, villageScore } from "./score.ts";
import type { RaidSetup } from "./setup.ts";
import { stepShots } from "./shots.ts";
import { stepAuras } from "./spells.ts";
import { type Raid, type RaidTick, villageOf } from "./state.ts";
import { stepTroops } from "./troops.ts";
import { type RaidView, view } from "./view.ts";

export type { RaidCommand, RaidEvent, RaidSetup, RaidView };

export interface RaidKinds {
  setup: RaidSetup;
  state: Raid;
  command: RaidCommand;
  view: RaidView;
  event: RaidEvent;
}

/** The pause between a victory and the next village. */
const REST_SECONDS = 4;

/** A hero with a place to start and no rival needs no choosing. */
function summonOnlyHero(raid: Raid, tick: RaidTick): void {
  const { heroes, heroStart } = villageOf(raid);
  if (heroStart && heroes.length === 1) summon(raid, at(heroes, 0), heroStart, tick);
}

function start({ tuning, villages }: RaidSetup, tick: RaidTick): Raid {
  const raid = { tuning, villages, past: [], ...freshBattle(at(villages, 0), tuning) };
  summonOnlyHero(raid, tick);
  return raid;
}

function marchOn(raid: Raid, tick: RaidTick): void {
  raid.past.push({ score: villageScore(raid), stars: starsOf(raid) });
  Object.assign(raid, freshBattle(villageOf(raid), raid.tuning));
  summonOnlyHero(raid, tick);
  tick.emit({ type: "arrived" });
}

function isDefeated(raid: Raid): boolean {
  const { timeLimit, reservesCount } = raid.tuning;
  if (timeLimit !== null && raid.clock >= ticks(timeLimit)) return true;
  if (raid.fighters.some(({ health }) => health > 0)) return false;
  const heroWaits = !raid.reins && villageOf(raid).heroes.length > 0;
  return !reservesCount || (headcount(raid.reserves) === 0 && !heroWaits);
}

function end(raid: Raid, won: boolean, tick: RaidTick): void {
  raid.phase = won ? "won" : "lost";
  raid.rest = ticks(REST_SECONDS);
  raid.shots = [];
  raid.auras = [];
  tick.emit({ type: "ended", won });
}

function step(raid: Raid, tick: RaidTick): void {
  if (tick.number === 0) tick.emit({ type: "arrived" });
  if (raid.phase === "won" && --raid.rest <= 0) marchOn(raid, tick);
  if (raid.phase !== "fighting") return;

  if (raid.reins) stepHero(raid, raid.reins, tick);
  stepTroops(raid, tick);
  stepDefences(raid, tick);
  stepShots(raid, tick);
  stepAuras(raid);
  raid.clock++;
  if (raid.standing.length === 0) end(raid, true, tick);
  else if (isDefeated(raid)) end(raid, false, tick);
}

function outcome(raid: Raid): Result | null {
  if (raid.phase === "lost") return "lost";
  return raid.phase === "won" && raid.past.length === raid.villages.length - 1 ? "won" : null;
}

function causeOfLoss(raid: Raid): string {
  const { timeLimit } = raid.tuning;
  return timeLimit !== null && raid.clock >= ticks(timeLimit) ? "Time ran out." : "Every fighter on the field fell.";
}

function standing(raid: Raid): Standing {
  const levelStars = [...raid.past.map(({ stars }) => stars), starsOf(raid)];
  return {
    score: totalScore(raid),
    stars: sum(levelStars, (stars) => stars),
    levelStars,
    ...(raid.phase === "lost" && { cause: causeOfLoss(raid) }),
  };
}

export const rules: Rules<RaidKinds> = {
  game: "raid",
  revision: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema,
  commandSchema,
  start,
  refuse,
  apply,
  step,
  view,
  outcome,
  standing,
};
