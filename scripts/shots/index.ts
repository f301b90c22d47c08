// Writes a PNG of every screen and game, in both front ends, to shots/.
// Words after the command narrow it down: npm run shots -- invaders terminal

import { cpSync, existsSync, mkdirSync } from "node:fs";
import { entries } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { openBrowser } from "../../test/support/browser.ts";
import { botRun, removeScratch, scratch, scratchFile, sleep } from "../../test/support/command.ts";
import { TerminalPlayer } from "../../test/support/terminal.ts";
import { writeContactSheets } from "./contact-sheet.ts";
import { everyLook } from "./medals.ts";
import { writeVillageSheet } from "./raid-villages.ts";
import type { Tour } from "./tour.ts";

const wanted = (name: string): boolean => process.argv.slice(2).every((word) => name.includes(word));
let browser: Awaited<ReturnType<typeof openBrowser>> | undefined;

const folderOf = ({ data }: Tour): string => (typeof data === "function" ? data() : data);

async function inTerminal(tour: Tour, run: string | undefined): Promise<TerminalPlayer> {
  const { args = [], ...options } = tour.terminal || {};
  const home = scratch();
  if (tour.data) cpSync(folderOf(tour), home, { recursive: true });
  const words = [...args, ...(run ? [tour.opens ? "replay" : "resume", scratchFile("shot.run.json", run)] : [])];
  const player = new TerminalPlayer(words, { home, ...options });
  await player.see("Help");
  return player;
}

async function inBrowser(tour: Tour, run: string | undefined) {
  browser ??= await openBrowser({ everyFrame: true });
  const player = await browser.visit(tour.browser || {});
  if (tour.data) await player.stock(folderOf(tour));
  if (run) await player.drop("shot.run.json", run);
  return player;
}

mkdirSync("shots", { recursive: true });
if (wanted("raid-villages")) writeVillageSheet("shots/raid-villages.png");
for (const subject of ["arcade", ...entries.map(nameOf)]) {
  const entry = entries.find((each) => nameOf(each) === subject);
  if (entry && wanted(`${subject}-sheet`))
    await writeContactSheets((await entry.loadUi()).art, `shots/${subject}-sheet`);
  if (entry && wanted(`${subject}-looks`))
    await writeContactSheets(everyLook(await entry.loadUi()), `shots/${subject}-looks`);

  const { tours }: { tours: Tour[] } = existsSync(`scripts/shots/${subject}.ts`)
    ? await import(`./${subject}.ts`)
    : { tours: [{ name: "title" }, { name: "play", from: entry && { game: entry.game, until: 5 } }] };
  for (const tour of tours) {
    for (const [front, open] of [
      ["terminal", inTerminal],
      ["browser", inBrowser],
    ] as const) {
      if (tour[front] === false || !wanted(`${subject}-${tour.name}-${front}`)) continue;
      const { game, request = {}, until, bot } = tour.from ?? {};
      const player = await open(tour, game ? botRun(game, request, until, bot) : tour.opens?.());
      const snap = async (suffix?: string): Promise<void> => {
        const path = `shots/${[subject, tour.name, suffix, front].filter(Boolean).join("-")}.png`;
        await player.screenshot(path);
        console.log(path);
      };
      try {
        if (game) {
          await player.see("Paused");
          await player.press("p");
        } else if (entry) {
          await player.press(String(entries.indexOf(entry) + 1));
          await player.see("Start");
        }
        await (tour.walk ? tour.walk(player, snap) : sleep(150).then(() => snap()));
      } finally {
        await player.close();
      }
    }
  }
}
await browser?.close();
removeScratch();
