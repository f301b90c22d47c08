import type { Point } from "../../../core/maths.ts";
import type { Colour } from "../../../stage/palette.ts";
import type { Thing } from "../../../stage/scene.ts";
import type { Marking } from "../lab/trace.ts";
import type { FoeKind } from "../levels/haunt/monsters.ts";
import type { Facing } from "../rules/facing.ts";
import type { FoeView, HauntHeroView } from "../rules/haunt/view-types.ts";
import type { Theme } from "../rules/kinds.ts";
import type { DoorView, FurnitureView, HeroView, ItemView, MonsterView } from "../rules/view.ts";
import type { Setting } from "./decor.ts";
import type { Hat } from "./figures/hats.ts";
import type { HauntLooks } from "./haunt/looks.ts";

/** How near the lab's camera is: the whole of a large map, a part of it, a room's worth, or the creature. */
export type Framing = "whole" | "wide" | "room" | "creature";

export interface PuppyLook {
  home: Theme;
  pose: "sit" | "trot" | "bark" | "dance" | "caged";
  facing: Facing;
  /** Seconds by which its animation runs ahead, so that no two wag in step. */
  phase: number;
  /** Shown beneath it in the ending. */
  name?: string;
  hat?: Hat;
}

/** World units are tiles. */
export type RescueLooks = HauntLooks & {
  /** `walls` has `#` for a wall, `_` for a pit, `~` for slick ground and anything else for floor. A `bare` room has no rugs. */
  room: { theme: Setting; walls: string[]; framing: Framing; bare?: boolean };
  /** Those of the back wall that flicker, or are too fine to be part of it. */
  hangings: { theme: Setting; walls: string[] };
  pillar: object;
  door: Pick<DoorView, "side" | "open" | "leads">;
  hero: Pick<HeroView, "facing" | "walking" | "hidden" | "ambush"> &
    Partial<Pick<HauntHeroView, "seat" | "weapon" | "reach" | "roll" | "revival">> & {
      swing: { facing: Facing; progress: number; aim?: Point } | null;
      mood: "well" | "hurt" | "blinking" | "fallen" | "glad";
    };
  /** The hero once more, over everything else, while monsters are near. */
  beacon: RescueLooks["hero"];
  /** Over each of two heroes, or `low` beneath one. */
  nameTag: { seat: number; name: string; low?: boolean };
  /** `descent` falls from 1 to 0 as a boss comes down into the room. */
  monster: Omit<MonsterView, "id" | "x" | "y" | "kind" | "lunge" | "reach"> &
    Partial<Pick<FoeView, "reach" | "size" | "height" | "guise" | "warded" | "burning" | "chilled" | "pinned">> & {
      kind: FoeKind;
      struck: boolean;
      descent?: number;
    };
  /** `share` is of its health, and so are the `marks` at which it changes. */
  bossBar: { walls: string[]; title: string; share: number; marks: number[] };
  swarm: { spread: number };
  downfall: { kind: FoeKind; age: number };
  /** The ground that a wind-up threatens. */
  warning: Pick<MonsterView, "aim" | "lunge" | "reach" | "progress">;
  piece: Pick<FurnitureView, "kind" | "width" | "health" | "maxHealth"> & { struck: boolean };
  item: { kind: Exclude<ItemView["kind"], "puppy">; bounce: number };
  puppy: PuppyLook;
  puff: { age: number; shade: Colour };
  inventory: { puppies: { name: string; home: Theme }[]; missing: number; coins: number; hearts: number; bed: boolean };
  search: { columns: number; rows: number; route: Point[]; marking(column: number, row: number): Marking };
  seeker: { walks: boolean; facing: Facing };
};

export type Look<Name extends keyof RescueLooks = keyof RescueLooks> = Thing<RescueLooks, Name>;
