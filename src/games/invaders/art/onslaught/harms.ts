import { range } from "../../../../core/lists.ts";
import { memoised } from "../../../../stage/cache.ts";
import { type Colour, colour, darker } from "../../../../stage/palette.ts";
import { cycle, enlarged, outlined } from "../../../../stage/sprite.ts";
import { type Brush, isLettered, linePoints, type Pen } from "../../../../stage/surface.ts";
import { FLOOR, WIDTH } from "../../rules/field.ts";
import { pulse, sizeFor, tag, unfolded } from "./figure.ts";
import { type Drawings, harm, type OnslaughtLooks } from "./looks.ts";

type Missile = OnslaughtLooks["missile"];
type Danger = OnslaughtLooks["danger"];

/** Left halves, as in a Figure. `tail` is the length of its trail, in units. */
const missiles: Record<Missile["kind"], { sprite: string; blocks: string; typed: string; tail: number }> = {
  bomb: {
    sprite: `m..m .m.m
             mm.p .mmp
             .mpp .mpp
             mppw mppw
             mpww mpww
             mpww mppw
             .mpw .mpw
             ..mp ..mp
             ...m ...m`,
    blocks: `m. .m
             pw pw
             .p .p`,
    typed: "\\V/",
    tail: 0,
  },
  dart: {
    sprite: `..m ..p
             .mp .pw
             mpw mww
             mww pww
             .pw .pw
             ..w ..w`,
    blocks: `.p .p
             mw pw
             .w .w`,
    typed: "<!>",
    tail: 16,
  },
  orb: {
    sprite: `...mm ...mm
             .mmpp .mppp
             .mpww .pwww
             mpwww mpwwp
             mpwww mpwpm
             mpwww mpwwp
             .mpww .pwww
             .mmpp .mppp
             ...mm ...mm`,
    blocks: `.p .m
             pw mp
             pw pw
             .m .p`,
    typed: "(O)",
    tail: 0,
  },
  mine: {
    sprite: `.......w .......p
             ..w....p ..p....w
             ...p.mmm ...w.mmm
             ....mppp ....mmmm
             ...mppww ...mmmpp
             wppmpwww pwwmmpww
             ...mppww ...mmmpp
             ....mppp ....mmmm
             ...p.mmm ...w.mmm
             ..w..... ..p.....`,
    blocks: `p.p w.w
             .mw .mp
             pmm wmm`,
    typed: ">(X)<",
    tail: 0,
  },
  meteor: {
    sprite: `..m....m..p. ....m...p..m
             ..m.m..mp.p. .m..m..mp.pm
             .mm.mm.mpppp .m.mmm.mpppp
             .mmmmpmppwpp .mmmpmmpppwp
             mmmpppppwwww mmmpppppwwww
             mmpppwwwdddd mmpppwwwdddd
             mmppwwdddttt mpppwwdddttt
             mppwwddttttd mppwwddttttd
             mppwddttdttt mppwddttdttt
             mppwddtddttt mppwddtddttt
             mppwdddttttt mppwdddttttt
             .mpwwdddttdd .mpwwdddttdd
             .mppwwdddddd .mppwwdddddd
             ..mppwwwdddd ..mppwwwdddd
             ...mmppwwwww ...mmppwwwww
             .....mmppppp .....mmppppp`,
    blocks: `m..p .m.m
             m.pp .mpp
             mpww mpww
             pwww pwww
             pwww pwww
             .pww .pww`,
    typed: "((@@@))",
    tail: 30,
  },
};

/** The classic modes drop these too. */
export const plainBomb = { look: "missile", x: 0, y: 0, kind: "bomb", slant: 0, waiting: false } as const;

const legend = { w: harm.core, p: harm.bright, m: harm.middle, d: harm.dark, t: colour.violet };
const spritesOf = memoised((kind: Missile["kind"]) =>
  unfolded(missiles[kind].sprite, legend).map((frame) => outlined(frame)),
);
const blocksOf = memoised((kind: Missile["kind"], times: number) =>
  unfolded(missiles[kind].blocks, legend).map((frame) => enlarged(frame, times)),
);

function shadeOf({ sign, wait }: Danger): Colour {
  return sign === "theft" ? colour.orange : wait < 0.35 ? harm.bright : harm.middle;
}

/** It is placed on the floor. */
function paintDanger(brush: Brush, danger: Danger): void {
  const { sign, reach, wait, way } = danger;
  const { time, scale } = brush;
  const shade = shadeOf(danger);
  brush.fill(-reach, 0, 2 * reach + 1, sign === "spot" ? 2 : 3, shade);
  if (sign === "spot") return;
  const height = sign === "lane" ? Math.round(FLOOR * scale.y) : 16;
  const wash = darker(darker(shade));
  brush.recolour({ x: -reach, y: -height, width: 2 * reach + 1, height }, (old, x, y) =>
    (x + y) & 1 || (y < -8 && y & 1) ? old : wash,
  );
  for (const side of [-1, 1]) brush.fill(side * reach, -height, 1, height, shade);
  const chevron = (x: number, y: number, across: number, down: number): void => {
    for (const step of range(5)) {
      for (const side of [-1, 1]) {
        brush.fill(x - step * across + side * step * down, y - step * down + side * step * across, 2, 2, shade);
      }
    }
  };
  if (sign === "sweep") {
    for (let x = 6 - reach + ((time * 30) % 14); x < reach - 2; x += 14) chevron(way * x, -8, way, 0);
  } else if (sign === "lane") {
    for (let y = ((time * 90) % 36) - height; y < -4; y += 36) chevron(0, y, 0, 1);
  } else {
    for (const lift of [0, 6]) chevron(0, -14 - lift - 14 * Math.min(1, wait), 0, 1);
  }
}

