import type { Music, Sound, Speaker, Volumes } from "../stage/audio.ts";

/** Silent until the first key or click, before which a browser allows no sound. */
export class WebSpeaker implements Speaker {
  private jukebox: Speaker | null = null;
  private volumes: Volumes = { music: 0, effects: 0 };
  private music: Music | null = null;

  constructor() {
    const gestures = new AbortController();
    const wake = async (): Promise<void> => {
      gestures.abort();
      this.jukebox = (await import("./web-audio.ts")).startJukebox();
      this.setVolumes(this.volumes);
      this.loop(this.music);
    };
    // With no audio to be had, the game plays on in silence. Some browsers count a gamepad's button as a gesture.
    for (const gesture of ["keydown", "pointerup", "gamepadconnected"])
      addEventListener(gesture, () => wake().catch(() => {}), { signal: gestures.signal });
  }

  play(sound: Sound): void {
    this.jukebox?.play(sound);
  }

  loop(music: Music | null): void {
    this.music = music;
    this.jukebox?.loop(music);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.jukebox?.setVolumes(volumes);
  }
}
