import { type Medal, signsOf } from "../medals.ts";
import type { ClassicKinds } from "./rules/classic/index.ts";
import type { OnslaughtKinds } from "./rules/onslaught/index.ts";

const classic = signsOf<ClassicKinds>();
const on = signsOf<OnslaughtKinds>();

const classics = ["classic", "endless"];
const onslaught = ["onslaught"];

export const medals: readonly Medal[] = [
  {
    id: "marksman",
    title: "Marksman",
    metal: "bronze",
    text: "In Classic or Endless, raise the multiplier to five: sixteen hits without a miss.",
    modes: classics,
    feat: { crown: classic("multiplier", ({ value }) => value >= 5) },
    emblem: `
      ...w...
      .rrwrr.
      .r...r.
      ww.y.ww
      .r...r.
      .rrwrr.
      ...w...`,
  },
  {
    id: "prizes",
    title: "Prize ship",
    metal: "bronze",
    text: "In Classic or Endless, shoot down saucers and catch two different gifts in one game.",
    modes: classics,
    feat: { count: classic("empowered", ({ power }) => power), times: 2 },
    emblem: `
      ..iii..
      .iibbi.
      rrrrrrr
      .ryryr.
      .......
      ...y...
      ..yyy..`,
  },
  {
    id: "untouched",
    title: "Untouched",
    metal: "silver",
    text: "In Classic or Endless, clear stage 4 or a later one without being hit in it.",
    modes: classics,
    feat: {
      anew: classic("stage"),
      unless: classic("wrecked"),
      crown: classic("cleared", ({ number }) => number >= 4),
    },
    emblem: `
      wwwwwww
      wiiibbw
      wiiibbw
      wiiibbw
      .wiibw.
      ..wiw..
      ...w...`,
  },
  {
    id: "earthguard",
    title: "Earthguard",
    metal: "silver",
    text: "Win Classic, from the first stage to the fifth.",
    modes: ["classic"],
    whole: true,
    feat: { crown: classic("cleared", ({ number }, { view }) => number === view.lastStage) },
    look: "Olive drab",
    emblem: `
      ..bbg..
      .ggbbb.
      gggbbgg
      bgbbggg
      bbbbbgb
      .bgbbb.
      ..ggb..`,
  },
  {
    id: "shave",
    title: "Close shave",
    metal: "bronze",
    text: "In Onslaught, have twelve near misses in one sector without being hit. Each brings your dash back sooner.",
    modes: onslaught,
    feat: { anew: on("sector"), unless: on("wrecked"), count: on("grazed"), times: 12 },
    emblem: `
      .....p.
      .....p.
      ..w....
      ..w..p.
      .wbw.p.
      wwwww..
      .o.o...`,
  },
  {
    id: "thief",
    title: "Stop, thief",
    metal: "bronze",
    text: "In Onslaught, shoot the thief that has snatched your weapon before it gets away.",
    modes: onslaught,
    feat: { count: on("robbed"), within: 3, crown: on("killed", ({ kind }) => kind === "thief") },
    emblem: `
      ..o.o..
      ...o...
      ..ooo..
      .ooyoo.
      ooyyyoo
      oooyooo
      .ooooo.`,
  },
  {
    id: "arsenal",
    title: "Arsenal",
    metal: "bronze",
    text: "In Onslaught, catch the weapons of three different colours in one wave.",
    modes: onslaught,
    feat: { anew: on("waveCleared"), count: on("empowered", ({ power }) => power), times: 3 },
    emblem: `
      ...g...
      r..g..b
      r..g..b
      r..g..b
      .......
      .w.w.w.
      ..www..`,
  },
  {
    id: "purist",
    title: "Purist",
    metal: "silver",
    text: "In Onslaught, make three chains in a wave without breaking one. Choose each target by its colour.",
    modes: onslaught,
    feat: { anew: on("wave"), unless: on("broken"), count: on("chained", (_, { view }) => !view.boss), times: 3 },
    emblem: `
      .yy....
      y..y...
      y.ww...
      .yw.w..
      ...wwy.
      ...y..y
      ....yy.`,
  },
  {
    id: "frenzy",
    title: "Frenzied",
    metal: "silver",
    text: "In Onslaught, begin five frenzies in one sector. Two chains with no break between them make one.",
    modes: onslaught,
    feat: { anew: on("sector"), count: on("frenzy"), times: 5 },
    emblem: `
      ...r...
      ..rr..r
      r.rorr.
      rroyorr
      royyyor
      roywyor
      .roywr.`,
  },
  {
    id: "duellist",
    title: "Duellist",
    metal: "silver",
    text: "In Onslaught, on medium or hard, topple the boss of sector 3 or a later one without being hit.",
    modes: onslaught,
    difficulty: "medium",
    feat: { anew: on("boss"), unless: on("wrecked"), crown: on("toppled", (_, { view }) => view.stage >= 3) },
    look: "Sea glass",
    emblem: `
      v.....v
      vvvvvvv
      vwwvwwv
      vw.v.wv
      vvvvvvv
      .v.v.v.
      v.....v`,
  },
  {
    id: "blitz",
    title: "Blitz",
    metal: "gold",
    text: "In Onslaught, on medium or hard, topple a boss within 35 seconds. Pick upgrades that work together.",
    modes: onslaught,
    difficulty: "medium",
    feat: { count: on("boss"), within: 35, crown: on("toppled") },
    emblem: `
      ...yyy.
      ..yyy..
      .yyy...
      .ywwyy.
      ...yy..
      ..yy...
      ..y....`,
  },
  {
    id: "starfall",
    title: "Starfall",
    metal: "gold",
    text: "Fly Onslaught from the first sector to the last, and topple the Mothership, on medium or hard.",
    modes: onslaught,
    difficulty: "medium",
    whole: true,
    feat: { crown: on("sectorCleared", ({ number }, { view }) => number === view.lastStage) },
    look: "Amethyst",
    emblem: `
      ...y...
      ...y...
      yyywyyy
      .ywwwy.
      ..ywy..
      .yy.yy.
      .y...y.`,
  },
];
