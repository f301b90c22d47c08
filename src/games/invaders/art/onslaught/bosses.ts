import { at, range } from "../../../../core/lists.ts";
import { noise } from "../../../../pixels/texture.ts";
import { type Colour, colour } from "../../../../stage/palette.ts";
import type { Thing } from "../../../../stage/scene.ts";
import { cycle } from "../../../../stage/sprite.ts";
import { isLettered, linePoints, type Surface } from "../../../../stage/surface.ts";
import { bosses as rows } from "../../levels/onslaught/bosses.ts";
import type { AlienKind } from "../../levels/onslaught/species.ts";
import { WIDTH } from "../../rules/field.ts";
import { homeOf } from "../../rules/onslaught/bosses.ts";
import { foes, hullOf } from "./foes.ts";
import type { Drawings, OnslaughtLooks } from "./looks.ts";

// What a boss has besides its parts: limbs, stumps, a bar and a death.

const embers = [colour.white, colour.cream, colour.gold, colour.orange, colour.crimson];
/** The share of a death for which the hull holds together. */
const HOLDS = 0.6;
const BAR = { width: 150, height: 4 } as const;

function limb(surface: Surface, { boss, to }: OnslaughtLooks["limb"]): void {
  const { ramp, limbs } = hullOf(boss);
  const { scale, time } = surface;
  const fine = scale.x >= 1;
  const path = linePoints({ x: 0, y: 0 }, { x: to.x * scale.x, y: to.y * scale.y });
  const radius = (limbs === "spine" ? 3 : 4) * scale.x;
  path.forEach(({ x, y }, step) => {
    if (limbs === "threads") {
      if ((step + (fine ? Math.floor(time * 12) : 0)) % 3 === 0) surface.dot(x, y, at(ramp, 2));
    } else if (!fine) {
      surface.fill(x, y - radius / 2, 1, Math.max(1, radius), at(ramp, 1));
    } else if (limbs === "girders") {
      surface.fill(x, y - 4, 1, 9, colour.ink);
      surface.dot(x, y - 3, colour.silver);
      surface.dot(x, y + 3, colour.slate);
      surface.fill(x, y - 3 + Math.abs((step % 10) - 5), 1, 2, colour.steel);
    } else if (step % 5 === 0) {
      surface.disc(x, y, radius + 1, radius + 1, colour.ink);
      surface.disc(x, y, radius, radius, at(ramp, 1));
      surface.disc(x - 1, y - 1, radius - 1.5, radius - 1.5, at(ramp, 3));
    }
  });
}

/** Hottest in the middle, and cooler as it ages. */
function fireball(surface: Surface, x: number, y: number, radius: number, age: number): void {
  const shades = embers.slice(Math.floor(3 * age)).toReversed();
  for (const [ring, shade] of shades.entries()) {
    const reach = radius * surface.scale.x * (1 - ring / shades.length);
    surface.disc(x * surface.scale.x, y * surface.scale.x, reach, 0.9 * reach, shade);
  }
}

/** Fireballs that break out all over it, and then one that swallows it. */
function burn(surface: Surface, age: number): void {
  for (const ball of range(20)) {
    const own = (age - (ball / 20) * HOLDS) * 6;
    const [x, y] = [(noise(ball, 1) - 0.5) * 76, (noise(ball, 2) - 0.5) * 40];
    if (own > 0 && own < 1) fireball(surface, x, y, 13 * Math.sin(Math.PI * Math.sqrt(own)), own);
  }
  const last = (age - HOLDS) / (1 - HOLDS);
  if (last < 0) return;
  const reach = (30 + 110 * Math.sqrt(last)) * surface.scale.x;
  surface.ring(0, 0, reach, reach / 3, cycle(embers, last * 5));
  fireball(surface, 0, 0, 42 * (1 - last * last), last);
}

function dying({ kind, age }: OnslaughtLooks["wreck"]): Thing<OnslaughtLooks, "foe"> {
  return { look: "foe", x: 0, y: 0, kind, angry: true, frame: Math.floor(age * 14) };
}

/** Draws each part where it is as the fight begins, the core last. */
function assemble(surface: Surface, core: AlienKind, draw: (part: Thing<OnslaughtLooks, "foe">) => void): void {
  const { scale, visible } = surface;
  const parts = rows.find((boss) => boss.parts[0]?.kind === core)?.parts ?? [];
  for (const part of parts.toReversed()) {
    const { x, y } = homeOf(part, 0);
    surface.moveTo(x * scale.x - visible.x, (y - 4) * scale.y - visible.y);
    draw({ look: "foe", x, y, kind: part.kind, colour: part.colour });
  }
}

