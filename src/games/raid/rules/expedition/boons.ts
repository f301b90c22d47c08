import type { HeroKind, SpellKind, TroopKind, Words } from "../kinds.ts";

interface BoonRow extends Words {
  /** It is offered only to an army that has all of these. */
  needs: readonly (TroopKind | SpellKind | HeroKind)[];
  /** Goes into the setup. The rule that the boon changes reads it with `boon`. */
  strength: number;
}

// biome-ignore format: a row to a boon
export const boonRows = {
  hurl: { title: "Strong arms", needs: ["giant", "barbarian"], strength: 10, // damage on landing
    about: "Giants throw nearby barbarians over the walls, at the defences." },
  bellow: { title: "Bellow", needs: ["giant"], strength: 1,
    about: "A defence that can hit a giant picks the giant, whoever is nearer." },
  lastStand: { title: "Last stand", needs: ["barbarian"], strength: 0.45, // share of health
    about: "A wounded barbarian rages until it dies or is healed." },
  longbows: { title: "Longbows", needs: ["archer"], strength: 2, // tiles
    about: "Archers shoot half as far again, beyond a wizard's reach, but less hard." },
  crash: { title: "Fire ships", needs: ["balloon"], strength: 240, // damage
    about: "A balloon that is shot down crashes and bursts, walls and all." },
  sappers: { title: "Sappers", needs: ["breaker"], strength: 180, // damage
    about: "A wall breaker's keg goes off wherever it falls, and hurts buildings too." },
  trample: { title: "Trample", needs: ["rider"], strength: 750, // damage
    about: "Riders smash the walls that they jump, and the army follows." },
  chill: { title: "Cold fire", needs: ["mage"], strength: 0.5, // seconds
    about: "Whatever a mage is hitting can hardly fire back." },
  shatter: { title: "Shatter", needs: ["freeze"], strength: 1.2, // more damage
    about: "Whatever is frozen takes more than twice the damage." },
  boomerang: { title: "Returning axe", needs: ["king"], strength: 5, // tiles
    about: "The King throws his axe over walls. It strikes there, and again as he catches it." },
  frostEagle: { title: "Frost eagle", needs: ["queen"], strength: 5, // seconds
    about: "The Queen's eagle freezes what it strikes." },
  phoenix: { title: "Phoenix", needs: [], strength: 0.7, // share of health
    about: "Once in each siege, a fallen hero can be dropped again." },
  warHorn: { title: "War horn", needs: [], strength: 3, // tiles
    about: "Everyone near the rally flag rages while it stands." },
  beachhead: { title: "Beachhead", needs: [], strength: 1,
    about: "Troops can be dropped on any ruin, even inside the walls." },
  spies: { title: "Spies", needs: [], strength: 3, // tiles
    about: "Traps and hidden towers are shown, and a hero disarms the traps nearby." },
  kegs: { title: "Powder kegs", needs: [], strength: 260, // damage
    about: "A storehouse blows up as it falls, with the walls and towers beside it." },
  pressGang: { title: "Press gang", needs: ["barbarian"], strength: 1, // barbarians
    about: "Each house that falls, and each guard, gives you a barbarian on the spot." },
  bounty: { title: "Bounty", needs: [], strength: 6, // gold
    about: "Each defence that falls pays gold, which can be spent beyond the cap." },
  veterans: { title: "Veterans", needs: [], strength: 0.5, // share of the price
    about: "Troops that live through a siege give back half their price." },
  interest: { title: "Moneylender", needs: [], strength: 0.08, // share of the purse
    about: "Gold that you carry to the next village grows by 8%." },
  charms: { title: "Charms", needs: ["rage"], strength: 1,
    about: "The first cast of each spell in a siege is free." },
} as const satisfies Record<string, BoonRow>;

export type BoonName = keyof typeof boonRows;
export const boonNames = Object.keys(boonRows) as BoonName[];

export function isBoon(name: string): name is BoonName {
  return Object.hasOwn(boonRows, name);
}
