import { describe, expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { raid } from "../../src/games/raid/game.ts";
import { boonRows } from "../../src/games/raid/rules/expedition/boons.ts";
import { takeReward } from "../../src/games/raid/rules/expedition/offers.ts";
import { playOut } from "../support/play.ts";
import { all, cast, choose, deploy, dropHero, siegeOf, the } from "./expeditions.ts";
import { obey, wait, waitUntil } from "./scenario.ts";

const retreat = { type: "retreat" };

function expedition(choice = {}, seed = 1) {
  return new Match(
    raid.rules,
    check(raid.rules.setupSchema, raid.setup({ mode: "expedition", ...choice }, seed)),
    seed,
  );
}

/** Takes the first option of each offer until a siege can begin. */
function moveOn(match) {
  waitUntil(match, ({ offer }) => offer);
  while (match.view.offer) obey(match, choose(match.view.offer.options[0].id));
}

/** Wins the present siege with its hall alone, and any wardstones before it. */
function fellHall(match) {
  match.state.tuning.spells.quake = { seconds: 1, radius: 1, power: 1 };
  match.state.journey.wares.push("quake");
  match.state.journey.purse += 30 * all(match, "wardstone").length;
  for (const { x, y } of [...all(match, "wardstone"), the(match, "hall")]) {
    match.state.spells.quake = 1;
    obey(match, cast("quake", x + 1, y + 1));
  }
  match.state.journey.wares.pop();
  if (!match.result) obey(match, retreat);
}

describe("the journey", () => {
  test("it stands still until a hero is chosen, and then only that hero can be dropped", () => {
    const match = expedition();
    expect(match.view.offer.options.map(({ id }) => id)).toEqual(["king", "queen"]);
    expect(match.step([deploy("giant", 0, 0), choose("mage")])).toEqual([
      "Choose first",
      "That is not on offer. Choose from king, queen",
    ]);
    obey(match, choose("queen"));
    expect(match.view).toMatchObject({ offer: null, heroChoices: ["queen"], phase: "scouting", levels: 7 });
    expect(match.view.expedition.troops).toEqual(["barbarian", "archer", "giant"]);
    expect(match.step([dropHero("king", 0, 0), deploy("mage", 0, 0)])).toEqual([
      "The King is not on this raid",
      "Your army has no mages yet",
    ]);
  });

  test("a star brings one of three rewards, and then the village that was on the card", () => {
    const match = expedition();
    moveOn(match);
    fellHall(match);
    waitUntil(match, ({ offer }) => offer, 3);
    expect(match.view.offer.options).toHaveLength(3);
    const reward = match.view.offer.options[1].id;
    obey(match, choose(reward));
    const { routes, troops, spells, boons, purse } = match.view.expedition;
    expect([...troops, ...spells, ...boons]).toContain(reward);
    expect(routes.map(({ id }) => id)).toEqual(match.view.offer.options.map(({ id }) => id));
    expect(new Set(routes.map(({ danger }) => danger)).size).toBe(routes.length);
    expect(routes.flatMap(({ map }) => map).join("")).not.toMatch(/[bsmZ]/);

    const route = routes[1];
    obey(match, choose(route.id));
    const { title, level, buildings, expedition: trip } = match.view;
    expect([title, level, trip.cap, trip.stars]).toEqual([route.title, 2, route.purse, [1]]);
    expect(buildings.reduce((total, { gold = 0 }) => total + gold, 0)).toBe(route.loot);
    expect(trip.purse).toBe(purse + match.setup.expedition.depths[1].levy);
  });

  test("no star costs a banner and brings no reward, and the third loses the game", () => {
    const match = expedition();
    for (const left of [2, 1, 0]) {
      moveOn(match);
      obey(match, retreat);
      expect(match.view.expedition).toMatchObject({ banners: left, boons: [], spells: ["rage"] });
      expect(match.view.expedition.troops).toHaveLength(3);
    }
    expect(match.result).toBe("lost");
    expect(match.standing.cause).toMatch(/^You retreated at .+ without a star, and the last banner was lost\.$/);
  });

  test("a third of the purse goes with a banner", () => {
    const match = expedition();
    moveOn(match);
    match.state.journey.purse = 300;
    obey(match, retreat);
    expect(match.view.expedition.purse).toBe(200);
  });

  test("the seventh village is the citadel, which falls with its hall", () => {
    const match = expedition();
    for (let depth = 1; depth <= 7; depth++) {
      expect(match.result).toBeNull();
      moveOn(match);
      fellHall(match);
    }
    expect(match.view).toMatchObject({ destruction: 1, expedition: { style: "citadel" } });
    expect([match.result, match.standing.levelStars]).toEqual(["won", [1, 1, 1, 1, 1, 1, 3]]);
  });

  test("a seed offers the same villages however it is played", () => {
    const [won, lost] = [fellHall, (match) => obey(match, retreat)].map((play) => {
      const match = expedition();
      moveOn(match);
      play(match);
      moveOn(match);
      return match.view;
    });
    expect(won.buildings).toEqual(lost.buildings);
    expect(expedition({}, 2).view.buildings).not.toEqual(expedition().view.buildings);
  });

  test("a depth played alone begins with the rewards that it would have had", () => {
    const match = expedition({ level: 4 });
    moveOn(match);
    const { troops, spells, boons, depth } = match.view.expedition;
    expect([depth, troops.length + spells.length + boons.length]).toEqual([4, 4 + 3]);
  });

  test("auto wins the first village, in either seat's company", () => {
    const match = playOut(expedition({ level: 1, players: 2 }), botPlayer(raid, "auto", 1), 300);
    expect(match.winners).toEqual([0, 1]);
    expect(match.log.filter(([, { type }]) => type === "hero")).toHaveLength(2);
  });
});

describe("the purse", () => {
  test("each drop is paid for, and the reserves are what is left to buy", () => {
    const match = siegeOf([], { purse: 64 });
    obey(match, deploy("giant", 0, 0), deploy("giant", 0, 0));
    expect(match.view.reserves).toMatchObject({ giant: 0, barbarian: 1, archer: 1 });
    expect(match.view.spells.rage.left).toBe(0);
    expect(match.step([deploy("giant", 0, 0)])[0]).toMatch(/giants cost 28, and .*8/);
  });

  test("the moneylender adds to what is carried on", () => {
    const [plain, lent] = [[], ["interest"]].map((boons) => {
      const match = expedition();
      moveOn(match);
      match.state.journey.boons = boons;
      obey(match, retreat);
      moveOn(match);
      return match.view.expedition.purse;
    });
    // 8% of the 134 that the retreat leaves.
    expect(lent - plain).toBe(10);
  });

  test("a full purse cannot be spent past the cap", () => {
    const match = siegeOf([], { purse: 60 });
    match.state.journey.purse = 500;
    obey(match, deploy("giant", 0, 0), deploy("giant", 0, 0));
    expect(match.step([deploy("giant", 0, 0)])).toEqual(["Over this village's cap: giants cost 28, and 4 is left"]);
  });

  test.each([
    ["mage", 40],
    ["looter", 80],
  ])("a storehouse pays a %s %i gold, blow by blow", (troop, gold) => {
    const match = siegeOf([["storehouse", 3, 3]]);
    obey(match, deploy(troop, 0, 3));
    waitUntil(match, () => the(match, "storehouse").gold < 30);
    expect(match.view.expedition.looted).toBeGreaterThan(10);
    waitUntil(match, () => the(match, "storehouse").health === 0);
    expect(match.view.expedition.looted).toBe(gold);
  });
});

describe("no dead time", () => {
  test("a siege ends at once when nobody is left and nothing can be bought", () => {
    const match = siegeOf(
      [
        ["beam", 3, 3],
        ["beam", 3, 6],
        ["beam", 3, 0],
      ],
      { purse: 56 },
    );
    obey(match, dropHero("king", 0, 4), deploy("giant", 0, 4), deploy("giant", 0, 4));
    waitUntil(match, ({ hero, troops }) => [hero, ...troops].every(({ health }) => health === 0));
    expect([match.result, match.view.expedition.ending]).toEqual(["lost", "routed"]);
  });

  test("with gold left it is given up after a warning, and a healer alone does not hold it open", () => {
    const match = siegeOf([]);
    obey(match, deploy("healer", 0, 0));
    wait(match, 2);
    expect(match.view.expedition.givesUpIn).toBeCloseTo(10, 0);
    wait(match, 10);
    expect(match.result).toBe("lost");
  });
});

test("two seats lead the King and the Queen from one purse", () => {
  const match = siegeOf([], { players: 2, hero: "queen", purse: 100 });
  expect(match.step([dropHero("king", 0, 0)])).toEqual(["The other player leads the King"]);
  obey(match, dropHero("queen", 0, 0), { ...dropHero("king", 0, 5), seat: 1 }, { ...deploy("giant", 0, 9), seat: 1 });
  obey(match, { type: "steer", x: 1, y: 0, seat: 1 });
  wait(match, 1);
  const [first, second] = [match.viewFor(0), match.viewFor(1)];
  expect([first.hero, first.partner]).toEqual([second.partner, second.hero]);
  expect([first.hero.x, second.hero.x > 2, first.expedition.purse]).toEqual([0, true, 72]);
});

test("the released modes have no offer, and refuse an expedition's commands", () => {
  const match = new Match(raid.rules, raid.setup({ mode: "siege" }, 1), 1);
  expect(match.view).toMatchObject({ offer: null, expedition: null, partner: null, traps: [], ground: [] });
  expect(match.step([retreat, choose("king")])).toEqual([
    "Only an expedition can retreat",
    "There is nothing to choose now",
  ]);
  expect(playOut(match, botPlayer(raid, "simple", 1), 20).view.destruction).toBeGreaterThan(0);
});

test("no boon that a fork takes reaches the match that it came from", () => {
  const match = expedition();
  const before = match.hash();
  const fork = match.fork();
  for (const name of Object.keys(boonRows)) takeReward(fork.state, name);
  expect(match.fork().hash()).toBe(before);
});
