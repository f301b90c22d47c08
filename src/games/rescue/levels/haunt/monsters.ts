import { type Attack, kindsOf, type Pattern, type Phase, type Species, type Words } from "../../rules/haunt/rows.ts";

/** `letter` stands for it in a room's map. A boss has a hint for each of its phases. */
type Row<Kind> = Species<Kind> & Words & { letter: string; hints?: string[] };

const usual = {
  range: 1.5,
  windup: 32,
  recover: 30,
  damage: 1,
  radius: 0.95,
  length: 0.9,
  speed: 9,
  count: 1,
  spread: 0,
  times: 1,
};

function attack<const Kind = never>(pattern: Pattern, figures: Partial<Attack<Kind>> = {}): Attack<NoInfer<Kind>> {
  return { pattern, ...usual, ...figures };
}

function only<Kind>(speed: number, ...attacks: Attack<Kind>[]): Phase<Kind>[] {
  return [{ until: 0, speed, attacks }];
}

const plain: Omit<Species<never>, "phases"> = {
  health: 5,
  size: 0.375,
  sight: 7,
  weight: 1,
  turn: 1,
  reload: 10,
  behaviours: ["attack", "pursue"],
  traits: [],
  cost: 2,
  coins: 1,
  points: 50,
};
const shooter: typeof plain = {
  ...plain,
  slot: "2",
  sight: 12,
  behaviours: ["attack", "keepAway", "pursue"],
  cost: 3,
  points: 80,
};
const boss: typeof plain = { ...plain, size: 1, sight: 40, weight: 12, traits: ["steady"], coins: 8, points: 1000 };

const missile = { range: 20, radius: 0.5, length: 20, speed: 8 };
const rush = attack("charge", { range: 12, windup: 44, recover: 50, radius: 1.35, length: 18, speed: 13 });
const tail = attack("slam", { range: 2.8, windup: 40, recover: 36, radius: 2.7 });
const chime = attack("shoot", { ...missile, missile: "cog", windup: 40, count: 10, spread: 0.1, speed: 6 });
const pendulum = attack("lunge", { range: 3.4, windup: 40, recover: 60, radius: 1.8, length: 2.2 });
const bite = attack("lunge", { range: 5, windup: 34, recover: 44, radius: 1.3, length: 5, speed: 15 });
const fan = attack("shoot", { ...missile, missile: "bolt", windup: 36, recover: 40, count: 5, spread: 0.06 });
const swarm = attack("sweep", {
  ...missile,
  missile: "swarm",
  windup: 50,
  recover: 70,
  radius: 0.8,
  count: 3,
  speed: 11,
});
const pounce = attack("leap", { range: 20, windup: 30, recover: 46, radius: 2.1 });

