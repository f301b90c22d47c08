import type { Command } from "commander";
import { MOST_SEATS } from "../core/seats.ts";
import { MAX_SECONDS } from "../runs/run-file.ts";
import { STANDARD_INPUT } from "./argument.ts";
import { complain, WrongCall } from "./console.ts";
import type { EnvFlags } from "./env/serve.ts";
import { entryNamed } from "./game-argument.ts";
import { requestFrom, type SetupFlags, wholeNumber, withSetup } from "./setup.ts";

const MOST_ENVIRONMENTS = 4096;

async function openEnvironments(name: string, flags: SetupFlags & EnvFlags): Promise<void> {
  const entry = entryNamed(name);
  if (flags.level === STANDARD_INPUT)
    throw new WrongCall("Standard input carries env's requests. Give --level a file.");
  const request = await requestFrom(entry, flags);
  for (const notice of request.custom?.notices ?? []) complain(notice);
  await (await import("./env/serve.ts")).serve(entry, request, flags);
}

export function addEnv(program: Command): void {
  withSetup(program.command("env").description("serve training environments on standard input and output"))
    .option("--count <n>", "how many are stepped together", wholeNumber(1, MOST_ENVIRONMENTS), 1)
    .option("--players <n>", "seats: the learner has the first, and auto the rest", wholeNumber(1, MOST_SEATS))
    .option("--every <ticks>", "ticks in a step (default: a tenth of a second)", wholeNumber(1, 1_000_000))
    .option("--max-seconds <s>", "cut an episode short after this much game time", wholeNumber(1, MAX_SECONDS))
    .option("--describe", "list the observation and the actions, and stop")
    .action(openEnvironments);
}