function drawDanger(pen: Pen, danger: Danger): void {
  const { sign, reach, way } = danger;
  const shade = shadeOf(danger);
  const half = Math.round(reach * pen.scale.x);
  if (sign === "spot") {
    // Without colour the floor itself is lit, so the mark has to stand on it.
    if (isLettered(pen)) pen.label(0, 0, "x".repeat(2 * half - 1), shade);
    else pen.fill(-half, 0, 2 * half + 1, 1, shade);
    return;
  }
  const glyph = sign === "sweep" ? (way < 0 ? "«" : "»") : sign === "theft" ? "?" : "▼";
  tag(pen, 0, 0, glyph.repeat(2 * half + 1), colour.ink, shade);
  const height = sign === "lane" ? FLOOR * pen.scale.y : 4;
  const edges = `│${" ".repeat(Math.max(0, 2 * half - 1))}│`;
  for (let y = 2; y <= height; y += 2) {
    pen.label(0, -y, edges, shade);
    if (sign === "lane" && y % 8 === 0) pen.label(0, -y, "▼", shade);
  }
}

function deadlineShade(urgent: boolean, time: number): Colour {
  return urgent ? (pulse(time) ? harm.bright : harm.middle) : colour.steel;
}

export const harms: Drawings<"missile" | "beam" | "danger" | "deadline"> = {
  sprites: {
    missile(brush, { kind, slant, waiting }): void {
      const { tail } = missiles[kind];
      for (let y = waiting ? 0 : tail; y > 0; y--) {
        const width = (kind === "meteor" ? 16 : 4) * (1 - y / tail) + 1;
        brush.fill(
          (-slant * y) / brush.scale.y - width / 2 + 1,
          -y,
          width,
          1,
          y < tail / 2 ? harm.middle : colour.violet,
        );
      }
      brush.sprite(cycle(spritesOf(kind), brush.time * (kind === "mine" ? 2.5 : 5)));
    },
    beam(brush, { to, waiting }): void {
      const path = linePoints({ x: 0, y: 0 }, { x: to.x, y: to.y * brush.scale.y });
      const flow = Math.floor(brush.time * 40);
      if (waiting) {
        for (const [step, { x, y }] of path.entries()) if ((step + flow) % 8 < 4) brush.dot(x, y, harm.bright);
        return;
      }
      for (const [half, shade] of [
        [5, harm.middle],
        [3, harm.bright],
        [1, harm.core],
      ] as const) {
        for (const [step, { x, y }] of path.entries()) {
          const swell = half + Number((step + 2 * flow) % 16 < 5);
          brush.fill(x - swell, y, 2 * swell + 1, 1, shade);
        }
        brush.disc(0.5, 0, 2 * half + 3, half + 2, shade);
      }
    },
    danger: paintDanger,
    deadline(brush, { words, urgent }): void {
      const shade = deadlineShade(urgent, brush.time);
      for (let x = -WIDTH / 2; x < WIDTH / 2; x += 8) brush.fill(x + 2, 0, 4, urgent ? 2 : 1, shade);
      brush.label(0, -5 * brush.textZoom, words, shade);
    },
  },
  glyphs: {
    missile(pen, { kind, slant, waiting }): void {
      const { tail, typed } = missiles[kind];
      const length = waiting ? 0 : tail * pen.scale.y;
      if (pen.ascii) {
        tag(pen, 0, 0, typed, colour.ink, harm.bright);
        return;
      }
      if (length > 0) pen.line({ x: 0.5, y: 0 }, { x: 0.5 - slant * length, y: -length }, harm.middle);
      // Orbs come by the score, so they keep to whole rows, which halves their output.
      const lift = kind === "orb" ? -(pen.visible.y & 1) : 0;
      pen.sprite(cycle(blocksOf(kind, sizeFor(pen) === 2 ? 2 : 1), pen.time * 2.5), 0, lift);
      if (pen.monochrome) tag(pen, 0, 0, "!", colour.ink, harm.core);
    },
    beam(pen, { to, waiting }): void {
      const half = Math.round(4 * pen.scale.x);
      for (const { x, y } of linePoints({ x: 0.5, y: 0 }, { x: 0.5 + to.x * pen.scale.x, y: to.y * pen.scale.y })) {
        if (waiting) pen.label(x, y, ":", harm.bright);
        else pen.fill(x - half, y, 2 * half + 1, 1, harm.middle);
        if (!waiting) pen.dot(x, y, harm.core);
      }
    },
    danger: drawDanger,
    deadline(pen, { words, urgent }): void {
      const shade = deadlineShade(urgent, pen.time);
      pen.label(0, 0, "╌ ".repeat((WIDTH * pen.scale.x) / 2), shade);
      pen.label(0, -2, words, shade);
    },
  },
};
