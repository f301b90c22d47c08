import { least } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene } from "../../../stage/scene.ts";
import { type Player, type RaidLooks, spellColours } from "../art/looks.ts";
import { shotArtOf } from "../art/shots.ts";
import { tileAt } from "../rules/geometry.ts";
import type { RaidView } from "../rules/index.ts";
import { headcount, isHero, isTroop } from "../rules/kinds.ts";
import { cursorThings, ranges, tipThings, zone } from "./advice.ts";
import {
  arrowThings,
  compassThings,
  type Flinches,
  heroesIn,
  heroThing,
  rayThings,
  remains,
  shotThings,
  standingIn,
  trapThings,
  troopThings,
} from "./cast.ts";
import type { Controls } from "./controls.ts";
import { type LandThing, plateThings, type RaidThing, standingThings, villagerThings, wardThings } from "./village.ts";

/** The tiles that a close view shows: all of a small village, and a part of the campaign's. */
const CLOSE_SPAN = { width: 40, height: 20 };

interface Direction {
  land: LandThing;
  controls: Controls;
  /** Those of the other person at this screen. */
  beside: Controls[];
  /** Undefined in a game for one. */
  playerIn(seat: number): Player | undefined;
  focus: Point;
  /** Where orders have been given that the view does not show yet. */
  ordered: Point[];
  flinches: Flinches;
  /** The keys that send troops in at a gate. */
  keysAt(gate: number): string;
}

/** `heroes` are those that are led from this screen. */
function omens({ shots, auras, phase, expedition }: RaidView, heroes: RaidView["hero"][]): RaidThing[] {
  const things = auras.flatMap((aura) => (aura.zone ? zone(aura.zone, spellColours[aura.spell], true) : []));
  for (const shot of shots) {
    const { omen } = shotArtOf(shot.source);
    if (omen) things.push(zone(shot.zone, omen, true));
  }
  for (const hero of heroes) {
    if (!hero?.health || hero.attack.size === 0 || phase === "won") continue;
    things.push(zone(hero.aim.special, hero.cooldown > 0 ? colour.steel : colour.ice, false));
    things.push(zone(hero.aim.attack, colour.aqua, !expedition));
  }
  return things;
}

function flag({ x, y }: Point, rally: boolean): RaidThing {
  return { look: "flag", x: x + 0.5, y: y + 0.5, rally };
}

function signs({ gates, reserves, expedition }: RaidView, { keysAt }: Direction): RaidThing[] {
  if (expedition?.flag.at) return [flag(expedition.flag.at, true)];
  return headcount(reserves) > 0
    ? gates.map(({ x, y }, gate) => ({ look: "keys", x: x + 0.5, y: y + 1.8, text: keysAt(gate) }))
    : [];
}

function isOnTheGround(thing: RaidThing): boolean {
  return thing.look === "zone" || (thing.look === "ray" && thing.power === null);
}

/** Where a thing meets the ground: what is lower on the screen is nearer, and is drawn later. */
function depthOf(thing: RaidThing, far: boolean): number {
  // In a terminal's overview a wall may share a cell with what it guards.
  if (far && thing.look === "wall") return thing.y - 1000;
  // Somebody behind a building is drawn over its roof, since to lose sight of them is worse.
  if (thing.look === "troop") return thing.y + 1000;
  return thing.y + ("height" in thing ? thing.height : 1);
}

function backToFront(things: RaidThing[], far: boolean): RaidThing[] {
  const placed = things.map((thing) => ({ thing, depth: depthOf(thing, far) }));
  return placed.sort((a, b) => a.depth - b.depth).map(({ thing }) => thing);
}

export function sceneOf(view: RaidView, direction: Direction): Scene<RaidLooks> {
  const { width, height, phase } = view;
  const { land, controls, beside, playerIn, flinches, focus } = direction;
  const hands = [controls, ...beside];
  const far = controls.survey && width > CLOSE_SPAN.width;
  const standing = standingIn(view, flinches);
  const troops = troopThings(view, flinches);
  const [rays, traps] = [rayThings(view), trapThings(view)];
  const aids = hands.flatMap((each, index) =>
    cursorThings(view, each, beside.length > 0 ? playerIn(index) : undefined),
  );
  const spell = view.auras.findLast((aura) => aura.zone === null)?.spell;
  const glow = spell ? spellColours[spell] : null;
  const dropping =
    phase === "scouting" || hands.some(({ cursor, card }) => cursor && card && (isTroop(card) || isHero(card)));
  // With a card in hand the whole village stays in view: drops are made at its edges, which a phone would crop.
  const whole = controls.survey || controls.cursor !== null || view.expedition !== null;
  return {
    width,
    height,
    ground: { ...land, noDrop: dropping ? view.noDrop : [], glow },
    things: [
      ...omens(view, beside.length > 0 ? heroesIn(view) : [view.hero]),
      ...remains(view),
      ...view.gates.map((gate) => flag(gate, false)),
      ...hands.flatMap((each) => ranges(view, each)),
      ...traps.filter(({ state }) => state !== "sprung"),
      ...[...rays, ...aids].filter(isOnTheGround),
      ...villagerThings(land, phase === "scouting" ? null : phase === "fighting" ? view.seconds : Infinity),
      ...backToFront([...standingThings(standing), ...troops.filter(({ stands }) => stands)], far),
      ...rays.filter((thing) => !isOnTheGround(thing)),
      ...wardThings(standing),
      ...plateThings(standing, far && phase === "scouting"),
      ...signs(view, direction),
      ...troops.filter(({ stands }) => !stands),
      ...heroesIn(view).flatMap((hero) =>
        hero.health > 0
          ? heroThing(view, hero, flinches, playerIn(hero === view.hero ? view.seat : 1 - view.seat))
          : [],
      ),
      ...traps.filter(({ state }) => state === "sprung"),
      ...arrowThings(view),
      ...shotThings(view),
      ...(width > CLOSE_SPAN.width && !far ? compassThings(view) : []),
      ...aids.filter((thing) => !isOnTheGround(thing)),
      ...direction.ordered.map((at) => zone({ ...tileAt(at), radius: 1 }, colour.white, true)),
      // A terminal has room for one tip.
      ...tipThings(view, least(hands, ({ idleTicks }) => idleTicks) ?? controls),
    ],
    ...(whole ? { underThumbs: true } : { focus, span: CLOSE_SPAN }),
    onlyPointed: view.expedition !== null && !view.hero?.health,
    upright: "turn",
    tint: glow === null ? undefined : { colour: glow, amount: 0.15 },
  };
}
