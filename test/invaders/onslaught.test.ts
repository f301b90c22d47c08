import { describe, expect, test } from "vitest";
import { bosses } from "../../src/games/invaders/levels/onslaught/bosses.ts";
import { launchBomb } from "../../src/games/invaders/rules/onslaught/launch.ts";
import { bossFight, field, onslaught } from "./onslaught-field.ts";

const steer = (direction) => ({ type: "steer", direction });
const dash = { type: "dash" };
const dropOn = (game, x, y = 140) => launchBomb(game.state, "bomb", null, { x, y, speed: 1, by: "marcher" });

describe("the gun", () => {
  test("held down, empties in a burst and then fires only as bullets come back", () => {
    const game = field();
    for (let tick = 0; tick < 270; tick++) game.do({ type: "fire" });
    expect(game.saw("fired")).toHaveLength(12);
    expect(game.view.shotsReady).toBe(0);
  });

  test("gets its bullet back for a kill that adds to a chain", () => {
    const game = field();
    const [first, second] = game.rank("rr", 130);
    game.shoot(first.x);
    const spent = game.view.ship.bullets;
    game.shoot(second.x);
    expect([Math.floor(spent), game.view.shotsReady]).toEqual([2, 3]);
  });
});

describe("chains", () => {
  test.each([
    ["rrrr", "blast"],
    ["gggg", "spread"],
    ["bbbb", "pierce"],
    ["yyyy", "shield"],
  ])("%s drops %s, which the ship catches", (initials, kind) => {
    const game = field();
    for (const { x } of game.rank(initials)) game.shoot(x);
    expect(game.view.pickup.power).toBe(kind);
    game.until(() => !game.view.pickup);
    expect(game.view.power.kind).toBe(kind);
  });

  test("another colour breaks one, and begins its own", () => {
    const game = field();
    for (const { x } of game.rank("rrrgr")) game.shoot(x);
    expect([game.view.chain.colour, game.view.chain.links, game.view.pickups]).toEqual(["red", 1, []]);
  });

  test("two in a row begin a frenzy, in which kills pay four times", () => {
    const game = field();
    for (const { x } of game.rank("yyyyyyyyr")) game.shoot(x);
    expect(game.saw("killed").map(({ points }) => points)).toEqual([10, 10, 10, 10, 10, 10, 10, 10, 40]);
  });

  test("a weapon's stray kills add to one, and never break it", () => {
    const game = field();
    game.ship.weapons.blast = 500;
    game.shoot(game.rank("grr")[1].x);
    expect([game.saw("killed").length, game.view.chain.colour, game.view.chain.links]).toEqual([3, "red", 2]);
  });
});

describe("weapons", () => {
  test("the beam goes through a whole file", () => {
    const game = field();
    game.ship.weapons.pierce = 500;
    for (const y of [20, 40, 60]) game.place("marcher", 100, y);
    game.shoot(100);
    expect(game.saw("killed")).toHaveLength(3);
  });

  test("the wide shot takes the neighbours too", () => {
    const game = field();
    game.ship.weapons.spread = 500;
    game.shoot(game.rank("rgb")[1].x);
    expect(game.saw("killed")).toHaveLength(3);
  });

  test("the guard sends a bomb back up", () => {
    const game = field();
    game.ship.weapons.shield = 500;
    const above = game.place("marcher", game.ship.x, 60);
    dropOn(game, game.ship.x);
    game.run(60);
    expect([game.view.lives, game.alive(above)]).toEqual([3, false]);
  });
});

describe("the dash", () => {
  test("carries the ship 48 units through a bomb, and needs three seconds to come back", () => {
    const game = field();
    dropOn(game, 184, 156);
    game.do(dash);
    game.run(30);
    expect([game.ship.x, game.view.lives]).toEqual([208, 3]);
    expect(game.do(dash)).toBe("The dash is not back yet");
  });

  test("comes back sooner after a near miss", () => {
    const rests = [false, true].map((near) => {
      const game = field();
      game.do(dash);
      if (near) dropOn(game, 208 + 14, 100);
      return game.until(() => game.view.canDash);
    });
    expect(rests).toEqual([179, 134]);
  });

  test("is refused in the classic modes, with a reason", () => {
    expect(onslaught({ mode: "classic" }).step([dash])).toEqual(["This ship has no dash"]);
  });
});

test("a hit costs a life, the weapon and the chain, and clears the air", () => {
  const game = field();
  game.shoot(game.rank("r")[0].x);
  game.ship.weapons.blast = 500;
  dropOn(game, game.ship.x);
  dropOn(game, 300, 20);
  game.until(() => game.view.phase === "hit");
  expect(game.view).toMatchObject({ lives: 2, power: null, chain: { links: 0 }, bombs: [] });
});

test("the last hit is named as the cause", () => {
  const game = field();
  game.state.lives = 1;
  game.provoke(game.place("aimer", 100, 40));
  game.until(() => game.match.result);
  expect(game.match.standing.cause).toBe("An aimer's dart took your last ship.");
});

