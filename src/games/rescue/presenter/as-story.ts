import type { Presenter, Seat } from "../../ui.ts";
import type { RescueLooks } from "../art/looks.ts";
import type { HauntView } from "../rules/haunt/view-types.ts";
import type { HauntKinds, RescueEvent, RescueKinds, RescueView } from "../rules/index.ts";
import type { RescueSeat } from "./seat.ts";
import { StoryPresenter } from "./story.ts";

function asStory(view: HauntView): RescueView {
  return {
    ...view,
    mode: "story",
    offer: null,
    room: { ...view.room, theme: "crypt" },
    monsters: view.monsters.map((monster) => ({ ...monster, kind: monster.missile ? "imp" : "skeleton" })),
    items: view.items.map((item) => ({
      ...item,
      kind: item.kind === "coin" || item.kind === "puppy" ? item.kind : "gem",
    })),
    puppies: view.puppies.map((puppy) => ({ ...puppy, home: "parlour" })),
  };
}

/** Shows Haunt in the story's art. */
export function presentAsStory(seat: Seat<HauntKinds, RescueLooks>): Presenter<RescueKinds, RescueLooks> {
  const presenter = new StoryPresenter(Object.create(seat, { view: { get: () => asStory(seat.view) } }) as RescueSeat);
  const react = presenter.react.bind(presenter);
  presenter.react = (event: RescueEvent): void => {
    if (["swing", "hit", "hurt", "heal", "enter"].includes(event.type)) react(event);
  };
  return presenter;
}
