// What War's things are called, and what they are for. Their numbers are in a setup's tuning.

/** A commander is known by the name of the power. `aim` is what the `power` command has to name. */
export const commanders = {
  storm: {
    title: "Stormcaller",
    power: "Storm",
    about: "Calls a storm that stands over one place, and kills every enemy who marches under it.",
    aim: "place",
  },
  march: {
    title: "Marshal",
    power: "Forced march",
    about: "For a while your troops leave and march twice as fast, so fewer are shot and help comes too late.",
    aim: "nothing",
  },
  shield: {
    title: "Warden",
    power: "Shield",
    about: "Shields a city of yours or an ally's. Whoever comes to attack it has to walk home again.",
    aim: "friend",
  },
  turn: {
    title: "Spymaster",
    power: "Treason",
    about: "Turns some of an enemy's garrison against the rest. If they outnumber it, the city is yours.",
    aim: "enemy",
  },
} as const;

export const works = {
  raise: { title: "Raise", about: "A level higher: it grows faster, and holds more." },
  tower: { title: "Tower", about: "Shoots far and fast from behind thick walls. It does not grow." },
  forge: { title: "Forge", about: "All your troops strike harder, and stand firmer. It does not grow." },
  town: { title: "Town", about: "Turns a tower or a forge back into a town, which grows." },
} as const;

export const tempers = {
  rusher: { title: "Rusher", about: "Attacks early and often, and leaves little at home." },
  builder: { title: "Builder", about: "Raises its towns behind towers, and comes late, in force." },
  opportunist: { title: "Opportunist", about: "Arms at a forge, and falls on whoever has just spent their troops." },
} as const;

export const mapKinds = {
  river: { title: "River", about: "Rivers part the realms, and the bridges decide." },
  islands: { title: "Islands", about: "Causeways join a few crowded islands." },
  highland: { title: "Highland", about: "Ridges shut in each valley, but for its passes." },
  crossroads: { title: "Crossroads", about: "Quick roads through deep woods that hide an army." },
  open: { title: "Open country", about: "Few roads and nothing to hide behind." },
} as const;

export type Commander = keyof typeof commanders;
export type Work = keyof typeof works;
export type TemperName = keyof typeof tempers;
export type MapKind = keyof typeof mapKinds;

export const commanderNames = Object.keys(commanders) as readonly Commander[];
export const workNames = Object.keys(works) as readonly Work[];
export const temperNames = Object.keys(tempers) as readonly TemperName[];
export const mapKindNames = Object.keys(mapKinds) as readonly MapKind[];

/** What players call the sides, by number. */
export const sideColours = ["blue", "red", "green", "gold"] as const;
