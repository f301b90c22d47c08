import { clamp } from "../../../core/maths.ts";
import { colour, darker } from "../../../stage/palette.ts";
import type { Pen, Surface } from "../../../stage/surface.ts";
import { AHEAD, facingOf } from "../rules/facing.ts";
import { isBoss, monsterRows } from "../rules/kinds.ts";
import { angleOf, club, drawBlade, drawBlow, drawStreak, SWEEP } from "./blades.ts";
import { hop } from "./cast.ts";
import { beat, DETAILED, TILE } from "./figure.ts";
import { ARROWS, deep } from "./legend.ts";
import type { Look } from "./looks.ts";
import { monsterArt, shield } from "./monsters.ts";
import { facingOn, wayOn } from "./turning.ts";

/** In sixteenths of a tile: the height that a boss comes down from. */
const DESCENT = 130;

function drawShield(surface: Surface, { facing, guarding }: Look<"monster">): void {
  if (!guarding || facing === "up") return;
  if (facing === "down") shield.stand(surface, 0, {}, 2, -1);
  else shield.stand(surface, 1, { flip: facing === "left" }, AHEAD[facing].x * 8, -2);
}

function drawAttack(surface: Surface, { kind, action, aim, progress }: Look<"monster">): void {
  const { weapon } = monsterArt[kind];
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
  const width = small ? Math.min(maxHealth, 8) : clamp(3 * maxHealth, 0, 24);
  const [left, top] = [-(width >> 1), -height - (small ? 2 : 4)];
  if (!small) surface.fill(left - 1, top - 1, width + 2, 4, colour.ink);
  surface.fill(left, top, width, small ? 1 : 2, colour.slate);
  surface.fill(left, top, Math.ceil((width * health) / maxHealth), small ? 1 : 2, colour.red);
}

export function drawMonster(surface: Surface, placed: Look<"monster">): void {
  const monster = { ...placed, facing: facingOn(surface, placed.facing), aim: wayOn(surface, placed.aim) };
  const { kind, facing, state, action, aim, progress, flying, struck } = monster;
  const { time } = surface;
  const { figures, sidelong, aloft } = monsterArt[kind];
  if (flying && aloft) {
    aloft.figure.stand(surface, [0, 1, 2, 1][Math.floor(beat(surface) * 12) % 4], {}, 0, -14 - 3 * hop(time, 1.5));
    return;
  }
  const figure = figures[facing];
  const tensed = action === "windup";
  const busy = action === "strike" || (action === "none" && state !== "idle");
  const drop = monster.descent ?? 0;
  const step = tensed || drop > 0 ? 2 : busy ? (beat(surface) * (state === "chasing" ? 8 : 4)) % 2 : 0;
  const tremble = tensed && surface.scale.x >= DETAILED ? Math.sin(time * 50) * progress : 0;
  const back = tensed ? -1.9 * progress : 0;
  const flip = facing === "left" || (sidelong && facing !== "right" && aim.x < 0);
  const flash = struck ? colour.white : tensed && progress > 0.85 ? colour.salmon : undefined;
  figure.stand(
    surface,
    step,
    { flip, flash, ring: colour.ink },
    tremble + back * aim.x,
    back * aim.y - DESCENT * drop * drop,
  );
  drawShield(surface, monster);
  drawAttack(surface, monster);

  const height = figure.frame(surface.scale.x).height - Math.round((7 * surface.scale.x) / TILE);
  if (action === "dazed" || (action === "recover" && monsterRows[kind].breed.shielded)) drawStars(surface, height);
  if (monster.health < monster.maxHealth && !isBoss(monster)) drawHealth(surface, monster, height);
}

/** Visits the pixels that a blow will cover. `lit` ones spread from the monster as the wind-up goes on. */
export function overWarning(
  surface: Surface,
  { aim: way, lunge, reach, progress }: Look<"warning">,
  visit: (x: number, y: number, lit: boolean, rim: boolean) => void,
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

/** In a terminal: flat and dark, so that whoever stands in it still shows, with arrows to tell it from a rug. */
export function drawWarning(pen: Pen, warning: Look<"warning">): void {
  const { aim, lunge, reach, progress } = warning;
  overWarning(pen, warning, (x, y, lit) => pen.dot(x, y, lit ? darker(colour.red) : deep(colour.crimson)));
  const arrow = ARROWS[facingOf(aim.x, aim.y)];
  for (let along = lunge + reach - 0.5; along > 0.5; along--) {
    const lit = along < progress * (lunge + reach);
    pen.label(aim.x * along * pen.scale.x, aim.y * along * pen.scale.y, arrow, lit ? colour.white : colour.sand);
  }
}

/** In a terminal the fighters hide most of a short blow's warning. This keeps to the side away from the blow. */
export function drawAlarm(pen: Pen, { kind, facing, aim }: Look<"monster">): void {
  const { height } = monsterArt[kind].figures[facing].frame(pen.scale.x);
  const row = aim.y < -0.5 ? pen.scale.y / 4 + 1 : (pen.scale.y / 2 - height) / 2 - 1;
  pen.text(-1, row, " ! ", colour.white, colour.red);
}
