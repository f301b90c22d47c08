import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { detectDisplay } from "../../src/terminal/display.ts";
import { KeyDecoder } from "../../src/terminal/keys.ts";

function decode(...reads) {
  const decoder = new KeyDecoder();
  return [...reads.flatMap((read) => decoder.feed(Buffer.from(read))), ...decoder.flush()];
}

const keys = (...reads) => decode(...reads).map(({ key, type }) => key ?? type);
/** The terminal's answer, and then a release in each form, of a key that is none of the tests'. */
const KITTY = "\x1b[?31u\x1b[120;1:3u\x1b[1;1:3P";
const underKitty = (bytes) => decode(KITTY, bytes).slice(2);

test.each([
  ["\x1b[D\x1b[D ", ["left", "left", "space"]],
  ["\x1bOD\x1bOA", ["left", "up"]],
  ["\x1b[6~\x1b[1;2C\x1b[Z", ["pagedown", "right", "tab"]],
  ["aA\r\x7f\x03", ["a", "a", "enter", "backspace", "ctrl+c"]],
  ["\x1b", ["escape"]],
  ["\x1b\x1b[Ap", ["escape", "up", "p"]],
  ["\x1b[99;99Xa\x1b[>1;2c\x1b]11;rgb:0/0/0\x07\x1bP>|term\x1b\\b\x1b[12;40R", ["a", "b"]],
  ["\x1b[I\x1b[O", ["focus", "blur"]],
])("%j is %j", (bytes, expected) => {
  expect(keys(bytes)).toEqual(expected);
});

test("every key counts once, however the bytes are split between reads", () => {
  const piece = fc.constantFrom(
    "\x1b[D",
    "\x1bOC",
    " ",
    "é",
    "字",
    "😀",
    "\x1b[97;1:3u",
    "\x1b[<0;12;7M",
    "\x1b[200~a\x1bb\x1b[201~",
    "\x1b[5~",
  );
  const property = fc.property(
    fc.array(piece, { maxLength: 12 }),
    fc.infiniteStream(fc.integer({ min: 1, max: 4 })),
    (pieces, sizes) => {
      const bytes = Buffer.from(pieces.join(""));
      const reads = [];
      for (let start = 0; start < bytes.length; start += reads.at(-1).length)
        reads.push(bytes.subarray(start, start + sizes.next().value));
      expect(decode(...reads)).toEqual(decode(bytes));
      expect(decode(bytes)).toHaveLength(pieces.length);
    },
  );
  fc.assert(property);
});

test("after any bytes at all, the next key still counts", () => {
  const byte = fc.oneof(fc.constantFrom(...Buffer.from("\x1b\x1b[[;:<?u~M019")), fc.nat(255));
  const property = fc.property(fc.array(byte, { maxLength: 60, size: "max" }), (bytes) => {
    const decoder = new KeyDecoder();
    decoder.feed(Buffer.from(bytes));
    decoder.flush();
    expect(decoder.feed(Buffer.from("\x1b[A")).at(-1).key).toBe("up");
  });
  fc.assert(property, { numRuns: 1000 });
});

test("a paste of 10 kB is no keys, whether or not the terminal marks it", () => {
  const text = "qq p\r".repeat(2000);
  expect(keys(`\x1b[200~${text}\x1b[201~`)).toEqual(["paste"]);
  expect(keys(text.slice(0, 4096), text.slice(4096, 9990), text.slice(9990))).toEqual(["paste"]);
});

test("the mouse is reported in cells from 0", () => {
  expect(decode("\x1b[<2;5;3M\x1b[<32;6;3M\x1b[<0;6;3m\x1b[<64;1;1M\x1b[<35;2;2M")).toMatchObject([
    { phase: "down", button: "right", x: 4, y: 2 },
    { phase: "move", button: "left", x: 5 },
    { phase: "up", button: "left" },
    { phase: "wheel", turn: 1 },
    { phase: "move", button: null },
  ]);
});

describe("under the kitty protocol", () => {
  test("presses, repeats and releases are told apart", () => {
    expect(underKitty("\x1b[D\x1b[1;1:2D\x1b[1;1:3D").map(({ phase }) => phase)).toEqual(["down", "repeat", "up"]);
  });

  test("a terminal that answers without release reports is still treated as one that has none", () => {
    expect(decode("\x1b[?1u\x1b[D")).toMatchObject([{ key: "left", phase: "tap" }]);
  });

  test("Caps Lock and Num Lock change nothing, and are no keys themselves", () => {
    expect(underKitty("\x1b[97u\x1b[57358;65u\x1b[97;193:3u")).toMatchObject([
      { key: "a", position: "a", phase: "down" },
      { key: "a", position: "a", phase: "up" },
    ]);
  });

  test("Shift gives the shifted letter, and Ctrl-C arrives as a sequence on any layout", () => {
    expect(underKitty("\x1b[47:63;2;63u\x1b[97:65;2;65u\x1b[99;5u\x1b[1089::99;5u")).toMatchObject([
      { key: "?" },
      { key: "a", text: "A" },
      { key: "ctrl+c" },
      { key: "ctrl+c" },
    ]);
  });
});

test.each([
  [{ TERM: "xterm-kitty" }, "truecolor", false],
  [{ TERM: "alacritty" }, "truecolor", false],
  [{ TERM: "xterm", XTERM_VERSION: "XTerm(379)" }, "truecolor", false],
  [{ TERM: "tmux-256color", LANG: "en_GB.utf8" }, "256", false],
  [{ TERM: "xterm", LANG: "de_DE.ISO-8859-1" }, "16", true],
  [{ TERM: "xterm", COLORTERM: "truecolor", NO_COLOR: "1" }, "none", false],
  [{ TERM: "screen", COLORTERM: "truecolor" }, "256", false],
  [{ TERM: "xterm-256color", STY: "1.pts-0.host", TERM_PROGRAM: "iTerm.app" }, "256", false],
  [{ TERM: "screen-256color", COLORTERM: "truecolor", TMUX: "/tmp/tmux-0/default,1,0" }, "truecolor", false],
  [{ TERM: "vt100" }, "none", true],
])("%j shows %s", (env, colours, ascii) => {
  expect(detectDisplay({}, env)).toEqual({ colours, ascii });
});
