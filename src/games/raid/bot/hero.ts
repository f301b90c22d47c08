import { type Dice, pick } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import { BLOCKED, GridSearch, NOWHERE } from "../../../core/grid-search.ts";
import { least } from "../../../core/lists.ts";
import type { Box, Point } from "../../../core/maths.ts";
import { aimOf, canHit, inRange } from "../rules/aim.ts";
import type { Lean } from "../rules/commands.ts";
import { covers, fits, grown, pointOf, squaredGap, tilesOf } from "../rules/geometry.ts";
import type { RaidCommand, RaidKinds, RaidView } from "../rules/index.ts";
import { isWall } from "../rules/kinds.ts";
import { barrierLetters } from "../rules/map.ts";
import type { Blow } from "../rules/setup.ts";
import type { BuildingView, HeroView } from "../rules/view.ts";
import { standing } from "./sight.ts";

const directions = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
] as const;

const OPEN = 1;
const DEADLY_GROUND = 200;
const BUILT_ON = 60;
/** A defence that would kill a fresh hero in fewer seconds than this is fought from outside its range. */
const DEADLY_SECONDS = 4;
const PATIENCE_SECONDS = 12;

function isDeadly({ weapon }: BuildingView, hero: HeroView): boolean {
  return weapon !== null && canHit(weapon, false) && (weapon.damage / weapon.reload) * DEADLY_SECONDS > hero.maxHealth;
}

function standingAt(view: RaidView, hero: HeroView, tile: number): Box {
  const { x, y } = pointOf(view, tile);
  return { x, y, width: hero.width, height: hero.height };
}

/** The places of the hero's top left tile from which any part of it would be in a box. */
function placesOver(view: RaidView, hero: HeroView, { x, y, width, height }: Box): number[] {
  const [left, up] = [hero.width - 1, hero.height - 1];
  return tilesOf(view, { x: x - left, y: y - up, width: width + left, height: height + up });
}

/** What it costs to bring the hero's top left tile to each place. */
function survey(view: RaidView, hero: HeroView): Uint8Array {
  const costs = new Uint8Array(view.width * view.height);
  for (let y = 0; y <= view.height - hero.height; y++) {
    const [row = "", start] = [view.ground[y], y * view.width];
    costs.fill(OPEN, start, start + view.width - hero.width + 1);
    for (const letter of barrierLetters)
      for (let x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) costs[start + x] = BLOCKED;
  }
  const raise = (tile: number, cost: number): void => {
    if (costs[tile]) costs[tile] = Math.min(255, (costs[tile] as number) + cost);
  };
  for (const building of view.buildings) {
    if (building.health === 0) continue;
    const canCut = isWall(building.kind) && hero.attack.distance <= 1;
    const cost = canCut ? Math.ceil(building.health / hero.attack.damage / 2) : BUILT_ON;
    for (const tile of placesOver(view, hero, building)) raise(tile, cost);
    const { weapon } = building;
    if (!weapon || !isDeadly(building, hero)) continue;
    for (const tile of placesOver(view, hero, grown(building, weapon.range))) {
      if (inRange(building, weapon, standingAt(view, hero, tile))) raise(tile, DEADLY_GROUND);
    }
  }
  return costs;
}

/** Whatever is shooting at the hero, else the nearest thing, with a taste for defences. */
function chooseTarget(view: RaidView, hero: HeroView): BuildingView | undefined {
  const deadly = standing(view).filter((building) => isDeadly(building, hero));
  return least(deadly.length > 0 ? deadly : standing(view), (building) => {
    const taste = building.target === hero.id ? 0.25 : building.weapon ? 0.5 : 1;
    return squaredGap(hero, building) * taste;
  });
}

