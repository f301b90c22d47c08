// Makes the README's pictures, from games that `auto` plays: npm run build && npx tsx scripts/shots/cover.ts

import { writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { botPlayer } from "../../src/core/bots.ts";
import type { Game } from "../../src/core/game.ts";
import { range, sum } from "../../src/core/lists.ts";
import { findEntry } from "../../src/games/catalogue.ts";
import { type MatchRequest, startRecording } from "../../src/runs/match-request.ts";
import { botRun, quadcade, removeScratch, scratch, scratchFile, sleep } from "../../test/support/command.ts";
import { playOut } from "../../test/support/play.ts";
import { TerminalPlayer } from "../../test/support/terminal.ts";

const subjects: Record<string, MatchRequest> = {
  invaders: { mode: "onslaught", level: 3, seed: 1 },
  raid: { mode: "expedition", level: 5, seed: 1 },
  conquest: { mode: "war", level: 3, seed: 1 },
  rescue: { mode: "haunt", level: 2, seed: 1 },
};
const [SEARCHED_SECONDS, FILMED_SECONDS] = [120, 5];
const [WIDTH, HEIGHT, GAP] = [640, 368, 6];

/** The second at which the film with the most events begins. */
function busiest(game: Game, request: MatchRequest): number {
  const { match } = startRecording(game, request);
  const events = range(SEARCHED_SECONDS).map(() => 0);
  match.listen(() => events[Math.floor(match.tick / game.rules.ticksPerSecond)]++);
  playOut(match, botPlayer(game, "auto", match.seed), SEARCHED_SECONDS);
  const films = events.map((_, from) => sum(events.slice(from, from + FILMED_SECONDS), Math.sqrt));
  return films.indexOf(Math.max(...films));
}

async function inCells(run: string) {
  const path = `${scratch()}/cells.png`;
  const player = new TerminalPlayer(["resume", scratchFile("a.run.json", run)]);
  await player.see("Paused");
  await player.press("p");
  await player.gone("Paused");
  await sleep(300);
  await player.screenshot(path);
  player.close();
  return loadImage(path);
}

const sheet = createCanvas(2 * WIDTH + GAP, 2 * HEIGHT + GAP);
const context = sheet.getContext("2d");
context.imageSmoothingQuality = "high";
for (const [index, [name, request]] of Object.entries(subjects).entries()) {
  const { game } = findEntry(name);
  const from = busiest(game, request);
  const until = from + FILMED_SECONDS;
  const run = scratchFile("a.run.json", botRun(game, request, until + 1));
  const span = ["--from", String(from), "--until", String(until)];
  const { stdout, stderr } = quadcade(["export", run, "--to", `docs/pictures/${request.mode}.gif`, ...span]);
  process.stdout.write(stdout + stderr);
  const [x, y] = [(index % 2) * (WIDTH + GAP), Math.floor(index / 2) * (HEIGHT + GAP)];
  context.drawImage(await inCells(botRun(game, request, from + 2)), x, y, WIDTH, HEIGHT);
}
writeFileSync("docs/pictures/cells.png", sheet.toBuffer("image/png"));
removeScratch();
