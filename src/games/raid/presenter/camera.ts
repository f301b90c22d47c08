import { least, sum } from "../../../core/lists.ts";
import { type Box, clamp, type Point, squaredDistance } from "../../../core/maths.ts";
import type { RaidView } from "../rules/index.ts";

/** How far the subject may stray, in tiles, before the camera moves. A terminal redraws everything when it does. */
const SLACK = { x: 3, y: 1.5 };
/** The share of the way that it goes in a tick. */
const EASE = 0.15;
/** How far it looks ahead of each hero, as a share of the way to the middle of the special's aim. */
const LOOK_AHEAD = 0.4;
/** In tiles. Any further, and the hero could leave a phone or a small terminal. */
const MOST_AHEAD = { x: 6, y: 4 };

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The hero, or else the troop that is most in the thick of things. */
function subjectOf({ hero, troops, width, height }: RaidView): Point | null {
  if (hero && hero.health > 0) {
    const [here, aim] = [middleOf(hero), middleOf(hero.aim.special)];
    // A little towards the middle of the village, where the trouble is.
    const lean = clamp((width / 2 - here.x) / 4, -4, 4);
    return {
      x: here.x + clamp(lean + LOOK_AHEAD * (aim.x - here.x), -MOST_AHEAD.x, MOST_AHEAD.x),
      y: here.y + clamp(LOOK_AHEAD * (aim.y - here.y), -MOST_AHEAD.y, MOST_AHEAD.y),
    };
  }
  const living = troops.filter(({ health }) => health > 0);
  const fighting = living.some(({ striking }) => striking) ? living.filter(({ striking }) => striking) : living;
  if (troops.length === 0 && !hero) return { x: width / 2, y: height / 2 };
  const centre = { x: sum(fighting, ({ x }) => x) / fighting.length, y: sum(fighting, ({ y }) => y) / fighting.length };
  return least(fighting, (troop) => squaredDistance(troop, centre)) ?? null;
}

function follow(from: number, to: number, slack: number): number {
  return from + EASE * (to - clamp(to, from - slack, from + slack));
}

export class Camera {
  private focus: Point | null = null;
  private seen: RaidView | null = null;

  /** The next look goes straight to its subject. */
  cut(): void {
    this.focus = null;
    this.seen = null;
  }

  /** Moves once a tick, however often it is asked. */
  look(view: RaidView): Point {
    const subject = view === this.seen ? null : subjectOf(view);
    this.seen = view;
    const { x, y } = this.focus ?? subject ?? { x: view.width / 2, y: view.height / 2 };
    this.focus = subject ? { x: follow(x, subject.x, SLACK.x), y: follow(y, subject.y, SLACK.y) } : { x, y };
    return this.focus;
  }
}
