import { keyLabel } from "../../../stage/input.ts";
import type { Seat } from "../../ui.ts";
import type { RescueLooks } from "../art/looks.ts";
import type { HauntKinds, StoryKinds } from "../rules/index.ts";

export type RescueSeat = Seat<StoryKinds, RescueLooks>;
export type HauntSeat = Seat<HauntKinds, RescueLooks>;

/** For the words that tell of the bed. */
export function hideKeyOf(seat: RescueSeat | HauntSeat): string {
  return seat.byTouch ? "its button" : keyLabel(seat.keyFor("hide") ?? "-");
}
