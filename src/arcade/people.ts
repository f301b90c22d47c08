import type { Match } from "../core/match.ts";
import { playerName } from "../games/players.ts";
import type { Binding, Lesson } from "../games/ui.ts";
import { type KeyStroke, keyLabel } from "../stage/input.ts";
import type { Help, Shortcut } from "../stage/screen.ts";
import { STOP } from "./halves.ts";
import { barOf, keyFor } from "./keymap.ts";
import type { Person } from "./person.ts";

// Everybody at the machine together: whose a key is, how their keys are told, and who has won.

export function letGo(people: readonly Person[]): void {
  for (const { pad } of people) pad.stop();
}

/** Gives a stroke to the person whose it is, and returns whether it was taken. `onAction` hears what it stood for. */
export function routeKey(people: readonly Person[], stroke: KeyStroke, onAction: (action: string) => void): boolean {
  const person = people.find((each) => each.owns(stroke));
  if (stroke.phase === "tap") for (const other of people) if (other !== person) other.pad.cutIn();
  const action = person?.key(stroke);
  if (stroke.phase === "up") return action !== undefined;
  if (action) onAction(action);
  else if (stroke.key === ".") letGo(people);
  else return person?.presenter().key?.(stroke) ?? false;
  return true;
}

/** The person whose result is told: the first to have won, if any has. */
export function foremost(people: readonly Person[], match: Match): Person | undefined {
  return people.find(({ seat }) => match.resultFor(seat) === "won") ?? people[0];
}

/** Names the winners, where only some of the people have won. */
export function headlineFor(people: readonly Person[], match: Match): string | undefined {
  const names = people.filter(({ seat }) => match.resultFor(seat) === "won").map(({ seat }) => playerName(seat));
  if (names.length === 0 || names.length === people.length) return undefined;
  return `${names.join(" ")} ${names.length > 1 ? "win" : "wins"}!`;
}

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

/** Leaves out any lesson about an action that nobody has a key for. */
export function lessonsFor(people: readonly Person[], lessons: Lesson[]): Lesson[] {
  return lessons.filter(({ text }) =>
    [...text.matchAll(/\{([\w-]+)\}/g)].every(([, action = ""]) => keysFor(people, action)),
  );
}

export function latchWarning(people: readonly Person[]): string {
  return `This terminal cannot see two held keys, so each move runs on. ${keysFor(people, STOP)} stops.`;
}

/** Each action with everybody's keys for it. */
export function sharedHelp(people: readonly Person[], alone: Help, tips: Help["controls"] = []): Help {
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
    controls: [...rows.filter(([keys]) => keys), ...tips, ["P Esc", "Pause"]],
  };
}
