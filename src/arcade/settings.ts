import * as v from "valibot";
import { messageOf, Problem } from "../core/problem.ts";
import { check, list, whole, words } from "../core/schema.ts";
import { setAside } from "../runs/archive.ts";
import { NewerFile, parseStored } from "../runs/stored-file.ts";
import type { Storage } from "../stage/storage.ts";

const SETTINGS_PATH = "settings.json";
const FORMAT = 1;

export const graphicsChoices = ["auto", "cells", "kitty", "sixel"] as const;
export type GraphicsChoice = (typeof graphicsChoices)[number];

const schema = v.looseObject({
  format: v.literal(FORMAT),
  /** Per cent. */
  music: v.optional(whole(0, 100), 60),
  effects: v.optional(whole(0, 100), 80),
  muted: v.optional(v.boolean(), false),
  reducedMotion: v.optional(v.boolean(), false),
  colourBlind: v.optional(v.boolean(), false),
  /** How a terminal shows a playfield. Absent, it is `auto`. */
  graphics: v.optional(v.picklist(graphicsChoices)),
  /** Per cent. A slowed game is not ranked. */
  speed: v.optional(whole(50, 100), 100),
  autoFire: v.optional(v.boolean(), false),
  latchedKeys: v.optional(v.boolean(), false),
  /** The name last entered for a score. */
  player: v.optional(words(300), ""),
  /** By `game/mode`, then by action: the keys that differ from the defaults. */
  keys: v.optional(v.record(words(40), v.record(words(40), list(words(40), 0, 8))), {}),
  /** By a gamepad's name, then by control: the button or axis that the player gave it. */
  gamepads: v.optional(v.record(words(300), v.record(words(40), list(words(40), 0, 8)))),
  /** The games and modes whose lessons have been given, as `game/mode`. */
  taught: v.optional(list(words(90), 0, 200), []),
  /** The entries of the field guides that have been met, as `game/id`. */
  met: v.optional(list(words(90), 0, 5000), []),
  /** By game: the id of the medal whose look is in use. */
  looks: v.optional(v.record(words(40), words(40))),
});

export type Settings = v.InferOutput<typeof schema>;

const defaultSettings: Settings = v.parse(schema, { format: FORMAT });

function readSettings(text: string): Settings {
  return check(schema, parseStored(text, "a settings file", FORMAT));
}

/** A change, which can be made again in whatever is stored by then. */
type Edit = (settings: Settings) => Settings;

function differs(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}

/** `stored`, with only those entries changed in which `after` differs from `before`. */
function patched<T>(
  stored: Record<string, T>,
  before: Record<string, T>,
  after: Record<string, T>,
  merge: (stored: T | undefined, before: T | undefined, after: T | undefined) => T | undefined = (_, __, value) =>
    value,
): Record<string, T> {
  const result = new Map(Object.entries(stored));
  for (const name of Object.keys({ ...before, ...after }).filter((each) => differs(before[each], after[each]))) {
    const value = merge(stored[name], before[name], after[name]);
    if (value === undefined) result.delete(name);
    else result.set(name, value);
  }
  return Object.fromEntries(result);
}

/** `stored`, with the names that `after` adds to `before`, and without those that it drops. */
function patchedSet(stored: string[], before: string[], after: string[]): string[] {
  const kept = stored.filter((name) => after.includes(name) || !before.includes(name));
  return [...new Set([...kept, ...after.filter((name) => !before.includes(name))])];
}

/** What `changes` does to `before`, and no more: one key of one mode, or one lesson among those taught. */
function editOf(before: Settings, changes: Partial<Settings>): Edit {
  const { keys = before.keys, taught = before.taught, met = before.met, gamepads, looks, ...plain } = changes;
  return (stored) => ({
    ...stored,
    ...plain,
    keys: patched(stored.keys, before.keys, keys, (own = {}, old = {}, wanted = {}) => patched(own, old, wanted)),
    taught: patchedSet(stored.taught, before.taught, taught),
    met: patchedSet(stored.met, before.met, met),
    gamepads: gamepads ? patched(stored.gamepads ?? {}, before.gamepads ?? {}, gamepads) : stored.gamepads,
    looks: looks ? patched(stored.looks ?? {}, before.looks ?? {}, looks) : stored.looks,
  });
}

/** The changes that bring in another settings file, wherever the player has not chosen for themselves. */
export function adoption(own: Settings, text: string): Partial<Settings> {
  const { keys, taught, met, ...other } = readSettings(text);
  const unchosen = Object.entries(other).filter(([name]) => !differs(own[name], defaultSettings[name]));
  const modes = Object.keys({ ...keys, ...own.keys });
  return {
    ...Object.fromEntries(unchosen),
    keys: Object.fromEntries(modes.map((mode) => [mode, { ...keys[mode], ...own.keys[mode] }])),
    taught: [...own.taught, ...taught],
    met: [...own.met, ...met],
  };
}

/** The stored settings, which other copies of the arcade change too. A file that cannot be understood is never written over. */
export class SettingsFile {
  values = defaultSettings;
  private stored = defaultSettings;
  /** In force here, and not yet in the file. */
  private readonly unsaved: Edit[] = [];
  private writable = true;

  constructor(private readonly storage: Storage) {}

  change(changes: Partial<Settings>): void {
    const edit = editOf(this.values, changes);
    this.unsaved.push(edit);
    this.values = edit(this.values);
  }

  /** Takes in what is stored at this moment. Returns what the player should be told, if anything. */
  async load(): Promise<string | null> {
    const wasWritable = this.writable;
    try {
      const text = await this.storage.read(SETTINGS_PATH);
      if (text !== null) this.stored = readSettings(text);
      this.writable = true;
      this.values = this.unsaved.reduce((settings, edit) => edit(settings), this.stored);
      return null;
    } catch (error) {
      const damaged = error instanceof Problem && !(error instanceof NewerFile);
      const message = damaged
        ? await setAside(this.storage, SETTINGS_PATH, error.message)
        : `${SETTINGS_PATH} was not used: ${messageOf(error)}`;
      this.writable = damaged && (await this.storage.read(SETTINGS_PATH).catch(() => "")) === null;
      return wasWritable ? message : null;
    }
  }

  /** Makes the changes so far in what is stored at this moment. Returns what `load` does. */
  async save(): Promise<string | null> {
    const trouble = await this.load();
    const { values, unsaved } = this;
    const { length } = unsaved;
    if (!this.writable || length === 0) return trouble;
    await this.storage.write(SETTINGS_PATH, `${JSON.stringify(values, null, 2)}\n`);
    this.stored = values;
    unsaved.splice(0, length);
    return trouble;
  }
}
