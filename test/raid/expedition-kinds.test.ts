import { describe, expect, test } from "vitest";
import { boonNames } from "../../src/games/raid/rules/expedition/boons.ts";
import { wouldGoFor } from "../../src/games/raid/rules/preference.ts";
import { all, cast, deploy, dropHero, siegeOf, the } from "./expeditions.ts";
import { lost, obey, over, wait, waitUntil } from "./scenario.ts";

const times = (count, command) => Array(count).fill(command);
const first = (match) => match.view.troops[0];
/** From the top of the board to the bottom. */
const fence = (kind, x) => [kind, x, 0, 19];
const fallen = (match, kind) => all(match, kind).filter(({ health }) => health === 0).length;

/** A siege in which these commands have been given. */
function begun(things, commands, options?) {
  const match = siegeOf(things, options);
  obey(match, ...commands);
  return match;
}

describe("troops", () => {
  test("a rider jumps a wall and leaves it whole", () => {
    const match = begun([fence("rampart", 4), ["airDefence", 8, 5]], [deploy("rider", 0, 5)]);
    waitUntil(match, () => lost(the(match, "airDefence")) > 0, 5);
    expect(all(match, "rampart").filter(lost)).toEqual([]);
  });

  test("a mage's fire reaches what stands beside its target", () => {
    const match = begun(
      [
        ["hut", 4, 5],
        ["hut", 6, 5],
        ["hut", 9, 5],
      ],
      [deploy("mage", 1, 5)],
    );
    expect(all(match, "hut").map((hut) => lost(hut) > 0)).toEqual([true, true, false]);
  });

  test("a healer follows a giant and keeps it up", () => {
    const [alone, tended] = [[], [deploy("healer", 0, 18)]].map((help) => {
      const match = begun([["cannon", 6, 5]], [deploy("giant", 0, 5), ...help]);
      wait(match, 25);
      return lost(first(match));
    });
    expect(tended).toBeLessThan(alone / 2);
  });

  test("each goes for what `wouldGoFor` says", () => {
    const match = siegeOf([
      ["hut", 3, 3],
      ["airDefence", 9, 3],
      ["storehouse", 15, 3],
    ]);
    const { buildings, expedition } = match.view;
    const kinds = ["barbarian", "giant", "looter"];
    const foretold = kinds.map((kind) => wouldGoFor(buildings, expedition.stats[kind], { x: 0, y: 3 }));
    obey(match, ...kinds.map((kind) => deploy(kind, 0, 3)));
    expect(foretold.map(({ kind }) => kind)).toEqual(["hut", "airDefence", "storehouse"]);
    expect(match.view.troops.map(({ target }) => target)).toEqual(foretold.map(({ id }) => id));
  });

  test("those on foot cross water by the bridge, a balloon anywhere, and nobody lands on either", () => {
    const match = begun(
      [fence("~", 4), ["=", 4, 15], ["hut", 8, 2]],
      [deploy("barbarian", 0, 2), deploy("balloon", 0, 2)],
    );
    expect(match.step([deploy("giant", 4, 2), deploy("giant", 4, 15)])).toHaveLength(2);
    const crossings = [0, 1].map(() => -1);
    waitUntil(match, ({ troops }) => {
      for (const { id, x, y } of troops) if (x === 4) crossings[id] = y;
      return troops.every(({ x }) => x > 4);
    });
    expect(crossings).toEqual([15, 2]);
  });
});

