import { at } from "../../../../core/lists.ts";
import { Problem } from "../../../../core/problem.ts";
import { type House, type HouseRoom, misdrawn, ROOM } from "../../rules/haunt/house.ts";
import { storeys } from "../../rules/haunt/rows.ts";
import { LONGEST_TITLE, MOST_ROOMS, PLAN_SIDE } from "../../rules/haunt/setup.ts";
import { breedKinds, breeds } from "./puppies.ts";

// A house as text: a heading, and then for each room some lines of "name: value" and its map.

const FORMAT = 1;
const HEADING = /^quadcade house\b[\s:]*(.*)$/i;
/** In characters. The most rooms take a fifth of this. */
const LARGEST_FILE = 200_000;

interface Line {
  number: number;
  text: string;
  /** Those that stand just above it. */
  comments: string[];
}

function annotate(owner: House | HouseRoom, { comments }: Line): void {
  if (comments.length > 0) owner.comments = [...(owner.comments ?? []), ...comments];
}

function fail({ number }: Line, message: string, column?: number): never {
  throw new Problem(`line ${number}${column ? `, column ${column}` : ""}: ${message}.`);
}

function quoted(text: string): string {
  return JSON.stringify(text.slice(0, 30));
}

function oneOf<Word extends string>(line: Line, name: string, value: string, words: readonly Word[]): Word {
  const word = words.find((known) => known === value.toLowerCase());
  return word ?? fail(line, `${name} should be one of ${words.join(", ")}, not ${quoted(value)}`);
}

function short(line: Line, name: string, value: string): string {
  return value.length <= LONGEST_TITLE ? value : fail(line, `${name} is longer than ${LONGEST_TITLE} characters`);
}

function setField(room: HouseRoom, line: Line, name: string, value: string): void {
  if (name === "at") {
    const [x, y, extra] = value.split(/[\s,;]+/).map(Number);
    const isOnPlan = (place: number | undefined): place is number =>
      Number.isInteger(place) && Number(place) >= 1 && Number(place) <= PLAN_SIDE;
    if (!isOnPlan(x) || !isOnPlan(y) || extra !== undefined) {
      fail(line, `"at" should be a column and a row from 1 to ${PLAN_SIDE}, as in "at: 2, 1", not ${quoted(value)}`);
    }
    Object.assign(room, { x, y });
  } else if (name === "look") room.theme = oneOf(line, "the look", value, storeys);
  else if (name === "dark")
    room.dark = ["yes", "true"].includes(oneOf(line, '"dark"', value, ["yes", "no", "true", "false"]));
  else if (name === "puppy") {
    const named = breedKinds.find((kind) =>
      [breeds[kind].name, breeds[kind].title].some((word) => word.toLowerCase() === value.toLowerCase()),
    );
    room.puppy = named ?? oneOf(line, "the puppy", value, breedKinds);
  } else fail(line, `a room has no ${quoted(name)}. It has at, look, dark and puppy`);
}

/** A room, with the lines that it came from. */
interface Draft {
  room: HouseRoom;
  heading: Line;
  rows: Line[];
}

function finish({ room, heading, rows }: Draft): HouseRoom {
  const map = rows.map(({ text }) => text.trim());
  if (map.length === 0)
    fail(heading, `the room ${quoted(room.title)} has no map. It needs ${ROOM.height} rows of ${ROOM.width} tiles`);
  const fault = misdrawn(map);
  if (!fault) return { ...room, map };
  const line = rows[fault.tile.y] ?? heading;
  return fail(line, `the room ${quoted(room.title)} ${fault.message}`, line.text.search(/\S/) + fault.tile.x + 1);
}

