import { chance, type Dice, pick } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import { least } from "../../../core/lists.ts";
import type { InvadersCommand } from "../rules/commands.ts";
import { SHIP, WIDTH } from "../rules/field.ts";
import type { Direction } from "../rules/helm.ts";
import type { InvadersKinds } from "../rules/index.ts";
import type { BombView, Mover } from "../rules/view.ts";
import { autoBot as classicBot } from "./classic.ts";
import { autoBot as onslaughtBot } from "./onslaught.ts";

const directions: readonly Direction[] = [0, -1, 1];
/** `simple` steps aside from a bomb that will come down this near, this soon. */
const WARY = { units: 18, seconds: 0.7 } as const;

export function autoBot(dice: Dice): Bot<InvadersKinds> {
  const [classic, onslaught] = [classicBot(dice), onslaughtBot(dice)];
  return (view) => (view.mode === "onslaught" ? onslaught(view) : classic(view));
}

export function randomBot(dice: Dice): Bot<InvadersKinds> {
  return (view) => {
    if (view.offer) return [{ type: "choose", option: pick(dice, view.offer.options).id }];
    if (view.mode === "onslaught" && chance(dice, 5)) return [{ type: "dash" }];
    return [chance(dice, 40) ? { type: "fire" } : { type: "steer", direction: pick(dice, directions) }];
  };
}

/** Where a bomb will come down, if that is soon. */
function landing({ x, y, speed, drift = 0 }: BombView & { drift?: number }): number {
  const seconds = speed > 0 ? Math.max(0, SHIP.y - y) / speed : 0;
  return seconds < WARY.seconds ? x + drift * seconds : Infinity;
}

/** Holds fire, stands under the nearest alien, steps aside from bombs and takes the first offer. */
export function simpleBot(): Bot<InvadersKinds> {
  return (view) => {
    const [option] = view.offer?.options ?? [];
    if (option) return [{ type: "choose", option: option.id }];
    const { x } = view.ship;
    const aliens: (Mover & { mark?: { x: number } | null })[] = view.aliens;
    const spots = [...view.bombs.map(landing), ...aliens.flatMap(({ mark }) => mark?.x ?? [])];
    const goal = least(aliens, (alien) => Math.abs(alien.x - x) - alien.y)?.x ?? WIDTH / 2;
    const direction = least(directions, (way) => {
      const place = x + way * WARY.units;
      const crowding = Math.max(0, ...spots.map((spot) => WARY.units - Math.abs(spot - place)));
      return place < 0 || place > WIDTH ? Infinity : 100 * crowding + Math.abs(place - goal);
    });
    const commands: InvadersCommand[] = view.canFire ? [{ type: "fire" }] : [];
    if (direction !== undefined && direction !== view.ship.direction) commands.push({ type: "steer", direction });
    return commands;
  };
}
