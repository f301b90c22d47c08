import { at } from "../../../core/lists.ts";
import { Problem } from "../../../core/problem.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { button, type Widget } from "../../../stage/widget.ts";
import { capitalised } from "../../../stage/words.ts";
import type { GameContext } from "../../context.ts";
import { livery, wornBy } from "../art/looks.ts";
import { builds } from "../art/war/looks.ts";
import { isWarLevel, strandedCities, whyUnplayable } from "../levels/layout.ts";
import { groundNames, grounds } from "../rules/land.ts";
import { duelOwners, kinds, type Level, MAX_POPULATION } from "../rules/setup.ts";
import type { Workbench } from "./workbench.ts";

// The two rows under the map. At 80 columns, a status has about 50 to itself.

const ownersInKeyOrder = [...duelOwners, "green", "gold"] as const;

function status(text: string, shade: Colour): Widget {
  return { type: "text", text, colour: shade };
}

/** What stops the level from being played, in brief: Test gives the whole reason. */
function fault(level: Level): Widget | undefined {
  const reason = whyUnplayable(level);
  if (!reason) return undefined;
  const isStranded = level.land && strandedCities(level).length > 0;
  const brief = isStranded ? "Troops cannot walk to the ringed cities" : capitalised(reason.replace(/;.*/, ""));
  return status(`${brief}.`, colour.salmon);
}

function cityStatus({ level, held }: Workbench): Widget {
  if (level.cities.length === 0) return status("Click the map, or press Enter, for a first city.", colour.silver);
  if (held) return status("Drag or arrows move it. Enter puts it down.", colour.gold);
  const ready = `Ready to play${isWarLevel(level) ? " as War" : ""}, with ${level.cities.length} cities.`;
  return fault(level) ?? status(ready, colour.lime);
}

function askPopulation(context: GameContext, bench: Workbench): void {
  const settle = (text: string): void => {
    if (/^\d+$/.test(text) && Number(text) <= MAX_POPULATION) bench.adjust({ population: Number(text) });
    else throw new Problem(`A population is a whole number from 0 to ${MAX_POPULATION}.`);
  };
  context.askText("Starting population", String(bench.subject.population), settle, { label: "People" });
}

export function cityBars(context: GameContext, bench: Workbench): Widget[][] {
  const { subject, build } = bench;
  const nextBuild = at(builds, (builds.indexOf(build) + 1) % builds.length);
  return [
    [
      ...ownersInKeyOrder.map((owner, index) => ({
        ...button(owner === "neutral" ? "Neutral" : capitalised(wornBy(owner)), String(index + 1), () =>
          bench.adjust({ owner }),
        ),
        colour: livery[wornBy(owner)].light,
        chosen: subject.owner === owner,
      })),
      {
        type: "choice",
        label: "Kind",
        key: "k",
        options: kinds.map(capitalised),
        value: kinds.indexOf(subject.kind),
        onChange: (index) => bench.adjust({ kind: at(kinds, index) }),
      },
    ],
    [
      { ...button(`People ${subject.population}`, "n", () => askPopulation(context, bench)), id: "population" },
      { ...button(capitalised(build), "b", () => bench.rebuild(nextBuild)), id: "build" },
      cityStatus(bench),
    ],
  ];
}

export function landBars({ landBrush, level }: Workbench): Widget[][] {
  const choose = (ground: typeof landBrush.ground): void => {
    landBrush.lift();
    landBrush.ground = ground;
  };
  const stranded = level.land && strandedCities(level).length > 0 ? fault(level) : undefined;
  return [
    groundNames.map((ground, index) => ({
      ...button(capitalised(ground), String(index + 1), () => choose(ground)),
      chosen: landBrush.ground === ground,
    })),
    [
      { ...button(`Brush ${landBrush.width}`, "b", () => landBrush.widen()), id: "brush" },
      stranded ?? status(grounds[landBrush.ground].about, colour.silver),
    ],
  ];
}
