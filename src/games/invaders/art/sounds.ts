import { jingle } from "../../../sound/notation.ts";
import type { Song, Sound } from "../../../stage/audio.ts";

export const sounds = {
  shot: [{ wave: "pulse", pitch: 1250, slideTo: 380, fade: 0.12, volume: 0.2 }],
  kill: [
    { wave: "noise", pitch: 5000, slideTo: 500, fade: 0.18, volume: 0.45 },
    { wave: "square", pitch: 330, slideTo: 70, fade: 0.14, volume: 0.16 },
  ],
  dent: [
    { wave: "triangle", pitch: 1860, fade: 0.1, volume: 0.3 },
    { wave: "square", pitch: 1245, fade: 0.05, volume: 0.1 },
  ],
  chip: [{ wave: "noise", pitch: 1400, fade: 0.07, volume: 0.25 }],
  drop: [{ wave: "sine", pitch: 110, slideTo: 45, hold: 0.05, fade: 0.25, volume: 0.7 }],
  saucer: [{ wave: "sine", pitch: 620, slideTo: 980, attack: 0.2, hold: 0.7, fade: 0.4, flutter: 9, volume: 0.25 }],
  wreck: [
    { wave: "noise", pitch: 3000, slideTo: 80, hold: 0.15, fade: 0.8, volume: 0.7 },
    { wave: "saw", pitch: 220, slideTo: 30, hold: 0.1, fade: 0.6, volume: 0.3 },
  ],
  power: jingle({ beatsPerMinute: 260, parts: [{ instrument: "lead", notes: "C5:1 G5:1 C6:1 E6:1 G6:3" }] }),
  multiplier: jingle({ beatsPerMinute: 240, parts: [{ instrument: "bell", notes: "A5:1 E6:2" }] }),
  cleared: jingle({
    beatsPerMinute: 170,
    parts: [
      { instrument: "lead", notes: "A4:1 C#5:1 E5:1 A5:3 G5:1 A5:5" },
      { instrument: "bass", notes: "A2:3 E3:3 G2:1 A2:5" },
    ],
  }),
} satisfies Record<string, Sound>;

export const jingles = {
  start: jingle({
    beatsPerMinute: 190,
    parts: [
      { instrument: "lead", notes: "A4:2 A4:1 A4:1 C5:2 E5:2 D5:2 E5:2 A5:5" },
      { instrument: "bass", notes: "A2:4 C3:4 E3:4 A2:5" },
    ],
  }),
  won: jingle({
    beatsPerMinute: 160,
    parts: [
      { instrument: "lead", notes: "E5:1 E5:1 E5:1 A5:5 | F5:3 G5:3 B5:2 | A5:2 C#6:2 E6:8" },
      { instrument: "reed", notes: "C#5:1 C#5:1 C#5:1 E5:5 | C5:3 D5:3 G5:2 | E5:2 A5:2 C#6:8" },
      { instrument: "bass", notes: "A2:8 | F2:3 G2:5 | A2:12" },
    ],
  }),
  lost: jingle({
    beatsPerMinute: 100,
    parts: [
      { instrument: "reed", notes: "r:2 E5:2 D#5:2 D5:2 C5:1 B4:1 A4:7" },
      { instrument: "bass", notes: "r:2 A2:4 F2:2 E2:2 A1:7" },
    ],
  }),
};

/** One beat to a stride of the first stage's full formation. */
export const march: Song = {
  beatsPerMinute: 100,
  parts: [
    {
      instrument: "reed",
      notes: `A4:3 C5:3 E5:2 D#5:2 E5:6 | r:4 E5:2 G5:2 E5:2 D5:2 C5:4 | F4:3 A4:3 C5:2 B4:2 C5:6 | r:4 B4:2 D5:2 B4:2 G#4:2 E4:4 |
              A4:3 C5:3 E5:2 G#5:2 A5:6 | r:4 A5:2 C6:2 B5:2 A5:2 G5:4 | F5:3 E5:3 D5:2 F5:3 E5:3 C5:2 | B4:4 G#4:4 A4:4 r:4`,
    },
    {
      instrument: "bass",
      notes: `A2:2 r:2 A2:2 r:1 A2:1 E2:2 r:2 G2:2 r:2 | C3:2 r:2 C3:2 r:1 C3:1 G2:2 r:2 E2:2 r:2 |
              F2:2 r:2 F2:2 r:1 F2:1 C3:2 r:2 F2:2 r:2 | E2:2 r:2 E2:2 r:1 E2:1 B2:2 r:2 G#2:2 r:2`,
    },
    { instrument: "drums", volume: 0.8, notes: "kick:2 hat:2 snare:2 hat:2 kick:2 hat:1 kick:1 snare:2 hat:2" },
  ],
};

export const theme: Song = {
  beatsPerMinute: 96,
  parts: [
    { instrument: "flute", notes: "A4:6 C5:2 E5:8 | G5:4 E5:4 D5:4 C5:4 | F4:6 A4:2 C5:8 | B4:6 G#4:2 E4:8" },
    {
      instrument: "pluck",
      volume: 0.6,
      notes: `A3:2 E4:2 A4:2 E4:2 A3:2 E4:2 A4:2 E4:2 | C4:2 G4:2 C5:2 G4:2 C4:2 G4:2 C5:2 G4:2 |
              F3:2 C4:2 F4:2 C4:2 F3:2 C4:2 F4:2 C4:2 | E3:2 B3:2 E4:2 B3:2 E3:2 B3:2 E4:2 B3:2`,
    },
    { instrument: "bass", notes: "A2:16 | C3:16 | F2:16 | E2:16" },
    { instrument: "drums", volume: 0.5, notes: "kick:6 kick:2 snare:4 hat:2 hat:2" },
  ],
};
