import type { SeatState } from "../../../src/online/rooms/protocol.ts";
import { type Caller, type Guest, isSamePlayer } from "./guest.ts";

/** One seat of a room, from game to game. */
export class Seat {
  /** Whose it is. During a game that outlasts their connection, and even their leaving. */
  holder: Caller | null = null;
  guest: Guest | null = null;
  ready = false;
  /** The computer plays it: from the start, or for a holder who has gone. */
  computer = false;
  /** While its holder is away: when the computer takes it, by the room's clock. */
  heldUntil: number | null = null;

  /** It has a player, here or expected back. */
  get isTaken(): boolean {
    return this.holder !== null && !this.computer;
  }

  get state(): SeatState {
    const { holder, guest, ready, computer, heldUntil } = this;
    if (computer || !holder) {
      return { status: computer ? "computer" : "empty", name: computer ? "Computer" : "", ready: computer, bot: false };
    }
    const { name, bot } = holder;
    return { status: guest ? "here" : "away", name, ready, bot, heldUntil: heldUntil ?? undefined };
  }

  sit(guest: Guest): void {
    Object.assign(this, { holder: guest.caller, guest, ready: false, computer: false, heldUntil: null });
  }

  hold(until: number): void {
    Object.assign(this, { guest: null, heldUntil: until });
  }

  handToComputer(): void {
    Object.assign(this, { guest: null, computer: true, heldUntil: null });
  }

  clear(): void {
    Object.assign(this, { holder: null, guest: null, ready: false, computer: false, heldUntil: null });
  }
}

/**
 * The seat that a caller gets, if any. Their own comes first. A second window of the same player takes a free seat if
 * there is one, and otherwise takes over from the first, whose connection may be dead without the room knowing.
 */
export function seatFor(seats: readonly Seat[], caller: Caller, playing: boolean): Seat | undefined {
  if (caller.watch) return undefined;
  const own = seats.filter((seat) => seat.isTaken && isSamePlayer(seat.holder, caller));
  const returning = own.find(({ holder }) => holder?.visit === caller.visit) ?? own.find(({ guest }) => !guest);
  return returning ?? (playing ? undefined : seats.find(({ isTaken }) => !isTaken)) ?? own[0];
}
