import * as v from "valibot";
import type { ModeRules, Rules } from "../../../core/rules.ts";
import { type ClassicKinds, classic } from "./classic/index.ts";
import { setupSchema as classicSchema } from "./classic/setup.ts";
import { commandSchema, type InvadersCommand } from "./commands.ts";
import { TICKS_PER_SECOND } from "./field.ts";
import { type OnslaughtKinds, onslaught } from "./onslaught/index.ts";
import { setupSchema as onslaughtSchema } from "./onslaught/setup.ts";

type Either<Part extends keyof ClassicKinds> = ClassicKinds[Part] | OnslaughtKinds[Part];

export interface InvadersKinds {
  setup: Either<"setup">;
  state: Either<"state">;
  command: InvadersCommand;
  view: Either<"view">;
  event: Either<"event">;
}

function isOnslaught(setup: unknown): setup is OnslaughtKinds["setup"] {
  return typeof setup === "object" && setup !== null && "sectors" in setup;
}

/** The cast is safe, because a state is only ever handed back to the mode that started it. */
function modeOf(setup: InvadersKinds["setup"]): ModeRules<InvadersKinds> {
  return (isOnslaught(setup) ? onslaught : classic) as ModeRules<InvadersKinds>;
}

export const rules: Rules<InvadersKinds> = {
  game: "invaders",
  revision: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  setupSchema: v.lazy((setup) => (isOnslaught(setup) ? onslaughtSchema() : classicSchema)),
  commandSchema,
  constants: new Set(["setup"]),
  seats: (setup) => (isOnslaught(setup) ? setup.players : 1),
  start: (setup, tick) => modeOf(setup).start(setup, tick),
  refuse: (state, command, seat) => modeOf(state.setup).refuse(state, command, seat),
  apply: (state, command, tick, seat) => modeOf(state.setup).apply(state, command, tick, seat),
  step: (state, tick) => modeOf(state.setup).step(state, tick),
  view: (state, seat) => modeOf(state.setup).view(state, seat),
  outcome: (state) => state.result,
  standing: (state, seat) => modeOf(state.setup).standing(state, seat),
};
