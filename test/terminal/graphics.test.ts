import { expect, test } from "vitest";
import { showTitle } from "../../src/arcade/screens/title.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { suitsPictures } from "../../src/terminal/display.ts";
import { Graphics } from "../../src/terminal/graphics/graphics.ts";
import { KeyDecoder } from "../../src/terminal/keys.ts";
import { ScreenWriter } from "../../src/terminal/screen-writer.ts";
import { headlessArcade } from "../support/arcade.ts";
import { eventually } from "../support/command.ts";
import { answers } from "../support/pictures.ts";

const display = { colours: "truecolor", ascii: false };
const csi = (...bodies) => bodies.map((body) => `\x1b[${body}`).join("");

/** Invaders' title card, on a terminal that says only what the test has it say. */
async function atATerminal(wish = {}) {
  const player = await headlessArcade();
  await showTitle(player.arcade, findEntry("invaders"), {});
  const sent = [];
  const terminal = { columns: 80, rows: 24, ready: true, tidyUp: "", send: (text) => sent.push(text) };
  const graphics = new Graphics(player.arcade, terminal, { likely: true, ...wish }, expect.unreachable);
  const writer = new ScreenWriter(terminal, display, graphics);
  const frame = () => {
    player.wait(1 / 60);
    writer.draw(player.arcade);
    return sent.splice(0).join("");
  };
  const say = async (text) => {
    for (const answer of new KeyDecoder().feed(Buffer.from(text))) graphics.hear(answer);
    // The code for pictures is loaded once they are chosen.
    await eventually(() => graphics.field || graphics.decision === "null");
  };
  return { player, terminal, writer, frame, say, first: frame() };
}

const protocolOf = (output) => (output.includes("_Ga=T") ? "kitty" : output.includes("\x1bP0;1q") ? "sixel" : "cells");

test.each([
  ["nothing", "", "cells"],
  ["only its attributes", csi("?1;2c"), "cells"],
  ["as kitty does", answers.kitty, "kitty"],
  ["that kitty's picture is wrong", `\x1b_Gi=1;EINVAL\x1b\\${csi("6;20;10t", "?62;c")}`, "cells"],
  ["that it has both", answers.kitty + answers.sixel, "kitty"],
  ["that it has sixel", answers.sixel, "sixel"],
  ["only the size of its text", csi("4;484;804t", "?62;4c"), "sixel"],
  ["only the size of its largest picture", csi("?2;0;800;480S", "?62;4c"), "sixel"],
  ["a size of nothing", csi("4;0;0t", "6;0;0t", "?62;4c"), "cells"],
  ["that it is a VT132", csi("6;20;10t", "?4;6c"), "cells"],
])("a terminal that answers %s gets cells at once, and then %s", async (_, answer, expected) => {
  const { first, frame, say } = await atATerminal();
  expect([first.includes("Start"), protocolOf(first)]).toEqual([true, "cells"]);
  await say(answer);
  expect(protocolOf(frame())).toBe(expected);
});

test("a VT340's 16 colours are raised before any sixel is sent, and put back on leaving", async () => {
  const { terminal, frame, say } = await atATerminal();
  await say(csi("6;20;10t", "?1;0;16S", "?63;4c"));
  const asked = frame();
  expect([asked.includes(csi("?1;3;256S")), protocolOf(asked)]).toEqual([true, "cells"]);
  await say(csi("?1;0;256S", "?63;4c"));
  expect(protocolOf(frame())).toBe("sixel");
  expect(terminal.tidyUp).toBe(csi("?1;2;0S"));
});

test.each([
  [9, 19, 144, 37],
  [9, 19, 100, 60],
  [10, 20, 125, 40],
  [19, 38, 160, 45],
])("an xterm with cells of %i by %i pixels is measured, at %i by %i cells", async (width, height, columns, rows) => {
  const { terminal, writer, frame, say } = await atATerminal();
  Object.assign(terminal, { columns, rows });
  writer.startAfresh();
  await say(csi(`?2;0;${Math.min(1000, width * columns)};${Math.min(1000, height * rows)}S`, "?63;4c"));
  const pictures = [...frame().matchAll(/q"1;1;(\d+);(\d+).\\.\[\?6n/g)];
  const cursors = pictures.map(([, x, y]) => `?${Math.ceil(y / height)};${Math.ceil(x / width) + 1};1R`);
  await say(csi(...cursors, "?63;4c"));
  const sizes = [...frame().matchAll(/q"1;1;(\d+);(\d+)#/g)].map(([, x, y]) => `${x % width} ${y % height}`);
  expect(new Set(sizes)).toEqual(new Set(["0 0"]));
});

test("the flag needs no answers, and stands until the setting is changed", async () => {
  const { player, first, frame, say } = await atATerminal({ flag: "kitty", likely: false });
  expect(first).not.toContain("a=q");
  await say("");
  expect(protocolOf(frame())).toBe("kitty");
  player.arcade.configure({ graphics: "cells" });
  const after = frame();
  expect([after.includes("a=d,d=A"), protocolOf(after)]).toEqual([true, "cells"]);
});

test.each([
  ["a terminal of its own", {}, display, true],
  ["SSH", { SSH_CONNECTION: "a" }, display, false],
  ["tmux", { TMUX: "a" }, display, false],
  ["screen", { TERM: "screen.xterm" }, display, false],
  ["no colour", {}, { ...display, colours: "none" }, false],
  ["ASCII", {}, { ...display, ascii: true }, false],
])("whether %s is asked for pictures", async (_, env, display, asked) => {
  const { first } = await atATerminal({ likely: suitsPictures(display, env) });
  expect(first.includes("a=q")).toBe(asked);
});

test.each([
  ["at 20 frames a second keeps its pictures", 3, {}, false],
  ["at 4 frames a second gets cells", 15, {}, true],
  ["at 4 frames a second keeps the pictures that were asked for", 15, { flag: "kitty" }, false],
])("a terminal that confirms %s", async (_, triesToAFrame, wish, givesWay) => {
  const { player, frame, say } = await atATerminal(wish);
  await say(answers.kitty);
  let output = "";
  for (let attempt = 1; attempt <= 240; attempt++) {
    output += frame();
    if (attempt % triesToAFrame === 0) await say(csi("0n"));
  }
  expect(output.split(csi("5n")).length - 1).toBeLessThanOrEqual(240 / triesToAFrame + 4);
  expect(player.spoken.some((words) => words.includes("cannot keep up"))).toBe(givesWay);
  expect(output.lastIndexOf("a=d,d=A") > output.lastIndexOf("a=T")).toBe(givesWay);
});
