import { colour } from "../../stage/palette.ts";
import { type Sprite, sprite } from "../../stage/sprite.ts";

export function poster(): Sprite {
  const { cream, ink, pink, red, rust, sand, gold, tan, violet, white } = colour;
  return sprite(
    `V.V..........cc..
     .V..........cc...
     .....SSSSSSS.cc..
     ...uuSSSSSSSuu...
     ..uuuSSSSSSSuuu..
     .uuuSwkSSSwkSuuu.
     .uuuSkkScSkkSuuu.
     .uuuSSScccSSSuuu.
     .uu.SScckccSS.uu.
     ....TScccccST....
     .....TccMccT.....
     .....rrrMrrr...S.
     ....SSScgcSSS..S.
     ....SSScccSSST.S.
     ...TSSTcccTSSTS..
     ...ccTcc.ccTcc...`,
    { c: cream, k: ink, M: pink, r: red, u: rust, S: sand, g: gold, T: tan, V: violet, w: white },
  );
}
