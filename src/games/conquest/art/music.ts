import type { Song } from "../../../stage/audio.ts";
import type { Landscape } from "../rules/setup.ts";

// The seasons' melodies are the openings of Vivaldi's Four Seasons, as in the Mutopia Project's editions 301, 336, 350
// and 351. Winter's lower parts are his too; the other accompaniments are arranged for this game.

const springCall = "G#5:2x3 F#5:1 E5:1 B5:6 B5:1 A5:1 | G#5:2x3 F#5:1 E5:1 B5:6 B5:1 A5:1 |";

const spring: Song = {
  beatsPerMinute: 104,
  parts: [
    {
      instrument: "strings",
      // The upbeat has moved to the end, to lead back round.
      notes: `${springCall} G#5:2 A5:1 B5:1 A5:2 G#5:2 F#5:2 D#5:2 B4:2 E5:2 |
        ${springCall} G#5:2 A5:1 B5:1 A5:2 G#5:2 F#5:4 r:2 E5:2 |
        B5:2 A5:1 G#5:1 A5:2 B5:2 C#6:2 B5:4 E5:2 | B5:2 A5:1 G#5:1 A5:2 B5:2 C#6:2 B5:4 E5:2 |
        C#6:2 B5:4 A5:2 G#5:2 F#5:1 E5:1 F#5:4 | E5:4 r:2 E5:2 B5:2 A5:1 G#5:1 A5:2 B5:2 |
        C#6:2 B5:4 E5:2 B5:2 A5:1 G#5:1 A5:2 B5:2 | C#6:2 B5:4 E5:2 C#6:2 B5:4 A5:2 |
        G#5:2 F#5:1 E5:1 F#5:4 E5:4 r:2 E5:2`,
    },
    {
      instrument: "bass",
      notes: `E3:4x4 | E3:4x4 | E3:4 A2:4 B2:4x2 | E3:4x4 | E3:4x4 | E3:4 A2:4 B2:4x2 |
        E3:4x2 A2:2 E3:6 | E3:4x2 A2:2 E3:6 | A2:2 E3:6 E3:4 B2:4 | E3:4x4 |
        A2:2 E3:6 E3:4x2 | A2:2 E3:6 A2:2 E3:6 | E3:4 B2:4 E2:8`,
    },
    { instrument: "drums", notes: "tom:4 hat:2x2 hat:4 hat:2x2", volume: 0.6 },
  ],
};

const summer: Song = {
  beatsPerMinute: 132,
  parts: [
    {
      instrument: "strings",
      notes: `G4:1 G3:1x11 | F4:1 G3:1x11 | Eb4:1 G3:1x11 | D4:1 G3:1x7 G3:2 r:2 | r:12 |
        D5:1 D4:1x11 | C5:1 D4:1x11 | Bb4:1 D4:1x11 | A4:1 D4:1x7 D4:2 r:2 |
        r:1 D5:1 C5:1 Bb4:1 A4:1 G4:1 F#4:1 E4:1 D4:1 C4:1 Bb3:1 A3:1 | G3:1x12 |
        G3:1 G5:1 F5:1 Eb5:1 D5:1 C5:1 Bb4:1 A4:1 G4:1 F4:1 Eb4:1 D4:1 | C4:1x12 | D4:1x8 D4:2 r:2`,
    },
    {
      instrument: "bass",
      notes: `G2:2x6 | F2:2x6 | Eb2:2x6 | D2:2x4 G2:2 r:2 | r:12 | D3:2x6 | C3:2x6 | Bb2:2x6 | A2:2x4 D2:2 r:2 |
        D2:4 r:8 | G2:2x6 | G2:4 r:8 | C3:2x6 | D3:2x4 D2:2 r:2`,
    },
    {
      instrument: "drums",
      notes: `${"kick:4 hat:4x2 | ".repeat(4)} tom:1x8 r:4 ${"| kick:4 hat:4x2".repeat(9)}`,
      volume: 0.7,
    },
  ],
};

