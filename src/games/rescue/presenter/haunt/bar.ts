import { colour } from "../../../../stage/palette.ts";
import { cycle } from "../../../../stage/sprite.ts";
import { gap, group, text, type Widget } from "../../../../stage/widget.ts";
import { figure } from "../../../../stage/words.ts";
import { coats } from "../../art/figures/hero.ts";
import type { HauntHeroView, HauntView } from "../../rules/haunt/view-types.ts";

function heartsOf({ health, maxHealth }: HauntHeroView): Widget {
  return { type: "meter", label: "", pip: "heart", value: health, max: maxHealth, colour: colour.red };
}

function rollOf(label: string, { rollIn }: HauntHeroView): Widget {
  return { type: "meter", label, pip: "dot", value: Number(rollIn === 0), max: 1, colour: colour.aqua };
}

/** Two heroes have an end of the bar each, and what they share stands between them. */
export function barOf(view: HauntView, nameOf: (seat: number) => string): Widget[] {
  const { hero, others, inventory, floor, saved, score, skipped, waiting } = view;
  const [friend] = others;
  const spare = inventory.hearts > 0 ? [text(`+${inventory.hearts}`, colour.salmon)] : [];
  const purse: Widget[] = [
    { type: "stat", label: "Puppies", value: `${saved.length}/${saved.length + floor.puppies}`, colour: colour.pink },
    { type: "stat", label: "Coins", value: String(inventory.coins), colour: colour.gold },
    { type: "stat", label: "Keys", value: String(inventory.keys), colour: colour.cream },
  ];
  const label = skipped ? "Unranked" : friend ? "" : "Score";
  // Two heroes leave no room for the label, and a bare number would be read as more keys.
  const total: Widget = { type: "stat", label, value: figure(score) + (label ? "" : " pts"), colour: colour.white };
  if (!friend) return [heartsOf(hero), ...spare, rollOf("Roll", hero), gap, ...purse, gap, total];

  const [left = [], right = []] = [hero, friend]
    .sort((a, b) => a.seat - b.seat)
    .map((each) => [text(nameOf(each.seat), cycle(coats, each.seat)), heartsOf(each), rollOf("", each)]);
  const middle = waiting ? [text(`${nameOf(friend.seat)} is choosing`, colour.white)] : [...spare, ...purse, total];
  return [group(...left), gap, ...middle, gap, group(...right.reverse())];
}
