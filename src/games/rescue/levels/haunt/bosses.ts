import { attack, missile, plain, type Row } from "./species.ts";

const boss: typeof plain = { ...plain, size: 1, sight: 40, weight: 12, traits: ["steady"], coins: 8, points: 1000 };

const rush = attack("charge", { range: 12, windup: 44, recover: 50, radius: 1.35, length: 18, speed: 13 });
const tail = attack("slam", { range: 2.8, windup: 40, recover: 36, radius: 2.7 });
const chime = attack("shoot", { ...missile, missile: "cog", windup: 40, count: 10, spread: 0.1, speed: 6 });
const pendulum = attack("lunge", { damage: 2, range: 3.4, windup: 40, recover: 60, radius: 1.8, length: 2.2 });
// These two are too wide to walk out of, and so brief that a roll made on seeing them lasts through the blow.
const toll = attack("slam", { range: 4, windup: 34, recover: 60, radius: 6 });
const stab = attack("blink", { range: 20, windup: 34, recover: 40, radius: 3.7 });
const bite = attack("lunge", { damage: 2, range: 5, windup: 34, recover: 44, radius: 1.3, length: 5, speed: 15 });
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
const pounce = attack("leap", { damage: 2, range: 20, windup: 30, recover: 46, radius: 2.1 });

export const bosses = {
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
    about: "His case turns blows from the front. Get behind him, or lure him under a chandelier. Roll when he tolls.",
    hints: ["Strike from behind, and roll when he tolls.", "Midnight! Look for the gap in the cogs."],
    letter: "F",
    health: 230,
    turn: 50,
    reload: 30,
    traits: ["steady", "shielded"],
    phases: [
      { until: 0.55, speed: 2, attacks: [pendulum, toll, chime, pounce] },
      {
        until: 0,
        speed: 2.5,
        minions: ["ghost"],
        attacks: [
          { ...pendulum, windup: 34, times: 2 },
          toll,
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
      "Step out of her lunge, and roll when she vanishes.",
      "Nothing can touch her on the wing. Slay her bats to bring her down.",
      "Tear down a curtain, and lure the mist into the sunlight.",
    ],
    letter: "V",
    health: 355,
    size: 0.9,
    reload: 20,
    phases: [
      {
        until: 0.55,
        speed: 3.2,
        attacks: [{ ...bite, times: 2 }, fan, stab],
      },
      { until: 0.55, speed: 4, guise: "bat", minions: ["bat", "bat", "bat", "bat", "bat"], attacks: [swarm] },
      { until: 0, speed: 3, guise: "mist", attacks: [bite, { ...fan, count: 12, spread: 1 / 12, speed: 6 }, swarm] },
    ],
    points: 2500,
  },
} satisfies Record<string, Row<string>>;
