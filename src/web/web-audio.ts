import { Jukebox } from "../sound/jukebox.ts";
import { SAMPLE_RATE } from "../sound/synth.ts";

const PUMP_MS = 40;

export function startJukebox(): Jukebox {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 6, ratio: 12, attack: 0.002 });
  limiter.connect(context.destination);
  const buffers = new WeakMap<Float32Array, AudioBuffer>();

  const jukebox = new Jukebox({
    get now(): number {
      return context.currentTime;
    },
    start(samples, when, gain): void {
      if (context.state !== "running") return;
      let buffer = buffers.get(samples);
      if (!buffer) {
        buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
        buffer.copyToChannel(samples, 0);
        buffers.set(samples, buffer);
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(new GainNode(context, { gain })).connect(limiter);
      source.start(when);
    },
  });
  // Safari wakes a context only from inside a gesture, and this module loads just after one.
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => context.resume());
  setInterval(() => document.hidden || jukebox.pump(), PUMP_MS);
  return jukebox;
}
