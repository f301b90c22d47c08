import { colour } from "../../stage/palette.ts";
import { type GameUi, walking } from "../ui.ts";
import { art } from "./art/index.ts";
import type { InvadersLooks } from "./art/looks.ts";
import { jingles, theme } from "./art/sounds.ts";
import { InvadersPresenter } from "./presenter.ts";
import type { InvadersKinds } from "./rules/index.ts";

export const ui: GameUi<InvadersKinds, InvadersLooks> = {
  art,
  logo: [colour.cream, colour.lime, colour.leaf, colour.teal],
  theme,
  jingles,
  demo: { mode: "classic", level: 2 },
  goal: () => "Shoot every alien before they land. Hits without a miss multiply your score; the saucer drops a gift.",
  bindings: () => [
    ...walking.filter(({ action }) => action === "left" || action === "right"),
    { action: "fire", label: "Fire; hold to keep firing", keys: ["space"], bar: "Fire", trigger: true, touch: "Fire" },
  ],
  lessons: () => [
    { text: "{left} and {right} move your ship", touch: "Drag anywhere to move your ship", actions: ["left", "right"] },
    { text: "{fire} fires. Hold it to keep firing", touch: "Hold Fire to keep firing", actions: ["fire"] },
  ],
  moment(event): string | null {
    if (event.type === "cleared") return `Stage ${event.number} cleared`;
    if (event.type === "wrecked") return "Ship lost";
    return event.type === "killed" && event.kind === "saucer" ? "Saucer shot down" : null;
  },
  present: (seat) => new InvadersPresenter(seat),
};