const autumn: Song = {
  beatsPerMinute: 108,
  parts: [
    {
      instrument: "strings",
      notes: `A5:2x3 Bb5:2 A5:4 A5:2 Bb5:2 | A5:2x3 Bb5:2 A5:4 A5:2 Bb5:2 | A5:2 G5:1 A5:1 Bb5:2 A5:2 G5:4 r:4 |
        A4:2x3 Bb4:2 A4:4 A4:2 Bb4:2 | A4:2x3 Bb4:2 A4:4 A4:2 Bb4:2 | A4:2 G4:1 A4:1 Bb4:2 A4:2 G4:4 r:4 |
        A5:2x3 C6:2 D5:4 D5:2x2 | G5:2x3 Bb5:2 C5:4 C5:2 F5:2 | A5:2x3 Bb5:2 A5:2x3 Bb5:2 |
        A5:2x3 Bb5:2 A5:2 G5:1 A5:1 Bb5:2 G5:2 | A5:4 r:4 A4:2x3 Bb4:2 | A4:2x3 Bb4:2 A4:2x3 Bb4:2 |
        A4:2 G4:1 A4:1 Bb4:2 G4:2 F4:4 r:4`,
    },
    {
      instrument: "bass",
      notes: `${"F3:2x3 Bb2:2 F3:4 F3:2 Bb2:2 | F3:2x3 Bb2:2 F3:4 F3:2 Bb2:2 | F3:4 Bb2:2 F3:2 C3:4 r:4 |".repeat(2)}
        F3:4x2 Bb2:4x2 | G2:4x2 C3:4 A2:4 | F3:2x3 Bb2:2 F3:2x3 Bb2:2 | F3:2x3 Bb2:2 F3:4 C3:4 |
        F3:4 r:4 F3:2x3 Bb2:2 | F3:2x3 Bb2:2 F3:2x3 Bb2:2 | F3:4 C3:4 F2:4 r:4`,
    },
    { instrument: "drums", notes: "kick:4 hat:2x2 tom:4 hat:2x2", volume: 0.6 },
  ],
};

const shiver = "C5:0.5 C6:0.5x2 G5:0.5x2 Eb5:0.5x2 C5:0.5";
const slip = "C6:0.5 Bb5:0.5 Ab5:0.5 G5:0.5 F5:0.5 Eb5:0.5 D5:0.5 C5:0.5";

const winter: Song = {
  beatsPerMinute: 76,
  parts: [
    {
      instrument: "strings",
      notes: `r:48 | Bb5:2x16 | Ab5:2x8 | Db5:2x8 | Eb5:2x8 | D5:2x8 | Eb5:2x8 | D5:2x8 |
        ${shiver} ${shiver} ${slip} ${slip} | ${"C5:0.5 G4:0.5 C5:0.5 Eb5:0.5 ".repeat(4)} C4:8`,
    },
    {
      instrument: "pluck",
      notes: "r:32 | Db5:2x24 | C5:2x8 | Bb4:2x8 | C5:2x8 | B4:2x8 | C5:2x12 B4:2x4 | r:32",
      volume: 0.8,
    },
    {
      instrument: "strings",
      notes: "r:16 | G4:2x32 | Ab4:2x4 F4:2x12 | A4:2x8 | B4:2 G4:2x5 B4:2x2 | A4:2x8 | G4:2x8 | r:32",
      volume: 0.6,
    },
    { instrument: "bass", notes: "F3:2x32 | E3:2x8 | F3:2x32 | F#3:2x8 | G3:2x4 G2:2x4 | C3:4 r:12 | C3:8 C2:8" },
    { instrument: "drums", notes: "hat:4x4", volume: 0.6 },
  ],
};

/** A music-box waltz. */
const night: Song = {
  beatsPerMinute: 126,
  parts: [
    {
      instrument: "bell",
      notes: `E5:4 G5:4 C6:4 | B5:6 A5:2 G5:4 | A5:4 E5:4 C5:4 | G5:12 | F5:4 A5:4 D6:4 | C6:6 B5:2 A5:4 |
        G5:2 A5:2 G5:4 E5:4 | D5:12 | E5:4 G5:4 C6:4 | E6:6 D6:2 B5:4 | C6:4 A5:4 F5:4 | Ab5:12 |
        G5:4 C6:4 E5:4 | F5:2 A5:2 G5:4 D5:4 | C5:2 E5:2 G5:2 C6:2 E6:2 G6:2 | C6:8 r:4`,
    },
    {
      instrument: "bass",
      notes: `C3:12 | E3:12 | A2:12 | E3:12 | D3:12 | F3:12 | C3:12 | G2:12 |
        C3:12 | E3:12 | F3:12 | F2:12 | C3:12 | G2:12 | C3:12 | C2:12`,
      volume: 0.7,
    },
    {
      instrument: "pluck",
      notes: "G4 G4 E4 G4 A4 A4 G4 B4 G4 G4 A4 C5 G4 B4 G4 E4".replace(/\S+/g, "r:4 $&:4x2"),
      volume: 0.6,
    },
    { instrument: "drums", notes: "r:4 hat:4x2", volume: 0.5 },
  ],
};

export const songs: Readonly<Record<Landscape, Song>> = { spring, summer, autumn, winter, night };
