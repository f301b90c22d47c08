import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KeyDecoder } from "../../src/terminal/keys.ts";
import { headlessArcade } from "../support/arcade.ts";

function decode(...reads) {
  const decoder = new KeyDecoder();
  return [...reads.flatMap((read) => decoder.feed(Buffer.from(read))), ...decoder.flush()];
}

const csi = (...bodies) => bodies.map((body) => `\x1b[${body}`).join("");
const ss3 = (...bodies) => bodies.map((body) => `\x1bO${body}`).join("");
const x10 = (code, x, y) => Buffer.from([0x1b, 0x5b, 0x4d, code + 32, x + 33, y + 33]);
const gist = ({ type, key, shift }) => (type === "key" ? `${shift ? "shift " : ""}${key}` : type);

const meanings = [
  ["the Linux console's function keys", csi("[A", "[B", "[E", "17~", "1~"), "f1,f2,f5,f6,home"],
  ["xterm's function keys", ss3("P", "R") + csi("1;2S", "15~", "24~", "2~"), "f1,f3,shift f4,f5,f12,insert"],
  ["the application keypad", ss3("p", "y", "k", "m", "n", "X", "M", " "), "0,9,+,-,.,=,enter,space"],
  ["SS3 with modifiers", ss3("2A", "1;5D", "3C"), "shift up,ctrl+left"],
  ["rxvt", csi("5$", "3^", "7@", "a", "11~") + ss3("d"), "shift pageup,ctrl+delete,ctrl+home,shift up,f1,ctrl+left"],
  ["modifyOtherKeys", csi("27;5;99~", "27;2;13~", "27;2;63~", "27;3;97~"), "ctrl+c,shift enter,shift ?"],
  ["control characters", "\x00\x1a\x1d\u0085", "ctrl+space,ctrl+z,ctrl+]"],
  ["Alt and a key", `${csi("1;3D", "113;3u", "113;9u")}a`, "a"],
  ["Escape and a key in one read", "\x1bq\x1bé", "escape,q,escape,é"],
  ["Escape before Ctrl-C", "\x1b\x03", "escape,ctrl+c"],
  ["kitty's keypad", csi("57400;129u", "57413u", "57412u", "57409u", "57414u", "57422u"), "1,+,-,.,enter,pagedown"],
  ["kitty's function keys", csi("P", "13~", "57376u", "57398u", "57427~"), "f1,f3,f13,f35,clear"],
  ["kitty's modifier, lock and media keys", csi("57441;2u", "57442;5u", "57360u", "57428u", "57453u"), ""],
  ["a Russian layout", csi("1079::112;;1079u", "1093::91u", "1081:1049:113;2;1049u"), "p,[,shift q"],
  ["AZERTY's top row", csi("38::49;;38u", "45::54;;45u", "45:54:54;2;54u"), "1,-,shift 6"],
  ["AltGr and Option", csi("56;;91u", "53;3;91u", "55;;123u", "49:43;2;43u"), "[,[,{,shift +"],
  ["numbers that are no key", csi("1114112u", "55296u", "99999999999999999999u", "u", "97;1:9u", "~", "99~"), ""],
  ["reports", csi("1;2R", "12;40R", ">0;276;0c", "?2026;2$y", "4;2$y", "?31u", "201~"), ""],
  ["the focus", csi("I", "O"), "focus,blur"],
  [
    "answers to our questions",
    `${csi("?62;22c", "0n", "6;20;10t", "?1;0;256S")}\x1b_Gi=1;OK\x1b\\`,
    "answer,answer,answer,answer,answer",
  ],
  ["strings", "\x1b]0;é\x07a\x1bP1$r0m\x1b\\b\x1b_Gi=1;EINVAL\x1b\\c\x1b^pm\x1b\\d\x1bXsos\x1b\\e", "a,b,c,d,e"],
  ["cancelled sequences", "\x1b[1;\x18a\x1b]0;title\x1ab", "a,b"],
  ["sequences broken off", `\x1b[1;${csi("A")}\x1bPq${csi("B")}\x1b]0\x03`, "up,down,ctrl+c"],
  ["over-long sequences", `${csi(`${"1;".repeat(900)}A`)}a\x1b]52;c;${"q".repeat(3000)}\x1b\\b`, "a,b"],
  ["buttons past 7, the middle one and a sideways wheel", csi("<128;5;5M", "<130;5;5m", "<1;5;5M", "<66;5;5M"), ""],
];

