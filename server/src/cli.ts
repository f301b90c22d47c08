#!/usr/bin/env node
import { existsSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { wholeNumber } from "../../src/cli/setup.ts";
import { messageOf, Problem } from "../../src/core/problem.ts";
import { serverAddress } from "../../src/runs/server-address.ts";
import { figure, plain } from "../../src/stage/words.ts";
import { version } from "../package.json";
import { defaultLimits, type Limits } from "./limits.ts";
import { log } from "./log.ts";
import type { ServerOptions } from "./server.ts";
import { backUp, restore } from "./store/backup.ts";
import { openDatabase, sqliteFile } from "./store/database.ts";
import { removeAny } from "./store/removal.ts";
import type { Database } from "./store/tables.ts";

type Flags = Omit<ServerOptions, "dist" | "limits"> & { limit?: Partial<Limits> };

const DEFAULT_PORT = 4748;

function webAddress(text: string): string {
  try {
    return serverAddress(text);
  } catch {
    throw new InvalidArgumentError("Give an address such as https://arcade.example.org.");
  }
}

function addLimits(text: string, given: Partial<Limits> = {}): Partial<Limits> {
  const changes = text.split(",").map((pair) => {
    const [name = "", value = ""] = pair.trim().split("=");
    if (Object.hasOwn(defaultLimits, name)) return [name, wholeNumber(1, 2_000_000_000)(value)];
    throw new InvalidArgumentError(`Give NAME=N, with one of these names: ${Object.keys(defaultLimits).join(", ")}.`);
  });
  return { ...given, ...Object.fromEntries(changes) };
}

/** A flag with its variable: `--public-url` is QUADCADE_PUBLIC_URL. */
function flag(usage: string, description: string): Option {
  const option = new Option(usage, description);
  return option.env(`QUADCADE_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

/** Not done by Commander, which would print the value, password and all. */
function checkUrls({ database, redis }: Flags): void {
  if (database && !/^postgres(ql)?:\/\//.test(database)) program.error("--database should begin with postgres://.");
  if (redis && !/^rediss?:\/\//.test(redis)) program.error("--redis should begin with redis:// or rediss://.");
  if (redis && !database) program.error("--redis needs --database too, or the processes would not share their tables.");
}

async function serve({ limit, ...flags }: Flags): Promise<void> {
  // Colyseus does not wait for its writes to Redis, and one that fails must not end every room.
  process.on("unhandledRejection", (error) => log("Unhandled:", error instanceof Error ? error.stack : error));
  // Nor must a reader of the log that has gone away.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  // Loaded here, so that the operator's commands need not wait for them.
  const [{ startServer }, { collectDefaultMetrics }] = await Promise.all([
    import("./server.ts"),
    import("prom-client"),
  ]);
  const { address, sshAddress, services, stop } = await startServer({
    ...flags,
    limits: limit,
    dist: import.meta.dirname,
  });
  collectDefaultMetrics({ register: services.metrics });
  const stopWithin = (seconds: number) => (): void => {
    log(`Stopping. Games have ${seconds} s to end.`);
    stop(seconds).then(() => process.exit(), fail);
  };
  process.on("SIGTERM", stopWithin(services.limits.stopSeconds));
  process.on("SIGINT", stopWithin(0));
  console.log(`Listening on ${address}`);
  if (sshAddress) console.log(`SSH on ${sshAddress}`);
  log(`The data is in ${flags.database ? "PostgreSQL" : sqliteFile(flags.data)}`);
}

/** Prints what `work` says. */
async function withDatabase(work: (db: Database) => Promise<string>, { mayBeNew = false } = {}): Promise<void> {
  const flags = program.opts<Flags>();
  if (!mayBeNew && !flags.database && !existsSync(sqliteFile(flags.data))) {
    throw new Problem(`There is no database in ${flags.data}. Give the server's --data or --database.`);
  }
  const db = await openDatabase(flags);
  console.log(plain(await work(db).finally(() => db.destroy())));
}

function rows(count: number): string {
  return `${figure(count)} ${count === 1 ? "row" : "rows"}`;
}

async function remove(db: Database, given: string): Promise<string> {
  // A short link ends in its id.
  const id = given.replace(/.*[/=]/s, "");
  const removed = await removeAny(db, id);
  if (!removed) throw new Problem(`There is no player, run or level with the id "${id}".`);
  return `Removed the ${removed} ${id}.`;
}

function complain(message: string): void {
  process.stderr.write(`quadcade-server: ${plain(message)}\n`);
}

function fail(error: unknown): never {
  complain(error instanceof Problem ? error.message : `stopped on an error of its own: ${messageOf(error)}`);
  if (process.env.QUADCADE_DEBUG) console.error(error);
  process.exit(1);
}

const program: Command = new Command("quadcade-server")
  .description("Serves the Quadcade arcade, with rooms, ranked tables, short links and published levels.")
  .version(version)
  .addOption(flag("--port <n>", "0 takes any free one").argParser(wholeNumber(0, 65_535)).default(DEFAULT_PORT))
  .addOption(flag("--host <address>", "what to listen on; 0.0.0.0 lets other machines in").default("127.0.0.1"))
  .addOption(flag("--public-url <url>", "where players find it, if that is not where it listens").argParser(webAddress))
  .addOption(
    flag("--data <dir>", "the SQLite database's folder").default(envPaths("quadcade-server", { suffix: "" }).data),
  )
  .addOption(flag("--database <url>", "a PostgreSQL database, in place of SQLite"))
  .addOption(flag("--redis <url>", "a Redis, through which processes share their rooms"))
  .addOption(flag("--ssh-port <n>", "also serve the arcade over SSH, on this port").argParser(wholeNumber(0, 65_535)))
  .addOption(flag("--process-url <url>", "in a cluster, where players reach this very process").argParser(webAddress))
  .addOption(flag("--trust-proxy <n>", "how many proxies in front add to X-Forwarded-For").argParser(wholeNumber(0, 9)))
  .addOption(flag("--limit <name=n,...>", "change limits").argParser(addLimits))
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "").trim()) })
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .hook("preAction", () => checkUrls(program.opts()))
  .action(serve);

program
  .command("backup <file>")
  .description("write all that the server keeps to a file; it may be running")
  .action((file: string) => withDatabase(async (db) => `Wrote ${rows(await backUp(db, file))} to ${file}.`));
program
  .command("restore <file>")
  .description("add what a backup holds and the database lacks")
  .action((file: string) =>
    withDatabase(async (db) => `Restored ${rows(await restore(db, file))}.`, { mayBeNew: true }),
  );
program
  .command("remove <id>")
  .description("remove a run, a level, or a player with all that is theirs")
  .action((id: string) => withDatabase((db) => remove(db, id)));

program.parseAsync().catch(fail);
