import type { Command } from "commander";
import { SettingsFile } from "../arcade/settings.ts";
import { within } from "../core/problem.ts";
import { playbackOf, readLevelFile } from "../games/catalogue.ts";
import { nameOf } from "../games/entry.ts";
import type { LinkContent } from "../runs/link.ts";
import { looksLikeRun, readRun, writeRun } from "../runs/run-file.ts";
import type { TextFile } from "../stage/storage.ts";
import { DataFolder } from "../terminal/data-folder.ts";
import { inputName } from "./argument.ts";
import { print, WrongCall } from "./console.ts";
import { serverNamed } from "./interactive.ts";
import { DEFAULT_SITE } from "./site.ts";

function linkContentOf(file: TextFile & { game?: string }): LinkContent {
  if (!looksLikeRun(file))
    return { kind: "level", game: nameOf(readLevelFile(file, file.game).entry), text: file.text };
  const run = readRun(file.text);
  playbackOf(run).finish();
  return { kind: "run", text: writeRun(run) };
}

async function shortLink({ kind, text }: LinkContent, server: string | undefined): Promise<string> {
  if (!server) throw new WrongCall("--short needs a server. Give --server URL, or set QUADCADE_SERVER.");
  if (kind !== "run")
    throw new WrongCall("--short is for a run. A level gets a short link when its builder publishes it.");
  const [{ identityAt }, { linkSchema }] = await Promise.all([
    import("../online/identity.ts"),
    import("../online/answers.ts"),
  ]);
  const storage = new DataFolder();
  const settings = new SettingsFile(storage);
  await settings.load();
  const { api } = await identityAt(storage, server, { name: settings.values.player });
  return (await api.call("POST", "api/runs", linkSchema, text)).url;
}

export function addShare(program: Command): void {
  program
    .command("share")
    .description("print a link that holds a whole run or level")
    .argument("<file>", "a run, a level, a link, or - for standard input")
    .option("--site <url>", "where the browser arcade is hosted", DEFAULT_SITE)
    .option("--short", "upload a run to --server, and print its short link")
    .action(async (path: string, { site, short }: { site: string; short?: boolean }, command: Command) => {
      const file = await (await import("./input.ts")).fetchInput(path);
      const content = within(inputName(path), () => linkContentOf(file));
      if (short) return print(await shortLink(content, serverNamed(command.optsWithGlobals())));
      const { packLink } = await import("../runs/link.ts");
      print(site + within(inputName(path), () => packLink(content)));
    });
}
