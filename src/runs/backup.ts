import * as v from "valibot";
import { hashData } from "../core/hash.ts";
import { parseJson } from "../core/json.ts";
import { Problem, within } from "../core/problem.ts";
import { check, list, words } from "../core/schema.ts";
import { playerFolders, type Storage } from "../stage/storage.ts";
import { KEPT } from "./archive.ts";
import { slicer } from "./job.ts";
import { pack, unpack } from "./link.ts";
import { checkFormat, tooLarge } from "./stored-file.ts";

const FORMAT = 1;
export const MAX_BACKUP_BYTES = 128 * 1024 * 1024;
const MAX_FILES = 100_000;
const MAX_UNPACKED_BYTES = 2048 * 1024 * 1024;

/** What some system would take for more than a letter of a file's name. */
const UNSAFE = /[\\/:*?"<>|\p{Cc}]/gu;
const ENDING = /(\.(run|level))?\.(json|txt)$/i;

/** All that a player has stored. Each file's text is packed as in a link. */
interface Backup {
  settings: unknown;
  files: [path: string, packed: string][];
}

type Progress = (done: number, total: number) => void;

function isPlayerFile(path: string): boolean {
  const [folder, name = "", ...deeper] = path.split("/");
  const isPlain = deeper.length === 0 && !name.startsWith(".") && name.search(UNSAFE) < 0 && ENDING.test(name);
  return isPlain && playerFolders.some((each) => each === folder);
}

/** One file to a line. */
export async function writeBackup(storage: Storage, settings: object, onProgress: Progress): Promise<string> {
  const listed = await Promise.all(playerFolders.map((folder) => storage.list(folder)));
  const paths = listed.flat().filter((path) => ENDING.test(path));
  const lines: string[] = [];
  const endSliceIfDue = slicer();
  for (const path of paths) {
    const text = await storage.read(path);
    const portable = path.replace(/(?<=\/).*/s, (name) => name.replace(UNSAFE, "-"));
    if (text !== null) lines.push(JSON.stringify([portable, pack(text)]));
    onProgress(lines.length, paths.length);
    await endSliceIfDue();
  }
  const head = `"format": ${FORMAT}, "kind": "quadcade backup", "settings": ${JSON.stringify(settings)}`;
  const text = `{${head}, "files": [\n${lines.join(",\n")}\n]}\n`;
  if (text.length > MAX_BACKUP_BYTES || lines.length > MAX_FILES) {
    throw new Problem(`A backup holds at most ${MAX_FILES} files and ${MAX_BACKUP_BYTES >> 20} MB, and there is more.`);
  }
  return text;
}

/** Checks the whole of it, so that a bad backup is refused before anything is stored. */
export async function readBackup(text: string): Promise<Backup> {
  if (text.length > MAX_BACKUP_BYTES) throw tooLarge(MAX_BACKUP_BYTES);
  const data = parseJson(text);
  if (!v.is(v.object({ kind: v.literal("quadcade backup") }), data)) {
    throw new Problem('it is not a backup. One is made by "Export everything".');
  }
  checkFormat(data, "a backup", FORMAT);
  const file = v.strictTuple([words(300), v.string()]);
  const backup = check(v.object({ settings: v.unknown(), files: list(file, 0, MAX_FILES) }), data);
  const endSliceIfDue = slicer();
  let size = 0;
  for (const [path, packed] of backup.files) {
    if (!isPlayerFile(path))
      throw new Problem(`it holds ${JSON.stringify(path)}, which is no place for a player's file.`);
    size += within(path, () => unpack(packed, "it is damaged.")).length;
    if (size > MAX_UNPACKED_BYTES) throw new Problem(`it unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB.`);
    await endSliceIfDue();
  }
  return backup;
}

function ticksOf(run: string): number {
  return Number(/"ticks":\s*(\d+)/.exec(run)?.[1]);
}

/** Whether the stored file makes the incoming one needless. In the automatic folders, one name is always one game. */
function supersedes(path: string, stored: string, incoming: string): boolean {
  return (
    stored === incoming || (/^(autosaves|scores|replays|dailies)\//.test(path) && ticksOf(stored) >= ticksOf(incoming))
  );
}

/** Adds what the storage lacks, and returns how many files that was. It never replaces or removes one. */
export async function restoreFiles(storage: Storage, { files }: Backup, onProgress: Progress): Promise<number> {
  // In a pruned folder a file too many would push out another, so it goes to the one beside it that is never pruned.
  const pruned = new Map([
    ["autosaves", { room: KEPT.autosaves - (await storage.list("autosaves")).length, overflow: "saves" }],
    ["replays", { room: KEPT.replays - (await storage.list("replays")).length, overflow: "scores" }],
  ]);
  const endSliceIfDue = slicer();
  let added = 0;
  for (const [index, [path, packed]] of files.entries()) {
    onProgress(index, files.length);
    await endSliceIfDue();
    const text = unpack(packed, "it is damaged.");
    const [folder = "", name = ""] = path.split("/");
    const limit = pruned.get(folder);
    const names = [name, name.replace(ENDING, `-${hashData(text)}$&`)];
    const places = (limit ? [folder, limit.overflow] : [folder]).flatMap((each) => names.map((n) => `${each}/${n}`));
    const stored = await Promise.all(places.map((place) => storage.read(place)));
    if (stored.some((own) => own !== null && supersedes(path, own, text))) continue;
    const first = limit && limit.room-- <= 0 ? names.length : 0;
    const place = places.find((_, at) => at >= first && stored[at] === null);
    // With none free, it was imported before and has been worked on since.
    if (!place) continue;
    await storage.write(place, text);
    added++;
  }
  return added;
}
