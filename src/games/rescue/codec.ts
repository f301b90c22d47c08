import type { LevelCodec } from "../../core/game.ts";
import { Problem } from "../../core/problem.ts";
import { chartLevel } from "./lab/chart.ts";
import { readMap } from "./lab/moving-ai.ts";
import { isHouse, readHouse, writeHouse } from "./levels/haunt/house-file.ts";
import { houseSetup } from "./levels/haunt/index.ts";
import { facings } from "./rules/facing.ts";
import type { Floor } from "./rules/floor.ts";
import { faultsIn } from "./rules/haunt/faults.ts";
import { type House, lockOn, neighbourOf } from "./rules/haunt/house.ts";
import { COMPASS } from "./rules/hints.ts";
import type { RescueKinds } from "./rules/index.ts";

function strayDoors({ rooms }: House): string[] {
  return rooms.flatMap((room) =>
    facings
      .filter((side) => lockOn(room, side) && neighbourOf(rooms, room, side) < 0)
      .map((side) => `The ${COMPASS[side]} door of ${room.title} has no room behind it, so it is wall.`),
  );
}

export const houseCodec: Required<LevelCodec<House, RescueKinds>> = {
  endings: [".house"],
  recognises: isHouse,
  read(text, name) {
    const level = readHouse(text, name);
    return { level, notices: strayDoors(level) };
  },
  write: writeHouse,
  playable({ level, notices }) {
    const [fault] = faultsIn(level);
    if (fault)
      throw new Problem(
        `it cannot be won. At column ${fault.tile.x + 1}, row ${fault.tile.y + 1} of its map, ${fault.message}`,
      );
    return {
      title: level.name,
      author: level.author,
      goal: "Free every puppy in this house, and slay any boss.",
      mode: "haunt",
      setup: (choice) => houseSetup(level, choice),
      notices,
    };
  },
};

/** A scenario is recognised too, so that it is told what it is. */
function isChart(text: string): boolean {
  return /^\s*(type|height|width|version)\s/i.test(text);
}

/** A house, or a map of the Moving AI Lab. */
export const levelCodec: LevelCodec<House | { name: string; floor: Floor }, RescueKinds> = {
  endings: [".map", ".scen", ...houseCodec.endings],
  recognises: (text) => isChart(text) || isHouse(text),
  read: (text, name) =>
    isHouse(text) ? houseCodec.read(text, name) : { level: { name, floor: readMap(text) }, notices: [] },
  playable: ({ level, notices }) =>
    "floor" in level ? chartLevel(level.floor, level.name) : houseCodec.playable({ level, notices }),
};
