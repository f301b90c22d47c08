import { colour } from "../../stage/palette.ts";
import { type Sprite, sprite } from "../../stage/sprite.ts";

export function poster(): Sprite {
  const { navy, ice, sky, lime, leaf, green, pine, silver, steel, brown, gold, red, sand, magenta, white } = colour;
  return sprite(
    `__ie_______yrr___
     _iiee______y_____
     _iiee_____112____
     __ie_____11222___
     __bb______sst____
     ________1122222__
     _______112222222_
     y_y_w___sssssttt_
     yyy_w___sysbbtyt_
     fff_w___sssbbttt_
     mbmmy_s_s_s_s_s_s
     mmmm__sssssssssss
     mmmmggttttttttttt
     tggtggggywgggywgg
     gggggggrrgggrrggg
     ppppppprprppprppp`,
    // biome-ignore format: a legend
    {
      _: navy, i: ice, e: sky, 1: lime, 2: leaf, g: green, p: pine, s: silver, t: steel,
      b: brown, y: gold, r: red, f: sand, m: magenta, w: white,
    },
  );
}
