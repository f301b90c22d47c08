import { at, sum } from "../../../core/lists.ts";
import type { Result, Rules, Standing } from "../../../core/rules.ts";
import { endBattle, freshBattle, isOutOfTime } from "./battle.ts";
import { apply, type RaidCommand, refuse } from "./commands.ts";
import type { RaidEvent } from "./events.ts";
import { applyOnTrek, refuseOnTrek } from "./expedition/commands.ts";
import { causeOfFailure, setOut, stepTrek } from "./expedition/index.ts";
import { fight } from "./fight.ts";
import { summon } from "./hero.ts";
import { headcount, TICKS_PER_SECOND } from "./kinds.ts";
import { commandSchema, setupSchema } from "./schema.ts";
import { starsOf, totalScore, villageScore } from "./score.ts";
import type { RaidSetup } from "./setup.ts";
import { isTrek, type Raid, type RaidTick, villageOf } from "./state.ts";
import { type RaidView, view } from "./view.ts";

export type { RaidCommand, RaidEvent, RaidSetup, RaidView };

export interface RaidKinds {
  setup: RaidSetup;
  state: Raid;
  command: RaidCommand;
  view: RaidView;
  event: RaidEvent;
}

/** A hero with a place to start and no rival needs no choosing. */
function summonOnlyHero(raid: Raid, tick: RaidTick): void {
  const { heroes, heroStart } = villageOf(raid);
  if (heroStart && heroes.length === 1) summon(raid, at(heroes, 0), heroStart, tick);
}

function start({ tuning, villages, expedition }: RaidSetup, tick: RaidTick): Raid {
  if (expedition) return setOut(tuning, expedition, tick);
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
  if (isOutOfTime(raid)) return true;
  if (raid.fighters.some(({ health }) => health > 0)) return false;
  const heroWaits = !raid.reins && villageOf(raid).heroes.length > 0;
  return !raid.tuning.reservesCount || (headcount(raid.reserves) === 0 && !heroWaits);
}

function step(raid: Raid, tick: RaidTick): void {
  if (tick.number === 0) tick.emit({ type: "arrived" });
  if (raid.phase === "won" && --raid.rest <= 0) marchOn(raid, tick);
  if (raid.phase !== "fighting") return;
  fight(raid, tick);
  if (raid.standing.length === 0) endBattle(raid, true, tick);
  else if (isDefeated(raid)) endBattle(raid, false, tick);
}

function outcome(raid: Raid): Result | null {
  if (raid.journey) return raid.journey.result;
  if (raid.phase === "lost") return "lost";
  return raid.phase === "won" && raid.past.length === raid.villages.length - 1 ? "won" : null;
}

function causeOfLoss(raid: Raid): string {
  if (isTrek(raid)) return causeOfFailure(raid);
  return isOutOfTime(raid) ? "Time ran out." : "Every fighter on the field fell.";
}

function standing(raid: Raid): Standing {
  const levelStars = [...raid.past.map(({ stars }) => stars), starsOf(raid)];
  return {
    score: totalScore(raid),
    stars: sum(levelStars, (stars) => stars),
    levelStars,
    ...(raid.expedition?.difficulty && { difficulty: raid.expedition.difficulty }),
    ...(outcome(raid) === "lost" && { cause: causeOfLoss(raid) }),
  };
}

export const rules: Rules<RaidKinds> = {
  game: "raid",
  revision: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema,
  commandSchema,
  constants: new Set(["tuning", "villages", "expedition"]),
  seats: ({ expedition }) => expedition?.players ?? 1,
  start,
  refuse: (raid, command, seat) => (isTrek(raid) ? refuseOnTrek(raid, command, seat) : refuse(raid, command, seat)),
  apply: (raid, command, tick, seat) =>
    isTrek(raid) ? applyOnTrek(raid, command, tick, seat) : apply(raid, command, tick, seat),
  step: (raid, tick) => (isTrek(raid) ? stepTrek(raid, tick) : step(raid, tick)),
  view,
  outcome,
  standing,
};
