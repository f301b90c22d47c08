import { headings } from "../../../stage/input.ts";
import type { Binding } from "../../ui.ts";

/** No letters: those name the cities. */
export const bindings: Binding[] = [
  ...[25, 50, 75, 100].map((percent, index) => ({
    action: `send-${percent}`,
    label: `Send ${percent}%`,
    keys: [String(index + 1)],
    bar: "Share",
    family: "Send 25, 50, 75, 100%",
  })),
  { action: "fewer", label: "Send 5% less", keys: ["-"], repeats: true },
  { action: "more", label: "Send 5% more", keys: ["+", "="], repeats: true },
  { action: "cities", label: "All your cities", keys: ["space"] },
  { action: "troops", label: "All field troops", keys: ["0"] },
  { action: "also", label: "And another source", keys: [","] },
  { action: "clear", label: "Clear the choice", keys: ["backspace"] },
  ...Object.keys(headings).map((key) => ({
    action: `cursor-${key}`,
    label: `Cursor ${key}`,
    keys: [key],
    bar: "Cursor",
    family: "Move the cursor",
    repeats: true,
  })),
  { action: "enter", label: "Click, or box corner", keys: ["enter"], bar: "Pick" },
  { action: "hurry", label: "Fast-forward", keys: [">"] },
];

/** In the order of a gamepad's buttons: A, B, X, Y, the right and left bumpers, and the left trigger. */
const onGamepad = ["enter", "clear", "cities", "works", "power", "supply", "more"];

const warOnly: Binding[] = [
  { action: "raise", label: "Raise a town", keys: ["5"] },
  { action: "tower", label: "Tower, or town again", keys: ["6"] },
  { action: "forge", label: "Forge, or town again", keys: ["7"] },
  { action: "supply", label: "Standing order", keys: ["8"] },
  { action: "power", label: "Commander's power", keys: ["9"] },
  { action: "mark", label: "Mark for an ally", keys: ["/"] },
  { action: "works", label: "Next thing to build", keys: ["tab"] },
];

export const warBindings: Binding[] = [...warOnly, ...bindings.filter(({ action }) => action !== "hurry")].map(
  (binding) => ({
    ...binding,
    gamepad: onGamepad.includes(binding.action) ? onGamepad.indexOf(binding.action) : undefined,
  }),
);
