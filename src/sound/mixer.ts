import { retain } from "../core/lists.ts";
import type { Output } from "./jukebox.ts";
import { SAMPLE_RATE } from "./synth.ts";

interface Voice {
  samples: Float32Array;
  /** The frame on which it begins. */
  first: number;
  gain: number;
}

/** Adds voices into 16-bit mono PCM, for a device that takes nothing else. Its clock is the frames it has made. */
export class Mixer implements Output {
  private frame = 0;
  private readonly voices: Voice[] = [];
  private sum = new Float32Array();
  private pcm = new Int16Array();

  get now(): number {
    return this.frame / SAMPLE_RATE;
  }

  start(samples: Float32Array, when: number, gain: number): void {
    this.voices.push({ samples, first: Math.round(when * SAMPLE_RATE), gain });
  }

  /** The next frames, which are good until the next call: their memory is used again. */
  render(frames: number): Int16Array {
    if (this.sum.length !== frames) [this.sum, this.pcm] = [new Float32Array(frames), new Int16Array(frames)];
    const { sum, pcm } = this;
    sum.fill(0);
    for (const { samples, first, gain } of this.voices) {
      const offset = this.frame - first;
      const end = Math.min(frames, samples.length - offset);
      for (let index = Math.max(0, -offset); index < end; index++) {
        sum[index] = (sum[index] ?? 0) + (samples[index + offset] ?? 0) * gain;
      }
    }
    this.frame += frames;
    retain(this.voices, (voice) => voice.first + voice.samples.length > this.frame);
    // A pile-up of sounds is rounded off instead of clipped.
    for (let index = 0; index < frames; index++) pcm[index] = 32_000 * Math.tanh(sum[index] ?? 0);
    return pcm;
  }
}
