import { expect } from "vitest";

/** Samples run from -1 to 1. A mix that clips reaches the end of that range; one that is crushed stays near it. */
export function expectCleanSound(samples) {
  const loudness = Math.sqrt(samples.reduce((total, sample) => total + sample * sample, 0) / samples.length);
  expect(loudness).toBeGreaterThan(0.02);
  expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeLessThan(1);
  expect(samples.filter((sample) => Math.abs(sample) > 0.95).length / samples.length).toBeLessThan(0.001);
}
