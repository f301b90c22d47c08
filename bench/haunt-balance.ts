// Haunt's balance; exits 1 if a target is missed. Usage: npx tsx bench/haunt-balance.ts [SEEDS] [PARTS]
// The parts are skill, pace, mindless, two and floors.

import { botPlayer } from "../src/core/bots.ts";
import { SeededDice } from "../src/core/dice.ts";
import { least, range } from "../src/core/lists.ts";
import { Match } from "../src/core/match.ts";
import { distance } from "../src/core/maths.ts";
import { foesIn } from "../src/games/rescue/bot/haunt/errands.ts";
import { bestWay, STAND } from "../src/games/rescue/bot/haunt/moves.ts";
import { keepOff, leeway, simpleBot } from "../src/games/rescue/bot/haunt/simple.ts";
import { rescue } from "../src/games/rescue/game.ts";
import { houseSetup } from "../src/games/rescue/levels/haunt/index.ts";
import { faultsIn } from "../src/games/rescue/rules/haunt/faults.ts";
import { layOut } from "../src/games/rescue/rules/haunt/layout.ts";
import { enter } from "../src/games/rescue/rules/haunt/rooms.ts";
import { doorstep } from "../src/games/rescue/rules/plan.ts";
import { target } from "./check.ts";
import { checkSkill, report, tally } from "./depth.ts";
import { median } from "./measure.ts";

const [count = "200", ...chosen] = process.argv.slice(2);
const seeds = Number(count);
const mode = { mode: "haunt" };
const auto = ({ seed }) => botPlayer(rescue, "auto", seed);
/** Floors are cheap to lay out, so this many times as many are checked as games are played. */
const FLOORS_A_GAME = 10;

function rollOff(view, onward) {
  const move = keepOff(view, onward);
  return leeway(view, view.hero) < 0.2 && view.hero.rollIn === 0 ? { ...move, press: "roll" } : move;
}

const SHOPPING_LIST = "locket boots feather icicle ember spark mirror whistle heart".split(" ");

const habits = {
  "strike and never dodge": (_view, onward) => onward,
  "roll whenever it can": ({ hero }, onward) => (hero.rollIn === 0 ? { ...onward, press: "roll" } : onward),
  "back away from a wind-up": (view, onward) => {
    const { hero, room } = view;
    const menace = foesIn(view).find((foe) => foe.action === "windup" && distance(foe, hero) - foe.size < 3);
    return menace ? bestWay(room.tiles, hero, 1, (end) => -distance(end, menace)) : onward;
  },
  "roll off all red ground": rollOff,
  "roll off all red ground, and choose from a list": rollOff,
  "stand and strike": () => ({ ...STAND, press: "strike" }),
  "circle and strike": ({ tick }) => {
    const [x, y] = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ][Math.floor(tick / 72) % 4];
    return { x, y, press: "strike" };
  },
  "strike and hide by turns": (view, onward) => {
    const { hero, inventory } = view;
    if (!inventory.bed) return keepOff(view, onward);
    return hero.swing && !hero.hidden ? { ...STAND, press: "hide" } : onward;
  },
  "keep away and throw": (view, onward) => {
    const { hero, room } = view;
    const foe = least(foesIn(view), (other) => distance(other, hero));
    if (hero.weapon !== "boomerang" || !foe || distance(foe, hero) > 4) return keepOff(view, onward);
    return { ...bestWay(room.tiles, hero, 1, (end) => -distance(end, foe)), press: "strike" };
  },
};

/** Walks in at one door of each room, and stands for a second. */
function woundsAtDoors(rooms, seed) {
  const match = new Match(rescue.rules, houseSetup({ rooms }, mode), seed);
  let wounds = 0;
  match.listen(({ type }) => {
    if (type === "hurt") wounds++;
  });
  match.state.rooms.forEach(({ doors }, index) => {
    enter(match.state, index, doorstep(doors[seed % doors.length]), match.clock);
    for (const _ of range(60)) match.step();
  });
  return wounds;
}

const parts = {
  skill: () => checkSkill(rescue, mode, seeds),
  pace() {
    const fights = {};
    const matches = [];
    const played = tally(rescue, mode, seeds, (match) => {
      let began = 0;
      matches.push(match);
      match.listen(({ type, kind }) => {
        if (type === "boss") began = match.tick;
        else if (type === "kill" && match.state.species[kind].phases.length > 1) {
          fights[kind] = [...(fights[kind] ?? []), (match.tick - began) / 60];
        }
      });
      return auto(match);
    });
    report("auto at medium", played);
    target("its median win takes 14 to 20 minutes", played.seconds >= 840 && played.seconds <= 1200);
    const stuck = matches.filter(({ result }) => !result).map(({ seed }) => seed);
    target(`every game ends within an hour (seeds that do not: ${stuck.join(", ") || "none"})`, stuck.length === 0);
    for (const [kind, lengths] of Object.entries(fights)) {
      const length = Math.round(median(lengths));
      target(`the median fight with the ${kind}, ${length} s, takes 45 to 90 s`, length >= 45 && length <= 90);
    }
  },
  mindless() {
    for (const [name, habit] of Object.entries(habits)) {
      const played = tally(rescue, mode, seeds, ({ state }) => {
        const bot = simpleBot(habit);
        // Each is given what it needs, and two keys can be pressed by turns twice as fast as one.
        state.bed ||= name.includes("hide");
        const beat = name.includes("by turns") ? 6 : 12;
        return (match) => {
          if (name.includes("throw")) state.heroes[0].weapon = "boomerang";
          if (match.tick % beat !== 0) return [];
          const commands = bot(match.view);
          const isOffered = (ware) => match.view.offer?.options.some(({ id }) => id === ware);
          const option = name.includes("list") && SHOPPING_LIST.find(isOffered);
          return option ? [{ type: "choose", option }] : commands;
        };
      });
      report(name, played);
      target("it wins at most 10%", played.percent <= 10);
    }
  },
  two() {
    report("two of auto", tally(rescue, { ...mode, players: 2 }, seeds, auto));
  },
  floors() {
    const { recipes, rooms: templates } = rescue.setup(mode, 0);
    let [faults, wounds] = [0, 0];
    for (const seed of range(seeds * FLOORS_A_GAME)) {
      const dice = new SeededDice(seed);
      const floors = recipes.map((recipe) => layOut(recipe, templates, dice));
      for (const rooms of floors) faults += faultsIn({ rooms }).length;
      wounds += woundsAtDoors(floors[seed % floors.length], seed);
    }
    target(`on ${seeds * FLOORS_A_GAME} seeds, every room, tile and key can be reached`, faults === 0);
    target("nothing hurts in the first second at a door", wounds === 0);
  },
};

for (const [name, run] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) run();
