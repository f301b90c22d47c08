// A visitor's thread: the terminal arcade, with no files and no sound, and no network but this server.

import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Arcade } from "../../../src/arcade/arcade.ts";
import { Problem } from "../../../src/core/problem.ts";
import { TerminalFrontEnd } from "../../../src/terminal/front-end.ts";
import { toClipboard } from "../../../src/terminal/terminal.ts";
import { MemoryStorage } from "./memory-storage.ts";
import type { Ending, ThreadData } from "./messages.ts";
import { borrowStorage } from "./storage-port.ts";
import { VisitorTerminal } from "./visitor-terminal.ts";
import { detourTo, fetchOnlyFrom } from "./way-home.ts";

/** Between frames just after a key. Sixty a second would be lost in the network's lag, and visitors share the processor. */
const EAGER_MS = 33;

const port = parentPort as MessagePort;
const { display, home, room, gauges, storage }: ThreadData = workerData;

async function play(): Promise<Ending> {
  const terminal = new VisitorTerminal(port, gauges);
  const copy = async (what: string, text: string): Promise<string> => {
    terminal.send(toClipboard(text));
    return `${what} was sent to your clipboard, if your terminal allows that.`;
  };
  const arcade = await Arcade.open({
    storage: storage ? borrowStorage(storage) : new MemoryStorage(),
    speaker: { play() {}, loop() {}, setVolumes() {} },
    muted: true,
    calm: false,
    hasCells: true,
    server: home.url,
    detour: detourTo(home),
    quit: () => frontEnd.quit(),
    copy: (text) => copy("It", text),
    shareLink: (fragment) => copy("The link", home.url + fragment),
  });
  const frontEnd = new TerminalFrontEnd(arcade, terminal, display, { likely: false }, EAGER_MS);
  if (room) {
    const { joinRoom } = await import("../../../src/online/rooms/screens/enter.ts");
    await joinRoom(arcade, { server: home.url, code: room.code }, room.watch);
  } else if (!storage) arcade.notify("You are a guest: nothing is kept. With an SSH key, your games would be.");
  await arcade.ready();
  const code = await frontEnd.run();
  return arcade.writeFailure ? { code: 1, words: `could not save. ${arcade.writeFailure}` } : { code };
}

globalThis.fetch = fetchOnlyFrom(home);
play().then(
  (ending) => port.postMessage(ending),
  (error: unknown) => {
    if (error instanceof Problem) return port.postMessage({ code: 1, words: error.message } satisfies Ending);
    // The game is saved by now, so the error may end the thread.
    process.removeAllListeners("uncaughtException");
    throw error;
  },
);
