import * as v from "valibot";
import type { Kinds, Rules } from "./rules.ts";
import { check, whole } from "./schema.ts";

// A seat is one player's place in a match, counted from 0. A person, a bot or a device may sit in it.

export const MOST_SEATS = 4;

/** A command as a match takes it and a run stores it: with the seat that gave it, which is left out for seat 0. */
export type Seated<Command> = Command & { seat?: number };

export function seated<Command>(command: Command, seat: number): Seated<Command> {
  return (seat === 0 ? command : { ...command, seat }) as Seated<Command>;
}

export function unseated({ seat: _, ...command }: Seated<object>): object {
  return command;
}

/** Checks a command from outside the program. A game's own schema never sees the `seat` field. */
export function checkCommand<K extends Kinds>(rules: Rules<K>, value: unknown, name: string): Seated<K["command"]> {
  if (typeof value !== "object" || value === null || !("seat" in value)) {
    return seated(check(rules.commandSchema, value, name), 0);
  }
  const { seat, ...command } = value;
  return seated(check(rules.commandSchema, command, name), check(seatSchema, seat, `${name}.seat`));
}

const seatSchema = v.optional(whole(0, MOST_SEATS - 1), 0);
