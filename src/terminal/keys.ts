import { type Answer, answerIn } from "./answers.ts";
import { type Key, plainKey, sequenceKey } from "./key-codes.ts";
import { type Mouse, MouseDecoder } from "./mouse-codes.ts";
import { cut, ESC, LONGEST_SEQUENCE, type Sequence, type Token, utf8 } from "./sequences.ts";

export type TerminalInput =
  | ({ type: "key" } & Key)
  | ({ type: "mouse" } & Mouse)
  | { type: "paste"; text: string }
  | { type: "focus" }
  | { type: "blur" }
  | ({ type: "answer" } & Answer);

const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** Nobody types this many different keys between two reads: it is a paste from a terminal that does not mark them. */
const LONGEST_TYPING = 200;
const LONGEST_PASTE_BYTES = 16_384;
/** Milliseconds to wait for what follows an ESC, for the rest of a sequence, and for the mark that ends a paste. */
const [ESCAPE_MS, SEQUENCE_MS, PASTE_MS] = [60, 300, 2000];

function keyInput(key: Key | undefined): TerminalInput | undefined {
  return key && { type: "key", ...key };
}

/** Turns what a terminal sends into input, however it is split between reads. */
export class KeyDecoder {
  /** The terminal reports key releases or the mouse, so input may be on its way though nothing is being typed. */
  sendsReports = false;
  private pending = "";
  private paste: { bytes: string; marked: boolean } | null = null;
  private readonly mouse = new MouseDecoder();
  /** The forms of key that a release has been seen for. Some terminals claim the kitty protocol, and release few or none. */
  private readonly released = new Set<"coded" | "legacy">();

  /** How long to wait for the rest of what has begun, in milliseconds, before calling `flush`. */
  get flushAfterMs(): number | null {
    if (this.paste) return this.paste.marked ? PASTE_MS : SEQUENCE_MS;
    if (this.pending === "") return null;
    return this.pending === ESC ? ESCAPE_MS : SEQUENCE_MS;
  }

  feed(read: Uint8Array): TerminalInput[] {
    const bytes = Buffer.from(read).toString("latin1");
    if (this.pending === "" && bytes.length > LONGEST_TYPING && !bytes.includes(ESC)) {
      this.paste ??= { bytes: "", marked: false };
    }
    this.pending += bytes;
    const inputs: TerminalInput[] = [];
    while (this.pending !== "") {
      const length = this.paste ? this.readPaste(this.paste, inputs) : this.readToken(inputs);
      if (length === 0) break;
      this.pending = this.pending.slice(length);
    }
    // The middle of an over-long sequence is not needed to find its end.
    const { pending } = this;
    if (pending.length > LONGEST_SEQUENCE) this.pending = pending.slice(0, LONGEST_SEQUENCE) + pending.slice(-1);
    return inputs;
  }

  /** Nothing more has come: a lone ESC was the Escape key, and a paste is over. */
  flush(): TerminalInput[] {
    const { pending, paste } = this;
    this.pending = "";
    this.paste = null;
    if (paste) return [{ type: "paste", text: utf8(paste.bytes) }];
    return pending === ESC ? [{ type: "key", key: "escape", phase: "tap" }] : [];
  }

  /** Each reader returns how much of `pending` it used: 0 if it needs more. */
  private readPaste(paste: { bytes: string }, inputs: TerminalInput[]): number {
    const { pending } = this;
    if (pending.startsWith(PASTE_END)) {
      inputs.push({ type: "paste", text: utf8(paste.bytes) });
      this.paste = null;
      return PASTE_END.length;
    }
    if (PASTE_END.startsWith(pending)) return 0;
    const next = pending.indexOf(ESC, 1);
    const length = next < 0 ? pending.length : next;
    paste.bytes = (paste.bytes + pending.slice(0, length)).slice(0, LONGEST_PASTE_BYTES);
    return length;
  }

  private readToken(inputs: TerminalInput[]): number {
    if (this.pending.startsWith(PASTE_START)) {
      this.paste = { bytes: "", marked: true };
      return PASTE_START.length;
    }
    const { length = 0, token } = cut(this.pending) ?? {};
    const input = token && this.inputOf(token);
    if (input) inputs.push(input);
    return length;
  }

  private inputOf(token: Token): TerminalInput | undefined {
    if (token.type === "character") return keyInput(plainKey(token.character));
    const answer = answerIn(token);
    if (answer || token.type === "apc") return answer && { type: "answer", ...answer };
    const mouse = this.mouse.decode(token);
    // A final `u` is a key of the kitty protocol, or the answer that the terminal has it.
    if (mouse || (token.type === "csi" && token.final === "u")) this.sendsReports = true;
    if (mouse || token.type === "x10") return mouse && { type: "mouse", ...mouse };
    if (token.type === "csi" && token.final === "O" && token.body === "") return { type: "blur" };
    if (token.type === "csi" && token.final === "I" && token.body === "") return { type: "focus" };
    return keyInput(this.keyOf(token));
  }

  private keyOf(sequence: Sequence): Key | undefined {
    const key = sequenceKey(sequence);
    const form = sequence.final === "u" ? "coded" : "legacy";
    if (key?.phase === "up") this.released.add(form);
    return key?.phase === "down" && !this.released.has(form) ? { ...key, phase: "tap" } : key;
  }
}
