import { between, shuffled } from "../../../../core/dice.ts";
import { heading, onCircle } from "../../../../core/geometry.ts";
import { at, range } from "../../../../core/lists.ts";
import { clamp, type Point } from "../../../../core/maths.ts";
import type { FoeKind } from "../../levels/haunt/monsters.ts";
import { facingOf } from "../facing.ts";
import { TICKS_PER_SECOND } from "../kinds.ts";
import { placeOf } from "../state.ts";
import { announce } from "./announce.ts";
import { begin, groundOf, summon } from "./foes.ts";
import { batterNear } from "./furniture.ts";
import { ahead, flight, footing, runway } from "./ground.ts";
import { ROOM } from "./house.ts";
import type { Attack, Pattern } from "./rows.ts";
import { type Foe, type HauntTick, phaseOf, roomOf, type State, speciesOf } from "./state.ts";

/** Ticks in the air, for a leap or a lob, and those of a strike that goes nowhere. */
export const AIRTIME = 26;
const FLOURISH = 8;
/** Sword blows, to a monster that is caught by another's blast or by rubble. */
export const BLAST = 5;
/** A crash dazes for this many times the usual rest. */
const CRASH = 2.5;

/** Announces an attack's harms as its wind-up begins. The aim is fixed then, so it can always be stepped out of. */
type Plan = (state: State, foe: Foe, attack: Attack<FoeKind>, hero: Point, tick: HauntTick) => void;

function figuresOf(foe: Foe, { radius, windup, damage, speed }: Attack): Parameters<typeof announce>[4] {
  return { owner: foe.id, radius, wait: windup, damage, pace: speed / TICKS_PER_SECOND };
}

const lunge: Plan = (state, foe, attack) => {
  const length = runway(groundOf(state, foe), foe, foe.aim, attack.length);
  foe.landing = ahead(foe, foe.aim, length);
  foe.crashes = attack.pattern === "charge" && length < attack.length;
  announce(state, "blow", foe.kind, foe, { ...figuresOf(foe, attack), aim: placeOf(foe.aim), length });
};

const slam: Plan = (state, foe, attack) => announce(state, "blow", foe.kind, foe, figuresOf(foe, attack));

const explode: Plan = (state, foe, attack) =>
  announce(state, "blast", foe.kind, foe, { ...figuresOf(foe, attack), crush: BLAST });

const leap: Plan = (state, foe, attack, hero) => {
  foe.landing = footing(roomOf(state).floor, hero);
  announce(state, "blow", foe.kind, foe.landing, { ...figuresOf(foe, attack), wait: attack.windup + AIRTIME });
};

const blink: Plan = (state, foe, attack, hero) => {
  foe.landing = footing(roomOf(state).floor, ahead(hero, foe.aim, 0.8));
  announce(state, "blow", foe.kind, foe.landing, figuresOf(foe, attack));
};

const shoot: Plan = (state, foe, attack) => {
  const { count, spread, missile = "bolt" } = attack;
  for (let shot = 0; shot < count; shot++) {
    const turn = onCircle((shot - Math.floor(count / 2)) * spread);
    const aim = { x: foe.aim.x * turn.x - foe.aim.y * turn.y, y: foe.aim.x * turn.y + foe.aim.y * turn.x };
    const length = flight(roomOf(state).floor, foe, aim, attack.length);
    announce(state, missile, foe.kind, foe, { ...figuresOf(foe, attack), aim, length });
  }
};

/** The first falls on the hero, and the others round about, one after another. */
const lob: Plan = (state, foe, attack, hero, tick) => {
  const { count, spread, missile = "pot" } = attack;
  for (let shot = 0; shot < count; shot++) {
    const stray = (): number => (shot === 0 ? 0 : (spread * between(tick, -10, 10)) / 10);
    const place = { x: clamp(hero.x + stray(), 1, ROOM.width - 1), y: clamp(hero.y + stray(), 1, ROOM.height - 1) };
    const fall = missile === "rubble" ? { from: placeOf(place), crush: BLAST } : { from: placeOf(foe) };
    announce(state, missile, foe.kind, place, {
      ...figuresOf(foe, attack),
      ...fall,
      wait: attack.windup + AIRTIME + 8 * shot,
    });
  }
};

