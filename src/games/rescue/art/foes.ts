import { range } from "../../../core/lists.ts";
import { clamp } from "../../../core/maths.ts";
import { brightness, CLEAR, type Colour, colour, darker, palette } from "../../../stage/palette.ts";
import { type Brush, isLettered, type Pen, type Surface } from "../../../stage/surface.ts";
import { AHEAD, facingOf } from "../rules/facing.ts";
import { HALF } from "../rules/floor.ts";
import { angleOf, club, drawBlade, drawBlow, drawStreak, SWEEP } from "./blades.ts";
import { hop } from "./cast.ts";
import { beat, DETAILED, type Figure, TILE } from "./figure.ts";
import { bestiary } from "./haunt/bestiary.ts";
import { flame } from "./haunt/props.ts";
import { ARROWS, deep } from "./legend.ts";
import type { Look } from "./looks.ts";
import { shield } from "./monsters.ts";
import { facingOn, wayOn } from "./turning.ts";

/** In sixteenths of a tile: the height that a boss comes down from, and that of a leap. */
const [DESCENT, LEAP] = [130, 30];

function drawShield(surface: Surface, { kind, facing, guarding }: Look<"monster">): void {
  const far = bestiary[kind].towering ? 8 : 0;
  if (!guarding || facing === "up") return;
  if (facing === "down") shield.stand(surface, 0, {}, 2, far / 2 - 1);
  else shield.stand(surface, 1, { flip: facing === "left" }, AHEAD[facing].x * (8 + far), -2 - far);
}

function drawAttack(surface: Surface, { kind, action, aim, progress, reach }: Look<"monster">): void {
  // A shot or a spell is no blow.
  if (reach === 0) return;
  const { weapon } = bestiary[kind];
  const turn = aim.x < 0 ? -1 : 1;
  if (weapon && action === "windup") drawBlade(surface, weapon, angleOf(aim) - turn * (SWEEP + 0.6 * progress));
  else if (weapon && action === "strike") drawBlow(surface, weapon, aim, progress);
  else if (weapon && action === "recover" && progress < 0.5) drawBlow(surface, weapon, aim, 1 + 4 * progress);
  else if (action === "strike") drawStreak(surface, { ...club, length: 11 }, angleOf(aim) - 1, angleOf(aim) + 1);
}

/** Stars circle the head of whatever is open to a blow. */
function drawStars(surface: Surface, height: number): void {
  const unit = surface.scale.x / TILE;
  for (const star of [0, 2.1, 4.2]) {
    const angle = surface.time * 7 + star;
    const size = Math.max(1, 2 * unit);
    surface.fill(7 * unit * Math.cos(angle), -height + 2 * unit * Math.sin(angle), size, size, colour.gold);
  }
}

function drawHealth(surface: Surface, { health, maxHealth }: Look<"monster">, height: number): void {
  const small = surface.scale.x < TILE;
  const width = small ? Math.min(Math.ceil(maxHealth), 8) : clamp(Math.round(3 * maxHealth), 0, 24);
  const [left, top] = [-(width >> 1), -height - (small ? 2 : 4)];
  if (!small) surface.fill(left - 1, top - 1, width + 2, 4, colour.ink);
  surface.fill(left, top, width, small ? 1 : 2, colour.slate);
  surface.fill(left, top, Math.ceil((width * health) / maxHealth), small ? 1 : 2, colour.red);
}

/** In three greys, so that a face and a cloak can still be made out. */
function pallid(shade: Colour): Colour {
  const light = brightness(palette[shade] ?? 0);
  return light > 170 ? colour.silver : light > 75 ? darker(colour.steel) : colour.slate;
}

/** What no blow can touch is seen through. Coarse pixels cannot show that, so there it is only dim. */
function drawFaint(surface: Surface, figure: Figure, step: number, lift: number): void {
  const tile = surface.scale.x;
  const { width, height, pixels } = figure.frame(tile, step);
  pixels.forEach((shade, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (shade === CLEAR || (tile >= DETAILED && (x + y) & 1)) return;
    const seen = tile >= DETAILED || shade === colour.red || shade === colour.ink ? shade : pallid(shade);
    surface.dot(x - (width >> 1), y - height + Math.round(((7 - lift) * tile) / TILE), seen);
  });
}

function drawMist(surface: Surface): void {
  const unit = surface.scale.x / TILE;
  for (const cloud of range(7)) {
    const angle = 0.9 * cloud + beat(surface);
    const shade = cloud % 2 ? colour.steel : colour.silver;
    surface.disc(14 * unit * Math.cos(angle), 5 * unit * Math.sin(angle), 7 * unit, 4 * unit, shade);
  }
}

function drawAilments(surface: Surface, { warded, burning }: Look<"monster">, height: number): void {
  const unit = surface.scale.x / TILE;
  if (warded && unit >= 0.5) surface.ring(0, 4 * unit - height / 2, 12 * unit, 12 * unit, colour.aqua);
  for (const x of burning ? [-4, 4] : [])
    flame.stand(surface, 8 * beat(surface) + x / 8, {}, x, -height / unit + x / 2);
}

function stepOf(surface: Surface, { kind, state, action, descent = 0, height = 0 }: Look<"monster">): number {
  if (action === "windup" || descent > 0) return 2;
  const busy = bestiary[kind].hovers || action === "strike" || (action === "none" && state !== "idle");
  return busy && height === 0 ? (beat(surface) * (state === "chasing" ? 8 : 4)) % 2 : 0;
}

