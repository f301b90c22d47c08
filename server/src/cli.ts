#!/usr/bin/env node
import { Command, Option } from "commander";
import { wholeNumber } from "../../src/cli/setup.ts";
import { type ServerOptions, startServer } from "./server.ts";

await new Command("quadcade-server")
  .addOption(new Option("--port <n>", "0 takes any free one").argParser(wholeNumber(0, 65_535)).default(4748))
  .option("--host <address>", "what to listen on", "127.0.0.1")
  .option("--data <dir>", "the folder of the SQLite database", "quadcade-data")
  .action(async (flags: Omit<ServerOptions, "dist">) => {
    const server = await startServer({ ...flags, dist: import.meta.dirname });
    console.log(`Listening on ${server.address}`);
    process.once("SIGTERM", () => server.stop().then(() => process.exit()));
  })
  .parseAsync();
