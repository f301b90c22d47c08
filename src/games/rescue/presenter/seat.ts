import type { Seat } from "../../ui.ts";
import type { RescueLooks } from "../art/looks.ts";
import type { HauntKinds, StoryKinds } from "../rules/index.ts";

export type RescueSeat = Seat<StoryKinds, RescueLooks>;
export type HauntSeat = Seat<HauntKinds, RescueLooks>;
