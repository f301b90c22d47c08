import type { Song } from "../../../stage/audio.ts";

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

/** An expedition between its battles: a walking tune in E minor. */
export const road: Song = {
  beatsPerMinute: 100,
  parts: [
    {
      instrument: "reed",
      notes: `E4:3 F#4:1 G4:2 B4:2 A4:4 G4:2 F#4:2 | E4:3 D4:1 B3:2 D4:2 E4:6 r:2 |
              G4:3 A4:1 B4:2 D5:2 C#5:4 B4:2 A4:2 | B4:3 A4:1 F#4:2 A4:2 B4:6 r:2 |
              E5:4 D5:2 B4:2 C5:3 B4:1 A4:2 G4:2 | A4:2 B4:2 G4:2 E4:2 F#4:6 D4:2 |
              E4:2 G4:2 B4:2 G4:2 A4:3 G4:1 F#4:2 D4:2 | E4:12 r:4`,
    },
    {
      instrument: "pluck",
      volume: 0.55,
      notes: `E3:2 B3:2 G4:2 B3:2 D3:2 A3:2 F#4:2 A3:2 | C3:2 G3:2 D3:2 A3:2 E3:2 B3:2 G4:2 B3:2 |
              G3:2 D4:2 B4:2 D4:2 A3:2 E4:2 C#4:2 E4:2 | B2:2 F#3:2 D4:2 F#3:2 B2:2 F#3:2 B3:2 F#3:2`,
    },
    { instrument: "bass", notes: "E2:8 D2:8 | C2:4 D2:4 E2:8 | G2:8 A2:8 | B2:8 B1:8" },
    { instrument: "drums", volume: 0.4, notes: "kick:4 hat:2 hat:2 tom:4 hat:2 tom:2" },
  ],
};

/** An expedition's sieges: the same key, at a gallop. */
export const assault: Song = {
  beatsPerMinute: 144,
  parts: [
    {
      instrument: "lead",
      volume: 0.8,
      notes: `E4:2 E4:1 G4:1 B4:4 A4:2 G4:2 A4:2 B4:2 | G4:2 G4:1 E4:1 C5:4 B4:2 A4:2 F#4:4 |
              E4:2 E4:1 G4:1 B4:4 D5:2 E5:2 D5:2 B4:2 | C5:3 B4:1 A4:2 C5:2 B4:6 r:2 |
              E5:3 E5:1 G5:2 E5:2 D5:3 D5:1 F#5:2 D5:2 | C5:2 E5:2 C5:2 A4:2 D5:4 A4:4 |
              G4:2 A4:2 B4:2 E5:2 D5:2 B4:2 G4:2 B4:2 | A4:2 G4:2 F#4:2 D#4:2 E4:6 r:2`,
    },
    { instrument: "strings", volume: 0.5, notes: "B3:16 | C4:8 D4:8 | B3:8 G3:8 | A3:8 B3:8" },
    {
      instrument: "bass",
      notes: `E2:2 E2:1x2 E2:2 E2:1x2 E2:2 E2:1x2 B2:2 D3:2 | C2:2 C2:1x2 C2:2 C2:1x2 D2:2 D2:1x2 D2:2 A2:2 |
              E2:2 E2:1x2 E2:2 E2:1x2 G2:2 G2:1x2 G2:2 D2:2 | A2:2 A2:1x2 A2:2 A2:1x2 B2:2 B2:1x2 B2:2 B1:2`,
    },
    {
      instrument: "drums",
      volume: 0.7,
      notes:
        "kick:2 hat:1x2 snare:2 hat:1x2 kick:2 kick:2 snare:2 hat:2 | kick:2 hat:1x2 snare:2 hat:1x2 kick:2 tom:1x4 snare:2",
    },
  ],
};

/** The citadel: heavy, in E phrygian, under a tolling bell. */
export const citadel: Song = {
  beatsPerMinute: 120,
  parts: [
    {
      instrument: "strings",
      notes: `E4:6 F4:2 E4:4 B3:4 | C4:3 D4:1 E4:2 G4:2 F4:8 | E4:6 F4:2 G4:4 Bb4:4 | A4:3 G4:1 F4:2 D4:2 E4:8 |
              E5:6 F5:2 E5:4 B4:4 | C5:3 B4:1 A4:2 C5:2 F5:8 | G5:3 F5:1 E5:2 D5:2 C5:2 Bb4:2 A4:2 G4:2 | F4:4 D#4:4 E4:8`,
    },
    { instrument: "bell", volume: 0.5, notes: "E5:16 | F5:16 | E5:8 Bb4:8 | r:8 B4:8" },
    {
      instrument: "bass",
      notes: "E2:1x2 E2:2 E2:2 F2:2 E2:1x2 E2:2 B1:2 D2:2 | C2:1x2 C2:2 C2:2 E2:2 F2:1x2 F2:2 F2:2 D2:2",
    },
    {
      instrument: "drums",
      volume: 0.85,
      notes: "kick:1x2 kick:2 tom:2 tom:2 snare:4 kick:2 tom:2 | kick:1x2 kick:2 tom:2 tom:2 snare:2 tom:1x2 snare:1x4",
    },
  ],
};
