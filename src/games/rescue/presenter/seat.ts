import type { Seat } from "../../ui.ts";
import type { RescueLooks } from "../art/looks.ts";
import type { StoryKinds } from "../rules/index.ts";

export type RescueSeat = Seat<StoryKinds, RescueLooks>;
