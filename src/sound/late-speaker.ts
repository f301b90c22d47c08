import type { Music, Sound, Speaker, Volumes } from "../stage/audio.ts";

/** Stands in for a speaker that starts later, and then tells it the volumes and the music that it missed. */
export class LateSpeaker implements Speaker {
  private speaker: Speaker | null = null;
  private volumes: Volumes = { music: 0, effects: 0 };
  private music: Music | null = null;

  play(sound: Sound): void {
    this.speaker?.play(sound);
  }

  loop(music: Music | null): void {
    this.music = music;
    this.speaker?.loop(music);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.speaker?.setVolumes(volumes);
  }

  /** With no audio to be had, the game plays on in silence. */
  protected async connect(start: () => Promise<Speaker>): Promise<void> {
    this.speaker = await start().catch(() => null);
    this.speaker?.setVolumes(this.volumes);
    this.speaker?.loop(this.music);
  }
}
