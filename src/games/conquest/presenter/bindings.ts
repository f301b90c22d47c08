import type { Binding } from "../../ui.ts";
import { arrows } from "./cursor.ts";

/** No letters: those name the cities. */
export const bindings: Binding[] = [
  ...[25, 50, 75, 100].map((percent, index) => ({
    action: `send-${percent}`,
    label: `Send ${percent}%`,
    keys: [String(index + 1)],
    bar: "Share",
  })),
  { action: "fewer", label: "Send 5% less", keys: ["-"], repeats: true },
  { action: "more", label: "Send 5% more", keys: ["+", "="], repeats: true },
  { action: "cities", label: "All your cities", keys: ["space"] },
  { action: "troops", label: "All field troops", keys: ["0"] },
  { action: "also", label: "And another source", keys: [","] },
  { action: "clear", label: "Clear the choice", keys: ["backspace"] },
  ...Object.keys(arrows).map((key) => ({
    action: `cursor-${key}`,
    label: `Cursor ${key}`,
    keys: [key],
    bar: "Cursor",
    repeats: true,
  })),
  { action: "enter", label: "Click, or box corner", keys: ["enter"], bar: "Box" },
  { action: "hurry", label: "Fast-forward", keys: [">"] },
];
