import { describe, expect, test } from "vitest";
import { Match } from "../../src/core/match.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { isEnemyHopeless } from "../../src/games/conquest/rules/hopeless.ts";
import * as duel from "./scenario.ts";
import { blue, eventsOf, gold, green, grey, playOn, red, send, war } from "./war-scenario.ts";

const build = (city, work) => ({ type: "build", city, work });
const far = red(37, 2, 50);
const teams = [
  ["player", "green"],
  ["enemy", "gold"],
];

describe("people are money", () => {
  test("a town is raised twice, for growth and limit, and does not grow while it builds", () => {
    const match = war([blue(4, 10, 60, { growth: 1 }), far]);
    expect(playOn(match, 2, build(0, "raise")).cities[0]).toMatchObject({ population: 45, level: 1, growth: 0 });
    expect(match.step([build(0, "tower")])).toEqual(["It is already building"]);
    expect(playOn(match, 2).cities[0]).toMatchObject({ level: 2, growth: 1.5, cap: 45, works: null });
    expect(playOn(match, 6, build(0, "raise")).cities[0]).toMatchObject({ level: 3, growth: 2.7, cap: 75 });
    expect(match.step([build(0, "raise"), build(1, "raise")])).toEqual([
      "It is at its highest level",
      "That city is not yours",
    ]);
  });

  test("a work that cannot be paid for says what it takes", () => {
    expect(war([blue(4, 10, 9), far]).step([build(0, "forge")])).toEqual(["That takes 12 people, and it has 9"]);
  });

  test("a tower shoots farther than a town, and does not grow", () => {
    const passing = (work) => {
      const match = war([blue(14, 5, 40, { growth: 1 }), red(4, 10, 10), red(24, 10, 0)]);
      const { growth } = playOn(match, 6, build(0, work)).cities[0];
      return [growth, playOn(match, 20, send(1, 2, 100, 1)).strength.enemy];
    };
    expect([passing("raise"), passing("tower")]).toEqual([
      [1.5, 10],
      [0, 0],
    ]);
  });

  test("a town's fire costs any army about a dozen, and a tower's about sixty", () => {
    const shot = (army, more) => {
      const match = war([blue(4, 10, army), red(24, 10, 200, more)]);
      playOn(match, 20, send(0, 1));
      return eventsOf(match, "hit").filter(({ cause }) => cause === "shot").length;
    };
    expect([shot(30), shot(120), shot(120, { building: "tower" })]).toEqual([11, 12, 58]);
  });

  test("a forge strengthens troops from every city, at walls and in the field", () => {
    const forged = [blue(4, 10, 50), red(30, 10, 50), grey(10, 3, 99), blue(4, 17, 0, { building: "forge" })];
    expect(playOn(war(forged), 15, send(0, 2)).cities[2].population).toBe(99 - 67);
    const { strength } = playOn(war(forged), 12, send(0, 1), send(1, 0, 100, 1));
    expect(strength.player).toBeGreaterThan(strength.enemy + 5);
  });

  test("capture costs a level", () => {
    const { cities } = playOn(war([blue(4, 10, 60), far, red(10, 10, 0, { level: 3 })]), 8, send(0, 2));
    expect(cities[2]).toMatchObject({ owner: "player", level: 2 });
  });

  test("capture pulls down a side's forge, but not a neutral one", () => {
    const taken = (site) =>
      playOn(war([blue(4, 10, 60), far, site(10, 10, 0, { building: "forge" })]), 8, send(0, 2)).cities[2];
    expect([taken(red), taken(grey)]).toMatchObject([
      { owner: "player", building: "town" },
      { owner: "player", building: "forge" },
    ]);
  });

  test("a tower wastes no shot on a troop that another is about to kill", () => {
    const match = war([blue(20, 10, 5, { building: "tower" }), red(4, 10, 10)]);
    expect(playOn(match, 12, send(1, 0, 100, 1)).strength.enemy).toBe(0);
    expect(eventsOf(match, "fire")).toHaveLength(10);
  });

  test("neutrals do not grow, and a town that is nearly empty grows at half its pace", () => {
    const { cities } = playOn(war([blue(4, 10, 0, { growth: 1 }), far, grey(10, 10, 5, { growth: 1 })]), 25);
    expect([cities[0].population, cities[2].population]).toEqual([15, 5]);
  });

  test("a town's fire stops a trickle, but not a wave", () => {
    const cities = [blue(4, 10, 30), far, red(14, 10, 5)];
    const trickled = war(cities);
    while (trickled.view.cities[0].population > 0) playOn(trickled, 1, send(0, 2, 1));
    expect(playOn(trickled, 10).cities[2]).toMatchObject({ owner: "enemy", population: 5 });
    expect(playOn(war(cities), 10, send(0, 2)).cities[2].owner).toBe("player");
  });
});