test.each(meanings)("%s", (_, bytes, expected) => {
  expect(decode(bytes).map(gist).join()).toBe(expected);
});

test("text comes whole, with a key or without, and follows Caps Lock", () => {
  expect(decode(csi("101;;101:769u", "0;;26085:26412u", "97;65u")).map(({ text }) => text)).toEqual([
    "e\u0301",
    "日本",
    "A",
  ]);
});

test("X10 and urxvt report the mouse as SGR does, past column 95 too", () => {
  const sgr = decode(csi("<2;201;101M", "<34;164;137M", "<2;164;137m", "<35;1;1M", "<81;1;1M"));
  expect(sgr.map(({ phase }) => phase)).toEqual(["down", "move", "up", "move", "wheel"]);
  expect(decode(x10(2, 200, 100), x10(34, 163, 136), x10(3, 163, 136), x10(35, 0, 0), x10(81, 0, 0))).toEqual(sgr);
  expect(decode(csi("34;201;101M", "66;164;137M", "35;164;137M", "67;1;1M", "113;1;1M"))).toEqual(sgr);
  expect(decode(x10(128, 1, 1), x10(3, 1, 1), x10(0, -33, 1))).toEqual([]);
});

test("any bytes mean the same however they are split between reads", () => {
  const piece = fc.oneof(
    fc.constantFrom(...meanings.map(([, bytes]) => Buffer.from(bytes))),
    fc.tuple(fc.nat(223), fc.nat(222), fc.nat(222)).map((report) => x10(...report)),
    fc.constantFrom(..."\x1b[OM];:<?$u~019\\", csi("200~"), csi("201~")).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 3 }),
  );
  const sizes = fc.infiniteStream(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 150 })));
  const property = fc.property(fc.array(piece, { maxLength: 20, size: "max" }), sizes, (pieces, sizes) => {
    const bytes = Buffer.concat([Buffer.from(csi("A")), ...pieces]);
    const reads = [];
    for (let start = 0; start < bytes.length; start += reads.at(-1).length)
      reads.push(bytes.subarray(start, start + sizes.next().value));
    expect(decode(...reads)).toEqual(decode(bytes));
  });
  fc.assert(property, { numRuns: 500 });
});

describe("a terminal that claims the kitty protocol", () => {
  async function inBattle() {
    const player = await headlessArcade();
    const decoder = new KeyDecoder();
    await player.press("1", "n", "space");
    player.wait(1.6);
    /** Returns how far the ship then moves. */
    return (bytes, seconds) => {
      for (const input of decoder.feed(Buffer.from(bytes))) player.arcade.key({ ...input, time: player.now });
      const before = player.things("ship")[0].x;
      player.wait(seconds);
      return player.things("ship")[0].x - before;
    };
  }

  test.each([
    ["releases nothing", csi("?31u", "97u")],
    ["repeats, but releases nothing", csi("?31u", "97;1:1u", "97;1:2u")],
    ["releases only the arrows", csi("?31u", "1;1:3A", "97u")],
    ["releases only the letters", csi("?31u", "120;1:3u", "D")],
    ["sends letters as text", `${csi("?3u", "120;1:3u")}a`],
    ["has a Russian layout", csi("?31u", "1092::97u")],
  ])("and %s leaves no key stuck or dead", async (_, bytes) => {
    const send = await inBattle();
    expect(send(bytes, 0.8)).toBeLessThan(0);
    expect(send("", 0.2)).toBe(0);
  });

  test("and keeps it ends the first press at its release, and holds the next without repeats", async () => {
    const send = await inBattle();
    send(csi("?31u", "D"), 0.15);
    expect(send(csi("1;1:3D"), 0.3)).toBe(0);
    expect(send(csi("C"), 0.8)).toBeGreaterThan(60);
  });
});