function readDrafts(lines: Line[], house: House): Draft[] {
  const drafts: Draft[] = [];
  for (const line of lines) {
    const [, word, value = ""] = /^([a-z]+)\s*:\s*(.*)$/i.exec(line.text.trim()) ?? [];
    const name = word?.toLowerCase();
    const draft = drafts.at(-1);
    const isOfHouse = name === "name" || name === "title" || name === "author";
    if (name === "room") {
      if (drafts.length === MOST_ROOMS) fail(line, `a house has at most ${MOST_ROOMS} rooms`);
      // Unless it says otherwise, a room has the look of the one before it, and lies next to it.
      const { x = 0, y = 1, theme = "house" } = draft?.room ?? {};
      const place = x < PLAN_SIDE ? { x: x + 1, y } : { x: 1, y: (y % PLAN_SIDE) + 1 };
      drafts.push({
        room: { title: short(line, "the room's name", value), ...place, theme, dark: false, map: [] },
        heading: line,
        rows: [],
      });
    } else if (isOfHouse) house[name === "author" ? name : "name"] = short(line, `the ${name}`, value);
    else if (!draft) fail(line, `expected "name:", "author:" or "room:", not ${quoted(line.text.trim())}`);
    else if (name) setField(draft.room, line, name, value);
    else draft.rows.push(line);
    annotate(isOfHouse ? house : at(drafts, drafts.length - 1).room, line);
  }
  return drafts;
}

/** Without blank lines. A comment starts with two slashes, and goes with the next line if there is one. */
function linesOf(source: string): { lines: Line[]; afterword: string[] } {
  const lines: Line[] = [];
  const comments: string[] = [];
  for (const [index, text] of source.split(/\r\n?|\n/).entries()) {
    if (text.trim().startsWith("//")) comments.push(text.trim());
    else if (text.trim()) lines.push({ number: index + 1, text, comments: comments.splice(0) });
  }
  return { lines, afterword: comments };
}

export function isHouse(text: string): boolean {
  return /^[^\S\r\n\u2028\u2029]*(quadcade house\b|room\s*:)/im.test(text.slice(0, LARGEST_FILE));
}

/** Throws a Problem that names the line. The house may be unfinished. `name` is its name, if it gives none. */
export function readHouse(text: string, name: string): House {
  if (text.length > LARGEST_FILE)
    throw new Problem("it is too large for a house, which has at most 200,000 characters.");
  const { lines, afterword } = linesOf(text);
  const [first] = lines;
  const format = first && HEADING.exec(first.text.trim())?.[1];
  if (first && format && Number(format) !== FORMAT) {
    fail(
      first,
      Number(format) > FORMAT
        ? `this house is in format ${format}, which needs a newer Quadcade`
        : `the heading should be "Quadcade house ${FORMAT}"`,
    );
  }
  const house: House = { name: name.slice(0, LONGEST_TITLE), rooms: [], ...(afterword.length > 0 && { afterword }) };
  if (first && format !== undefined) annotate(house, first);
  const drafts = readDrafts(format === undefined ? lines : lines.slice(1), house);
  if (drafts.length === 0) throw new Problem('it has no rooms. Each starts with a line such as "room: The Hall".');
  for (const draft of drafts) {
    const { x, y } = draft.room;
    const twin = house.rooms.find((room) => room.x === x && room.y === y);
    if (twin)
      fail(draft.heading, `the rooms ${quoted(twin.title)} and ${quoted(draft.room.title)} are both at ${x}, ${y}`);
    house.rooms.push(finish(draft));
  }
  return house;
}

export function writeHouse({ name, author, rooms, comments = [], afterword }: House): string {
  const field = (name: string, value: string | undefined): string[] =>
    value === undefined ? [] : [`${name}: ${value.replace(/\s+/g, " ")}`.trim()];
  const parts = rooms.map(({ title, x, y, theme, dark, puppy, map, comments = [] }) => [
    ...comments,
    ...field("room", title),
    `at: ${x}, ${y}`,
    `look: ${theme}`,
    ...(dark ? ["dark: yes"] : []),
    ...field("puppy", puppy),
    ...map,
  ]);
  const heading = [`Quadcade house ${FORMAT}`, ...comments, ...field("name", name), ...field("author", author)];
  return `${[heading, ...parts, ...(afterword ? [afterword] : [])].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