describe("a standing order", () => {
  const supply = (from, to, keep) => ({ type: "supply", from: [from], to, keep });

  test("sends on the surplus until it is ended, and is hidden from enemies", () => {
    const match = war([blue(4, 10, 30, { growth: 1 }), far, blue(10, 10, 0)]);
    const { cities } = playOn(match, 30, supply(0, 2, 8));
    expect(cities[0].population).toBeLessThan(14);
    expect(cities[2].population).toBeGreaterThan(40);
    expect([cities[0].supply, match.viewFor(1).cities[0].supply]).toEqual([{ to: 2, keep: 8 }, null]);
    expect(playOn(match, 25, supply(0, null)).cities[0].population).toBe(30);
  });

  test("ends when it is turned round, or when its target falls", () => {
    const match = war([blue(4, 10, 0), red(20, 10, 60), blue(14, 10, 0)]);
    expect(playOn(match, 1, supply(2, 0), supply(0, 2)).cities.map((city) => city.supply?.to)).toEqual([
      2,
      undefined,
      undefined,
    ]);
    expect(playOn(match, 8, send(1, 2, 100, 1)).cities[0].supply).toBeNull();
  });
});

describe("commanders", () => {
  const cities = [blue(4, 10, 40), red(16, 10, 40), red(37, 2, 20)];
  const charged = (commander) => {
    const match = war(cities, { commander });
    match.state.war.realms[0].losses = 999;
    return match;
  };

  test("one person may think for ever, and gives no orders meanwhile", () => {
    const match = war(cities, { players: 1, chosen: false });
    const { offer, seconds } = playOn(match, 120);
    expect([offer.options.map(({ id }) => id), seconds]).toEqual([["storm", "march", "shield", "turn"], 0]);
    expect(match.step([send(0, 1)])).toEqual(["Choose a commander first"]);
    expect(playOn(match, 1, { type: "choose", option: "turn" }, send(0, 1))).toMatchObject({ offer: null, seconds: 1 });
  });

  test("among several, choices are secret, and the dice choose for whoever dawdles", () => {
    const match = war(cities, { chosen: false });
    playOn(match, 19, { type: "choose", option: "march" });
    expect(match.viewFor(1).war).toMatchObject({ choosing: 1, sides: [{ commander: null }, { commander: null }] });
    expect(playOn(match, 7).phase).toBe("battle");
    expect(match.viewFor(1).war.sides.map(({ commander }) => commander)).toEqual(["march", expect.any(String)]);
  });

  test("losses to an enemy charge the power, losses to a neutral do not, and using it spends it", () => {
    const match = war([blue(4, 10, 400), red(12, 10, 999), grey(4, 4, 999)]);
    expect(playOn(match, 10, send(0, 2, 50)).war.sides[0].charge).toBe(0);
    expect(match.step([{ type: "power", to: 1 }])[0]).toContain("not charged");
    expect(playOn(match, 10, send(0, 1)).war.sides[0].charge).toBe(1);
    expect(eventsOf(match, "charged").map(({ owner }) => owner)).toContain("player");
    expect(playOn(match, 1, { type: "power", to: 1 }).war.sides[0].charge).toBe(0);
  });

  test("a storm is announced, and then kills enemies under it, and only them", () => {
    const match = charged("storm");
    const place = { x: 260, y: 262 };
    const warned = playOn(match, 1, { type: "power", to: place }, send(1, 0, 100, 1), send(0, place, 25));
    expect([warned.war.powers[0].startsIn, warned.storms]).toEqual([0.5, []]);
    expect(playOn(match, 2).storms).toMatchObject([{ kind: "rain", side: 0, speed: 0 }]);
    expect(playOn(match, 8).strength).toMatchObject({ player: 40, enemy: 20 });
  });

  test("a forced march is twice as fast, so fewer are shot", () => {
    const attack = (...power) => {
      const match = charged("march");
      playOn(match, 1, ...power);
      return [playOn(match, 5, send(0, 1, 75)).troops.length, playOn(match, 10).cities[1].population];
    };
    const [[forcedOut, forcedLeft], [usualOut, usualLeft]] = [attack({ type: "power" }), attack()];
    expect([forcedOut, usualOut > 0]).toEqual([0, true]);
    expect(usualLeft - forcedLeft).toBeGreaterThanOrEqual(5);
  });

  test("a shield sends attackers home", () => {
    const match = charged("shield");
    expect(match.step([{ type: "power", to: 1 }])).toEqual(["Choose a city of yours, or an ally's"]);
    const view = playOn(match, 20, { type: "power", to: 0 }, send(1, 0, 100, 1));
    expect(view.cities[0].population).toBe(40);
    expect(view.cities[1].population).toBeGreaterThan(10);
  });

  test("treason thins a large garrison, and takes a small one", () => {
    const turned = (to) => playOn(charged("turn"), 3, { type: "power", to }).cities[to];
    expect([turned(1), turned(2)]).toMatchObject([
      { owner: "enemy", population: 12 },
      { owner: "player", population: 8 },
    ]);
  });
});

