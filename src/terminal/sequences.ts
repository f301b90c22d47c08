// Cuts a terminal's input into characters and escape sequences, by ECMA-48 and the habits of real terminals.
// Input is held one byte to a character, because an X10 mouse report is not UTF-8.

export const ESC = "\x1b";
/** Anything longer is no key, and is skipped to its end. */
export const LONGEST_SEQUENCE = 1024;

export interface Sequence {
  /** CSI is `ESC [`, SS3 is `ESC O`, and the Linux console's function keys are `ESC [ [`. */
  type: "csi" | "ss3" | "linux";
  /** All between the introducer and the final byte. */
  body: string;
  final: string;
}

export type Token =
  | Sequence
  | { type: "character"; character: string }
  | { type: "x10"; bytes: number[] }
  | { type: "apc"; body: string };

/** How many bytes were used, and what they were if they meant anything. Null if more bytes are needed. */
type Cut = { length: number; token?: Token } | null;

const BELL = "\x07";
/** CAN and SUB. */
const CANCELS = "\x18\x1a";
/** After ESC, these begin OSC, DCS, APC, PM and SOS. */
const STRING_INTRODUCERS = "]P_^X";

export function utf8(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}

/** A sequence's numbers: fields are parted by semicolons, and their parts by colons. */
export function fieldsOf(body: string): (number | undefined)[][] {
  return body.split(";").map((field) => field.split(":").map((part) => (part ? Number(part) : undefined)));
}

function cutCharacter(bytes: string): Cut {
  const lead = bytes.charCodeAt(0);
  const length = lead < 0xc2 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (bytes.length < length && /^.[\x80-\xbf]*$/.test(bytes)) return null;
  const character = utf8(bytes.slice(0, length));
  return character.includes("\ufffd") ? { length: 1 } : { length, token: { type: "character", character } };
}

/** A sequence broken off by the byte at `index`, which counts by itself unless it is there to cancel. */
function brokenAt(bytes: string, index: number): Cut {
  return { length: CANCELS.includes(bytes.charAt(index)) ? index + 1 : index };
}

function cutX10(bytes: string): Cut {
  const report = bytes.slice(3, 6);
  if (report.includes(ESC)) return { length: 3 + report.indexOf(ESC) };
  return report.length < 3 ? null : { length: 6, token: { type: "x10", bytes: [...Buffer.from(report, "latin1")] } };
}

function cutSequence(bytes: string, type: Sequence["type"], start: number): Cut {
  // rxvt ends a shifted key with `$`, and the keypad's space is SS3 and a space. Elsewhere neither is a final byte.
  const shape = type === "csi" ? /^(\d+(?=\$)|[ -?]*)([$@-~])?/ : /^([\d;]*)([ -~])?/;
  const [whole = "", body = "", final] = shape.exec(bytes.slice(start)) ?? [];
  const length = start + whole.length;
  if (final === undefined) return length === bytes.length ? null : brokenAt(bytes, length);
  return length > LONGEST_SEQUENCE ? { length } : { length, token: { type, body, final } };
}

/** A terminal's answer, which runs to a bell or to `ESC \`. Only an APC can be to a question of ours. */
function cutString(bytes: string): Cut {
  const end = 2 + bytes.slice(2).search(/[^\t\n\r -\xff]/);
  if (end < 2) return null;
  if (bytes[end] === BELL) return { length: end + 1 };
  if (bytes[end] !== ESC) return brokenAt(bytes, end);
  if (end + 1 === bytes.length) return null;
  if (bytes[end + 1] !== "\\") return { length: end };
  const isAnswer = bytes[1] === "_" && end < LONGEST_SEQUENCE;
  return { length: end + 2, token: isAnswer ? { type: "apc", body: bytes.slice(2, end) } : undefined };
}

/** The first token of some bytes. */
export function cut(bytes: string): Cut {
  const [first, second, third] = bytes;
  if (first !== ESC) return cutCharacter(bytes);
  if (second === undefined) return null;
  if (second === "[" && third === "M") return cutX10(bytes);
  if (second === "[") return third === "[" ? cutSequence(bytes, "linux", 3) : cutSequence(bytes, "csi", 2);
  if (second === "O") return cutSequence(bytes, "ss3", 2);
  if (STRING_INTRODUCERS.includes(second)) return cutString(bytes);
  // Escape and then another key, in one read. Alt and that key would look the same, but nothing uses Alt.
  return cutCharacter(ESC);
}
