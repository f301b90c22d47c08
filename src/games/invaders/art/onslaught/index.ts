import { colour } from "../../../../stage/palette.ts";
import type { Thing } from "../../../../stage/scene.ts";
import { cycle } from "../../../../stage/sprite.ts";
import { type AlienKind, species } from "../../levels/onslaught/species.ts";
import { type UpgradeName, upgrades as upgradeRows } from "../../levels/onslaught/upgrades.ts";
import { colours, weaponOf } from "../../rules/onslaught/rows.ts";
import { bosses } from "./bosses.ts";
import { foes } from "./foes.ts";
import { harms } from "./harms.ts";
import { upgrades } from "./icons.ts";
import type { Drawings, OnslaughtLooks } from "./looks.ts";
import { ships } from "./ships.ts";
import { weather } from "./skies.ts";
import { figures } from "./species.ts";

type Sample = Thing<OnslaughtLooks>;

const here = { x: 0, y: 0 };
const to = { x: 16, y: -20 };

const samples: Sample[] = [
  ...(Object.keys(species) as AlienKind[]).map(
    (kind, index): Sample => ({ look: "foe", ...here, kind, colour: kind in figures ? cycle(colours, index) : null }),
  ),
  { look: "foe", ...here, kind: "marcher", colour: "red", frame: 1, health: 3, guard: "covered" },
  { look: "foe", ...here, kind: "aimer", colour: "blue", frame: 1, windUp: "aim" },
  { look: "foe", ...here, kind: "mirror", colour: "gold", guard: "mirror" },
  { look: "foe", ...here, kind: "foundry", guard: "sealed", angry: true },
  { look: "eyes", ...here, colour: "green", phase: 1 },
  { look: "ward", ...here, reach: 24 },
  { look: "boss", ...here, kind: "prism" },
  { look: "limb", ...here, boss: "pincer", to },
  { look: "stump", ...here, boss: "pincer" },
  { look: "wreck", ...here, kind: "hive", age: 0.3 },
  { look: "bossBar", ...here, title: "The Hive", health: 0.6, phase: 2, phases: 3, sealed: false },
  { look: "fighter", ...here, seat: 0, chain: "red", charged: true },
  { look: "fighter", ...here, seat: 1, shielded: true, anchored: true },
  { look: "double", ...here, seat: 0, age: 0 },
  { look: "drone", ...here, seat: 0 },
  ...([null, "blast", "spread", "pierce"] as const).map(
    (weapon): Sample => ({ look: "bolt", ...here, weapon, heavy: false, slant: weapon === "spread" ? 0.25 : 0 }),
  ),
  ...Object.values(weaponOf).map((power): Sample => ({ look: "gift", ...here, power })),
  ...(["bomb", "dart", "orb", "mine", "meteor"] as const).map(
    (kind): Sample => ({ look: "missile", ...here, kind, slant: 0, waiting: false }),
  ),
  { look: "beam", ...here, to, waiting: false },
  { look: "danger", ...here, sign: "dive", reach: 15, wait: 0.5, way: 0 },
  { look: "deadline", ...here, words: "2 drops to landing", urgent: true },
  { look: "space", ...here, twist: "barriers" },
  { look: "wind", ...here, way: 1 },
  { look: "sight", ...here, bend: 0.002 },
  { look: "glow", ...here, radius: 20 },
  { look: "arc", ...here, to, colour: colour.lime, age: 0.5 },
  ...(Object.keys(upgradeRows) as UpgradeName[]).map((name): Sample => ({ look: "upgrade", ...here, name })),
];

export const onslaught: Drawings<keyof OnslaughtLooks> & { samples: Sample[] } = {
  sprites: {
    ...weather.sprites,
    ...foes.sprites,
    ...bosses.sprites,
    ...ships.sprites,
    ...harms.sprites,
    ...upgrades.sprites,
  },
  glyphs: { ...weather.glyphs, ...foes.glyphs, ...bosses.glyphs, ...ships.glyphs, ...harms.glyphs, ...upgrades.glyphs },
  samples,
};
