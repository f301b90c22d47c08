// Onslaught's balance; exits 1 if a target is missed. Usage: npx tsx bench/onslaught-balance.ts [SEEDS] [PARTS]
// The parts are skill, mindless, bosses, two and upgrades; the names of upgrades narrow the last.

import { botPlayer } from "../src/core/bots.ts";
import { SeededDice } from "../src/core/dice.ts";
import { least } from "../src/core/lists.ts";
import { bestCourse, threatsIn } from "../src/games/invaders/bot/dodge.ts";
import { invaders } from "../src/games/invaders/game.ts";
import { tuning } from "../src/games/invaders/levels/onslaught/index.ts";
import { upgrades } from "../src/games/invaders/levels/onslaught/upgrades.ts";
import { target } from "./check.ts";
import { checkChoices, checkSkill, report, tally } from "./depth.ts";
import { median } from "./measure.ts";

const [count = "200", ...chosen] = process.argv.slice(2);
const seeds = Number(count);
const only = chosen.filter((word) => word in upgrades);
const mode = { mode: "onslaught" };
const auto = ({ seed }) => botPlayer(invaders, "auto", seed);

/** Holds fire, takes the first offer, and moves as `course` says, five times a second. */
function holdingFire(course) {
  return (match) => {
    const moves = match.tick % 12 === 0;
    if (!moves && match.state.ships[0].quiet < tuning.reload) return [];
    const { view } = match;
    if (view.offer) return [{ type: "choose", option: view.offer.options[0].id }];
    const { direction, dash } = moves ? course(view) : view.ship;
    return [{ type: "steer", direction }, { type: "fire" }, ...(dash ? [{ type: "dash" }] : [])];
  };
}

/** Where to stand to hit the nearest alien. */
function nearest({ aliens, ship }) {
  const keepingRank = aliens.filter(({ flight }) => !flight);
  const alien = least(keepingRank, ({ x, y }) => Math.abs(x - ship.x) - y);
  return alien ? alien.x + alien.speed * (0.1 + (157 - alien.y) / 240) : 160;
}

const fromWallToWall = ({ ship }) => (ship.x <= 10 ? 1 : ship.x >= 310 ? -1 : ship.direction || 1);
/** `auto`'s own dodging and dashing, with no lag and no lapse. */
function dodging(view, goal) {
  const threats = threatsIn(view, 0, view.stasis);
  const ship = { ...view.ship, run: view.ship.direction ? 20 : 0 };
  return bestCourse({ ship, handling: tuning, threats, safeUntil: 0, canDash: view.canDash, goal });
}

const mindless = {
  "stand in the middle": () => () => ({ direction: 0 }),
  "stand in a corner": () => () => ({ direction: -1 }),
  "sweep from wall to wall": () => (view) => ({ direction: fromWallToWall(view) }),
  "sweep, and dash whenever it can": () => (view) => ({ direction: fromWallToWall(view), dash: true }),
  "jitter under the nearest alien": ({ seed }) => {
    const dice = new SeededDice(seed);
    return (view) => ({ direction: Math.sign(nearest(view) - view.ship.x + dice.roll(81) - 40), dash: true });
  },
  "dodge perfectly in the middle": () => (view) => dodging(view, 160),
  "dodge perfectly under the nearest alien": () => (view) => dodging(view, nearest(view)),
};

/** `auto`, whose first pick is made for it. */
function forcing(upgrade) {
  return (match) => {
    const player = auto(match);
    const [ship] = match.state.ships;
    return () => {
      if (ship.build.length === 0 && ship.offer.length > 0) ship.offer = [upgrade];
      return player(match);
    };
  };
}

const parts = {
  skill() {
    const { seconds } = checkSkill(invaders, mode, seeds);
    target("auto's median win takes 10 to 14 minutes", seconds >= 600 && seconds <= 840);
  },
  mindless() {
    for (const [name, courseFor] of Object.entries(mindless)) {
      const played = tally(invaders, mode, seeds, (match) => holdingFire(courseFor(match)));
      report(`hold fire and ${name}`, played);
      target(`it wins at most 10%`, played.percent <= 10);
    }
  },
  bosses() {
    const fights = {};
    tally(invaders, mode, seeds, (match) => {
      let fight = null;
      match.listen((event) => {
        if (event.type === "boss") fight = { kind: event.kind, from: match.tick };
        if (event.type === "sectorCleared")
          fights[fight.kind] = [...(fights[fight.kind] ?? []), match.tick - fight.from];
      });
      return auto(match);
    });
    for (const [kind, ticks] of Object.entries(fights)) {
      const seconds = Math.round(median(ticks) / 60);
      target(`the median fight with the ${kind}, ${seconds} s, takes 40 to 70 s`, seconds >= 40 && seconds <= 70);
    }
  },
  two() {
    report("two of auto", tally(invaders, { ...mode, players: 2 }, seeds, auto));
  },
  upgrades() {
    const forced = (name) => tally(invaders, mode, seeds, forcing(name));
    checkChoices(
      Object.keys(upgrades).filter((name) => only.length === 0 || only.includes(name)),
      tally(invaders, mode, seeds, auto),
      forced,
    );
  },
};

for (const [name, run] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) run();