test("a formation that is left alone lands, whatever lives are left", () => {
  const match = onslaught({}, 1, (setup) => Object.assign(setup.tuning, { tempo: 0 }));
  while (!match.result) match.step();
  expect([match.result, match.view.lives, match.standing.cause]).toEqual(["lost", 3, "The aliens have landed."]);
});

test("the last two of a wave plunge at the ship, so that nobody has to hunt them", () => {
  const game = field();
  game.state.aliens = [];
  game.rank("rg");
  game.state.formation.rest = 1;
  game.run(2);
  game.do(steer(1));
  expect(game.until(() => game.view.phase === "cleared")).toBeLessThan(120);
  expect(game.view.lives).toBe(3);
});

describe("species", () => {
  test("a diver hits the spot that it marked, and goes back to its place", () => {
    const game = field();
    const diver = game.place("diver", 60, 40);
    game.provoke(diver);
    expect(game.view.aliens.at(-1).mark.x).toBe(160);
    game.until(() => !diver.flight);
    expect([game.view.lives, diver.x, diver.y]).toEqual([2, 60, 40]);
  });

  test.each([
    ["flies on", 1, 2],
    ["stops", 0, 3],
  ])("an aimer leads a moving ship, which then %s", (_, direction, lives) => {
    const game = field();
    game.state.setup.tuning.runUp = 1e9;
    game.ship.x = 20;
    game.do(steer(1));
    game.provoke(game.place("aimer", 100, 40));
    game.do(steer(direction));
    game.until(() => game.state.bombs.length === 0);
    expect(game.view.lives).toBe(lives);
  });

  test("a splitter leaves two mites of its colour, and one falls on the ship", () => {
    const game = field();
    game.place("splitter", 160, 60, "blue");
    game.shoot(160);
    expect(game.view.aliens.filter(({ kind, colour }) => kind === "mite" && colour === "blue")).toHaveLength(2);
    game.run(90);
    expect(game.view.lives).toBe(2);
  });

  test("a bearer covers the files beside it until it falls", () => {
    const game = field();
    const [bearer, behind] = [game.place("bearer", 100, 60), game.place("marcher", 128, 40)];
    game.shoot(128);
    expect(game.alive(behind)).toBe(true);
    while (game.alive(bearer)) game.shoot(100);
    game.shoot(128);
    expect(game.alive(behind)).toBe(false);
  });

  test.each([
    ["walks into", [], 2],
    ["dashes over", [dash], 3],
  ])("a mine lies where the ship was, which then %s it", (_, more, lives) => {
    const game = field();
    game.provoke(game.place("miner", 100, 40));
    game.ship.x = 135;
    game.until(() => game.state.bombs[0].speed === 0);
    game.do(steer(1), ...more);
    game.run(30);
    expect(game.view.lives).toBe(lives);
  });

  test("a shining mirror sends a shot back, and a dull one breaks", () => {
    const game = field();
    const mirror = game.place("mirror", 160, 60);
    game.provoke(mirror);
    game.shoot(160);
    expect([game.alive(mirror), game.view.bombs[0].kind]).toEqual([true, "dart"]);
    game.until(() => mirror.pose === 0);
    game.shoot(160);
    expect(game.alive(mirror)).toBe(false);
  });

  test("a thief takes the weapon and no life, and drops it when shot", () => {
    const game = field();
    game.ship.weapons.spread = 500;
    const thief = game.place("thief", 60, 40);
    game.provoke(thief);
    game.until(() => thief.loot);
    expect([game.view.power, game.view.lives]).toEqual([null, 3]);
    Object.assign(thief, { flight: null, x: 100, y: 60, health: 1 });
    game.shoot(100);
    expect(game.view.pickup.power).toBe("spread");
  });

  test("a lancer's beam sweeps the ground that it marked, and dies with it", () => {
    const [swept, saved] = [field(), field()];
    for (const game of [swept, saved]) game.provoke(Object.assign(game.place("lancer", 110, 40), { health: 1 }));
    saved.shoot(110);
    saved.ship.x = 160;
    for (const game of [swept, saved]) game.run(120);
    expect([swept.view.lives, saved.view.lives]).toEqual([2, 3]);
  });

  test("a mender brings a neighbour back, which then pays nothing", () => {
    const game = field();
    const mender = game.place("mender", 88, 40);
    game.shoot(game.rank("g")[0].x);
    game.provoke(mender);
    game.shoot(60);
    expect(game.saw("killed").map(({ points }) => points)).toEqual([10, 0]);
  });
});

