const reasons = new Map([
  ["cheat", "Cheats are not allowed here"],
  ["skip", "Skipping is not allowed here"],
  ["difficulty", "The difficulty cannot be changed here"],
]);

/** Why a bot that is being rated or trained may not give this command, in any game; null if it may. */
export function refuseUnfair(command: object): string | null {
  return reasons.get((command as { type: string }).type) ?? null;
}
