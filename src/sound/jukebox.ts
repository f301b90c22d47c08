import { at } from "../core/lists.ts";
import type { Music, Song, Sound, Speaker, Tone, Volumes } from "../stage/audio.ts";
import { Cache } from "../stage/cache.ts";
import { readSong, type Score, sixteenthSeconds, toneOf } from "./notation.ts";
import { SAMPLE_RATE, synthesise } from "./synth.ts";

/** Something that can play samples at a set time: Web Audio, or a Mixer. */
export interface Output {
  /** Seconds. */
  readonly now: number;
  start(samples: Float32Array<ArrayBuffer>, when: number, gain: number): void;
}

/** `pump` has to be called more often than this. */
const LOOKAHEAD_SECONDS = 0.15;
/** A hundred troops that strike at once make one sound, not one a hundred times as loud. */
const ECHO_SECONDS = 0.1;
const HEADROOM = 0.55;
/** Of tones that need not be made again: the usual sounds of a game and a few bars of its song, in 3 MB. */
const KEPT_SECONDS = 16;

interface Playing {
  song: Song;
  score: Score;
  pace: number;
  /** The next note, and the time at which it is due. */
  index: number;
  due: number;
}

/** Turns sounds and songs into timed samples for an output. */
export class Jukebox implements Speaker {
  private volumes: Volumes = { music: 0, effects: 0 };
  private playing: Playing | null = null;
  private readonly rendered = new Cache<{ samples: Float32Array<ArrayBuffer>; lastStart: number }>(
    KEPT_SECONDS * SAMPLE_RATE,
    ({ samples }) => samples.length,
  );

  constructor(private readonly output: Output) {}

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
  }

  play(sound: Sound): void {
    const { now } = this.output;
    for (const tone of sound) this.start(tone, now + (tone.delay ?? 0), this.volumes.effects, ECHO_SECONDS);
  }

  loop(music: Music | null): void {
    if (!music) {
      this.playing = null;
      return;
    }
    const { song, pace = 1 } = music;
    if (this.playing?.song === song) {
      this.playing.pace = pace;
      return;
    }
    const score = readSong(song);
    const silence = (at(score.notes, 0).start * sixteenthSeconds(song)) / pace;
    this.playing = { song, score, pace, index: 0, due: this.output.now + LOOKAHEAD_SECONDS + silence };
  }

  /** Hands the output the notes that are nearly due. */
  pump(): void {
    const { playing, output } = this;
    if (!playing) return;
    const { notes, length } = playing.score;
    const seconds = sixteenthSeconds(playing.song) / playing.pace;
    playing.due = Math.max(playing.due, output.now);
    while (playing.due < output.now + LOOKAHEAD_SECONDS) {
      const note = at(notes, playing.index);
      this.start(toneOf(note, seconds), playing.due, this.volumes.music, 0);
      playing.index = (playing.index + 1) % notes.length;
      playing.due += (at(notes, playing.index).start - note.start + (playing.index === 0 ? length : 0)) * seconds;
    }
  }

  private start(tone: Tone, when: number, volume: number, echoSeconds: number): void {
    if (volume === 0) return;
    const memoised = this.rendered.get(JSON.stringify(tone), () => ({
      samples: synthesise(tone),
      lastStart: -Infinity,
    }));
    if (Math.abs(when - memoised.lastStart) < echoSeconds) return;
    memoised.lastStart = when;
    this.output.start(memoised.samples, when, volume * HEADROOM);
  }
}
