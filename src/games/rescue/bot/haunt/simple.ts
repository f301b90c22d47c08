import type { Bot } from "../../../../core/game.ts";
import { least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { HauntView } from "../../rules/haunt/view-types.ts";
import type { HauntKinds } from "../../rules/index.ts";
import { attack, Explorer, foesIn, seekSunlight } from "./errands.ts";
import { approachTo, bestWay, commandsFor, type Move, STAND } from "./moves.ts";
import { Router } from "./route.ts";

/** Tiles from which it backs away from a wind-up, and that it walks between two decisions. */
const WARY = 3;
const STRIDE = 1;

/** Given the move that would close on the nearest monster and strike it, the move to make. */
export type Habit = (view: HauntView, onward: Move) => Move;

export const backAway: Habit = (view, onward) => {
  const { hero, room } = view;
  const menace = foesIn(view).find((foe) => foe.action === "windup" && distance(foe, hero) - foe.size < WARY);
  return menace ? bestWay(room.tiles, hero, STRIDE, (end: Point) => -distance(end, menace)) : onward;
};

/** Finds its way round the house as well as any, takes the first offer, and fights by habit. */
export function simpleBot(habit = backAway): Bot<HauntKinds> {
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
