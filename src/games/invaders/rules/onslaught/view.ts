import { at, sum } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import type { Offer } from "../../../../core/offer.ts";
import { type AlienKind, species } from "../../levels/onslaught/species.ts";
import { type UpgradeName, upgrades } from "../../levels/onslaught/upgrades.ts";
import { HEIGHT, STRIDE, TICKS_PER_SECOND, WIDTH } from "../field.ts";
import type { AlienView, BombView, CommonView, ShipView, ShotView } from "../view.ts";
import { isCore, isCovered, isFoe, isMirroring, isOffstage, isSealed } from "./aliens.ts";
import { reachOf } from "./bombs.ts";
import { bossOf, homeOf, isSinking } from "./bosses.ts";
import { causeOfLoss } from "./cause.ts";
import { diveReach, pointOn } from "./flights.ts";
import { chainLength, multiplierOf } from "./kills.ts";
import type { ActName, AlienColour, TwistName, Weapon } from "./rows.ts";
import { isAnchored, isCharged, mostDashes, refuseToDash, refuseToFire } from "./ships.ts";
import type { Alien, Bomb, BombKind, Flight, Ship, State } from "./state.ts";
import { hasRank, isFormingUp, LANDING, paceOf } from "./swarm.ts";
import { lifeOf, weaponsOf } from "./weapons.ts";

const SECOND = TICKS_PER_SECOND;

export interface OnslaughtAlien extends AlienView {
  /** In the dark, one that no gunfire shows is a `shadow`. */
  kind: AlienKind | "shadow";
  colour: AlienColour | null;
  width: number;
  height: number;
  health: number;
  fullHealth: number;
  /** Sideways. */
  speed: number;
  /** Null while it keeps its place. */
  flight: Flight["kind"] | null;
  /** The attack that it is winding up, and the seconds until it comes. */
  attack: { act: ActName; wait: number } | null;
  /** The spot that it is swooping on. Within `reach` of it a diver hurts, and a thief steals. */
  mark: { x: number; reach: number; wait: number; harms: boolean } | null;
  /** Why a plain shot would do nothing: a bearer's shield, a boss's, or a shining mirror that sends it back. */
  guard: "covered" | "sealed" | "mirror" | null;
  loot: Weapon | null;
  /** It is a part of the boss. */
  part: boolean;
}

export interface OnslaughtBomb extends BombView {
  kind: BombKind;
  /** Sideways. */
  drift: number;
  /** It hurts within this of a ship's centre. */
  reach: number;
  /** Seconds until it sets off. */
  wait: number;
  /** Seconds for which a beam burns, or a mine lies once it is down. */
  life: number;
  /** Where a beam comes from. */
  from: Point | null;
}

export interface OnslaughtShip extends ShipView {
  seat: number;
  facing: -1 | 1;
  dashing: boolean;
  /** Dashes in hand; the fraction is the next one coming back. */
  dashes: number;
  mostDashes: number;
  /** Bullets in hand, in the same way. */
  bullets: number;
  charged: boolean;
  anchored: boolean;
  /** `left` falls from 1 to 0. */
  powers: { kind: Weapon; left: number }[];
  upgrades: UpgradeName[];
  /** The `x` of its decoy. */
  decoy: number | null;
}

