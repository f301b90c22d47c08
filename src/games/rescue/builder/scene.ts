import { at } from "../../../core/lists.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene } from "../../../stage/scene.ts";
import { SLICK } from "../art/decor.ts";
import type { Look } from "../art/looks.ts";
import { hero } from "../art/samples.ts";
import type { BreedKind } from "../levels/haunt/puppies.ts";
import { settingOf } from "../presenter/haunt/scene.ts";
import { setScene } from "../presenter/set.ts";
import { AHEAD } from "../rules/facing.ts";
import { lay } from "../rules/floor.ts";
import { doorwaysOf, type House, type HouseRoom, MIDDLE, type Placed, signOf, survey } from "../rules/haunt/house.ts";
import { FURNITURE } from "../rules/kinds.ts";
import type { BuilderThing } from "./art.ts";

const sound = { health: 1, maxHealth: 1, struck: false };
const idle = { facing: "down", state: "idle", action: "none", progress: 0, aim: AHEAD.down } as const;

/** Undefined for what is part of the ground. */
export function markThing(mark: Placed, breed?: BreedKind): BuilderThing | undefined {
  const { x, y } = mark;
  switch (mark.is) {
    case "start":
      return { ...hero, x, y };
    case "shop":
      return { look: "stall", x, y, wares: [] };
    case "furniture":
      return { look: "piece", x, y, kind: mark.kind, width: FURNITURE[mark.kind].width, ...sound };
    case "monster":
      return { look: "monster", x, y, kind: mark.kind, ...idle, ...sound, guarding: false, flying: false };
    case "slot":
      return { look: "stranger", x, y, slot: mark.kind };
    case "hazard": {
      const { kind, offbeat } = mark;
      const state = kind === "spikes" && !offbeat ? "active" : "ready";
      return kind === "spikes" || kind === "chandelier" ? { look: "hazard", x, y, kind, state, fall: 0 } : undefined;
    }
    case "item": {
      const { kind } = mark;
      if (kind === "puppy")
        return breed ? { look: "pup", x, y, breed, facing: "right", pose: "stand" } : { look: "stray", x, y };
      return kind === "coin" || kind === "gem" || kind === "heart" || kind === "bed"
        ? { look: "item", x, y, kind, bounce: 0 }
        : { look: "loot", x, y, kind, bounce: 0, caged: false };
    }
    default:
      return undefined;
  }
}

/** A room as the hero would find it, with its secrets showing. */
export function roomScene({ rooms }: House, room: HouseRoom): Scene {
  const doors = doorwaysOf(rooms, room);
  const { floor: tiles, marks } = survey(room.map, doors);
  const hazards = marks.filter((mark) => mark.is === "hazard");
  for (const { kind, x, y } of hazards) if (kind === "slick") lay(tiles, Math.floor(x), Math.floor(y), SLICK);
  const firstPuppy = marks.find((mark) => mark.is === "item" && mark.kind === "puppy");
  // The set only puts them in order, so it can take the builder's own looks too.
  const things = marks.flatMap((mark) => markThing(mark, mark === firstPuppy ? room.puppy : undefined) ?? []) as Look[];
  const doorways = doors.map(({ x, y, side, lock, to }): Look => {
    return { look: "doorway", x, y, side, lock, open: lock === "none", sign: signOf(at(rooms, to)), visited: false };
  });
  const ground = {
    tiles,
    theme: settingOf({ theme: room.theme, sign: signOf(room), number: rooms.indexOf(room) + 1 }),
    bare: hazards.length > 0,
    doors: doors.filter(({ lock }) => lock !== "hidden"),
  };
  const lies = (thing: Look): boolean => thing.look === "hazard" && thing.kind === "spikes";
  const scene = setScene(
    { mode: "haunt", room: ground, hero: MIDDLE },
    "room",
    [...things.filter(lies), ...doorways],
    things.filter((thing) => !lies(thing)),
  );
  return { ...scene, tint: room.dark ? { colour: colour.ink, amount: 0.45 } : undefined };
}
