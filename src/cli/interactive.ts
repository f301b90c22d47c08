import type { Arcade } from "../arcade/arcade.ts";
import type { ColourDepth } from "../cells/grid.ts";
import { detectDisplay } from "../terminal/display.ts";
import { launch } from "../terminal/launch.ts";
import { WrongCall } from "./console.ts";
import { DEFAULT_SITE } from "./site.ts";

/** The flags that go with any command. */
export interface CommonFlags {
  mute?: boolean;
  ascii?: boolean;
  color?: ColourDepth;
}

/** Opens the arcade in this terminal, if there is one. */
export function openArcade(flags: CommonFlags, begin?: (arcade: Arcade) => Promise<unknown>): Promise<never> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
    throw new WrongCall(
      "This needs an interactive terminal, and there is none here. To play in a browser, run: quadcade web",
    );
  }
  return launch({ display: detectDisplay(flags, process.env), muted: Boolean(flags.mute), site: DEFAULT_SITE, begin });
}
