import { cycle } from "../../../stage/sprite.ts";
import type { GuideEntry } from "../../ui.ts";
import type { InvadersLooks } from "../art/looks.ts";
import { weapons } from "../art/onslaught/looks.ts";
import { bosses } from "../levels/onslaught/bosses.ts";
import { type AlienKind, species } from "../levels/onslaught/species.ts";
import { type UpgradeName, upgrades } from "../levels/onslaught/upgrades.ts";
import { colours, type Species, weaponOf } from "../rules/onslaught/rows.ts";
import type { OnslaughtView } from "../rules/onslaught/view.ts";

type Entry = GuideEntry<InvadersLooks>;

const here = { x: 0, y: 0 };

function entryOf(kind: AlienKind, section: string, look: Entry["look"]): Entry {
  return { id: kind, section, title: species[kind].title, text: species[kind].about, look };
}

export function guide(): Entry[] {
  const parts = bosses.flatMap((boss) => boss.parts.map(({ kind }) => kind));
  const cores = bosses.flatMap((boss) => boss.parts[0]?.kind ?? []);
  return [
    ...(Object.keys(species) as AlienKind[])
      .filter((kind) => !parts.includes(kind))
      .map((kind, index) => {
        const { trait }: Species = species[kind];
        return entryOf(kind, "Aliens", {
          look: "foe",
          ...here,
          kind,
          colour: trait === "inert" ? null : cycle(colours, index),
        });
      }),
    ...cores.map((kind) => entryOf(kind, "Bosses", { look: "boss", ...here, kind })),
    ...colours.map((hue): Entry => {
      const power = weaponOf[hue];
      const { name: title, about } = weapons[power];
      return {
        id: power,
        section: "Weapons",
        title,
        text: `From a chain of ${hue}. ${about}`,
        look: { look: "gift", ...here, power },
      };
    }),
    ...(Object.keys(upgrades) as UpgradeName[]).map((name): Entry => {
      const { title, about: text } = upgrades[name];
      return { id: name, section: "Upgrades", title, text, look: { look: "upgrade", ...here, name } };
    }),
  ];
}

/** The ids of the entries that are in sight. */
export function metIn({ aliens, boss, pickups }: OnslaughtView): string[] {
  return [
    ...aliens.flatMap(({ kind, part }) => (part || kind === "shadow" ? [] : kind)),
    ...pickups.map(({ power }) => power),
    ...(boss ? [boss.kind] : []),
  ];
}
