import { contains, type Size } from "../../../core/maths.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Hand } from "../../editor/tiles/workshop.ts";
import type { TrapKind } from "../art/looks.ts";
import { expeditionTuning } from "../levels/expedition.ts";
import { dropZoneOf, plotsOf, type VillageLevel } from "../levels/village.ts";
import { rangeThings } from "../presenter/advice.ts";
import { middleOf } from "../presenter/camera.ts";
import { landOf, plateThings, type RaidThing, standingThings, wardThings } from "../presenter/village.ts";
import { buildingRows } from "../rules/kinds.ts";
import { sizeOf } from "../rules/map.ts";

interface Viewing {
  /** Of every defence, and not only of the one at the cursor. */
  ranges: boolean;
  /** The tiles to show, if not all. */
  span: Size | null;
}

/** The village as its attacker would see it, and all that is hidden from them too. */
export function villageScene(level: VillageLevel, hand: Hand<VillageLevel>, viewing: Viewing): Scene {
  const { preview, drawing, cursor, focus } = hand;
  const plots = plotsOf(preview);
  // The land is slow to paint, so it does not follow a cursor that is only passing.
  const landed = drawing ? preview : level;
  const ground: RaidThing = { ...landOf(landed.map), noDrop: dropZoneOf(landed) };
  const ranges = plots.flatMap((plot) => {
    const weapon = expeditionTuning.buildings[plot.kind]?.weapon;
    return weapon && (viewing.ranges || contains(plot, cursor)) ? rangeThings(plot, weapon) : [];
  });
  const traps = plots
    .filter(({ kind }) => buildingRows[kind].role === "trap")
    .map((plot): RaidThing => ({ look: "trap", ...middleOf(plot), kind: plot.kind as TrapKind, state: "set" }));
  return {
    ...sizeOf(level.map),
    ground,
    things: [
      ...ranges,
      ...traps,
      ...standingThings(plots.toSorted((a, b) => a.y + a.height - b.y - b.height)),
      ...wardThings(plots),
      ...plateThings(plots),
    ],
    ...(viewing.span && { span: viewing.span, focus }),
    upright: "turn",
  };
}
