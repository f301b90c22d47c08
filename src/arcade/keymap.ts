import type { Binding } from "../games/cabinet.ts";
import { nameOf } from "../games/catalogue.ts";
import { type KeyStroke, keyLabel } from "../stage/input.ts";
import type { Help, PadLayout, Shortcut } from "../stage/screen.ts";
import type { Machine } from "./house.ts";
import { isHeading } from "./key-pad.ts";
import type { Settings } from "./settings.ts";

/** A game's bindings in one mode, with the player's own keys in place of the defaults. */
export function bindingsOf(machine: Machine, mode: string, settings: Settings): Binding[] {
  const own = settings.keys[nameOf(machine)] ?? {};
  return machine.cabinet.bindings(mode).map((binding) => ({ ...binding, keys: own[binding.action] ?? binding.keys }));
}

export function keyFor(bindings: Binding[], action: string): string | undefined {
  return bindings.find((binding) => binding.action === action)?.keys[0];
}

/** Movement goes by a key's place on the keyboard, and all else by its letter. */
export function bindingFor(
  bindings: Binding[],
  { key, position = key, action: meant }: KeyStroke,
): Binding | undefined {
  if (meant) return bindings.find(({ action }) => action === meant);
  return (
    bindings.find(({ action, keys }) => isHeading(action) && keys.includes(position)) ??
    bindings.find(({ action, keys }) => !isHeading(action) && keys.includes(key))
  );
}

function firstKeys(bindings: Binding[]): string {
  const labels = bindings.map(({ keys }) => keyLabel(keys[0] ?? "-"));
  return labels.join(labels.every((label) => label.length === 1) ? "" : "/");
}

export function barOf(bindings: Binding[]): Shortcut[] {
  const words = new Set(bindings.flatMap(({ bar }) => bar ?? []));
  return [...words].map((label) => ({
    keys: [],
    label,
    shown: firstKeys(bindings.filter(({ bar }) => bar === label)),
  }));
}

export function padOf(bindings: Binding[]): PadLayout {
  const moves = (action: string): boolean => bindings.some((binding) => binding.action === action);
  return {
    stick: moves("up") ? "free" : moves("left") ? "sideways" : null,
    buttons: bindings.flatMap(({ action, touch }) => (touch ? { action, label: touch } : [])),
  };
}

export function helpOf(machine: Machine, mode: string, settings: Settings): Help {
  const { cabinet, game } = machine;
  const bindings = bindingsOf(machine, mode, settings);
  const controls: Help["controls"] = bindings.map(({ keys, label }) => [keys.map(keyLabel).join(" "), label]);
  if (bindings.some(({ action }) => isHeading(action))) controls.push([".", "Stop moving"]);
  controls.push(...(cabinet.tips?.(mode) ?? []), ["P Esc", "Pause"]);
  if (!bindings.some(({ keys }) => keys.includes("m"))) controls.push(["M", "Mute"]);
  return { title: game.title, goal: cabinet.goal(mode), controls };
}
