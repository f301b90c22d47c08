import {
  type ActionGroup,
  actions,
  defineEncoding,
  type Encoder,
  figures,
  flags,
  grid,
  ifAny,
  nearestFirst,
  type Part,
  table,
} from "../encoding.ts";
import { species } from "./levels/onslaught/species.ts";
import { upgrades } from "./levels/onslaught/upgrades.ts";
import { rankOf } from "./rules/classic/formation.ts";
import type { ClassicKinds } from "./rules/classic/index.ts";
import type { ClassicView } from "./rules/classic/view.ts";
import type { InvadersCommand } from "./rules/commands.ts";
import { BARRIER, BRICK, FILES, HEIGHT, RANKS, SHIP, WIDTH } from "./rules/field.ts";
import type { OnslaughtKinds } from "./rules/onslaught/index.ts";
import { actNames, colours, twistNames, weaponOf } from "./rules/onslaught/rows.ts";
import type { OnslaughtView } from "./rules/onslaught/view.ts";
import type { CommonView, Mover } from "./rules/view.ts";

type View = ClassicView | OnslaughtView;

/** The ship's own lane is in the middle. */
const LANES = { count: 21, width: 8 } as const;
/** Units a second that count as 1. */
const FAST = 200;
/** Seconds that count as 1. */
const LONG = 3;

const place = {
  dx: ({ x }: { x: number }, { ship }: CommonView): number => (x - ship.x) / WIDTH,
  y: ({ y }: { y: number }): number => y / HEIGHT,
};

function nearTheShip<Item extends Mover>(items: Item[], { ship }: CommonView): readonly Item[] {
  return nearestFirst(items, ({ x, y }) => Math.abs(x - ship.x) + Math.abs(y - SHIP.y));
}

const game = figures<View>("game", "The ship and the state of play", {
  x: ({ ship }) => (2 * ship.x) / WIDTH - 1,
  direction: ({ ship }) => ship.direction,
  safe: ({ ship }) => ship.safe,
  canFire: (view) => view.canFire,
  shotsReady: (view) => view.shotsReady / view.shotsAllowed,
  lives: (view) => view.lives / 10,
  stage: (view) => view.stage / 10,
  multiplier: (view) => view.multiplier / 10,
  battle: (view) => view.phase === "battle",
  march: (view) => view.march.speed / 40,
  aliens: (view) => view.aliens.length / (RANKS * FILES),
});

const lanes = grid(
  "lanes",
  `Strips ${LANES.width} units wide, centred on the ship: how low the lowest alien and bomb are, and how much cover`,
  { planes: ["aliens", "bombs", "cover"], rows: 1, columns: LANES.count },
  (view: View, { aliens, bombs, cover }) => {
    const left = view.ship.x - (LANES.count * LANES.width) / 2;
    for (const { x, y } of view.aliens) aliens.mark((x - left) / LANES.width, 0, y / HEIGHT);
    for (const { x, y } of view.bombs) bombs.mark((x - left) / LANES.width, 0, y / HEIGHT);
    for (const { x, bricks } of view.barriers) {
      for (let lane = 0; lane < LANES.count; lane++) {
        const column = Math.floor((left + (lane + 0.5) * LANES.width - x) / BRICK);
        if (column < 0 || column >= BARRIER.columns) continue;
        let depth = 0;
        for (let brick = column; brick < bricks.length; brick += BARRIER.columns) if (bricks[brick]) depth++;
        cover.mark(lane, 0, depth / BARRIER.rows);
      }
    }
  },
);

const classicParts: Part<ClassicView>[] = [
  game,
  lanes,
  grid(
    "formation",
    "Each alien by its rank and file: a half for each hit that it takes",
    { planes: ["health"], rows: RANKS, columns: FILES },
    (view: ClassicView, { health }) => {
      for (const { id, armour } of view.aliens) health.mark(id % FILES, rankOf(id), armour === "whole" ? 1 : 0.5);
    },
  ),
  table("leader", "The formation's first alien, which places it", 1, (view: ClassicView) => view.aliens, place),
  table("bombs", "Nearest first", 6, (view: ClassicView) => nearTheShip(view.bombs, view), place),
  table("shots", "Oldest first", 5, (view: ClassicView) => view.shots, place),
  table("saucer", "While it flies", 1, (view: ClassicView) => ifAny(view.saucer), {
    dx: place.dx,
    speed: ({ speed }) => speed / FAST,
  }),
  table("pickup", "While one falls", 1, (view: ClassicView) => ifAny(view.pickup), place),
  table("power", "The one in use", 1, (view: ClassicView) => ifAny(view.power), {
    left: ({ left }) => left,
    kind: flags(["spread", "pierce", "shield"], ({ kind }) => kind),
  }),
];

