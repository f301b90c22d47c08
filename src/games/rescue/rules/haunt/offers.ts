import { pick } from "../../../../core/dice.ts";
import { at } from "../../../../core/lists.ts";
import type { Offer, OfferOption } from "../../../../core/offer.ts";
import { type CharmKind, charms, type Ware, type WeaponKind, wares, weapons } from "../../levels/haunt/gear.ts";
import { breeds } from "../../levels/haunt/puppies.ts";
import { placeOf } from "../state.ts";
import { heal } from "./damage.ts";
import { dropCoins } from "./drops.ts";
import { mend } from "./heroes.ts";
import { kindsOf } from "./rows.ts";
import { type HauntTick, type Hero, type Loot, type Offering, roomOf, type State } from "./state.ts";

export const LEAVE = "leave";
/** For leaving a chest's wares alone. */
const CONSOLATION = 5;

function isCharm(ware: Ware): ware is CharmKind {
  return ware in charms;
}

function isWeapon(ware: Ware): ware is WeaponKind {
  return ware in weapons;
}

export function priceOf(state: State, ware: Ware): number {
  const row = isCharm(ware)
    ? state.charms[ware]
    : isWeapon(ware)
      ? state.weapons[ware]
      : { price: state.tuning.prices[ware] };
  return (row?.price ?? 0) * state.recipe.markup;
}

/** Charms from the top of the deck, which go back under it, and a weapon that the hero does not hold. */
export function draw(state: State, count: number, armed: Hero | null, tick: HauntTick): Ware[] {
  const drawn = state.deck.splice(0, count);
  state.deck.push(...drawn);
  const others = kindsOf(state.weapons).filter((kind) => armed && kind !== armed.weapon);
  return others.length > 0 ? [...drawn, pick(tick, others)] : drawn;
}

export function gain(state: State, hero: Hero, ware: Ware, tick: HauntTick): void {
  if (isWeapon(ware)) hero.weapon = ware;
  else if (ware === "key") state.keys++;
  else if (ware === "heart") {
    state.hearts++;
    mend(state, hero, tick);
  } else {
    const strength = state.charms[ware]?.strength ?? 0;
    state.deck = state.deck.filter((other) => other !== ware);
    state.build.push(ware);
    state.kit[ware] = strength;
    if (ware !== "locket") return;
    state.maxHealth += Math.floor(strength);
    for (const wearer of state.heroes) heal(state, wearer, Math.floor(strength), tick);
  }
}

function chestOf(state: State, offering: Offering): Loot | undefined {
  return roomOf(state).items.find(({ id }) => offering.from === "chest" && id === offering.id);
}

/** What can be taken now. */
export function waresOf(state: State, offering: Offering): Ware[] {
  const { weapon } = at(state.heroes, offering.seat);
  const stock = (offering.from === "shop" ? roomOf(state).shop : chestOf(state, offering))?.wares ?? [];
  const wanted = [...new Set(stock)].filter((ware) => ware !== weapon && !(isCharm(ware) && state.kit[ware]));
  return offering.from === "shop" ? wanted.filter((ware) => priceOf(state, ware) <= state.coins) : wanted;
}

export function offerOf(state: State, offering: Offering): Offer {
  if (offering.from === "pack") {
    const options = state.pack.map(({ breed }) => ({
      id: breed,
      title: `${breeds[breed].name} the ${breeds[breed].title}`,
      text: breeds[breed].about,
    }));
    return { title: "Only three can go with you. Who waits at home?", options };
  }
  const shop = offering.from === "shop";
  const options = waresOf(state, offering).map((id): OfferOption => {
    return { id, title: wares[id].title, text: wares[id].about, ...(shop && { price: priceOf(state, id) }) };
  });
  const last = shop
    ? { title: "Leave", text: "Keep your coins." }
    : { title: "None of these", text: `Take ${CONSOLATION} coins instead.` };
  return {
    title: shop ? `The shop. You have ${state.coins} coins` : "Take one",
    options: [...options, { id: LEAVE, ...last }],
  };
}

function sendHome(state: State, option: string, tick: HauntTick): void {
  const index = state.pack.findLastIndex(({ breed }) => breed === option);
  for (const puppy of state.pack.splice(index, 1)) tick.emit({ type: "home", breed: puppy.breed, ...placeOf(puppy) });
}

export function choose(state: State, offering: Offering, option: string, tick: HauntTick): void {
  const room = roomOf(state);
  const hero = at(state.heroes, offering.seat);
  const ware = waresOf(state, offering).find((kind) => kind === option);
  const chest = chestOf(state, offering);
  state.offering = null;
  if (offering.from === "pack") sendHome(state, option, tick);
  if (chest) room.items = room.items.filter((item) => item !== chest);
  if (chest && !ware) dropCoins(state, CONSOLATION, chest, tick);
  if (!ware) return;
  const price = chest ? 0 : priceOf(state, ware);
  state.coins -= price;
  gain(state, hero, ware, tick);
  tick.emit({ type: "gain", ware, price, seat: hero.seat, ...placeOf(hero) });
  if (chest || !room.shop) return;
  room.shop.wares.splice(room.shop.wares.indexOf(ware), 1);
  if (waresOf(state, offering).length > 0) state.offering = offering;
}
