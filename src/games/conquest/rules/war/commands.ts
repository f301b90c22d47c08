import { at } from "../../../../core/lists.ts";
import { refuseToChoose } from "../../../../core/offer.ts";
import type { Build, MarkCity, Order, Supply, WarCommand } from "../commands.ts";
import { idle, obey, refuseOrder } from "../orders.ts";
import { type Side, toTicks } from "../setup.ts";
import type { City, Clock, State } from "../state.ts";
import { costOf, limitShare, refit } from "./estates.ts";
import { retire } from "./judge.ts";
import { refusePower, usePower } from "./powers.ts";
import { realmOf } from "./realms.ts";
import { commanderNames } from "./rows.ts";
import type { War } from "./state.ts";

function refuseBuild(state: State, war: War, side: Side, { city: id, work }: Build): string | null {
  const city = state.cities[id];
  if (!city?.estate) return "There is no such city";
  if (city.owner !== side) return "That city is not yours";
  if (id === war.hill) return "Nothing can be built on the hill";
  if (city.estate.works) return "It is already building";
  if (work === "tower" && limitShare(state, war) < 1) return "No tower stands once the limits have fallen";
  const cost = costOf(war.tuning, city.estate, work);
  if (cost !== null) return idle(city) < cost ? `That takes ${cost} people, and it has ${idle(city)}` : null;
  if (work !== "raise") return `It is a ${work} already`;
  return city.estate.building === "town" ? "It is at its highest level" : "Only a town can be raised";
}

function build(state: State, war: War, owner: Side, { city: id, work }: Build, clock: Clock): void {
  const city = at(state.cities, id);
  if (!city.estate) return;
  city.population -= costOf(war.tuning, city.estate, work) ?? 0;
  city.estate.works = { work, ticks: toTicks(war.tuning.building) };
  refit(state, war);
  clock.emit({ type: "build", owner, city: id, work, x: city.x, y: city.y });
}

function suppliers(state: State, side: Side, { from, to }: Supply): City[] {
  return state.cities.filter(({ id, owner }) => owner === side && id !== to && from.includes(id));
}

function refuseSupply(state: State, side: Side, order: Supply): string | null {
  if (order.to !== null && !state.cities[order.to]) return "There is no such city";
  const cities = suppliers(state, side, order);
  if (cities.length === 0) {
    return order.from.every((id) => id === order.to) ? "Choose another city as the target" : "That city is not yours";
  }
  return order.to === null && cities.every(({ estate }) => !estate?.supply) ? "It has no standing order" : null;
}

function supply(state: State, war: War, owner: Side, order: Supply, clock: Clock): void {
  const { to, keep = war.tuning.supply.keep } = order;
  const cities = suppliers(state, owner, order);
  for (const { estate } of cities) if (estate) estate.supply = to === null ? null : { to, keep };
  const from = cities.map(({ id }) => id);
  // Turning a flow round ends the old order, or the same people would walk to and fro.
  const target = to === null ? undefined : state.cities[to];
  if (target?.owner === owner && target.estate?.supply && from.includes(target.estate.supply.to)) {
    target.estate.supply = null;
  }
  clock.emit({ type: "supply", owner, from, to });
}

function refuseMark(state: State, war: War, side: Side, { city }: MarkCity): string | null {
  const own = realmOf(war, side);
  if (!war.realms.some((realm) => realm !== own && realm.team === own.team)) return "You have no ally to show it to";
  return city !== null && !state.cities[city] ? "There is no such city" : null;
}

function mark(state: State, war: War, owner: Side, { city }: MarkCity, clock: Clock): void {
  realmOf(war, owner).mark = city === null ? null : { city, ticks: toTicks(war.tuning.mark) };
  if (city !== null)
    clock.emit({ type: "mark", owner, city, x: at(state.cities, city).x, y: at(state.cities, city).y });
}

/** Every side's commands pass through here, in every mode. */
export function refuseCommand(state: State, side: Side, command: Order | WarCommand): string | null {
  const { war } = state;
  const realm = war && realmOf(war, side);
  const isOrder = command.type === "send" || command.type === "move";
  if (realm && realm.status !== "fighting") return "You are out of the battle";
  if (command.type === "choose") return refuseToChoose(realm?.commander === null ? commanderNames : [], command);
  if (!war) return isOrder ? refuseOrder(state, side, command) : "That can be done only in the war mode";
  if (command.type === "surrender") return null;
  if (!realm?.commander) return "Choose a commander first";
  if (isOrder) return refuseOrder(state, side, command);
  if (command.type === "build") return refuseBuild(state, war, side, command);
  if (command.type === "supply") return refuseSupply(state, side, command);
  return command.type === "power" ? refusePower(state, war, side, command) : refuseMark(state, war, side, command);
}

export function obeyCommand(state: State, owner: Side, command: Order | WarCommand, clock: Clock): void {
  const { war } = state;
  if (command.type === "send" || command.type === "move") obey(state, owner, command, clock);
  if (!war) return;
  if (command.type === "build") build(state, war, owner, command, clock);
  if (command.type === "supply") supply(state, war, owner, command, clock);
  if (command.type === "power") usePower(state, war, owner, command, clock);
  if (command.type === "mark") mark(state, war, owner, command, clock);
  if (command.type === "surrender") retire(state, war, owner, "surrendered", clock);
  const commander = command.type === "choose" && commanderNames.find((name) => name === command.option);
  if (!commander) return;
  realmOf(war, owner).commander = commander;
  clock.emit({ type: "commander", owner, commander });
}