function drawBody(surface: Surface, monster: Look<"monster">, lift: number): void {
  const { kind, facing, action, aim, progress, struck, chilled, warded } = monster;
  const { figures, sidelong } = bestiary[kind];
  const tensed = action === "windup";
  const small = surface.scale.x < DETAILED;
  const tremble = tensed && !small ? Math.sin(surface.time * 50) * progress : 0;
  const back = tensed ? -1.9 * progress : 0;
  const flip = facing === "left" || (sidelong && facing !== "right" && aim.x < 0);
  const flash = struck ? colour.white : tensed && progress > 0.85 ? colour.salmon : undefined;
  const ring = warded ? colour.aqua : chilled ? colour.ice : colour.ink;
  if (chilled && !small) surface.disc(0, 5, 10, 3, colour.ice);
  figures[facing].stand(
    surface,
    stepOf(surface, monster),
    { flip, flash, ring },
    tremble + back * aim.x,
    back * aim.y - lift,
  );
}

export function drawMonster(surface: Surface, placed: Look<"monster">): void {
  const monster = { ...placed, facing: facingOn(surface, placed.facing), aim: wayOn(surface, placed.aim) };
  const { kind, facing, action, flying, guise, pinned, descent = 0, height: leap = 0 } = monster;
  const { time, scale } = surface;
  const { figures, aloft, hovers, shielded, towering } = bestiary[kind];
  if (flying && aloft && (guise === undefined || guise === "bat")) {
    aloft.figure.stand(surface, [0, 1, 2, 1][Math.floor(beat(surface) * 12) % 4], {}, 0, -14 - 3 * hop(time, 1.5));
    return;
  }
  const bob = hovers && scale.x >= DETAILED ? 3 + 3 * hop(time, 1) : 0;
  // A large body has its feet at its own front edge.
  const lift = DESCENT * descent * descent + LEAP * leap + bob - TILE * ((monster.size ?? HALF) - HALF);
  if (flying && guise === "mist") drawMist(surface);
  if (flying && leap === 0 && descent === 0) drawFaint(surface, figures[facing], stepOf(surface, monster), lift);
  else drawBody(surface, monster, lift);
  if (leap > 0 || descent > 0) return;
  drawShield(surface, monster);
  drawAttack(surface, monster);

  const height = figures[facing].frame(scale.x).height - Math.round(((7 - lift) * scale.x) / TILE);
  drawAilments(surface, monster, height);
  if (action === "dazed" || pinned || (action === "recover" && shielded)) drawStars(surface, height);
  if (monster.health < monster.maxHealth && !towering) drawHealth(surface, monster, height);
}

/** Marks a pixel of ground that is about to hurt. */
export type Shading = (x: number, y: number, lit: boolean, rim: boolean) => void;

export function shadePicture(brush: Brush): Shading {
  return (x, y, lit, rim) => {
    if (rim || ((x + y) & 1 && (lit || y & 1))) brush.dot(x, y, lit ? colour.red : colour.crimson);
  };
}

/** Flat and dark, so that whoever stands in it still shows. */
export function shadeCells(pen: Pen): Shading {
  if (isLettered(pen)) return (x, y, lit) => pen.label(x, y, lit ? "!" : ":", colour.red);
  return (x, y, lit) => pen.dot(x, y, lit ? darker(colour.red) : deep(colour.crimson));
}

/** Visits the pixels that a blow will cover. `lit` ones spread from the monster as the wind-up goes on. */
export function overWarning(
  surface: Surface,
  { aim: way, lunge, reach, progress }: Look<"warning">,
  visit: Shading,
): void {
  const tile = surface.scale.x;
  const aim = wayOn(surface, way);
  const extent = (part: number): number[] => [Math.min(0, part * lunge) - reach, Math.max(0, part * lunge) + reach];
  const [left = 0, right = 0, top = 0, bottom = 0] = [...extent(aim.x), ...extent(aim.y)].map((end) =>
    Math.round(end * tile),
  );
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const along = ((x + 0.5) * aim.x + (y + 0.5) * aim.y) / tile;
      const aside = ((x + 0.5) * aim.y - (y + 0.5) * aim.x) / tile;
      const beyond = Math.max(0, along - lunge);
      const inside = Math.min(reach - Math.sqrt(beyond * beyond + aside * aside), along - 0.17 * Math.abs(aside));
      if (inside >= 0) visit(x, y, along < progress * (lunge + reach), inside * tile < 1);
    }
  }
}

/** In a terminal it has arrows, to tell it from a rug. */
export function drawWarning(pen: Pen, warning: Look<"warning">): void {
  const { aim, lunge, reach, progress } = warning;
  overWarning(pen, warning, shadeCells(pen));
  const arrow = ARROWS[facingOf(aim.x, aim.y)];
  for (let along = lunge + reach - 0.5; along > 0.5; along--) {
    const lit = along < progress * (lunge + reach);
    pen.label(aim.x * along * pen.scale.x, aim.y * along * pen.scale.y, arrow, lit ? colour.white : colour.sand);
  }
}

/** In a terminal the fighters hide most of a short blow's warning. This keeps to the side away from the blow. */
export function drawAlarm(pen: Pen, { kind, facing, aim }: Look<"monster">): void {
  const { height } = bestiary[kind].figures[facing].frame(pen.scale.x);
  const row = aim.y < -0.5 ? pen.scale.y / 4 + 1 : (pen.scale.y / 2 - height) / 2 - 1;
  pen.text(-1, row, " ! ", colour.white, colour.red);
}
