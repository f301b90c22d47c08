import { colour } from "../../stage/palette.ts";
import { type Sprite, sprite } from "../../stage/sprite.ts";

export function poster(): Sprite {
  const { ink, slate, pink, magenta, violet, white, gold, sky, ice, blue, green } = colour;
  return sprite(
    `______hhhaa____s_
     _s__hhaaaaaab____
     ___haaawwwaaab___
     ___haaww_wwaab___
     ___aaaawwwaabb_s_
     ___bbbbbbbbbbb___
     s__a_a__a__a_a___
     __a__a_____a__a__
     ________y________
     ___s____y_______s
     _________________
     ________i________
     _s_____iik____s__
     _____i_ikk_u_____
     _____ikkkkku_____
     ggggggggggggggggg`,
    { _: ink, s: slate, h: pink, a: magenta, b: violet, w: white, y: gold, i: ice, k: sky, u: blue, g: green },
  );
}
