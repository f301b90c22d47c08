import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SeededDice } from "../../src/core/dice.ts";
import { copy } from "../../src/core/json.ts";
import { invaders } from "../../src/games/invaders/game.ts";

const { rules } = invaders;

/** A battle that has just begun. Unless asked for, there are no bombs, barriers or saucer, and nobody marches. */
function battle({
  level,
  mode = "classic",
  bombs = false,
  barriers = false,
  march = false,
  saucer = false,
  seed = 1,
} = {}) {
  const setup = copy(invaders.setup({ mode, level }, seed));
  for (const stage of setup.stages)
    Object.assign(stage, bombs || { bombs: 0 }, barriers || { barriers: 0 }, march || { pace: 1e9 });
  Object.assign(setup.tuning, saucer || { saucerEvery: 1e6 }, march || { fastestPace: 1e9 });
  const events = [];
  const tick = Object.assign(new SeededDice(seed), { number: 0, emit: (event) => events.push(event) });
  const state = rules.start(setup, tick);
  const game = {
    state,
    events,
    get view() {
      return rules.view(state);
    },
    do(command) {
      const reason = rules.refuse(state, command);
      if (!reason) rules.apply(state, command, tick);
      return reason;
    },
    run(ticks, each = () => {}) {
      for (let left = ticks; left > 0 && !state.result; left--) {
        each();
        rules.step(state, tick);
        tick.number++;
      }
    },
    until(done) {
      for (let left = 100_000; !done() && !state.result && left > 0; left--) game.run(1);
    },
    /** Fires from there, and waits for the shot to end. */
    shoot(x) {
      state.ship.x = x;
      game.until(() => game.view.canFire);
      game.do({ type: "fire" });
      game.until(() => state.shots.length === 0);
    },
    spare(...aliens) {
      state.formation.health = state.formation.health.map((_, alien) => (aliens.includes(alien) ? 1 : 0));
      state.formation.alive = aliens.length;
    },
    clear() {
      game.spare();
      game.run(1);
      game.until(() => state.phase === "battle");
    },
    bomb(x = state.ship.x, y = 155) {
      state.bombs.push({ id: state.nextId++, x, y });
    },
  };
  game.until(() => state.phase === "battle");
  return game;
}

const count = (game, type) => game.events.filter((event) => event.type === type).length;
const stages = [1, 2, 3, 4, 5];

describe("the ship", () => {
  test("speeds up to twice its first speed while a direction is held, and starts again after a turn", () => {
    const game = battle();
    const stride = () => {
      const before = game.view.ship.x;
      game.run(1);
      return game.view.ship.x - before;
    };
    game.do({ type: "steer", direction: 1 });
    const strides = Array.from({ length: 50 }, stride);
    expect(strides[10]).toBeGreaterThan(strides[0]);
    expect(strides[20]).toBeGreaterThan(strides[10]);
    expect(strides[49] / strides[0]).toBeCloseTo(2);
    game.do({ type: "steer", direction: -1 });
    expect(stride()).toBeCloseTo(-strides[0]);
  });

  test.each([
    [-1, 10],
    [1, 310],
  ])("stops at the edge of the screen, going %i", (direction, edge) => {
    const game = battle();
    game.do({ type: "steer", direction });
    game.run(300);
    expect(game.view.ship.x).toBe(edge);
  });
});

describe("a bullet", () => {
  test("flies straight up from the ship and ends on the top wall", () => {
    const game = battle();
    game.state.ship.x = 300;
    game.do({ type: "fire" });
    game.do({ type: "steer", direction: -1 });
    game.run(20);
    expect(game.view.shots).toMatchObject([{ x: 300 }]);
    game.until(() => game.view.shots.length === 0);
    expect(game.events.find(({ type }) => type === "missed").y).toBeLessThanOrEqual(4);
  });

  test("ends on the first alien that it hits", () => {
    const game = battle();
    game.shoot(10);
    expect(game.view.aliens.filter(({ x }) => x === 10).map(({ id }) => id)).toEqual([0, 8, 16, 24]);
  });

  test("takes a bomb with it", () => {
    const game = battle();
    game.bomb(10, 115);
    game.shoot(10);
    expect(game.view).toMatchObject({ bombs: [], lives: 3 });
    expect(game.view.aliens).toHaveLength(40);
  });

  test.each(stages)("can be one of %i in the air in that stage, and no more", (level) => {
    const game = battle({ level });
    game.state.ship.x = 300;
    let most = 0;
    game.run(300, () => {
      game.do({ type: "fire" });
      most = Math.max(most, game.view.shots.length);
    });
    expect(most).toBe(level);
  });
});

