import * as v from "valibot";
import { Problem } from "../../../../core/problem.ts";
import { difficulties, MOST_STARS } from "../../../../core/rules.ts";
import { amount, list, listed, roster, whole, words } from "../../../../core/schema.ts";
import {
  type BuildingKind,
  buildingKinds,
  buildingRows,
  FIST_GUARD,
  heroKinds,
  isSpell,
  spellKinds,
  troopKinds,
} from "../kinds.ts";
import type { Tuning } from "../setup.ts";
import { boonNames } from "./boons.ts";
import { faultsIn, LIMITS, PURSE } from "./faults.ts";
import { type Expedition, styleNames } from "./setup.ts";

export const LONGEST = { name: 40, hint: 78 };
/** With the cap, it bounds the size of an army. */
const LEAST_PRICE = 4;
/** What any village may have, whatever its defences. */
const FIXTURES: readonly BuildingKind[] = [
  "hall",
  "wardstone",
  "storehouse",
  "house",
  "hut",
  "wall",
  "rampart",
  "guard",
];
const wares = [...troopKinds, ...spellKinds];
const gold = whole(0, 10_000);

const depth = v.strictObject({
  number: whole(1, 12),
  budget: whole(0, 400),
  traps: whole(0, 20),
  storehouses: whole(0, 6),
  hoard: whole(0, 1000),
  hall: whole(1, 100_000),
  seconds: whole(1, 3600),
  wardstones: whole(0, 6),
  ramparts: v.picklist(["none", "keep", "all"]),
  styles: list(v.picklist(styleNames), 1, styleNames.length),
  levy: gold,
  cap: gold,
  goal: v.picklist(["star", "hall"]),
});

const plan = v.strictObject({
  name: words(LONGEST.name),
  hint: words(LONGEST.hint),
  purse: whole(PURSE.least, PURSE.most),
  map: list(words(LIMITS.width), 1, LIMITS.height),
});

export const expeditionSchema: v.GenericSchema<unknown, Expedition> = v.strictObject({
  players: whole(1, heroKinds.length),
  difficulty: v.exactOptional(v.picklist(difficulties)),
  depths: list(depth, 1, 12),
  plan: v.exactOptional(plan),
  mark: v.exactOptional(v.strictObject({ score: whole(0, 1_000_000), stars: whole(1, MOST_STARS) })),
  banners: whole(1, 9),
  wares: list(v.picklist(wares), 1, wares.length),
  headStart: whole(0, 12),
  prices: roster(wares, whole(LEAST_PRICE, 1000)),
  starGold: whole(0, 1000),
  boons: roster(boonNames, amount(0, 1000)),
  arsenal: roster(buildingKinds, v.strictObject({ cost: whole(0, 100), from: whole(1, 12) })),
  flag: v.strictObject({ radius: amount(1, 30), seconds: amount(1, 60), rest: amount(1, 600) }),
});

/** Throws a Problem if the tuning lacks something that the expedition may come to need. */
export function checkExpedition(expedition: Expedition, tuning: Tuning): void {
  const isUsed = (kind: BuildingKind): boolean =>
    FIXTURES.includes(kind) || kind in expedition.arsenal || kind in tuning.buildings;
  for (const kind of buildingKinds.filter(isUsed)) {
    const { width, height } = listed(tuning.buildings, kind);
    const { stats } = buildingRows[kind];
    if (width !== stats.width || height !== stats.height) throw new Problem(`has no room for a ${kind} of that size`);
  }
  for (const kind of heroKinds) {
    const { width, height } = listed(tuning.heroes, kind);
    if (width * height > 1) throw new Problem(`has no room for a ${kind} of that size`);
  }
  listed(tuning.troops, FIST_GUARD);
  for (const ware of expedition.wares) listed(expedition.prices, ware);
  for (const ware of wares)
    if (ware in expedition.prices) listed<string, unknown>(isSpell(ware) ? tuning.spells : tuning.troops, ware);
  const { pressGang = 0, boomerang = 0, longbows = 0 } = expedition.boons;
  if (![pressGang, boomerang].every(Number.isInteger) || Math.max(pressGang, boomerang, longbows) > 10) {
    throw new Problem("has a boon whose strength is out of range");
  }
  const [fault] = expedition.plan ? faultsIn(expedition.plan, tuning.buildings) : [];
  if (fault) throw new Problem(`cannot be played. ${fault.message.slice(0, -1)}`);
}