export interface OnslaughtView extends CommonView {
  mode: "onslaught";
  twist: TwistName;
  /** From 1. The boss comes after `waves`. */
  wave: number;
  waves: number;
  /** Between a boss and the next sector, while upgrades are picked. */
  choosing: boolean;
  ship: OnslaughtShip;
  /** The other player's ship. */
  allies: OnslaughtShip[];
  canDash: boolean;
  power: { kind: Weapon; left: number } | null;
  /** `clearance` is the height left before the formation lands; null while none is marching, and while a boss holds its height. */
  march: CommonView["march"] & { clearance: number | null };
  aliens: OnslaughtAlien[];
  shots: (ShotView & { seat: number; drift: number; explosive: boolean; damage: number })[];
  bombs: OnslaughtBomb[];
  /** All that are falling. `pickup` is the first. */
  pickups: (Point & { id: number; power: Weapon })[];
  pickup: OnslaughtView["pickups"][number] | null;
  /** `streak` is 1 once a chain is made, and one more would begin a frenzy. */
  chain: { colour: AlienColour | null; links: number; length: number; streak: number; total: number };
  /** Falls from 1 to 0. */
  frenzy: number;
  /** Seconds for which aliens and bombs move at half the speeds given. */
  stasis: number;
  /** What it adds to a shot's sideways speed in a second. */
  wind: number;
  /** `health` falls from 1 to 0, and `phase` counts from 1. `stumps` are where parts have been shot off. */
  boss: { kind: AlienKind; title: string; health: number; phase: number; phases: number; stumps: Point[] } | null;
  /** Once the game is lost, why. */
  cause: string | null;
}

function shipView(state: State, ship: Ship, seat: number): OnslaughtShip {
  const { recharge, dashRest, bullets } = state.setup.tuning;
  return {
    x: ship.x,
    direction: ship.direction,
    creep: ship.creep,
    safe: ship.safety > 0,
    seat,
    facing: ship.facing,
    dashing: ship.dash > 0,
    dashes: Math.min(mostDashes(ship), ship.engine / dashRest),
    mostDashes: mostDashes(ship),
    bullets: Math.min(bullets, ship.gun / recharge),
    charged: isCharged(ship),
    anchored: isAnchored(ship),
    powers: weaponsOf(ship).map((kind) => ({ kind, left: ship.weapons[kind] / lifeOf(state, ship, kind) })),
    upgrades: ship.build.slice(),
    decoy: ship.decoy?.x ?? null,
  };
}

function markOf(alien: Alien): OnslaughtAlien["mark"] {
  const { flight } = alien;
  if (flight?.kind !== "dive" && flight?.kind !== "plunge" && flight?.kind !== "steal") return null;
  const wait = (flight.ticks - flight.age) / SECOND;
  return { x: flight.curve[3].x, reach: diveReach(alien), wait, harms: flight.kind !== "steal" };
}

function alienView(state: State, alien: Alien, marchSpeed: number): OnslaughtAlien {
  const { id, x, y, colour, health, fullHealth, flight, attack } = alien;
  const unseen = state.sector.twist === "dark" && alien.glow === 0 && alien.part < 0 && !attack && !markOf(alien);
  // What shines or shields gives light enough to be known by.
  const guard = isMirroring(alien)
    ? "mirror"
    : isSealed(state, alien)
      ? "sealed"
      : isCovered(state, alien)
        ? "covered"
        : null;
  return {
    id,
    x,
    y,
    kind: unseen && guard !== "mirror" ? "shadow" : alien.kind,
    armour: health > 1 ? "whole" : fullHealth > 1 ? "broken" : "none",
    colour,
    width: 2 * alien.halfWidth,
    height: 2 * alien.halfHeight,
    health,
    fullHealth,
    speed: flight ? (pointOn(flight, flight.age + 1).x - x) * SECOND : marchSpeed,
    flight: flight?.kind ?? null,
    attack: attack && { act: attack.act, wait: alien.windUp / SECOND },
    mark: markOf(alien),
    guard,
    loot: alien.loot,
    part: alien.part >= 0,
  };
}

function bombView({ aliens }: State, bomb: Bomb): OnslaughtBomb {
  const source = bomb.kind === "beam" ? aliens.find(({ id }) => id === bomb.source) : undefined;
  return {
    id: bomb.id,
    x: bomb.x,
    y: bomb.y,
    speed: bomb.speed * SECOND,
    kind: bomb.kind,
    drift: bomb.drift * SECOND,
    reach: reachOf[bomb.kind],
    wait: bomb.wait / SECOND,
    life: bomb.life / SECOND,
    from: source ? { x: source.x, y: source.y + source.halfHeight } : null,
  };
}

