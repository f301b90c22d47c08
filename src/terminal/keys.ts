import type { Point } from "../core/maths.ts";
import type { KeyStroke, Pointer } from "../stage/input.ts";

export type Mouse = Point & Pick<Pointer, "phase" | "button" | "turn">;

export type TerminalInput =
  | ({ type: "key" } & Omit<KeyStroke, "time">)
  /** In cells, from 0. */
  | ({ type: "mouse" } & Mouse)
  | { type: "paste"; text: string }
  | { type: "blur" };

const ESC = "\x1b";
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** Nobody types this many different keys between two reads: it is a paste from a terminal that does not mark them. */
const LONGEST_TYPING = 200;
const LONGEST_PASTE = 4096;
const LONGEST_SEQUENCE = 1024;

type Names = Readonly<Record<string, string>>;

// biome-ignore format: a table
const byFinal: Names = { A: "up", B: "down", C: "right", D: "left", H: "home", F: "end", M: "enter", Q: "f2", Z: "tab" };
// biome-ignore format: a table
const byTilde: Names = { 1: "home", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end", 12: "f2" };
// biome-ignore format: a table, with the kitty protocol's codes for the keypad
const byCode: Names = {
  8: "backspace", 9: "tab", 10: "enter", 13: "enter", 27: "escape", 32: "space", 127: "backspace",
  57414: "enter", 57417: "left", 57418: "right", 57419: "up", 57420: "down",
};

const [SHIFT, ALT, CTRL] = [1, 2, 4];
/** Alt, Super, Hyper and Meta. The two lock bits above them are ignored. */
const FOREIGN = ALT | 8 | 16 | 32;
const KEYPAD_ZERO = 57399;

function character(code: number | undefined): string | undefined {
  if (code === undefined) return undefined;
  if (code >= KEYPAD_ZERO && code < KEYPAD_ZERO + 10) return String(code - KEYPAD_ZERO);
  const printable = code >= 32 && code !== 127 && code <= 0x10ffff && (code < 0xd800 || code > 0xf8ff);
  return printable ? String.fromCodePoint(code) : undefined;
}

function plainKey(letter: string): TerminalInput {
  const code = letter.codePointAt(0) ?? 0;
  const key = byCode[code] ?? (code < 32 ? `ctrl+${String.fromCharCode(code + 96)}` : letter.toLowerCase());
  return { type: "key", key, text: character(code), phase: "tap" };
}

function mouse([code = 0, column = 1, row = 1]: (number | undefined)[], released: boolean): TerminalInput[] {
  const place = { type: "mouse", x: column - 1, y: row - 1 } as const;
  const which = code & 3;
  if (code & 64) return which < 2 ? [{ ...place, phase: "wheel", button: null, turn: which === 0 ? 1 : -1 }] : [];
  if (which === 1) return [];
  const button = which === 3 ? null : which === 0 ? "left" : "right";
  return [{ ...place, button, phase: code & 32 ? "move" : released ? "up" : "down" }];
}

/** Turns what a terminal sends into input, however it is split between reads. */
export class KeyDecoder {
  /** The terminal speaks the kitty keyboard protocol, and will report releases. */
  releases = false;
  private pending = "";
  private pasted: string | null = null;
  private readonly utf8 = new TextDecoder();

  /** How long to wait for the rest of what has begun, in milliseconds, before calling `giveUp`. */
  get patience(): number | null {
    if (this.pending === ESC && this.pasted === null) return 60;
    return this.pending !== "" || this.pasted !== null ? 300 : null;
  }

  feed(bytes: Uint8Array): TerminalInput[] {
    const text = this.utf8.decode(bytes, { stream: true });
    if (text.length > LONGEST_TYPING && !text.includes(ESC)) this.pasted ??= "";
    this.pending += text;
    const inputs: TerminalInput[] = [];
    while (this.pending !== "") {
      const length = this.pasted === null ? this.readKey(inputs) : this.readPaste(inputs);
      if (length === 0) break;
      this.pending = this.pending.slice(length);
    }
    return inputs;
  }

  /** Nothing more has come: a lone ESC was the Escape key, and a paste is over. */
  giveUp(): TerminalInput[] {
    const { pending, pasted } = this;
    this.pending = "";
    this.pasted = null;
    if (pasted !== null) return [{ type: "paste", text: pasted }];
    return pending === ESC ? [plainKey(ESC)] : [];
  }

  /** Each reader returns how much of `pending` it used: 0 if it needs more. */
  private readPaste(inputs: TerminalInput[]): number {
    const { pending } = this;
    if (pending.startsWith(PASTE_END)) {
      inputs.push({ type: "paste", text: this.pasted ?? "" });
      this.pasted = null;
      return PASTE_END.length;
    }
    if (PASTE_END.startsWith(pending)) return 0;
    const next = pending.indexOf(ESC, 1);
    const length = next < 0 ? pending.length : next;
    this.pasted = (this.pasted + pending.slice(0, length)).slice(0, LONGEST_PASTE);
    return length;
  }

  private readKey(inputs: TerminalInput[]): number {
    const { pending } = this;
    const [first = "", second] = pending;
    if (first !== ESC) {
      inputs.push(plainKey(first));
      return first.length;
    }
    if (second === undefined) return 0;
    if (pending.startsWith(PASTE_START)) {
      this.pasted = "";
      return PASTE_START.length;
    }
    if (second === "[" || second === "O") {
      const [whole = "", body = "", final] = /^([ -?]*)([@-~])?/.exec(pending.slice(2)) ?? [];
      if (final) inputs.push(...this.sequence(body, final));
      const unfinished = !final && 2 + whole.length === pending.length && pending.length < LONGEST_SEQUENCE;
      return unfinished ? 0 : 2 + whole.length;
    }
    if ("]P_^".includes(second)) {
      // A terminal's answer to somebody else's question, which runs to a bell or to ESC \.
      const ends = [pending.indexOf("\x07") + 1, pending.indexOf(`${ESC}\\`) + 2].filter((end) => end > 2);
      return ends.length > 0 ? Math.min(...ends) : pending.length < LONGEST_SEQUENCE ? 0 : pending.length;
    }
    // Escape and then another key, in one read. No game uses Alt, which would look the same.
    inputs.push(plainKey(ESC));
    return 1;
  }

  private sequence(body: string, final: string): TerminalInput[] {
    const fields = body
      .replace(/^[<?]/, "")
      .split(";")
      .map((field) => field.split(":").map((part) => (part ? Number(part) : undefined)));
    if (body.startsWith("<")) return final.toUpperCase() === "M" ? mouse(fields.flat(), final === "m") : [];
    if (body.startsWith("?") && final === "u") this.releases = Boolean((fields[0]?.[0] ?? 0) & 2);
    if (!/^[\d:;]*$/.test(body)) return [];
    if (final === "O" && body === "") return [{ type: "blur" }];

    const [[code, shifted, base] = [], [modifiers = 1, event] = [], [typed] = []] = fields;
    const held = modifiers - 1;
    const shift = Boolean(held & SHIFT) || final === "Z";
    const kitty = final === "u";
    const unshifted = kitty ? character(code) : undefined;
    const text =
      unshifted && (character(typed) ?? (shift ? (character(shifted) ?? unshifted.toUpperCase()) : unshifted));
    const named = kitty
      ? byCode[code ?? 0]
      : final === "~"
        ? byTilde[code ?? 0]
        : (code ?? 1) === 1
          ? byFinal[final]
          : undefined;
    const key = named ?? text?.toLowerCase();
    if (event !== undefined) this.releases = true;
    const phase = !this.releases ? "tap" : event === 3 ? "up" : event === 2 ? "repeat" : "down";
    if (key === undefined || (held & FOREIGN && phase !== "up")) return [];

    const position = named ?? character(base) ?? unshifted;
    // A Russian keyboard's Ctrl-C is on the same key, under another letter.
    if (held & CTRL && phase !== "up") return [{ type: "key", key: `ctrl+${key < "\x80" ? key : position}`, phase }];
    return [{ type: "key", key, position, text, shift, phase }];
  }
}
