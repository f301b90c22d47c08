import { expect, test } from "vitest";
import { auto } from "./players.ts";
import { obey, official, tap, wait, withHeroAt } from "./scenario.ts";
import { seated } from "./seated.ts";

const widgetsOf = ({ presentation }) => Object.values(presentation.presenter.hud()).flat(2);

test("choosing a troop that is spent leaves the keys with the King", () => {
  const match = official("siege", 1);
  const seat = seated(match, "siege");
  seat.press("space", "space", "space", "w", "w", "w", "w", "6", "space", "1");
  seat.pad.y = -1;
  seat.press("w");
  seat.wait(0.45);
  expect([match.view.reserves.giant, match.view.hero.y]).toEqual([0, 4]);
});

test("a stray click does not start a campaign battle until there is a hero", () => {
  const match = official("campaign", 1);
  const seat = seated(match);
  seat.click(10, 10);
  expect(match.view.phase).toBe("scouting");
  seat.press("1");
  seat.click(10, 10);
  expect(match.view.troops).toHaveLength(1);
});

test.each([1, 2, 3])(
  "in village %i the result's figures add up to the score, and its stars are out of all",
  (level) => {
    const [match, player] = [official("campaign"), auto(1)];
    while (match.view.level < level || match.view.destruction < 0.3) match.step(player(match));
    const { figures, mostStars } = seated(match).presentation.presenter.recap("lost");
    const total = figures.reduce((sum, [, points]) => sum + Number(points.replace(",", "")), 0);
    expect([total, mostStars]).toEqual([match.view.score, 9]);
  },
);

test("an army with troops in reserve is not said to have fallen", () => {
  const match = withHeroAt("skirmish", "king", 22, 20, [["cannon", 20, 20]]);
  obey(match, ...tap(0, 1));
  wait(match, 3);
  expect(seated(match).presentation.presenter.recap(match.result).message).toBe(
    "Defeat. Nobody was left on the field.",
  );
});

test("health past full is a full bar and the surplus", () => {
  const seat = seated(withHeroAt("campaign", "king", 5, 5, []));
  seat.press("h");
  expect(widgetsOf(seat).slice(0, 2)).toMatchObject([{ value: 200, max: 200 }, { text: "+100" }]);
});

test("a skirmish's rage shows as lasting, with no countdown", () => {
  const seat = seated(official("skirmish"), "skirmish");
  seat.press("r");
  for (const seconds of [1, 9]) {
    seat.wait(seconds);
    expect(widgetsOf(seat).find(({ id }) => id === "rage").stock.left).toBe("on");
  }
});

test.each([1, 2, 3, 4, 5, 6])(
  "in siege %i each name is under its building, and only what bars drops is shaded",
  (level) => {
    const match = official("siege", level);
    const { things, ground } = seated(match, "siege").scene();
    for (const name of things.filter(({ look }) => look === "name")) {
      const isOver = ({ kind, x, y, width, height }) =>
        kind !== "wall" && Math.floor(name.y) === y + height && name.x >= x && name.x <= x + width;
      expect(match.view.buildings.some(isOver), name.text).toBe(true);
    }
    expect(ground.noDrop).toEqual(match.view.noDrop);
  },
);
