import { colour } from "../../stage/palette.ts";
import type { GameUi } from "../ui.ts";
import { art } from "./art/index.ts";
import type { RaidLooks } from "./art/looks.ts";
import { jingles, theme } from "./art/sounds.ts";
import { bindings, lessons } from "./presenter/bindings.ts";
import { RaidPresenter } from "./presenter/index.ts";
import { names } from "./presenter/words.ts";
import type { RaidKinds } from "./rules/index.ts";
import { buildingRows, isHero } from "./rules/kinds.ts";

const goals: Readonly<Record<string, string>> = {
  campaign: "Destroy every building but the walls. You lead the hero; the troops fight by themselves.",
  skirmish: "Destroy every building but the walls, fast. You lose when all on the field are dead.",
  expedition: "Win a star in each village, and bring down the hall of the citadel. Every troop costs gold.",
  siege: "Destroy every building in three minutes. Stars: half of them, the town hall, all.",
};

export const ui: GameUi<RaidKinds, RaidLooks> = {
  art,
  logo: [colour.cream, colour.gold, colour.orange, colour.rust],
  theme,
  jingles,
  demo: { mode: "siege", level: 6, from: 14 },
  goal: (mode) => goals[mode] ?? "",
  bindings,
  lessons,
  tips: (mode) => [["Click", mode === "siege" ? "Drop what is chosen" : "Troop to the nearest flag"]],
  touchTips: (mode) => [["Tap", mode === "siege" ? "Drop what is chosen" : "Troop to the nearest flag"]],
  moment(event): string | null {
    if (event.type === "ended") return event.won ? "Victory" : "Defeat";
    if (event.type === "cast") return names[event.spell];
    if (event.type === "died") return isHero(event.fighter) ? `The ${names[event.fighter]} falls` : null;
    return event.type === "collapsed" && buildingRows[event.building].role === "hall" ? "Town hall destroyed" : null;
  },
  present: (seat) => new RaidPresenter(seat),
};
