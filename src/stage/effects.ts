import { SeededDice } from "../core/dice.ts";
import { retain } from "../core/lists.ts";
import type { Point } from "../core/maths.ts";
import type { Banner, Cue, CueOf } from "./cue.ts";
import type { Colour, Tint } from "./palette.ts";
import type { Thing } from "./scene.ts";

interface Fleeting {
  born: number;
  seconds: number;
}

interface Particle extends Fleeting, Point {
  velocity: Point;
  gravity: number;
  colours: readonly Colour[];
}

const MAX_PARTICLES = 600;
const FLOAT_SECONDS = 0.8;
const SHAKE_SECONDS = 0.3;
const FLASH_SECONDS = 0.2;
/** Under three a second, for the sake of photosensitive players. */
const FLASH_GAP_SECONDS = 0.35;

/** The passing things that cues leave on screen. Their dice are their own, out of the rules' reach. */
export class Effects {
  time = 0;
  readonly particles: Particle[] = [];
  readonly floats: (CueOf<"float"> & Fleeting)[] = [];
  private readonly apparitions: (CueOf<"apparition"> & Fleeting)[] = [];
  private readonly flinched = new Map<string, Fleeting>();
  private readonly dice = new SeededDice(1);
  private lastShake = { born: -Infinity, strength: 0 };
  private lastFlash = { born: -Infinity, colour: 0 };
  private lastBanner: (Banner & Fleeting) | null = null;

  /** Takes the cues that can be seen, and ignores the rest. */
  add(cue: Cue): void {
    const born = this.time;
    if (cue.type === "burst") this.burst(cue);
    else if (cue.type === "float") this.floats.push({ ...cue, born, seconds: FLOAT_SECONDS });
    else if (cue.type === "apparition") this.apparitions.push({ ...cue, born });
    else if (cue.type === "banner") this.lastBanner = { ...cue, born };
    else if (cue.type === "flinch" && !this.flinched.has(cue.who))
      this.flinched.set(cue.who, { born, seconds: cue.seconds });
    else if (cue.type === "shake" && cue.strength >= this.shake) this.lastShake = { born, strength: cue.strength };
    else if (cue.type === "flash" && born - this.lastFlash.born >= FLASH_GAP_SECONDS) {
      this.lastFlash = { born, colour: cue.colour };
    }
  }

  advance(seconds: number): void {
    this.time += seconds;
    for (const list of [this.particles, this.floats, this.apparitions]) {
      retain<Fleeting>(list, (each) => this.age(each) < 1);
    }
    for (const [who, { born }] of this.flinched) if (this.time - born >= FLASH_GAP_SECONDS) this.flinched.delete(who);
  }

  flinches(who: string): boolean {
    const last = this.flinched.get(who);
    return last !== undefined && this.age(last) < 1;
  }

  /** From 0 to 1 over a life. */
  age({ born, seconds }: Fleeting): number {
    return (this.time - born) / seconds;
  }

  /** Where a particle has flown to: fast at first, then slowed by drag and pulled by gravity. */
  place(particle: Particle): Point {
    const flown = this.time - particle.born;
    const reach = flown * (1 - this.age(particle) / 2);
    return {
      x: particle.x + particle.velocity.x * reach,
      y: particle.y + particle.velocity.y * reach + (particle.gravity * flown * flown) / 2,
    };
  }

  get things(): Thing[] {
    return this.apparitions.map((each) => each.thing(this.age(each)));
  }

  get shake(): number {
    return this.lastShake.strength * Math.max(0, 1 - (this.time - this.lastShake.born) / SHAKE_SECONDS);
  }

  get flash(): Tint | undefined {
    // One step, not a fade: every change of tint costs a terminal a whole screen of output.
    return this.time - this.lastFlash.born < FLASH_SECONDS ? { colour: this.lastFlash.colour, amount: 0.3 } : undefined;
  }

  get banner(): Banner | undefined {
    return this.lastBanner && this.age(this.lastBanner) < 1 ? this.lastBanner : undefined;
  }

  private burst({ x, y, colours, count, speed, weight }: CueOf<"burst">): void {
    const gravity = weight * speed;
    const fraction = (): number => this.dice.roll(1000) / 1000;
    for (let left = Math.min(count, MAX_PARTICLES - this.particles.length); left > 0; left--) {
      const angle = 2 * Math.PI * fraction();
      const pace = speed * (0.3 + 0.7 * fraction());
      const velocity = { x: pace * Math.cos(angle), y: pace * Math.sin(angle) };
      this.particles.push({ x, y, velocity, gravity, colours, born: this.time, seconds: 0.3 + 0.35 * fraction() });
    }
  }
}
