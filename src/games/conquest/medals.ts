import { type Medal, signsOf } from "../medals.ts";
import type { ConquestKinds } from "./rules/index.ts";
import type { CityView, ConquestView } from "./rules/view.ts";

const on = signsOf<ConquestKinds>();

const released = ["campaign", "spring", "summer", "autumn", "winter", "random", "orrery"];
const war = ["war"];

const battleOver = on("victory");

function victory(test: (view: ConquestView) => boolean = () => true): Medal["feat"]["crown"] {
  return on("victory", ({ owner }, { view }) => owner === "player" && test(view));
}

/** A city is taken from another side, by a realm whose cities pass the test. */
function conquestWith(test: (cities: CityView[]) => boolean): Medal["feat"]["crown"] {
  const own = ({ cities }: ConquestView, taken: number): CityView[] =>
    cities.filter(({ id, owner }) => owner === "player" && id !== taken);
  return on(
    "capture",
    ({ owner, from, city }, moment) => owner === "player" && from !== "neutral" && test(own(moment.view, city)),
  );
}

function feedsOneOf(cities: CityView[], { supply }: CityView): boolean {
  return cities.some(({ id }) => id === supply?.to);
}

const lastVictory = victory(({ level }) => level.number === level.count);

/** Whether an enemy once had twice the player's people, after the first minute. */
function wasFarBehind({ war: battle, side }: ConquestView): boolean {
  const { sides = [], historyInterval = 1 } = battle ?? {};
  const enemies = sides.filter(({ owner }) => owner === "enemy");
  return (sides[side]?.history ?? []).some(
    (own, step) => step * historyInterval >= 60 && enemies.some(({ history }) => (history[step] ?? 0) >= 2 * own),
  );
}

const rows: readonly Medal[] = [
  {
    id: "grab",
    title: "Land grab",
    metal: "bronze",
    text: "Outside War, take three neutral cities within eight seconds of each other. Small ones cost least.",
    modes: released,
    feat: { count: on("capture", ({ owner, from }) => owner === "player" && from === "neutral"), times: 3, within: 8 },
    emblem: `
      ...bb..
      ...w...
      ...w...
      bb...bb
      w....w.
      w....w.
      ggggggg`,
  },
  {
    id: "vulture",
    title: "Vulture",
    metal: "bronze",
    text: "Outside War, let the enemy pay for a neutral city, and take it from them within five seconds.",
    modes: released,
    feat: {
      anew: battleOver,
      count: on("capture", ({ owner, from, city }) => owner !== "player" && from === "neutral" && city),
      within: 5,
      crown: on("capture", ({ owner, city }, { counted }) => owner === "player" && counted.has(city)),
    },
    emblem: `
      ...pp..
      ...ppy.
      .s.w.s.
      sssssss
      sssssss
      s.sss.s
      ..y.y..`,
  },
  {
    id: "unbroken",
    title: "Unbroken",
    metal: "silver",
    text: "Outside War, on medium or hard, win a battle without losing a city. Help those that are outnumbered.",
    modes: released,
    difficulty: "medium",
    feat: { anew: battleOver, unless: on("capture", ({ from }) => from === "player"), crown: victory() },
    emblem: `
      .......
      w.w.w.w
      wwwwwww
      wswwsww
      wwwwwww
      wwswwsw
      .......`,
  },
  {
    id: "seasons",
    title: "All seasons",
    metal: "silver",
    text: "Win the Campaign, from its first battle to its eighth.",
    modes: ["campaign"],
    whole: true,
    feat: { crown: lastVictory },
    look: "Chequers",
    emblem: `
      .gg.yy.
      ggg.yyy
      ggg.yyy
      .......
      iii.ooo
      iii.ooo
      .ii.oo.`,
  },
  {
    id: "capitals",
    title: "Twin cities",
    metal: "bronze",
    text: "In War, hold two towns of level 3, and take an enemy's city with what they grow.",
    modes: war,
    feat: { crown: conquestWith((cities) => cities.filter(({ level }) => level === 3).length >= 2) },
    emblem: `
      .b...b.
      bbb.bbb
      www.www
      w.w.w.w
      wwwwwww
      www.www
      www.www`,
  },
  {
    id: "forges",
    title: "Ironworks",
    metal: "bronze",
    text: "In War, take an enemy's city while you hold two forges. Each of your people then counts for more.",
    modes: war,
    feat: { crown: conquestWith((cities) => cities.filter(({ building }) => building === "forge").length >= 2) },
    emblem: `
      .o..y..
      ...o..o
      wwwwwww
      .swwww.
      ...ws..
      ..wwss.
      .sssss.`,
  },
  {
    id: "supply",
    title: "Supply line",
    metal: "bronze",
    text: "In War, take an enemy's city while three of yours have standing orders to others of yours.",
    modes: war,
    feat: { crown: conquestWith((cities) => cities.filter((city) => feedsOneOf(cities, city)).length >= 3) },
    emblem: `
      .......
      b..w...
      .b..w..
      ..b..w.
      .b..w..
      b..w...
      .......`,
  },
  {
    id: "turncoat",
    title: "Turncoat",
    metal: "silver",
    text: "In War, take two cities in a battle with the Spymaster's power alone. Wait until their armies are out.",
    modes: war,
    feat: {
      anew: battleOver,
      count: on("unleashed", ({ owner, power, city }, { events }) => {
        const fell = events.some((event) => event.type === "capture" && event.city === city);
        return owner === "player" && power === "turn" && fell;
      }),
      times: 2,
    },
    emblem: `
      .bbbrr.
      bbbbrrr
      b..br.r
      bbbbrrr
      bbbbrrr
      .b...r.
      ..bbr..`,
  },
  {
    id: "hill",
    title: "High ground",
    metal: "silver",
    text: "In War, on medium or hard, win The Hill by holding it.",
    modes: war,
    difficulty: "medium",
    feat: { crown: victory((view) => view.war?.ending === "hill") },
    emblem: `
      ...wbb.
      ...wbb.
      ...w...
      ..ggg..
      .ggggg.
      ggggggg
      nnnnnnn`,
  },
  {
    id: "comeback",
    title: "Comeback",
    metal: "silver",
    text: "In War, on medium or hard, win a battle in which an enemy had twice your people after the first minute.",
    modes: war,
    difficulty: "medium",
    feat: { crown: victory(wasFarBehind) },
    look: "Saltire",
    emblem: `
      ....ggg
      .....gg
      r...g.g
      r...g..
      .r.g...
      .r.g...
      ..y....`,
  },
  {
    id: "giantkiller",
    title: "Giantkiller",
    metal: "gold",
    text: "In War, on hard, win a battle against two enemies or more.",
    modes: war,
    difficulty: "hard",
    feat: { crown: victory((view) => (view.war?.sides.length ?? 0) > 2) },
    look: "Gold cross",
    emblem: `
      w.....w
      .w...w.
      ..w.w..
      ...w...
      .yw.wy.
      .ny.yn.
      n.....n`,
  },
  {
    id: "crowns",
    title: "Five crowns",
    metal: "gold",
    text: "Win the five scenarios of War in a row.",
    modes: war,
    whole: true,
    feat: { crown: lastVictory },
    emblem: `
      .......
      y..y..y
      yy.y.yy
      yyyyyyy
      yrybyry
      yyyyyyy
      .......`,
  },
];

/** A rival at the same machine could give any of them away. */
export const medals: readonly Medal[] = rows.map((row) => ({ ...row, solo: true }));
