import { ZZFX } from "zzfx";
import type { Tone } from "../stage/audio.ts";

export const SAMPLE_RATE = ZZFX.sampleRate;
ZZFX.volume = 1;

/** ZzFX's shape and curve for each wave. */
const shapes: Record<Tone["wave"], [shape: number, curve: number]> = {
  sine: [0, 1],
  triangle: [1, 1],
  saw: [2, 1],
  square: [5, 1],
  pulse: [5, 0.5],
  noise: [4, 1],
};

/** Noise has no pitch, so it is dulled by a filter that slides instead. */
function dull(samples: Float32Array, from: number, to: number): void {
  let level = 0;
  for (const [index, sample] of samples.entries()) {
    const cutoff = from + ((to - from) * index) / samples.length;
    const follow = 1 - Math.exp((-2 * Math.PI * cutoff) / SAMPLE_RATE);
    level += follow * (sample - level);
    // Half of the loudness that the filter takes is given back.
    samples[index] = level * ((2 - follow) / follow) ** 0.35;
  }
}

export function synthesise(tone: Tone): Float32Array<ArrayBuffer> {
  const { wave, pitch, slideTo = pitch, attack = 0.002, hold = 0, fade, volume = 0.5, flutter = 0 } = tone;
  const noisy = wave === "noise";
  // ZzFX slides in units of 500 Hz a second.
  const slide = noisy ? 0 : (slideTo - pitch) / (attack + hold + fade) / 500;
  const [shape, curve] = shapes[wave];
  const envelope = [volume, 0, noisy ? 9000 : pitch, attack, hold, fade, shape, curve, slide];
  const samples = Float32Array.from(ZZFX.buildSamples(...envelope));
  if (noisy) dull(samples, pitch, slideTo);
  if (!flutter) return samples;
  return samples.map((sample, index) => sample * (0.6 + 0.4 * Math.cos((2 * Math.PI * flutter * index) / SAMPLE_RATE)));
}
