import type { Mode } from "../core/game.ts";
import { nameOf } from "../games/entry.ts";
import type { Binding } from "../games/ui.ts";
import { type KeyStroke, keyLabel } from "../stage/input.ts";
import type { Help, PadLayout, Shortcut } from "../stage/screen.ts";
import type { LoadedGame } from "./app.ts";
import { halfOf } from "./halves.ts";
import { isHeading } from "./key-pad.ts";
import { type Device, everything, type Party } from "./party.ts";
import type { Settings } from "./settings.ts";

/** A game's modes, in sets that have the same controls and so are rebound together. */
export function layoutsOf({ game, ui }: LoadedGame): Mode[][] {
  const layouts = new Map<string, Mode[]>();
  for (const mode of game.modes) {
    const controls = JSON.stringify(ui.bindings(mode.name));
    layouts.set(controls, [...(layouts.get(controls) ?? []), mode]);
  }
  return [...layouts.values()];
}

/** What the settings know one mode of one game by, or one half of the keyboard in it. */
export function modeKey(loaded: LoadedGame, mode: string, keys: Device["keys"] = "all"): string {
  return `${nameOf(loaded)}/${mode}${keys === "all" ? "" : `/${keys}`}`;
}

export function walksIn({ ui }: LoadedGame, mode: string): boolean {
  return ui.bindings(mode).some(({ action }) => isHeading(action));
}

/** By seat. */
export function devicesIn(party: Party, loaded: LoadedGame, mode: string): Device[] {
  return party.devices(walksIn(loaded, mode));
}

/** In the order of `PadLayout.buttons`. As capitals, they are no key of a keyboard. */
const PAD_BUTTONS = ["A", "B", "X", "Y", "RB", "LB", "LT"];

/** A game's bindings in one mode, for somebody who has that device, with their own keys in place of the defaults. */
export function bindingsOf(
  loaded: LoadedGame,
  mode: string,
  settings: Settings,
  { keys, gamepad }: Omit<Device, "name"> = everything,
): Binding[] {
  const { game, ui } = loaded;
  const defaults = ui.bindings(mode);
  const buttons = padOf(defaults).buttons.map(({ action }) => action);
  if (!keys) {
    return defaults.map((binding) => {
      const button = PAD_BUTTONS[buttons.indexOf(binding.action)];
      const onPad = button ? [button] : binding.keys.filter(isHeading);
      return { ...binding, keys: gamepad === undefined ? [] : onPad };
    });
  }
  const hasAll = ({ name }: Mode): boolean => defaults.every(({ action }) => keyFor(ui.bindings(name), action));
  // Somebody's own level is no listed mode, and takes the keys of the first that has all its actions.
  const listed = game.modes.find(({ name }) => name === mode) ?? game.modes.find(hasAll);
  const own = settings.keys[modeKey(loaded, listed?.name ?? mode, keys)] ?? {};
  const usual = keys === "all" ? defaults : halfOf(defaults, buttons, keys);
  return usual.map((binding) => ({ ...binding, keys: own[binding.action] ?? binding.keys }));
}

export function keyFor(bindings: Binding[], action: string): string | undefined {
  return bindings.find((binding) => binding.action === action)?.keys[0];
}

/** Movement and the halves go by a key's place on the keyboard, and all else by its letter. */
export function goesByPlace({ action, byPlace = false }: Binding): boolean {
  return byPlace || isHeading(action);
}

export function bindingFor(
  bindings: Binding[],
  { key, position = key, text, action: fromPad }: KeyStroke,
): Binding | undefined {
  if (fromPad) return bindings.find(({ action }) => action === fromPad);
  return (
    bindings.find((each) => goesByPlace(each) && each.keys.includes(position)) ??
    bindings.find((each) => !goesByPlace(each) && each.keys.includes(key)) ??
    // A letter that is not Latin counts as its place, unless it has been bound itself.
    bindings.find((each) => !goesByPlace(each) && each.keys.includes(text?.toLowerCase() ?? key))
  );
}

function firstKeys(bindings: Binding[]): string {
  const labels = bindings.map(({ keys }) => keyLabel(keys[0] ?? "-"));
  const joined = labels.join(labels.every((label) => label.length === 1) ? "" : "/");
  return joined === "123456789" ? "1-9" : joined;
}

export function barOf(bindings: Binding[]): Shortcut[] {
  const words = new Set(bindings.flatMap(({ bar }) => bar ?? []));
  return [...words].map((label) => ({
    keys: [],
    label,
    shown: firstKeys(bindings.filter(({ bar }) => bar === label)),
  }));
}

/** Such as "WASD Move, Space Fire". */
export function summaryOf(bindings: Binding[]): string {
  const bar = barOf(bindings.filter(({ keys }) => keys.length > 0)).slice(0, 3);
  return bar.map(({ shown, label }) => `${shown} ${label?.toLowerCase()}`).join(", ");
}

export function padOf(bindings: Binding[]): PadLayout {
  const moves = (action: string): boolean => bindings.some((binding) => binding.action === action);
  return {
    stick: moves("up") ? "free" : moves("left") ? "sideways" : null,
    buttons: bindings
      .filter(({ touch, gamepad }) => touch || gamepad !== undefined)
      .sort((a, b) => (a.gamepad ?? 0) - (b.gamepad ?? 0))
      .map(({ action, touch }) => ({ action, label: touch })),
  };
}

export function helpOf(loaded: LoadedGame, mode: string, settings: Settings): Help {
  const { ui, game } = loaded;
  const bindings = bindingsOf(loaded, mode, settings);
  const tips = ui.tips?.(mode) ?? [];
  const controls: Help["controls"] = bindings.flatMap((binding): Help["controls"] => {
    const { keys, label, family } = binding;
    if (!family) return [[keys.map(keyLabel).join(" "), label]];
    const kin = bindings.filter((other) => other.family === family);
    return kin[0] === binding ? [[firstKeys(kin), family]] : [];
  });
  if (bindings.some(({ action }) => isHeading(action))) controls.push([".", "Stop moving"], ...tips);
  // Where nobody walks, pointing is the main way to play.
  else controls.unshift(...tips);
  controls.push(["P Esc", "Pause"]);
  if (!bindings.some(({ keys }) => keys.includes("m"))) controls.push(["M", "Mute"]);
  const touch: Help["controls"] = [
    ...(padOf(bindings).stick ? [["Stick", "Drag to move; let go to stop"] satisfies [string, string]] : []),
    ...bindings.flatMap(({ touch, label }): Help["controls"] => (touch ? [[touch, label]] : [])),
    ...(ui.touchTips?.(mode) ?? []),
  ];
  return { title: game.title, goal: ui.goal(mode), controls, touch };
}
