import { onTestFinished } from "vitest";
import { eventually } from "../support/command.ts";
import { socketVisitor } from "../support/socket-visitor.ts";

/** Nobody in it gives an order, so it goes on until one of them surrenders. */
export const DUEL = { game: "conquest", mode: "war", players: 2 };

/** Makes a duel at the first server, and seats a new player through each of the two. Resolves once both are playing. */
export async function startDuel(here, there = here, request = {}) {
  const { code } = (await here.call("POST", "api/rooms", { body: { ...DUEL, ...request } })).json;
  const visitors = [];
  for (const [name, server] of Object.entries({ Ann: here, Bob: there })) {
    const visitor = await socketVisitor(`${server.url}#room=${code}`, (await server.player(name)).secret);
    onTestFinished(visitor.close);
    visitors.push(visitor);
  }
  await eventually(() => visitors.every(({ live }) => live));
  return { code, ann: visitors[0], bob: visitors[1] };
}

/** Resolves when the room has sent them some more ticks. */
export async function playsOn({ live }) {
  const { ticks } = live;
  await eventually(() => live.ticks > ticks + 5);
}

/** Gives the room's receipt. The order is given again and again, since one that comes during a stall is dropped. */
export function surrender(visitor) {
  return eventually(() => {
    visitor.orders = [{ type: "surrender" }];
    return visitor.live.receipt;
  });
}
