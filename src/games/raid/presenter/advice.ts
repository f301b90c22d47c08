import { type Box, contains } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { plain } from "../../../stage/words.ts";
import { type Player, spellColours } from "../art/looks.ts";
import { inkOf } from "../art/troops.ts";
import { inRange } from "../rules/aim.ts";
import { footprint, grown, type Zone } from "../rules/geometry.ts";
import { canDrop } from "../rules/ground.ts";
import type { RaidView } from "../rules/index.ts";
import { buildingRows, isHero, isSpell, isStructure, isTroop, type TroopKind, troopRows } from "../rules/kinds.ts";
import type { Plot } from "../rules/map.ts";
import { isPreferred, wouldGoFor } from "../rules/preference.ts";
import type { Weapon } from "../rules/stats.ts";
import type { BuildingView } from "../rules/view.ts";
import { middleOf } from "./camera.ts";
import { type Card, isSiege } from "./cards.ts";
import { ray } from "./cast.ts";
import type { Controls } from "./controls.ts";
import type { RaidThing } from "./village.ts";
import { names, words } from "./words.ts";

// What the player is told about the card in hand, and about whatever is pointed at.

export function zone({ x, y, width, height, radius }: Zone, shade: Colour, filled: boolean): RaidThing {
  return { look: "zone", x, y, width, height, radius, colour: shade, filled };
}

const rangeColours: Record<Weapon["hits"], Colour> = { ground: colour.orange, air: colour.ice, both: colour.pink };

export function rangeThings(plot: Plot, weapon: Weapon, filled = false): RaidThing[] {
  const reach = weapon.square ? { ...grown(plot, weapon.range), radius: 0 } : { ...plot, radius: weapon.range };
  const blindSpot = weapon.blind > 0 ? [zone({ ...plot, radius: weapon.blind }, colour.lime, false)] : [];
  return [zone(reach, rangeColours[weapon.hits], filled), ...blindSpot];
}

function pointedAt({ buildings }: RaidView, { pointed }: Controls): BuildingView | undefined {
  return pointed ? buildings.findLast((building) => building.health > 0 && contains(building, pointed)) : undefined;
}

/** That of the defence pointed at, or all while surveying, or else those that a drop at the cursor would be in. */
export function ranges(view: RaidView, controls: Controls): RaidThing[] {
  const { survey, cursor } = controls;
  const pointed = pointedAt(view, controls);
  const dropping = cursor && canDrop(view.noDrop, cursor) && view.phase === "scouting" ? cursor : null;
  const armed = view.buildings.filter(({ weapon }) => weapon);
  return armed.flatMap((building) => {
    const { kind, weapon, health } = building;
    if (!weapon || health === 0 || !isStructure(kind)) return [];
    // A square range is too small to be in the way.
    const always = weapon.square || building === pointed;
    const surveyed = survey && !pointed?.weapon && (isSiege(view) || view.phase === "scouting");
    return always || surveyed || (dropping && inRange(building, weapon, dropping))
      ? rangeThings(building, weapon, building === pointed && view.phase === "scouting")
      : [];
  });
}

/** The building that the troop would go for from the cursor, and the others of the sort that it prefers. */
function quarries(view: RaidView, troop: TroopKind, cursor: Box): RaidThing[] {
  const stats = view.expedition?.stats[troop] ?? troopRows[troop].stats;
  const first = canDrop(view.noDrop, cursor) ? wouldGoFor(view.buildings, stats, cursor) : undefined;
  const choosy = stats.prefers === "defence" || stats.prefers === "loot";
  const marks = view.buildings.flatMap((building): RaidThing[] => {
    const { kind, health, weapon, enclosed } = building;
    const preferred =
      choosy && health > 0 && isStructure(kind) && isPreferred(stats, building, weapon !== null, enclosed);
    if (building !== first && !preferred) return [];
    return [{ look: "quarry", ...footprint(building), colour: inkOf(troop), first: building === first }];
  });
  return first ? [ray(middleOf(cursor), middleOf(first), inkOf(troop)), ...marks] : marks;
}

export function cursorThings(view: RaidView, { card, cursor, aiming }: Controls, player?: Player): RaidThing[] {
  if (!card || !cursor) return [];
  const thing = { look: "cursor", ...cursor, holding: card, player } as const;
  if (isHero(card)) return [{ ...thing, allowed: canDrop(view.noDrop, cursor) }];
  if (isTroop(card))
    return [...(aiming ? quarries(view, card, cursor) : []), { ...thing, allowed: canDrop(view.noDrop, cursor) }];
  const radius = (card === "flag" ? view.expedition?.flag.radius : view.spells[card]?.radius) ?? 0;
  return [zone({ ...cursor, radius }, colourOf(card), false), { ...thing, allowed: true }];
}

export function colourOf(card: Card): Colour {
  if (isTroop(card)) return inkOf(card);
  return isSpell(card) ? spellColours[card] : card === "flag" ? colour.gold : colour.pink;
}

function aboutBuilding({ kind, weapon, gold, garrison, warded }: BuildingView): string {
  if (warded) return "Cannot be harmed until every wardstone has fallen.";
  const { weakTo, about } = buildingRows[kind];
  const hits =
    weapon && { ground: "Hits the ground.", air: "Hits the air.", both: "Hits ground and air." }[weapon.hits];
  const holds = gold === undefined ? garrison !== undefined && `Holds ${garrison}.` : `Holds ${gold} gold.`;
  return weakTo ? [holds || hits, `Weak to ${weakTo}.`].filter(Boolean).join(" ") : about;
}

function aboutCard(card: Card): string {
  if (card === "flag") return "Calls nearby troops to a place. On a building, sets them on it.";
  return isTroop(card) ? `Goes for ${troopRows[card].goesFor}.` : words[card].about;
}

export function tipThings(view: RaidView, controls: Controls): RaidThing[] {
  const { card, cursor, fresh } = controls;
  const building = pointedAt(view, controls);
  const tip = (box: Box, title: string, text: string, shade: Colour): RaidThing[] => [
    { look: "tip", ...footprint(box), title, text, colour: shade, high: box.y + box.height > view.height - 2 },
  ];
  // In a battle, only what shoots is worth covering the field for.
  if (building && (building.weapon || building.warded || view.phase === "scouting")) {
    return tip(
      building,
      names[building.kind],
      aboutBuilding(building),
      building.weapon ? rangeColours[building.weapon.hits] : colour.cream,
    );
  }
  if (card && cursor && fresh && controls.aiming)
    return tip(cursor, card === "flag" ? "Rally flag" : names[card], aboutCard(card), colourOf(card));
  if (!view.expedition || !view.hint || view.phase !== "scouting" || view.offer) return [];
  return [
    {
      look: "tip",
      x: 0,
      y: view.height + 0.5,
      width: view.width,
      height: 0,
      title: "Hint",
      text: plain(view.hint),
      colour: colour.gold,
      high: false,
    },
  ];
}
