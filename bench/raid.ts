import { botPlayer } from "../src/core/bots.ts";
import { Match } from "../src/core/match.ts";
import { dropSpots } from "../src/games/raid/bot/siege.ts";
import { raid } from "../src/games/raid/game.ts";
import { playOut } from "../test/support/play.ts";
import { type Figure, median, milliseconds } from "./measure.ts";

const TICKS = 600;
const RUNS = 9;

/** Half a minute in the largest village, all round which troops are dropped. They march, breach and retarget throughout. */
function tickWith(troops: number): number {
  const setup = raid.setup({ mode: "campaign", level: 3 }, 1);
  const troopKinds = Object.keys(setup.tuning.troops);
  const army = Object.fromEntries(troopKinds.map((kind) => [kind, troops / troopKinds.length]));
  Object.assign(setup.villages[0], { gates: [], army });
  // Nobody dies, and buildings are as much stronger as the army is larger, so both sizes fight the same battle.
  for (const stats of Object.values(setup.tuning.troops)) Object.assign(stats, { health: 100_000, blast: 0 });
  for (const stats of Object.values(setup.tuning.buildings)) stats.health *= troops / 2;
  const spots = dropSpots(new Match(raid.rules, setup, 1).view);
  const drops = Array.from({ length: troops }, (_, index) => ({
    type: "deploy",
    troop: troopKinds[index % troopKinds.length],
    at: spots[(index * 7919) % spots.length],
  }));

  const runs = Array.from({ length: RUNS }, () => {
    const match = new Match(raid.rules, setup, 1);
    const spent = milliseconds(() => {
      match.step(drops);
      while (match.tick < TICKS && !match.result) match.step();
    });
    const { view } = match;
    if (view.troops.length < troops || match.result || view.destruction === 0) throw new Error("Not a full battle");
    return spent / TICKS;
  });
  return median(runs);
}

/** Ticks to a second of CPU, in replays of `auto`'s assaults on ten citadels, from the first drop to the end. */
function citadelSpeed(): number {
  const assaults = Array.from({ length: 10 }, (_, seed) => {
    const match = new Match(raid.rules, raid.setup({ mode: "expedition", level: 7 }, seed), seed);
    return playOut(match, botPlayer(raid, "auto", seed), 600);
  });
  const runs = Array.from({ length: RUNS }, () => {
    let [ticks, microseconds] = [0, 0];
    for (const { setup, seed, log, result } of assaults) {
      const match = new Match(raid.rules, setup, seed);
      let next = 0;
      const playUntil = (done) => {
        for (; !done(); match.endTick()) while (log[next]?.[0] === match.tick) match.obey(log[next++][1]);
      };
      const [firstDrop] = log.find(([, { type }]) => type !== "choose");
      playUntil(() => match.tick === firstDrop);
      const before = process.cpuUsage();
      playUntil(() => match.result);
      microseconds += process.cpuUsage(before).user;
      ticks += match.tick - firstDrop;
      if (match.result !== result) throw new Error("Not the same battle");
    }
    return (1e6 * ticks) / microseconds;
  });
  return median(runs);
}

export function* measureRaid(): Generator<Figure> {
  const [large, small] = [tickWith(1000), tickWith(100)];
  yield ["Village Raid: a tick with 1,000 troops", "under 2 ms", `${large.toFixed(2)} ms`];
  yield ["Village Raid: that against a tick with 100", "at most 15 times", `${(large / small).toFixed(1)} times`];
  yield [
    "Village Raid: ticks a second in the citadel",
    "at least 50,000",
    Math.round(citadelSpeed()).toLocaleString("en"),
  ];
}
