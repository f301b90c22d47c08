import { at } from "../../../core/lists.ts";
import { memoised } from "../../../stage/cache.ts";
import { type Binding, type Lesson, walking } from "../../ui.ts";
import { cardOrder, troopArt } from "../art/troops.ts";
import { raid } from "../game.ts";
import { spellKinds, type TroopKind, troopKinds, troopRows } from "../rules/kinds.ts";
import { muster } from "./cards.ts";
import { names } from "./words.ts";

/** What the lessons call sending a troop in with the pointer. */
export const SEND_IN = "send in";

/** A village that a player made is no listed mode, and is played as one siege of an expedition. */
export function isExpedition(mode: string): boolean {
  return !["campaign", "skirmish", "siege"].includes(mode);
}

/** The action that sends a troop in at one gate. */
export function gateAction(troop: TroopKind, gate: number): string {
  return `${troop}-${gate}`;
}

function atGates(troop: TroopKind, keys: string, gates: string[]): Binding[] {
  return gates.map((gate, index) => ({
    action: gateAction(troop, index),
    label: `${names[troop]}, ${gate} flag`,
    keys: [...keys.charAt(index)],
  }));
}

const attack: Binding = {
  action: "attack",
  label: "Attack",
  keys: ["space"],
  bar: "Attack",
  trigger: true,
  touch: "Attack",
};
const axe: Binding = { action: "special", label: "Leviathan axe", keys: ["l"], touch: "Special" };
const spells: Binding[] = [
  { action: "rage", label: "Rage: harder, faster blows", keys: ["r"] },
  { action: "heal", label: "Heal: health to 150%", keys: ["h"] },
];

const campaignGates = ["north-east", "south-east", "south-west"];

/** The troops that a mode's armies have, in the order of their cards. */
const troopsOf = memoised((mode: string): TroopKind[] => {
  const { villages } = raid.setup({ mode }, 1);
  return cardOrder.filter((kind) => villages.some(({ army }) => army[kind]));
});

function campaign(troops: TroopKind[]): Binding[] {
  return [
    ...walking,
    attack,
    { ...axe, label: "Leviathan axe, eagle arrow" },
    { action: "ironFist", label: "Iron Fist (King)", keys: ["f"] },
    { action: "king", label: "Choose the King", keys: ["1"] },
    { action: "queen", label: "Choose the Queen", keys: ["2"] },
    ...troops.flatMap((troop) => atGates(troop, troopArt[troop].gateKeys ?? "", campaignGates)),
    ...spells,
    { action: "overview", label: "Whole village, or close up", keys: ["tab"], bar: "Map", touch: "Map" },
  ];
}

function skirmish(troops: TroopKind[]): Binding[] {
  return [
    ...walking,
    attack,
    axe,
    ...atGates(at(troops, 0), "123", ["south-west", "north-east", "south-east"]),
    ...spells,
  ];
}

function siege(troops: TroopKind[]): Binding[] {
  const numberKey = (index: number): string[] => [`${(index + 1) % 10}`];
  return [
    ...walking,
    { ...attack, label: "Drop; King attacks", keys: ["space", "enter"], bar: "Drop, attack", touch: "Drop" },
    ...troops.map((troop, index) => ({
      action: troop,
      label: `Choose ${troopRows[troop].plural}`,
      keys: numberKey(index),
    })),
    { action: "king", label: "Choose or lead King", keys: numberKey(troops.length) },
    axe,
    ...spells,
    { action: "ranges", label: "Show or hide ranges", keys: ["tab"], bar: "Ranges", touch: "Scout" },
  ];
}

