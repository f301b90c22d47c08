import type { Arcade } from "../arcade/arcade.ts";
import { type GamepadReading, isUnknown, type PadControl, PRESSED, readControl } from "../arcade/gamepad-layout.ts";
import { JOIN } from "../arcade/party.ts";
import type { PadLayout, Page } from "../stage/screen.ts";
import { Cursor } from "./gamepad-cursor.ts";
import { headingsOf, type VirtualKey, VirtualKeys } from "./virtual-keys.ts";

const actionButtons: PadControl[] = ["a", "b", "x", "y", "rightBumper", "leftBumper", "leftTrigger"];
const buttons: PadControl[] = [...actionButtons, "select", "start"];
const menuKeys: Partial<Record<PadControl, string>> = {
  a: "enter",
  b: "escape",
  x: "space",
  y: JOIN,
  select: "?",
  start: "escape",
};

/** Every connected gamepad. Each holds keys of its own, and all share one pointer, unless in play it is somebody else's. */
export class Gamepads {
  private readonly keys: VirtualKeys;
  private readonly cursor = new Cursor();
  private lastPoll = 0;
  private connected = false;
  /** A real key or click has come, after which every browser allows sound. */
  private gestured = false;

  constructor(private readonly arcade: Arcade) {
    this.keys = new VirtualKeys(arcade);
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, ({ isTrusted }) => {
        this.gestured ||= isTrusted;
      });
    }
    addEventListener("gamepadconnected", () => {
      this.connected = true;
      this.greet();
    });
    addEventListener("gamepaddisconnected", () => {
      arcade.interrupt();
      // Where several play, the pause menu says whose it was.
      if (arcade.party.unplugged < 0) arcade.notify("A gamepad was unplugged.");
    });
  }

  poll({ pad, readsGamepads }: Page, now: number): void {
    if (!this.connected) return;
    const gamepads = readsGamepads ? [] : this.readings;
    this.keys.hold(new Map(gamepads.flatMap((gamepad) => this.keysOf(gamepad, pad))));

    const devices = this.arcade.party.devices(true);
    const pointing = gamepads.filter(
      ({ index }) => !pad || devices.find(({ gamepad }) => gamepad === index)?.pointer !== false,
    );
    const most = (control: PadControl): number =>
      Math.max(0, ...pointing.map((gamepad) => readControl(gamepad, control, this.arcade.settings)));
    const [across, down] = [most("pointRight") - most("pointLeft"), most("pointDown") - most("pointUp")];
    this.cursor.update(across, down, most("rightTrigger") > PRESSED, Math.min(0.1, now - this.lastPoll));
    this.lastPoll = now;
  }

  private get readings(): GamepadReading[] {
    return this.arcade.platform.gamepads?.() ?? [];
  }

  private greet(): void {
    const { settings } = this.arcade;
    const advice = this.readings.some((gamepad) => isUnknown(gamepad, settings))
      ? "This gamepad's buttons are not known. Set them in Settings, Keys, Gamepad."
      : "Gamepad: the left stick moves and Start pauses. The right stick points, and its trigger clicks.";
    const silent = !this.gestured && !settings.muted;
    this.arcade.notify(silent ? `${advice} For sound, press a key or click once.` : advice);
  }

  private keysOf(reading: GamepadReading, pad: PadLayout | undefined): [string, VirtualKey][] {
    const gamepad = reading.index;
    const push = (control: PadControl): number => readControl(reading, control, this.arcade.settings);
    const held: [string, VirtualKey][] = [];
    for (const key of headingsOf({ x: push("right") - push("left"), y: push("down") - push("up") })) {
      held.push([`pad ${gamepad} ${key}`, { key, action: pad?.stick ? key : undefined, gamepad }]);
    }
    for (const button of buttons.filter((each) => push(each) > PRESSED)) {
      const action = pad?.buttons[actionButtons.indexOf(button)]?.action;
      const key = action ? "" : menuKeys[button];
      if (key !== undefined) held.push([`pad ${gamepad} ${button}`, { key, action, gamepad }]);
    }
    return held;
  }
}
