import type { Song } from "../../../../stage/audio.ts";

/** Drips and a slow tread, in E minor. */
export const cellar: Song = {
  beatsPerMinute: 100,
  parts: [
    {
      instrument: "flute",
      notes: `E4:3 G4:1 B4:2 A#4:2 B4:6 r:2 | G4:2 E4:2 F4:4 E4:4 r:4 | E4:3 G4:1 B4:2 E5:2 D5:4 C5:4 | B4:3 A4:1 G4:2 F#4:2 B4:6 r:2 |
              C5:3 B4:1 A4:2 E4:2 A4:2 C5:2 E5:4 | B4:3 A4:1 G4:2 E4:2 G4:2 B4:2 E5:4 | F5:4 C5:2 A4:2 F4:4 A4:4 | F#4:2 A4:2 D#5:2 C5:2 B4:6 r:2`,
    },
    {
      instrument: "bell",
      notes: "r:6 B6:1 r:7 E6:1 r:1 | r:11 G6:1 r:4 | r:3 E6:1 r:9 B5:1 r:2 | r:14 F#6:1 B6:1",
      volume: 0.35,
    },
    {
      instrument: "bass",
      notes: `E2:3 r:3 E2:2 B2:4 A#2:4 | E2:3 r:1 F2:4 E2:4 B1:4 | E2:3 r:3 E2:2 G2:4 A2:4 | B2:3 r:3 F#2:2 B1:4 D#2:4 |
              A2:3 r:3 A2:2 E2:4 A2:4 | E2:3 r:3 E2:2 B2:4 G2:4 | F2:3 r:3 F2:2 C3:4 F2:4 | B1:3 r:3 B1:2 F#2:4 D#2:4`,
    },
    { instrument: "drums", notes: "kick:6 tom:2 kick:4 hat:2 tom:2", volume: 0.6 },
  ],
};

/** A harpsichord's minuet that has gone a little wrong, in G minor. */
export const house: Song = {
  beatsPerMinute: 138,
  parts: [
    {
      instrument: "reed",
      notes: `D5:4 G4:2 A4:2 Bb4:2 C#5:2 | D5:4 G5:4 F#5:4 | Eb5:4 C5:2 D5:2 Eb5:2 G5:2 | D5:6 C#5:2 D5:4 |
              C5:4 Eb5:2 D5:2 C5:2 A4:2 | Bb4:4 D5:2 C5:2 Bb4:2 G4:2 | A4:2 C#5:2 E5:2 G5:2 F#5:2 E5:2 | D5:8 r:4 |
              Bb5:4 F5:2 G5:2 A5:2 Bb5:2 | A5:4 F5:4 C5:4 | G5:4 D5:2 E5:2 F#5:2 G5:2 | F#5:4 D5:4 A4:4 |
              Ab5:4 Eb5:2 C5:2 Ab4:4 | G5:4 D5:2 Bb4:2 G4:4 | A4:2 C5:2 F#5:2 Eb5:2 D5:2 F#4:2 | G4:8 r:4`,
      volume: 0.85,
    },
    {
      instrument: "pluck",
      notes: `r:4 Bb3:4 D4:4 | r:4 Bb3:4 D4:4 | r:4 C4:4 Eb4:4 | r:4 Bb3:4 D4:4 | r:4 C4:4 Eb4:4 | r:4 Bb3:4 D4:4 | r:4 C#4:4 E4:4 | r:4 A3:4 F#4:4 |
              r:4 D4:4 F4:4 | r:4 C4:4 F4:4 | r:4 Bb3:4 D4:4 | r:4 A3:4 D4:4 | r:4 C4:4 Eb4:4 | r:4 Bb3:4 D4:4 | r:4 C4:4 F#4:4 | r:4 Bb3:4 D4:4`,
    },
    {
      instrument: "bass",
      notes: `G2:8 D3:4 | G2:8 D2:4 | C3:8 G2:4 | G2:8 Bb2:4 | A2:8 F#2:4 | G2:8 Bb2:4 | A2:8 C#3:4 | D3:4 A2:4 D2:4 |
              Bb2:8 F2:4 | F2:8 A2:4 | G2:8 Bb2:4 | D3:8 D2:4 | C3:8 Ab2:4 | G2:8 Bb2:4 | D3:8 D2:4 | G2:4 D2:4 G2:4`,
    },
    { instrument: "drums", notes: "kick:4 hat:2x2 hat:4", volume: 0.6 },
  ],
};

