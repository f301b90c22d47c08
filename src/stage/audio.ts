/** One oscillator's part in a sound. Times are in seconds. */
export interface Tone {
  wave: "sine" | "triangle" | "saw" | "square" | "pulse" | "noise";
  /** Hertz. For noise, lower is duller. */
  pitch: number;
  /** The pitch that it slides to by its end. */
  slideTo?: number;
  /** From the start of the sound. */
  delay?: number;
  attack?: number;
  hold?: number;
  fade: number;
  /** From 0 to 1; by default a half. */
  volume?: number;
  /** Pulses of loudness a second. */
  flutter?: number;
}

export type Sound = readonly Tone[];

export type Instrument = "lead" | "reed" | "flute" | "strings" | "pluck" | "bell" | "bass" | "drums";

export interface Part {
  instrument: Instrument;
  /**
   * `C4:2 F#4:1x3 r:4 |`: a pitch or a rest, its length in sixteenths, and how many times. Bar lines are for the eye.
   * The drums' pitches are `kick`, `snare`, `hat` and `tom`. A part shorter than the song repeats.
   */
  notes: string;
  /** Against the instrument's usual loudness; by default 1. */
  volume?: number;
}

export interface Song {
  beatsPerMinute: number;
  parts: readonly Part[];
}

/** A song that is looping; `pace` multiplies its tempo, and may change as it plays. */
export interface Music {
  song: Song;
  pace?: number;
}

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export interface Speaker {
  play(sound: Sound): void;
  loop(music: Music | null): void;
  setVolumes(volumes: Volumes): void;
}
