import { spawn } from "@lydell/node-pty";
import { entries } from "../src/games/catalogue.ts";
import { botRun, CLI, scratch, scratchFile, sleep } from "../test/support/command.ts";
import { answerAs } from "../test/support/pictures.ts";
import type { Figure } from "./measure.ts";
import { usage } from "./play.ts";

const [WARM_SECONDS, WATCH_SECONDS] = [8, 15];

/** A replay in a pty of 128 by 36 cells of 10 by 20 pixels, whose other end confirms each frame and draws none. */
async function watch(file: string, protocol: string): Promise<string> {
  const env = { TERM: "xterm-256color", COLORTERM: "truecolor", QUADCADE_HOME: scratch() };
  const pty = spawn(process.execPath, [CLI, "--mute", "--graphics", protocol, "replay", file], {
    cols: 128,
    rows: 36,
    env,
  });
  answerAs({ pty, send: (bytes: string) => pty.write(bytes) }, protocol);
  let [bytes, frames] = [0, 0];
  pty.onData((data) => {
    bytes += data.length;
    frames += data.split("\x1b[?2026h").length - 1;
  });
  await sleep(1000 * WARM_SECONDS);
  [bytes, frames] = [0, 0];
  const before = usage(pty.pid).seconds;
  await sleep(1000 * WATCH_SECONDS);
  const share = (usage(pty.pid).seconds - before) / WATCH_SECONDS;
  const playing = `${(frames / WATCH_SECONDS).toFixed(0)}; ${(100 * share).toFixed(0)}%; ${(bytes / frames / 1000).toFixed(0)} kB a frame`;
  pty.write(" ");
  // A notice that is showing runs out even in a pause.
  await sleep(5000);
  bytes = 0;
  await sleep(1000);
  pty.kill("SIGKILL");
  return `${playing}; ${bytes || "nothing"}`;
}

export async function* measurePictures(): AsyncGenerator<Figure> {
  for (const { game } of entries) {
    const mode = game.modes.find(({ deep }) => deep)?.name;
    const file = scratchFile("a.run.json", botRun(game, { mode, level: 2 }, 60));
    for (const protocol of ["kitty", "sixel"]) {
      yield [
        `\`${mode}\` in ${protocol} at 1280x720: frames a second; processor; output; when paused`,
        "30; under 25%; any; nothing",
        await watch(file, protocol),
      ];
    }
  }
}
