// Makes the README's picture from screenshots: npm run shots && npx tsx scripts/shots/cover.ts

import { writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";

const subjects = ["invaders-battle", "raid-king", "conquest-spring", "rescue-nursery"];
const [WIDTH, HEIGHT, GAP] = [480, 276, 6];

const cover = createCanvas(subjects.length * (WIDTH + GAP) - GAP, 2 * HEIGHT + GAP);
const context = cover.getContext("2d");
context.imageSmoothingQuality = "high";
for (const [column, subject] of subjects.entries()) {
  for (const [row, front] of ["browser", "terminal"].entries()) {
    context.drawImage(
      await loadImage(`shots/${subject}-${front}.png`),
      column * (WIDTH + GAP),
      row * (HEIGHT + GAP),
      WIDTH,
      HEIGHT,
    );
  }
}
writeFileSync("docs/quadcade.png", cover.toBuffer("image/png"));
