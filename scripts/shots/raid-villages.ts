import { writeFileSync } from "node:fs";
import { createCanvas, ImageData } from "@napi-rs/canvas";
import { SeededDice } from "../../src/core/dice.ts";
import { art } from "../../src/games/raid/art/index.ts";
import { expeditionSetup } from "../../src/games/raid/levels/expedition.ts";
import { plotsOf } from "../../src/games/raid/levels/village.ts";
import { landOf, standingThings, styleClimates, villagerThings } from "../../src/games/raid/presenter/village.ts";
import { BOARD, styleNames } from "../../src/games/raid/rules/expedition/setup.ts";
import { makeSite } from "../../src/games/raid/rules/expedition/villages/index.ts";
import { PixelPainter } from "../../src/pixels/painter.ts";
import { Effects } from "../../src/stage/effects.ts";
import { colour, palette } from "../../src/stage/palette.ts";

const [ACROSS, DOWN, GUTTER] = [4, 6, 6];

/** Three generated villages of each style, early, middling and late, with their hidden towers up. */
export function writeVillageSheet(path: string): void {
  const { expedition } = expeditionSetup({ mode: "expedition" });
  const size = { width: 16 * BOARD.width, height: 16 * BOARD.height };
  const sheet = createCanvas(ACROSS * (size.width + GUTTER), DOWN * (size.height + GUTTER));
  for (let index = 0; index < ACROSS * DOWN; index++) {
    const style = styleNames[index % styleNames.length];
    const depth = expedition.depths[style === "citadel" ? 6 : 1 + 2 * Math.floor(index / styleNames.length)];
    const site = makeSite(new SeededDice(index + 1), expedition, depth, style, 2);
    const ground = landOf(site.map, styleClimates[style]);
    const standing = standingThings(plotsOf(site)).sort((a, b) => a.y + a.height - b.y - b.height);
    const scene = { ...BOARD, ground, things: [...villagerThings(ground, null), ...standing] };

    const painter = new PixelPainter(size);
    painter.paint({ scene, art, effects: new Effects() }, palette);
    painter.picture.moveTo(size.width / 2, 6);
    painter.picture.label(0, 0, `${style}, depth ${depth.number}`, colour.white);
    const image = new ImageData(size.width, size.height);
    painter.picture.develop(image.data);
    const [column, row] = [index % ACROSS, Math.floor(index / ACROSS)];
    sheet.getContext("2d").putImageData(image, column * (size.width + GUTTER), row * (size.height + GUTTER));
  }
  writeFileSync(path, sheet.toBuffer("image/png"));
  console.log(path);
}
