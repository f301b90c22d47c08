import { execFileSync } from "node:child_process";
import { findGymPython } from "../scripts/find-gym.js";
import type { Figure } from "./measure.ts";

export function* measureEnv(): Generator<Figure> {
  execFileSync(process.execPath, ["scripts/set-up.js", "--gym"], { stdio: "inherit" });
  const env = { ...process.env, PYTHONPATH: "python" };
  const rates: Record<string, number> = JSON.parse(
    execFileSync(findGymPython(), ["bench/env.py"], { env, encoding: "utf8" }),
  );
  const { batch = 0, json = 0 } = rates;
  const shown = (...ways: string[]): string =>
    ways.map((way) => Number(rates[way]?.toPrecision(3)).toLocaleString("en")).join("; ");
  yield ["Python steps a second, of 6 ticks each: Invaders, a batch of 64 on one core", "100,000", shown("batch")];
  yield [
    "The same against `sim --exec`, which starts its bot for each game",
    "20 times",
    `${(batch / json).toFixed(1)} times its ${shown("json")}`,
  ];
  yield ["Python steps a second: one game of Invaders", "", shown("single")];
  yield ["Python steps a second: Gymnasium's CartPole, 64 at once; one", "", shown("cartPoleBatch", "cartPoleSingle")];
  yield [
    "Python steps a second in the first 20 s of play, 64 at once: Onslaught; Expedition; War; Haunt",
    "",
    shown("Onslaught", "Expedition", "War", "Haunt"),
  ];
}
