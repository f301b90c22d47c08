import { capitalised } from "../../../stage/words.ts";
import type { LevelKind } from "../../editor/library.ts";
import { levelCodec } from "../game.ts";
import { whyUnplayable } from "../levels/layout.ts";
import { type BuiltLevel, isLevelFile } from "../levels/level-file.ts";
import { MAX_NAME } from "../rules/setup.ts";

export const builtLevels: LevelKind<BuiltLevel> = {
  codec: levelCodec,
  blank: { name: "Untitled", season: "spring", neutralsGrow: true, cities: [] },
  longestName: MAX_NAME,
  folders: { levels: "levels", drafts: "drafts" },
  ending: ".level.json",
  foreign: { name: "Planet Wars map", recognises: (text) => !isLevelFile(text) },
  columns: [
    { title: "Season", cell: ({ season }) => capitalised(season) },
    { title: "Cities", right: true, cell: ({ cities }) => String(cities.length) },
  ],
  whyUnplayable,
};
