import { Arcade } from "../arcade/arcade.ts";
import { Cancelled } from "../arcade/long-work.ts";
import type { Display } from "../cells/grid.ts";
import { DataFolder } from "./data-folder.ts";
import { exists, read, write } from "./files.ts";
import { TerminalFrontEnd } from "./front-end.ts";
import type { GraphicsWish } from "./graphics/graphics.ts";
import { DeviceSpeaker } from "./speaker.ts";
import { toClipboard } from "./terminal.ts";
import { Tty } from "./tty.ts";
import { tuneForPlay } from "./v8-flags.ts";

interface Launch {
  display: Display;
  graphics: GraphicsWish;
  muted: boolean;
  /** Where a shared link points. */
  site: string;
  server?: string;
  /** Opens the first screen over the menu. The terminal is left alone until it has, or shows progress. Its errors are fatal. */
  begin?(arcade: Arcade): Promise<unknown>;
}

const AFTER_FIRST_FRAME_MS = 100;

/** Plays in this terminal until the player leaves, and ends the process. */
export async function launch({ display, graphics, muted, site, server, begin }: Launch): Promise<never> {
  const tty = new Tty();
  const storage = new DataFolder();
  const copy = async (text: string, file: string): Promise<string> => {
    tty.send(toClipboard(text));
    await storage.write(file, `${text}\n`);
    return `was sent to your clipboard, and is in ${storage.root}/${file}.`;
  };
  const arcade = await Arcade.open({
    storage,
    speaker: new DeviceSpeaker(),
    files: { by: "path", exists, read, write },
    muted,
    calm: false,
    hasCells: true,
    server,
    quit: () => frontEnd.quit(),
    copy: async (text) => `It ${await copy(text, "result.txt")}`,
    shareLink: async (fragment) =>
      `The link ${await copy(site + fragment, "link.txt")} It opens wherever "quadcade web" is running.`,
  });
  const frontEnd = new TerminalFrontEnd(arcade, tty, display, graphics);
  // Opening a run makes much garbage, whereas the menu alone can show its first frame sooner.
  if (begin) tuneForPlay();
  else setTimeout(tuneForPlay, AFTER_FIRST_FRAME_MS);
  const begun = begin?.(arcade);
  await Promise.race([begun, arcade.longWork.shown]);
  await arcade.ready();
  begun?.catch((error: unknown) => error instanceof Cancelled || frontEnd.fail(error));
  const code = await frontEnd.run();
  if (arcade.writeFailure) console.error(`quadcade: could not save. ${arcade.writeFailure}`);
  process.exit(arcade.writeFailure ? 1 : code);
}
