import type { Song } from "../../../stage/audio.ts";

/** A musical-box waltz in D minor. */
export const theme: Song = {
  beatsPerMinute: 132,
  parts: [
    {
      instrument: "bell",
      notes: `A4:4 D5:4 F5:4 | A5:6 G#5:2 A5:4 | Bb5:4 G5:4 D5:4 | E5:8 r:4 |
              A4:4 C#5:4 E5:4 | G5:6 F5:2 E5:4 | F5:4 E5:2 D5:2 C#5:4 | D5:8 r:4 |
              F5:4 A5:4 C6:4 | A5:6 G5:2 F5:4 | G5:4 E5:4 C5:4 | A5:8 r:4 |
              Bb5:4 A5:2 G5:2 D5:4 | A5:4 F5:4 D5:4 | E5:4 G5:4 C#5:4 | D5:8 r:4`,
    },
    {
      instrument: "bass",
      notes: `D3:4 r:8 | A2:4 r:8 | G2:4 r:8 | A2:4 r:8 | A2:4 r:8 | E2:4 r:8 | A2:4 r:8 | D3:4 A2:4 D2:4 |
              F2:4 r:8 | F2:4 r:8 | C3:4 r:8 | F2:4 r:8 | G2:4 r:8 | D3:4 r:8 | A2:4 r:8 | D3:4 A2:4 D2:4`,
    },
    {
      instrument: "pluck",
      notes: `r:4 F4:4x2 | r:4 F4:4x2 | r:4 Bb3:4x2 | r:4 C#4:4x2 | r:4 E4:4x2 | r:4 C#4:4x2 | r:4 G4:4x2 | r:4 F4:4x2 |
              r:4 A3:4x2 | r:4 C4:4x2 | r:4 E4:4x2 | r:4 C4:4x2 | r:4 Bb3:4x2 | r:4 F4:4x2 | r:4 E4:4x2 | r:4 F4:4x2`,
    },
    { instrument: "drums", notes: "kick:4 hat:4x2", volume: 0.6 },
  ],
};

/** On tiptoe, in A minor. */
export const prowl: Song = {
  beatsPerMinute: 116,
  parts: [
    {
      instrument: "flute",
      notes: `A4:1 r:1 C5:1 r:1 E5:1 r:1 D#5:2 E5:2 r:2 C5:2 A4:2 | B4:1 r:1 D5:1 r:1 F5:2 E5:4 r:6 |
              A4:1 r:1 C5:1 r:1 E5:1 r:1 A5:2 G#5:2 r:2 F5:2 D5:2 | E5:2 D5:2 C5:2 B4:2 A4:4 r:4 |
              F5:3 E5:1 D5:2 A4:2 D5:2 F5:2 A5:4 | E5:3 D5:1 C5:2 A4:2 C5:2 E5:2 A5:4 |
              F#5:2 D#5:2 B4:2 D#5:2 F#5:2 A5:2 G#5:2 F#5:2 | G#5:4 E5:2 r:2 F5:1 E5:1 D5:1 C5:1 B4:2 G#4:2`,
    },
    {
      instrument: "bass",
      notes: `A2:2 r:2 E2:2 r:2 A2:2 r:2 E2:2 r:2 | G#2:2 r:2 E2:2 r:2 G#2:2 E2:2 F#2:2 G#2:2 |
              A2:2 r:2 E2:2 r:2 D2:2 r:2 F2:2 r:2 | E2:2 r:2 G#2:2 r:2 A2:2 E2:2 A2:2 C#3:2 |
              D3:2 r:2 A2:2 r:2 D3:2 r:2 A2:2 r:2 | A2:2 r:2 E2:2 r:2 A2:2 r:2 C3:2 r:2 |
              B2:2 r:2 F#2:2 r:2 B2:2 r:2 D#2:2 r:2 | E2:2 r:2 B2:2 r:2 E2:2 r:2 G#2:2 r:2`,
    },
    { instrument: "drums", notes: "kick:2 hat:2 tom:2 hat:2 kick:2 hat:2 tom:2 hat:1x2", volume: 0.6 },
  ],
};

