import type { App } from "../../arcade/app.ts";
import { linkSchema } from "../answers.ts";
import { Online, showLink } from "./common.ts";

/** Uploads a run's file, and shows its short link. */
export async function shareRun(app: App, server: string, text: string): Promise<void> {
  const { api } = await new Online(app, server).signIn();
  await showLink(app, "This run's link", (await api.call("POST", "api/runs", linkSchema, text)).url);
}
