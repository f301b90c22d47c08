import type { GuideEntry } from "../../../ui.ts";
import { bestiary } from "../../art/haunt/bestiary.ts";
import type { Look, RescueLooks } from "../../art/looks.ts";
import { charmKinds, supplies, type Ware, wares, weaponKinds } from "../../levels/haunt/gear.ts";
import { dangers } from "../../levels/haunt/hazards.ts";
import { bossKinds, type FoeKind, foeKinds, foes } from "../../levels/haunt/monsters.ts";
import { breedKinds, breeds } from "../../levels/haunt/puppies.ts";
import { kindsOf, type Words } from "../../rules/haunt/rows.ts";
import type { HauntView } from "../../rules/haunt/view-types.ts";

const HERE = { x: 0, y: 0 };

function entry(section: string, id: string, { title, about }: Words, look: Look): GuideEntry<RescueLooks> {
  return { id, section, title, text: about, look };
}

function foeEntry(kind: FoeKind): GuideEntry<RescueLooks> {
  return entry(bestiary[kind].towering ? "Bosses" : "Monsters", kind, foes[kind], { look: "likeness", ...HERE, kind });
}

function wareEntry(section: string, id: Ware): GuideEntry<RescueLooks> {
  return entry(section, id, wares[id], { look: "ware", ...HERE, id });
}

export function guide(): GuideEntry<RescueLooks>[] {
  return [
    ...breedKinds.map((breed) => {
      const { name, title, about } = breeds[breed];
      return entry(
        "Puppies",
        breed,
        { title: name, about: `The ${title}. ${about}` },
        { look: "pedigree", ...HERE, breed },
      );
    }),
    ...foeKinds.filter((kind) => !bossKinds.includes(kind)).map(foeEntry),
    ...bossKinds.map(foeEntry),
    ...kindsOf(dangers).map((id) => entry("Hazards", id, dangers[id], { look: "danger", ...HERE, id })),
    ...[...weaponKinds, ...kindsOf(supplies)].map((id) => wareEntry("Weapons and wares", id)),
    ...charmKinds.map((id) => wareEntry("Charms", id)),
  ];
}

export function metIn({
  monsters,
  hazards,
  threats,
  furniture,
  items,
  saved,
  hero,
  inventory,
  room,
}: HauntView): string[] {
  return [
    ...monsters.flatMap((foe) => (!foe.missile && foe.lit ? foe.kind : [])),
    ...[...hazards, ...threats, ...furniture, ...items]
      .map(({ kind }) => kind)
      .filter((kind) => kind in dangers || kind in supplies),
    ...saved.map(({ breed }) => breed),
    ...inventory.charms,
    hero.weapon,
    ...(room.dark ? ["darkness"] : []),
  ];
}