describe("four sides", () => {
  const corners = [blue(4, 4, 30), red(30, 4, 30), green(4, 12, 30), gold(30, 12, 30)];

  test("each seat sees itself, its ally and its enemies, and the same sides", () => {
    const { cities, strength } = war(corners, { teams }).viewFor(3);
    expect(cities.map(({ owner, side }) => `${owner} ${side}`)).toEqual(["enemy 0", "ally 1", "enemy 2", "player 3"]);
    expect(strength).toEqual({ player: 30, ally: 30, enemy: 60 });
  });

  test("allies reinforce each other, while without a team the same march is an attack", () => {
    const greenAfter = (more) => playOn(war(corners, more), 10, send(0, 2)).cities[2].population;
    expect(greenAfter({ teams })).toBe(60);
    expect(greenAfter()).toBeLessThan(30);
  });

  test("a mark is seen by allies only, and fades", () => {
    const match = war(corners, { teams });
    playOn(match, 1, { type: "mark", city: 1 });
    expect([2, 1].map((seat) => match.viewFor(seat).war.sides[0].mark)).toEqual([1, null]);
    expect(playOn(match, 20).war.sides[0].mark).toBeNull();
    expect(war(corners).step([{ type: "mark", city: 1 }])).toEqual(["You have no ally to show it to"]);
  });

  test("a side that surrenders leaves neutral cities, and the battle goes on to the last", () => {
    const match = war(corners);
    expect(playOn(match, 1, { type: "surrender" }).cities[0].owner).toBe("neutral");
    expect([match.result, match.step([send(0, 1)])]).toEqual([null, ["You are out of the battle"]]);
    playOn(match, 1, { type: "surrender", seat: 1 }, { type: "surrender", seat: 3 });
    expect([match.winners, match.standing.cause, match.view.war.ending]).toEqual([
      [2],
      "You surrendered.",
      "surrender",
    ]);
  });

  test("an ally inherits from one who surrenders, and one who falls shares the win", () => {
    const match = war([blue(4, 4, 0), red(10, 4, 60), green(4, 16, 30), gold(30, 12, 30)], { teams });
    expect(playOn(match, 8, send(1, 0, 100, 1), { type: "surrender", seat: 3 }).cities[3].side).toBe(1);
    expect(match.view.war.sides.map(({ status }) => status)).toEqual(["fallen", "fighting", "fighting", "surrendered"]);
    playOn(match, 1, { type: "surrender", seat: 1 });
    expect(match.winners).toEqual([0, 2]);
  });
});

