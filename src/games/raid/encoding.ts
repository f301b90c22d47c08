import { range } from "../../core/lists.ts";
import type { Box, Point } from "../../core/maths.ts";
import {
  type ActionGroup,
  actions,
  defineEncoding,
  type Encoder,
  figures,
  flags,
  grid,
  ifAny,
  type Part,
  table,
  wayNames,
  ways,
} from "../encoding.ts";
import { boonNames } from "./rules/expedition/boons.ts";
import { routeId } from "./rules/expedition/offers.ts";
import { styleNames } from "./rules/expedition/setup.ts";
import { NO_DROP } from "./rules/ground.ts";
import type { RaidCommand, RaidKinds, RaidView as View } from "./rules/index.ts";
import {
  buildingKinds,
  buildingRows,
  commonSpells,
  heroKinds,
  isWall,
  type SpellKind,
  spellKinds,
  type TroopKind,
  troopKinds,
} from "./rules/kinds.ts";
import { barrierLetters } from "./rules/map.ts";
import type { FighterView, HeroView } from "./rules/view.ts";

type Group = ActionGroup<View, RaidCommand>;

/** The places that an action can name. They are spread evenly over any board, from edge to edge. */
const SPOTS = { row: 10, column: 20 } as const;
const MAP = { rows: 20, columns: 40 } as const;
/** Tiles that the hero sees in each direction. */
const SIGHT = 5;
const GATES = 3;
const ROUTES = 3;
/** A sum of gold that counts as 1. */
const RICH = 2000;
const armyKinds = ["barbarian", "archer", "balloon", "giant", "breaker"] as const;

const place = {
  x: ({ x, width }: Box, view: View): number => (x + width / 2) / view.width,
  y: ({ y, height }: Box, view: View): number => (y + height / 2) / view.height,
};

function healthOf({ health, maxHealth }: { health: number; maxHealth: number }): number {
  return health / maxHealth;
}

const fighter = { ...place, health: healthOf, raging: ({ raging }: FighterView<string>): boolean => raging };

function heroTable(name: string, about: string, heroOf: (view: View) => HeroView | null): Part<View> {
  return table(name, about, 1, (view: View) => ifAny(heroOf(view)), {
    ...fighter,
    kind: flags(heroKinds, ({ kind }) => kind),
    facingX: ({ facing }) => facing.x,
    facingY: ({ facing }) => facing.y,
    steeringX: ({ steering }) => steering.x,
    steeringY: ({ steering }) => steering.y,
    attacking: ({ attacking }) => attacking,
    cooldown: ({ cooldown }) => cooldown / 20,
    ironFist: flags(["ready", "active"], ({ ironFist }) => ironFist),
  });
}

function partsFor(troops: readonly TroopKind[], spells: readonly SpellKind[]): Part<View>[] {
  return [
    figures<View>("game", "The state of play, and the troops and spells in hand", {
      phase: flags(["scouting", "fighting", "won"], ({ phase }) => phase),
      level: ({ level, levels }) => level / levels,
      seconds: ({ seconds, timeLimit }) => seconds / (timeLimit ?? 300),
      destruction: ({ destruction }) => destruction,
      stars: ({ stars }) => stars / 3,
      ...Object.fromEntries(troops.map((kind) => [kind, (view: View) => (view.reserves[kind] ?? 0) / 50])),
      ...Object.fromEntries(spells.map((kind) => [kind, (view: View) => (view.spells[kind]?.left ?? 0) / 20])),
    }),
    heroTable("hero", "Once it is on the field", ({ hero }) => hero),
    table(
      "buildings",
      "Those that stand, and guards, but not walls",
      48,
      (view: View) => view.buildings.filter(({ kind, health }) => health > 0 && !isWall(kind)),
      {
        ...place,
        health: healthOf,
        enclosed: ({ enclosed }) => enclosed,
        range: ({ weapon }, { width }) => (weapon?.range ?? 0) / width,
        frozen: ({ frozen }) => frozen !== undefined,
        warded: ({ warded }) => warded ?? false,
        kind: flags(
          buildingKinds.filter((kind) => !isWall(kind) && buildingRows[kind].role !== "trap"),
          ({ kind }) => kind,
        ),
      },
    ),
    table("troops", "The living, oldest first", 64, (view: View) => view.troops.filter(({ health }) => health > 0), {
      ...fighter,
      kind: flags(troops, ({ kind }) => kind),
    }),
    table("shots", "Where each will come down", 8, (view: View) => view.shots, {
      x: ({ zone }, view) => place.x(zone, view),
      y: ({ zone }, view) => place.y(zone, view),
      progress: ({ progress }) => progress,
    }),
    grid(
      "map",
      "The board, stretched to fit: the health of walls, water and cliffs, and where nothing may be dropped",
      { planes: ["walls", "barriers", "noDrop"], ...MAP },
      (view: View, { walls, barriers, noDrop }) => {
        for (const wall of view.buildings) {
          if (!isWall(wall.kind)) continue;
          walls.mark(place.x(wall, view) * MAP.columns, place.y(wall, view) * MAP.rows, healthOf(wall));
        }
        barriers.trace(view.ground, barrierLetters.join(""));
        noDrop.trace(view.noDrop, NO_DROP);
      },
    ),
    grid(
      "around",
      "The tiles round the hero, who is in the middle: the health of what stands on each",
      { planes: ["walls", "buildings"], rows: 2 * SIGHT + 1, columns: 2 * SIGHT + 1 },
      ({ hero, buildings }: View, planes) => {
        if (!hero) return;
        for (const building of buildings) {
          const plane = isWall(building.kind) ? planes.walls : planes.buildings;
          const [left, top] = [building.x - hero.x + SIGHT, building.y - hero.y + SIGHT];
          for (let y = top; y < top + building.height; y++) {
            for (let x = left; x < left + building.width; x++) plane.mark(x, y, healthOf(building));
          }
        }
      },
    ),
  ];
}

