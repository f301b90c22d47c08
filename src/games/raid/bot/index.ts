import { late } from "../../../core/bots.ts";
import { between, chance, type Dice, pick } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import type { RaidCommand, RaidKinds } from "../rules/index.ts";
import { commonSpells, heroKinds, troopKinds } from "../rules/kinds.ts";
import { expeditionBot } from "./expedition/index.ts";
import { deployAtGates } from "./gates.ts";
import { leadHero } from "./hero.ts";
import { besiege } from "./siege.ts";
import { castSpells } from "./spells.ts";

export function autoBot(dice: Dice): Bot<RaidKinds> {
  let play: Bot<RaidKinds> | undefined;
  return (view) => {
    play ??= view.expedition ? late(expeditionBot(dice)) : raider(dice);
    return play(view);
  };
}

/** For the modes whose armies are given. */
function raider(dice: Dice): Bot<RaidKinds> {
  let level = 0;
  let looksLeft = 0;
  let deploy: Bot<RaidKinds> = () => [];
  let lead = deploy;
  return (view) => {
    if (view.level !== level) {
      level = view.level;
      looksLeft = between(dice, 2, 6);
      lead = leadHero(dice);
      deploy = view.gates.length === 0 ? besiege(view, dice) : (seen) => deployAtGates(seen, dice);
    }
    if (view.phase === "won" || looksLeft-- > 0) return [];
    const deployment = deploy(view);
    // Now and then its mind is elsewhere.
    if (chance(dice, 10)) return deployment;
    return [...deployment, ...castSpells(view), ...lead(view)];
  };
}

export function randomBot(dice: Dice): Bot<RaidKinds> {
  const leans = [-1, 0, 1] as const;
  return (view) => {
    if (view.offer) return [{ type: "choose", option: pick(dice, view.offer.options).id }];
    const anywhere = { x: dice.roll(view.width), y: dice.roll(view.height) };
    const at = view.gates.length > 0 ? pick(dice, view.gates) : anywhere;
    const whims: RaidCommand[] = [
      { type: "hero", hero: pick(dice, heroKinds), at },
      { type: "steer", x: pick(dice, leans), y: pick(dice, leans) },
      { type: "attack", on: chance(dice, 70) },
      { type: "special" },
      { type: "ironFist" },
      {
        type: "deploy",
        troop: pick(
          dice,
          troopKinds.filter((kind) => kind in view.army),
        ),
        at,
      },
      { type: "cast", spell: pick(dice, [...commonSpells, ...(view.expedition?.spells ?? [])]), at: anywhere },
    ];
    if (view.expedition) whims.push({ type: "rally", at: anywhere });
    return [pick(dice, whims)];
  };
}
