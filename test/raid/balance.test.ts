import { expect, test } from "vitest";
import { auto, dump, idle, play, troopsAlone, winRate, withHero } from "./players.ts";

// A few seeds each. bench/raid-balance.ts measures the same on many.

const campaign = [1, 2, 3].map((level) => ({ mode: "campaign", level }));
const siege = [1, 2, 3, 4, 5, 6].map((level) => ({ mode: "siege", level }));
const everyVillage = [...campaign, { mode: "skirmish" }, ...siege];

test.each(everyVillage)("auto wins $mode $level, and idle does not", (choice) => {
  expect(winRate(choice, auto, 7)).toBeGreaterThanOrEqual(0.7);
  expect(play(choice, idle, 1).result).toBeNull();
});

test.each(["king", "queen"])("the %s can win the whole campaign", (hero) => {
  expect(play({ mode: "campaign" }, withHero(hero), 1).result).toBe("won");
});

test.each(campaign.slice(1))("troops alone do not win campaign level $level", (choice) => {
  expect(winRate(choice, troopsAlone(false), 8)).toBe(0);
});

test.each(campaign.slice(1))("troops and spells seldom win campaign level $level without a hero", (choice) => {
  expect(winRate(choice, troopsAlone(true), 30)).toBeLessThanOrEqual(0.2);
});

test.each(siege)("everything on one spot seldom takes siege village $level", (choice) => {
  expect(winRate(choice, dump(false), 20)).toBeLessThan(0.25);
});
