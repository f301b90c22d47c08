import { jingle } from "../../../sound/notation.ts";
import type { Song, Sound } from "../../../stage/audio.ts";

export const sounds = {
  choose: [{ wave: "triangle", pitch: 880, fade: 0.06, volume: 0.25 }],
  enter: [{ wave: "square", pitch: 260, slideTo: 520, fade: 0.1, volume: 0.14 }],
  chop: [
    { wave: "noise", pitch: 2200, fade: 0.04, volume: 0.16 },
    { wave: "triangle", pitch: 210, slideTo: 120, fade: 0.06, volume: 0.22 },
  ],
  twang: [{ wave: "triangle", pitch: 900, slideTo: 420, fade: 0.05, volume: 0.13 }],
  swish: [{ wave: "noise", pitch: 7000, slideTo: 2500, attack: 0.02, fade: 0.07, volume: 0.16 }],
  axe: [
    { wave: "noise", pitch: 1500, slideTo: 8000, attack: 0.08, fade: 0.3, flutter: 14, volume: 0.35 },
    { wave: "saw", pitch: 110, slideTo: 55, fade: 0.3, volume: 0.2 },
  ],
  eagle: [{ wave: "saw", pitch: 2300, slideTo: 1300, attack: 0.04, hold: 0.15, fade: 0.35, flutter: 28, volume: 0.14 }],
  cannon: [
    { wave: "sine", pitch: 140, slideTo: 45, fade: 0.18, volume: 0.45 },
    { wave: "noise", pitch: 1200, fade: 0.09, volume: 0.2 },
  ],
  fireball: [{ wave: "pulse", pitch: 420, slideTo: 1300, fade: 0.18, flutter: 30, volume: 0.11 }],
  mortar: [
    { wave: "sine", pitch: 90, slideTo: 50, fade: 0.15, volume: 0.45 },
    { wave: "sine", pitch: 1500, slideTo: 600, delay: 0.4, attack: 0.3, hold: 0.5, fade: 0.3, volume: 0.07 },
  ],
  boom: [
    { wave: "noise", pitch: 1800, slideTo: 150, fade: 0.35, volume: 0.4 },
    { wave: "sine", pitch: 100, slideTo: 35, fade: 0.3, volume: 0.4 },
  ],
  hurt: [{ wave: "square", pitch: 190, slideTo: 110, fade: 0.09, volume: 0.15 }],
  death: [{ wave: "pulse", pitch: 390, slideTo: 90, fade: 0.22, volume: 0.14 }],
  crumble: [{ wave: "noise", pitch: 1100, slideTo: 400, fade: 0.16, flutter: 25, volume: 0.3 }],
  collapse: [
    { wave: "noise", pitch: 1600, slideTo: 90, hold: 0.1, fade: 0.55, flutter: 17, volume: 0.5 },
    { wave: "sine", pitch: 80, slideTo: 30, fade: 0.45, volume: 0.4 },
  ],
  rage: [{ wave: "saw", pitch: 80, slideTo: 330, attack: 0.1, hold: 0.3, fade: 0.3, flutter: 18, volume: 0.3 }],
  heal: jingle({ beatsPerMinute: 200, parts: [{ instrument: "bell", notes: "D5:1 F#5:1 A5:1 D6:1 F#6:3" }] }),
  horn: jingle({ beatsPerMinute: 180, parts: [{ instrument: "strings", notes: "D4:1 A4:1 D5:4" }] }),
  star: jingle({ beatsPerMinute: 220, parts: [{ instrument: "bell", notes: "A5:1 D6:1 A6:3" }] }),
} satisfies Record<string, Sound>;

export const jingles = {
  start: jingle({
    beatsPerMinute: 150,
    parts: [
      { instrument: "strings", notes: "D4:3 D4:1 A4:2 G4:1 A4:1 D5:6" },
      { instrument: "drums", notes: "tom:3 tom:1 kick:2 tom:2 kick:6" },
    ],
  }),
  won: jingle({
    beatsPerMinute: 150,
    parts: [
      { instrument: "lead", notes: "A4:1 A4:1 D5:4 A4:2 | C5:2 E5:2 G5:3 E5:1 | F#5:2 A5:2 D6:8" },
      { instrument: "strings", notes: "F#4:1 F#4:1 A4:4 F#4:2 | G4:2 C5:2 E5:4 | D5:2 F#5:2 A5:8" },
      { instrument: "bass", notes: "D3:8 | C3:8 | D2:12" },
    ],
  }),
  lost: jingle({
    beatsPerMinute: 84,
    parts: [
      { instrument: "strings", notes: "A4:3 G4:1 F4:2 E4:2 Eb4:2 D4:6" },
      { instrument: "bass", notes: "D3:4 Bb2:4 A2:2 D2:6" },
    ],
  }),
};

/** The march, in D dorian. */
export const battle: Song = {
  beatsPerMinute: 132,
  parts: [
    {
      instrument: "strings",
      notes: `D4:3 D4:1 A4:4 G4:2 F4:2 G4:2 A4:2 | F4:3 E4:1 D4:2 C4:2 D4:8 |
              F4:3 F4:1 C5:4 B4:2 A4:2 G4:2 B4:2 | A4:3 G4:1 E4:2 G4:2 A4:8 |
              D5:3 D5:1 C5:2 A4:2 C5:3 C5:1 B4:2 G4:2 | A4:2 C5:2 A4:2 F4:2 G4:6 E4:2 |
              F4:2 G4:2 A4:2 D5:2 C5:2 A4:2 G4:2 E4:2 | F4:3 E4:1 C4:2 E4:2 D4:6 r:2`,
    },
    {
      instrument: "bass",
      notes: `D2:3 D2:1 A2:2 D2:2 D2:3 D2:1 C3:2 A2:2 | Bb2:3 Bb2:1 C3:2 C2:2 D2:3 D2:1 A2:2 D2:2 |
              F2:3 F2:1 C3:2 F2:2 G2:3 G2:1 D3:2 G2:2 | A2:3 A2:1 E2:2 A2:2 A2:3 A2:1 G2:2 E2:2`,
    },
    {
      instrument: "drums",
      volume: 0.75,
      notes:
        "kick:3 tom:1 snare:2 tom:2 kick:2 kick:2 snare:2 hat:2 | kick:3 tom:1 snare:2 tom:2 kick:2 tom:1x2 snare:1x4",
    },
  ],
};

/** The village at peace: for the title, and for scouting. */
export const theme: Song = {
  beatsPerMinute: 92,
  parts: [
    {
      instrument: "flute",
      notes: `D5:6 A5:2 G5:2 F5:2 G5:2 A5:2 | F5:3 E5:1 D5:2 C5:2 D5:8 |
              F5:6 C6:2 B5:2 A5:2 G5:2 B5:2 | A5:3 G5:1 E5:2 G5:2 A5:6 r:2`,
    },
    {
      instrument: "pluck",
      volume: 0.6,
      notes: `D4:2 A4:2 F4:2 A4:2 D4:2 A4:2 F4:2 A4:2 | Bb3:2 F4:2 C4:2 G4:2 D4:2 A4:2 F4:2 A4:2 |
              F4:2 C5:2 A4:2 C5:2 G4:2 D5:2 B4:2 D5:2 | A3:2 E4:2 C4:2 E4:2 A3:2 E4:2 C#4:2 E4:2`,
    },
    { instrument: "bass", notes: "D2:16 | Bb2:4 C3:4 D2:8 | F2:8 G2:8 | A2:16" },
    { instrument: "drums", volume: 0.45, notes: "tom:6 tom:2 kick:4 hat:2 hat:2" },
  ],
};
