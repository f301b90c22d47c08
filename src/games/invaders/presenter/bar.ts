import { colour } from "../../../stage/palette.ts";
import { gap, group, text, type Widget } from "../../../stage/widget.ts";
import { figure } from "../../../stage/words.ts";
import { hues, weapons } from "../art/onslaught/looks.ts";
import { trimOf } from "../art/onslaught/ships.ts";
import type { OnslaughtShip, OnslaughtView } from "../rules/onslaught/view.ts";

/** In characters. At its fullest, the bar takes all of an 80-column terminal. */
const GAUGE = 3;

function chainOf({ chain: { colour: hue, links, length, streak } }: OnslaughtView): Widget {
  const value = (hue ? hues[hue].mark.repeat(links) : "").padEnd(length, "·");
  // After one chain, another begins a frenzy.
  return { type: "stat", label: streak > 0 ? "Again" : "Chain", value, colour: hue ? hues[hue].middle : colour.steel };
}

/** Where room is short, a weapon goes by its mark. */
function weaponOf({ powers }: OnslaughtShip, brief = powers.length > 1): Widget[] {
  const [first] = powers;
  if (!first) return [];
  const { name, hue } = weapons[first.kind];
  const label = brief ? powers.map(({ kind }) => weapons[kind].hue.mark).join("") : name;
  return [{ type: "meter", label, value: first.left, max: 1, width: GAUGE, colour: hue.middle }];
}

function gunOf(label: string, { bullets }: OnslaughtShip, { shotsAllowed }: OnslaughtView): Widget {
  return { type: "meter", label, pip: "shot", value: Math.floor(bullets), max: shotsAllowed, colour: colour.ice };
}

function dashesOf(label: string, { dashes, mostDashes, seat }: OnslaughtShip): Widget {
  return { type: "meter", label, pip: "dot", value: Math.floor(dashes), max: mostDashes, colour: trimOf(seat) };
}

/** Two ships have an end of the bar each, and what they share stands between them, without its labels. */
export function barOf(view: OnslaughtView, nameOf: (seat: number) => string): Widget[] {
  const { score, frenzy, stage, wave, waves, ship, allies, lives, maxLives } = view;
  const label = (words: string): string => (allies.length > 0 ? "" : words);
  const frenzied: Widget[] = [
    { type: "meter", label: label("Frenzy"), value: frenzy, max: 1, width: GAUGE, colour: colour.orange },
  ];
  const scoring: Widget[] = [
    { type: "stat", label: frenzy > 0 ? "" : label("Score"), value: figure(score).padEnd(6), colour: colour.gold },
    ...(frenzy > 0 ? frenzied : []),
    chainOf(view),
  ];
  const progress: Widget[] = [
    { type: "meter", label: label("Lives"), pip: "heart", value: lives, max: maxLives, colour: colour.red },
    {
      type: "stat",
      ...(wave > waves ? { label: "Boss", value: String(stage) } : { label: label("Wave"), value: `${stage}-${wave}` }),
    },
  ];
  if (allies.length === 0) {
    return [...scoring, ...weaponOf(ship), gap, gunOf("Gun", ship, view), dashesOf("Dash", ship), ...progress];
  }
  const [left = [], right = []] = [ship, ...allies]
    .sort((a, b) => a.seat - b.seat)
    .map((each) => [
      text(nameOf(each.seat), trimOf(each.seat)),
      gunOf("", each, view),
      dashesOf("", each),
      ...weaponOf(each, true),
    ]);
  return [group(...left), gap, ...scoring, ...progress, gap, group(...right.reverse())];
}
