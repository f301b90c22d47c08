// The cost of a tick with a large army, and the speed of a replay. Usage: npx tsx bench/raid.ts
import { Match } from "../src/core/match.ts";
import { dropSpots } from "../src/games/raid/bot/siege.ts";
import { raid } from "../src/games/raid/game.ts";
import { troopKinds } from "../src/games/raid/rules/kinds.ts";
import { auto, play } from "../test/raid/players.ts";

/** Processor time, which a busy machine does not inflate: the median of several runs, after one to warm up. */
function milliseconds(work) {
  const runs = Array.from({ length: 8 }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return runs.slice(1).sort((a, b) => a - b)[3];
}

const CROWD_TICKS = 600;

/** Half a minute in the largest village, all round which troops are dropped. They march, breach and retarget throughout. */
function tickWith(troops) {
  const setup = raid.setup({ mode: "campaign", level: 3 }, 1);
  Object.assign(setup.villages[0], { gates: [], army: Object.fromEntries(troopKinds.map((kind) => [kind, 400])) });
  // Nobody dies, and buildings are as much stronger as the army is larger, so both sizes fight the same battle.
  for (const stats of Object.values(setup.tuning.troops)) Object.assign(stats, { hp: 100_000, blast: 0 });
  for (const stats of Object.values(setup.tuning.buildings)) stats.hp *= troops / 2;
  const start = new Match(raid.rules, setup, 1);
  const spots = dropSpots(start.view);
  const drops = Array.from({ length: troops }, (_, index) => ({
    type: "deploy",
    troop: troopKinds[index % troopKinds.length],
    at: spots[(index * 7919) % spots.length],
  }));
  return (
    milliseconds(() => {
      const match = new Match(raid.rules, setup, 1);
      const refusals = match.step(drops);
      while (match.tick < CROWD_TICKS && !match.result) match.step();
      if (refusals.length > 0 || match.result || match.view.destruction === 0) throw new Error("Not a fair battle");
    }) / CROWD_TICKS
  );
}

function replaySpeed(mode) {
  const games = Array.from({ length: mode === "skirmish" ? 60 : 12 }, (_, seed) => seed)
    .map((seed) => play({ mode }, auto, seed, 1200))
    .filter(({ result }) => result === "won");
  const spent = milliseconds(() => {
    for (const { setup, seed, log } of games) {
      const match = new Match(raid.rules, setup, seed);
      for (let next = 0; !match.result; ) {
        const commands = [];
        while (log[next]?.[0] === match.tick) commands.push(log[next++][1]);
        match.step(commands);
      }
    }
  });
  return (1000 * games.reduce((ticks, { tick }) => ticks + tick, 0)) / spent;
}

function report(name, value, unit, target, met) {
  console.log(
    `${name.padEnd(28)}${value.padStart(10)} ${unit.padEnd(9)}${target ? `${met ? "meets" : "MISSES"} ${target}` : ""}`,
  );
  if (target && !met) process.exitCode = 1;
}

const [large, small] = [tickWith(1000), tickWith(100)];
report("tick, 100 troops", small.toFixed(3), "ms");
report("tick, 1,000 troops", large.toFixed(3), "ms", "under 2", large < 2);
report("1,000 against 100", (large / small).toFixed(1), "times", "at most 15", large / small <= 15);
for (const { name } of raid.modes) {
  const speed = Math.round(replaySpeed(name));
  report(`replay, ${name}`, speed.toLocaleString("en"), "ticks/s", "100,000", speed >= 100_000);
}
