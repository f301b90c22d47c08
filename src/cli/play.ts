import type { Command } from "commander";
import { showTitle } from "../arcade/screens/title.ts";
import { openArcade } from "./interactive.ts";
import { entryNamed, requestFrom, type SetupFlags, withSetup } from "./setup.ts";

export function addPlay(program: Command): void {
  withSetup(program.command("play").description("go straight to a game's title card")).action(
    async (name: string, flags: SetupFlags, command: Command) => {
      const entry = entryNamed(name);
      const request = await requestFrom(entry, flags);
      return openArcade(command.optsWithGlobals(), (arcade) => showTitle(arcade, entry, request));
    },
  );
}
