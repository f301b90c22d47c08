import { Jukebox } from "../sound/jukebox.ts";
import { Mixer } from "../sound/mixer.ts";
import { SAMPLE_RATE } from "../sound/synth.ts";

/** 23 ms. Waking for a block costs more than mixing it. */
const BLOCK_FRAMES = 1024;
/** A device that has taken no block for this long may never take one. */
const STALL_SECONDS = 2;

/** As it exits, Node waits for every write, and only a signal ends it sooner. By now the game is saved. */
function abandon(): void {
  process.removeAllListeners("SIGINT").kill(process.pid, "SIGINT");
}

/** With no device this plays to nothing. The list of devices cannot tell: it leaves out one that .asoundrc defines. */
export async function startJukebox(): Promise<Jukebox> {
  const { default: open } = await import("@audio/speaker");
  const write = open({ sampleRate: SAMPLE_RATE, channels: 1, bitDepth: 16, backend: "miniaudio" });
  const mixer = new Mixer();
  const jukebox = new Jukebox(mixer);
  let waitingSince = Infinity;
  const feed = (error?: Error | null): void => {
    waitingSince = error ? Infinity : process.uptime();
    if (error) return;
    jukebox.pump();
    write(new Uint8Array(mixer.render(BLOCK_FRAMES).buffer), feed);
  };
  feed();
  process.on("exit", () => process.uptime() - waitingSince > STALL_SECONDS && abandon());
  return jukebox;
}