describe("defences", () => {
  test("a defence shows its target half a second before it fires", () => {
    const match = begun([["archerTower", 5, 5]], [deploy("giant", 0, 5)]);
    expect(the(match, "archerTower").target).toBe(0);
    wait(match, 0.5);
    expect(lost(first(match))).toBe(0);
    waitUntil(match, () => lost(first(match)) > 0, 1);
  });

  test("a beam grows on one target, and a freeze stops it and cools it", () => {
    const match = begun([["beam", 3, 5]], [deploy("giant", 0, 5)]);
    const harm = () => over(match, 2, () => lost(first(match)));
    const [early, later] = [harm(), harm()];
    expect(later).toBeGreaterThan(2 * early);
    obey(match, cast("freeze", 3, 5));
    expect(over(match, 7.5, () => lost(first(match)))).toBe(0);
    expect(harm()).toBeLessThanOrEqual(early);
  });

  test("a hidden tower is nowhere in the view until someone comes near", () => {
    const [match, bare] = [
      siegeOf([
        ["hiddenTower", 8, 5],
        ["hut", 12, 5],
      ]),
      siegeOf([["hut", 12, 5]]),
    ];
    expect(match.view).toEqual(bare.view);
    obey(match, deploy("giant", 0, 5));
    waitUntil(match, () => the(match, "hiddenTower"), 6);
    expect(first(match).x).toBe(5);
    expect(match.view.buildings.every(({ id }, index) => id === index)).toBe(true);
  });

  test("a tower that nobody found rises when all else has fallen", () => {
    const match = begun([["hiddenTower", 2, 2]], times(30, deploy("mage", 28, 17)));
    waitUntil(match, () => the(match, "hall").health === 0);
    expect([match.result, match.view.stars, the(match, "hiddenTower").health > 0]).toEqual([null, 2, true]);
  });

  test("guards are lured out over their wall, where archers kill them", () => {
    const match = begun([fence("rampart", 9), ["guardhouse", 11, 5]], [dropHero("king", 4, 5)]);
    obey(match, { type: "steer", x: 0, y: 0 });
    waitUntil(match, () => all(match, "guard").length === 6 && all(match, "guard").every(({ x }) => x < 6), 15);
    expect([the(match, "guardhouse").garrison, lost(match.view.hero) > 0]).toEqual([0, true]);
    obey(match, ...times(15, deploy("archer", 1, 5)));
    waitUntil(match, () => fallen(match, "guard") === 6, 15);
    expect(match.view.destruction).toBe(0);
  });
});

describe("traps", () => {
  test("a bomb is unseen until sprung, gives warning, and kills a crowd", () => {
    const street = [
      [":", 6, 0, 19],
      ["hut", 12, 5],
    ];
    const match = siegeOf([...street, ["bomb", 6, 5]]);
    expect(match.view).toEqual(siegeOf(street).view);
    obey(match, ...times(5, deploy("barbarian", 0, 5)));
    waitUntil(match, ({ traps }) => traps.length > 0, 5);
    expect(match.view.shots).toMatchObject([{ source: "bomb" }]);
    wait(match, 0.5);
    expect(match.view.troops.filter(lost)).toEqual([]);
    wait(match, 0.5);
    expect(match.view.troops.filter(({ health }) => health > 0)).toEqual([]);
  });

  test.each([
    ["spring", "giant", "barbarian"],
    ["mine", "balloon", "giant"],
  ])("a %s takes a %s, and lets a %s by", (trap, prey, safe) => {
    const match = begun(
      [
        [trap, 4, 5],
        ["airDefence", 20, 5],
      ],
      [deploy(safe, 0, 5)],
    );
    wait(match, 6);
    expect(match.view.traps).toEqual([]);
    obey(match, deploy(prey, 0, 5));
    wait(match, 5);
    expect(lost(match.view.troops[1])).toBeGreaterThanOrEqual(80);
  });
});

describe("spells and the flag", () => {
  test("a quake opens walls, and many do no more to a building than one", () => {
    const match = begun([fence("rampart", 4), ["hut", 5, 5]], times(8, cast("quake", 4, 5)));
    expect([fallen(match, "rampart"), fallen(match, "hut")]).toEqual([7, 0]);
    const { health, maxHealth } = match.view.buildings.find(({ kind }) => kind === "hut");
    expect(health / maxHealth).toBeCloseTo(2 / 3);
  });

  test("a heal mends over time, and no further than whole", () => {
    const match = begun([], [dropHero("king", 0, 0)]);
    match.state.fighters[0].health -= 60;
    obey(match, cast("heal", 0, 0));
    expect(over(match, 2, () => match.view.hero.health)).toBeCloseTo(44);
    wait(match, 6);
    expect(lost(match.view.hero)).toBe(0);
  });

  test("the flag calls those near it away to another target, and then has to rest", () => {
    const match = begun(
      [
        ["house", 3, 2],
        ["house", 3, 11],
      ],
      [deploy("barbarian", 0, 3), deploy("barbarian", 20, 0)],
    );
    const rally = { type: "rally", at: { x: 1, y: 10 } };
    obey(match, rally);
    expect(match.view.troops.map(({ called }) => called)).toEqual([true, undefined]);
    waitUntil(match, () => lost(all(match, "house")[1]) > 0, 8);
    expect(match.step([rally])).toEqual(["The flag is not ready yet"]);
  });

  test("on a building, it sets them on that", () => {
    const match = begun(
      [
        ["hut", 2, 2],
        ["house", 6, 6],
      ],
      [deploy("barbarian", 0, 2)],
    );
    obey(match, { type: "rally", at: { x: 6, y: 6 } });
    expect(first(match).target).toBe(the(match, "house").id);
  });
});

