import { render } from "preact";
import { Arcade } from "../arcade/arcade.ts";
import { messageOf } from "../core/problem.ts";
import { colour, cssColour } from "../stage/palette.ts";
import { acceptArrivals } from "./arrivals.ts";
import { browserHost } from "./host.ts";
import { listenToKeys } from "./keyboard.ts";
import { PageView } from "./page-view.tsx";

async function start(root: HTMLElement): Promise<void> {
  for (const [name, shade] of Object.entries(colour))
    document.documentElement.style.setProperty(`--${name}`, cssColour(shade));
  const arcade = await Arcade.open(browserHost());
  const draw = (): void => render(<PageView frame={arcade.frame(true)} arcade={arcade} />, root);

  const leave = (): void => {
    arcade.interrupt();
    arcade.keep();
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  listenToKeys(arcade, draw);
  acceptArrivals(arcade);

  root.replaceChildren();
  const frame = (milliseconds: number): void => {
    try {
      arcade.advance(milliseconds / 1000);
      draw();
    } catch (error) {
      reportError(error);
      arcade.recover(`Quadcade stopped on an error of its own: ${messageOf(error)}`);
    }
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

const root = document.getElementById("arcade");
if (root) start(root);
