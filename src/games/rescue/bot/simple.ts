import type { Bot } from "../../../core/game.ts";
import { least } from "../../../core/lists.ts";
import { distance } from "../../../core/maths.ts";
import { AHEAD } from "../rules/facing.ts";
import type { RescueView, StoryKinds } from "../rules/index.ts";
import { face, goTo, type Move, STAND, strikeAt } from "./moves.ts";

/** Tiles from which it backs away from a wind-up. */
const WARY = 3;

function moveFor(view: RescueView): Move {
  const { hero, monsters, items, room } = view;
  const menace = monsters.find((monster) => monster.action === "windup" && distance(hero, monster) < WARY);
  if (menace) {
    const { x, y } = face(view, { x: 2 * hero.x - menace.x, y: 2 * hero.y - menace.y });
    return { x, y };
  }
  const quarry = least(monsters, (monster) => (monster.flying ? Infinity : distance(hero, monster)));
  if (quarry) return distance(hero, quarry) <= hero.reach ? strikeAt(view, quarry) : goTo(view, quarry);
  const item = least(items, (one) => distance(hero, one));
  if (item) return goTo(view, item);
  const door = room.doors.find(({ leads }) => leads === "onward");
  if (!door) return STAND;
  return distance(hero, door) < 1.2 ? (AHEAD[door.side] as Move) : goTo(view, door);
}

/** Walks to the nearest monster, strikes, and backs away from a wind-up. */
export const simpleBot: Bot<StoryKinds> = (view) => {
  if (view.party !== null) return [];
  const { press, ...stick } = moveFor(view);
  return [{ type: "steer", ...stick }, ...(press ? [{ type: press }] : [])];
};