const rows = {
  skeleton: {
    ...plain,
    title: "Skeleton",
    about: "Strike first: a hit stops its swing.",
    letter: "S",
    slot: "1",
    phases: only(2.6, attack("lunge")),
  },
  rat: {
    ...plain,
    title: "Rat",
    about: "They come in threes and nip from all sides. Keep them in front of you.",
    letter: "R",
    slot: "1",
    health: 2,
    sight: 9,
    weight: 0.9,
    traits: ["swarms"],
    phases: only(3.8, attack("lunge", { range: 2.3, windup: 30, radius: 0.65, length: 2.4, speed: 11 })),
    cost: 3,
    coins: 0,
    points: 20,
  },
  slime: {
    ...plain,
    title: "Slime",
    about: "It hops on to you, and splits when slain. Finish one before you start another.",
    letter: "L",
    slot: "1",
    size: 0.5,
    weight: 1.5,
    traits: ["steady"],
    phases: only(1.6, attack("leap", { range: 4, windup: 30, recover: 50, radius: 1.3 })),
    splits: "slimelet",
    cost: 4,
    points: 70,
  },
  slimelet: {
    ...plain,
    title: "Slimelet",
    about: "Half a slime, and twice as eager.",
    letter: "D",
    health: 2,
    phases: only(2.6, attack("leap", { range: 3, windup: 30, radius: 0.9 })),
    coins: 0,
    points: 20,
  },
  archer: {
    ...shooter,
    title: "Archer",
    about: "Furniture stops its arrows. Close in between two shots.",
    letter: "A",
    health: 4,
    reload: 50,
    phases: only(2.3, attack("shoot", { ...missile, missile: "arrow", range: 10, windup: 36, speed: 11 })),
  },
  pumpkin: {
    ...plain,
    title: "Pumpkin",
    about: "It bursts when it dies. Slay it among its friends, and get clear.",
    letter: "P",
    slot: "3",
    health: 2,
    sight: 9,
    traits: ["bursts", "steady"],
    phases: only(3.1, attack("explode", { range: 1.6, windup: 42, radius: 2.2 })),
  },
  cat: {
    ...plain,
    title: "Cat",
    about: "It charges in a straight line. Step aside, and it is dazed by whatever it hits.",
    letter: "C",
    slot: "1",
    weight: 1.4,
    traits: ["steady"],
    phases: only(2.8, attack("charge", { range: 6, windup: 38, recover: 40, radius: 0.8, length: 7, speed: 12 })),
    cost: 3,
    points: 80,
  },
  armour: {
    ...plain,
    title: "Armour",
    about: "Its shield covers its front. Roll behind it, or strike just after it has swung.",
    letter: "K",
    slot: "1",
    weight: 2.2,
    turn: 40,
    traits: ["steady", "shielded"],
    phases: only(1.9, attack("lunge", { range: 2, windup: 40, recover: 70, radius: 1.35 })),
    cost: 4,
    coins: 2,
    points: 120,
  },
  cook: {
    ...shooter,
    title: "Cook",
    about: "Her pots fly over furniture and leave a fire, which burns monsters too.",
    letter: "O",
    reload: 90,
    phases: only(1.8, attack("lob", { missile: "pot", range: 9, windup: 30, recover: 40, radius: 1.2 })),
  },
  ghost: {
    ...plain,
    title: "Ghost",
    about: "It drifts through walls, and is solid only when it attacks. Dodge, then strike.",
    letter: "G",
    slot: "3",
    health: 4,
    sight: 20,
    traits: ["airborne", "ethereal", "steady"],
    phases: only(2.4, attack("slam", { range: 1.3, windup: 38, recover: 75, radius: 1.8 })),
    cost: 3,
    points: 100,
  },
  mimic: {
    ...plain,
    title: "Mimic",
    about: "Furniture that bites twice. Puppies growl at it, and a first blow is an ambush.",
    letter: "M",
    slot: "3",
    health: 8,
    sight: 20,
    weight: 2,
    traits: ["disguised", "steady"],
    phases: only(3, attack("lunge", { range: 2.6, windup: 32, recover: 55, length: 2.4, speed: 12, times: 2 })),
    cost: 4,
    coins: 4,
    points: 150,
  },
  bat: {
    ...plain,
    title: "Bat",
    about: "It circles out of reach, then swoops. Catch it as it rests.",
    letter: "B",
    slot: "3",
    health: 2,
    sight: 20,
    reload: 70,
    behaviours: ["attack", "circle"],
    traits: ["airborne"],
    phases: only(4, attack("lunge", { range: 4, windup: 32, recover: 60, radius: 0.7, length: 4.6, speed: 12 })),
    coins: 0,
    points: 60,
  },
  imp: {
    ...plain,
    title: "Imp",
    about: "It vanishes, and stabs from behind you. Keep moving.",
    letter: "I",
    slot: "1",
    health: 3,
    sight: 20,
    reload: 40,
    phases: only(3.1, attack("blink", { range: 7, windup: 40, recover: 45, radius: 1.5 })),
    cost: 3,
    points: 60,
  },
  gargoyle: {
    ...shooter,
    title: "Gargoyle",
    about: "It never moves, and spits in a ring. Stand between the lines.",
    letter: "Y",
    health: 7,
    size: 0.5,
    sight: 20,
    weight: 20,
    reload: 70,
    behaviours: ["attack"],
    traits: ["steady"],
    phases: only(0, attack("shoot", { ...missile, missile: "bolt", windup: 40, count: 6, spread: 1 / 6, speed: 6 })),
    cost: 4,
    coins: 2,
  },
  witch: {
    ...shooter,
    title: "Witch",
    about: "She calls up skeletons, which crumble when she falls. Go for her first.",
    letter: "W",
    health: 6,
    reload: 70,
    phases: only(
      2.6,
      attack("summon", { range: 20, windup: 50, count: 2, minion: "skeleton" }),
      attack("shoot", { ...missile, missile: "bolt", range: 9, windup: 36, count: 3, spread: 0.07, speed: 7 }),
    ),
    cost: 5,
    coins: 3,
    points: 160,
  },
  wisp: {
    ...plain,
    title: "Wisp",
    about: "Nothing in its glow can be hurt, except the wisp.",
    letter: "H",
    slot: "3",
    health: 3,
    sight: 20,
    reload: 120,
    behaviours: ["attack", "escort", "pursue"],
    traits: ["airborne", "wards"],
    phases: only(2.2, attack("slam", { range: 1.6, windup: 40, radius: 1.6 })),
    cost: 3,
    points: 100,
  },
  ratKing: {
    ...boss,
    title: "Rat King",
    about: "Let him charge into a wall: while he is dazed, every blow counts double.",
    hints: ["Let him charge into a wall, then strike.", "He charges twice, and the roof is coming down."],
    letter: "Q",
    health: 190,
    reload: 24,
    phases: [
      {
        until: 0.55,
        speed: 2.2,
        attacks: [rush, tail, attack("summon", { range: 20, windup: 45, count: 2, minion: "rat" })],
      },
      {
        until: 0,
        speed: 2.8,
        minions: ["rat", "rat", "rat"],
        attacks: [
          { ...rush, windup: 36, times: 2 },
          tail,
          attack("lob", { missile: "rubble", range: 20, windup: 30, radius: 1.3, count: 7, spread: 4 }),
        ],
      },
    ],
  },
  grandfather: {
    ...boss,
    title: "Grandfather Clock",
    about: "His case turns blows from the front. Get behind him, or lure him under a chandelier.",
    hints: ["Strike from behind, or drop a chandelier on him.", "Midnight! Look for the gap in the cogs."],
    letter: "F",
    health: 230,
    turn: 50,
    reload: 30,
    traits: ["steady", "shielded"],
    phases: [
      { until: 0.55, speed: 2, attacks: [pendulum, chime, pounce] },
      {
        until: 0,
        speed: 2.5,
        minions: ["ghost"],
        attacks: [
          { ...pendulum, windup: 34, times: 2 },
          { ...chime, times: 2 },
          pounce,
          { ...swarm, missile: "cog", speed: 8 },
        ],
      },
    ],
    points: 1500,
  },
  vampire: {
    ...boss,
    title: "Vampire",
    about: "She fights on foot, as a bat, and last as mist, which only sunlight makes solid.",
    hints: [
      "Step out of her lunge, then strike while she rests.",
      "Nothing can touch her on the wing. Slay her bats to bring her down.",
      "Tear down a curtain, and lure the mist into the sunlight.",
    ],
    letter: "V",
    health: 410,
    size: 0.9,
    reload: 20,
    phases: [
      {
        until: 0.55,
        speed: 3.2,
        attacks: [{ ...bite, times: 2 }, fan, attack("blink", { range: 20, windup: 42, recover: 40, radius: 2.3 })],
      },
      { until: 0.55, speed: 4, guise: "bat", minions: ["bat", "bat", "bat", "bat", "bat"], attacks: [swarm] },
      { until: 0, speed: 3, guise: "mist", attacks: [bite, { ...fan, count: 12, spread: 1 / 12, speed: 6 }, swarm] },
    ],
    points: 2500,
  },
} satisfies Record<string, Row<string>>;

export type FoeKind = keyof typeof rows;
/** A row names other rows in plain text, and the setup's schema checks that they exist. */
export const foes = rows as Readonly<Record<FoeKind, Row<FoeKind>>>;
export const foeKinds = kindsOf(foes);
export const bossKinds = foeKinds.filter((kind) => foes[kind].phases.length > 1);
