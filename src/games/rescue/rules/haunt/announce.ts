import type { Point } from "../../../../core/maths.ts";
import type { Cause, Harm, HarmKind, HauntTick, State } from "./state.ts";

type Figures = Pick<Harm, "radius" | "wait"> & Partial<Omit<Harm, "id" | "x" | "y" | "kind" | "cause" | "warning">>;

/** Ticks for which a harm that stands still hurts, unless it says otherwise. */
const MOMENT = 4;

/** The one way in which a harm comes into a room. */
export function announce(state: State, kind: HarmKind, cause: Cause, { x, y }: Point, figures: Figures): void {
  const {
    radius,
    wait,
    owner = 0,
    aim = { x: 0, y: 1 },
    length = 0,
    pace = 0,
    damage = 1,
    crush = 0,
    from = null,
  } = figures;
  const { lasts = length > 0 ? 1 : MOMENT } = figures;
  const id = state.nextId++;
  state.harms.push({
    id,
    kind,
    cause,
    owner,
    x,
    y,
    radius,
    aim,
    length,
    pace,
    wait,
    warning: wait,
    lasts,
    damage,
    crush,
    from,
    struck: [],
  });
}

/** A harm that is no monster's attack, so that no wind-up tells of it. */
export function creak(
  state: State,
  kind: HarmKind,
  cause: Cause,
  place: Point,
  figures: Figures,
  tick: HauntTick,
): void {
  announce(state, kind, cause, place, figures);
  tick.emit({ type: "creak", kind, radius: figures.radius, x: place.x, y: place.y });
}