/** Clockwork, and a long climb, in B minor. */
export const tower: Song = {
  beatsPerMinute: 128,
  parts: [
    {
      instrument: "strings",
      notes: `B4:6 C#5:2 D5:4 F#5:4 | G5:6 F#5:2 D5:8 | C#5:6 D5:2 E5:4 A5:4 | A#5:8 F#5:6 r:2 |
              B5:6 A5:2 F#5:4 D5:4 | E5:4 G5:4 B5:4 D6:4 | C6:6 B5:2 G5:4 E5:4 | F#5:4 A#5:4 C#6:6 r:2`,
      volume: 0.75,
    },
    {
      instrument: "pluck",
      notes: `B3:2 F#4:2 D4:2 F#4:2 B3:2 F#4:2 D4:2 F#4:2 | B3:2 G4:2 D4:2 G4:2 B3:2 G4:2 D4:2 G4:2 |
              A3:2 E4:2 C#4:2 E4:2 A3:2 E4:2 C#4:2 E4:2 | A#3:2 F#4:2 C#4:2 F#4:2 A#3:2 F#4:2 C#4:2 F#4:2 |
              B3:2 F#4:2 D4:2 F#4:2 B3:2 F#4:2 D4:2 F#4:2 | B3:2 G4:2 E4:2 G4:2 B3:2 G4:2 E4:2 G4:2 |
              C4:2 G4:2 E4:2 G4:2 C4:2 G4:2 E4:2 G4:2 | A#3:2 F#4:2 C#4:2 F#4:2 A#3:2 F#4:2 C#4:2 E4:2`,
    },
    { instrument: "bell", notes: "B5:16 | r:16 | r:16 | F#5:8 F#5:8", volume: 0.5 },
    { instrument: "bass", notes: "B1:4x4 | G2:4x4 | A2:4x4 | F#2:4x4 | B1:4x4 | E2:4x4 | C2:4x4 | F#2:4x4" },
    { instrument: "drums", notes: "kick:2 hat:2 tom:2 hat:2 kick:2 hat:2 snare:2 hat:2", volume: 0.7 },
  ],
};

/** For the keepers of the cellar and the house, in F sharp minor. The vampire has her own. */
export const brawl: Song = {
  beatsPerMinute: 164,
  parts: [
    {
      instrument: "lead",
      notes: `F#5:3 F#5:3 A5:2 G#5:2 F#5:2 C5:2 C#5:2 | F#5:3 F#5:3 B5:2 A5:2 G#5:2 A5:4 | D6:3 C#6:3 B5:2 A5:2 F#5:2 D5:4 | G#5:2 F5:2 C#5:2 F5:2 G#5:4 C#6:4 |
              B5:3 F#5:3 D5:2 B5:3 F#5:3 D5:2 | A5:3 F#5:3 C#5:2 A5:3 F#5:3 C#5:2 | G5:2 B5:2 D6:2 B5:2 G5:2 D5:2 B4:4 | C#5:1x2 F5:2 G#5:2 B5:2 C#6:4 r:4`,
    },
    {
      instrument: "bass",
      notes: `F#2:3 F#2:3 F#2:2 F#3:2 F#2:2 C3:2 C#3:2 | F#2:3 F#2:3 F#2:2 E2:2 F2:2 F#2:4 | D2:3 D2:3 D2:2 D3:2 D2:2 A2:4 | C#2:2x6 C#3:2 C#2:2 |
              B1:2x8 | F#2:2x8 | G2:2x8 | C#2:2x6 D#2:2 F2:2`,
    },
    { instrument: "drums", notes: "kick:3 kick:1 snare:2 kick:2 hat:2 kick:2 snare:2 tom:1x2" },
  ],
};

/** For the shop, in F major. */
export const counter: Song = {
  beatsPerMinute: 108,
  parts: [
    {
      instrument: "bell",
      notes:
        "A5:3 C6:1 A5:2 F5:2 G5:3 A5:1 F5:4 | D5:3 F5:1 Bb5:4 A5:4 F5:4 | G5:3 A5:1 Bb5:2 D6:2 C6:3 Bb5:1 G5:4 | A5:3 G#5:1 A5:2 G5:2 F5:6 r:2",
      volume: 0.8,
    },
    {
      instrument: "bass",
      notes: "F2:4 C3:4 F2:4 A2:4 | Bb2:4 F2:4 F2:4 D2:4 | G2:4 D3:4 C3:4 E2:4 | F2:4 C3:4 F2:4 C2:4",
    },
    { instrument: "drums", notes: "kick:4 hat:3 hat:1", volume: 0.4 },
  ],
};
