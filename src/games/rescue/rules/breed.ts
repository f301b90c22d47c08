/** A monster's numbers, as a setup holds them. Distances are in tiles, speeds in tiles a second and times in ticks. */
export interface Breed {
  health: number;
  speed: number;
  /** The radius of its circle of vision. */
  sight: number;
  /** It winds up once the hero is this near. */
  range: number;
  reach: number;
  damage: number;
  windup: number;
  strike: number;
  recover: number;
  /** Its speed while it strikes. */
  lunge: number;
  /** Between one turn and the next, while it chases. */
  turn: number;
  /** Knockback is divided by this. */
  weight: number;
  /** A hit does not interrupt its attack. */
  steady: boolean;
  /** It is dazed when its strike runs into something, and smashes what it can. */
  charges: boolean;
  /** Blows from the front are blocked, except while it recovers. */
  shielded: boolean;
  coins: number;
  points: number;
}
