import { least } from "../../../../core/lists.ts";
import { type Danger, dangers } from "../../levels/haunt/hazards.ts";
import { foes } from "../../levels/haunt/monsters.ts";
import { breeds } from "../../levels/haunt/puppies.ts";
import { COMPASS } from "../hints.ts";
import { puppiesLeft } from "./doors.ts";
import { type Cause, roomOf, type State, speciesOf } from "./state.ts";

const MISHAPS: Partial<Record<Cause, string>> = {
  spikes: "You trod on spikes",
  pit: "You rolled into a pit",
  chandelier: "A chandelier fell on you",
  keg: "A powder keg blew up beside you",
  fire: "You stood in a fire",
};

function isDanger(cause: Cause): cause is Danger {
  return cause in dangers;
}

export function causeOf(state: State, cause: Cause): string {
  const place = roomOf(state).title.replace(/^The /, "the ");
  if (isDanger(cause)) return `${MISHAPS[cause]} in ${place}.`;
  const { title, hints } = foes[cause];
  const who = hints ? `The ${title}` : `${/^[AEIOU]/.test(title) ? "An" : "A"} ${title.toLowerCase()}`;
  return `${who} felled you in ${place}.`;
}

export function hintFor(state: State): string {
  const { items, doors, shop } = roomOf(state);
  const worst = least(state.monsters, (foe) => (foe.disguise ? Infinity : -speciesOf(state, foe).points));
  if (worst) {
    const { title, hints, about } = foes[worst.kind];
    return `${title}: ${hints?.[worst.phase] ?? about}`;
  }
  if (state.monsters.length > 0) return "Something here is not what it seems. Try the furniture.";
  if (state.party !== null) return "Every puppy is safe!";
  for (const { kind, breed } of items) {
    if (breed) return `${breeds[breed].name} is free. Walk up and say hello!`;
    if (kind === "bed") return "Take the little bed with you: you can hide under it, and spring an ambush.";
    if (kind === "chest") return "Walk up to the chest to open it.";
    if (kind === "stairs") return "Climb the stairs when you have finished with this floor.";
  }
  const cracked = doors.find(({ lock, found }) => lock === "hidden" && found);
  if (cracked) return `There is something behind the ${COMPASS[cracked.side]} wall. Strike it where the puppy barks.`;
  if (shop) return "Walk up to the counter to buy.";
  const left = puppiesLeft(state);
  if (left > 0)
    return `${left === 1 ? "One puppy is" : `${left} puppies are`} still caged on this floor. Try the doors that you have not been through.`;
  return "The puppies of this floor are safe. Find its master, behind the door with the skull.";
}
