import { botPlayer } from "../../src/core/bots.ts";
import { pick, SeededDice } from "../../src/core/dice.ts";
import { Match } from "../../src/core/match.ts";
import { dropSpots } from "../../src/games/raid/bot/siege.ts";
import { raid } from "../../src/games/raid/game.ts";
import { troopKinds } from "../../src/games/raid/rules/kinds.ts";
import { playOut } from "../support/play.ts";

// Ways of playing that the balance is measured with. Each makes a player from a seed.

export const auto = (seed) => botPlayer(raid, "auto", seed);

export const idle = (seed) => botPlayer(raid, "idle", seed);

/** `auto` with its commands changed, or dropped where `change` gives null. */
function altered(change) {
  return (seed) => {
    const player = auto(seed);
    return (match) => player(match).flatMap((command) => change(command) ?? []);
  };
}

export const withHero = (hero) => altered((command) => (command.type === "hero" ? { ...command, hero } : command));

/** Sends the army in as `auto` does, and leaves the hero at home. */
export function troopsAlone(spells) {
  return (seed) => {
    const dice = new SeededDice(seed);
    const player = botPlayer({ ...raid, autoBot: () => hideHero(raid.autoBot(dice)) }, "auto", seed);
    return (match) => player(match).filter(({ type }) => spells || type !== "cast");
  };
}

function hideHero(bot) {
  return (view) => bot({ ...view, heroChoices: [] });
}

/** Drops troops, hero and spells on one random spot. If `led`, `auto` then steers the hero and casts the spells. */
export function dump(led) {
  return (seed) => {
    const leader = altered((command) => (["deploy", "hero"].includes(command.type) ? null : command))(seed);
    return (match) => {
      if (match.tick > 0) return led ? leader(match) : [];
      const { view } = match;
      const { x, y } = pick(new SeededDice(seed), dropSpots(view));
      const at = { x, y };
      const times = (count, command) => Array.from({ length: count }, () => command);
      return [
        ...troopKinds.flatMap((troop) => times(view.reserves[troop], { type: "deploy", troop, at })),
        { type: "hero", hero: "king", at },
        ...Object.entries(view.spells).flatMap(([spell, { left }]) =>
          times(led ? 0 : left, { type: "cast", spell, at }),
        ),
      ];
    };
  };
}

export function play(choice, player, seed, maxSeconds = 300) {
  return playOut(new Match(raid.rules, raid.setup(choice, seed), seed), player(seed), maxSeconds);
}

/** The share of seeds 1 to `seeds` that are won. */
export function winRate(choice, player, seeds) {
  let wins = 0;
  for (let seed = 1; seed <= seeds; seed++) if (play(choice, player, seed).result === "won") wins++;
  return wins / seeds;
}
