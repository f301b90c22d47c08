import { copy } from "../../src/core/json.ts";
import { Match } from "../../src/core/match.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { spawn } from "../../src/games/invaders/rules/onslaught/aliens.ts";
import { takeUpgrade } from "../../src/games/invaders/rules/onslaught/offers.ts";

export function onslaught(choice = {}, seed = 1, change = () => {}) {
  const setup = copy(invaders.setup({ mode: "onslaught", ...choice }, seed));
  change(setup);
  return new Match(invaders.rules, setup, seed);
}

/**
 * A battle with only the aliens that the test places. They neither march nor attack until told to, and three far-off
 * sentries keep the wave from ending.
 */
export function field({ kit = [], twist, ...choice } = {}) {
  const match = onslaught(choice, 1, (setup) => {
    setup.tuning.tempo = 0;
    setup.sectors[0].twist = twist ?? "barriers";
  });
  const { state } = match;
  while (state.phase !== "battle") match.step();
  const events = [];
  match.listen((event) => events.push(event));
  Object.assign(state, { aliens: [], barriers: [] });
  Object.assign(state.formation, { x: 0, y: 0, rest: 1e9 });
  const [ship] = state.ships;
  for (const upgrade of kit) takeUpgrade(state, ship, upgrade);

  const game = {
    match,
    state,
    ship,
    events,
    get view() {
      return invaders.rules.view(state, 0);
    },
    place: (kind, x, y, colour = "red") => Object.assign(spawn(state, kind, colour, { x, y }), { rest: 1e9 }),
    /** A rank of marchers, a file apart from x = 60, by the initials of their colours: `y` is gold. */
    rank: (initials, y = 60) =>
      [...initials].map((initial, file) =>
        game.place("marcher", 60 + 28 * file, y, { r: "red", g: "green", b: "blue", y: "gold" }[initial]),
      ),
    do: (...commands) => match.step(commands)[0],
    run(ticks) {
      for (let left = ticks; left > 0; left--) match.step();
    },
    until(done) {
      let ticks = 0;
      for (; !done() && ticks < 5000; ticks++) match.step();
      if (!done()) throw new Error(`${done} never held`);
      return ticks;
    },
    /** Fires from there with a full gun, and waits for the shots to end. */
    shoot(x) {
      Object.assign(ship, { x, gun: 84, quiet: Math.max(ship.quiet, 11) });
      game.do({ type: "fire" });
      game.until(() => state.shots.length === 0);
    },
    /** Has the alien begin its attack, and waits for that to be made. */
    provoke(alien) {
      alien.rest = 0;
      game.run(1);
      return 1 + game.until(() => !alien.attack);
    },
    alive: (alien) => state.aliens.includes(alien),
    saw: (type) => events.filter((event) => event.type === type),
  };
  for (const x of [-500, -600, -700]) game.place("marcher", x, 10, null);
  return game;
}

/** A fight with that boss, which has just finished its entrance. */
export function bossFight(kind, seed = 1) {
  const match = onslaught({ level: kind === "mothership" ? 5 : 1 }, seed, (setup) => {
    setup.headStart = 0;
    Object.assign(setup.sectors[0], { waves: [], bosses: [kind], twist: "dark" });
  });
  while (!(match.state.fight?.age >= 0)) match.step();
  return match;
}
