import { colour } from "../../stage/palette.ts";
import { type Binding, type GameUi, type Lesson, type Presenter, type Seat, walking } from "../ui.ts";
import { art } from "./art/index.ts";
import type { InvadersLooks } from "./art/looks.ts";
import { trimOf } from "./art/onslaught/ships.ts";
import { jingles, theme } from "./art/sounds.ts";
import { wardrobe } from "./art/wardrobe.ts";
import { species } from "./levels/onslaught/species.ts";
import { upgrades } from "./levels/onslaught/upgrades.ts";
import { ClassicPresenter } from "./presenter/classic.ts";
import { ghost } from "./presenter/ghost.ts";
import { guide } from "./presenter/guide.ts";
import { OnslaughtPresenter } from "./presenter/onslaught.ts";
import type { ClassicKinds } from "./rules/classic/index.ts";
import type { InvadersKinds } from "./rules/index.ts";
import type { OnslaughtKinds } from "./rules/onslaught/index.ts";

const bindings: Binding[] = [
  ...walking.filter(({ action }) => action === "left" || action === "right"),
  { action: "fire", label: "Fire; hold to keep firing", keys: ["space"], bar: "Fire", trigger: true, touch: "Fire" },
];
const dash: Binding = {
  action: "dash",
  label: "Dash through any harm",
  keys: ["down", "s"],
  bar: "Dash",
  touch: "Dash",
};

const lessons: Lesson[] = [
  { text: "{left} and {right} move your ship", touch: "Drag anywhere to move your ship", actions: ["left", "right"] },
  { text: "{fire} fires. Hold it to keep firing", touch: "Hold Fire to keep firing", actions: ["fire"] },
];
const onslaughtLessons: Lesson[] = [
  { text: "Shoot four of one colour in a row, and catch the weapon that falls", actions: ["chain"] },
  { text: "Pink hurts. {dash} dashes through it", touch: "Pink hurts. Dash passes through it", actions: ["dash"] },
];

export const ui: GameUi<InvadersKinds, InvadersLooks> = {
  art,
  wardrobe,
  logo: [colour.cream, colour.lime, colour.leaf, colour.teal],
  liveries: [{ colour: trimOf(0) }, { colour: trimOf(1) }],
  theme,
  jingles,
  ghost,
  demo: { mode: "onslaught", level: 2, from: 6 },
  goal: (mode) =>
    mode === "onslaught"
      ? "Stop each wave before it lands, then topple its boss. Four aliens of a colour in a row drop a weapon."
      : "Shoot every alien before they land. Hits without a miss multiply your score; the saucer drops a gift.",
  bindings: (mode) => (mode === "onslaught" ? [...bindings, dash] : bindings),
  touchTips: (mode) => (mode === "onslaught" ? [["Stick and Dash", "A dash goes the way that you last moved"]] : []),
  lessons: (mode) => (mode === "onslaught" ? [...lessons, ...onslaughtLessons] : lessons),
  guide: (mode) => (mode === "onslaught" ? guide() : []),
  moment(event): string | null {
    if (event.type === "cleared") return `Stage ${event.number} cleared`;
    if (event.type === "sectorCleared") return `Sector ${event.number} cleared`;
    if (event.type === "boss") return species[event.kind].title;
    if (event.type === "upgraded") return `${upgrades[event.upgrade].title} taken`;
    if (event.type === "wrecked") return "Ship lost";
    return event.type === "killed" && event.kind === "saucer" ? "Saucer shot down" : null;
  },
  present(seat): Presenter<InvadersKinds, InvadersLooks> {
    // The casts are safe, because a match keeps its mode, and so its kinds of view and event.
    return seat.view.mode === "onslaught"
      ? new OnslaughtPresenter(seat as Seat<OnslaughtKinds, InvadersLooks>)
      : new ClassicPresenter(seat as Seat<ClassicKinds, InvadersLooks>);
  },
};
