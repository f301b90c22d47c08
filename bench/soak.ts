// Plays Invaders in a pty for half an hour, retrying after each loss, and prints the memory in use. Linux only.
// Run: npx tsx bench/soak.ts [minutes]

import { removeScratch } from "../test/support/command.ts";
import { usage } from "./play.ts";
import { inInvaders, weaveAndFire } from "./terminal.ts";

const minutes = Number(process.argv[2] ?? 30);
const player = await inInvaders();
const start = Date.now();
for (let minute = 1; minute <= minutes; minute++) {
  while (Date.now() - start < 60_000 * minute) {
    await weaveAndFire(player)();
    if (player.text().includes("Retry")) await player.press("f2");
    if (player.text().includes("Paused")) await player.press("p");
    player.output = "";
  }
  console.log(`Minute ${minute}: ${usage(player.pty.pid).megabytes.toFixed(1)} MB`);
}
player.close();
removeScratch();
