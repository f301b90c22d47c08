import { at } from "../core/lists.ts";
import type { Instrument, Part, Song, Sound, Tone } from "../stage/audio.ts";

/** Times are in sixteenths. */
export interface Note {
  start: number;
  length: number;
  pitch: string;
  part: Part;
}

export interface Score {
  /** In the order that they begin. */
  notes: Note[];
  length: number;
}

const semitones = "C D EF G A B";

function hertz(pitch: string): number {
  const [, letter = "", accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(pitch) ?? [];
  if (!octave) throw new Error(`"${pitch}" is not a pitch`);
  const sharpened = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return 440 * 2 ** ((semitones.indexOf(letter) + sharpened - 9) / 12 + Number(octave) - 4);
}

const drums: Readonly<Record<string, Tone>> = {
  kick: { wave: "sine", pitch: 150, slideTo: 40, hold: 0.02, fade: 0.11, volume: 0.7 },
  tom: { wave: "triangle", pitch: 190, slideTo: 100, fade: 0.14, volume: 0.5 },
  snare: { wave: "noise", pitch: 4000, fade: 0.11, volume: 0.3 },
  hat: { wave: "noise", pitch: 12000, fade: 0.03, volume: 0.12 },
};

/** Each instrument's tone for a note that lasts so many seconds. */
const instruments: Record<Exclude<Instrument, "drums">, (seconds: number) => Omit<Tone, "pitch">> = {
  lead: (seconds) => ({ wave: "square", hold: 0.55 * seconds, fade: 0.4 * seconds, volume: 0.15 }),
  reed: (seconds) => ({ wave: "pulse", attack: 0.01, hold: 0.6 * seconds, fade: 0.3 * seconds, volume: 0.14 }),
  flute: (seconds) => ({ wave: "triangle", attack: 0.02, hold: 0.6 * seconds, fade: 0.35 * seconds, volume: 0.36 }),
  strings: (seconds) => ({ wave: "saw", attack: 0.015, hold: 0.55 * seconds, fade: 0.35 * seconds, volume: 0.2 }),
  pluck: (seconds) => ({ wave: "pulse", fade: Math.min(0.2, 1.2 * seconds), volume: 0.14 }),
  bell: (seconds) => ({ wave: "sine", fade: 0.25 + seconds, volume: 0.32 }),
  bass: (seconds) => ({ wave: "triangle", hold: 0.6 * seconds, fade: 0.3 * seconds, volume: 0.45 }),
};

export function toneOf({ pitch, length, part }: Note, sixteenthSeconds: number): Tone {
  const tone =
    part.instrument === "drums"
      ? drums[pitch]
      : { ...instruments[part.instrument](length * sixteenthSeconds), pitch: hertz(pitch) };
  if (!tone) throw new Error(`"${pitch}" is not a drum: there are ${Object.keys(drums).join(", ")}`);
  return { ...tone, volume: (tone.volume ?? 0.5) * (part.volume ?? 1) };
}

export function readPart(part: Part): Score {
  const notes: Note[] = [];
  let start = 0;
  for (const word of part.notes.split(/[\s|]+/).filter(Boolean)) {
    const [, pitch, length, times = "1"] = /^([\w#]+):([\d.]+)(?:x(\d+))?$/.exec(word) ?? [];
    if (!pitch) throw new Error(`"${word}" is not a note`);
    for (let time = 0; time < Number(times); time++) {
      if (pitch !== "r") notes.push({ start, length: Number(length), pitch, part });
      start += Number(length);
    }
  }
  return { notes, length: start };
}

export function readSong(song: Song): Score {
  const scores = song.parts.map(readPart);
  const length = Math.max(...scores.map((score) => score.length));
  const notes = scores.flatMap((score) => {
    const repeats = Math.ceil(length / score.length);
    return Array.from({ length: repeats * score.notes.length }, (_, index) => {
      const note = at(score.notes, index % score.notes.length);
      return { ...note, start: note.start + Math.floor(index / score.notes.length) * score.length };
    });
  });
  return { notes: notes.filter((note) => note.start < length).sort((a, b) => a.start - b.start), length };
}

export function sixteenthSeconds(song: Song): number {
  return 15 / song.beatsPerMinute;
}

/** A song played once, as an effect. */
export function jingle(song: Song): Sound {
  const seconds = sixteenthSeconds(song);
  return readSong(song).notes.map((note) => ({ ...toneOf(note, seconds), delay: note.start * seconds }));
}
