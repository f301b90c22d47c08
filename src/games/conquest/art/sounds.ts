import { jingle } from "../../../sound/notation.ts";
import type { Sound } from "../../../stage/audio.ts";
import type { Weather } from "../rules/setup.ts";

export function fanfare(notes: string, bass: string): Sound {
  return jingle({
    beatsPerMinute: 150,
    parts: [
      { instrument: "lead", notes },
      { instrument: "bass", notes: bass },
    ],
  });
}

export const jingles = {
  start: fanfare("G4:1x2 C5:2 E5:2 G5:4", "C3:4 G3:2 C3:4"),
  won: fanfare("C5:1x3 G5:3 E5:1 G5:1 C6:8", "C3:3 E3:3 G3:2 C3:8"),
  lost: fanfare("G4:3 Eb4:3 D4:3 C4:8", "C3:6 G2:3 C2:8"),
};

export const sounds = {
  choose: [{ wave: "triangle", pitch: 620, slideTo: 830, fade: 0.07, volume: 0.3 }],
  march: [
    { wave: "saw", pitch: 294, hold: 0.04, fade: 0.04, volume: 0.16 },
    { wave: "saw", pitch: 392, delay: 0.08, hold: 0.06, fade: 0.1, volume: 0.16 },
  ],
  batter: [{ wave: "noise", pitch: 700, fade: 0.06, volume: 0.16 }],
  clash: [
    { wave: "square", pitch: 1900, slideTo: 1500, fade: 0.04, volume: 0.06 },
    { wave: "noise", pitch: 9000, fade: 0.04, volume: 0.1 },
  ],
  fire: [{ wave: "triangle", pitch: 240, slideTo: 70, fade: 0.13, volume: 0.28 }],
  wash: [{ wave: "sine", pitch: 900, slideTo: 350, fade: 0.08, volume: 0.14 }],
  strike: [
    { wave: "saw", pitch: 1600, slideTo: 120, fade: 0.12, volume: 0.14 },
    { wave: "noise", pitch: 2500, fade: 0.25, volume: 0.22 },
  ],
  taken: fanfare("G4:0.7 C5:0.7 E5:0.7 G5:2", "C3:4"),
  fallen: fanfare("Eb4:1 D4:1 G3:2", "G2:4"),
  place: [{ wave: "triangle", pitch: 180, slideTo: 90, fade: 0.12, volume: 0.45 }],
  raze: [{ wave: "noise", pitch: 900, slideTo: 200, fade: 0.25, volume: 0.3 }],
} as const satisfies Record<string, Sound>;

export const weatherSounds: Readonly<Record<Weather, Sound>> = {
  rain: [{ wave: "noise", pitch: 7000, attack: 0.3, fade: 0.7, volume: 0.06 }],
  blizzard: [{ wave: "sine", pitch: 500, slideTo: 760, attack: 0.4, fade: 0.6, volume: 0.05, flutter: 5 }],
  lightning: [{ wave: "noise", pitch: 220, attack: 0.1, fade: 0.9, volume: 0.16, flutter: 9 }],
};

/** In the night sky every castle is a bell, tuned to a pentatonic scale. */
export const chimes = [523, 587, 659, 784, 880, 1047, 1175, 1319].map(
  (pitch): Sound => [{ wave: "sine", pitch, fade: 0.35, volume: 0.12 }],
);
