import type { ChildProcess } from "node:child_process";
import { join } from "node:path";
import type { Music, Sound, Speaker, Volumes } from "../stage/audio.ts";

export type SpeakerMessage = { sound: Sound } | { music: Music | null } | { volumes: Volumes };

/** Starting a process takes time that the first frame should have. */
const START_DELAY_MS = 150;

/** Sound from a process of its own: a missing device makes audio libraries print, and synthesis would cost frames. */
export class ChildSpeaker implements Speaker {
  private child: ChildProcess | null = null;
  private wanted = false;
  private volumes: Volumes = { music: 0, effects: 0 };
  private music: Music | null = null;

  play(sound: Sound): void {
    if (this.volumes.effects > 0) this.send({ sound });
  }

  loop(music: Music | null): void {
    this.music = music;
    this.send({ music });
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.send({ volumes });
    if (this.wanted || volumes.music + volumes.effects === 0) return;
    this.wanted = true;
    setTimeout(() => this.start(), START_DELAY_MS);
  }

  private async start(): Promise<void> {
    const { fork } = await import("node:child_process");
    this.child = fork(join(import.meta.dirname, "speaker.js"), {
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      execArgv: [],
    });
    // Whatever goes wrong there, the game plays on in silence.
    this.child.on("error", () => {});
    this.send({ volumes: this.volumes });
    this.send({ music: this.music });
  }

  private send(message: SpeakerMessage): void {
    if (this.child?.connected) this.child.send(message);
  }
}
