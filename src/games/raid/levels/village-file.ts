import * as v from "valibot";
import type { CustomLevel, LevelCodec, Opened } from "../../../core/game.ts";
import { Problem } from "../../../core/problem.ts";
import { check, list, whole, words } from "../../../core/schema.ts";
import { checkCommand } from "../../../core/seats.ts";
import { fields, parseTypedJson, word } from "../../../core/typed-json.ts";
import { LIMITS, PURSE } from "../rules/expedition/faults.ts";
import { LONGEST } from "../rules/expedition/schema.ts";
import { type RaidKinds, rules } from "../rules/index.ts";
import { buildingRows, heroKinds } from "../rules/kinds.ts";
import { GRASS, scanMap } from "../rules/map.ts";
import { expeditionTuning, planSetup } from "./expedition.ts";
import { faultsOf, LONGEST_SIEGE, type Mark, markFrom, USUAL_PURSE, type VillageLevel } from "./village.ts";

/** Characters. Nearly all of a file is its best run, which for two busy players comes to a fifth of this. */
const MAX_FILE_LENGTH = 1_000_000;
const MAX_COMMANDS = 20_000;
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

export const VILLAGE_GOAL = "Win a star: destroy half the buildings, or the town hall. Every troop costs gold.";

const fileSchema = fields({
  format: v.literal(1, "should be 1, the only format that this release reads"),
  game: word(["raid"]),
  name: v.nullish(words(LONGEST.name)),
  author: v.nullish(words(LONGEST.name)),
  hint: v.nullish(words(LONGEST.hint)),
  purse: v.optional(whole(PURSE.least, PURSE.most), USUAL_PURSE),
  map: list(v.string("should be a row of letters in quotes"), 1, LIMITS.height),
  best: v.optional(v.unknown()),
});

const markSchema = v.looseObject({
  score: whole(0, 1_000_000),
  players: whole(1, heroKinds.length),
  log: list(v.strictTuple([whole(0, LONGEST_SIEGE), v.unknown()]), 1, MAX_COMMANDS),
});

/** A space is grass, and so is whatever a short row leaves out, since editors drop the spaces at the end of a line. */
function readRows(rows: string[], placeOf: (row: number) => string): string[] {
  const trimmed = rows.map((row) => row.trimEnd());
  const width = Math.max(...trimmed.map(({ length }) => length));
  if (width === 0) throw new Problem("its map is empty.");
  if (width > LIMITS.width) {
    const widest = trimmed.findIndex(({ length }) => length === width);
    throw new Problem(`${placeOf(widest)} is ${width} tiles wide, and the most is ${LIMITS.width}.`);
  }
  const map = trimmed.map((row) => row.replace(/\p{Zs}/gu, GRASS).padEnd(width, GRASS));
  const [flaw] = scanMap(map, expeditionTuning.buildings).flaws;
  if (flaw) throw new Problem(`${placeOf(flaw.at.y)}, column ${flaw.at.x + 1}: the map has ${flaw.cause}.`);
  return map;
}

/** A map alone, as it would be typed into a text file. */
function readBareMap(text: string, name: string): VillageLevel {
  const lines = text
    .replace(/^\uFEFF+/, "")
    .trimEnd()
    .split(LINE_BREAK);
  const first = lines.findIndex((line) => line.trim() !== "");
  const rows = lines.slice(first);
  if (rows.length > LIMITS.height)
    throw new Problem(`its map has ${rows.length} rows, and the most is ${LIMITS.height}.`);
  return { name, hint: "", purse: USUAL_PURSE, map: readRows(rows, (row) => `line ${first + row + 1}`) };
}

/** Throws a Problem unless the run wins this very village, with the score that it claims. */
function readMark(village: VillageLevel, data: unknown): Mark {
  const { score, players, log } = check(markSchema, data, "best");
  const commands = log.map(([tick, command], index): Mark["log"][number] => [
    tick,
    checkCommand(rules, command, `best.log[${index}]`),
  ]);
  const mark = faultsOf(village).length === 0 ? markFrom(village, players, commands) : null;
  if (mark?.score !== score) throw new Problem(`it does not win this village with ${score} points.`);
  return mark;
}

function readJson(text: string, fileName: string): Opened<VillageLevel> {
  const data = parseTypedJson(text);
  const { name, author, hint, purse, map, best } = check(fileSchema, data);
  const level: VillageLevel = {
    name: name?.trim() || fileName,
    ...(author?.trim() && { author: author.trim() }),
    hint: hint?.trim() ?? "",
    purse,
    map: readRows(map, (row) => `row ${row + 1} of the map`),
  };
  if (best === undefined || best === null) return { level, notices: [] };
  try {
    return { level: { ...level, best: readMark(level, best) }, notices: [] };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { level, notices: [`The maker's best run was left out: ${error.message}`] };
  }
}

export function isJson(text: string): boolean {
  return /^\s*([[{"/]|$)/.test(text);
}

/** A village that is copied from a chat or a page comes in a Markdown fence. Its lines keep their numbers. */
function unfenced(text: string): string {
  return text.replace(/^```\w*$/gm, "");
}

function recognises(source: string): boolean {
  const text = unfenced(source);
  if (isJson(text))
    return (
      /"game"\s*:\s*"\s*raid\s*"|"purse"\s*:|"map"\s*:\s*\[/i.test(text) && !/"game"\s*:\s*"(?!\s*raid)/i.test(text)
    );
  const { letter, stats } = buildingRows.hall;
  // A path-finding map has trees of the same letter, under a header.
  return text.includes(letter.repeat(stats.width)) && !/^\s*(type|height|width|version)\s/i.test(text);
}

function read(source: string, fileName: string): Opened<VillageLevel> {
  if (source.length > MAX_FILE_LENGTH) {
    throw new Problem(
      `it is too long for a village: ${source.length} characters, where the limit is ${MAX_FILE_LENGTH}.`,
    );
  }
  const [text, name] = [unfenced(source), fileName.slice(0, LONGEST.name)];
  return isJson(text) ? readJson(text, name) : { level: readBareMap(text, name), notices: [] };
}

/** A row of the map to a line, and the best run, which nobody reads, on one line at the end. */
function write({ name, author, hint, purse, map, best }: VillageLevel): string {
  const head = { format: 1, game: "raid", name, author, hint: hint || undefined, purse };
  const lines = [
    ...Object.entries(head).flatMap(([key, value]) =>
      value === undefined ? [] : `"${key}": ${JSON.stringify(value)}`,
    ),
    `"map": [${map.map((row) => `\n    ${JSON.stringify(row)}`).join(",")}\n  ]`,
    ...(best ? [`"best": ${JSON.stringify(best)}`] : []),
  ];
  return `{\n  ${lines.join(",\n  ")}\n}\n`;
}

function playable({ level, notices }: Opened<VillageLevel>): CustomLevel<RaidKinds> {
  const [fault] = faultsOf(level);
  if (fault) throw new Problem(fault.message);
  const { name, author, best } = level;
  const mark = best && { score: best.score, stars: best.stars };
  const challenge = mark && `The mark to beat: ${mark.score} points, with ${"★".repeat(mark.stars)}`;
  return {
    title: name,
    author,
    goal: VILLAGE_GOAL,
    challenge,
    mode: "expedition",
    fixed: true,
    setup: ({ players }) => planSetup(level, players, mark),
    notices,
  };
}

export const villageCodec: Required<LevelCodec<VillageLevel, RaidKinds>> = {
  endings: [".village"],
  recognises,
  read,
  write,
  playable,
};
