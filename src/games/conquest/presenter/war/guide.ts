import { capitalised } from "../../../../stage/words.ts";
import type { GuideEntry } from "../../../ui.ts";
import type { ConquestLooks } from "../../art/looks.ts";
import { type Build, buildOf, builds } from "../../art/war/looks.ts";
import { warTuning } from "../../levels/war.ts";
import { type Ground, groundNames, grounds } from "../../rules/land.ts";
import type { ConquestView } from "../../rules/view.ts";
import {
  commanderNames,
  commanders,
  type MapKind,
  mapKindNames,
  mapKinds,
  type TemperName,
  temperNames,
  tempers,
  works,
} from "../../rules/war/rows.ts";
import type { Actor } from "../scene.ts";
import { warOf } from "./sides.ts";

type Entry = GuideEntry<ConquestLooks>;

const here = { x: 0, y: 0 };

/** A few rows of land that show each ground, and each kind of map. */
const scenes: Readonly<Record<Exclude<Ground, "open" | "river"> | MapKind, string>> = {
  road: "......... ====..... ...===... .....==== .........",
  woods: "..TTTT... .TTTTTTT. TTTTTTTT. .TTTTTT.. ...TT....",
  sea: "..WWWWWWW .WWWWWWWW ..WWWWWWW ...WWWWWW ..WWWWWWW",
  mountain: "......... ..^^^.... .^^^^^^^. ....^^^^^ .........",
  bridge: "....~~... ...~~.... ===##==== ...~~.... ....~~...",
  pass: "...^^^... ...^^^... ===:::=== ...^^^... ....^^...",
  river: "T.~~..... T..~~..TT ====#==== ....~~... .T...~~..",
  islands: "WWWWWWWWW W...WW..W W.==##==W W.T.WW..W WWWWWWWWW",
  highland: "^^^....^^ .^^..T.^. ==::===:= ..^^...^^ ..^^^..^^",
  crossroads: "TTTT=TTTT TTT.=.TTT ========= TTT.=.TTT TTTT=TTTT",
  open: "......... .T....... ......... ......TT. .........",
};

/** What each temper likes to build. */
const haunts: Readonly<Record<TemperName, Build>> = { rusher: "village", builder: "capital", opportunist: "forge" };

function patch(name: keyof typeof scenes, ice?: "firm"): Actor {
  return { look: "patch", ...here, land: scenes[name].split(" "), season: ice ? "winter" : "spring", seed: 1, ice };
}

function building(build: Build, flag: "blue" | "red"): Actor {
  return { look: "building", ...here, build, flag, season: "spring" };
}

function aboutBuild(build: Build): string {
  const { towns, hill, sparse } = warTuning;
  if (build === "hill")
    return `Hold it for ${hill} seconds in all, and the battle is won. Nothing grows or is built on it.`;
  if (build === "tower" || build === "forge")
    return `${works[build].about} It costs ${warTuning[build].cost} people. Taken from a side${build === "tower" ? ", or once the limits fall" : ""}, it is a town again.`;
  const level = builds.indexOf(build);
  const { cost, growth, cap } = towns[level] ?? {};
  if (level === 0)
    return `A town of level 1. With fewer than ${sparse.people} people it grows at half pace. A sheaf or a + beside it marks rich land, which grows faster; stones or a -, poor land.`;
  return `Level ${level + 1}, for ${cost} people: ${growth} times a village's growth, and ${cap} times its limit. Capture costs it a level.`;
}

/** A commander's id is that of its card. Maps and grounds share some names, so theirs have a prefix. */
export function warGuide(): Entry[] {
  return [
    ...commanderNames.map((id): Entry => {
      const { title, about } = commanders[id];
      const text = `${about} It is charged by ${warTuning.powers[id].losses} losses.`;
      return { id, section: "Commanders", title, text, look: { look: "commander", ...here, power: id } };
    }),
    ...builds.map(
      (id): Entry => ({
        id,
        section: "Cities",
        title: capitalised(id),
        text: aboutBuild(id),
        look: building(id, "blue"),
      }),
    ),
    ...groundNames.map((name): Entry => {
      const { title, about } = grounds[name];
      return { id: `land-${name}`, section: "Land", title, text: about, look: patch(name) };
    }),
    {
      id: "land-ice",
      section: "Land",
      title: "Ice",
      text: `In winter, rivers bear troops for ${warTuning.ice.frozen} seconds at a time. Whoever is on the ice at the thaw drowns.`,
      look: patch("river", "firm"),
    },
    ...mapKindNames.map((name): Entry => {
      const { title, about } = mapKinds[name];
      return { id: `map-${name}`, section: "Maps", title, text: about, look: patch(name) };
    }),
    ...temperNames.map((id): Entry => {
      const { title, about } = tempers[id];
      return { id, section: "Opponents", title, text: about, look: building(haunts[id], "red") };
    }),
  ];
}

export function metIn(view: ConquestView): string[] {
  const { land, map, ice, hill, sides } = warOf(view);
  const present = groundNames.filter((name) => land.some((row) => row.includes(grounds[name].letter)));
  return [
    ...view.cities.map((city) => (city.id === hill?.city ? "hill" : buildOf(city))),
    ...[...present, ...(ice?.frozen ? ["ice"] : [])].map((name) => `land-${name}`),
    ...(map ? [`map-${map}`] : []),
    ...sides.flatMap(({ temper }) => temper ?? []),
  ];
}
