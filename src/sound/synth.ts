import { type Dice, SeededDice } from "../core/dice.ts";
import type { Tone } from "../stage/audio.ts";

export const SAMPLE_RATE = 44_100;

/** In samples. A tone that began at full volume would click. */
const SHORTEST_ATTACK = 9;

/** Each wave's height, from -1 to 1, at a phase from 0 to 1. */
const waves: Record<Tone["wave"], (phase: number, dice: Dice) => number> = {
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  triangle: (phase) => Math.abs(4 * phase - 2) - 1,
  saw: (phase) => 1 - 2 * phase,
  square: (phase) => (phase < 0.5 ? 1 : -1),
  pulse: (phase) => (phase < 0.25 ? 1 : -1),
  noise: (_, dice) => Math.cos((Math.PI * dice.roll(1001)) / 1000),
};

/** Noise has no pitch, so it is dulled by a filter that slides instead. */
function dull(samples: Float32Array, from: number, to: number): void {
  let level = 0;
  for (let index = 0; index < samples.length; index++) {
    const cutoff = from + ((to - from) * index) / samples.length;
    const follow = 1 - Math.exp((-2 * Math.PI * cutoff) / SAMPLE_RATE);
    level += follow * ((samples[index] ?? 0) - level);
    // Half of the loudness that the filter takes is given back.
    samples[index] = level * ((2 - follow) / follow) ** 0.35;
  }
}

export function synthesise(tone: Tone): Float32Array<ArrayBuffer> {
  const { wave, pitch, slideTo = pitch, attack = 0.002, hold = 0, fade, volume = 0.5, flutter = 0 } = tone;
  const rise = attack * SAMPLE_RATE || SHORTEST_ATTACK;
  const fall = fade * SAMPLE_RATE;
  const samples = new Float32Array(Math.floor(rise + hold * SAMPLE_RATE + fall));
  const { length } = samples;
  const height = waves[wave];
  const dice = new SeededDice(1);
  let phase = 0;
  for (let index = 0; index < length; index++) {
    const envelope = Math.min(index / rise, 1, (length - index) / fall);
    const tremolo = flutter ? 0.6 + 0.4 * Math.cos((2 * Math.PI * flutter * index) / SAMPLE_RATE) : 1;
    samples[index] = volume * envelope * tremolo * height(phase, dice);
    phase += (pitch + ((slideTo - pitch) * index) / length) / SAMPLE_RATE;
    phase -= Math.floor(phase);
  }
  if (wave === "noise") dull(samples, pitch, slideTo);
  return samples;
}
