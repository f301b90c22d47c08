import type { Arcade } from "../arcade/arcade.ts";
import type { GraphicsChoice } from "../arcade/settings.ts";
import type { ColourDepth } from "../cells/grid.ts";
import { serverAddress } from "../runs/server-address.ts";
import { detectDisplay, suitsPictures } from "../terminal/display.ts";
import { launch } from "../terminal/launch.ts";
import { asWrongCall, WrongCall } from "./console.ts";
import { DEFAULT_SITE } from "./site.ts";

/** The flags that go with any command. */
export interface CommonFlags {
  mute?: boolean;
  ascii?: boolean;
  color?: ColourDepth;
  graphics?: GraphicsChoice;
  server?: string;
}

/** The server that `--server` or QUADCADE_SERVER names, with a slash at its end. */
export function serverNamed(flags: CommonFlags): string | undefined {
  const named = flags.server ?? process.env.QUADCADE_SERVER;
  return named ? asWrongCall(() => serverAddress(named)) : undefined;
}

/** Opens the arcade in this terminal, if there is one. */
export function openArcade(flags: CommonFlags, begin?: (arcade: Arcade) => Promise<unknown>): Promise<never> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
    throw new WrongCall(
      "This needs an interactive terminal, and there is none here. To play in a browser, run: quadcade web",
    );
  }
  const display = detectDisplay(flags, process.env);
  const graphics = { flag: flags.graphics, likely: suitsPictures(display, process.env) };
  return launch({
    display,
    graphics,
    muted: Boolean(flags.mute),
    site: DEFAULT_SITE,
    server: serverNamed(flags),
    begin,
  });
}
