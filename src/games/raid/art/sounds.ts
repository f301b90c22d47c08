import { jingle } from "../../../sound/notation.ts";
import type { Sound } from "../../../stage/audio.ts";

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
  refusal: [{ wave: "square", pitch: 150, slideTo: 110, fade: 0.12, volume: 0.16 }],
  pick: [{ wave: "triangle", pitch: 1500, slideTo: 1100, fade: 0.03, volume: 0.12 }],
  coin: [
    { wave: "square", pitch: 1320, fade: 0.04, volume: 0.06 },
    { wave: "square", pitch: 1760, delay: 0.04, fade: 0.1, volume: 0.06 },
  ],
  hum: [{ wave: "saw", pitch: 165, slideTo: 185, attack: 0.05, hold: 0.12, fade: 0.1, flutter: 40, volume: 0.08 }],
  zap: [{ wave: "square", pitch: 2400, slideTo: 300, fade: 0.1, flutter: 60, volume: 0.1 }],
  trap: [
    { wave: "square", pitch: 1250, hold: 0.05, fade: 0.03, volume: 0.18 },
    { wave: "square", pitch: 1250, delay: 0.16, hold: 0.05, fade: 0.03, volume: 0.18 },
    { wave: "noise", pitch: 9000, delay: 0.1, hold: 0.35, fade: 0.1, volume: 0.1 },
  ],
  rise: [{ wave: "saw", pitch: 70, slideTo: 420, attack: 0.05, hold: 0.2, fade: 0.15, flutter: 22, volume: 0.22 }],
  mend: [{ wave: "sine", pitch: 880, slideTo: 1320, attack: 0.04, fade: 0.14, volume: 0.07 }],
  hurl: [{ wave: "triangle", pitch: 200, slideTo: 900, attack: 0.03, fade: 0.25, volume: 0.25 }],
  freeze: [
    { wave: "noise", pitch: 12000, slideTo: 5000, attack: 0.05, fade: 0.5, flutter: 30, volume: 0.2 },
    { wave: "sine", pitch: 2600, slideTo: 1700, fade: 0.6, volume: 0.14 },
  ],
  quake: [
    { wave: "noise", pitch: 500, slideTo: 70, attack: 0.05, hold: 0.4, fade: 0.6, flutter: 11, volume: 0.55 },
    { wave: "sine", pitch: 55, slideTo: 28, hold: 0.4, fade: 0.5, volume: 0.5 },
  ],
  alarm: jingle({ beatsPerMinute: 240, parts: [{ instrument: "bell", notes: "E6:1 C6:1 E6:1 C6:2" }] }),
  rally: jingle({ beatsPerMinute: 200, parts: [{ instrument: "reed", notes: "G4:1 C5:1 E5:1 G5:2 E5:1 G5:3" }] }),
  reward: jingle({ beatsPerMinute: 220, parts: [{ instrument: "pluck", notes: "E5:1 G5:1 B5:1 E6:3" }] }),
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
