import fc from "fast-check";
import { expect, test } from "vitest";
import { botPlayer } from "../../src/core/bots.ts";
import { SeededDice } from "../../src/core/dice.ts";
import { range } from "../../src/core/lists.ts";
import { check } from "../../src/core/schema.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { planWave } from "../../src/games/invaders/rules/onslaught/waves.ts";
import { onslaught } from "./onslaught-field.ts";

const setup = invaders.setup({ mode: "onslaught" }, 1);

test("every planned wave fits the field and its budget, and can be taken wholly in chains", () => {
  const company = fc.shuffledSubarray(setup.roster.flat(), { maxLength: 3 });
  const property = fc.property(
    fc.constantFrom(...setup.formations),
    company,
    fc.integer({ min: 34, max: 200 }),
    fc.nat(),
    (formation, kinds, budget, seed) => {
      const wave = planWave(setup, formation, kinds, budget, new SeededDice(seed));
      const count = (wanted) => wave.filter(wanted).length;
      const cost = wave.reduce((all, { kind, armour }) => all + armour + (setup.species[kind].muster?.cost ?? 1), 0);
      return (
        cost <= budget &&
        wave.every(({ x }) => Math.abs(x) <= 112) &&
        wave.every(({ colour }) => count((other) => other.colour === colour) >= setup.tuning.chain) &&
        kinds.every((kind) => count((each) => each.kind === kind) <= setup.species[kind].muster.most) &&
        (kinds.length === 0 || count(({ kind }) => kind === kinds[0]) > 0)
      );
    },
  );
  fc.assert(property, { numRuns: 3000 });
});

/** The groups that a game sends, each wiped out as soon as it appears. */
function programme(seed, choice) {
  const match = onslaught(choice, seed);
  const groups = [];
  while (!match.result) {
    const { state } = match;
    const foes = state.aliens.filter(({ kind }) => kind !== "rock");
    if (foes.length > 0) groups.push({ boss: state.fight && foes[0].kind, vanguard: state.vanguard, foes });
    for (const foe of foes) foe.health = 0;
    state.wait = Math.min(state.wait, 1);
    match.step(state.ships.flatMap(({ offer: [option] }, seat) => (option ? [{ type: "choose", option, seat }] : [])));
  }
  return groups;
}

test("a game is fifteen waves and five different bosses, the mothership last, and each species comes alone first", () => {
  for (const seed of range(150)) {
    const groups = programme(seed);
    const bosses = groups.flatMap(({ boss }) => boss ?? []);
    expect([new Set(bosses).size, bosses.at(-1)]).toEqual([5, "mothership"]);
    expect(groups.filter(({ boss, vanguard }) => !boss && !vanguard)).toHaveLength(15);
    const met = new Set(["marcher"]);
    for (const { foes, vanguard } of groups.filter(({ boss }) => !boss)) {
      const kinds = [...new Set(foes.map(({ kind }) => kind))];
      const fresh = kinds.filter((kind) => !met.has(kind));
      if (fresh.length !== Number(vanguard) || (vanguard && kinds.length > 2)) expect.fail(`Seed ${seed}: ${kinds}`);
      for (const kind of fresh) met.add(kind);
    }
    expect(met.size).toBe(10);
  }
});

test("two seeds send different games, and two players meet more", () => {
  const story = (seed) => programme(seed).map(({ foes }) => `${foes.length} ${foes[0].kind}`);
  expect(new Set(range(20).map((seed) => String(story(seed)))).size).toBe(20);
  const health = (players) =>
    programme(1, { players }).reduce((all, { foes }) => all + foes.reduce((sum, foe) => sum + foe.fullHealth, 0), 0);
  expect(health(2)).toBeGreaterThan(1.3 * health(1));
});

test("whatever hurts a ship has been in the view for half a second", () => {
  let hits = 0;
  for (const seed of range(10)) {
    const match = onslaught({ level: 1 + (seed % 5), difficulty: "hard" }, seed, (made) => {
      made.sectors[0].waves.length = seed % 2;
      made.tuning.lives = 9;
    });
    const player = botPlayer(invaders, "random", seed);
    const firstSeen = new Map();
    let threats = [];
    match.listen((event) => {
      if (event.type !== "wrecked") return;
      hits++;
      const near = threats.filter(({ x, y, reach }) => y > 150 && Math.abs(x - event.x) <= reach + 8);
      expect(Math.max(...near.map(({ id }) => match.tick - firstSeen.get(id)))).toBeGreaterThanOrEqual(30);
    });
    while (!match.result && match.tick < 2400) {
      const { bombs, aliens } = match.view;
      const marks = aliens.flatMap(({ id, mark }) => (mark ? { ...mark, id: `${id} ${mark.x}`, y: 164 } : []));
      threats = [...bombs, ...marks];
      for (const { id } of threats) if (!firstSeen.has(id)) firstSeen.set(id, match.tick);
      match.step(player(match));
    }
  }
  expect(hits).toBeGreaterThan(20);
});

test("a setup lists only the species and bosses that it uses, and one that is missing is named", () => {
  const last = invaders.setup({ mode: "onslaught", level: 5 }, 1);
  expect([last.bosses.length, "claw" in last.species]).toEqual([1, false]);
  const { pylon: _, ...species } = last.species;
  expect(() => check(invaders.rules.setupSchema, { ...last, species }, "setup")).toThrow('species "pylon"');
});