function marchOf(state: State): OnslaughtView["march"] {
  const { formation, fight, aliens } = state;
  const { strides } = formation;
  if (fight && !isSinking(state, fight)) return { speed: fight.speed * SECOND, strides, clearance: null };
  const feet = aliens
    .filter((alien) => (fight ? alien.part >= 0 : isFoe(alien) && hasRank(alien)))
    .map((each) => each.home.y + each.halfHeight);
  return {
    speed: SECOND * (fight?.speed ?? (isFormingUp(state) ? 0 : (formation.direction * STRIDE) / paceOf(state))),
    strides,
    clearance: feet.length > 0 ? LANDING - formation.y - Math.max(...feet) : null,
  };
}

function bossView(state: State): OnslaughtView["boss"] {
  const { fight } = state;
  const core = fight && state.aliens.find(isCore);
  if (!fight || !core) return null;
  const { kind, health, fullHealth } = core;
  const { parts, phases } = bossOf(state, fight);
  const stumps = parts
    .filter((_, index) => !state.aliens.some(({ part }) => part === index))
    .map((part) => homeOf(part, fight.age))
    .map(({ x, y }) => ({ x: state.formation.x + x, y: state.formation.y + y }));
  return {
    kind,
    title: species[kind].title,
    health: health / fullHealth,
    phase: fight.phase + 1,
    phases: phases.length,
    stumps,
  };
}

function offerTo({ offer }: Ship): Offer | null {
  const options = offer.map((id) => ({ id, title: upgrades[id].title, text: upgrades[id].about }));
  return options.length > 0 ? { title: "Choose an upgrade", options } : null;
}

export function view(state: State, seat: number): OnslaughtView {
  const { setup, sector, chain, phase } = state;
  const ships = state.ships.map((each, index) => shipView(state, each, index));
  const [own, ship] = [at(state.ships, seat), at(ships, seat)];
  const march = marchOf(state);
  const pickups = state.pickups.map((pickup) => ({ ...pickup }));
  const volleys = sum(state.ships, (each) => each.volleys);
  return {
    mode: "onslaught",
    width: WIDTH,
    height: HEIGHT,
    phase: phase === "approaching" ? "cleared" : phase,
    choosing: phase === "approaching",
    wait: phase === "battle" ? 0 : state.wait / SECOND,
    stage: sector.number,
    lastStage: at(setup.sectors, setup.sectors.length - 1).number,
    twist: sector.twist,
    wave: state.wave + 1,
    waves: sector.waves.length,
    score: state.score,
    multiplier: multiplierOf(state),
    lives: state.lives,
    maxLives: state.maxLives,
    accuracy: state.hits / Math.max(1, volleys),
    shotsAllowed: setup.tuning.bullets,
    shotsReady: Math.floor(ship.bullets),
    canFire: refuseToFire(state, own) === null,
    canDash: refuseToDash(state, own) === null,
    ship,
    allies: ships.filter((each) => each !== ship),
    power: ship.powers[0] ? { ...ship.powers[0] } : null,
    march,
    aliens: state.aliens.filter((alien) => !isOffstage(alien)).map((alien) => alienView(state, alien, march.speed)),
    shots: state.shots.map(({ id, x, y, piercing, seat: owner, drift, explosive, damage }) => ({
      id,
      x,
      y,
      piercing,
      seat: owner,
      drift: drift * SECOND,
      explosive,
      damage,
    })),
    bombs: state.bombs.filter(({ life }) => life >= 0).map((bomb) => bombView(state, bomb)),
    barriers: state.barriers.map(({ x, bricks }) => ({ x, bricks: bricks.slice() })),
    saucer: null,
    pickups,
    pickup: pickups[0] ? { ...pickups[0] } : null,
    chain: {
      colour: chain.colour,
      links: chain.links,
      length: chainLength(state),
      streak: chain.streak,
      total: chain.total,
    },
    frenzy: state.frenzy / setup.tuning.frenzyLasts,
    stasis: state.stasis / SECOND,
    wind: state.wind * SECOND * SECOND,
    boss: bossView(state),
    cause: causeOfLoss(state) ?? null,
    offer: offerTo(own),
  };
}