function expedition(): Binding[] {
  return [
    ...walking,
    {
      action: "attack",
      label: "Drop; hold for more",
      keys: ["space", "enter"],
      bar: "Drop",
      repeats: true,
      gamepad: 0,
    },
    { ...axe, label: "Hero's axe or eagle", gamepad: 1 },
    { action: "flag", label: "Choose the rally flag", keys: ["g"], gamepad: 2 },
    { action: "hero", label: "Choose or lead hero", keys: ["e", "0"], gamepad: 3 },
    { action: "next", label: "Next card", keys: ["]"], bar: "Card", gamepad: 4 },
    { action: "previous", label: "Previous card", keys: ["["], gamepad: 5 },
    { action: "ironFist", label: "Iron Fist (King)", keys: ["f"], gamepad: 6 },
    ...muster.map((troop, index) => ({
      action: troop,
      label: `Choose ${troopRows[troop].plural}`,
      family: "Choose a troop",
      keys: [`${index + 1}`],
    })),
    ...spellKinds.map((spell, index) => ({
      action: spell,
      label: `Choose ${spell}`,
      family: "Choose a spell",
      keys: [..."rhzx".charAt(index)],
    })),
    { action: "ranges", label: "Show or hide ranges", keys: ["tab"], bar: "Ranges" },
    { action: "retreat", label: "Retreat", keys: ["t"] },
  ];
}

export function bindings(mode: string): Binding[] {
  if (isExpedition(mode)) return expedition();
  return (mode === "siege" ? siege : mode === "skirmish" ? skirmish : campaign)(troopsOf(mode));
}

const chooseHero: Lesson = {
  text: "Choose your hero: {king} the King, who fights close, or {queen} the Queen, from afar",
  touch: "Choose your hero: the King fights close, the Queen from afar",
  actions: ["king", "queen"],
};
const lead: Lesson = {
  text: "Walk with the arrows or WASD. {attack} attacks, and {special} is the special",
  touch: "Drag anywhere to walk, and hold Attack",
  actions: ["attack"],
};
const magic: Lesson = {
  text: "{rage} and {heal} work once each. Heal early: it multiplies health",
  touch: "Rage and Heal work once each. Heal early: it multiplies health",
  actions: ["rage", "heal"],
};

const siegeLessons: Lesson[] = [
  {
    text: "Move the cursor outside the marked zone, and drop with {attack} or a click",
    touch: "Tap outside the marked zone to drop a troop",
    actions: ["attack"],
  },
  {
    text: "The number keys choose who is next. {king} is the King, whom you can lead",
    touch: "Choose who is next below. The King can be led with the stick",
    actions: [...troopKinds, "king"],
  },
  {
    text: "{rage} and {heal} choose a spell, which lands at the cursor",
    touch: "Choose a spell, then tap where it is to land",
    actions: ["rage", "heal"],
  },
];

const expeditionLessons: Lesson[] = [
  {
    text: "Nothing moves until you drop. Point at a tower for its range and weakness",
    touch: "Nothing moves until you drop. Tap a tower for its range and weakness",
  },
  {
    text: "{giant} chooses giants. Drop two outside the red line, with {attack} or a click",
    touch: "Choose giants below, and tap twice outside the red line",
    actions: ["attack"],
  },
  {
    text: "Send barbarians ({barbarian}) and archers ({archer}) after them. Each costs gold",
    touch: "Send barbarians and archers after them. Each costs gold",
    actions: ["barbarian", "archer"],
  },
  {
    text: "{hero} chooses the hero, who is free. Drop, then lead by arrows or clicks",
    touch: "The hero is free: choose, drop, and then drag anywhere to lead",
    actions: ["hero"],
  },
  {
    text: "{flag} chooses the flag, which calls troops to a place or a building",
    touch: "The flag calls troops to a place or a building",
    actions: ["flag"],
  },
  { text: "One star wins: half the buildings, or the hall. You keep unspent gold" },
  { text: "Win cheaply: an expedition's citadel takes about 1,000 gold of savings" },
];

export function lessons(mode: string): Lesson[] {
  if (isExpedition(mode)) return expeditionLessons;
  if (mode === "siege") return siegeLessons;
  const sendIn: Lesson = {
    text: "Each flag shows the keys that send troops in there",
    touch: "Choose a troop below, then tap: it enters at the nearest flag",
    actions: [SEND_IN, ...troopKinds.flatMap((troop) => campaignGates.map((_, gate) => gateAction(troop, gate)))],
  };
  return [...(mode === "campaign" ? [chooseHero] : []), sendIn, lead, magic];
}
