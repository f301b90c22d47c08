import { range } from "../../../../core/lists.ts";
import type { Sound, Tone } from "../../../../stage/audio.ts";
import { fanfare } from "../sounds.ts";

const hammering = range(3).map(
  (blow): Tone => ({ wave: "noise", pitch: 1400, delay: 0.09 * blow, fade: 0.04, volume: 0.25 }),
);

export const warSounds = {
  raise: [
    ...hammering,
    { wave: "triangle", pitch: 392, slideTo: 784, delay: 0.25, hold: 0.08, fade: 0.2, volume: 0.35 },
  ],
  tower: [...hammering, { wave: "saw", pitch: 147, slideTo: 220, delay: 0.25, hold: 0.1, fade: 0.2, volume: 0.2 }],
  forge: [0, 0.16, 0.32].flatMap((delay): Tone[] => [
    { wave: "square", pitch: 1760, delay, fade: 0.1, volume: 0.07 },
    { wave: "sine", pitch: 2637, delay, fade: 0.25, volume: 0.14 },
  ]),
  supply: [523, 659, 523].map(
    (pitch, step): Tone => ({ wave: "triangle", pitch, delay: 0.07 * step, fade: 0.07, volume: 0.3 }),
  ),
  cancel: [{ wave: "triangle", pitch: 520, slideTo: 330, fade: 0.1, volume: 0.3 }],
  mark: [0, 0.14].map((delay): Tone => ({ wave: "sine", pitch: 1175, delay, fade: 0.18, volume: 0.25 })),
  charged: fanfare("D5:0.7 A5:0.7 D6:3", "D3:4"),
  power: [
    { wave: "saw", pitch: 110, slideTo: 440, hold: 0.2, fade: 0.3, volume: 0.2 },
    { wave: "noise", pitch: 600, slideTo: 6000, attack: 0.15, fade: 0.4, volume: 0.16 },
  ],
  alarm: [0, 0.22].map(
    (delay): Tone => ({ wave: "square", pitch: 440, slideTo: 415, delay, hold: 0.08, fade: 0.08, volume: 0.09 }),
  ),
  toll: [147, 370].map((pitch): Tone => ({ wave: "sine", pitch, fade: 1.2, volume: 0.3 })),
  tick: [{ wave: "sine", pitch: 1320, fade: 0.05, volume: 0.18 }],
  ice: [{ wave: "noise", pitch: 9000, slideTo: 2500, fade: 0.6, volume: 0.14, flutter: 14 }],
  surrender: fanfare("A4:2 F4:2 D4:5", "D3:4 D2:5"),
} as const satisfies Record<string, Sound>;
