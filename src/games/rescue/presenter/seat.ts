import type { Seat } from "../../cabinet.ts";
import type { RescueLooks } from "../art/looks.ts";
import type { RescueKinds } from "../rules/index.ts";

export type RescueSeat = Seat<RescueKinds, RescueLooks>;
