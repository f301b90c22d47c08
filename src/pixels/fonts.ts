import { at } from "../core/lists.ts";
import { CLEAR, type Colour } from "../stage/palette.ts";
import { frames, type Sprite } from "../stage/sprite.ts";

export interface Font {
  height: number;
  letters: ReadonlyMap<string, Sprite>;
}

export function font(...sheets: [letters: string, drawing: string][]): Font {
  const letters = new Map<string, Sprite>();
  for (const [names, drawing] of sheets) {
    for (const [index, letter] of frames(drawing, { "#": 1 }).entries()) letters.set(names.charAt(index), letter);
  }
  return { height: letters.get("A")?.height ?? 0, letters };
}

export const logoFont = font(
  [
    "ABCDEFGHIJKLM",
    `.###. ####. .#### ####. ##### ##### .#### ##.## ## ...## ##.## ##.. ##...##
     ##.## ##.## ##... ##.## ##... ##... ##... ##.## ## ...## ##.## ##.. ###.###
     ##.## ####. ##... ##.## ####. ##... ##.## ##### ## ...## ####. ##.. #######
     ##### ##.## ##... ##.## ##... ####. ##.## ##.## ## ##.## ####. ##.. ##.#.##
     ##.## ##.## ##... ##.## ##... ##... ##.## ##.## ## ##.## ##.## ##.. ##...##
     ##.## ####. .#### ####. ##### ##... .#### ##.## ## .###. ##.## #### ##...##`,
  ],
  [
    "NOPQRSTUVWXYZ",
    `##..## .###. ####. .###. ####. .#### ###### ##.## ##.## ##...## ##.## ##..## #####
     ###.## ##.## ##.## ##.## ##.## ##... ..##.. ##.## ##.## ##...## ##.## ##..## ...##
     ###### ##.## ##.## ##.## ##.## ####. ..##.. ##.## ##.## ##.#.## .###. .####. ..##.
     ##.### ##.## ####. ##.## ####. .#### ..##.. ##.## ##.## ####### .###. ..##.. .##..
     ##..## ##.## ##... ##.#. ##.## ...## ..##.. ##.## .###. ###.### ##.## ..##.. ##...
     ##..## .###. ##... .##.# ##.## ####. ..##.. .###. ..#.. ##...## ##.## ..##.. #####`,
  ],
  [
    "0123456789!?'- ",
    `.###. .##. ####. ####. ##.## ##### .###. ##### .###. .###. ## ####. ## ... .
     ##.## ###. ...## ...## ##.## ##... ##... ...## ##.## ##.## ## ...## ## ... .
     ##.## .##. ..##. .###. ##.## ####. ####. ..##. .###. ##.## ## ..##. .. ### .
     ##.## .##. .##.. ...## ##### ...## ##.## ..##. ##.## .#### ## .##.. .. ### .
     ##.## .##. ##... ...## ...## ...## ##.## .##.. ##.## ...## .. ..... .. ... .
     .###. #### ##### ####. ...## ####. .###. .##.. .###. .###. ## .##.. .. ... .`,
  ],
);

/** A line of capitals as a sprite, shaded from the first colour at the top to the last. Unknown letters are left out. */
export function lettering(text: string, { height, letters }: Font, colours: readonly Colour[]): Sprite {
  const shapes = [...text.toUpperCase().normalize("NFD")].flatMap((letter) => letters.get(letter) ?? []);
  const width = Math.max(
    0,
    shapes.reduce((total, shape) => total + shape.width + 1, -1),
  );
  const pixels = new Uint8Array(width * height);
  let left = 0;
  for (const shape of shapes) {
    shape.pixels.forEach((lit, index) => {
      const y = Math.floor(index / shape.width);
      const shade = at(colours, Math.floor((y * colours.length) / height));
      pixels[y * width + left + (index % shape.width)] = lit ? shade : CLEAR;
    });
    left += shape.width + 1;
  }
  return { width, height, pixels };
}
