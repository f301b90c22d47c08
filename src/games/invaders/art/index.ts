import { colour } from "../../../stage/palette.ts";
import type { Art, Thing } from "../../../stage/scene.ts";
import { raiseBarriers } from "../rules/barriers.ts";
import { HEIGHT, WIDTH } from "../rules/field.ts";
import { glyphs, zoom } from "./glyphs.ts";
import type { InvadersLooks } from "./looks.ts";
import { onslaught } from "./onslaught/index.ts";
import { sprites } from "./sprites.ts";

const here = { x: 0, y: 0 };

const samples: Thing<InvadersLooks>[] = [
  ...(["seer", "moth", "gnasher"] as const).flatMap((kind): Thing<InvadersLooks>[] => [
    { look: "alien", ...here, kind, armour: "none", frame: 0 },
    ...(["none", "whole", "broken"] as const).map((armour) => ({
      look: "alien" as const,
      ...here,
      kind,
      armour,
      frame: 1,
    })),
  ]),
  { look: "alien", ...here, kind: "seer", armour: "broken", frame: 0, flinching: true },
  { look: "ship", ...here, lean: 0, shielded: false, safe: false },
  { look: "ship", ...here, lean: 1, shielded: true, safe: false },
  { look: "saucer", ...here },
  { look: "shot", ...here, piercing: false },
  { look: "shot", ...here, piercing: true },
  { look: "bomb", ...here },
  ...(["spread", "pierce", "shield"] as const).map((power) => ({ look: "pickup" as const, ...here, power })),
  ...raiseBarriers(1).map(({ bricks }) => ({ look: "barrier" as const, ...here, bricks })),
  { look: "blast", ...here, colour: colour.orange, radius: 14, age: 0.5 },
  { look: "sky", ...here, stage: 1 },
  { look: "star", ...here, phase: 1.5 },
  ...onslaught.samples,
];

export const art: Art<InvadersLooks> = {
  sprites: { ...sprites, ...onslaught.sprites },
  glyphs: { ...glyphs, ...onslaught.glyphs },
  density: () => 1,
  zoom,
  samples,
  sampleScene: { width: WIDTH, height: HEIGHT, ground: { look: "sky", ...here, stage: 1 }, things: [] },
};
