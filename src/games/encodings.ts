import { encoder as conquest } from "./conquest/encoding.ts";
import type { Encoder } from "./encoding.ts";
import { encoder as invaders } from "./invaders/encoding.ts";
import { encoder as raid } from "./raid/encoding.ts";
import type * as registry from "./registry.ts";
import { encoder as rescue } from "./rescue/encoding.ts";

/** Kept out of the registry, so that only `quadcade env` is built with them. */
export const encoders: Readonly<Record<string, Encoder>> = {
  conquest,
  invaders,
  raid,
  rescue,
} satisfies Record<keyof typeof registry, Encoder>;
