import { colour } from "../../../stage/palette.ts";
import { gap, type Widget } from "../../../stage/widget.ts";
import { figure } from "../../../stage/words.ts";
import { hues, weapons } from "../art/onslaught/looks.ts";
import { trimOf } from "../art/onslaught/ships.ts";
import type { OnslaughtView } from "../rules/onslaught/view.ts";

/** In characters. At its fullest, the bar takes all of an 80-column terminal. */
const GAUGE = 3;

function chainOf({ chain: { colour: hue, links, length, streak } }: OnslaughtView): Widget {
  const value = (hue ? hues[hue].mark.repeat(links) : "").padEnd(length, "·");
  // After one chain, another begins a frenzy.
  return { type: "stat", label: streak > 0 ? "Again" : "Chain", value, colour: hue ? hues[hue].middle : colour.steel };
}

function weaponOf({ ship: { powers } }: OnslaughtView): Widget[] {
  const [first] = powers;
  if (!first) return [];
  const { name, hue } = weapons[first.kind];
  const label = powers.length > 1 ? powers.map(({ kind }) => weapons[kind].hue.mark).join("") : name;
  return [{ type: "meter", label, value: first.left, max: 1, width: GAUGE, colour: hue.middle }];
}

export function barOf(view: OnslaughtView): Widget[] {
  const { score, frenzy, stage, wave, waves, ship, shotsReady, shotsAllowed, lives, maxLives } = view;
  const frenzied: Widget[] = [
    { type: "meter", label: "Frenzy", value: frenzy, max: 1, width: GAUGE, colour: colour.orange },
  ];
  return [
    { type: "stat", label: frenzy > 0 ? "" : "Score", value: figure(score).padEnd(6), colour: colour.gold },
    ...(frenzy > 0 ? frenzied : []),
    chainOf(view),
    ...weaponOf(view),
    gap,
    { type: "meter", label: "Gun", pip: "shot", value: shotsReady, max: shotsAllowed, colour: colour.ice },
    {
      type: "meter",
      label: "Dash",
      pip: "dot",
      value: Math.floor(ship.dashes),
      max: ship.mostDashes,
      colour: trimOf(ship.seat),
    },
    { type: "meter", label: "Lives", pip: "heart", value: lives, max: maxLives, colour: colour.red },
    {
      type: "stat",
      ...(wave > waves ? { label: "Boss", value: String(stage) } : { label: "Wave", value: `${stage}-${wave}` }),
    },
  ];
}
