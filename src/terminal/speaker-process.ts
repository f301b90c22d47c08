import speaker from "@audio/speaker";
import type { Song } from "../stage/audio.ts";
import type { SpeakerMessage } from "./speaker.ts";

const BLOCK_FRAMES = 512;

// ZzFX makes an AudioContext as it loads, though only its sample builder is used here.
Object.assign(globalThis, { AudioContext: class {} });
const { Jukebox } = await import("../sound/jukebox.ts");
const { Mixer } = await import("../sound/mixer.ts");
const { SAMPLE_RATE } = await import("../sound/synth.ts");

const mixer = new Mixer();
const jukebox = new Jukebox(mixer);
/** A song arrives as a new copy each time that its pace changes, and must not start again. */
const songs = new Map<string, Song>();

process.on("disconnect", () => process.exit());
process.on("message", (message: SpeakerMessage) => {
  if ("sound" in message) jukebox.play(message.sound);
  else if ("volumes" in message) jukebox.setVolumes(message.volumes);
  else if (message.music === null) jukebox.loop(null);
  else {
    const key = JSON.stringify(message.music.song);
    const song = songs.get(key) ?? message.music.song;
    songs.set(key, song);
    jukebox.loop({ ...message.music, song });
  }
});

if (!process.connected) process.exit();
// With no device this plays to nothing. The list of devices cannot tell: it leaves out one that .asoundrc defines.
const write = speaker({ sampleRate: SAMPLE_RATE, channels: 1, bitDepth: 16, backend: "miniaudio" });

function feed(error?: Error | null): void {
  if (error) process.exit();
  jukebox.pump();
  write(new Uint8Array(mixer.render(BLOCK_FRAMES).buffer), feed);
}

feed();
