// What each weapon, puppy and charm of Haunt is worth; exits 1 if one is worth nothing, or too much.
// Usage: npx tsx bench/haunt-choices.ts alone|forced [SEEDS] [IDS]

import { botPlayer } from "../src/core/bots.ts";
import { range, sum } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { rescue } from "../src/games/rescue/game.ts";
import { charms, weapons } from "../src/games/rescue/levels/haunt/gear.ts";
import { breeds } from "../src/games/rescue/levels/haunt/puppies.ts";
import { gain } from "../src/games/rescue/rules/haunt/offers.ts";
import { adopt } from "../src/games/rescue/rules/haunt/pack.ts";
import { isFighting } from "../src/games/rescue/rules/haunt/state.ts";
import { target } from "./check.ts";
import { checkChoices, tally } from "./depth.ts";

const [part = "alone", count = "60", ...chosen] = process.argv.slice(2);
const seeds = Number(count);
const ids = chosen.length > 0 ? chosen : Object.keys({ ...weapons, ...breeds, ...charms });
/** These do nothing without a puppy at work, so they are tried with these three, against the three alone. */
const puppyCharms = { ids: ["whistle", "collar", "treat"], pack: ["terrier", "beagle", "husky"] };
/** Standard errors within which a difference may be luck. */
const NOISE = 2;

/** Gives the hero one thing, and returns what has to be done on each tick to keep it. */
function force({ state, clock }, id) {
  const [hero] = state.heroes;
  if (id in charms) gain(state, hero, id, clock);
  if (id in breeds) {
    state.litter = state.litter.filter((breed) => breed !== id);
    adopt(state, id, "cellar", hero);
  }
  return () => {
    if (id in weapons) hero.weapon = id;
  };
}

/**
 * `auto` on one upper floor, with these things and no other puppy, charm or weapon, so that the luck of a build adds no noise.
 * A fall is mended and play goes on, so that every game covers the whole floor.
 */
function playAlone(things, seed) {
  const setup = rescue.setup({ mode: "haunt", level: 2 + (seed % 2) }, seed);
  const match = new Match(rescue.rules, { ...setup, headStart: 0 }, seed);
  const { state } = match;
  const [hero] = state.heroes;
  state.deck = [];
  // Or any puppy would be credited with the secret room.
  for (const { doors } of state.rooms) for (const door of doors) door.found = true;
  const keepers = ["sword", ...things].map((id) => force(match, id));
  const auto = botPlayer(rescue, "auto", seed);
  // Wounds are counted less the hearts that a thing gives, and spoils at the shop's prices.
  const figures = { wounds: state.tuning.hero.health - state.maxHealth, seconds: 0, spoils: 0 };
  match.listen(({ type, kind, breed }) => {
    if (type === "hurt") figures.wounds++;
    if (type === "job" && (breed === "spaniel" || breed === "bernard")) figures.wounds -= breeds[breed].strength;
    if (type === "pickup" && (kind === "heart" || kind === "key")) figures.spoils += state.tuning.prices[kind];
  });
  while (!match.result && state.clock < 60 * 1200) {
    match.step(auto(match));
    for (const keep of keepers) keep();
    if (state.pack.some(({ breed }) => !things.includes(breed))) {
      state.pack = state.pack.filter(({ breed }) => things.includes(breed));
      state.offering = null;
    }
    if (hero.health === 0) hero.health = state.maxHealth;
    if (isFighting(state)) figures.seconds += 1 / 60;
  }
  return { ...figures, spoils: figures.spoils + state.earned };
}

/** The mean change from one list of games to the other, seed by seed, as a percentage with its standard error. */
function change(usual, games, figure) {
  const steps = games.map((game, index) => game[figure] - usual[index][figure]);
  const mean = sum(steps, (step) => step) / seeds;
  const error = Math.sqrt(sum(steps, (step) => (step - mean) ** 2) / (seeds - 1) / seeds);
  const percent = (value) => ((100 * value * seeds) / sum(usual, (game) => game[figure])).toFixed(0);
  return { real: Math.abs(mean) > NOISE * error, text: `${figure} ${percent(mean)}% ±${percent(error)}` };
}

const parts = {
  /** Cheap, and shows small effects: each thing alone against nothing, on the same seeds. */
  alone() {
    const played = new Map();
    const games = (things) => {
      if (!played.has(`${things}`))
        played.set(
          `${things}`,
          range(seeds).map((index) => playAlone(things, index + 1)),
        );
      return played.get(`${things}`);
    };
    for (const id of ids.filter((each) => each !== "sword")) {
      const company = puppyCharms.ids.includes(id) ? puppyCharms.pack : [];
      const changes = ["wounds", "seconds", "spoils"].map((figure) =>
        change(games(company), games([...company, id]), figure),
      );
      target(
        `${id} makes a difference: ${changes.map(({ text }) => text).join(", ")}`,
        changes.some(({ real }) => real),
      );
    }
  },
  /** Whole games, with the thing from the first room to the last, against free choice. */
  forced() {
    const withThing = (id) =>
      tally(rescue, { mode: "haunt" }, seeds, (match) => {
        const auto = botPlayer(rescue, "auto", match.seed);
        const keep = force(match, id);
        return () => {
          keep();
          // Whoever is sent home, it is not this one.
          return auto(match).map((command) =>
            id in breeds && command.option === id ? { ...command, option: match.state.pack[1].breed } : command,
          );
        };
      });
    checkChoices(ids, withThing("nothing"), withThing);
  },
};

parts[part]();