function barColour({ sealed, phase }: OnslaughtLooks["bossBar"]): Colour {
  return sealed ? colour.aqua : phase > 1 ? colour.red : colour.orange;
}

export const bosses: Drawings<"boss" | "limb" | "stump" | "wreck" | "bossBar"> = {
  sprites: {
    boss: (brush, { kind }) => assemble(brush, kind, (part) => foes.sprites.foe(brush, part)),
    limb,
    stump(brush, { boss }): void {
      const { ramp } = hullOf(boss);
      brush.disc(0, 0, 6, 6, colour.ink);
      brush.disc(0, 0, 5, 5, at(ramp, 1));
      for (const shard of [-4, -1, 3]) brush.fill(shard, 2, 2, 5 + (shard % 3), at(ramp, 2));
      brush.disc(0, 1, 3, 3, colour.ink);
      for (const spark of range(4)) {
        const age = (brush.time * 1.5 + spark / 4) % 1;
        brush.fill((spark - 1.5) * 6 * age, 1 + 12 * age * age, 2 - age, 2 - age, cycle(embers, age * 5));
      }
    },
    wreck(brush, wreck): void {
      brush.moveTo(2 * Math.sin(60 * wreck.age) - brush.visible.x, -brush.visible.y);
      if (wreck.age < HOLDS) foes.sprites.foe(brush, dying(wreck));
      burn(brush, wreck.age);
    },
    bossBar(brush, bar): void {
      const { title, health, phase, phases } = bar;
      const named = (4 * title.length + 8) * brush.textZoom;
      const [left, top] = [(named - 16 * brush.textZoom - BAR.width) >> 1, 1];
      brush.label(left - named / 2 - 2, top + 2, title, colour.cream);
      brush.fill(left - 2, top - 2, BAR.width + 4, BAR.height + 4, colour.ink);
      brush.fill(left - 1, top - 1, BAR.width + 2, BAR.height + 2, colour.slate);
      brush.fill(left, top, BAR.width, BAR.height, colour.night);
      brush.fill(left, top, Math.ceil(BAR.width * health), BAR.height, barColour(bar));
      brush.fill(left, top, Math.ceil(BAR.width * health), 1, colour.cream);
      for (let notch = 1; notch < phases; notch++) {
        brush.fill(left + (BAR.width * notch) / phases, top - 1, 1, BAR.height + 2, colour.ink);
      }
      brush.label(left + BAR.width + 10 * brush.textZoom, top + 2, `${phase}/${phases}`, colour.silver);
    },
  },
  glyphs: {
    boss: (pen, { kind }) => assemble(pen, kind, (part) => foes.glyphs.foe(pen, part)),
    limb(pen, thing): void {
      if (!isLettered(pen)) limb(pen, thing);
      else {
        const end = { x: thing.to.x * pen.scale.x, y: thing.to.y * pen.scale.y };
        // Typed hulls are hollow, so only the end of a limb is drawn.
        for (const { x, y } of linePoints({ x: 0.7 * end.x, y: 0.7 * end.y }, end)) pen.label(x, y, ":", colour.steel);
      }
    },
    stump(pen, { boss }): void {
      pen.label(0, 0, "%#%", at(hullOf(boss).ramp, 2));
      pen.label(0, 2, cycle(["' ,", " * ", ", '"], pen.time * 3), colour.gold);
    },
    wreck(pen, wreck): void {
      if (wreck.age < HOLDS) foes.glyphs.foe(pen, dying(wreck));
      // In steps, since each change costs a terminal a good part of a screen.
      burn(pen, Math.floor(wreck.age * 16) / 16);
    },
    bossBar(pen, bar): void {
      const { title, health, phase, phases, sealed } = bar;
      const width = Math.round((WIDTH * pen.scale.x) / 2.5);
      const [full, left] = [Math.ceil(width * health), (title.length - width - 4) >> 1];
      // A replay's controls take a row, and crop the top of the field.
      const row = Math.max(0, Math.ceil(pen.visible.y / 2));
      pen.text(left - title.length - 2, row, ` ${title} `, colour.cream, colour.ink);
      pen.text(left, row, (sealed ? "▒" : "█").repeat(full), barColour(bar), colour.ink);
      pen.text(left + full, row, "░".repeat(width - full), colour.slate, colour.ink);
      pen.text(left + width, row, ` ${phase}/${phases} `, colour.silver, colour.ink);
    },
  },
};
