import { at } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { refuseToChoose } from "../../../../core/offer.ts";
import { apply, type RaidCommand, refuse } from "../commands.ts";
import { covers, fits, tileAt, type Zone } from "../geometry.ts";
import { type HeroKind, heroRows, isHero, isSpell, spellRows, ticks, troopRows } from "../kinds.ts";
import { BARRIER, boon, type Fighter, NOBODY, type RaidTick, type Trek } from "../state.ts";
import type { BoonName } from "./boons.ts";
import { endSiege, marchTo } from "./index.ts";
import { makeOffer, takeHero, takeReward } from "./offers.ts";
import { pay, priceOf } from "./purse.ts";
import type { Ware } from "./setup.ts";
import { isWarded } from "./wards.ts";

function refuseToPay(trek: Trek, ware: Ware): string | null {
  const { journey, siege } = trek;
  const name = isSpell(ware) ? `${spellRows[ware].title.toLowerCase()} spells` : troopRows[ware].plural;
  if (!journey.wares.includes(ware)) return `Your army has no ${name} yet`;
  const price = priceOf(trek, ware);
  if (price > siege.cap - siege.spent)
    return `Over this village's cap: ${name} cost ${price}, and ${siege.cap - siege.spent} is left`;
  return price > journey.purse ? `Not enough gold: ${name} cost ${price}, and you have ${journey.purse}` : null;
}

function callZone(trek: Trek, place: Point): Zone {
  return { ...tileAt(place), radius: trek.expedition.flag.radius };
}

function troopsNear(trek: Trek, place: Point): Fighter[] {
  const zone = callZone(trek, place);
  return trek.fighters.filter((fighter) => fighter.health > 0 && !isHero(fighter.kind) && covers(zone, fighter));
}

function refuseRally(trek: Trek, place: Point): string | null {
  if (trek.siege.flagRest > 0) return "The flag is not ready yet";
  if (!fits(trek, tileAt(place))) return "That is off the edge of the map";
  const owner = at(trek.owners, place.y * trek.width + place.x);
  if (owner === BARRIER) return "The flag cannot stand there";
  if (owner !== NOBODY && isWarded(trek, at(trek.buildings, owner)))
    return "The hall is warded: break the wardstones first";
  return troopsNear(trek, place).length === 0 ? "No troops are near enough to be called" : null;
}

export function refuseOnTrek(trek: Trek, command: RaidCommand, seat: number): string | null {
  const { offer, heroes } = trek.journey;
  if (command.type === "choose") return refuseToChoose(offer?.options ?? [], command);
  if (offer) return "Choose first";
  if (trek.siege.ending) return "This battle is over";
  if (command.type === "retreat") return null;
  if (command.type === "rally") return refuseRally(trek, command.at);
  if (command.type === "hero" && !heroes.includes(command.hero))
    return `The ${heroRows[command.hero].title} is not on this raid`;
  const ware = command.type === "deploy" ? command.troop : command.type === "cast" ? command.spell : null;
  return (ware && refuseToPay(trek, ware)) ?? refuse(trek, command, seat);
}

function rally(trek: Trek, { x, y }: Point, tick: RaidTick): void {
  const { seconds, rest } = trek.expedition.flag;
  const owner = at(trek.owners, y * trek.width + x);
  trek.siege.flag = { x, y, left: ticks(seconds), routes: [] };
  trek.siege.flagRest = ticks(rest);
  for (const troop of troopsNear(trek, { x, y })) {
    troop.called = owner === NOBODY;
    troop.target = owner;
  }
  tick.emit({ type: "rallied", at: callZone(trek, { x, y }) });
}

function choose(trek: Trek, option: string, tick: RaidTick, seat: number): void {
  const { offer, sites } = trek.journey;
  tick.emit({ type: "chosen", option });
  if (offer?.question === "route") marchTo(trek, at(sites, offer.options.indexOf(option)));
  else if (offer?.question === "hero") takeHero(trek, option as HeroKind, seat);
  else takeReward(trek, option as Ware | BoonName);
  makeOffer(trek, tick);
  if (!trek.journey.offer) tick.emit({ type: "arrived" });
}

export function applyOnTrek(trek: Trek, command: RaidCommand, tick: RaidTick, seat: number): void {
  if (command.type === "choose") choose(trek, command.option, tick, seat);
  else if (command.type === "retreat") endSiege(trek, "retreat", tick);
  else if (command.type === "rally") rally(trek, command.at, tick);
  else apply(trek, command, tick, seat);

  if (command.type === "deploy") pay(trek, command.troop);
  if (command.type === "cast") pay(trek, command.spell);
  if (command.type === "hero" && trek.siege.risen.includes(command.hero)) {
    at(trek.fighters, trek.fighters.length - 1).health *= boon(trek, "phoenix");
  }
}
