import { expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { raid } from "../../src/games/raid/game.ts";
import { buildingKinds, buildingRows } from "../../src/games/raid/rules/kinds.ts";
import { playOut } from "../support/play.ts";

function without(mode, ...paths) {
  const setup = raid.setup({ mode }, 1);
  for (const [group, kind] of paths.map((path) => path.split("."))) delete setup.tuning[group][kind];
  return setup;
}

test("a setup need list only the kinds that it uses", () => {
  const setup = without(
    "skirmish",
    "troops.balloon",
    "troops.giant",
    "buildings.mortar",
    "heroes.queen",
    "spells.heal",
  );
  Object.assign(setup.villages[0], { army: { barbarian: 15 }, spells: { rage: 1 } });
  expect(check(raid.rules.setupSchema, setup)).toStrictEqual(setup);
  const match = new Match(raid.rules, setup, 1);
  const at = match.view.gates[0];
  expect(match.view.reserves).toMatchObject({ barbarian: 15, balloon: 0 });
  expect(
    match.step([
      { type: "deploy", troop: "balloon", at },
      { type: "cast", spell: "heal" },
    ]),
  ).toEqual(["No balloons left", "No heal spell left"]);
  expect(playOut(match, botPlayer(raid, "auto", 1), 300).result).toBe("won");
});

test.each(["troops.balloon", "buildings.wizard", "heroes.queen", "spells.rage"])(
  "one that uses %s without listing it is refused by name",
  (path) => {
    expect(() => check(raid.rules.setupSchema, without("campaign", path))).toThrow(
      `village 1 needs the kind "${path.split(".")[1]}"`,
    );
  },
);

test("Iron Fist counts as a use of its guards", () => {
  const setup = without("campaign", "troops.barbarian");
  for (const village of setup.villages) village.army = { archer: 1 };
  expect(() => check(raid.rules.setupSchema, setup)).toThrow('needs the kind "barbarian"');
});

test("no two buildings share a letter", () => {
  expect(new Set(buildingKinds.map((kind) => buildingRows[kind].letter)).size).toBe(buildingKinds.length);
});
