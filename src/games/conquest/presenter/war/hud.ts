import { colour } from "../../../../stage/palette.ts";
import { gap, group, type Stat, type Widget } from "../../../../stage/widget.ts";
import { clockTime, plain } from "../../../../stage/words.ts";
import { flagOf, inks, livery } from "../../art/looks.ts";
import { groundAt, grounds } from "../../rules/land.ts";
import type { CityView, ConquestView } from "../../rules/view.ts";
import { commanders, mapKinds, tempers, works } from "../../rules/war/rows.ts";
import type { SideView } from "../../rules/war/view.ts";
import { CRACKING } from "./scene.ts";
import { powerAim, type WarSelection } from "./selection.ts";
import { lineUp, ownSide, warOf } from "./sides.ts";

/** Seconds for which the fall of the limits is counted down. */
export const COUNTDOWN = 30;

/** In characters, by the number of sides. */
const BAR_WIDTHS = [0, 0, 14, 6, 4];

/** A side's people, and a bar against the strongest; on the Hill, against the time that wins it. */
function standingOf(view: ConquestView, side: SideView, name: string): Widget {
  const { sides, hill } = warOf(view);
  const { strength, status, held } = side;
  const flag = flagOf(side.side);
  const isOut = status !== "fighting";
  const shade = isOut ? colour.steel : inks[flag];
  const [value, max] = hill ? [held, hill.seconds] : [strength, Math.max(1, ...sides.map((each) => each.strength))];
  const people = `${livery[flag].badge} ${isOut ? "out" : String(strength).padEnd(3)}`;
  return group(
    { type: "stat", label: name, value: people, colour: shade },
    { type: "meter", label: "", value, max, colour: shade, rounds: true, width: BAR_WIDTHS[sides.length] },
    ...(hill ? [{ type: "stat", label: "", value: `${Math.floor(held)}s`.padEnd(3), colour: shade } as const] : []),
  );
}

/** The time to whatever comes next; with nothing coming, the time so far. */
function clockOf(view: ConquestView): Stat {
  const { ice, limitsFallIn, endsIn, beginsIn, choosing } = warOf(view);
  const until = (label: string, seconds: number, shade = colour.salmon): Stat => {
    return { type: "stat", label, value: clockTime(Math.ceil(seconds)), colour: shade };
  };
  if (view.phase === "briefing") return until("Starts", choosing ?? beginsIn, colour.cream);
  if (limitsFallIn === 0) return until("Ends", endsIn);
  if (limitsFallIn <= COUNTDOWN) return until("Limits", limitsFallIn);
  if (!ice) return { type: "stat", label: "", value: clockTime(view.seconds), colour: colour.cream };
  return until(
    ice.frozen ? "Thaw" : "Ice",
    ice.changesIn,
    ice.frozen && ice.changesIn <= CRACKING ? colour.salmon : colour.ice,
  );
}

export function standingsBar(view: ConquestView, nameOf: (side: SideView) => string): Widget[] {
  return [...lineUp(view).map((side) => standingOf(view, side, nameOf(side))), gap, clockOf(view)];
}

/** Another side's city tells of its commander, since its walls already show the rest. */
function describe(view: ConquestView, city: CityView): string {
  const { hill, sides, figures } = warOf(view);
  const { id, building, level, population, growth, cap, kind, works: work } = city;
  const troops = { standard: "", strong: ", knights", fast: ", riders" }[kind];
  if (id === hill?.city) return `The hill: hold it for ${hill.seconds}s in all`;
  const { owner, temper, commander, charge = 0 } = sides[city.side ?? -1] ?? {};
  if (owner !== "player" && commander) {
    const power = `${commanders[commander].title} ${Math.floor(100 * charge)}%`;
    return temper ? `${tempers[temper].title}, ${power}` : power;
  }
  if (work) return `${works[work.work].title}: ready in ${Math.ceil(work.seconds)}s`;
  if (building === "town" && owner === undefined && !view.level.neutralsGrow)
    return `Once taken${troops}: +${growth}/s to ${cap}`;
  if (building === "town" && population < figures.sparse.people)
    return `Under ${figures.sparse.people} people: grows slowly`;
  if (building === "town") return `Level ${level}${troops}: +${growth}/s to ${cap}`;
  return building === "tower" ? `Tower${troops}: shoots far` : `Forge${troops}: arms all troops`;
}

const powerPrompts = { place: "where?", friend: "which friendly city?", enemy: "which enemy city?", nothing: "" };

/** What the tool in hand wants; or what is pointed at; or which battle this is. */
export function statusLine(view: ConquestView, selection: WarSelection): string {
  const { armed, aimedCity, aim, cities } = selection;
  const { land, map } = warOf(view);
  const { commander } = ownSide(view);
  if (armed === "supply") return cities.length > 0 ? "Supply which city? Itself to stop" : "Supply from which city?";
  if (armed === "mark") return "Mark which city for your ally?";
  if (armed === "power") return commander ? `${commanders[commander].power}: ${powerPrompts[powerAim(view)]}` : "";
  if (armed) return `${works[armed].title}: which city?`;
  const city = aimedCity ?? (cities.length === 1 ? cities[0] : undefined);
  if (city) return describe(view, city);
  const ground = aim ? groundAt(land, aim) : "open";
  if (ground !== "open") return grounds[ground].title;
  const { number, count, title } = view.level;
  return `${count > 1 ? `${number}/${count} ` : ""}${plain(title)}${map ? `: ${mapKinds[map].title}` : ""}`;
}
