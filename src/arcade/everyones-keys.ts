import { playerName } from "../games/players.ts";
import type { Binding, Lesson } from "../games/ui.ts";
import { keyLabel } from "../stage/input.ts";
import type { Help, Shortcut } from "../stage/screen.ts";
import { STOP } from "./halves.ts";
import { barOf, keyFor } from "./keymap.ts";
import type { Person } from "./person.ts";

// How the keys of everybody at the machine are told: in the key bar, the lessons and the help.

/** In the order of the seats, as in "Space|Enter". */
function inTurn(labels: (string | undefined)[]): string {
  return [...new Set(labels.filter(Boolean))].join("|");
}

/** The key for an action, of each person who has one. */
export function keysFor(people: readonly Person[], action: string): string | undefined {
  return inTurn(people.map(({ bindings }) => keyLabel(keyFor(bindings, action) ?? ""))) || undefined;
}

export function keyBarOf(people: readonly Person[]): Shortcut[] {
  const entries = people.flatMap(({ bindings }) => barOf(bindings.filter(({ keys }) => keys.length > 0)));
  const bar = [...new Set(entries.map(({ label }) => label))].map((label) => ({
    keys: [],
    label,
    shown: inTurn(entries.map((entry) => (entry.label === label ? entry.shown : undefined))),
  }));
  if (!people.some(({ pad }) => pad.runsOn)) return bar;
  const stop = keysFor(people, STOP);
  // A narrow bar drops its later entries, and two who are latched cannot do without this one.
  return stop
    ? bar.toSpliced(1, 0, { keys: [], label: "Stop", shown: stop })
    : [...bar, { keys: ["."], label: "Stop" }];
}

/** Those that name no key which nobody has. */
export function lessonsFor(people: readonly Person[], lessons: Lesson[]): Lesson[] {
  return lessons.filter(({ text }) =>
    [...text.matchAll(/\{([\w-]+)\}/g)].every(([, action = ""]) => keysFor(people, action)),
  );
}

export function latchWarning(people: readonly Person[]): string {
  return `This terminal cannot see two held keys, so each move runs on. ${keysFor(people, STOP)} stops.`;
}

/** Each action with everybody's keys for it. */
export function sharedHelp(people: readonly Person[], alone: Help): Help {
  const keysOf = (bindings: Binding[], action: string): string =>
    bindings.flatMap((binding) => (binding.action === action ? binding.keys.map(keyLabel) : [])).join(" ");
  const actions = new Map(people.flatMap(({ bindings }) => bindings).map(({ action, label }) => [action, label]));
  const rows = [...actions].map(([action, label]): [string, string] => [
    inTurn(people.map(({ bindings }) => keysOf(bindings, action))),
    label,
  ]);
  const who = people.map(({ seat, device }) => `${playerName(seat)}: ${device.name.toLowerCase()}`);
  return {
    ...alone,
    goal: `${alone.goal} ${who.join(". ")}.`,
    controls: [...rows.filter(([keys]) => keys), ["P Esc", "Pause"]],
  };
}