/** The way to push so as to bring a blow to bear on the target. */
function approach(view: RaidView, hero: HeroView, target: BuildingView, blow: Blow): Point | null {
  const costs = survey(view, hero);
  // There is no turning without a step, unless the step is blocked.
  const facingAt = (box: Box): Point | undefined =>
    directions.find((way) => {
      const ahead = { x: box.x + way.x, y: box.y + way.y, width: box.width, height: box.height };
      const cost = fits(view, ahead) ? costs[ahead.y * view.width + ahead.x] : BLOCKED;
      return cost !== OPEN + DEADLY_GROUND && covers(aimOf(cost === OPEN ? ahead : box, way, blow), target);
    });
  const span = Math.ceil(blow.distance + blow.size / 2 + blow.radius) + 1;
  const nearby = placesOver(view, hero, grown(target, span)).filter((tile) => facingAt(standingAt(view, hero, tile)));
  // A post that has to be cleared first is better than none.
  const open = nearby.filter((tile) => costs[tile] === OPEN);
  const posts = open.length > 0 ? open : nearby.filter((tile) => costs[tile]);

  const here = hero.y * view.width + hero.x;
  if (posts.includes(here)) return facingAt(hero) ?? null;
  const search = new GridSearch({ width: view.width, height: view.height, costs, diagonals: true });
  const next = search.begin(posts, here).finish().parentOf(here);
  if (next === NOWHERE) return null;
  const { x, y } = pointOf(view, next);
  return { x: x - hero.x, y: y - hero.y };
}

/** A tap of one step. */
function tap({ x, y }: Point): RaidCommand[] {
  return [
    { type: "steer", x: x as Lean, y: y as Lean },
    { type: "steer", x: 0, y: 0 },
  ];
}

/** A step towards the nearest place that is safe, if one lies within so many steps over open ground. */
export function flee(view: RaidView, hero: HeroView, steps: number, isSafe: (place: Box) => boolean): RaidCommand[] {
  const costs = survey(view, hero).map((cost) => (cost === OPEN ? OPEN : BLOCKED));
  const search = new GridSearch({ width: view.width, height: view.height, costs, diagonals: true });
  search.begin([hero.y * view.width + hero.x]);
  for (let tile = search.step(); tile !== NOWHERE && search.costTo(tile) <= steps; tile = search.step()) {
    if (!isSafe(standingAt(view, hero, tile))) continue;
    const { x, y } = pointOf(view, search.pathTo(tile)[1] ?? tile);
    return tap({ x: x - hero.x, y: y - hero.y });
  }
  return [];
}

/** Walks the hero to the fighting in taps of one step, and attacks whatever comes under its aim. */
export function pursue(view: RaidView, hero: HeroView, target: BuildingView): RaidCommand[] {
  const commands: RaidCommand[] = [];
  const weapon = isDeadly(target, hero) ? "special" : "attack";
  const push = covers(hero.aim[weapon], target) ? null : approach(view, hero, target, hero[weapon]);
  // A tap made in mid-step would be taken after the next look, from somewhere else.
  if (push && hero.progress >= 0.4) commands.push(...tap(push));

  const attacking = view.buildings.some((building) => building.health > 0 && covers(hero.aim.attack, building));
  if (attacking !== hero.attacking) commands.push({ type: "attack", on: attacking });
  if (hero.cooldown === 0 && standing(view).some((building) => covers(hero.aim.special, building))) {
    commands.push({ type: "special" });
  }
  if (hero.ironFist === "ready" && target.target === hero.id && !hero.raging) commands.push({ type: "ironFist" });
  return commands;
}

/** Returns what to do with the hero at each look. It sticks to a target, and tries any other when it gets nowhere. */
export function leadHero(dice: Dice): Bot<RaidKinds> {
  let last: BuildingView | undefined;
  let since = 0;
  return (view) => {
    const { hero } = view;
    if (!hero || hero.health === 0) return [];
    const upright = view.buildings.filter(({ health }) => health > 0);
    let target = upright.find(({ id }) => id === last?.id);
    const shotAt = upright.some((building) => building.target === hero.id);
    if (!target || (shotAt && target.target !== hero.id)) target = chooseTarget(view, hero);
    else if (view.seconds - since > PATIENCE_SECONDS) target = pick(dice, upright);
    if (target?.id !== last?.id || target?.health !== last?.health) since = view.seconds;
    last = target;
    return target ? pursue(view, hero, target) : [];
  };
}
