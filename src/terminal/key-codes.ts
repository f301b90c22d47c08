// What characters and sequences mean as keys: xterm's, rxvt's, the Linux console's and the kitty protocol's.

import { type KeyStroke, keyOf } from "../stage/input.ts";
import { fieldsOf, type Sequence } from "./sequences.ts";

export type Key = Omit<KeyStroke, "time">;

type Names = Readonly<Record<string, string>>;

/** Names for codes that follow one another. */
function run(first: number, names: string): Names {
  return Object.fromEntries(names.split(" ").map((name, index) => [first + index, name]));
}

// biome-ignore format: a table
const byFinal: Names = {
  A: "up", B: "down", C: "right", D: "left", E: "clear", F: "end", H: "home", P: "f1", Q: "f2", S: "f4",
};
/** After CSI, an R is a report of the cursor's place, and an I of the focus. */
const bySs3Final: Names = { ...byFinal, R: "f3", M: "enter", I: "tab", " ": "space" };
/** The keypad in application mode. SS3 j to y are these symbols' codes plus 64. */
const keypadFinals = /[j-y]/;
const byRxvtFinal: Names = { a: "up", b: "down", c: "right", d: "left" };
const byLinuxFinal: Names = { A: "f1", B: "f2", C: "f3", D: "f4", E: "f5" };
const byTilde: Names = {
  ...run(1, "home insert delete end pageup pagedown home end"),
  ...run(11, "f1 f2 f3 f4 f5"),
  ...run(17, "f6 f7 f8 f9 f10"),
  ...run(23, "f11 f12 f13 f14"),
  ...run(28, "f15 f16"),
  ...run(31, "f17 f18 f19 f20"),
  57427: "clear",
};
/** Kitty's lock, modifier and media keys are left out: they are no keys to a game. */
const byCode: Names = {
  ...run(8, "backspace tab enter"),
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
  ...run(57361, "printscreen pause contextmenu"),
  ...run(57376, Array.from({ length: 23 }, (_, index) => `f${13 + index}`).join(" ")),
  ...run(57399, "0 1 2 3 4 5 6 7 8 9 . / * - + enter = ,"),
  ...run(57417, "left right up down pageup pagedown home end insert delete clear"),
};

const [SHIFT, ALT, CTRL, CAPS_LOCK] = [1, 2, 4, 64];
/** Super, Hyper and Meta. */
const SYSTEM = 8 | 16 | 32;
/** rxvt's finals in place of `~`. */
const rxvtModifiers: Readonly<Record<string, number>> = { $: SHIFT, "^": CTRL, "@": CTRL | SHIFT };
/** xterm's modifyOtherKeys sends `CSI 27 ; modifiers ; code ~`. */
const OTHER_KEY = 27;
const phases: Readonly<Record<number, Key["phase"]>> = { 1: "down", 2: "repeat", 3: "up" };

/** Nothing for controls, surrogates, and the private codes that stand for keys. */
function printable(code: number | undefined): string | undefined {
  if (code === undefined || code > 0x10ffff) return undefined;
  const character = String.fromCodePoint(code);
  return /[\p{Cc}\p{Cs}\p{Co}]/u.test(character) ? undefined : character;
}

/** A release counts whatever is held with it, or its key would stick. */
function modified(key: Key, held: number): Key | undefined {
  if (key.phase === "up") return key;
  if (held & (ALT | SYSTEM)) return undefined;
  return held & CTRL ? { key: `ctrl+${key.key}`, phase: key.phase === "down" ? "tap" : key.phase } : key;
}

function namedKey(name: string | undefined, held: number, phase: Key["phase"]): Key | undefined {
  if (name === undefined) return undefined;
  const text = name === "space" ? " " : name.length === 1 ? name : undefined;
  return modified({ key: name, position: name, text, shift: Boolean(held & SHIFT), phase }, held);
}

export function plainKey(character: string): Key | undefined {
  const code = character.codePointAt(0) ?? 0;
  const text = printable(code);
  const control = code === 0 ? "space" : String.fromCharCode(code + 64).toLowerCase();
  const key = (code < 128 ? byCode[code] : undefined) ?? (code < 32 ? `ctrl+${control}` : text?.toLowerCase());
  return key === undefined ? undefined : { key, text, phase: "tap" };
}

/** `codes` are the key's own, its shifted one and that of its place on QWERTY. `typed` is the text that it made. */
function codedKey(
  [code = 0, shifted, base]: (number | undefined)[],
  typed: string,
  held: number,
  phase: Key["phase"],
): Key | undefined {
  if (byCode[code]) return namedKey(byCode[code], held, phase);
  const own = printable(code);
  // Text with no key comes from an input method, and is never released.
  if (own === undefined)
    return code === 0 && typed ? { key: typed.toLowerCase(), text: typed, phase: "tap" } : undefined;

  const shift = Boolean(held & SHIFT);
  const usual = (shift ? printable(shifted) : undefined) ?? (held & (SHIFT | CAPS_LOCK) ? own.toUpperCase() : own);
  const text = typed || usual;
  const position = printable(base) ?? own.toLowerCase();
  const symbol = [...text].length === 1 ? text : own;
  // AltGr, or a Mac's Option, has made another symbol of the key.
  const thirdLevel = symbol.toLowerCase() !== usual.toLowerCase();
  const key = keyOf(symbol, thirdLevel ? undefined : position, shift);
  return modified({ key, position, text, shift, phase }, thirdLevel ? held & ~ALT : held);
}

function ss3Key(final: string, held: number): Key | undefined {
  if (byRxvtFinal[final]) return namedKey(byRxvtFinal[final], CTRL, "tap");
  const symbol = keypadFinals.test(final) ? String.fromCharCode(final.charCodeAt(0) - 64) : undefined;
  return namedKey(final === "X" ? "=" : (symbol ?? bySs3Final[final]), held, "tap");
}

/** A press in a form that the kitty protocol uses is `down`, though its release may never come. */
export function sequenceKey({ type, body, final }: Sequence): Key | undefined {
  if (!/^[\d:;]*$/.test(body)) return undefined;
  const fields = fieldsOf(body);
  if (type === "linux") return namedKey(byLinuxFinal[final], 0, "tap");
  if (type === "ss3") return ss3Key(final, (fields.at(-1)?.[0] || 1) - 1);

  const [codes = [], [modifiers, event = 1] = [], third = []] = fields;
  const [code = 1] = codes;
  const held = (modifiers || 1) - 1;
  const phase = phases[event];
  if (phase === undefined) return undefined;
  if (final === "u") return codedKey(codes, third.map(printable).join(""), held, phase);
  if (final === "~" && code === OTHER_KEY) return codedKey(third, "", held, "tap");
  if (final === "~") return namedKey(byTilde[codes[0] ?? 0], held, phase);
  if (rxvtModifiers[final]) return namedKey(byTilde[codes[0] ?? 0], rxvtModifiers[final], "tap");
  if (body === "" && byRxvtFinal[final]) return namedKey(byRxvtFinal[final], SHIFT, "tap");
  if (code !== 1) return undefined;
  return final === "Z" ? namedKey("tab", held | SHIFT, "tap") : namedKey(byFinal[final], held, phase);
}
