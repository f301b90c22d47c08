import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { SeededDice } from "../../src/core/dice.ts";
import { range } from "../../src/core/lists.ts";
import { raid } from "../../src/games/raid/game.ts";
import { expeditionSetup } from "../../src/games/raid/levels/expedition.ts";
import { plotsOf } from "../../src/games/raid/levels/village.ts";
import { wardThings } from "../../src/games/raid/presenter/village.ts";
import { makeSite } from "../../src/games/raid/rules/expedition/villages/index.ts";
import { within } from "../../src/games/raid/rules/geometry.ts";
import { playOut } from "../support/play.ts";
import { all, cast, deploy, dropHero, siegeOf, the } from "./expeditions.ts";
import { obey, wait, waitUntil } from "./scenario.ts";

const stones = [
  ["wardstone", 20, 16],
  ["wardstone", 20, 11],
];
const fallen = (match) => all(match, "wardstone").filter(({ health }) => health === 0).length;

describe("wardstones", () => {
  test("no blow, spell or flag touches the hall while one stands", () => {
    const match = siegeOf(stones);
    obey(match, dropHero("king", 30, 17), deploy("giant", 30, 17));
    obey(match, { type: "steer", x: 1, y: 0 }, { type: "attack", on: true }, cast("quake", 33, 17));
    expect(match.step([{ type: "rally", at: { x: 32, y: 17 } }])).toEqual([
      "The hall is warded: break the wardstones first",
    ]);
    const glances = wait(match, 2).filter(({ type }) => type === "warded");
    const { health, maxHealth, warded } = the(match, "hall");
    expect([health, warded, glances.length > 2]).toEqual([maxHealth, true, true]);
  });

  test("troops pass the hall by until the last has fallen, and then go for it", () => {
    const match = siegeOf(stones);
    const events = [];
    match.listen(({ type }) => type === "unwarded" && events.push(type));
    obey(match, ...range(12).map(() => deploy("mage", 30, 17)));
    waitUntil(match, () => fallen(match) === 1);
    expect([the(match, "hall").warded, events]).toEqual([true, []]);
    waitUntil(match, () => fallen(match) === 2);
    expect([the(match, "hall").warded, events]).toEqual([undefined, ["unwarded"]]);
    waitUntil(match, () => match.result);
    expect(match.view.stars).toBe(3);
  });

  test("each is seen to feed the hall's shield", () => {
    const plots = siegeOf(stones).view.buildings;
    expect(wardThings(plots).map(({ to }) => to)).toEqual([
      { x: -13, y: -5.5 },
      { x: -13, y: -0.5 },
    ]);
    expect(wardThings(plots.filter(({ kind }) => kind === "hall"))).toEqual([]);
  });

  test("every citadel has three, apart from one another and on both sides of the hall", () => {
    const { expedition } = expeditionSetup({ mode: "expedition" });
    for (const seed of range(30)) {
      const site = makeSite(new SeededDice(seed), expedition, expedition.depths[6], "citadel", 2);
      const raised = plotsOf(site).filter(({ kind }) => kind === "wardstone");
      const crowded = raised.filter((one) => raised.some((other) => other !== one && within(3, one, other)));
      const hall = plotsOf(site).find(({ kind }) => kind === "hall");
      const sides = [raised.some(({ x }) => x < hall.x), raised.some(({ x }) => x > hall.x)];
      expect([raised.length, crowded, sides], site.map.join("\n")).toEqual([3, [], [true, true]]);
    }
  });

  test("auto breaks them, and then the hall", () => {
    expect(playOut(siegeOf(stones), botPlayer(raid, "auto", 1), 240).view.stars).toBe(3);
  });
});
