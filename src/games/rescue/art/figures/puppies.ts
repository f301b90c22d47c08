import { type Colour, colour, lighter } from "../../../../stage/palette.ts";
import { sketches } from "../../../../stage/sketch.ts";
import { frames } from "../../../../stage/sprite.ts";
import type { Theme } from "../../rules/kinds.ts";
import { Figure } from "../figure.ts";
import { legend } from "../legend.ts";

// 1 is the coat, 2 its shade, 3 the ears and patches, 4 the muzzle and paws, 5 the collar.
// Each is drawn large, in cells, and in pixels for a middling terminal.

const TROTTING = [
  `.......1111.. .............
   ......111111. .......1111..
   4....3311k11. ......111111.
   1....3311144k .4..33311k11.
   .1...33114444 .1...3311144k
   .1111355144M. .111131114444
   .13311152.... .1331155144M.
   .11111112.... .11111152....
   .21222212.... .21222212....
   44......44... ..44..44.....`,
  `...▄▄▄. ...111. ....... ...▄▄▄. ...111. .......
   ▀▄█•▄•█ 113kkk3 ...141. ▄▄█•▄•█ 113kkk3 ...141.
   .█▀▀▀█. .114M4. ....... .▀█▀▀▀. .114M4. ....1..`,
  `....111.. ....111..
   1..31k11k ...31k11k
   1..31111. 1..31111.
   .11111M.. .11111...
   .11111... .11111...
   1.....1.. ..1.1....`,
] as const;

const SITTING = [
  `..111111... ..111111...
   .31111113.. 3311111133.
   3311111133. 3311111133.
   33k1111k33. 33k1111k33.
   33k1441k33. .1k1441k1..
   .314kk413.. .114kk411..
   ..244442..4 ..24MM42...
   ..555g55..1 ..555M55...
   .111441111. .11144111..
   .21144112.. .2114411211
   .44.44.44.. .44.44.44.4`,
  `.▗▄▄▄▖. .31113. ....... .▄▄▄▄▄. .31113. .......
   .█•▄•█. .3kkk3. ..141.. .▀•▄•▀. .3kkk3. ..141..
   ..▀▀▀▄▀ ..4M411 ..151.. ..▀▀▀▄▄ ..4M411 ..151..`,
  `..111... .31113..
   3111113. 3111113.
   3k111k3. 3k111k3.
   314k413. .14k41..
   ..444..4 ..4M4...
   .15551.1 .15551..
   .411141. .4111414`,
] as const;

interface Puppy {
  trotting: Figure;
  sitting: Figure;
  coat: Colour;
}

function puppy(coat: Colour, shade: Colour, ears: Colour, muzzle: Colour, collar: Colour): Puppy {
  const colours = { ...legend, 1: coat, 2: shade, 3: ears, 4: muzzle, 5: collar };
  // In a terminal, a dull coat would be taken for furniture.
  const bright = { ...colours, 1: lighter(coat) };
  const figure = ([large, cells, medium]: readonly [string, string, string]): Figure =>
    new Figure(large, (roomy) => (roomy ? frames(medium, bright) : sketches(cells, bright)), colours);
  return { trotting: figure(TROTTING), sitting: figure(SITTING), coat };
}

const biscuit = puppy(colour.sand, colour.tan, colour.rust, colour.cream, colour.red);

/** By the room that each is found in. */
export const puppies: Readonly<Record<Theme, Puppy>> = {
  parlour: biscuit,
  kitchen: puppy(colour.stone, colour.ash, colour.ash, colour.white, colour.red),
  library: puppy(colour.orange, colour.rust, colour.rust, colour.white, colour.sky),
  nursery: puppy(colour.cream, colour.sand, colour.pink, colour.white, colour.magenta),
  armoury: puppy(colour.tan, colour.brown, colour.brown, colour.sand, colour.lime),
  crypt: puppy(colour.white, colour.silver, colour.rust, colour.white, colour.aqua),
  lab: biscuit,
  chart: biscuit,
};