const gates = table("gates", "Where troops enter", GATES, (view: View) => view.gates, {
  x: ({ x }, { width }) => x / width,
  y: ({ y }, { height }) => y / height,
});

const expeditionParts: Part<View>[] = [
  figures<View>("expedition", "The purse, and what the army has gained", {
    depth: ({ expedition }) => (expedition?.depth ?? 0) / 7,
    needsHall: ({ expedition }) => expedition?.goal === "hall",
    purse: ({ expedition }) => (expedition?.purse ?? 0) / RICH,
    budget: ({ expedition }) => (expedition?.budget ?? 0) / RICH,
    banners: ({ expedition }) => (expedition ? expedition.banners / expedition.mostBanners : 0),
    flagRest: ({ expedition }) => (expedition ? expedition.flag.rest / expedition.flag.fullRest : 0),
    has: flags([...troopKinds, ...spellKinds, ...boonNames], ({ expedition }) =>
      expedition ? [...expedition.troops, ...expedition.spells, ...expedition.boons] : null,
    ),
  }),
  heroTable("partner", "The other seat's hero", ({ partner }) => partner),
  table("traps", "Those that spies have found", 12, (view: View) => view.traps.filter(({ sprung }) => !sprung), {
    ...place,
    kind: flags(
      buildingKinds.filter((kind) => buildingRows[kind].hides),
      ({ kind }) => kind,
    ),
  }),
  table("routes", "The villages on offer", ROUTES, (view: View) => view.expedition?.routes ?? [], {
    danger: ({ danger }) => danger / 3,
    loot: ({ loot }) => loot / RICH,
    style: flags(styleNames, ({ style }) => style),
  }),
];

const heroGroups: Group[] = [
  actions("wait", "Does nothing", {}, () => []),
  actions("steer", "The hero walks this way until told otherwise", { way: wayNames }, (_, { way }) => [
    { type: "steer", ...ways[way] },
  ]),
  actions("attack", "The hero attacks until told otherwise", { turn: ["on", "off"] }, (_, { turn }) => [
    { type: "attack", on: turn === "on" },
  ]),
  actions("use", "One of the hero's powers", { power: ["special", "ironFist"] }, (_, { power }) => [{ type: power }]),
];

const gateGroups: Group[] = [
  actions("hero", "Chooses the hero", { hero: heroKinds }, (_, { hero }) => [{ type: "hero", hero }]),
  actions("deploy", "Sends one troop in", { troop: armyKinds, gate: GATES }, (view, { troop, gate }) => {
    const at = view.gates[gate];
    return at ? [{ type: "deploy", troop, at }] : null;
  }),
  actions("cast", "Over the whole village", { spell: commonSpells }, (_, { spell }) => [{ type: "cast", spell }]),
];

function tileOf({ width, height }: View, { row, column }: Record<keyof typeof SPOTS, number>): Point {
  return {
    x: Math.round((column * (width - 1)) / (SPOTS.column - 1)),
    y: Math.round((row * (height - 1)) / (SPOTS.row - 1)),
  };
}

/** Each first asks whether there is anything to place, which spares the rules a question for every spot. */
function dropGroups(troops: readonly TroopKind[], spells: readonly SpellKind[]): Group[] {
  return [
    actions("hero", "Drops the hero on a spot", { hero: heroKinds, ...SPOTS }, (view, { hero, row, column }) =>
      view.heroChoices.includes(hero) ? [{ type: "hero", hero, at: tileOf(view, { row, column }) }] : null,
    ),
    actions("deploy", "Drops one troop on a spot", { troop: troops, ...SPOTS }, (view, { troop, row, column }) =>
      view.reserves[troop] ? [{ type: "deploy", troop, at: tileOf(view, { row, column }) }] : null,
    ),
    actions("cast", "Casts a spell on a spot", { spell: spells, ...SPOTS }, (view, { spell, row, column }) =>
      view.spells[spell]?.left ? [{ type: "cast", spell, at: tileOf(view, { row, column }) }] : null,
    ),
  ];
}

const expeditionGroups: Group[] = [
  actions("rally", "Plants the flag on a spot", SPOTS, (view, spot) =>
    view.expedition?.flag.rest === 0 ? [{ type: "rally", at: tileOf(view, spot) }] : null,
  ),
  actions("retreat", "Ends the siege", {}, () => [{ type: "retreat" }]),
];

export const encoder: Encoder = (mode) => {
  if (mode === "expedition") {
    return defineEncoding<RaidKinds>({
      parts: [...partsFor(troopKinds, spellKinds), ...expeditionParts],
      groups: [...heroGroups, ...dropGroups(troopKinds, spellKinds), ...expeditionGroups],
      options: [...heroKinds, ...troopKinds, ...spellKinds, ...boonNames, ...range(ROUTES).map(routeId)],
    });
  }
  const parts = partsFor(armyKinds, commonSpells);
  return defineEncoding<RaidKinds>(
    mode === "siege"
      ? { parts, groups: [...heroGroups, ...dropGroups(armyKinds, commonSpells)], options: [] }
      : { parts: [...parts, gates], groups: [...heroGroups, ...gateGroups], options: [] },
  );
};
