#!/usr/bin/env node
import { messageOf, Problem } from "../core/problem.ts";
import { complain, outputFailed, WrongCall } from "./console.ts";
import { openArcade } from "./interactive.ts";

async function main(): Promise<void> {
  process.stdout.on("error", outputFailed);
  // With no arguments to read, the menu need not wait for the code that reads them.
  if (process.argv.length === 2) await openArcade({});
  else await (await import("./program.ts")).runProgram();
}

main().catch((error: unknown) => {
  complain(error instanceof Problem ? error.message : `stopped on an error of its own: ${messageOf(error)}`);
  if (process.env.QUADCADE_DEBUG) console.error(error);
  process.exit(error instanceof WrongCall ? 2 : 1);
});
