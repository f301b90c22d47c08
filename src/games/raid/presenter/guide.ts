import type { GuideEntry } from "../../ui.ts";
import type { RaidLooks } from "../art/looks.ts";
import { boonNames } from "../rules/expedition/boons.ts";
import type { RaidView } from "../rules/index.ts";
import {
  type BuildingKind,
  buildingKinds,
  buildingRows,
  heroKinds,
  isStructure,
  spellKinds,
  troopRows,
} from "../rules/kinds.ts";
import { muster } from "./cards.ts";
import { words } from "./words.ts";

function entry(section: string, id: keyof typeof words, more = ""): GuideEntry<RaidLooks> {
  const { title, about } = words[id];
  return { id, section, title, text: `${about} ${more}`.trim(), look: { look: "portrait", x: 0, y: 0, of: id } };
}

function sectionOf(kind: BuildingKind): string {
  const { role, stats } = buildingRows[kind];
  if (role === "trap") return "Traps";
  return stats.weapon ? "Defences" : isStructure(kind) ? "Buildings" : "Walls";
}

export function guide(): GuideEntry<RaidLooks>[] {
  return [
    ...muster.map((troop) => entry("Troops", troop, `Goes for ${troopRows[troop].goesFor}.`)),
    ...heroKinds.map((hero) => entry("Heroes", hero)),
    ...spellKinds.map((spell) => entry("Spells", spell)),
    ...buildingKinds.map((kind) => {
      const { weakTo } = buildingRows[kind];
      return entry(sectionOf(kind), kind, weakTo && `Weak to ${weakTo}.`);
    }),
    ...boonNames.map((boon) => entry("Boons", boon)),
  ];
}

/** What the army has picked or began with, by the ids of the guide. */
export function buildOf({ expedition }: RaidView): string[] {
  return expedition ? [...expedition.heroes, ...expedition.troops, ...expedition.spells, ...expedition.boons] : [];
}

export function metIn(view: RaidView): string[] {
  if (!view.expedition) return [];
  return [...buildOf(view), ...[...view.buildings, ...view.traps].map(({ kind }) => kind)];
}