describe("lives", () => {
  test("a hit costs one, freezes the field, clears it of bullets, and leaves the ship safe for a moment", () => {
    const game = battle({ march: true });
    game.bomb();
    game.bomb(20, 120);
    game.until(() => game.view.phase === "hit");
    const { aliens } = game.view;
    expect(game.view).toMatchObject({ lives: 2, bombs: [], ship: { safe: true } });
    game.run(55);
    expect(game.view.aliens).toEqual(aliens);

    game.until(() => game.view.phase === "battle");
    game.bomb();
    game.until(() => !game.view.ship.safe);
    expect(game.view.lives).toBe(2);
  });

  test("the third hit loses the game", () => {
    const game = battle();
    for (const lives of [2, 1, 0]) {
      expect(rules.outcome(game.state)).toBeNull();
      game.until(() => !game.view.ship.safe);
      game.bomb();
      game.run(20);
      expect(game.view.lives).toBe(lives);
    }
    expect(rules.outcome(game.state)).toBe("lost");
  });

  test.each([
    [1, 2],
    [2, 3],
    [3, 3],
  ])("clearing a stage with %i leaves %i", (before, after) => {
    const game = battle();
    game.state.lives = before;
    game.clear();
    expect(game.view).toMatchObject({ stage: 2, lives: after });
  });
});

describe("stages", () => {
  test("clearing the fifth wins", () => {
    const game = battle();
    for (const stage of stages) {
      expect([game.view.stage, rules.outcome(game.state)]).toEqual([stage, null]);
      game.clear();
    }
    expect(rules.outcome(game.state)).toBe("won");
  });

  test("endless goes on past the fifth, with more and faster bombs", () => {
    const game = battle({ mode: "endless", bombs: true });
    game.state.ship.safety = 1e9;
    for (const _ of stages) game.clear();
    const sixth = game.state.stage;
    game.clear();
    expect(game.view).toMatchObject({ stage: 7, lastStage: null });
    expect([sixth.bombs, game.state.stage.bombs]).toEqual([13, 15]);
    expect(game.state.stage.bombSpeed).toBeGreaterThan(sixth.bombSpeed);
  });

  test("each marches faster than the one before", () => {
    const travelled = stages.map((level) => {
      const game = battle({ level, march: true });
      game.run(600);
      return game.view.aliens[0].x;
    });
    expect(travelled).toEqual([...new Set(travelled)].sort((a, b) => a - b));
  });

  test("from the third, armoured aliens take two hits and show the first", () => {
    expect(stages.map((level) => battle({ level }).view.aliens[0].armour)).toEqual([
      "none",
      "none",
      "whole",
      "whole",
      "whole",
    ]);
    const game = battle({ level: 5 });
    const victim = () => game.view.aliens.find(({ id }) => id === 32);
    game.shoot(10);
    expect(victim().armour).toBe("broken");
    game.shoot(10);
    expect(victim()).toBeUndefined();
  });
});

describe("the formation", () => {
  test("starts every stage as five ranks of eight in the top left corner", () => {
    const game = battle({ march: true });
    const { aliens } = game.view;
    expect(aliens[0]).toMatchObject({ x: 10, y: 24 });
    expect([new Set(aliens.map(({ y }) => y)).size, new Set(aliens.map(({ x }) => x)).size]).toEqual([5, 8]);
    game.run(1500);
    game.spare();
    game.until(() => game.view.stage === 2);
    expect(game.view.aliens).toEqual(aliens);
  });

  test("marches in step to the right edge, drops a row, and marches to the left edge", () => {
    const game = battle({ march: true });
    const start = game.view.aliens;
    const shifts = () => [
      ...new Set(game.view.aliens.map(({ x, y }, index) => `${x - start[index].x},${y - start[index].y}`)),
    ];
    game.until(() => game.view.march.speed < 0);
    expect(game.view.aliens[7].x).toBe(310);
    expect(shifts()).toEqual(["104,8"]);
    game.until(() => game.view.march.speed > 0);
    expect(shifts()).toEqual(["0,16"]);
  });

  test("turns where its living aliens touch an edge, never leaves the screen, and ends the game at the bottom wall", () => {
    const survivors = fc.uniqueArray(fc.integer({ min: 0, max: 39 }), { minLength: 1, maxLength: 6 });
    const property = fc.property(survivors, (aliens) => {
      const game = battle({ march: true });
      game.spare(...aliens);
      const xs = new Set();
      game.until(() => void game.view.aliens.map(({ x }) => xs.add(x)));
      expect([Math.min(...xs), Math.max(...xs)]).toEqual([10, 310]);
      expect(Math.max(...game.view.aliens.map(({ y }) => y + 8))).toBe(172);
      expect([rules.outcome(game.state), game.view.lives]).toEqual(["lost", 3]);
    });
    fc.assert(property, { numRuns: 10 });
  });

  test("quickens as its aliens die", () => {
    const [full, few] = [battle({ march: true }), battle({ march: true })];
    few.spare(0, 1);
    for (const game of [full, few]) game.run(300);
    expect(count(few, "stride")).toBeGreaterThan(3 * count(full, "stride"));
  });

  test.each([
    [1, 3],
    [2, 5],
    [3, 7],
    [4, 9],
    [5, 11],
  ])("in stage %i has up to %i bombs in the air, even from one alien", (level, allowed) => {
    const game = battle({ level, bombs: true });
    game.spare(0);
    let most = 0;
    game.run(3000, () => {
      most = Math.max(most, game.view.bombs.length);
    });
    expect(most).toBe(allowed);
  });

  test("draws its shooters from the living, and their bombs fall straight", () => {
    const game = battle({ level: 5, bombs: true });
    game.spare(0, 11, 39);
    const columns = new Set();
    game.run(600, () => game.view.bombs.map(({ x }) => columns.add(x)));
    expect([...columns].sort()).toEqual(game.view.aliens.map(({ x }) => x).sort());
    expect(count(game, "splashed")).toBeGreaterThan(10);
  });
});

