import type { App } from "../../arcade/app.ts";
import { openSentRun } from "../../arcade/screens/challenge.ts";
import { Problem, withinAsync } from "../../core/problem.ts";
import { readRun } from "../../runs/run-file.ts";
import { fetchLinked, readShortLink } from "../links.ts";
import { Online } from "./common.ts";
import { showLevel } from "./level.ts";

/** Opens the run or the level of a short link. */
export async function openShortLink(app: App, address: string): Promise<void> {
  const link = readShortLink(address);
  if (!link) throw new Problem("The link is cut short or garbled. Copy the whole link again.");
  if (link.kind === "level") return showLevel(new Online(app, link.server), link.id);
  const { text } = await fetchLinked(link);
  await withinAsync("The link", () => openSentRun(app, readRun(text)));
}
