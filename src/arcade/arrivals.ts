import { Problem } from "../core/problem.ts";
import { entries, findEntry } from "../games/catalogue.ts";
import type { Entry } from "../games/entry.ts";
import type { Parcel } from "../runs/link.ts";
import { readRun } from "../runs/run-file.ts";
import { resolveChoice } from "../runs/ticket.ts";
import { stemOf, type TextFile } from "../stage/shelf.ts";
import type { House } from "./house.ts";
import { openTheatre } from "./screens/replay.ts";
import { openRunFile } from "./screens/runs.ts";
import { showTitle } from "./screens/title.ts";
import { useFile } from "./transfer.ts";

async function openLevel(house: House, entry: Entry, { name, text }: TextFile): Promise<void> {
  const { game } = entry;
  if (!game.readLevel) throw new Problem(`${game.title} has no level files.`);
  await showTitle(house, entry, { custom: game.readLevel(text, stemOf(name), resolveChoice(game, {})) });
}

/** Opens a file that the player has not said the kind of: a run, or else a level. */
export function openFile(house: House, file: TextFile): Promise<void> {
  const isRun = /\.run\.json$/i.test(file.name) || /"(summary|checkpoints)"/.test(file.text);
  const builder = entries.find(({ game }) => game.readLevel);
  return useFile(file, () => (builder && !isRun ? openLevel(house, builder, file) : openRunFile(house, file)));
}

export function openParcel(house: House, parcel: Parcel): Promise<void> {
  return useFile({ name: "The link", text: parcel.text }, (file) =>
    parcel.kind === "run" ? openTheatre(house, readRun(file.text)) : openLevel(house, findEntry(parcel.game), file),
  );
}
