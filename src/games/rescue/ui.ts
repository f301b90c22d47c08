import { jingle } from "../../sound/notation.ts";
import { colour } from "../../stage/palette.ts";
import { type Binding, type GameUi, type Lesson, walking } from "../ui.ts";
import { coats } from "./art/figures/hero.ts";
import { art } from "./art/index.ts";
import type { RescueLooks } from "./art/looks.ts";
import { creak, fanfare, lament, theme } from "./art/music.ts";
import { wardrobe } from "./art/wardrobe.ts";
import { titleButtons } from "./builder/index.ts";
import { bossKinds, foes } from "./levels/haunt/monsters.ts";
import { ghost } from "./presenter/ghost.ts";
import { guide } from "./presenter/haunt/guide.ts";
import { HauntPresenter } from "./presenter/haunt/index.ts";
import { LabPresenter } from "./presenter/lab.ts";
import type { HauntSeat, RescueSeat } from "./presenter/seat.ts";
import { StoryPresenter } from "./presenter/story.ts";
import type { RescueKinds } from "./rules/index.ts";

interface Guide {
  goal: string;
  bindings: Binding[];
  tips: [keys: string, meaning: string][];
  lessons: Lesson[];
}

const steps = walking.map(({ action }) => action);

const story: Guide = {
  goal: "A vampire has stolen the puppies! Clear each room of monsters, pick up its puppy, and save them all in five minutes.",
  bindings: [
    ...walking,
    { action: "strike", label: "Strike", keys: ["space", "j"], bar: "Strike", trigger: true, touch: "Strike" },
    { action: "hide", label: "Hide under the bed", keys: ["g"], bar: "Hide", touch: "Hide" },
    { action: "inventory", label: "Inventory", keys: ["e"], bar: "Bag", touch: "Bag" },
    { action: "hint", label: "Hint", keys: ["h"], bar: "Hint", touch: "Hint" },
    { action: "skip", label: "Skip to the vampire (unranked)", keys: ["pagedown"] },
  ],
  tips: [],
  lessons: [
    { text: "Walk with the arrows or WASD", touch: "Drag anywhere to walk", actions: steps },
    {
      text: "{strike} swings your sword. Furniture hides coins!",
      touch: "Tap Strike. Furniture hides coins!",
      actions: ["strike"],
    },
    { text: "Red ground shows where a blow will land" },
  ],
};

const haunt: Guide = {
  goal: "Free the puppies of a haunted house, and slay the master of each floor. Every puppy has a job, and three go with you.",
  bindings: [
    ...walking,
    {
      action: "strike",
      label: "Strike the nearest monster",
      keys: ["space", "j"],
      bar: "Strike",
      trigger: true,
      touch: "Strike",
    },
    { action: "roll", label: "Roll through harm", keys: ["x", "k"], bar: "Roll", touch: "Roll" },
    { action: "hide", label: "Hide under the bed", keys: ["g"], bar: "Hide", touch: "Hide" },
    { action: "hint", label: "Hint", keys: ["h"], bar: "Hint", touch: "Hint" },
  ],
  tips: [["Walk up to it", "Open it, or buy"]],
  lessons: [
    { text: "Walk with the arrows or WASD", touch: "Drag anywhere to walk", actions: steps },
    { text: "{strike} strikes, and aims itself", touch: "Tap Strike. It aims itself", actions: ["strike"] },
    {
      text: "{roll} rolls: nothing hurts you in a roll",
      touch: "Tap Roll: nothing hurts you in a roll",
      actions: ["roll"],
    },
    { text: "Red ground is about to hurt. Step off it, or roll" },
    { text: "The sign by a door tells what is behind it" },
  ],
};

const lab: Guide = {
  goal: "Watch A* look for you: green is the frontier, red has been examined and rejected, and blue is the shortest route.",
  bindings: [
    ...walking.map((binding) => ({ ...binding, bar: undefined })),
    { action: "follow", label: "Creature follows, or waits", keys: ["space"], bar: "Follow", touch: "Follow" },
    { action: "camera", label: "View the creature; zoom a map", keys: ["c"], bar: "View", touch: "View" },
    { action: "step", label: "Step the search", keys: ["n"], bar: "Step", repeats: true, touch: "Step" },
    { action: "slower", label: "Slower", keys: ["-"], bar: "Speed", touch: "Slow" },
    { action: "faster", label: "Faster", keys: ["+", "="], bar: "Speed", touch: "Fast" },
    { action: "restart", label: "Run the search again", keys: ["r"], bar: "Run", touch: "Run" },
    { action: "wall", label: "Draw or erase the wall ahead", keys: ["j"], bar: "Wall" },
    { action: "origin", label: "Start the search from here", keys: ["b"] },
    { action: "hint", label: "Hint", keys: ["h"] },
  ],
  tips: [
    ["Drag", "Draw or erase walls"],
    ["Right-click", "Move there"],
  ],
  lessons: [
    {
      text: "Walk with the arrows or WASD: the search follows you",
      touch: "Walk with the stick: the search follows you",
      actions: steps,
    },
    {
      text: "{step} steps the search and {restart} runs it again",
      touch: "Step and Run take you through the search",
      actions: ["step", "restart"],
    },
    { text: "Drag to draw walls, or press {wall}", touch: "Drag to draw walls", actions: ["wall"] },
  ],
};

/** A map that somebody brought is shown in the lab too, with no creature in it. */
const chart: Guide = { ...lab, bindings: lab.bindings.filter(({ action }) => action !== "follow") };

function guideTo(mode: string): Guide {
  return { story, haunt, lab }[mode] ?? chart;
}

function moment(event: RescueKinds["event"]): string | null {
  if (event.type === "climb") return "Up the stairs";
  if (event.type === "breach") return "A secret room";
  if (event.type === "pickup" && event.kind === "puppy") return "A puppy saved";
  if (event.type === "pickup" && event.kind === "bed") return "The bed found";
  if (event.type !== "kill" && event.type !== "transform" && event.type !== "boss") return null;
  const what = { kill: "slain", transform: "changes", boss: "appears" }[event.type];
  return bossKinds.includes(event.kind) ? `The ${foes[event.kind].title.toLowerCase()} ${what}` : null;
}

export const ui: GameUi<RescueKinds, RescueLooks> = {
  art,
  wardrobe,
  logo: [colour.cream, colour.pink, colour.magenta],
  liveries: coats.map((coat) => ({ colour: coat })),
  theme,
  demo: { mode: "haunt", level: 2, from: 4 },
  jingles: { start: jingle(creak), won: jingle(fanfare), lost: jingle(lament) },
  goal: (mode) => guideTo(mode).goal,
  bindings: (mode) => guideTo(mode).bindings,
  tips: (mode) => guideTo(mode).tips,
  touchTips: (mode) => (mode === "story" || mode === "haunt" ? [] : [["Drag elsewhere", "Draw or erase walls"]]),
  lessons: (mode) => guideTo(mode).lessons,
  guide: (mode) => (mode === "haunt" ? guide() : []),
  moment,
  ghost,
  extras: titleButtons,
  // The casts are safe, because a match never changes its mode.
  present(seat) {
    if (seat.view.mode === "haunt") return new HauntPresenter(seat as HauntSeat);
    return new (seat.view.mode === "lab" ? LabPresenter : StoryPresenter)(seat as RescueSeat);
  },
};
