import type { Sector, Words } from "../../rules/onslaught/rows.ts";
import type { AlienKind } from "./species.ts";

/** The order in which species are met. The seed shuffles each group. */
export const roster: AlienKind[][] = [
  ["diver", "aimer", "splitter"],
  ["bearer", "miner", "mirror"],
  ["thief", "lancer", "mender"],
];

const captains: AlienKind[] = ["pincer", "hive", "prism", "wyrm", "foundry"];

const wave = (budget: number): Sector["waves"][number] => ({ budget, debut: false });
const debut = (budget: number): Sector["waves"][number] => ({ budget, debut: true });

export const sectors: (Sector<AlienKind> & Words)[] = [
  {
    number: 1,
    title: "Home orbit",
    about: "Barriers shelter you, for as long as they last.",
    twist: "barriers",
    known: 0,
    waves: [wave(22), debut(30), debut(38)],
    pace: 24,
    tempo: 0.7,
    bosses: captains,
    toughness: 1.4,
  },
  {
    number: 2,
    title: "The Belt",
    about: "Drifting rocks stop their fire, and yours.",
    twist: "rocks",
    known: 2,
    waves: [wave(46), debut(52), debut(58)],
    pace: 19,
    tempo: 0.85,
    bosses: captains,
    toughness: 1.65,
  },
  {
    number: 3,
    title: "Storm giant",
    about: "The wind bends every shot. Watch it turn.",
    twist: "wind",
    known: 4,
    waves: [wave(60), debut(66), debut(72)],
    pace: 16,
    tempo: 1,
    bosses: captains,
    toughness: 2.1,
  },
  {
    number: 4,
    title: "The Dark",
    about: "Only gunfire shows what is behind the eyes.",
    twist: "dark",
    known: 6,
    waves: [wave(72), debut(78), debut(86)],
    pace: 15,
    tempo: 1.1,
    bosses: captains,
    toughness: 2.6,
  },
  {
    number: 5,
    title: "Starfall",
    about: "Meteors crush whatever is in their lane.",
    twist: "meteors",
    known: 8,
    waves: [wave(98), debut(104), wave(120)],
    pace: 14,
    tempo: 1.4,
    bosses: ["mothership"],
    toughness: 2.6,
  },
];