/** The vampire at the organ, in C minor. */
export const duel: Song = {
  beatsPerMinute: 152,
  parts: [
    {
      instrument: "reed",
      notes: `C5:2 G4:1 C5:1 Eb5:2 C5:1 Eb5:1 G5:4 F#5:2 G5:2 | Ab5:2 G5:2 F5:2 Eb5:2 D5:4 B4:4 |
              C5:2 G4:1 C5:1 Eb5:2 C5:1 Eb5:1 G5:4 C6:4 | B5:2 Ab5:2 F5:2 D5:2 G5:8 |
              Ab5:1 G5:1 Ab5:2 F5:2 C5:2 Ab5:1 G5:1 Ab5:2 C6:4 | G5:1 F#5:1 G5:2 Eb5:2 C5:2 G5:1 F#5:1 G5:2 C6:4 |
              Db6:2 Ab5:2 F5:2 Db5:2 F5:2 Ab5:2 Db6:4 | B5:2 G5:2 F5:2 D5:2 B4:2 G4:2 A4:2 B4:2`,
    },
    {
      instrument: "bass",
      notes: "C2:2x6 C3:2 C2:2 | F2:2x4 G2:2x4 | C2:2x6 Eb2:2x2 | G2:2x8 | F2:2x8 | C2:2x8 | Db2:2x8 | G2:2x8",
    },
    {
      instrument: "strings",
      notes: "G3:16 | Ab3:8 G3:8 | Eb4:16 | D4:16 | C4:16 | Eb4:16 | F4:16 | D4:16",
      volume: 0.5,
    },
    { instrument: "drums", notes: "kick:2 hat:2 snare:2 hat:1 kick:1 kick:2 hat:2 snare:2 snare:1x2" },
  ],
};

/** For thinking to. */
export const study: Song = {
  beatsPerMinute: 92,
  parts: [
    {
      instrument: "bell",
      notes: `E5:2 G5:2 B5:4 A5:2 G5:2 F#5:4 | E5:2 G5:2 C6:4 B5:8 | D5:2 G5:2 B5:4 D6:4 B5:4 | A5:4 F#5:4 D5:4 r:4`,
      volume: 0.7,
    },
    { instrument: "bass", notes: "E2:12 B2:4 | C2:12 G2:4 | G2:12 D2:4 | D2:12 F#2:4", volume: 0.8 },
    { instrument: "drums", notes: "kick:4 hat:4x3", volume: 0.4 },
  ],
};

/** The waltz's opening, in the major at last. */
export const party: Song = {
  beatsPerMinute: 168,
  parts: [
    {
      instrument: "lead",
      notes: "A4:2 D5:2 F#5:2 A5:4 G#5:2 A5:4 | B5:2 G5:2 D5:2 G5:2 E5:4 A5:4 | F#5:2 E5:2 D5:2 C#5:2 D5:4 D6:4",
    },
    { instrument: "bass", notes: "D3:4 A2:4 D3:4 F#2:4 | G2:4 B2:4 A2:4 C#3:4 | D3:4 A2:4 D3:4 D2:4" },
    { instrument: "drums", notes: "kick:2 hat:2 snare:2 hat:2" },
  ],
};

export const fanfare: Song = {
  beatsPerMinute: 150,
  parts: [
    { instrument: "lead", notes: "D5:1 F#5:1 A5:1 D6:3 B5:2 C#6:2 D6:10" },
    { instrument: "flute", notes: "A4:3 F#5:3 G5:2 E5:2 F#5:10" },
    { instrument: "bass", notes: "D3:6 G2:2 A2:2 D2:10" },
  ],
};

export const lament: Song = {
  beatsPerMinute: 96,
  parts: [
    { instrument: "flute", notes: "A5:2 G#5:2 G5:2 F5:2 E5:3 C#5:1 D5:8" },
    { instrument: "bass", notes: "D3:4 Bb2:4 A2:4 D2:8" },
    { instrument: "drums", notes: "r:12 tom:8" },
  ],
};

export const creak: Song = {
  beatsPerMinute: 150,
  parts: [{ instrument: "bell", notes: "A4:1 D5:1 F5:1 A5:3" }],
};
