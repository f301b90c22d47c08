import type { Command } from "commander";
import { KEYBOARD_SEATS } from "../arcade/party.ts";
import { showTitle } from "../arcade/screens/title.ts";
import { deepFirst } from "../core/game.ts";
import { MOST_SEATS } from "../core/seats.ts";
import { listingOf } from "../games/listings.ts";
import { WrongCall } from "./console.ts";
import { openArcade } from "./interactive.ts";
import { requestFrom, type SetupFlags, wholeNumber, withSetup } from "./setup.ts";

export function addPlay(program: Command): void {
  withSetup(program.command("play").description("go straight to a game's title card"))
    .option("--players <n>", "people at this keyboard: 1 or 2", wholeNumber(1, MOST_SEATS))
    .action(async (name: string, flags: SetupFlags, command: Command) => {
      // Only that game's rules are loaded, unless there is no such game and the others have to be named.
      const entry = (await listingOf(name)?.load()) ?? (await import("./game-argument.ts")).entryNamed(name);
      const { players = 1 } = flags;
      if (players > KEYBOARD_SEATS) {
        throw new WrongCall(`A terminal seats two. ${players} players need gamepads, in a browser: see quadcade web.`);
      }
      // The default modes are for one.
      const { modes } = entry.game;
      const mode = flags.mode ?? (players > 1 ? deepFirst(modes)[0]?.name : undefined);
      const request = await requestFrom(entry, { ...flags, mode });
      // A level file that is for the deep mode says so itself.
      if (request.custom) request.mode = flags.mode ?? modes.find((each) => (each.players ?? 1) >= players)?.name;
      return openArcade(command.optsWithGlobals(), (arcade) => showTitle(arcade, entry, request));
    });
}
