import * as v from "valibot";
import { words } from "./schema.ts";

// Picking an upgrade, a route or a purchase works alike in every game: the view has an `offer`, and `choose` answers it.

export interface OfferOption {
  id: string;
  title: string;
  text: string;
  price?: number;
}

/** Lists only what can be taken now. Where declining is allowed, that is the last option. */
export interface Offer {
  title: string;
  options: OfferOption[];
}

export interface Choose {
  type: "choose";
  option: string;
}

export const chooseSchema = v.strictObject({ type: v.literal("choose"), option: words(60) });

/** `offered` holds the ids of the options, and is empty while there is no offer. */
export function refuseToChoose(offered: readonly string[], { option }: Choose): string | null {
  if (offered.length === 0) return "There is nothing to choose now";
  return offered.includes(option) ? null : `That is not on offer. Choose from ${offered.join(", ")}`;
}

/** The offer in a view of any game, if it has one. */
export function offerIn(view: unknown): Offer | null {
  return (view as { offer?: Offer | null }).offer ?? null;
}