describe("barriers", () => {
  const strength = (game) => game.view.barriers[0].bricks.reduce((total, brick) => total + brick);

  test("are fewer in each stage", () => {
    expect(stages.map((level) => battle({ level, barriers: true }).view.barriers.length)).toEqual([4, 3, 2, 1, 0]);
  });

  test("stop bombs until they are worn through", () => {
    const game = battle({ barriers: true });
    game.state.ship.x = game.view.barriers[0].x + 18;
    const lives = [1, 2, 3, 4].map(() => {
      game.bomb(game.view.ship.x, 120);
      game.until(() => game.view.bombs.length === 0);
      return game.view.lives;
    });
    expect(lives).toEqual([3, 3, 3, 2]);
  });

  test("stop the player's bullets too, and are eroded by them", () => {
    const game = battle({ barriers: true });
    const before = strength(game);
    game.shoot(game.view.barriers[0].x + 18);
    expect(strength(game)).toBeLessThan(before);
    expect(game.view.aliens).toHaveLength(40);
  });

  test("are eaten by aliens that march through them", () => {
    const game = battle({ barriers: true, march: true });
    game.until(() => false);
    expect(strength(game)).toBe(0);
  });
});

describe("the score", () => {
  test("is 10, 20 or 30 for an alien, by its kind", () => {
    const game = battle();
    for (const _ of stages) {
      game.shoot(10);
      game.shoot(300);
    }
    const kills = game.events.filter(({ type }) => type === "killed");
    expect(kills.map(({ kind, points }) => `${kind} ${points}`)).toEqual([
      "gnasher 10",
      "gnasher 10",
      "moth 20",
      "moth 20",
      "seer 30",
    ]);
    expect(game.view.score).toBe(90);
  });

  test("is multiplied, up to five times, by hits without a miss", () => {
    const game = battle();
    const multipliers = game.view.aliens.slice(16).map(({ x }) => {
      game.shoot(x);
      return game.view.multiplier;
    });
    expect(multipliers.join("")).toBe("111222233334444555555555");
    expect(game.events.findLast(({ type }) => type === "killed").points).toBe(100);
    game.shoot(300);
    expect(game.view.multiplier).toBe(1);
  });
});

describe("the saucer", () => {
  function empowered(kind) {
    const game = battle();
    game.state.pickup = { id: 999, x: game.view.ship.x, y: 140, power: kind };
    game.until(() => game.view.power);
    return game;
  }

  test("crosses the top now and then", () => {
    const game = battle({ saucer: true });
    game.run(3600);
    expect(count(game, "saucer")).toBeGreaterThanOrEqual(3);
  });

  test("drops a pickup when shot, which the ship can catch", () => {
    const game = battle({ saucer: true });
    game.spare(0);
    game.until(() => game.view.saucer && Math.abs(game.view.saucer.x - 160) < 2);
    game.shoot(160 + game.view.saucer.speed * 0.8);
    const { power } = game.view.pickup;
    game.until(() => !game.view.pickup);
    expect(game.view).toMatchObject({ saucer: null, score: 100, power: { kind: power } });
  });

  test("spread fires three bullets for one, until it runs out", () => {
    const game = empowered("spread");
    game.do({ type: "fire" });
    game.run(5);
    expect(new Set(game.view.shots.map(({ x }) => x)).size).toBe(3);
    game.until(() => !game.view.power);
    game.do({ type: "fire" });
    expect(game.view.shots).toHaveLength(1);
  });

  test("a piercing bullet goes through a whole file", () => {
    const game = empowered("pierce");
    game.shoot(10);
    expect(game.view.aliens).toHaveLength(35);
  });

  test("a shield turns bombs away", () => {
    const game = empowered("shield");
    game.bomb();
    game.run(20);
    expect([game.view.lives, count(game, "deflected")]).toEqual([3, 1]);
  });
});
