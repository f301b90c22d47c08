import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished, test } from "vitest";
import { CLI, eventually, scratch, scratchFile } from "../support/command.ts";
import { expectCleanSound } from "../support/pcm.ts";
import { TerminalPlayer } from "../support/terminal.ts";

const BYTES_A_SECOND = 2 * 44_100;

/** Node options that put a file in the place of the sound device. It takes samples at the pace of a real one. */
function fakeSpeaker(path) {
  const module = (name, code) => JSON.stringify(pathToFileURL(scratchFile(`${name}.mjs`, code)));
  const speaker = module(
    "speaker",
    `import { appendFileSync } from "node:fs";
    export default () => (bytes, done) => {
      appendFileSync(${JSON.stringify(path)}, bytes);
      setTimeout(done, (1000 * bytes.length) / ${BYTES_A_SECOND});
    };`,
  );
  const hooks = module(
    "hooks",
    `export const resolve = (name, context, next) => next(name === "@audio/speaker" ? ${speaker} : name, context);`,
  );
  return `--import ${module("register", `(await import("node:module")).register(${hooks});`)}`;
}

test("what reaches the speaker in a battle at full volume is neither silent nor clipped", async () => {
  const home = scratch();
  const path = join(home, "speaker.pcm");
  writeFileSync(join(home, "settings.json"), JSON.stringify({ format: 1, music: 100, effects: 100, autoFire: true }));
  const options = { home, command: [process.execPath, CLI], env: { NODE_OPTIONS: fakeSpeaker(path) } };
  const player = new TerminalPlayer(["play", "invaders", "--mode", "classic", "--level", "5"], options);
  onTestFinished(() => player.close());
  await player.see("Start");
  await eventually(() => existsSync(path));
  player.tap("space");
  await player.see("Bullets");
  const start = statSync(path).size;
  await eventually(() => statSync(path).size > start + 3 * BYTES_A_SECOND);
  const pcm = new Int16Array(new Uint8Array(readFileSync(path).subarray(start, start + 3 * BYTES_A_SECOND)).buffer);
  expectCleanSound(Array.from(pcm, (sample) => sample / 32_767));
});
