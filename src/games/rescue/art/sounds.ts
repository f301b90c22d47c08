import type { Sound, Tone } from "../../../stage/audio.ts";

/** Notes one after another, `gap` seconds apart. */
export function run(wave: Tone["wave"], pitches: number[], gap: number, volume: number, fade = 2 * gap): Tone[] {
  return pitches.map((pitch, index) => ({ wave, pitch, delay: index * gap, hold: gap / 2, fade, volume }));
}

export function yap(pitch: number, delay: number): Tone[] {
  return [
    { wave: "saw", pitch, slideTo: pitch * 1.6, delay, attack: 0.01, fade: 0.035, volume: 0.16 },
    { wave: "pulse", pitch: pitch * 1.6, slideTo: pitch * 0.9, delay: delay + 0.035, fade: 0.07, volume: 0.13 },
  ];
}

export const sounds = {
  swing: [{ wave: "noise", pitch: 1500, slideTo: 7000, attack: 0.03, fade: 0.09, volume: 0.25 }],
  hit: [
    { wave: "square", pitch: 320, slideTo: 110, fade: 0.09, volume: 0.2 },
    { wave: "noise", pitch: 3000, fade: 0.06, volume: 0.3 },
  ],
  block: [
    { wave: "square", pitch: 1480, fade: 0.12, volume: 0.1 },
    { wave: "sine", pitch: 2130, fade: 0.28, volume: 0.22 },
  ],
  kill: [
    { wave: "noise", pitch: 3500, slideTo: 300, fade: 0.3, volume: 0.3 },
    ...run("triangle", [520, 390, 290, 200], 0.045, 0.22),
  ],
  ambush: [{ wave: "sine", pitch: 140, slideTo: 45, fade: 0.25, volume: 0.4 }],
  hurt: [
    { wave: "saw", pitch: 420, slideTo: 90, hold: 0.05, fade: 0.22, volume: 0.3 },
    { wave: "noise", pitch: 1200, fade: 0.12, volume: 0.3 },
  ],
  heal: run("sine", [660, 880, 1100], 0.06, 0.25),
  notice: run("pulse", [494, 740], 0.05, 0.09),
  puzzle: [{ wave: "triangle", pitch: 300, slideTo: 470, attack: 0.04, fade: 0.18, volume: 0.18 }],
  windup: [{ wave: "triangle", pitch: 150, slideTo: 420, attack: 0.25, fade: 0.12, volume: 0.24, flutter: 24 }],
  hiss: [{ wave: "noise", pitch: 9000, attack: 0.12, hold: 0.2, fade: 0.2, volume: 0.14 }],
  attack: [{ wave: "noise", pitch: 2600, slideTo: 500, attack: 0.015, fade: 0.15, volume: 0.32 }],
  yowl: [{ wave: "saw", pitch: 950, slideTo: 480, attack: 0.04, fade: 0.3, volume: 0.16, flutter: 30 }],
  crash: [
    { wave: "sine", pitch: 120, slideTo: 45, fade: 0.2, volume: 0.45 },
    { wave: "noise", pitch: 900, fade: 0.16, volume: 0.3 },
  ],
  bump: [{ wave: "sine", pitch: 110, slideTo: 70, fade: 0.07, volume: 0.28 }],
  knock: [{ wave: "triangle", pitch: 230, slideTo: 130, fade: 0.07, volume: 0.42 }],
  smash: [
    { wave: "noise", pitch: 2600, slideTo: 500, fade: 0.26, volume: 0.34 },
    ...run("triangle", [210, 150, 180], 0.05, 0.24, 0.05),
  ],
  drop: run("sine", [2350, 1980, 2350], 0.08, 0.07, 0.06),
  coin: run("square", [1175, 1568], 0.05, 0.09, 0.13),
  treasure: run("triangle", [784, 988, 1175, 1568, 1976], 0.06, 0.24),
  hide: [{ wave: "noise", pitch: 1800, slideTo: 300, attack: 0.02, fade: 0.16, volume: 0.26 }],
  emerge: [{ wave: "triangle", pitch: 260, slideTo: 620, fade: 0.11, volume: 0.26 }],
  bark: [...yap(560, 0), ...yap(620, 0.16)],
  rescue: [...run("triangle", [587, 740, 880, 1175], 0.09, 0.26), ...yap(640, 0.42), ...yap(720, 0.58)],
  unlock: [
    { wave: "noise", pitch: 2500, delay: 0.7, fade: 0.04, volume: 0.3 },
    { wave: "saw", pitch: 85, slideTo: 140, delay: 0.78, attack: 0.05, fade: 0.4, volume: 0.16, flutter: 28 },
  ],
  door: run("triangle", [147, 131, 147], 0.09, 0.3, 0.05),
  transform: [
    { wave: "saw", pitch: 180, slideTo: 1500, attack: 0.1, fade: 0.55, volume: 0.18, flutter: 14 },
    { wave: "noise", pitch: 500, slideTo: 5000, attack: 0.1, fade: 0.5, volume: 0.22 },
  ],
  roar: [
    { wave: "saw", pitch: 70, slideTo: 190, attack: 0.25, hold: 0.3, fade: 0.5, volume: 0.26, flutter: 22 },
    { wave: "sine", pitch: 110, slideTo: 35, delay: 0.7, fade: 0.4, volume: 0.5 },
  ],
  downfall: [
    { wave: "saw", pitch: 900, slideTo: 60, attack: 0.05, hold: 0.5, fade: 1.1, volume: 0.2, flutter: 11 },
    { wave: "noise", pitch: 400, slideTo: 6000, delay: 0.6, attack: 0.3, fade: 0.9, volume: 0.22 },
  ],
  hint: run("sine", [880, 1320], 0.09, 0.18),
  tick: [{ wave: "square", pitch: 1760, fade: 0.03, volume: 0.1 }],
  boo: [{ wave: "sine", pitch: 520, slideTo: 300, attack: 0.08, fade: 0.45, volume: 0.3, flutter: 9 }],
} satisfies Record<string, Sound>;
