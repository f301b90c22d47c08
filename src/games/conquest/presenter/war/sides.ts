import { at } from "../../../../core/lists.ts";
import { capitalised } from "../../../../stage/words.ts";
import type { Seat } from "../../../ui.ts";
import { flagOf } from "../../art/looks.ts";
import type { ConquestKinds } from "../../rules/index.ts";
import type { ConquestView } from "../../rules/view.ts";
import type { SideView, WarView } from "../../rules/war/view.ts";

export function warOf({ war }: ConquestView): WarView {
  if (!war) throw new Error("This battle is not War's");
  return war;
}

export function ownSide(view: ConquestView): SideView {
  return at(warOf(view).sides, view.side);
}

export function hasAlly(view: ConquestView): boolean {
  return warOf(view).sides.some(({ owner }) => owner === "ally");
}

/** What to call each side. Where several play, a person's side goes by their name. */
export function namer({ view, nameOf }: Pick<Seat<ConquestKinds>, "view" | "nameOf">): (side: SideView) => string {
  return ({ owner, side }) => {
    if (view.players > 1 && side < view.players) return nameOf(side);
    return owner === "player" ? "You" : owner === "ally" ? "Ally" : capitalised(flagOf(side));
  };
}

/** The viewer first, then an ally, then the enemies with their own allies together. */
export function lineUp(view: ConquestView): SideView[] {
  const rank = ({ owner, team }: SideView): number => (owner === "player" ? -2 : owner === "ally" ? -1 : team);
  return warOf(view).sides.toSorted((a, b) => rank(a) - rank(b));
}
