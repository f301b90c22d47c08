import { range } from "../../../../core/lists.ts";
import { jingle } from "../../../../sound/notation.ts";
import type { Sound, Tone } from "../../../../stage/audio.ts";
import type { ActName } from "../../rules/onslaught/rows.ts";

function rumble(delay: number, fade: number, volume: number): Tone {
  // Each is pitched apart, or the jukebox would take it for an echo of the last.
  return { wave: "noise", pitch: 2600 - 900 * delay, slideTo: 90, delay, fade, volume };
}

/** Each link of a chain rings higher than the last. */
export const links: Sound[] = [660, 784, 988].map((pitch) => [{ wave: "sine", pitch, fade: 0.22, volume: 0.35 }]);

export const sounds = {
  charged: [
    { wave: "saw", pitch: 900, slideTo: 110, fade: 0.25, volume: 0.25 },
    { wave: "sine", pitch: 1800, slideTo: 500, fade: 0.2, volume: 0.2 },
  ],
  dash: [{ wave: "noise", pitch: 900, slideTo: 9000, attack: 0.04, fade: 0.16, volume: 0.35 }],
  graze: [{ wave: "sine", pitch: 2100, slideTo: 3000, fade: 0.07, volume: 0.15 }],
  blocked: [{ wave: "triangle", pitch: 310, slideTo: 240, fade: 0.09, volume: 0.35 }],
  mirrored: [{ wave: "sine", pitch: 2600, slideTo: 1300, fade: 0.25, flutter: 30, volume: 0.3 }],
  mended: [{ wave: "triangle", pitch: 330, slideTo: 880, attack: 0.1, fade: 0.2, flutter: 18, volume: 0.3 }],
  glanced: [{ wave: "pulse", pitch: 2400, slideTo: 900, fade: 0.1, volume: 0.12 }],
  exploded: [rumble(0, 0.3, 0.4)],
  slammed: [{ wave: "sine", pitch: 130, slideTo: 35, fade: 0.25, volume: 0.55 }, rumble(0.01, 0.18, 0.25)],
  broken: [{ wave: "square", pitch: 230, slideTo: 150, fade: 0.16, volume: 0.12 }],
  gust: [{ wave: "noise", pitch: 400, slideTo: 2400, attack: 0.5, fade: 0.9, volume: 0.3 }],
  nova: [{ wave: "saw", pitch: 90, slideTo: 1400, fade: 0.45, volume: 0.2 }, rumble(0.02, 0.5, 0.3)],
  alarm: [0, 0.2].map((delay): Tone => ({ wave: "square", pitch: 880, delay, hold: 0.07, fade: 0.04, volume: 0.14 })),
  siren: [0, 0.7, 1.4].map(
    (delay): Tone => ({
      wave: "saw",
      pitch: 220,
      slideTo: 440,
      delay,
      attack: 0.1,
      hold: 0.35,
      fade: 0.15,
      volume: 0.2,
    }),
  ),
  roar: [{ wave: "saw", pitch: 140, slideTo: 55, attack: 0.08, hold: 0.4, fade: 0.4, flutter: 24, volume: 0.4 }],
  toppled: [...range(6).map((blast) => rumble(0.03 + 0.22 * blast, 0.3, 0.35)), rumble(1.4, 1.2, 0.6)],
  chained: jingle({ beatsPerMinute: 300, parts: [{ instrument: "bell", notes: "E6:1 G6:1 B6:2" }] }),
  frenzy: jingle({
    beatsPerMinute: 320,
    parts: [{ instrument: "lead", notes: "E5:1 G5:1 B5:1 G5:1 B5:1 E6:1 B5:1 G6:4" }],
  }),
  robbed: jingle({ beatsPerMinute: 280, parts: [{ instrument: "reed", notes: "A5:1 F#5:1 A5:1 F#5:1 C5:3" }] }),
  debut: jingle({ beatsPerMinute: 200, parts: [{ instrument: "reed", notes: "D5:1 G#5:1 r:1 D5:1 G#5:3" }] }),
  wave: jingle({ beatsPerMinute: 220, parts: [{ instrument: "flute", notes: "D5:1 F5:1 A5:1 D6:3" }] }),
} satisfies Record<string, Sound>;

const spit: Sound = [{ wave: "square", pitch: 420, slideTo: 160, fade: 0.14, volume: 0.1 }];
const whistle: Sound = [{ wave: "sine", pitch: 1500, slideTo: 420, attack: 0.05, hold: 0.4, fade: 0.3, volume: 0.18 }];
/** It rises through the warning, and then burns. */
const beam: Sound = [
  { wave: "sine", pitch: 300, slideTo: 1200, attack: 0.6, fade: 0.2, volume: 0.2 },
  { wave: "saw", pitch: 110, delay: 0.8, hold: 0.6, fade: 0.3, flutter: 40, volume: 0.22 },
];
const volley: Sound = [{ wave: "pulse", pitch: 300, slideTo: 120, hold: 0.1, fade: 0.25, flutter: 20, volume: 0.2 }];

/** An attack can be told by ear. */
export const attacks: Record<ActName, Sound> = {
  bomb: [{ wave: "triangle", pitch: 520, slideTo: 260, fade: 0.1, volume: 0.15 }],
  aim: spit,
  fan: volley,
  curtain: volley,
  hose: [{ wave: "square", pitch: 420, slideTo: 260, hold: 1, fade: 0.3, flutter: 6.7, volume: 0.1 }],
  mine: [{ wave: "sine", pitch: 160, slideTo: 380, fade: 0.16, volume: 0.4 }],
  lance: beam,
  ray: beam,
  dive: whistle,
  steal: whistle,
  mend: [],
  pose: [{ wave: "sine", pitch: 1760, attack: 0.05, fade: 0.3, flutter: 14, volume: 0.15 }],
  summon: sounds.mended,
};
