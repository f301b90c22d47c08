import { colour } from "../../stage/palette.ts";
import type { GameUi, Lesson } from "../ui.ts";
import { art } from "./art/index.ts";
import { type ConquestLooks, inks, livery } from "./art/looks.ts";
import { songs } from "./art/music.ts";
import { jingles } from "./art/sounds.ts";
import { wardrobe } from "./art/wardrobe.ts";
import { titleButtons } from "./levels-screen.ts";
import { bindings, warBindings } from "./presenter/bindings.ts";
import { DuelPresenter } from "./presenter/duel.ts";
import { warGuide } from "./presenter/war/guide.ts";
import { WarPresenter } from "./presenter/war/index.ts";
import { momentOf } from "./presenter/war/reactions.ts";
import { companyOf, warGoal, warLessons, warTips, warTouchTips } from "./presenter/war/words.ts";
import type { ConquestKinds } from "./rules/index.ts";
import { sideColours } from "./rules/war/rows.ts";

const goal = "Send troops from your blue cities to take every other city. Choose a source, then a target.";

const lessons: Lesson[] = [
  { text: "Click your blue city, or press its letter.", touch: "Tap your blue city.", actions: ["choose"] },
  { text: "Now a target, the same way. Send more than its number to take it.", actions: ["order"] },
  {
    text: "The slider sets the share that goes: {send-25} to {send-100}, or the wheel.",
    touch: "The slider sets the share that goes.",
    actions: ["send-25", "send-50", "send-75", "send-100", "more", "fewer"],
  },
  {
    text: "Cities stop growing at 30. {cities} chooses all of yours, to strike together.",
    touch: "Cities stop growing at 30. Tap Cities for all of yours, and strike together.",
    actions: ["cities"],
  },
  { text: "A storm's shadow shows its path. Rain kills, lightning may, and snow slows." },
  { text: "Drag a box round troops in the field to give them new orders.", actions: ["box", "troops"] },
];

const tips: typeof warTips = [
  ["A-Z", "Source, then target"],
  ["Click", "Source, then target"],
];

export const ui: GameUi<ConquestKinds, ConquestLooks> = {
  art,
  wardrobe,
  logo: [colour.ice, colour.sky, colour.blue],
  liveries: sideColours.map((flag) => ({ colour: inks[flag], mark: livery[flag].badge })),
  theme: songs.spring,
  jingles,
  demo: { mode: "war", level: 3, difficulty: "hard", from: 30 },
  secret: { mode: "orrery", key: "*" },
  goal: (mode) => (mode === "war" ? warGoal : goal),
  company: (choice) => (choice.mode === "war" ? companyOf(choice) : "Against each other."),
  bindings: (mode) => (mode === "war" ? warBindings : bindings),
  hints: () => [["A-Z", "City"]],
  tips: (mode) => [
    ...(mode === "war" ? warTips : tips),
    ["Drag", "City to city, or a box"],
    ["Right-click", "Send, keep the choice"],
    ["Wheel", "Share to send"],
  ],
  touchTips: (mode) => [
    ["Tap", "Source, then target"],
    ["Drag", "City to city, or a box"],
    ["Slider", "Share to send"],
    ...(mode === "war" ? warTouchTips : []),
  ],
  lessons: (mode) => (mode === "war" ? warLessons : lessons),
  guide: (mode) => (mode === "war" ? warGuide() : []),
  moment: momentOf,
  // The score counts down with the clock, alike for everybody.
  progress: ({ level, cities }) =>
    (level.number - 1 + cities.filter(({ owner }) => owner === "player").length / cities.length) / level.count,
  present: (seat) => (seat.view.war ? new WarPresenter(seat) : new DuelPresenter(seat)),
  extras: titleButtons,
};
