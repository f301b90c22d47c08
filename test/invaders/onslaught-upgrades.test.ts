import { expect, test } from "vitest";
import { upgrades } from "../../src/games/invaders/levels/onslaught/upgrades.ts";
import { raiseBarriers } from "../../src/games/invaders/rules/barriers.ts";
import { launchBomb } from "../../src/games/invaders/rules/onslaught/launch.ts";
import { field } from "./onslaught-field.ts";

const dropOn = (game, x, y = 140) => launchBomb(game.state, "bomb", null, { x, y, speed: 1 });
const shootAll = (game, initials) => {
  for (const { x } of game.rank(initials)) game.shoot(x);
};
const kills = (game) => game.saw("killed").length;
const dash = { type: "dash" };

/** For each upgrade: a scene that returns one fact, and that fact without the upgrade and with it. */
const scenes = {
  ricochet: [
    (game) => {
      game.shoot(game.rank("rgr")[0].x);
      return game.view.chain.links;
    },
    1,
    2,
  ],
  drone: [
    (game) => {
      game.place("marcher", 180, 60);
      game.run(120);
      return kills(game);
    },
    0,
    1,
  ],
  charge: [
    (game) => {
      game.place("bearer", 132, 80);
      game.place("aimer", 160, 60);
      game.run(60);
      game.shoot(160);
      return kills(game);
    },
    0,
    1,
  ],
  blade: [
    (game) => {
      game.place("marcher", 190, 60);
      game.do(dash);
      game.run(40);
      return kills(game);
    },
    0,
    1,
  ],
  shortcut: [
    (game) => {
      shootAll(game, "rrr");
      return game.view.chain.total;
    },
    0,
    1,
  ],
  mason: [
    (game) => {
      game.state.barriers = raiseBarriers(1);
      game.state.barriers[0].bricks[10] = 0;
      game.place("marcher", 160, 60);
      game.run(200);
      game.shoot(160);
      return [kills(game), game.state.barriers[0].bricks[10]];
    },
    [0, 0],
    [1, 2],
  ],
  pact: [
    (game) => {
      game.shoot(game.place("aimer", 160, 60).x);
      return [kills(game), game.view.maxLives];
    },
    [0, 3],
    [1, 2],
  ],
  twin: [
    (game) => {
      game.run(200);
      game.do(dash);
      game.run(30);
      return game.view.canDash;
    },
    false,
    true,
  ],
  magnet: [
    (game) => {
      shootAll(game, "rrrr");
      game.ship.x = 260;
      game.run(100);
      return game.view.power?.kind;
    },
    undefined,
    "blast",
  ],
  seeker: [
    (game) => {
      const [first, second] = game.rank("rr");
      game.shoot(first.x);
      game.shoot(second.x + 28);
      return kills(game);
    },
    1,
    2,
  ],
  daredevil: [
    (game) => {
      game.place("aimer", 160, 60);
      dropOn(game, 175);
      game.run(60);
      return kills(game);
    },
    0,
    1,
  ],
  flak: [
    (game) => {
      dropOn(game, 166, 80);
      game.shoot(160);
      game.run(90);
      return game.view.lives;
    },
    2,
    3,
  ],
  nova: [
    (game) => {
      game.place("marcher", 280, 20, "red");
      shootAll(game, "rrrr");
      return kills(game);
    },
    4,
    5,
  ],
  anchor: [
    (game) => {
      game.ship.gun = 0;
      return game.until(() => game.view.shotsReady === 3);
    },
    84,
    42,
  ],
  strafe: [
    (game) => {
      game.do({ type: "steer", direction: 1 });
      game.do({ type: "fire" });
      return game.view.shots.length;
    },
    1,
    2,
  ],
  arsenal: [
    (game) => {
      game.ship.weapons.pierce = 900;
      shootAll(game, "gggg");
      game.run(100);
      return game.view.ship.powers.map(({ kind }) => kind);
    },
    ["spread"],
    ["spread", "pierce"],
  ],
  wildcard: [
    (game) => {
      shootAll(game, "rrgr");
      return game.view.pickup?.power;
    },
    undefined,
    "blast",
  ],
  decoy: [
    (game) => {
      game.do(dash);
      game.provoke(game.place("diver", 60, 40));
      return game.view.aliens.at(-1).mark.x;
    },
    208,
    160,
  ],
  stasis: [
    (game) => {
      game.do(dash);
      dropOn(game, 20, 20);
      game.run(40);
      return game.view.bombs[0].y;
    },
    60,
    40,
  ],
  salvage: [
    (game) => {
      game.state.lives = 1;
      game.state.chain.total = upgrades.salvage.strength - 1;
      shootAll(game, "rrrr");
      return game.view.lives;
    },
    1,
    2,
  ],
  berserk: [
    (game) => {
      shootAll(game, "yyyy");
      for (let tick = 0; tick < 100; tick++) game.do({ type: "fire" });
      return [game.view.multiplier, game.view.shotsReady];
    },
    [1, 0],
    [4, 3],
  ],
  ablation: [
    (game) => {
      game.ship.weapons.blast = 500;
      dropOn(game, 160);
      game.run(40);
      return [game.view.lives, game.view.power];
    },
    [2, null],
    [3, null],
  ],
};

test.each(Object.keys(upgrades))("%s does what its card says", (name) => {
  const [scene, ...facts] = scenes[name];
  expect([scene(field()), scene(field({ kit: [name] }))]).toEqual(facts);
});
