import * as v from "valibot";
import type { ModeRules, Rules } from "../../../core/rules.ts";
import { commandSchema, type RescueCommand } from "./commands.ts";
import { type HauntKinds, haunt } from "./haunt/index.ts";
import { hauntSchema } from "./haunt/setup.ts";
import { TICKS_PER_SECOND } from "./kinds.ts";
import { type RescueSetup, setupSchema } from "./setup.ts";
import type { RescueEvent } from "./state.ts";
import { type StoryKinds, story } from "./story.ts";
import type { RescueView } from "./view.ts";

export type { HauntKinds, RescueCommand, RescueEvent, RescueSetup, RescueView, StoryKinds };

type Either<Part extends keyof StoryKinds> = StoryKinds[Part] | HauntKinds[Part];

export interface RescueKinds {
  setup: Either<"setup">;
  state: Either<"state">;
  command: RescueCommand;
  view: Either<"view">;
  event: Either<"event">;
}

function isHaunt(setup: unknown): boolean {
  return typeof setup === "object" && setup !== null && "mode" in setup && setup.mode === "haunt";
}

/** The cast is safe, because a state is only ever handed back to the mode that started it. */
function modeOf({ mode }: Either<"setup" | "state">): ModeRules<RescueKinds> {
  return (mode === "haunt" ? haunt : story) as ModeRules<RescueKinds>;
}

export const rules: Rules<RescueKinds> = {
  game: "rescue",
  revision: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema: v.lazy((setup) => (isHaunt(setup) ? hauntSchema() : setupSchema)),
  commandSchema,
  constants: new Set(["tuning", "recipes", "species", "breeds", "weapons", "charms", "plan"]),
  seats: (setup) => (setup.mode === "haunt" ? setup.players : 1),
  start: (setup, tick) => modeOf(setup).start(setup, tick),
  refuse: (state, command, seat) => modeOf(state).refuse(state, command, seat),
  apply: (state, command, tick, seat) => modeOf(state).apply(state, command, tick, seat),
  step: (state, tick) => modeOf(state).step(state, tick),
  view: (state, seat) => modeOf(state).view(state, seat),
  outcome: (state, seat) => modeOf(state).outcome(state, seat),
  standing: (state, seat) => modeOf(state).standing(state, seat),
};
