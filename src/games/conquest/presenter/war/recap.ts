import type { Result } from "../../../../core/rules.ts";
import type { Series } from "../../../../stage/widget.ts";
import { capitalised, clockTime } from "../../../../stage/words.ts";
import type { Recap } from "../../../ui.ts";
import { flagOf, inks, livery } from "../../art/looks.ts";
import { TICKS_PER_SECOND } from "../../rules/setup.ts";
import type { ConquestView } from "../../rules/view.ts";
import { isFriendly } from "../../rules/war/minds/outlook.ts";
import type { Ending } from "../../rules/war/state.ts";
import type { SideView } from "../../rules/war/view.ts";
import { lineUp, ownSide, warOf } from "./sides.ts";

const victories: Readonly<Record<Ending, string>> = {
  conquest: "No enemy has a city left.",
  surrender: "The enemy has laid down its arms.",
  hill: "The hill is yours.",
  time: "Time ran out with you the strongest.",
};

function defeatOf(view: ConquestView): string {
  const { sides, ending } = warOf(view);
  const { status } = ownSide(view);
  const [victor] = sides
    .filter(({ owner }) => owner === "enemy")
    .sort((a, b) => b.held - a.held || b.strength - a.strength);
  const who = victor ? `${flagOf(victor.side)}${victor.temper ? `, the ${victor.temper},` : ""}` : "the enemy";
  if (status === "surrendered") return "You surrendered.";
  if (status === "fallen") return `Your last city fell, and ${who} holds the field.`;
  return ending === "hill" ? `${capitalised(who)} held the hill.` : "Time ran out, and you were not the strongest.";
}

export function recapOf(view: ConquestView, result: Result, nameOf: (side: SideView) => string): Recap {
  const { level, cities, seconds, players, difficulty } = view;
  const { ending, began, historyInterval } = warOf(view);
  const { commander, history } = ownSide(view);
  const own = cities.filter(({ owner }) => owner === "player");
  const series = lineUp(view).map((side): Series => {
    const flag = flagOf(side.side);
    return {
      label: nameOf(side),
      colour: inks[flag],
      symbol: livery[flag].badge,
      values: [...side.history, side.strength],
    };
  });
  const times = [...history.map((_, step) => step * historyInterval), seconds];
  const victory = level.count > 1 ? `All ${level.count} battles are yours.` : victories[ending ?? "conquest"];
  return {
    message: result === "won" ? victory : defeatOf(view),
    reached: level.number,
    figures: [
      ...(level.count > 1 ? [["Battle", `${level.number} of ${level.count}`] satisfies [string, string]] : []),
      ["Time", clockTime(seconds)],
      ["Cities", `${cities.filter(isFriendly).length} of ${cities.length}`],
      players > 1 ? ["Players", String(players)] : ["Enemy", capitalised(difficulty)],
    ],
    build: [
      ...(commander ? [commander] : []),
      ...["tower", "forge"].filter((id) => own.some(({ building }) => building === id)),
    ],
    chart: { title: "Each side's strength", series, seconds: times.map((time) => began / TICKS_PER_SECOND + time) },
  };
}
