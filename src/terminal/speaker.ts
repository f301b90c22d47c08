import { closeSync, openSync, realpathSync } from "node:fs";
import { LateSpeaker } from "../sound/late-speaker.ts";
import type { Speaker, Volumes } from "../stage/audio.ts";

/** Opening a device takes time that the first frame should have. */
const START_DELAY_MS = 150;
const STDERR = 2;

/**
 * Linux's audio libraries print their troubles to descriptor 2, which would scribble on the game, so that is pointed at
 * nothing. `process.stderr` still works, since Node opens a terminal afresh for it. False if it could not have.
 */
function hushLibraries(): boolean {
  if (process.platform !== "linux" || !process.stderr.isTTY) return true;
  try {
    closeSync(openSync(realpathSync("/dev/stderr"), "r+"));
  } catch {
    // The terminal is another user's, as after `su`.
    return false;
  }
  // A new descriptor takes the lowest free number.
  closeSync(STDERR);
  openSync("/dev/null", "w");
  return true;
}

async function start(): Promise<Speaker> {
  return (await import("./sound-device.ts")).startJukebox();
}

/** Opens the sound device once anything is to be heard. Make it before any file is opened in the background. */
export class DeviceSpeaker extends LateSpeaker {
  private mayStart = hushLibraries();

  override setVolumes(volumes: Volumes): void {
    super.setVolumes(volumes);
    if (!this.mayStart || volumes.music + volumes.effects === 0) return;
    this.mayStart = false;
    setTimeout(() => this.connect(start), START_DELAY_MS);
  }
}
