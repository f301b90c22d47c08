import { colour } from "../../stage/palette.ts";
import { type Sprite, sprite } from "../../stage/sprite.ts";

export function poster(): Sprite {
  return sprite(
    `nnnnnnnnnnnnnnnnn
     nnnnnnnnhRRnnwwnn
     nwwnnnnnhrrnwwwwn
     wwwwnnnnhnnnnnnnn
     nnRnnnnRrqnnnnRnn
     nRrqnnRrrrqnnRrqn
     RrrrqRrrrrrqRrrrq
     nLSDnnLSkSDnnLSDn
     nLkDnnLSSSDnnLkDn
     nLSDLDLDLDLDLLSDn
     nLSDSSSSSSSSSLSDn
     eLSDSSSkkkSSSLSDe
     gLSDSSSkkkSSSLSDg
     gggggggtttggggggg
     gRgRgRtttttxgxgxg
     grgrgrtttttXgXgXg`,
    {
      ...{ n: colour.dusk, w: colour.steel, h: colour.tan, k: colour.ink, e: colour.pine, g: colour.green },
      ...{ L: colour.white, S: colour.silver, D: colour.steel, t: colour.sand },
      ...{ R: colour.ice, r: colour.sky, q: colour.blue, x: colour.salmon, X: colour.red },
    },
  );
}