describe("it ends when it is decided", () => {
  test("the hill is won by holding it for 60 seconds in all", () => {
    const match = war([blue(4, 10, 90), red(16, 10, 60), grey(10, 10, 0, { hill: true })]);
    playOn(match, 20, send(0, 2, 10));
    const { held } = playOn(match, 20, send(1, 2, 100, 1)).war.sides[0];
    const { seconds, war: end } = playOn(match, 90, send(0, 2, 99));
    expect([match.winners, end.ending, match.standingFor(1).cause]).toEqual([[0], "hill", "The hill went to blue."]);
    expect(seconds).toBeCloseTo(40 + 60 - held + 4, -1);
  });

  test("a hopeless computer side surrenders, and a person is never made to", () => {
    const ending = (ours, theirs) =>
      playOn(war([blue(4, 10, ours), red(37, 2, theirs)], { players: 1 }), 90).war.ending;
    expect(ending(200, 20)).toBe("surrender");
    expect(ending(30, 30)).toBeNull();
    expect(playOn(war([blue(4, 10, 1), red(37, 2, 200)]), 90).war.ending).toBeNull();
  });

  test("among three, a computer side holds out longer", () => {
    const status = (...third) =>
      playOn(war([blue(4, 10, 15), red(37, 2, 5), ...third], { players: 1 }), 90).war.sides[1].status;
    expect([status(), status(green(20, 17, 8))]).toEqual(["surrendered", "fighting"]);
  });

  test("towers fall with the limits, and none can be built after", () => {
    const match = war([blue(4, 10, 30, { building: "tower" }), far]);
    expect([359, 1].map((seconds) => playOn(match, seconds).cities[0].building)).toEqual(["tower", "town"]);
    expect(match.step([build(0, "tower")])).toEqual(["No tower stands once the limits have fallen"]);
  });

  test("after six minutes the limits fall, and after eight the strongest wins", () => {
    const match = war([blue(4, 10, 200, { growth: 1 }), far, blue(10, 10, 0, { growth: 1 })]);
    expect(playOn(match, 359).cities[0]).toMatchObject({ cap: 30, population: 200 });
    expect(playOn(match, 1).cities[0].cap).toBe(15);
    expect(playOn(match, 60).cities[0].population).toBeLessThan(15);
    const { seconds, war: end } = playOn(match, 100);
    expect([seconds, end.ending, match.winners]).toEqual([480, "time", [0]]);
    expect(end.sides[0].history).toHaveLength(480 / end.historyInterval + 1);
  });
});

describe("scenarios", () => {
  const start = (choice) => new Match(conquest.rules, conquest.setup({ mode: "war", ...choice }, 1), 1);

  test("alone they follow one another, each with its own commander", () => {
    const match = start({});
    const met = [];
    while (!match.result) {
      const { level, war, offer } = match.view;
      met.push(`${level.number}/${level.count} ${level.title} ${war.sides.length}`);
      playOn(match, 4, { type: "choose", option: offer.options[0].id }, { type: "cheat", cheat: "win" });
    }
    expect(met).toEqual(["1/5 Duel 2", "2/5 Three crowns 3", "3/5 Four corners 4", "4/5 Alliance 4", "5/5 The Hill 3"]);
    expect(match.standing.score).toBe(3000);
  });

  test("at hard the enemies start with fifteen people more, and an ally does not", () => {
    const homes = (difficulty) => start({ level: 4, difficulty }).view.war.sides.map(({ strength }) => strength);
    expect([homes("medium"), homes("hard")]).toEqual([
      [40, 40, 40, 40],
      [40, 55, 40, 55],
    ]);
  });

  test("people take the first seats, and the computer the rest", () => {
    const seats = ({ view }) => view.war.sides.map(({ owner, temper }) => `${owner} ${temper ? "computer" : "person"}`);
    expect(seats(start({ level: 4, players: 2 }))).toEqual([
      "player person",
      "ally person",
      "enemy computer",
      "enemy computer",
    ]);
    expect(start({ players: 3 }).view.level.title).toBe("Three crowns");
    expect(() => start({ level: 1, players: 3 })).toThrow("Duel has 2 sides, so it cannot seat 3.");
  });
});

describe("the other modes", () => {
  test("refuse War's commands, and have no offer", () => {
    const match = duel.battle([duel.blue(100, 100, 30), duel.red(900, 100, 30)]);
    expect(match.step([build(0, "raise")])).toEqual(["That can be done only in the war mode"]);
    expect(match.view).toMatchObject({ offer: null, war: null });
  });

  test("call the enemy hopeless only when it is far behind in both people and growth", () => {
    const isHopeless = (people, growth) =>
      isEnemyHopeless(
        duel.battle([duel.blue(100, 100, people, { growth }), duel.red(900, 100, 10, { growth: 1 })]).view,
      );
    expect([isHopeless(30, 2), isHopeless(29, 2), isHopeless(90, 1)]).toEqual([true, false, false]);
  });
});
