import { sum } from "../../../core/lists.ts";
import { MOST_STARS, type Result } from "../../../core/rules.ts";
import { figure } from "../../../stage/words.ts";
import type { Recap } from "../../ui.ts";
import type { ExpeditionView } from "../rules/expedition/view.ts";
import type { RaidView } from "../rules/index.ts";
import { buildOf } from "./guide.ts";

function messageOf({ levels, seconds, timeLimit, reserves }: RaidView, result: Result): string {
  if (result === "won") return `Victory! ${levels > 1 ? "Every" : "The"} village lies in ruins.`;
  if (seconds === timeLimit) return "Defeat. Time ran out, and the village stands.";
  const inReserve = Object.values(reserves).some((count) => count > 0);
  return inReserve ? "Defeat. Nobody was left on the field." : "Defeat. Your army has fallen.";
}

/** The parts of the whole game's score: by village once there are several, and otherwise by what earned them. */
function partsOf({ title, level, score, tally }: RaidView): [label: string, points: number][] {
  const here = tally.destruction + tally.survivors + tally.time;
  if (level > 1)
    return [
      [level > 2 ? `First ${level - 1} villages` : "First village", score - here],
      [title, here],
    ];
  return [
    ["Destruction", tally.destruction],
    ["Survivors", tally.survivors],
    ["Speed", tally.time],
  ];
}

function expeditionRecap(
  view: RaidView,
  { depth, goal, stars, purse, spent, looted, banners, mark }: ExpeditionView,
  result: Result,
  cause = "Defeat.",
): Recap {
  const victory = goal === "hall" ? "Victory! The citadel has fallen." : `Victory! ${view.title} is taken.`;
  const sieges: [string, string][] = [
    ["Villages taken", `${sum(stars, (count) => Number(count > 0)) + Number(result === "won")} of ${view.levels}`],
    ["Banners left", String(banners)],
  ];
  // Coming too poor is the usual reason for losing the citadel.
  const gold: [string, string] =
    goal === "hall" && result === "lost"
      ? ["Gold brought", figure(purse + spent - looted)]
      : ["Gold left", figure(purse)];
  const beaten = mark && view.score > mark.score ? " You beat the mark!" : "";
  const record: [string, string][] = mark ? [["Mark to beat", figure(mark.score)]] : [];
  return {
    message: result === "won" ? victory + beaten : cause,
    figures: [...(view.levels > 1 ? sieges : []), gold, ...record],
    reached: view.levels > 1 ? depth : undefined,
    mostStars: MOST_STARS * view.levels,
    build: buildOf(view),
  };
}

export function recapOf(view: RaidView, result: Result, cause?: string): Recap {
  if (view.expedition) return expeditionRecap(view, view.expedition, result, cause);
  return {
    message: messageOf(view, result),
    figures: partsOf(view).map(([label, points]) => [label, figure(points)]),
    reached: view.level,
    mostStars: MOST_STARS * view.levels,
  };
}
