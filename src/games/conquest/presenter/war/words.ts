import type { Choice } from "../../../../core/game.ts";
import { at } from "../../../../core/lists.ts";
import type { Lesson } from "../../../ui.ts";
import { scenariosFor, warTuning } from "../../levels/war.ts";

export const warGoal =
  "Take cities until your enemies yield. People are also money: spend them on larger towns, towers and forges.";

export function companyOf(choice: Choice): string {
  const { players = 1 } = choice;
  const { name, sides, teams } = at(scenariosFor(choice), 0);
  if (sides < players) return `${name} has only ${sides} sides. Choose another level.`;
  if (teams)
    return `P1 and P2 are allies, against ${["the computer", "P3 and the computer", "P3 and P4"][players - 2]}.`;
  return `${name}: against each other${sides > players ? " and the computer" : ""}. For allies, choose Alliance.`;
}

export const warLessons: Lesson[] = [
  {
    text: "Click a city in your colour, or press its letter.",
    touch: "Tap a city in your colour.",
    actions: ["choose"],
  },
  { text: "Now a target. Send more than its number: the seconds show the march.", actions: ["order"] },
  { text: "An enemy town's fire costs any army about a dozen. Attack in big waves." },
  {
    text: "Choose a town and press {raise} to raise it. It then grows faster.",
    touch: "Tap a town, then Raise. It then grows faster.",
    actions: ["built"],
  },
  {
    text: "A town, {supply}, then a target: it sends on its surplus by itself.",
    touch: "A town, Supply, then a target: it sends on its surplus.",
    actions: ["supplied"],
  },
  {
    text: "{cities} chooses all your cities, and {send-25} to {send-100} the share that goes.",
    touch: "Cities chooses all of yours. The slider sets the share.",
    actions: ["cities", "more", "send-25", "send-50", "send-75", "send-100"],
  },
  { text: `A town with fewer than ${warTuning.sparse.people} people grows at half pace. Leave a few.` },
  { text: "Roads are quick. Woods are slow, but hide troops from city fire." },
  {
    text: "Choose a city, then Shift and a target's letter, to see the route.",
    touch: "Choose a city, then hold a target, to see the route.",
  },
  { text: "A tower shoots far, and a forge arms all your troops. Neither grows." },
  { text: "Losses charge your commander's power: {power}.", touch: "Losses charge your commander's power." },
];

export const warTips: [keys: string, meaning: string][] = [
  ["A-Z, click", "Source, then target"],
  ["Shift+A-Z", "See the route there"],
];

export const warTouchTips: [gesture: string, meaning: string][] = [
  ["Hold a target", "See the route"],
  ["Raise, Tower, Forge", "Build in a city"],
  ["Supply", "A standing order"],
  ["Green button", "Commander's power"],
];
