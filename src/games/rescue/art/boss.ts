import { range } from "../../../core/lists.ts";
import { noise } from "../../../pixels/texture.ts";
import { CLEAR, colour } from "../../../stage/palette.ts";
import type { Pen, Surface } from "../../../stage/surface.ts";
import { widthOf } from "../rules/floor.ts";
import { DETAILED, inSteps, TILE } from "./figure.ts";
import { littleBat } from "./figures/bosses.ts";
import { bestiary } from "./haunt/bestiary.ts";
import type { Look } from "./looks.ts";
import { enterRoom } from "./turning.ts";

const SWARM = 9;
/** The share of a downfall in which the boss shudders, before it crumbles. */
const THROES = 0.4;

/** Along the front wall, where it takes no row from a small terminal and hides nothing. */
export function paintBossBar(surface: Surface, { walls, title, share, marks }: Look<"bossBar">): void {
  const room = enterRoom(surface, walls);
  const width = Math.min(160, TILE * (widthOf(room) - 3));
  const [left, top] = [(TILE * widthOf(room) - width) / 2, TILE * room.length - 4];
  const filled = Math.ceil(share * width);
  surface.fill(left - 2, top - 2, width + 4, 9, colour.ink);
  surface.fill(left - 1, top - 1, width + 2, 7, colour.tan);
  surface.fill(left, top, width, 5, colour.night);
  surface.fill(left, top, filled, 5, colour.crimson);
  surface.fill(left, top, filled, 3, colour.red);
  surface.fill(left, top, filled, 1, colour.salmon);
  for (const mark of marks) surface.fill(left + mark * width, top, 1, 5, colour.gold);
  // On a plate, since a door may be behind it.
  const plate = { width: 4 * title.length * surface.textZoom + 4, height: 6 * surface.textZoom + 2 };
  surface.fill(left + (width - plate.width) / 2, top - 2 - plate.height, plate.width, plate.height, colour.ink);
  surface.label(left + width / 2, top - 3 - 3 * surface.textZoom, title, colour.cream);
}

/** The front wall's row, or the last in sight where a replay's controls have cropped it. */
export function frontRow({ scale, visible }: Pen, walls: readonly string[]): number {
  return (Math.min(scale.y * walls.length, visible.y + visible.height) >> 1) - 1;
}

export function drawBossBar(pen: Pen, { walls, title, share, marks }: Look<"bossBar">): void {
  const width = 36;
  const name = ` ${title.toUpperCase()} `;
  const left = (pen.scale.x * widthOf(walls) - width - name.length) >> 1;
  const row = frontRow(pen, walls);
  const filled = Math.ceil(share * width);
  // In ASCII, shades would come out as the letters of a wall.
  const [empty, full, notch] = pen.ascii ? ".=|" : "░▓▒";
  const cells = range(filled).map((cell) => (marks.some((mark) => Math.floor(mark * width) === cell) ? notch : full));
  pen.text(left, row, name, colour.cream, colour.ink);
  pen.text(left + name.length, row, `${"".padEnd(width, empty)} `, colour.steel, colour.ink);
  pen.text(left + name.length, row, cells.join(""), colour.red, colour.crimson);
}

/** Bats that spiral in to a place, or away from it. */
export function drawSwarm(surface: Surface, { spread }: Look<"swarm">): void {
  for (const bat of range(SWARM)) {
    const angle = (2 * Math.PI * bat) / SWARM + 2.5 * spread;
    const far = spread * (60 + 50 * noise(bat, 0));
    littleBat.stand(surface, surface.time * 9 + bat, {}, far * Math.cos(angle), 0.6 * far * Math.sin(angle) - 16);
  }
}

/** A boss shudders in rays of light, and then blows away from the head down. */
export function drawDownfall(surface: Surface, downfall: Look<"downfall">): void {
  const [{ kind }, age] = [downfall, inSteps(surface, downfall.age, 16)];
  const tile = surface.scale.x;
  const { width, height, pixels } = bestiary[kind].figures.down.frame(tile, 2);
  const [left, top] = [-(width >> 1), Math.round((7 * tile) / TILE) - height];
  const heart = { x: 0, y: top + height / 2 };
  for (const ray of range(age < 0.75 ? Math.min(10, Math.ceil(24 * age)) : 0)) {
    const [angle, length] = [2.4 * ray + 0.4 * age, tile * (1.5 + 3 * age + noise(ray, 1))];
    const tip = { x: length * Math.cos(angle), y: heart.y + length * Math.sin(angle) };
    surface.line(heart, tip, ray % 2 ? colour.gold : colour.cream);
  }
  const shudder = age < THROES && tile >= DETAILED ? Math.round(2 * Math.sin(surface.time * 45)) : 0;
  pixels.forEach((shade, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const loose = (age - THROES) / (1 - THROES) - (0.55 * y) / height - 0.2 * noise(x, y);
    if (shade === CLEAR || loose > 0.25) return;
    if (loose < 0) surface.dot(left + x + shudder, top + y, loose > -0.06 ? colour.white : shade);
    else if (noise(y, x) < 0.3) surface.dot(left + x + 3 * tile * loose, top + y - 6 * tile * loose, colour.gold);
  });
}
