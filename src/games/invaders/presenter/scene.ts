import type { Point } from "../../../core/maths.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene, Thing } from "../../../stage/scene.ts";
import type { InvadersLooks } from "../art/looks.ts";
import { hullOf } from "../art/onslaught/foes.ts";
import { tuning } from "../levels/onslaught/index.ts";
import { BARRIER, DROP, FLOOR, PITCH, SHIP, TICKS_PER_SECOND, WIDTH } from "../rules/field.ts";
import { onField } from "../rules/helm.ts";
import { DRONE_ASIDE } from "../rules/onslaught/ships.ts";
import { LANDING } from "../rules/onslaught/swarm.ts";
import type { OnslaughtAlien, OnslaughtBomb, OnslaughtShip, OnslaughtView } from "../rules/onslaught/view.ts";
import { dangersIn } from "./dangers.ts";

type Things = Thing<InvadersLooks>[];
type Flinches = (who: string) => boolean;

const SHOT_SPEED = tuning.shotSpeed * TICKS_PER_SECOND;
/** The landing line shows from this many drops above it, and throbs for the last few. */
const DROPS = { shown: 5, urgent: 3 } as const;
/** Units a second. */
const SWIFT = 40;
/** In the dark, only so many shots give light: each is costly to draw. */
const MOST_GLOWS = 4;

function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

function alienOf(view: OnslaughtView, alien: OnslaughtAlien, flinches: Flinches): Things {
  const { id, x, y, kind, colour: hue, health, guard, attack, loot, width, height } = alien;
  if (kind === "shadow") return [{ look: "eyes", id, x, y, colour: hue, phase: id }];
  const things: Things = [
    {
      look: "foe",
      id,
      x,
      y,
      kind,
      colour: hue,
      health,
      guard,
      frame: view.boss || alien.flight ? undefined : view.march.strides,
      windUp: attack?.act,
      swift: alien.part && Math.abs(view.march.speed) > SWIFT,
      entering: alien.flight === "enter",
      angry: alien.part && (view.boss?.phase ?? 1) > 1,
      flinching: flinches(`alien ${id}`),
    },
  ];
  const reach = kind === "bearer" && !alien.flight ? PITCH.x + width / 2 + 2 : guard === "sealed" ? width / 2 : 0;
  if (reach > 0) things.push({ look: "ward", id: `ward ${id}`, x, y: y + height / 2, reach });
  if (loot) things.push({ look: "gift", id: `loot ${id}`, x, y: y + height - 2, power: loot });
  return things;
}

/** What holds a boss together. A spine runs from joint to joint; other limbs all come from the core. */
function skeletonOf({ boss, aliens }: OnslaughtView): Things {
  const core = aliens.find(({ kind }) => kind === boss?.kind);
  if (!boss || !core) return [];
  const joints = [...aliens.filter((alien) => alien.part && alien !== core), ...boss.stumps].sort((a, b) => b.x - a.x);
  const isSpine = hullOf(boss.kind).limbs === "spine";
  return [
    ...joints.map((joint, index): Things[number] => {
      const from = (isSpine && joints[index - 1]) || core;
      return { look: "limb", id: `limb ${index}`, x: from.x, y: from.y, boss: boss.kind, to: offset(from, joint) };
    }),
    ...boss.stumps.map((stump, index): Things[number] => ({
      look: "stump",
      id: `stump ${index}`,
      ...stump,
      boss: boss.kind,
    })),
  ];
}

function shipOf(view: OnslaughtView, ship: OnslaughtShip, name: string): Things {
  const { seat, x, direction, dashes, powers, safe, dashing, charged, anchored, decoy } = ship;
  const { y } = SHIP;
  const things: Things = decoy === null ? [] : [{ look: "double", x: decoy, y, seat, age: 0 }];
  if (ship.upgrades.includes("drone"))
    things.push({ look: "drone", id: `drone ${seat}`, x: onField(x + DRONE_ASIDE), y, seat });
  things.push({
    look: "fighter",
    id: `ship ${seat}`,
    x,
    y,
    seat,
    safe,
    dashing,
    charged,
    anchored,
    name: view.allies.length > 0 ? name : undefined,
    lean: direction,
    chain: view.chain.colour,
    dash: dashes,
    shielded: powers.some(({ kind }) => kind === "shield"),
  });
  return things;
}

