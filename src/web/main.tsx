import { render } from "preact";
import { Arcade } from "../arcade/arcade.ts";
import { messageOf } from "../core/problem.ts";
import type { Frame } from "../stage/screen.ts";
import { Address } from "./address.ts";
import { dropSecondClicks } from "./double-clicks.ts";
import { acceptDrops } from "./drops.ts";
import { Gamepads } from "./gamepad.ts";
import { listenToKeys } from "./keyboard.ts";
import { keepOffline } from "./offline.ts";
import { PageView } from "./page-view.tsx";
import { browserPlatform } from "./platform.ts";
import { finishWrites } from "./storage.ts";

function pauseWhenAway(arcade: Arcade): void {
  const leave = (): void => {
    arcade.interrupt();
    arcade.keep();
  };
  addEventListener("focus", () => arcade.refresh());
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : arcade.refresh()));
}

async function start(root: HTMLElement): Promise<void> {
  await finishWrites();
  const arcade = await Arcade.open(browserPlatform());
  // Or Continue would join the menu a frame late, and move its buttons from under a finger.
  await arcade.ready();
  const gamepads = new Gamepads(arcade);
  const address = new Address(arcade);
  const draw = (): Frame => {
    const frame = arcade.frame(true);
    render(<PageView frame={frame} arcade={arcade} />, root);
    address.follow();
    return frame;
  };
  const tick = (milliseconds: number): void => {
    try {
      arcade.advance(milliseconds / 1000);
      gamepads.poll(draw().page, milliseconds / 1000);
    } catch (error) {
      reportError(error);
      arcade.recover(`Quadcade stopped on an error of its own: ${messageOf(error)}`);
    }
    requestAnimationFrame(tick);
  };

  // On a laptop that has both, the touch controls come with a finger and go with a key.
  addEventListener("pointerup", ({ pointerType }) => {
    arcade.byTouch ||= pointerType === "touch";
  });
  addEventListener("keydown", ({ target }) => {
    arcade.byTouch &&= target instanceof HTMLInputElement;
  });
  arcade.byTouch = matchMedia("(pointer: coarse)").matches;
  pauseWhenAway(arcade);
  listenToKeys(arcade, draw);
  dropSecondClicks(arcade);
  // The next click may come before the next frame, and must not meet controls with the old values.
  root.addEventListener("click", draw);
  acceptDrops(arcade);
  keepOffline(arcade);
  root.replaceChildren();
  requestAnimationFrame(tick);
}

const root = document.getElementById("arcade");
if (root) start(root);
