import { planRoom } from "../../server/src/rooms/plan.ts";
import { Referee } from "../../server/src/rooms/referee.ts";
import { botDevice } from "../../src/core/bots.ts";
import { SeededDice } from "../../src/core/dice.ts";
import { driving } from "../../src/online/rooms/driving.ts";
import { RoomVisit, TurnedAway } from "../../src/online/rooms/visit.ts";

/** One visitor's way to the room: in order, late by half a round trip and some jitter, and able to stall or be cut. */
class Line {
  bytes = { up: 0, down: 0 };
  messages = 0;
  /** May change or drop a message on its way down. */
  tamper = (text) => text;
  isCut = false;
  stalledUntil = 0;
  pipes = [];

  constructor(room, player, { roundTrip = 150, jitter = 20 }) {
    Object.assign(this, { room, player, roundTrip, jitter });
  }

  dial = async (hello, listener) => {
    const { room, player } = this;
    if (this.isCut) throw new Error("No route");
    if (room.isClosed) throw new TurnedAway("That room has closed.");
    const pipe = { up: [], down: [], listener };
    const connectionOf = (way, to) => ({
      send: (text) => {
        this.bytes[way] += text.length;
        this.messages++;
        this.post(pipe[way], () => to().message(way === "down" ? this.tamper(text) : text));
      },
      close: () => this.post(pipe[way], () => to().closed()),
    });
    const caller = { ...hello, player, name: player };
    pipe.guest = room.referee.admit(
      caller,
      connectionOf("down", () => listener),
    );
    this.pipes.push(pipe);
    return connectionOf("up", () => pipe.guest);
  };

  post(queue, deliver) {
    queue.push({ due: this.room.now + this.roundTrip / 2 + this.room.dice.roll(this.jitter + 1), deliver });
  }

  carry() {
    const { now } = this.room;
    if (now < this.stalledUntil) return;
    for (const { up, down } of this.pipes) {
      for (const queue of [up, down]) while (queue[0]?.due <= now) queue.shift().deliver();
    }
  }

  stall(seconds) {
    this.stalledUntil = this.room.now + 1000 * seconds;
  }

  /** Whatever was on its way is lost. A `silent` cut is one that neither end is told of. */
  cut({ silent = false } = {}) {
    this.isCut = true;
    for (const { listener, guest } of this.pipes.splice(0)) {
      if (silent) continue;
      listener.closed();
      guest.closed();
    }
  }

  mend() {
    this.isCut = false;
  }
}

/** A visitor with no screen. It plays by `bot`, and gives the commands put in `orders`. */
class Visitor {
  orders = [];
  refused = [];
  events = [];
  driver = null;
  live = null;

  constructor(room, line, { bot = "idle", paranoid = false, watch }) {
    Object.assign(this, { line, bot, paranoid });
    // No two machines agree on the time.
    const skew = room.dice.roll(1_000_000);
    this.visit = new RoomVisit(line.dial, { watch, now: () => room.now + skew });
  }

  get match() {
    return this.driver.match;
  }

  frame(seconds) {
    const { visit } = this;
    if (visit.live !== this.live && visit.clock.sampled > 0) this.sit(visit.live);
    for (let due = this.paused ? 0 : (this.driver?.ticksDue(seconds) ?? 0); due > 0; due--) this.driver.step();
    visit.update();
  }

  sit(live) {
    this.live = live;
    live.skipTo(live.ticks);
    const { match, drive } = driving(live);
    const { seat } = live;
    const device = botDevice(live.game, this.bot, match.seed, seat ?? 0);
    const takeCommands = () => [...this.orders.splice(0), ...device(match)];
    this.driver = drive(seat === null ? [] : [{ seat, takeCommands, refuse: (why) => this.refused.push(why) }]);
    this.driver.paranoid = this.paranoid;
    match.listen((event) => this.events.push(event));
  }
}

const STEP_MS = 1000 / 60;

/** A referee and its visitors in memory, on a clock of the test's own. */
export class MemoryRoom {
  now = 0;
  isClosed = false;
  /** The games that have ended. */
  stored = [];
  lines = [];
  /** Each has `frame(seconds)`, which is called sixty times a second. */
  visitors = [];

  constructor(request, { seed = 1, mostWatchers = 50, quick = false } = {}) {
    this.dice = new SeededDice(seed);
    this.referee = new Referee({
      ...planRoom({ players: 2, seed, ...request }, undefined, quick),
      mostWatchers,
      now: () => this.now,
      store: async ({ round, seats }) => {
        this.stored.push({ run: round.run, seats });
        return { notes: seats.map((_, seat) => `Note ${seat}.`), url: "http://127.0.0.1/r/stored" };
      },
      changed() {},
      closed: () => {
        this.isClosed = true;
      },
    });
  }

  /** The match that the room is playing. */
  get match() {
    return this.referee.round?.match;
  }

  get statuses() {
    return this.referee.state.seats.map(({ status }) => status);
  }

  line(player, options = {}) {
    this.lines.push(new Line(this, player, options));
    return this.lines.at(-1);
  }

  async join(player, options = {}) {
    const visitor = new Visitor(this, this.line(player, options), options);
    this.visitors.push(visitor);
    await visitor.visit.enter();
    return visitor;
  }

  /** Fills every seat, and waits until the game is under way. */
  async start(options = {}) {
    const players = [];
    for (const seat of this.statuses.keys()) players.push(await this.join(`P${seat}`, options));
    for (const { visit } of players) visit.setReady(true);
    await this.until(() => this.match?.tick > 0);
    return players;
  }

  step() {
    // The network and the room's timer are finer than a frame.
    for (let part = 0; part < 4; part++) {
      this.now += STEP_MS / 4;
      for (const line of this.lines) line.carry();
      if (!this.isClosed) this.referee.advance();
    }
    for (const visitor of this.visitors) visitor.frame(STEP_MS / 1000);
  }

  /** Fails if it does not come true within so many seconds. */
  async until(isDone, seconds = 120) {
    for (const end = this.now + 1000 * seconds; !isDone(); ) {
      if (this.now > end) throw new Error(`${isDone} did not come true in ${seconds} s`);
      this.step();
      // Lets a dial or a store resolve.
      await null;
    }
  }

  wait(seconds) {
    const end = this.now + 1000 * seconds;
    return this.until(() => this.now >= end, seconds + 1);
  }
}
