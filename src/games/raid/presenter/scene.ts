import type { Box, Point } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Scene } from "../../../stage/scene.ts";
import { buildingArt, shotArtOf } from "../art/buildings.ts";
import { type RaidLooks, spellColours } from "../art/looks.ts";
import { inRange } from "../rules/aim.ts";
import { footprint, grown, within, type Zone } from "../rules/geometry.ts";
import { canDrop } from "../rules/ground.ts";
import type { RaidView } from "../rules/index.ts";
import { headcount, isWall, troopRows } from "../rules/kinds.ts";
import type { BuildingView } from "../rules/view.ts";
import {
  arrowThings,
  buildingThings,
  compassThings,
  type Flinches,
  heroThing,
  type RaidThing,
  remains,
  shotThing,
  troopThings,
} from "./cast.ts";
import { type Controls, isSiege } from "./controls.ts";

/** The tiles that a close view shows: all of a small village, and a part of the campaign's. */
const CLOSE_SPAN = { width: 40, height: 20 };

/** Letters to a tile, where names are widest: in a small terminal. */
const LETTERS = 2;

interface Direction {
  controls: Controls;
  focus: Point;
  flinches: Flinches;
  /** The keys that send troops in at a gate. */
  keysAt(gate: number): string;
}

function zone({ x, y, width, height, radius }: Zone, shade: Colour, filled: boolean): RaidThing {
  return { look: "zone", x, y, width, height, radius, colour: shade, filled };
}

function rangesOf(building: BuildingView): RaidThing[] {
  const { weapon } = building;
  if (!weapon) return [];
  const shade = { ground: colour.orange, air: colour.ice, both: colour.pink }[weapon.hits];
  const reach = weapon.square ? { ...grown(building, weapon.range), radius: 0 } : { ...building, radius: weapon.range };
  const blindSpot = weapon.blind > 0 ? [zone({ ...building, radius: weapon.blind }, colour.lime, false)] : [];
  return [zone(reach, shade, false), ...blindSpot];
}

/** All ranges while surveying a village, and at other times those that bear on the cursor or are too small to be in the way. */
function ranges(view: RaidView, { survey, cursor }: Controls): RaidThing[] {
  const isWanted = (building: BuildingView): boolean => {
    const { weapon, health } = building;
    if (!weapon || health === 0) return false;
    if (weapon.square || (survey && (isSiege(view) || view.phase === "scouting"))) return true;
    return cursor !== null && (within(0, building, cursor) || inRange(building, weapon, cursor));
  };
  return view.buildings.filter(isWanted).flatMap(rangesOf);
}

function omens({ hero, shots, auras, phase }: RaidView): RaidThing[] {
  const things = auras.flatMap((aura) => (aura.zone ? zone(aura.zone, spellColours[aura.spell], true) : []));
  for (const shot of shots) {
    const { omen } = shotArtOf(shot.source);
    if (omen) things.push(zone(shot.zone, omen, true));
  }
  if (hero && hero.health > 0 && hero.attack.size > 0 && phase !== "won") {
    things.push(zone(hero.aim.special, hero.cooldown > 0 ? colour.steel : colour.ice, false));
    things.push(zone(hero.aim.attack, colour.aqua, true));
  }
  return things;
}

function signs(view: RaidView, { keysAt }: Direction, far: boolean): RaidThing[] {
  const things: RaidThing[] = [];
  if (headcount(view.reserves) > 0) {
    things.push(
      ...view.gates.map(({ x, y }, gate): RaidThing => ({ look: "keys", x: x + 0.5, y: y + 1.8, text: keysAt(gate) })),
    );
  }
  const named = view.phase === "scouting" ? view.buildings : [];
  /** By row: the first column that is clear of the names so far. */
  const clear = new Map<number, number>();
  for (const { kind, x, y, width, height } of named.toSorted((a, b) => a.x - b.x)) {
    if (isWall(kind) || buildingArt[kind].unlabelled) continue;
    const text = buildingArt[kind].name;
    const [row, half] = [y + height, text.length >> 1];
    // A name that would run into its neighbour's gives way sideways, and so stays under its own building.
    const column = Math.max(LETTERS * (x + width / 2), (clear.get(row) ?? 0) + half);
    clear.set(row, column - half + text.length + 1);
    things.push({ look: "name", x: column / LETTERS, y: row + (far ? 0.8 : 0.4), text, far });
  }
  return things;
}

function cursorThings(view: RaidView, { card }: Controls, cursor: Box): RaidThing[] {
  if (card !== "rage" && card !== "heal") return [{ look: "cursor", ...cursor, allowed: canDrop(view.noDrop, cursor) }];
  const reach = { ...cursor, radius: view.spells[card].radius ?? 0 };
  return [zone(reach, spellColours[card], false), { look: "cursor", ...cursor, allowed: true }];
}

/** Where a thing meets the ground: what is lower on the screen is nearer, and is drawn later. */
function depthOf(thing: RaidThing, far: boolean): number {
  // In a terminal's overview a wall may share a cell with what it guards.
  if (far && thing.look === "wall") return thing.y - 1000;
  if (thing.look === "troop") return thing.y + (troopRows[thing.kind].stats.flies ? 1000 : 0.5);
  return thing.y + ("height" in thing ? thing.height : 1);
}

export function sceneOf(view: RaidView, direction: Direction): Scene<RaidLooks> {
  const { width, height, hero, gates } = view;
  const { controls, flinches, focus } = direction;
  const { cursor } = controls;
  const far = controls.survey && width > CLOSE_SPAN.width;
  const actors = [
    ...buildingThings(view, flinches),
    ...troopThings(view, flinches),
    ...(hero && hero.health > 0 ? [heroThing(view, hero, flinches)] : []),
  ];
  const spell = view.auras.findLast((aura) => aura.zone === null)?.spell ?? null;
  const plots = view.buildings
    .filter(({ kind }) => !isWall(kind))
    .sort((a, b) => b.width - a.width)
    .map(footprint);
  const dropping =
    view.phase === "scouting" || (cursor !== null && controls.card !== "rage" && controls.card !== "heal");
  return {
    width,
    height,
    ground: { look: "land", x: 0, y: 0, width, height, plots, gates, noDrop: dropping ? view.noDrop : [], spell },
    things: [
      ...omens(view),
      ...ranges(view, controls),
      ...remains(view),
      ...gates.map(({ x, y }): RaidThing => ({ look: "flag", x: x + 0.5, y: y + 0.5 })),
      ...actors.sort((a, b) => depthOf(a, far) - depthOf(b, far)),
      ...arrowThings(view),
      ...view.shots.map(shotThing),
      ...(width > CLOSE_SPAN.width && !far ? compassThings(view) : []),
      ...signs(view, direction, far),
      ...(cursor ? cursorThings(view, controls, cursor) : []),
    ],
    // With a card in hand the whole village stays in view: drops are made at its edges, which a phone would crop.
    ...(controls.survey || cursor ? {} : { focus, span: CLOSE_SPAN }),
    tint: spell ? { colour: spellColours[spell], amount: 0.15 } : undefined,
  };
}
