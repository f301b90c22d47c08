import { listing as conquest } from "./conquest/listing.ts";
import type { Listing } from "./entry.ts";
import { listing as invaders } from "./invaders/listing.ts";
import { listing as raid } from "./raid/listing.ts";
import { listing as rescue } from "./rescue/listing.ts";

/** In the order of the menu. */
export const listings: readonly Listing[] = [invaders, raid, conquest, rescue];

export function listingOf(name: string): Listing | undefined {
  return listings.find((listing) => listing.name === name);
}

/** Whose builder `quadcade edit` opens, when nothing says. */
export const DEFAULT_BUILDER = "conquest";
