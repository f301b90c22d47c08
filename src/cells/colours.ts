import { at, least, range } from "../core/lists.ts";
import { clamp } from "../core/maths.ts";
import { brightness, channels, type Rgb } from "../stage/palette.ts";

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** The nearest of xterm's colour cube and greys. The first 16 are left alone, since themes change them. */
export function nearestOf256(rgb: Rgb): number {
  const parts = channels(rgb);
  const steps = parts.map((part) => least(range(6), (step) => Math.abs(at(cubeLevels, step) - part)) ?? 0);
  const grey = clamp(Math.round((brightness(rgb) - 8) / 10), 0, 23);
  const error = (level: (channel: number) => number): number =>
    parts.reduce((total, part, channel) => total + (part - level(channel)) ** 2, 0);
  // Dark colours lie far from any step of the cube; a coloured one would rather be too bright than grey.
  const colourful = Math.max(...parts) - Math.min(...parts) > 40;
  const useGrey = !colourful && error(() => 8 + 10 * grey) < error((channel) => at(cubeLevels, at(steps, channel)));
  return useGrey ? 232 + grey : 16 + 36 * at(steps, 0) + 6 * at(steps, 1) + at(steps, 2);
}

/** By hue and not by distance, which would turn most of the palette grey. */
export function nearestOf16(rgb: Rgb): number {
  const parts = channels(rgb);
  const [high, low] = [Math.max(...parts), Math.min(...parts)];
  if (high < 90 || high - low < 50) {
    const light = brightness(rgb);
    return light < 64 ? 0 : light < 125 ? 8 : light < 215 ? 7 : 15;
  }
  const hue = parts.reduce((bits, part, channel) => bits | (part - low > 0.45 * (high - low) ? 1 << channel : 0), 0);
  return high > 200 ? hue + 8 : hue;
}
