import type { Dice } from "../../../../../core/dice.ts";
import type { Order, WarCommand } from "../../commands.ts";
import type { ConquestView } from "../../view.ts";
import type { Skill, Temper } from "../setup.ts";
import { conquest, rescue, retreat, saving } from "./campaigns.ts";
import { type Council, type Plan, SMALLEST_ARMY, takeStock } from "./council.ts";
import { feat } from "./feats.ts";
import { construction, logistics } from "./husbandry.ts";
import { isFriendly, Outlook, type Report } from "./outlook.ts";

function plansOf(council: Council): Plan[] {
  const { reports, own } = council.outlook;
  const canMarch = own.some(({ spare }) => spare >= SMALLEST_ARMY);
  const marches = canMarch
    ? reports.map((report) => (isFriendly(report.city) ? rescue : conquest)(council, report))
    : [];
  return [
    ...marches,
    ...reports.map((report) => saving(council, report)),
    ...own.map((report) => construction(council, report)),
  ]
    .filter((plan) => plan !== null)
    .sort((a, b) => a.price - b.price);
}

function isConversion(command: Plan["command"]): boolean {
  return command?.type === "build" && command.work !== "raise";
}

/** Shows an ally the enemy city that it has just sent troops against. */
function markFor({ us, war, view }: Outlook, commands: (Order | WarCommand)[]): WarCommand | null {
  if (us.mark !== null || !war.sides.some(({ owner, status }) => owner === "ally" && status === "fighting"))
    return null;
  for (const command of commands) {
    const city = command.type === "send" && typeof command.to === "number" ? view.cities[command.to] : undefined;
    if (city?.owner === "enemy") return { type: "mark", city: city.id };
  }
  return null;
}

/**
 * One decision, most urgent command first. A mind keeps no memory, so it can play any side or take over mid-game, and
 * it never asks which of its enemies are people.
 */
export function decide(view: ConquestView, skill: Skill, temper: Temper, dice: Dice): (Order | WarCommand)[] {
  if (!view.war) return [];
  const outlook = new Outlook(view, view.war);
  const council = { outlook, skill, temper, dice };
  takeStock(council);
  const power = feat(outlook);
  const commands: (Order | WarCommand)[] = [power, ...outlook.hostile.map((report) => retreat(council, report))].filter(
    (command) => command !== null,
  );

  const busy: Report[] = [];
  let plans = skill.plans;
  for (const plan of plansOf(council)) {
    if (plans === 0 || plan.cities.some((report) => busy.includes(report))) continue;
    // Each tower or forge lessens the need for the next, which is judged afresh in the next decision.
    if (isConversion(plan.command) && commands.some(isConversion)) continue;
    busy.push(...plan.cities);
    if (!plan.command) continue;
    plans--;
    commands.push(plan.command);
  }
  for (const report of outlook.own) {
    const order = plans > 0 && !busy.includes(report) ? logistics(council, report) : null;
    if (!order) continue;
    plans--;
    commands.push(order);
  }
  const mark = markFor(outlook, commands);
  return mark ? [...commands, mark] : commands;
}
