import type { Song } from "../../../../stage/audio.ts";
import type { TwistName } from "../../rules/onslaught/rows.ts";

/** A theme for each sector, by its twist. */
export const sectorThemes: Record<TwistName, Song> = {
  // A send-off, in D minor that keeps turning to the major.
  barriers: {
    beatsPerMinute: 126,
    parts: [
      {
        instrument: "lead",
        notes: `D5:3 A4:3 D5:2 E5:2 F5:4 E5:2 | D5:3 Bb4:3 F4:2 Bb4:6 r:2 | C5:3 A4:3 C5:2 F5:2 A5:4 G5:2 | E5:6 C5:2 G4:6 r:2 |
                D5:3 A4:3 D5:2 F5:2 A5:4 C6:2 | Bb5:3 A5:3 F5:2 D5:6 F5:2 | G5:3 F5:3 D5:2 Bb4:2 D5:2 G5:4 | A5:4 E5:2 C#5:2 A4:4 r:4`,
      },
      {
        instrument: "bass",
        notes: `D2:2x3 D3:2 D2:2x3 A2:2 | Bb1:2x3 Bb2:2 Bb1:2x3 F2:2 | F2:2x3 F3:2 F2:2x3 C3:2 | C2:2x3 C3:2 C2:2x3 G2:2 |
                D2:2x3 D3:2 D2:2x3 A2:2 | Bb1:2x3 Bb2:2 Bb1:2x3 F2:2 | G2:2x3 G3:2 G2:2x3 D3:2 | A2:2x3 E2:2 A2:2 G2:2 F2:2 E2:2`,
      },
      { instrument: "drums", volume: 0.7, notes: "kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:1x2" },
    ],
  },
  // A miners' shuffle, in bars of twelve.
  rocks: {
    beatsPerMinute: 96,
    parts: [
      {
        instrument: "reed",
        notes: `E4:2 G4:1 A4:2 Bb4:1 B4:3 D5:3 | B4:2 A4:1 G4:2 E4:4 r:3 | A4:2 C5:1 D5:2 Eb5:1 E5:3 G5:3 | E5:2 D5:1 B4:2 G4:4 r:3 |
                E5:2 E5:1 G5:2 E5:1 D5:3 B4:3 | D5:2 B4:1 A4:2 B4:4 r:3 | C5:3 E5:2 C5:1 B4:3 F#4:3 | G4:2 F#4:1 D4:2 E4:4 r:3`,
      },
      {
        instrument: "bass",
        notes: `E2:2 E2:1 G2:2 G2:1 A2:2 A2:1 B2:3 | E2:2 E2:1 D3:2 B2:1 A2:3 G2:3 | A2:2 A2:1 C3:2 C3:1 D3:2 D3:1 E3:3 | E2:2 E2:1 D3:2 B2:1 A2:3 G2:3 |
                E2:2 E2:1 G2:2 G2:1 A2:2 A2:1 B2:3 | G2:2 G2:1 B2:2 B2:1 D3:3 G2:3 | C3:2 C3:1 G2:3 B2:2 B2:1 F#2:3 | E2:3 B1:3 E2:3 D2:3`,
      },
      { instrument: "drums", volume: 0.7, notes: "kick:2 hat:1 snare:2 hat:1 kick:2 tom:1 snare:2 tom:1" },
    ],
  },
  // Long notes carried on gusts of arpeggio.
  wind: {
    beatsPerMinute: 138,
    parts: [
      {
        instrument: "flute",
        volume: 0.9,
        notes: `F#5:10 E5:2 D5:2 E5:2 | B4:12 r:2 D5:2 | A5:8 F#5:4 D5:4 | E5:12 r:4 |
                F#5:6 A5:2 B5:8 | D6:6 B5:2 G5:8 | A5:4 F#5:4 D5:4 F#5:4 | E5:6 C#5:2 A4:4 r:4`,
      },
      {
        instrument: "pluck",
        volume: 0.6,
        notes: `B3:1 D4:1 F#4:1 B4:1 D5:2 B4:2 F#4:2 D4:2 F#4:2 B4:2 | G3:1 B3:1 D4:1 G4:1 B4:2 G4:2 D4:2 B3:2 D4:2 G4:2 |
                A3:1 D4:1 F#4:1 A4:1 D5:2 A4:2 F#4:2 D4:2 F#4:2 A4:2 | A3:1 C#4:1 E4:1 A4:1 C#5:2 A4:2 E4:2 C#4:2 E4:2 A4:2`,
      },
      { instrument: "bass", notes: "B1:6 B2:6 F#2:4 | G2:6 G2:6 D2:4 | D2:6 D3:6 A2:4 | A2:6 A2:6 E2:4" },
      { instrument: "drums", volume: 0.6, notes: "kick:2 hat:1x2 hat:2 kick:2 snare:2 hat:1x2 hat:2 hat:2" },
    ],
  },
  // A heartbeat, and bells a long way off.
  dark: {
    beatsPerMinute: 88,
    parts: [
      {
        instrument: "bell",
        volume: 0.8,
        notes: `G5:4 Eb5:2 F#5:6 r:4 | r:4 C5:2 D5:2 Eb5:4 B4:4 | Ab5:4 F5:2 G5:6 r:4 | r:4 D5:2 F5:2 Eb5:2 D5:2 B4:4 |
                C6:4 G5:2 Ab5:6 r:4 | r:4 G5:2 F#5:2 G5:4 Eb5:4 | F5:4 Db5:2 C5:6 r:4 | B4:4 D5:4 G4:4 r:4`,
      },
      { instrument: "strings", volume: 0.35, notes: "G3:16 | Eb3:16 | Ab3:16 | G3:8 F3:8" },
      { instrument: "bass", notes: "C2:3 C2:9 G2:4 | C2:3 C2:9 Eb2:4 | F2:3 F2:9 Db2:4 | G2:3 G2:9 B1:4" },
      { instrument: "drums", volume: 0.7, notes: "kick:1 kick:7 kick:1 kick:5 hat:2" },
    ],
  },
  // The last charge, at a gallop.
  meteors: {
    beatsPerMinute: 152,
    parts: [
      {
        instrument: "strings",
        notes: `F#5:6 C#5:2 F#5:2 G#5:2 A5:4 | A5:2 G#5:2 F#5:2 D5:10 | E5:6 B4:2 E5:2 F#5:2 G#5:4 | G#5:2 F#5:2 F5:2 C#5:10 |
                C#6:6 B5:2 A5:2 B5:2 C#6:4 | D6:6 A5:2 F#5:8 | B5:4 G#5:4 E5:4 G#5:4 | F5:4 G#5:4 C#6:6 r:2`,
      },
      { instrument: "pluck", volume: 0.6, notes: "A4:2x8 | F#4:2x8 | G#4:2x8 | F4:2x4 G#4:2x4" },
      {
        instrument: "bass",
        notes: `F#2:2 F#2:1x2 F#2:2 F#2:1x2 F#3:2 F#2:1x2 C#3:4 | D2:2 D2:1x2 D2:2 D2:1x2 D3:2 D2:1x2 A2:4 |
                E2:2 E2:1x2 E2:2 E2:1x2 E3:2 E2:1x2 B2:4 | C#2:2 C#2:1x2 C#2:2 C#2:1x2 C#3:2 C#2:1x2 G#2:4`,
      },
      { instrument: "drums", volume: 0.7, notes: "kick:2 hat:1x2 snare:2 hat:1x2 kick:2 kick:2 snare:2 tom:1x2" },
    ],
  },
};