const weapons = Object.values(weaponOf);
const upgradeNames = Object.keys(upgrades);

const onslaughtParts: Part<OnslaughtView>[] = [
  game,
  lanes,
  figures<OnslaughtView>("onslaught", "The ship's kit, the chain, the sector and its boss", {
    dashes: ({ ship }) => ship.dashes / 2,
    dashing: ({ ship }) => ship.dashing,
    facing: ({ ship }) => ship.facing,
    charged: ({ ship }) => ship.charged,
    weapon: flags(weapons, ({ ship }) => ship.powers.map(({ kind }) => kind)),
    weaponLeft: ({ power }) => power?.left ?? 0,
    upgrade: flags(upgradeNames, ({ ship }) => ship.upgrades),
    chain: flags(colours, ({ chain }) => chain.colour),
    links: ({ chain }) => chain.links / chain.length,
    frenzy: (view) => view.frenzy,
    stasis: (view) => view.stasis / LONG,
    twist: flags(twistNames, (view) => view.twist),
    wind: (view) => view.wind / FAST,
    wave: (view) => view.wave / (view.waves + 1),
    clearance: ({ march }) => (march.clearance ?? HEIGHT) / HEIGHT,
    bossHealth: ({ boss }) => boss?.health ?? 0,
    bossPhase: ({ boss }) => (boss ? boss.phase / boss.phases : 0),
  }),
  table("aliens", "Nearest first", 40, (view: OnslaughtView) => nearTheShip(view.aliens, view), {
    ...place,
    speed: ({ speed }) => speed / FAST,
    width: ({ width }) => width / 100,
    health: ({ health, fullHealth }) => health / fullHealth,
    flying: ({ flight }) => flight !== null,
    guarded: ({ guard }) => guard !== null,
    attack: flags(actNames, ({ attack }) => attack?.act),
    attackIn: ({ attack }) => (attack?.wait ?? 0) / LONG,
    diving: ({ mark }) => mark?.harms ?? false,
    markDx: ({ mark }, view) => (mark ? place.dx(mark, view) : 0),
    markIn: ({ mark }) => (mark?.wait ?? 0) / LONG,
    colour: flags(colours, ({ colour }) => colour),
    kind: flags(Object.keys(species), ({ kind }) => kind),
  }),
  table("bombs", "Nearest first", 24, (view: OnslaughtView) => nearTheShip(view.bombs, view), {
    ...place,
    speed: ({ speed }) => speed / FAST,
    drift: ({ drift }) => drift / FAST,
    reach: ({ reach }) => reach / 40,
    wait: ({ wait }) => wait / LONG,
    life: ({ life }) => life / LONG,
    kind: flags(["bomb", "dart", "orb", "mine", "beam", "meteor"], ({ kind }) => kind),
  }),
  table("shots", "Oldest first", 8, (view: OnslaughtView) => view.shots, place),
  table("pickups", "Oldest first", 3, (view: OnslaughtView) => view.pickups, {
    ...place,
    kind: flags(weapons, ({ power }) => power),
  }),
  table("ally", "The other ship", 1, (view: OnslaughtView) => view.allies, { dx: place.dx }),
];

const steering = {
  still: { type: "steer", direction: 0 },
  left: { type: "steer", direction: -1 },
  right: { type: "steer", direction: 1 },
} as const;

function controls(deeds: readonly ("nothing" | "fire" | "dash")[]): ActionGroup<View, InvadersCommand> {
  const axes = { deed: deeds, way: ["still", "left", "right"] } as const;
  return actions("act", "Steers until the next step, and does the deed once", axes, ({ ship }: View, { deed, way }) => {
    const steer = steering[way];
    const commands: InvadersCommand[] = steer.direction === ship.direction ? [] : [steer];
    if (deed !== "nothing") commands.push({ type: deed });
    return commands;
  });
}

export const encoder: Encoder = (mode) =>
  mode === "onslaught"
    ? defineEncoding<OnslaughtKinds>({
        parts: onslaughtParts,
        groups: [controls(["nothing", "fire", "dash"])],
        options: upgradeNames,
      })
    : defineEncoding<ClassicKinds>({ parts: classicParts, groups: [controls(["nothing", "fire"])], options: [] });
