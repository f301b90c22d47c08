import { type Medal, signsOf } from "../medals.ts";
import type { RaidKinds, RaidView } from "./rules/index.ts";

const on = signsOf<RaidKinds>();

const released = ["campaign", "skirmish", "siege"];
const expedition = ["expedition"];
const CITADEL_DEPTH = 7;

const citadelTaken = on("ended", ({ won }, { view }) => won && view.expedition?.depth === CITADEL_DEPTH);

function razed(test: (view: RaidView) => boolean = () => true): Medal["feat"]["crown"] {
  return on("ended", (_, { view }) => view.stars === 3 && test(view));
}

function isHero(kind: string): boolean {
  return kind === "king" || kind === "queen";
}

export const medals: readonly Medal[] = [
  {
    id: "swing",
    title: "Wide swing",
    metal: "bronze",
    text: "In Campaign, Skirmish or Siege, fell two buildings with one swing of the King's axe. Walls do not count.",
    modes: released,
    feat: {
      crown: on("swung", ({ hero, special }, { events }) => {
        const felled = events.filter((event) => event.type === "collapsed" && event.building !== "wall");
        return hero === "king" && special && felled.length >= 2;
      }),
    },
    emblem: `
      .i.n.i.
      iwinibi
      iwyyybi
      iwinibi
      .i.n.i.
      ...n...
      ...n...`,
  },
  {
    id: "shepherd",
    title: "Shepherd",
    metal: "silver",
    text: "In Campaign, Skirmish or Siege, send in ten troops or more, and raze the village with three in four of them alive.",
    modes: released,
    feat: {
      crown: razed(
        ({ troops }) => troops.length >= 10 && troops.filter(({ health }) => health > 0).length >= 0.75 * troops.length,
      ),
    },
    emblem: `
      .rr.rr.
      rwrrrrr
      rrrrrrr
      rrrrrrr
      .rrrrr.
      ..rrr..
      ...r...`,
  },
  {
    id: "champion",
    title: "Champion",
    metal: "silver",
    text: "In Campaign or Skirmish, raze a village with the hero alone. Strike from where the defences cannot answer.",
    modes: ["campaign", "skirmish"],
    feat: { crown: razed(({ troops }) => troops.length === 0) },
    emblem: `
      ......w
      .....wi
      ....wi.
      y..wi..
      .ywi...
      .ny....
      n..y...`,
  },
  {
    id: "warlord",
    title: "Warlord",
    metal: "silver",
    text: "Win Siege, from the first village to the sixth.",
    modes: ["siege"],
    whole: true,
    feat: { crown: razed(({ level, levels }) => level === levels) },
    look: "Chain mail",
    emblem: `
      w.....w
      w.sss.w
      wsssssw
      .sssss.
      .yyyyy.
      .s.s.s.
      .s...s.`,
  },
  {
    id: "rally",
    title: "To the flag",
    metal: "bronze",
    text: "In Expedition, bring down two defences under one rally flag. Plant it on what has to fall first.",
    modes: expedition,
    feat: {
      anew: on("rallied"),
      count: on("collapsed", ({ building, at }, { view }) => {
        const flag = view.expedition?.flag.at;
        const isDefence = view.buildings.some(({ kind, weapon }) => kind === building && kind !== "guard" && weapon);
        return Boolean(flag && isDefence && Math.hypot(flag.x - at.x, flag.y - at.y) <= 6);
      }),
      times: 2,
    },
    emblem: `
      .wrrr..
      .wrrrrr
      .wrrrr.
      .wrr...
      .w.....
      .w.....
      ggggg..`,
  },
  {
    id: "frost",
    title: "Cold snap",
    metal: "bronze",
    text: "In Expedition, catch three defences under one freeze.",
    modes: expedition,
    feat: {
      crown: on(
        "cast",
        ({ spell }, { view }) =>
          spell === "freeze" && view.buildings.filter(({ frozen, kind }) => frozen && kind !== "guard").length >= 3,
      ),
    },
    emblem: `
      b..i..b
      .i.i.i.
      ..iwi..
      iiwwwii
      ..iwi..
      .i.i.i.
      b..i..b`,
  },
  {
    id: "plunder",
    title: "Plunderer",
    metal: "bronze",
    text: "In Expedition, raze a village with loot of one and a half times what you spend, and a third of its cap unspent.",
    modes: expedition,
    feat: {
      crown: razed(({ expedition: trek }) =>
        Boolean(trek && trek.looted >= 1.5 * trek.spent && 3 * trek.spent <= 2 * trek.cap),
      ),
    },
    emblem: `
      ...yy..
      ..ywyy.
      ...oo..
      .yy..yy
      ywyy.wy
      yyyyyyy
      .oo..oo`,
  },
  {
    id: "bodyguard",
    title: "Bodyguard",
    metal: "silver",
    text: "In Expedition, on medium or hard, take the citadel with a hero who fights there and never falls.",
    modes: expedition,
    difficulty: "medium",
    feat: {
      anew: on("arrived"),
      unless: on("died", ({ fighter }) => isHero(fighter)),
      count: on("swung"),
      crown: citadelTaken,
    },
    look: "Sea silk",
    emblem: `
      bbbbbbb
      bybybyb
      byyyyyb
      bbbbbbb
      .bbbbb.
      ..bbb..
      ...b...`,
  },
  {
    id: "thrift",
    title: "Shoestring",
    metal: "silver",
    text: "In Expedition, on medium or hard, raze the fourth village or a later one with a quarter of its cap unspent.",
    modes: expedition,
    difficulty: "medium",
    feat: {
      crown: razed(({ expedition: trek }) => Boolean(trek && trek.depth >= 4 && 4 * trek.spent <= 3 * trek.cap)),
    },
    emblem: `
      ...n...
      nnnnnnn
      n..n..n
      y..n..w
      yy.n.ww
      ...n...
      ..nnn..`,
  },
  {
    id: "chest",
    title: "War chest",
    metal: "silver",
    text: "In Expedition, on medium or hard, come to the citadel with all three banners and the gold to fill its cap.",
    modes: expedition,
    difficulty: "medium",
    whole: true,
    feat: {
      crown: on("arrived", (_, { view: { expedition: trek } }) =>
        Boolean(trek?.depth === CITADEL_DEPTH && trek.purse >= trek.cap && trek.banners === trek.mostBanners),
      ),
    },
    emblem: `
      .......
      .nnnnn.
      nynnnyn
      yyywyyy
      nynwnyn
      nynnnyn
      .......`,
  },
  {
    id: "wake",
    title: "Scorched",
    metal: "gold",
    text: "In Expedition, on medium or hard, win three stars in six villages in a row.",
    modes: expedition,
    difficulty: "medium",
    feat: { anew: on("ended", (_, { view }) => view.stars < 3), count: razed(), times: 6 },
    emblem: `
      ...o...
      .o.yo..
      .oyyyo.
      ..rrr..
      .rrrrr.
      ..w.w..
      ..w.w..`,
  },
  {
    id: "conqueror",
    title: "Conqueror",
    metal: "gold",
    text: "Lead an Expedition from the first village to the citadel, and bring down its hall, on medium or hard.",
    modes: expedition,
    difficulty: "medium",
    whole: true,
    feat: { crown: citadelTaken },
    look: "Cloth of gold",
    emblem: `
      ...rr..
      ...w...
      w.www.w
      wwwwwww
      wwsssww
      wws.sww
      wws.sww`,
  },
];
