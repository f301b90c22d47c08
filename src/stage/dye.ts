import type { Colour } from "./palette.ts";
import type { Sprite } from "./sprite.ts";
import type { Pen, Pose, Surface } from "./surface.ts";

/** The same drawing, with some colours of its sprites and letters in place of others. Its shapes and flashes stay. */
export function dyed<S extends Surface, T>(
  draw: (surface: S, thing: T) => void,
  swaps: [from: Colour, to: Colour][],
): (surface: S, thing: T) => void {
  const dyes = new Map(swaps);
  const dye = (shade: Colour): Colour => dyes.get(shade) ?? shade;
  const images = new WeakMap<Sprite, Sprite>();
  return (surface, thing) => {
    const filter = Object.assign(Object.create(surface), {
      stamp(image: Sprite, x: number, y: number, pose?: Pose): void {
        const known = images.get(image) ?? { ...image, pixels: image.pixels.map(dye) };
        images.set(image, known);
        surface.stamp.call(this, known, x, y, pose);
      },
      label(x: number, y: number, text: string, shade: Colour): void {
        surface.label.call(this, x, y, text, dye(shade));
      },
      text(column: number, row: number, text: string, ink: Colour, paper?: Colour): void {
        // Only a drawing for a pen asks for this.
        (surface as Surface as Pen).text.call(this, column, row, text, dye(ink), paper && dye(paper));
      },
    });
    draw(filter, thing);
  };
}
