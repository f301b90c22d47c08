import { at } from "../core/lists.ts";
import type { Binding } from "../games/ui.ts";
import { isHeading } from "./key-pad.ts";

export type Half = "left" | "right";

/** Ends a latched move. It is the arcade's action, and no presenter hears of it. */
export const STOP = "stop";

/**
 * A half of the keyboard is laid out like a gamepad, with `buttons` in the order of A, B, X, Y, the right and left
 * bumpers and the left trigger. So every game that a gamepad plays has keys for two, and no table of its own.
 */
const layouts = {
  left: { moves: ["w", "a", "s", "d"], buttons: ["space", "f", "g", "e", "t", "r", "v"], stop: "x" },
  right: { moves: ["up", "left", "down", "right"], buttons: ["enter", "l", "k", "j", "o", "i", "u"], stop: "n" },
};

/** An action as a menu knows it. Where nobody walks, the directions move a cursor. */
export function inMenu(action: string): string {
  return action.replace("cursor-", "");
}

/** The default keys of one half. `buttons` are the actions of a gamepad's buttons. */
export function halfOf(bindings: Binding[], buttons: string[], half: Half): Binding[] {
  const layout = layouts[half];
  const own = bindings.map((binding) => {
    const button = layout.buttons.filter((_, index) => buttons[index] === binding.action);
    const move = layout.moves.filter((_, index) => binding.keys.includes(at(layouts.right.moves, index)));
    return { ...binding, keys: [...button, ...move] };
  });
  // In a game that is only steered sideways, Up is free and close at hand.
  const spare = layout.moves.filter((key) => !own.some(({ keys }) => keys.includes(key)));
  const walks = bindings.some(({ action }) => isHeading(action));
  const stop = walks ? [{ action: STOP, label: "Stop moving", keys: [...spare, layout.stop] }] : [];
  // Up comes first, so that the key bar spells WASD.
  const rank = ({ action }: Binding): number => Number(inMenu(action) !== "up");
  return [...own, ...stop].map((binding) => ({ ...binding, byPlace: true })).sort((a, b) => rank(a) - rank(b));
}
