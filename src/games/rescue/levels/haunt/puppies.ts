import { kindsOf, type Talent, type Words } from "../../rules/haunt/rows.ts";

/** `title` is the breed, and `name` what its one puppy is called. Its job is in `rules/haunt/jobs.ts`. */
type Row = Talent & Words & { name: string };

export const breeds = {
  retriever: {
    name: "Biscuit",
    title: "Retriever",
    about: "Fetches coins and hearts, and often comes back with a coin more.",
    rest: 10,
    strength: 50,
  },
  terrier: { name: "Pepper", title: "Terrier", about: "Bites whoever you strike.", rest: 75, strength: 1 },
  beagle: {
    name: "Waffles",
    title: "Beagle",
    about: "Barks back the monsters that are about to strike you.",
    rest: 420,
    strength: 3,
  },
  collie: {
    name: "Mochi",
    title: "Collie",
    about: "Leaps to catch a missile that is coming your way.",
    rest: 130,
    strength: 3,
  },
  dachshund: {
    name: "Noodle",
    title: "Dachshund",
    about: "Digs after every fight: for coins, a heart or a key.",
    rest: 0,
    strength: 3,
  },
  spaniel: {
    name: "Button",
    title: "Spaniel",
    about: "Licks a wound better, once in two minutes of fighting.",
    rest: 7200,
    strength: 1,
  },
  dalmatian: {
    name: "Domino",
    title: "Dalmatian",
    about: "Carries a lantern that lights the dark, makes ghosts solid and dazzles shooters.",
    rest: 400,
    strength: 70,
  },
  bulldog: {
    name: "Pudding",
    title: "Bulldog",
    about: "Hangs on to the toughest monster, which can neither move nor guard.",
    rest: 480,
    strength: 130,
  },
  pug: {
    name: "Dumpling",
    title: "Pug",
    about: "Clowns about, so that monsters go for him. They always miss.",
    rest: 420,
    strength: 170,
  },
  husky: {
    name: "Blizzard",
    title: "Husky",
    about: "Howls up a frost that slows every monster in the room.",
    rest: 600,
    strength: 200,
  },
  bernard: {
    name: "Barley",
    title: "St Bernard",
    about: "Gets you back on your feet when you fall, once in a long while.",
    rest: 36_000,
    strength: 2,
  },
  greyhound: {
    name: "Zip",
    title: "Greyhound",
    about: "When you roll, she races off and bowls a monster over.",
    rest: 150,
    strength: 2,
  },
} satisfies Record<string, Row>;

export type BreedKind = keyof typeof breeds;
export const breedKinds = kindsOf(breeds);
