import type { Point } from "../../../core/maths.ts";
import { apparition, burst, type Cue, flash, shake, sound, speech } from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { InvadersLooks } from "../art/looks.ts";
import { sounds } from "../art/sounds.ts";

// The cues that every mode has.

export type InvadersCue = Cue<InvadersLooks>;

export const fire = [colour.cream, colour.gold, colour.orange, colour.crimson];

export function blast({ x, y }: Point, shade: Colour, radius: number): InvadersCue {
  return apparition(radius / 50, (age) => ({ look: "blast", x, y, colour: shade, radius, age }));
}

export function shipLost(event: Point & { type: "wrecked" | "landed" }, lives: number): InvadersCue[] {
  return [
    sound(sounds.wreck),
    blast(event, colour.orange, 30),
    burst(event, fire, 40, 130),
    shake(1),
    flash(colour.red),
    speech(event.type === "landed" ? "The aliens have landed" : `Hit. Lives left: ${lives}`),
  ];
}
