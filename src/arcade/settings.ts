import * as v from "valibot";
import { messageOf, Problem } from "../core/problem.ts";
import { check, list, whole, words } from "../core/schema.ts";
import { setAside } from "../runs/archive.ts";
import { NewerFile, parseStored } from "../runs/stored-file.ts";
import type { Storage } from "../stage/storage.ts";

const PATH = "settings.json";
const FORMAT = 1;

const schema = v.looseObject({
  format: v.literal(FORMAT),
  /** Per cent. */
  music: v.optional(whole(0, 100), 60),
  effects: v.optional(whole(0, 100), 80),
  muted: v.optional(v.boolean(), false),
  reducedMotion: v.optional(v.boolean(), false),
  colourBlind: v.optional(v.boolean(), false),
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
});

export type Settings = v.InferOutput<typeof schema>;

const defaultSettings: Settings = v.parse(schema, { format: FORMAT });

function readSettings(text: string): Settings {
  return check(schema, parseStored(text, "a settings file", FORMAT));
}

/** The stored settings. A file that cannot be understood is never written over. */
export class SettingsFile {
  values = defaultSettings;
  private writable = true;

  constructor(private readonly storage: Storage) {}

  /** Returns what the player should be told, if anything. */
  async load(): Promise<string | null> {
    try {
      const text = await this.storage.read(PATH);
      if (text !== null) this.values = readSettings(text);
      return null;
    } catch (error) {
      const damaged = error instanceof Problem && !(error instanceof NewerFile);
      const message = damaged
        ? await setAside(this.storage, PATH, error.message)
        : `${PATH} was not used: ${messageOf(error)}`;
      this.writable = damaged && (await this.storage.read(PATH).catch(() => "")) === null;
      return message;
    }
  }

  async save(): Promise<void> {
    if (this.writable) await this.storage.write(PATH, `${JSON.stringify(this.values, null, 2)}\n`);
  }
}
