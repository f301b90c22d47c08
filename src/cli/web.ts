import { join } from "node:path";
import type { Command } from "commander";
import { messageOf } from "../core/problem.ts";
import { codeOf } from "../terminal/files.ts";
import { print, WrongCall } from "./console.ts";
import { serverNamed } from "./interactive.ts";
import { wholeNumber } from "./setup.ts";
import { DEFAULT_PORT } from "./site.ts";

async function openInBrowser(url: string): Promise<void> {
  const { spawn } = await import("node:child_process");
  const opener = { darwin: "open", win32: "explorer" }[String(process.platform)] ?? "xdg-open";
  const child = spawn(opener, [url], { stdio: "ignore", detached: true });
  child.on("error", () => print("No browser could be started. Open that address yourself."));
  child.unref();
}

export function addWeb(program: Command): void {
  program
    .command("web")
    .description("serve the browser arcade on 127.0.0.1")
    .option("--port <n>", "0 takes any free one", wholeNumber(0, 65_535), DEFAULT_PORT)
    .option("--no-open", "do not start a browser")
    .action(async ({ port, open }: { port: number; open: boolean }, command: Command) => {
      const online = serverNamed(command.optsWithGlobals());
      const { serve } = await import("./web-server.ts");
      const url = await serve(join(import.meta.dirname, "web"), port).catch((error: unknown) => {
        const cause = codeOf(error) === "EADDRINUSE" ? "is already in use" : `cannot be used (${messageOf(error)})`;
        throw new WrongCall(`Port ${port} ${cause}. Choose another with --port, or --port 0 for any free one.`);
      });
      print(`Quadcade is at ${url} (Ctrl-C stops it)`);
      if (online) print(`That is the offline arcade. To play online in a browser, open ${online}`);
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
      if (open) await openInBrowser(url);
    });
}
