import { readLevelFile } from "../games/catalogue.ts";
import type { Parcel } from "../runs/link.ts";
import { looksLikeRun, readRun } from "../runs/run-file.ts";
import type { TextFile } from "../stage/shelf.ts";
import type { House } from "./house.ts";
import { openTheatre } from "./screens/replay.ts";
import { openRunFile } from "./screens/runs.ts";
import { showTitle } from "./screens/title.ts";
import { useFile } from "./transfer.ts";

async function openLevel(house: House, file: TextFile, game?: string): Promise<void> {
  const { entry, custom } = readLevelFile(file, game);
  await showTitle(house, entry, { custom });
}

/** Opens a file that the player has not said the kind of: a run, or else a level. */
export function openFile(house: House, file: TextFile): Promise<void> {
  return useFile(file, () => (looksLikeRun(file) ? openRunFile(house, file) : openLevel(house, file)));
}

export function openParcel(house: House, parcel: Parcel): Promise<void> {
  return useFile({ name: "The link", text: parcel.text }, ({ text }) =>
    parcel.kind === "run"
      ? openTheatre(house, readRun(text))
      : openLevel(house, { name: "Shared level", text }, parcel.game),
  );
}