describe("twists", () => {
  test("a rock stops a bomb", () => {
    const game = field({ twist: "rocks" });
    game.place("rock", 160, 120, null);
    dropOn(game, 160, 100);
    game.run(80);
    expect(game.view.lives).toBe(3);
  });

  test("the wind bends a shot onto the next file", () => {
    const game = field({ twist: "wind" });
    game.until(() => game.state.wind !== 0);
    const [left, , right] = game.rank("rgb", 30);
    game.shoot(88);
    expect(game.alive(game.state.wind > 0 ? right : left)).toBe(false);
  });

  test("in the dark an alien is a shadow until a shot passes near", () => {
    const game = field({ twist: "dark" });
    game.place("mender", 100, 60);
    const kind = () => game.view.aliens.at(-1).kind;
    expect(kind()).toBe("shadow");
    game.shoot(130);
    expect(kind()).toBe("mender");
  });

  test("a meteor crushes the aliens in its lane, for no points", () => {
    const game = field({ twist: "meteors" });
    game.until(() => game.state.bombs.length > 0);
    const victim = game.place("marcher", game.state.bombs[0].x, 60);
    game.run(100);
    expect([game.alive(victim), game.view.score]).toEqual([false, 0]);
  });
});

describe("bosses", () => {
  const kinds = bosses.map(({ parts }) => parts[0].kind);
  const coreOf = (match) => match.state.aliens.find(({ part }) => part === 0);

  test.each(kinds)("the %s fills a third of the field's width, and has parts and phases", (kind) => {
    const match = bossFight(kind);
    const { aliens, boss, width } = match.view;
    const edges = aliens.flatMap((part) => [part.x - part.width / 2, part.x + part.width / 2]);
    expect(Math.max(...edges) - Math.min(...edges)).toBeGreaterThanOrEqual(width / 3);
    expect([aliens.length > 2, boss.phases >= 2]).toEqual([true, true]);
  });

  test("the Hive is sealed while a pod lives, and grows them back in its next phase", () => {
    const match = bossFight("hive");
    const guard = () => match.view.aliens.find(({ kind }) => kind === "hive").guard;
    expect(guard()).toBe("sealed");
    match.state.aliens = [coreOf(match)];
    match.step();
    expect(guard()).toBeNull();
    coreOf(match).health /= 2;
    match.step();
    expect([guard(), match.view.boss.phase]).toEqual(["sealed", 2]);
  });

  test("with its claws shot off, the Pincer never slams", () => {
    const match = bossFight("pincer");
    const acts = new Set();
    match.listen((event) => event.type === "attacked" && acts.add(event.act));
    match.state.aliens = [coreOf(match)];
    match.state.ships[0].safety = 1e9;
    for (let tick = 0; tick < 900; tick++) match.step();
    expect([acts.has("fan"), acts.has("dive")]).toEqual([true, false]);
  });

  test("one that is only dodged sinks after 70 s, and lands", () => {
    const match = bossFight("pincer");
    match.state.ships[0].safety = 1e9;
    while (match.view.march.clearance === null) match.step();
    expect(match.state.fight.age).toBe(70 * 60 + 1);
    while (!match.result) match.step();
    expect(match.standing.cause).toBe("The aliens have landed.");
  });

  test("the last one's fall wins the game", () => {
    const match = bossFight("mothership");
    coreOf(match).health = 0;
    for (let tick = 0; tick < 300; tick++) match.step();
    expect(match.result).toBe("won");
  });
});

describe("offers", () => {
  const waiting = (choice) => {
    const match = onslaught({ level: 2, ...choice });
    match.step();
    return match;
  };

  test("a sector played alone begins with a pick for each boss before it, and waits for the answer", () => {
    const match = waiting();
    const { options } = match.view.offer;
    for (let tick = 0; tick < 600; tick++) match.step();
    expect([options.length, match.view.aliens]).toEqual([3, []]);
    expect(match.step([{ type: "choose", option: "nothing" }])[0]).toContain("not on offer");
    match.step([{ type: "choose", option: options[1].id }]);
    expect(match.view).toMatchObject({ offer: null, phase: "arriving", ship: { upgrades: [options[1].id] } });
  });

  test("two players each pick their own, and the game waits for both", () => {
    const match = waiting({ players: 2 });
    const [own, other] = [0, 1].map((seat) => match.viewFor(seat).offer.options[0].id);
    match.step([{ type: "choose", option: other, seat: 1 }]);
    expect([match.view.choosing, match.viewFor(1).offer]).toEqual([true, null]);
    match.step([{ type: "choose", option: own }]);
    expect([match.view.ship.upgrades, match.view.allies[0].upgrades]).toEqual([[own], [other]]);
  });
});

describe("two players", () => {
  test("each steers their own ship, and sees it as `ship`", () => {
    const game = field({ players: 2 });
    const before = [0, 1].map((seat) => game.match.viewFor(seat).ship.x);
    game.do({ ...steer(1), seat: 1 });
    expect([0, 1].map((seat) => Math.sign(game.match.viewFor(seat).ship.x - before[seat]))).toEqual([0, 1]);
  });

  test("share a chain, and lose one life to a blow that meets both", () => {
    const game = field({ players: 2 });
    const [first, second] = game.rank("rr");
    game.shoot(first.x);
    game.state.ships[1].x = second.x;
    game.do({ type: "fire", seat: 1 });
    game.run(40);
    expect(game.view.chain.links).toBe(2);
    game.ship.x = second.x;
    dropOn(game, second.x);
    dropOn(game, second.x);
    game.run(200);
    expect(game.view.lives).toBe(2);
  });
});