function bombOf({ id, x, y, kind, speed, drift, wait, from }: OnslaughtBomb): Things {
  const waiting = wait > 0;
  if (kind === "beam") return from ? [{ look: "beam", id, x, y, to: offset({ x, y }, from), waiting }] : [];
  return [{ look: "missile", id, x, y, kind, slant: speed > 0 ? drift / speed : 0, waiting }];
}

function boltOf(
  { id, x, y, drift, piercing, explosive, damage, seat }: OnslaughtView["shots"][number],
  ships: OnslaughtShip[],
): Things[number] {
  const spreads = ships.some((ship) => ship.seat === seat && ship.powers.some(({ kind }) => kind === "spread"));
  const weapon = explosive ? "blast" : piercing ? "pierce" : spreads ? "spread" : null;
  return { look: "bolt", id, x, y, weapon, heavy: damage > 1, slant: drift / SHOT_SPEED };
}

function weatherOf({ twist, wind, shots, ship, allies, phase }: OnslaughtView): Things {
  if (twist === "dark") {
    return shots.slice(-MOST_GLOWS).map(({ id, x, y }) => ({ look: "glow", id: `glow ${id}`, x, y, radius: 36 }));
  }
  if (wind === 0 || phase !== "battle") return [];
  return [
    { look: "wind", x: WIDTH / 2, y: FLOOR / 2, way: Math.sign(wind) },
    ...[...allies, ship].map(({ seat, x }): Things[number] => {
      return { look: "sight", id: `sight ${seat}`, x, y: SHIP.y - SHIP.height / 2, bend: wind / 2 / SHOT_SPEED ** 2 };
    }),
  ];
}

function deadlineOf({ march: { clearance }, boss }: OnslaughtView): Things {
  const drops = Math.ceil((clearance ?? Infinity) / DROP);
  if (clearance === null || (drops > DROPS.shown && !boss)) return [];
  const words = boss ? "It must not land!" : drops > 1 ? `${drops} drops to landing` : "The next drop lands!";
  return [{ look: "deadline", x: WIDTH / 2, y: LANDING - 4, words, urgent: drops <= DROPS.urgent }];
}

function barOf({ boss, aliens }: OnslaughtView): Things {
  if (!boss) return [];
  const { title, health, phase, phases } = boss;
  const sealed = aliens.some(({ guard }) => guard === "sealed");
  return [{ look: "bossBar", x: WIDTH / 2, y: 3, title, health, phase, phases, sealed }];
}

/** From back to front, so that nothing ever hides what can hurt. `wrecked` is the seat that was last hit. */
export function sceneOf(
  view: OnslaughtView,
  flinches: Flinches,
  wrecked: number | null,
  nameOf: (seat: number) => string,
): Scene<InvadersLooks> {
  const { width, height, twist } = view;
  const ships = [...view.allies, view.ship];
  // A boss's core is drawn over its parts, and whatever is in flight over those that keep their places.
  const layer = ({ kind, flight }: OnslaughtAlien): number => (flight ? 2 : 0) + Number(kind === view.boss?.kind);
  return {
    width,
    height,
    ground: { look: "space", x: 0, y: 0, twist },
    things: [
      ...weatherOf(view),
      ...deadlineOf(view),
      ...dangersIn(view).map((danger): Things[number] => ({ look: "danger", ...danger, y: FLOOR })),
      ...view.barriers.map(({ x, bricks }): Things[number] => ({ look: "barrier", x, y: BARRIER.y, bricks })),
      ...skeletonOf(view),
      ...view.aliens.toSorted((a, b) => layer(a) - layer(b)).flatMap((alien) => alienOf(view, alien, flinches)),
      ...barOf(view),
      ...view.shots.map((shot) => boltOf(shot, ships)),
      ...view.pickups.map((pickup): Things[number] => ({ look: "gift", ...pickup })),
      ...ships.flatMap((ship) =>
        ship.seat === wrecked && view.phase === "hit" ? [] : shipOf(view, ship, nameOf(ship.seat)),
      ),
      ...view.bombs.flatMap(bombOf),
    ],
    focus: { x: view.ship.x, y: height },
    upright: "stretch",
    tint: view.stasis > 0 ? { colour: colour.sky, amount: 0.12 } : undefined,
  };
}
