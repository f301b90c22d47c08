import { type Medal, signsOf } from "../medals.ts";
import type { HauntKinds } from "./rules/index.ts";

/** Haunt's events are the story's, and more. */
const on = signsOf<HauntKinds>();

const story = ["story"];
const haunt = ["haunt"];

const [entered, hurt, party] = [on("enter"), on("hurt"), on("cheer")];

export const medals: readonly Medal[] = [
  {
    id: "ambush",
    title: "Boo!",
    metal: "bronze",
    text: "In the Story, hide under the bed, and fell a suit of armour with the ambush.",
    modes: story,
    feat: { count: on("ambush"), within: 0, crown: on("kill", ({ kind }) => kind === "armour") },
    emblem: `
      n......
      nww....
      nwwrrrn
      nrrrrrn
      n.....n
      n.y.y.n
      n.....n`,
  },
  {
    id: "gems",
    title: "Good nose",
    metal: "bronze",
    text: "In the Story, find the hidden gems of two rooms. Smash the furniture that your puppies bark at.",
    modes: story,
    feat: { count: on("pickup", ({ kind }) => kind === "gem"), times: 2 },
    emblem: `
      .......
      .iwibb.
      iwiibbb
      bbbbbbb
      .iibbb.
      ..ibb..
      ...b...`,
  },
  {
    id: "unbitten",
    title: "Unbitten",
    metal: "silver",
    text: "In the Story, slay the vampire without a wound in her room. Step out of each lunge, then strike.",
    modes: story,
    feat: { anew: entered, unless: hurt, crown: on("kill", ({ kind }) => kind === "vampire") },
    emblem: `
      .......
      .rr.rr.
      rrrrrrr
      rw...wr
      .w...w.
      .w...w.
      ..rrr..`,
  },
  {
    id: "homecoming",
    title: "Homecoming",
    metal: "silver",
    text: "Save all six puppies of the Story.",
    modes: story,
    whole: true,
    feat: { crown: party },
    look: "Party hats",
    emblem: `
      ...r...
      ..rrr..
      .rrrrr.
      rrrrrrr
      .ww.ww.
      .w...w.
      .w...w.`,
  },
  {
    id: "secret",
    title: "Sniffed out",
    metal: "bronze",
    text: "In Haunt, break into a secret room. Strike the wall where a puppy barks.",
    modes: haunt,
    feat: { crown: on("breach") },
    emblem: `
      ..yyy..
      .y...y.
      .....y.
      ...yy..
      ...y...
      .......
      ...w...`,
  },
  {
    id: "tumbler",
    title: "Tumbler",
    metal: "bronze",
    text: "In Haunt, roll through harm three times in one room, without a wound.",
    modes: haunt,
    feat: { anew: entered, unless: hurt, count: on("dodge"), times: 3 },
    emblem: `
      ..www..
      .w...w.
      w..b..w
      w.b...w
      w.b..w.
      .w.bb..
      ..w....`,
  },
  {
    id: "pits",
    title: "Long drop",
    metal: "bronze",
    text: "In Haunt, knock five monsters into the pits of one room. Stand so that the pit is behind them.",
    modes: haunt,
    feat: { anew: entered, count: on("tumble", ({ seat }) => seat === undefined), times: 5 },
    emblem: `
      ...w...
      ...w...
      .wwwww.
      ..www..
      n..w..n
      nn...nn
      nn...nn`,
  },
  {
    id: "return",
    title: "Return post",
    metal: "silver",
    text: "In Haunt, send back twelve missiles in one room with the hand mirror.",
    modes: haunt,
    feat: { anew: entered, count: on("reflect"), times: 12 },
    emblem: `
      .sss...
      swwws..
      swyws..
      swwws..
      .sssn..
      .....n.
      ......n`,
  },
  {
    id: "daybreak",
    title: "Daybreak",
    metal: "silver",
    text: "In Haunt, tear down a curtain and catch the vampire's mist in the sunlight.",
    modes: haunt,
    feat: { crown: on("sunburn") },
    emblem: `
      ...o...
      .o...o.
      ..yyy..
      o.ywy.o
      ..yyy..
      .o...o.
      ...o...`,
  },
  {
    id: "flawless",
    title: "Flawless",
    metal: "silver",
    text: "In Haunt, on medium or hard, slay the Grandfather Clock or the vampire without a wound.",
    modes: haunt,
    difficulty: "medium",
    feat: { anew: entered, unless: hurt, count: on("boss", ({ kind }) => kind !== "ratKing"), crown: on("cleared") },
    look: "Wizard hats",
    emblem: `
      .wwwww.
      wwwwwww
      w..w..w
      w..w..w
      wwwwwww
      .wwwww.
      .w.w.w.`,
  },
  {
    id: "spotless",
    title: "Light paws",
    metal: "gold",
    text: "In Haunt, on medium or hard, win six fights in a row without a wound.",
    modes: haunt,
    difficulty: "medium",
    feat: {
      anew: hurt,
      // The fight that brought the wound is not one of them.
      count: on("shut"),
      times: 6,
      crown: on("cleared"),
    },
    emblem: `
      ..p.p..
      p.p.p.p
      p.....p
      ..ppp..
      .ppppp.
      .ppppp.
      .pp.pp.`,
  },
  {
    id: "dawn",
    title: "Whole pack",
    metal: "gold",
    text: "Climb Haunt from the cellar to the tower, and bring every puppy home, on medium or hard.",
    modes: haunt,
    difficulty: "medium",
    whole: true,
    feat: { crown: party },
    look: "Crowns",
    emblem: `
      .......
      ww...ww
      www.www
      .wwwww.
      www.www
      ww...ww
      .......`,
  },
];
