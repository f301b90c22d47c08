import { copy } from "../../src/core/json.ts";
import { Match } from "../../src/core/match.ts";
import { check } from "../../src/core/schema.ts";
import { readHouse } from "../../src/games/rescue/levels/haunt/house-file.ts";
import { houseSetup } from "../../src/games/rescue/levels/haunt/index.ts";
import { gain } from "../../src/games/rescue/rules/haunt/offers.ts";
import { adopt } from "../../src/games/rescue/rules/haunt/pack.ts";
import { rules } from "../../src/games/rescue/rules/index.ts";

/** A room's text. `middle` is its middle row, from the west wall on, and `top` its first row of floor. */
export function room(middle, { top = "", fields = "", east = "#" } = {}) {
  const line = (start, end = "#") => `${start.padEnd(18, ".")}${end}`;
  const wall = "#".repeat(19);
  const bare = Array(3).fill(line("#"));
  return ["room: Hall", fields, wall, line(`#${top}`), ...bare, line(middle, east), ...bare, line("#"), wall, ""].join(
    "\n",
  );
}

/** A game in a house of these rooms, past the first moment of safety. With `still`, monsters only stand there. */
export function haunt(rooms, { players = 1, puppies = [], gear = [], still = false, seed = 1 } = {}) {
  const setup = copy(houseSetup(readHouse([rooms].flat().join("\n"), "Test"), { mode: "haunt", players }));
  setup.tuning.heartChance = 0;
  for (const species of still ? Object.values(setup.species) : []) {
    species.behaviours = [];
    for (const phase of species.phases) phase.speed = 0;
  }
  const match = new Match(rules, check(rules.setupSchema, setup), seed);
  const { state, clock } = match;
  for (const breed of puppies) adopt(state, breed, "house", state.heroes[0]);
  for (const ware of gear) gain(state, state.heroes[0], ware, clock);
  for (const hero of state.heroes) hero.safe = 0;
  return match;
}

/** How much health the monsters have lost. */
export function damageDone({ view }) {
  return view.monsters.reduce((lost, { health, maxHealth }) => lost + maxHealth - health, 0);
}
