import type { Song, Sound } from "../stage/audio.ts";

export const blip: Sound = [{ wave: "triangle", pitch: 880, fade: 0.04, volume: 0.25 }];

export const tally: Sound = [{ wave: "pulse", pitch: 1320, fade: 0.025, volume: 0.1 }];

export const refusal: Sound = [
  { wave: "square", pitch: 140, hold: 0.04, fade: 0.03, volume: 0.14 },
  { wave: "square", pitch: 110, delay: 0.08, hold: 0.05, fade: 0.05, volume: 0.14 },
];

export const chime: Sound = [784, 1047, 1319].map((pitch, step) => ({
  wave: "triangle",
  pitch,
  delay: 0.14 * step,
  fade: 0.5,
}));

export const menuTheme: Song = {
  beatsPerMinute: 104,
  parts: [
    {
      instrument: "bell",
      notes: `E5:3 G5:3 C6:2 B5:4 G5:4 | A5:3 E5:3 C5:2 E5:8 | F5:3 A5:3 C6:2 D6:4 C6:2 A5:2 | G5:6 D5:2 G5:8 |
              E5:3 G5:3 C6:2 E6:4 D6:4 | C6:3 A5:3 E5:2 A5:8 | F5:3 A5:3 D6:2 B5:4 G5:2 B5:2 | C6:8 r:8`,
    },
    {
      instrument: "bass",
      notes: `C3:3 C3:3 G2:2 C3:4 r:4 | A2:3 A2:3 E2:2 A2:4 r:4 | F2:3 F2:3 C3:2 F2:4 r:4 | G2:3 G2:3 D3:2 G2:4 B2:4 |
              C3:3 C3:3 G2:2 C3:4 r:4 | A2:3 A2:3 E2:2 A2:4 r:4 | F2:3 F2:3 A2:2 G2:4 G2:4 | C3:3 G2:3 E2:2 C2:4 r:4`,
    },
    { instrument: "drums", volume: 0.5, notes: "kick:2 hat:2 snare:2 hat:1 kick:1 r:2 kick:2 snare:2 hat:2" },
  ],
};
