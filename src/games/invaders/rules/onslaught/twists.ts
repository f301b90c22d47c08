import { between, pick } from "../../../../core/dice.ts";
import { TICKS_PER_SECOND, WIDTH } from "../field.ts";
import { onField } from "../helm.ts";
import { spawn } from "./aliens.ts";
import { flyStraight } from "./flights.ts";
import { launchBomb } from "./launch.ts";
import type { TwistName } from "./rows.ts";
import type { OnslaughtTick, State } from "./state.ts";

const SECOND = TICKS_PER_SECOND;
const ROCK = { heights: [112, 128], ticks: 14 * SECOND } as const;
/** It carries a shot about half a file aside by the time that it reaches the front rank. */
const WIND = 0.05;
const METEOR = { speed: 3.5, warning: 70, scatter: 50 } as const;

/** What each twist does now and then. Returns the ticks until it is next due. */
const turns: Partial<Record<TwistName, (state: State, tick: OnslaughtTick) => number>> = {
  rocks(state, tick): number {
    const rock = spawn(state, "rock", null, { x: 0, y: 0 });
    const lane = tick.roll(ROCK.heights.length);
    const [from, to] = lane === 0 ? [-20, WIDTH + 20] : [WIDTH + 20, -20];
    rock.x = from;
    rock.y = ROCK.heights[lane] ?? 0;
    flyStraight(rock, "drift", { x: to, y: rock.y }, ROCK.ticks);
    return between(tick, 3 * SECOND, 6 * SECOND);
  },
  /** There is always a calm between two gusts. */
  wind(state, tick): number {
    state.wind = state.wind === 0 ? pick(tick, [-WIND, WIND]) : 0;
    tick.emit({ type: "gust", wind: Math.sign(state.wind) });
    return state.wind === 0 ? 2 * SECOND : between(tick, 6 * SECOND, 9 * SECOND);
  },
  meteors(state, tick): number {
    const x = onField(pick(tick, state.ships).x + between(tick, -METEOR.scatter, METEOR.scatter));
    launchBomb(state, "meteor", null, { x, speed: METEOR.speed, wait: METEOR.warning });
    return between(tick, 4 * SECOND, 7 * SECOND);
  },
};

export function turnTwist(state: State, tick: OnslaughtTick): void {
  if (--state.twistWait === 0) state.twistWait = turns[state.sector.twist]?.(state, tick) ?? 0;
}
