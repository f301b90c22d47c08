// Plays Invaders through the library, by trying each move on a copy of the game.
// Run: npx tsx examples/bot.ts

import { type Command, createMatch, type Match } from "quadcade";

const TICKS_PER_MOVE = 12;
const TICKS_AHEAD = 48;

function move(direction: -1 | 0 | 1): Command<"invaders">[] {
  return [{ type: "steer", direction }, { type: "fire" }];
}

/** Lives count most, then points, then being under an alien. */
function worth(match: Match<"invaders">, commands: Command<"invaders">[]): number {
  const future = match.fork();
  future.step(commands);
  for (let tick = 1; tick < TICKS_AHEAD; tick++) future.step();
  const { lives, score, ship, aliens } = future.view;
  return 10_000 * lives + score - Math.min(100, ...aliens.map(({ x }) => Math.abs(x - ship.x)));
}

const match = createMatch({ game: "invaders", level: 1, seed: 7 });
while (!match.outcome) {
  const moves = match.tick % TICKS_PER_MOVE === 0 ? [move(0), move(-1), move(1)] : [];
  match.step(moves.sort((a, b) => worth(match, b) - worth(match, a))[0]);
}
console.log(JSON.stringify(match.outcome));