/** Lanes across the whole room, from the wall farther from the hero. One is the hero's, and gaps are left. */
const sweep: Plan = (state, foe, attack, hero, tick) => {
  const { count, missile = "swarm" } = attack;
  const aim = { x: hero.x < ROOM.width / 2 ? -1 : 1, y: 0 };
  const others = shuffled(tick, [-6.4, -3.2, 3.2, 6.4]).filter(
    (step) => Math.abs(hero.y + step - ROOM.height / 2) < 4.5,
  );
  for (const step of [0, ...others].slice(0, count)) {
    const place = { x: aim.x > 0 ? 1 : ROOM.width - 1, y: hero.y + step };
    announce(state, missile, foe.kind, place, { ...figuresOf(foe, attack), aim: placeOf(aim), length: ROOM.width - 2 });
  }
};

const plans: Readonly<Record<Pattern, Plan>> = {
  lunge,
  charge: lunge,
  slam,
  explode,
  leap,
  blink,
  shoot,
  lob,
  sweep,
  summon: () => {},
};

export function attackOf(state: State, foe: Foe): Attack<FoeKind> {
  return at(phaseOf(state, foe).attacks, foe.attack);
}

export function windUp(state: State, foe: Foe, hero: Point, tick: HauntTick): void {
  const attack = attackOf(state, foe);
  foe.aim = heading(foe, hero);
  foe.facing = facingOf(foe.aim.x, foe.aim.y);
  foe.drift = { x: 0, y: 0 };
  foe.landing = null;
  foe.crashes = false;
  begin(foe, "windup", attack.windup);
  plans[attack.pattern](state, foe, attack, hero, tick);
  tick.emit({ type: "windup", kind: foe.kind, ...placeOf(foe) });
}

/** Minions come in a ring round their master. */
export function callUp(state: State, master: Foe, kinds: readonly FoeKind[], tick: HauntTick): void {
  const radius = master.size + 1.2;
  kinds.forEach((kind, index) => {
    summon(state, kind, ahead(master, onCircle(index / kinds.length), radius), tick, master.id);
  });
}

function strike(state: State, foe: Foe, tick: HauntTick): void {
  const { pattern, speed, minion, count } = attackOf(state, foe);
  const { kind, landing } = foe;
  const way = landing ? Math.abs((landing.x - foe.x) * foe.aim.x + (landing.y - foe.y) * foe.aim.y) : 0;
  const lunging = pattern === "lunge" || pattern === "charge";
  begin(
    foe,
    "strike",
    lunging ? Math.max(1, Math.ceil((way * TICKS_PER_SECOND) / speed)) : pattern === "leap" ? AIRTIME : FLOURISH,
  );
  tick.emit({ type: "attack", kind, ...placeOf(foe) });
  tick.emit({ type: "loose", kind, pattern, ...placeOf(foe) });
  if (pattern === "blink") Object.assign(foe, landing);
  if (pattern === "explode") foe.health = 0;
  if (minion)
    callUp(
      state,
      foe,
      range(count).map(() => minion),
      tick,
    );
}

function finish(state: State, foe: Foe, hero: Point, tick: HauntTick): void {
  const { recover } = attackOf(state, foe);
  Object.assign(foe, foe.landing);
  foe.landing = null;
  if (foe.crashes) {
    tick.emit({ type: "crash", kind: foe.kind, ...placeOf(foe) });
    batterNear(state, ahead(foe, foe.aim, 0.8), 0.9, 3, tick);
  }
  if (foe.encores-- > 0) windUp(state, foe, hero, tick);
  else if (foe.crashes) begin(foe, "dazed", Math.ceil(CRASH * recover));
  else begin(foe, "recover", recover);
}

/** A tick of whatever it has begun. */
export function act(state: State, foe: Foe, hero: Point, tick: HauntTick): void {
  const { action, landing } = foe;
  if (action === "strike" && landing) {
    foe.x += (landing.x - foe.x) / foe.actionLeft;
    foe.y += (landing.y - foe.y) / foe.actionLeft;
  }
  if (--foe.actionLeft > 0) return;
  if (action === "windup") strike(state, foe, tick);
  else if (action === "strike") finish(state, foe, hero, tick);
  else {
    foe.action = "none";
    foe.patience = 0;
    if (action !== "reeling") foe.reload = Math.ceil(speciesOf(state, foe).reload / state.tuning.tempo);
  }
}
