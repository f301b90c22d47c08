import { colour } from "../../stage/palette.ts";
import type { GameUi } from "../ui.ts";
import { art } from "./art/index.ts";
import { type RaidLooks, seatColours } from "./art/looks.ts";
import { theme } from "./art/music.ts";
import { jingles } from "./art/sounds.ts";
import { wardrobe } from "./art/wardrobe.ts";
import { titleButtons } from "./builder/index.ts";
import { VILLAGE_GOAL } from "./levels/village-file.ts";
import { bindings, isExpedition, lessons } from "./presenter/bindings.ts";
import { ghost } from "./presenter/ghost.ts";
import { guide } from "./presenter/guide.ts";
import { RaidPresenter } from "./presenter/index.ts";
import { names } from "./presenter/words.ts";
import type { RaidKinds } from "./rules/index.ts";
import { buildingRows, isHero } from "./rules/kinds.ts";

const goals: Readonly<Record<string, string>> = {
  campaign: "Destroy every building but the walls. You lead the hero; the troops fight by themselves.",
  skirmish: "Destroy every building but the walls, fast. You lose when all on the field are dead.",
  expedition:
    "Take each village by felling its hall, or half its buildings. Every troop costs gold: save some for the citadel at the end.",
  siege: "Destroy every building in three minutes. Stars: half of them, the town hall, all.",
};

export const ui: GameUi<RaidKinds, RaidLooks> = {
  art,
  wardrobe,
  logo: [colour.cream, colour.gold, colour.orange, colour.rust],
  liveries: seatColours.map((shade) => ({ colour: shade })),
  theme,
  jingles,
  demo: { mode: "expedition", level: 5, from: 16 },
  goal: (mode) => goals[mode] ?? VILLAGE_GOAL,
  bindings,
  lessons,
  ghost,
  guide: (mode) => (isExpedition(mode) ? guide() : []),
  hints: (mode) => (isExpedition(mode) ? [["1-9", "Troop"]] : []),
  tips(mode): [string, string][] {
    if (!isExpedition(mode) && mode !== "siege") return [["Click", "Troop to the nearest flag"]];
    return [
      ["Shift+arrow", "Cursor by five tiles"],
      ["Click", "Drop, or send hero"],
      ["Point", "Range and weakness"],
      ...(mode === "siege" ? [] : [["Right click", "Plant the rally flag"] satisfies [string, string]]),
    ];
  },
  touchTips: (mode) => [
    [
      "Tap",
      isExpedition(mode) || mode === "siege" ? "Drop what is chosen, or send the hero" : "Troop to the nearest flag",
    ],
    ["Tap a tower", "Its range and weakness"],
  ],
  moment(event): string | null {
    if (event.type === "ended") return event.won ? "Victory" : "Defeat";
    if (event.type === "sprung") return event.building === "guard" ? null : names[event.building];
    if (event.type === "rallied") return "Rally";
    if (event.type === "cast") return names[event.spell];
    if (event.type === "died") return isHero(event.fighter) ? `The ${names[event.fighter]} falls` : null;
    return event.type === "collapsed" && buildingRows[event.building].role === "hall" ? "Town hall destroyed" : null;
  },
  present: (seat) => new RaidPresenter(seat),
  extras: titleButtons,
};
