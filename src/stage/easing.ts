import type { Point } from "../core/maths.ts";
import { leapIn, type Scene, type Thing } from "./scene.ts";

/** In this time a figure makes up half of the way to where it really is. */
const HALF_LIFE_SECONDS = 0.05;

/** When a guess at the game is corrected, the players' figures glide to their true places instead of jumping. */
export class Easing {
  /** By id: how far a figure is drawn from where it is. */
  private readonly offsets = new Map<Thing["id"], Point>();

  /** Takes one moment, as it was guessed and as it has been corrected. */
  absorb(guessed: Scene, corrected: Scene): void {
    for (const thing of corrected.things) {
      const was = "seat" in thing && thing.id !== undefined && guessed.things.find(({ id }) => id === thing.id);
      if (!was) continue;
      const { x = 0, y = 0 } = this.offsets.get(thing.id) ?? {};
      const offset = { x: x + was.x - thing.x, y: y + was.y - thing.y };
      // Twice a leap, since a turn that is heard of late is wrong by the way there and the way back.
      if (Math.abs(offset.x) + Math.abs(offset.y) <= 2 * leapIn(corrected)) this.offsets.set(thing.id, offset);
      else this.offsets.delete(thing.id);
    }
  }

  advance(seconds: number): void {
    const kept = 0.5 ** (seconds / HALF_LIFE_SECONDS);
    for (const [id, { x, y }] of this.offsets) this.offsets.set(id, { x: x * kept, y: y * kept });
  }

  applyTo(scene: Scene): Scene {
    if (this.offsets.size === 0) return scene;
    const eased = (thing: Thing): Thing => {
      const offset = this.offsets.get(thing.id);
      return offset ? { ...thing, x: thing.x + offset.x, y: thing.y + offset.y } : thing;
    };
    return { ...scene, things: scene.things.map(eased) };
  }
}
