import { type Colour, colour } from "../../../../stage/palette.ts";
import type { Art } from "../../../../stage/scene.ts";
import { cycle } from "../../../../stage/sprite.ts";
import { isLettered, type Surface } from "../../../../stage/surface.ts";
import type { Danger } from "../../levels/haunt/hazards.ts";
import { type Figure, TILE } from "../figure.ts";
import { furnishings } from "../figures/furniture.ts";
import { coin } from "../figures/things.ts";
import { shadeCells, shadePicture } from "../foes.ts";
import { spell } from "../letters.ts";
import { glow, shadowed } from "../room.ts";
import { spelt } from "../room-glyphs.ts";
import { bestiary } from "./bestiary.ts";
import { breedArt } from "./breeds.ts";
import {
  drawDarkness,
  drawDoorway,
  drawEyes,
  drawLoot,
  drawStall,
  paintDarkness,
  paintDoorway,
  spellLoot,
  spellStall,
} from "./fittings.ts";
import {
  drawHazard,
  drawLightning,
  drawMissile,
  drawRipple,
  drawShot,
  drawSunbeam,
  drawThreat,
  paintSunbeam,
  spellHazard,
  spellMissile,
  spellRipple,
} from "./harms.ts";
import type { HauntLooks } from "./looks.ts";
import { drawPup, spellPup } from "./pack.ts";
import { drawKit, drawMap, paintKit, paintMap } from "./panels.ts";
import { chandelier, flame } from "./props.ts";
import { icons } from "./wares.ts";

/** The large drawing, whatever the surface. */
function portray(surface: Surface, figure: Figure, step = 0): void {
  surface.sprite(figure.frame(TILE, step));
}

function drawPurse(surface: Surface): void {
  for (const [x, y] of [
    [0, -3],
    [-4, 2],
    [4, 2],
  ])
    surface.sprite(coin.frame(TILE), x, y);
}

function patch(surface: Surface, rim: Colour, inside: Colour): void {
  surface.disc(0, 0, 11, 7, rim);
  surface.disc(0, 1, 10, 6, inside);
}

const dangers: Readonly<Record<Danger, (surface: Surface) => void>> = {
  spikes: (surface) => drawHazard(surface, { look: "hazard", x: 0, y: 0, kind: "spikes", state: "active", fall: 0 }),
  pit: (surface) => patch(surface, colour.steel, colour.night),
  chandelier: (surface) => portray(surface, chandelier),
  slick: (surface) => patch(surface, colour.ice, colour.blue),
  keg: (surface) => portray(surface, furnishings.keg.figure),
  fire: (surface) => portray(surface, flame),
  darkness(surface) {
    patch(surface, colour.dusk, colour.night);
    drawEyes(surface);
  },
  sunlight: (surface) => patch(surface, colour.cream, colour.gold),
};

export const hauntSprites: Art<HauntLooks>["sprites"] = {
  pup(brush, pup) {
    if (breedArt[pup.breed].antic === "shine") glow(brush, 0, 0, 22);
    shadowed(7, drawPup)(brush, pup);
  },
  loot: shadowed(7, drawLoot),
  stall: shadowed(19, drawStall),
  doorway: paintDoorway,
  hazard(brush, hazard) {
    if (hazard.kind === "chandelier" && hazard.state === "ready") {
      brush.shadow(0, 0, 13, 8);
      brush.shadow(0, 0, 9, 5);
    }
    drawHazard(brush, hazard);
  },
  sunbeam: paintSunbeam,
  threat: (brush, threat) => drawThreat(brush, threat, shadePicture(brush)),
  missile: shadowed(4, drawMissile),
  shot: drawShot,
  darkness: paintDarkness,
  eyes: drawEyes,
  ripple: drawRipple,
  lightning: drawLightning,
  map: paintMap,
  kit: paintKit,
  ware: (brush, { id }) => portray(brush, icons[id]),
  purse: drawPurse,
  likeness: (brush, { kind }) => portray(brush, bestiary[kind].figures.down),
  pedigree: (brush, { breed }) => portray(brush, breedArt[breed].figure, 1),
  danger: (brush, { id }) => dangers[id](brush),
};

export const hauntGlyphs: Art<HauntLooks>["glyphs"] = {
  pup: spelt(spellPup, drawPup),
  loot: spelt(spellLoot, drawLoot),
  stall: spelt(spellStall, drawStall),
  doorway: drawDoorway,
  hazard: spelt(spellHazard, drawHazard),
  sunbeam: drawSunbeam,
  threat: (pen, threat) => drawThreat(pen, threat, shadeCells(pen)),
  missile: spelt(spellMissile, drawMissile),
  shot: spelt((pen) => spell(pen, cycle(["<", "^", ">", "v"], 12 * pen.time), colour.aqua, 0, 0), drawShot),
  darkness: drawDarkness,
  eyes: drawEyes,
  ripple: spelt(spellRipple, drawRipple),
  lightning: drawLightning,
  map: drawMap,
  kit: drawKit,
  ware(pen, { id, held }) {
    // In play it would be four tiles across.
    if (!held) portray(pen, icons[id]);
  },
  purse: drawPurse,
  likeness(pen, { kind }) {
    const { figures, letters, towering } = bestiary[kind];
    if (isLettered(pen)) spell(pen, ...letters);
    else pen.sprite(figures.down.frame(towering ? pen.scale.x : TILE));
  },
  pedigree: (pen, { breed }) => portray(pen, breedArt[breed].figure, 1),
  danger: (pen, { id }) => dangers[id](pen),
};
