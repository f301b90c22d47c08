import { chance, type Dice } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import { least } from "../../../core/lists.ts";
import { clamp } from "../../../core/maths.ts";
import { tuning } from "../levels/classic.ts";
import { HULL } from "../rules/classic/bombs.ts";
import type { ClassicKinds } from "../rules/classic/index.ts";
import type { ClassicView } from "../rules/classic/view.ts";
import type { InvadersCommand } from "../rules/commands.ts";
import { ALIEN, BARRIER, BRICK, FLOOR, SHIP, TICKS_PER_SECOND, WIDTH } from "../rules/field.ts";
import type { Direction } from "../rules/helm.ts";

const directions: readonly Direction[] = [0, -1, 1];
/** Ticks from one decision to the next, and how many decisions it thinks ahead. */
const BEAT = 12;
const BEATS_AHEAD = 4;
/** Per cent of decisions in which it does not look up from its aim. */
const LAPSES = 4;
/** Per cent of its chances to fire that it takes: a person aims, and does not mash. */
const NERVE = 55;
const SHOT_SPEED = tuning.shotSpeed * TICKS_PER_SECOND;

/** Where a moving target will be when a shot reaches its height. */
function lead({ x, y }: { x: number; y: number }, speed: number): number {
  return clamp(x + (speed * (SHIP.y - y)) / SHOT_SPEED, ALIEN.width / 2, WIDTH - ALIEN.width / 2);
}

function underCover({ barriers }: ClassicView, x: number): boolean {
  return barriers.some((barrier) => {
    const column = Math.floor((x - barrier.x) / BRICK);
    return barrier.bricks.some((strength, brick) => strength > 0 && brick % BARRIER.columns === column);
  });
}

/** Where it would like to be: under a pickup, or else under the alien that is most worth going for. */
function station(view: ClassicView): number {
  const { ship, pickup, march } = view;
  if (pickup && pickup.y > FLOOR / 2) return pickup.x;
  const target = least(view.aliens, (alien) => {
    const x = lead(alien, march.speed);
    return Math.abs(x - ship.x) - 1.5 * alien.y + (underCover(view, x) ? 40 : 0);
  });
  return target ? lead(target, march.speed) : WIDTH / 2;
}

/** The least danger that is left after going this way for a beat, if the later beats are chosen well. */
function danger(view: ClassicView, from: number, run: number, direction: Direction, beat: number): number {
  let x = from;
  for (let tick = 1; tick <= BEAT; tick++) {
    const speed = tuning.shipSpeed * (1 + Math.min(1, (run + tick) / tuning.runUp));
    x = clamp(x + direction * speed, SHIP.width / 2, WIDTH - SHIP.width / 2);
    for (const bomb of view.bombs) {
      const y = bomb.y + (bomb.speed * (beat * BEAT + tick)) / TICKS_PER_SECOND;
      if (y >= HULL.top - 1 && y <= FLOOR + 1 && Math.abs(bomb.x - x) < HULL.halfWidth + 2) return BEATS_AHEAD - beat;
    }
  }
  let safest = beat + 1 < BEATS_AHEAD ? Infinity : 0;
  for (const next of directions) {
    if (safest > 0) safest = Math.min(safest, danger(view, x, next === direction ? run + BEAT : 0, next, beat + 1));
  }
  return safest;
}

function linedUp(view: ClassicView): boolean {
  const { ship, saucer, march } = view;
  const above = (x: number): boolean => Math.abs(x - ship.x) < ALIEN.width / 2 - 2;
  return (
    view.aliens.some((alien) => above(lead(alien, march.speed))) || (!!saucer && above(lead(saucer, saucer.speed)))
  );
}

export function autoBot(dice: Dice): Bot<ClassicKinds> {
  let run = 0;
  return (view) => {
    const { ship } = view;
    const goal = station(view);
    const careless = chance(dice, LAPSES) || (view.power?.kind === "shield" && view.power.left > 0.15);
    const direction = least(directions, (each) => {
      const risk = careless ? 0 : danger(view, ship.x, each === ship.direction ? run : 0, each, 0);
      return 1000 * risk + Math.abs(ship.x + each * BEAT * tuning.shipSpeed - goal);
    });
    run = direction === ship.direction ? run + BEAT : BEAT;

    const commands: InvadersCommand[] = [];
    // It shoots through its own cover only once the aliens are low enough to make that urgent.
    const pressed = view.aliens.some((alien) => alien.y > BARRIER.y - ALIEN.height);
    const willing = pressed || (chance(dice, NERVE) && !underCover(view, ship.x));
    if (view.canFire && willing && linedUp(view)) commands.push({ type: "fire" });
    if (direction !== undefined && direction !== ship.direction) commands.push({ type: "steer", direction });
    return commands;
  };
}
