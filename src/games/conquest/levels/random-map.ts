import { between, chance, pick, SeededDice } from "../../../core/dice.ts";
import { distance } from "../../../core/maths.ts";
import { CENTRE, FIELD, type Kind, type Level, type Site, seasons } from "../rules/setup.ts";
import { MARGIN, mirrored, opposite, type Symmetry } from "./layout.ts";

/** Far enough that no two castles crowd, and that nobody leaves a gate under fire. */
const SPACING = 130;
const KIND_ODDS: readonly Kind[] = ["standard", "standard", "standard", "strong", "fast"];
const FIRST_NAMES = ["Alder", "Bramble", "Crow", "Fox", "Heron", "Miller's", "Otter", "Raven", "Thistle", "Willow"];
const LAST_NAMES = ["Common", "Dale", "Downs", "Fell", "Ford", "Heath", "Hollow", "Moor", "Reach", "Weald"];

/** A map that gives both sides the same. */
export function randomMap(seed: number): Level {
  // Not the match's own stream, or the first storm would echo the first city.
  const dice = new SeededDice(seed ^ 0x6d61_7073);
  const symmetry: Symmetry = chance(dice, 50) ? "flip" : "turn";
  const place = (right: number): Omit<Site, "owner" | "population"> => ({
    x: between(dice, MARGIN.x + 10, right),
    y: between(dice, MARGIN.y + 10, FIELD.height - MARGIN.y - 10),
    kind: pick(dice, KIND_ODDS),
  });

  const half: Site[] = [{ ...place(130), owner: "player", population: 30 }];
  if (chance(dice, 50)) half.push({ ...CENTRE, owner: "neutral", kind: "strong", population: 12 });
  const wanted = between(dice, 7, 9);
  for (let tries = 0; half.length < wanted && tries < 500; tries++) {
    const site: Site = { ...place(CENTRE.x), owner: "neutral", population: between(dice, 3, 12) };
    const others = [...mirrored(half, symmetry), opposite(site, symmetry)];
    if (others.every((other) => distance(site, other) >= SPACING)) half.push(site);
  }
  const name = `${pick(dice, FIRST_NAMES)} ${pick(dice, LAST_NAMES)}`;
  const idea = "A new map, the same for both sides.";
  return { name, idea, season: pick(dice, seasons), neutralsGrow: true, cities: mirrored(half, symmetry) };
}
