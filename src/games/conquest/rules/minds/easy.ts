import type { Dice } from "../../../../core/dice.ts";
import { least } from "../../../../core/lists.ts";
import { distance } from "../../../../core/maths.ts";
import type { Send } from "../commands.ts";
import { idle } from "../orders.ts";
import type { DuelSide } from "../setup.ts";
import type { ConquestView } from "../view.ts";

/** Slow and direct: its fullest city marches on something near, and it never defends. */
export function easy(view: ConquestView, side: DuelSide, dice: Dice): Send[] {
  const ours = view.cities.filter((city) => city.owner === side);
  const from = least(ours, (city) => -idle(city) - dice.roll(4));
  if (!from) return [];
  const others = view.cities.filter((city) => city.owner !== side);
  const to = least(others, (city) => distance(from, city) + 4 * city.population + dice.roll(60));
  return to ? [{ type: "send", from: [from.id], to: to.id, percent: 75 }] : [];
}
