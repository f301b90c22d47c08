import type { Box, Point } from "../../../../core/maths.ts";
import type { Colour } from "../../../../stage/palette.ts";
import type { CharmKind, Ware, WeaponKind } from "../../levels/haunt/gear.ts";
import type { Danger } from "../../levels/haunt/hazards.ts";
import type { FoeKind } from "../../levels/haunt/monsters.ts";
import type { BreedKind } from "../../levels/haunt/puppies.ts";
import type { Facing } from "../../rules/facing.ts";
import type { LootKind } from "../../rules/haunt/house.ts";
import type {
  HauntDoorView,
  HazardView,
  MapRoomView,
  MissileView,
  ShotView,
  ThreatView,
} from "../../rules/haunt/view-types.ts";
import type { Hat } from "../figures/hats.ts";

/** Those with `walls` are about the whole room, and stand at its origin. */
export type HauntLooks = {
  pup: {
    breed: BreedKind;
    pose: "stand" | "trot" | "run" | "work" | "point" | "wait" | "caged" | "dance";
    facing: Facing;
    /** Of its work, from 0 to 1. */
    progress?: number;
    carrying?: LootKind | null;
    /** Lines beneath it in the ending. */
    caption?: string[];
    hat?: Hat;
  };
  loot: { kind: "key" | "chest" | "strongbox" | "stairs"; bounce: number; caged: boolean };
  stall: { wares: Ware[] };
  doorway: Pick<HauntDoorView, "side" | "open" | "lock" | "sign" | "visited">;
  /** A chandelier's `fall` runs from 0 to 1 in its warning. */
  hazard: Pick<HazardView, "state"> & { kind: "spikes" | "chandelier"; fall: number };
  /** In tiles: half its breadth, and how far it falls towards the front wall. */
  sunbeam: { half: number; depth: number };
  /** None of it is drawn outside `floor`. */
  threat: Pick<ThreatView, "kind" | "radius" | "aim" | "length" | "progress" | "wait"> & { floor: Box };
  missile: Pick<MissileView, "kind" | "aim" | "height">;
  shot: Pick<ShotView, "kind" | "aim">;
  darkness: { walls: string[]; lights: (Point & { radius: number })[] };
  /** All that shows of a monster in the dark. */
  eyes: object;
  /** A ring that spreads to `radius` tiles. */
  ripple: { radius: number; age: number; shade: Colour; solid?: boolean };
  /** `to` is measured from its own place. */
  lightning: { to: Point };
  /** It keeps to the side away from `hero`. In a fight it shows only if it fits beside the room. */
  map: { walls: string[]; rooms: MapRoomView[]; here: number; hero: Point; fighting: boolean };
  /** The pack, each seat's weapon and the charms, along the front wall. */
  kit: { walls: string[]; pack: { breed: BreedKind; ready: number }[]; arms: WeaponKind[]; charms: CharmKind[] };
  /** These are for cards and the field guide, and `ware` for what has just been gained. */
  ware: { id: Ware; held?: true };
  purse: object;
  likeness: { kind: FoeKind };
  pedigree: { breed: BreedKind };
  danger: { id: Danger };
};
