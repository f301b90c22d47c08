import type { Song } from "../../../../stage/audio.ts";

/** A bar of bass for each root and fifth, as in "D3/A2". */
function marching(bars: string): string {
  return bars.replace(/(\S+)\/(\S+)/g, "$1:4 $2:4 $1:2x2 $2:4 |");
}

/** A bar of driving eighths for each root. */
function driving(roots: string): string {
  return roots.replace(/\S+/g, "$&:2x8 |");
}

/** Fifes and a side drum, in D dorian: the armies gather. */
const muster: Song = {
  beatsPerMinute: 108,
  parts: [
    {
      instrument: "flute",
      notes: `D5:4 A4:3 D5:1 F5:4 E5:2 D5:2 | E5:3 C5:1 G4:4 C5:6 r:2 | D5:4 A4:3 D5:1 F5:2 G5:2 A5:4 | B5:3 A5:1 G5:4 A5:6 r:2 |
        C6:4 A5:3 F5:1 A5:4 G5:2 F5:2 | G5:3 E5:1 C5:4 E5:4 G5:4 | F5:3 E5:1 D5:4 E5:3 D5:1 C5:4 | D5:12 r:4 |
        A5:6 G5:2 F5:4 C5:4 | G5:6 F5:2 E5:4 C5:4 | B4:2 D5:2 G5:4 B5:4 G5:4 | A5:12 r:2 A4:2 |
        Bb4:3 D5:1 F5:4 Bb5:4 A5:2 G5:2 | A5:3 F5:1 C5:4 F5:4 A5:4 | G5:3 F5:1 E5:4 C#5:4 E5:4 | D5:12 r:4`,
    },
    {
      instrument: "pluck",
      notes: "F4 E4 F4 G4 A4 G4 F4 F4 A4 G4 G4 E4 F4 A4 E4 F4".replace(/\S+/g, "r:2 $&:4x3 $&:2"),
      volume: 0.6,
    },
    {
      instrument: "bass",
      notes: marching(`D3/A2 C3/G2 D3/A2 G2/D3 F3/C3 C3/G2 Bb2/C3 D3/A2
        F3/C3 C3/G2 G2/D3 A2/E3 Bb2/F3 F3/C3 A2/E3 D3/A2`),
    },
    {
      instrument: "drums",
      notes: "kick:4 snare:3 snare:1 kick:4 snare:4 | kick:4 snare:3 snare:1 snare:1x4 snare:4",
      volume: 0.5,
    },
  ],
};

/** Horns over a gallop, in G minor: for battles of more than two sides. */
const crowns: Song = {
  beatsPerMinute: 122,
  parts: [
    {
      instrument: "reed",
      notes: `G4:3 G4:1 D5:8 C5:2 Bb4:2 | C5:3 A4:1 F4:8 r:2 F4:2 | G4:3 Bb4:1 Eb5:8 D5:2 C5:2 | D5:12 r:4 |
        G4:3 G4:1 D5:4 G5:6 F5:2 | F5:3 D5:1 Bb4:8 C5:2 D5:2 | Eb5:4 C5:4 D5:4 F#4:4 | G4:12 r:4 |
        Eb5:6 G5:2 Bb5:4 G5:4 | F5:6 D5:2 Bb4:4 D5:4 | C5:3 D5:1 Eb5:4 G5:4 Eb5:4 | D5:4 F#5:4 A5:8 |
        Bb5:3 A5:1 G5:4 Eb5:4 G5:4 | A5:3 G5:1 F5:4 C5:4 F5:4 | G5:4 Eb5:4 F#5:4 D5:4 | G5:12 r:4`,
    },
    {
      instrument: "strings",
      notes: "Bb3 A3 Bb3 A3 Bb3 D4 C4 Bb3 G4 F4 Eb4 F#4 G4 A4 A4 Bb3".replace(/\S+/g, "$&:8x2"),
      volume: 0.45,
    },
    {
      instrument: "bass",
      notes: "G2 F2 Eb2 D2 G2 Bb2 C3 G2 Eb3 Bb2 C3 D3 Eb3 F3 D3 G2".replace(
        /\S+/g,
        "$&:2 $&:1x2 $&:4 $&:2 $&:1x2 $&:4",
      ),
    },
    { instrument: "drums", notes: "kick:2 hat:1x2 tom:4 kick:2 hat:1x2 snare:4", volume: 0.55 },
  ],
};

/** The tense end: a tolling bell over a bass that climbs by half steps and never comes home. */
const reckoning: Song = {
  beatsPerMinute: 148,
  parts: [
    {
      instrument: "strings",
      notes: `E5:2x3 F5:2 E5:2 B4:2 E5:4 | F5:2x3 A5:2 F5:2 C5:2 F5:4 | E5:2x3 G5:2 B5:4 A5:2 G5:2 | F5:4 E5:4 D#5:8 |
        G5:2x3 Ab5:2 G5:2 D5:2 G5:4 | Ab5:2x3 C6:2 Ab5:2 Eb5:2 Ab5:4 | A5:2x2 C6:4 Bb5:2x2 C#6:4 | B5:1x8 F#5:2 D#5:2 B4:4`,
    },
    { instrument: "bell", notes: "E4:16 F4:16 E4:16 B3:16 G4:16 Ab4:16 A4:8 Bb4:8 B4:16", volume: 0.8 },
    { instrument: "bass", notes: `${driving("E2 F2 E2 B2 G2 Ab2")} A2:2x4 Bb2:2x4 | B2:2x8` },
    { instrument: "drums", notes: "kick:2 hat:2 snare:2 kick:2 kick:2 hat:2 snare:2 tom:1x2", volume: 0.65 },
  ],
};

export const warSongs = { muster, crowns, reckoning };