/** A riff that leans on the semitone above its root. */
export const bossTheme: Song = {
  beatsPerMinute: 148,
  parts: [
    {
      instrument: "lead",
      notes: `E5:3 E5:3 F5:2 E5:2 r:2 Bb4:4 | B4:3 B4:3 C5:2 B4:2 G4:2 F4:4 | E5:3 E5:3 G5:2 F5:2 r:2 C5:4 | D#5:2 F#5:2 A5:2 C6:2 B5:6 r:2 |
              B5:3 Bb5:3 G5:2 E5:4 G5:4 | F5:3 E5:3 C5:2 B4:8 | C5:2 F5:2 A5:2 F5:2 C6:4 A5:4 | B5:2 A5:2 F#5:2 D#5:2 B4:4 r:4`,
    },
    {
      instrument: "bass",
      notes: `E2:1x2 E3:2 E2:1x2 F2:2 E2:1x2 E3:2 Bb2:2 G2:2 | E2:1x2 E3:2 E2:1x2 F2:2 E2:1x2 E3:2 G2:2 F2:2 |
              F2:1x2 F3:2 F2:1x2 G2:2 F2:1x2 F3:2 C3:2 A2:2 | B1:1x2 B2:2 B1:1x2 C2:2 B1:1x2 B2:2 F#2:2 D#2:2`,
    },
    {
      instrument: "drums",
      volume: 0.8,
      notes: "kick:2 hat:2 snare:2 kick:2 kick:2 hat:2 snare:2 hat:2 | kick:2 hat:2 snare:2 kick:2 tom:1x4 snare:1x4",
    },
  ],
};
