import { readLevelFile } from "../games/catalogue.ts";
import type { LinkContent } from "../runs/link.ts";
import { looksLikeRun, readRun } from "../runs/run-file.ts";
import type { TextFile } from "../stage/storage.ts";
import type { App } from "./app.ts";
import { openSentRun } from "./screens/challenge.ts";
import { openRunFile } from "./screens/runs.ts";
import { showTitle } from "./screens/title.ts";
import { useFile } from "./transfer.ts";

async function openLevel(app: App, file: TextFile, game?: string): Promise<void> {
  const { entry, custom } = readLevelFile(file, game);
  await showTitle(app, entry, { custom });
}

/** Opens a file that the player has not said the kind of: a run, or else a level. */
export function openFile(app: App, file: TextFile): Promise<void> {
  return useFile(file, (opened) => (looksLikeRun(opened) ? openRunFile(app, opened) : openLevel(app, opened)));
}

export function openLinkContent(app: App, content: LinkContent): Promise<void> {
  return useFile({ name: "The link", text: content.text }, ({ text }) =>
    content.kind === "run"
      ? openSentRun(app, readRun(text))
      : openLevel(app, { name: "Shared level", text }, content.game),
  );
}
