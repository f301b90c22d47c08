import { matchMaker } from "@colyseus/core";
import { Gauge, Histogram } from "prom-client";
import { linkTo } from "../../../src/online/rooms/link.ts";
import { DUEL, type RoomRequest, type RoomState } from "../../../src/online/rooms/protocol.ts";
import type { Meter } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import type { RoomOptions } from "./game-room.ts";
import { planRoom } from "./plan.ts";

export const ROOM_KIND = "game";
/** Of the open rooms, and of the games to watch. */
const MOST_LISTED = 50;

/** Whose limits a room counts against. */
interface Maker {
  address: string;
  player?: string;
}

interface MadeRoom {
  code: string;
  url: string;
}

/** Makes this process's rooms, within the limits, and finds those of all processes. */
export class Rooms {
  /** One for each room that is open here. */
  private readonly makers = new Set<Maker>();
  private readonly newRooms: Meter;
  private readonly lateness: Histogram;
  /** Quick matches are made one at a time, or two who ask together would each wait in a room of their own. */
  private pairing: Promise<unknown> = Promise.resolve();

  constructor(private readonly services: Services) {
    const { meter, limits, metrics } = services;
    const { makers } = this;
    this.newRooms = meter({
      name: "rooms",
      most: limits.newRoomsPerMinute,
      seconds: 60,
      complaint: "Too many new rooms have come from your address",
    });
    this.lateness = new Histogram({
      name: "quadcade_tick_late_seconds",
      help: "How long after its time a room's tick was begun",
      buckets: [0.002, 0.005, 0.01, 0.015, 0.025, 0.05, 0.1, 0.25, 1],
      registers: [metrics],
    });
    new Gauge({
      name: "quadcade_rooms",
      help: "Rooms open in this process",
      registers: [metrics],
      collect(): void {
        this.set(makers.size);
      },
    });
  }

  async open(request: RoomRequest, { address, player }: Maker, quick = false): Promise<MadeRoom> {
    const { services, makers, lateness } = this;
    await this.newRooms(address);
    const level = request.published === undefined ? undefined : await services.store.levels.open(request.published);
    const maker = { address, player };
    this.refuseIfFull(maker);
    const plan = planRoom(request, level, quick);
    const onGone = (): void => void makers.delete(maker);
    const options: RoomOptions = { parts: () => ({ plan, services, lateness, onGone }) };
    makers.add(maker);
    await matchMaker.handleCreateRoom(ROOM_KIND, options).catch((error: unknown) => {
      onGone();
      throw error;
    });
    return this.madeRoom(plan.about.code);
  }

  /** The duel in which somebody has waited longest, or a new one. */
  quickMatch(maker: Maker): Promise<MadeRoom> {
    const paired = this.pairing.then(async () => {
      for (const { roomId, processId, metadata } of await this.entries()) {
        if (!metadata.quick || metadata.playing) continue;
        if (await this.promisePlace(roomId, processId)) return this.madeRoom(roomId);
      }
      const made = await this.open({ ...DUEL, listed: true }, maker, true);
      await this.promisePlace(made.code, matchMaker.processId);
      return made;
    });
    this.pairing = paired.catch(() => {});
    return paired;
  }

  /** Those with somebody in them: first the ones with a free seat, and then the games to watch. */
  async listed(): Promise<RoomState[]> {
    const states = (await this.entries()).map(({ metadata }) => metadata);
    const peopled = states.filter(({ seats }) => seats.some(({ status }) => status === "here"));
    const open = peopled.filter(({ playing, seats }) => !playing && seats.some(({ status }) => status !== "here"));
    const games = peopled.filter(({ playing }) => playing).sort((a, b) => b.watchers - a.watchers);
    return [...open.slice(0, MOST_LISTED), ...games.slice(0, MOST_LISTED)];
  }

  private entries(): Promise<{ roomId: string; processId: string; metadata: RoomState }[]> {
    return matchMaker.query({ name: ROOM_KIND, private: false });
  }

  /** A process that does not answer is checked, which takes its rooms off the list if it is dead. */
  private promisePlace(code: string, processId: string): Promise<boolean> {
    return matchMaker.remoteRoomCall<boolean>(code, "promisePlace", []).catch(async () => {
      await matchMaker.healthCheckProcessId(processId);
      return false;
    });
  }

  private madeRoom(code: string): MadeRoom {
    return { code, url: linkTo({ server: this.services.url, code }) };
  }

  private refuseIfFull({ address, player }: Maker): void {
    const { limits, stopping } = this.services;
    const makers = [...this.makers];
    if (stopping.aborted) throw new Refusal(503, "The server is stopping, and opens no new rooms.");
    if (makers.length >= limits.rooms)
      throw new Refusal(503, "The server has no room free. Try again in a few minutes.");
    if (makers.filter((each) => each.address === address).length >= limits.roomsPerAddress) {
      throw new Refusal(
        429,
        `Your address has ${limits.roomsPerAddress} rooms open, the most that this server allows.`,
      );
    }
    if (player && makers.filter((each) => each.player === player).length >= limits.roomsPerPlayer) {
      throw new Refusal(429, `You have ${limits.roomsPerPlayer} rooms open, the most that this server allows.`);
    }
  }
}
