import type { Bot } from "../../../../core/game.ts";
import { least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { gapFrom } from "../../rules/haunt/ground.ts";
import type { HauntView } from "../../rules/haunt/view-types.ts";
import type { HauntKinds } from "../../rules/index.ts";
import { attack, Explorer, foesIn, seekSunlight } from "./errands.ts";
import { after, approachTo, bestWay, commandsFor, type Move, STAND } from "./moves.ts";
import { Router } from "./route.ts";

/** Tiles that it keeps from red ground, and that it walks between two decisions. */
const WARY = 0.2;
const STRIDE = 1;

/** Given the move that would close on the nearest monster and strike it, the move to make. */
type Habit = (view: HauntView, onward: Move) => Move;

/** Tiles from a place to the nearest red ground. */
export function leeway({ threats }: HauntView, place: Point): number {
  return Math.min(...threats.map((threat) => gapFrom(threat, place)));
}

/** It steps off red ground, and waits at its edge. */
export const keepOff: Habit = (view, onward) => {
  const { hero, room } = view;
  if (leeway(view, hero) < WARY) return bestWay(room.tiles, hero, STRIDE, (end) => -leeway(view, end));
  return leeway(view, after(room.tiles, hero, onward, STRIDE)) < WARY ? { ...onward, ...STAND } : onward;
};

/** Finds its way round the house as well as any, takes the first offer, and fights by habit. */
export function simpleBot(habit = keepOff): Bot<HauntKinds> {
  const [router, explorer] = [new Router(), new Explorer()];
  let held = STAND;
  return (view) => {
    const { hero, room, offer } = view;
    const [option] = offer?.options ?? [];
    if (option) {
      explorer.answered(view);
      return [{ type: "choose", option: option.id }];
    }
    if (view.waiting || view.party !== null || hero.health === 0) return [];
    const quarry = least(foesIn(view), (foe) => distance(hero, foe) + (foe.warded || foe.guise === "bat" ? 40 : 0));
    const mist = quarry?.guise === "mist" && quarry.flying;
    const aim = room.cleared
      ? explorer.next(view)
      : quarry && (mist ? seekSunlight(view, quarry) : attack(view, quarry));
    const wish = approachTo(view, router, hero, aim);
    const step: Move = typeof wish === "function" ? bestWay(room.tiles, hero, STRIDE, wish) : wish;
    const onward: Move = aim?.reach && distance(hero, aim) <= aim.reach ? { ...step, press: "strike" } : step;
    const move = room.cleared ? onward : habit(view, onward);
    const commands = commandsFor(move, held);
    held = move;
    return commands;
  };
}