const special = { type: "special" };
const mages = times(20, deploy("mage", 0, 5));
const harmTo = (kind) => (match) => lost(the(match, kind));
const troopCount = ({ view }) => view.troops.length;
const purse = ({ view }) => view.expedition.purse;

/** A siege, its commands and seconds, and a reading that the boon raises. */
// biome-ignore format: a row to a boon
const trials = {
  hurl: [[fence("rampart", 3), ["airDefence", 6, 5]], [deploy("giant", 0, 5), deploy("barbarian", 0, 5)], 2, harmTo("airDefence")],
  bellow: [[["cannon", 4, 5]], [deploy("barbarian", 2, 5), deploy("giant", 0, 5)], 2, ({ view }) => lost(view.troops[1])],
  lastStand: [[["cannon", 2, 5]], [deploy("barbarian", 0, 5)], 4.5, harmTo("cannon")],
  longbows: [[["wizard", 9, 5]], [deploy("archer", 0, 5)], 6, (match) => first(match).health],
  crash: [[["airDefence", 3, 5], ["hut", 3, 7]], [deploy("balloon", 0, 5)], 6, harmTo("hut")],
  sappers: [[fence("wall", 3), ["hut", 4, 5]], [deploy("breaker", 0, 5)], 2, harmTo("hut")],
  trample: [[fence("rampart", 3), ["airDefence", 6, 5]], [deploy("rider", 0, 5)], 3, (match) => fallen(match, "rampart")],
  chill: [[["cannon", 3, 5]], [deploy("mage", 0, 5)], 4, (match) => first(match).health],
  shatter: [[["house", 3, 5]], [deploy("archer", 0, 5), cast("freeze", 3, 5)], 2, harmTo("house")],
  boomerang: [[["house", 5, 5]], [dropHero("king", 0, 5), special], 2, harmTo("house")],
  frostEagle: [[["airDefence", 6, 5]], [dropHero("queen", 0, 5), special], 2, (match) => the(match, "airDefence").frozen ?? 0],
  phoenix: [[["beam", 3, 5]], [dropHero("king", 0, 5)], 12, ({ view }) => view.heroChoices.length],
  warHorn: [[["house", 2, 5]], [deploy("barbarian", 0, 5), { type: "rally", at: { x: 2, y: 5 } }], 3, harmTo("house")],
  beachhead: [[["hut", 3, 5]], mages, 1, (match) => match.step([deploy("giant", 3, 5)]).length === 0],
  spies: [[["bomb", 20, 5], ["hiddenTower", 20, 10]], [deploy("giant", 0, 0)], 1, ({ view }) => view.traps.length * all({ view }, "hiddenTower").length],
  kegs: [[["storehouse", 3, 5], ["rampart", 6, 5]], mages, 2.5, harmTo("rampart")],
  pressGang: [[["house", 3, 5]], mages, 2, troopCount],
  bounty: [[["airDefence", 3, 5]], mages, 2, ({ view }) => view.expedition.cap],
  veterans: [[], [deploy("giant", 0, 0), { type: "retreat" }], 0, purse],
  charms: [[], [cast("quake", 0, 0), cast("quake", 0, 0)], 0, purse],
};

describe("boons", () => {
  test.each(Object.entries(trials))("%s makes its difference", (name, [things, commands, seconds, read]) => {
    const [without, taken] = [[], [name]].map((boons) => {
      const match = begun(things, commands, { boons, hero: commands[0].hero ?? "king" });
      wait(match, seconds);
      return Number(read(match));
    });
    expect(taken).toBeGreaterThan(without);
  });

  test("each has a trial, but the moneylender, who needs a second village", () => {
    expect([...Object.keys(trials), "interest"].sort()).toEqual(boonNames.toSorted());
  });
});
