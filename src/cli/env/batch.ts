import { MAX_SEED, SeededDice } from "../../core/dice.ts";
import { at, range } from "../../core/lists.ts";
import { Problem } from "../../core/problem.ts";
import { type Episode, statuses } from "./episode.ts";
import type { Spaces } from "./spaces.ts";

/** What a reset may ask for in place of a seed. */
const [NEXT_SEED, LEAVE_ALONE] = [-1, -2];

interface BatchOptions {
  count: number;
  /** Ticks in a step. */
  every: number;
  /** That of the first environment's first episode. The others count on from it. */
  seed: number;
  spaces: Spaces;
  begin(seed: number): Episode;
}

interface Slot {
  episode: Episode;
  /** As last reported, so that the rewards add up to the change in it. */
  score: number;
  /** Its end has been reported, so its next step begins another. */
  over: boolean;
}

/** Environments that are stepped together. */
export class Batch {
  private readonly slots: Slot[] = [];

  constructor(readonly options: BatchOptions) {}

  /** Throws a Problem before the first reset. */
  episode(index: number): Episode {
    const { count } = this.options;
    if (index >= count) throw new Problem(`There is no environment ${index}: they count from 0 to ${count - 1}.`);
    const slot = this.slots[index];
    if (!slot) throw new Problem("No episode has begun. Reset first.");
    return slot.episode;
  }

  reset(seeds: readonly number[]): Uint8Array {
    for (const [index, seed] of seeds.entries()) {
      if (seed === LEAVE_ALONE) this.episode(index);
      else if (seed < NEXT_SEED || seed > MAX_SEED) throw new Problem(`A seed is from 0 to ${MAX_SEED}, not ${seed}.`);
    }
    for (const [index, seed] of seeds.entries()) {
      if (seed !== LEAVE_ALONE) this.begin(index, seed === NEXT_SEED ? this.nextSeed(index) : seed);
    }
    return this.report();
  }

  step(actions: readonly number[]): Uint8Array {
    const { spaces, every } = this.options;
    this.episode(0);
    const wrong = actions.find((action) => action < 0 || action >= spaces.actionCount);
    if (wrong !== undefined) throw new Problem(`An action is from 0 to ${spaces.actionCount - 1}, not ${wrong}.`);
    for (const [index, { episode, over }] of this.slots.entries()) {
      if (over) this.begin(index, this.nextSeed(index));
      else episode.play(spaces.commandsOf(at(actions, index), episode.match.view), every);
    }
    return this.report();
  }

  /** Each seed follows from the last, so one seed fixes a whole series, whatever the size of the batch. */
  private nextSeed(index: number): number {
    const last = this.slots[index]?.episode.match.seed;
    return last === undefined ? (this.options.seed + index) % (MAX_SEED + 1) : new SeededDice(last).roll(MAX_SEED + 1);
  }

  private begin(index: number, seed: number): void {
    const episode = this.options.begin(seed);
    this.slots[index] = { episode, score: episode.match.standing.score, over: false };
  }

  /** Seven arrays end to end, the widest numbers first so that all are aligned. docs/training.md lists them. */
  private report(): Uint8Array {
    const { count, spaces } = this.options;
    const { observationSize, actionCount } = spaces;
    const bytes = new Uint8Array(count * (8 + 8 + 4 + 4 + 4 * observationSize + 1 + actionCount));
    const after = (last: ArrayBufferView): number => last.byteOffset + last.byteLength;
    const rewards = new Float64Array(bytes.buffer, 0, count);
    const scores = new Float64Array(bytes.buffer, after(rewards), count);
    const seeds = new Uint32Array(bytes.buffer, after(scores), count);
    const ticks = new Uint32Array(bytes.buffer, after(seeds), count);
    const observations = new Float32Array(bytes.buffer, after(ticks), count * observationSize);
    const endings = new Uint8Array(bytes.buffer, after(observations), count);
    const masks = bytes.subarray(after(endings));

    for (const index of range(count)) {
      const slot = at(this.slots, index);
      const { match, status } = slot.episode;
      const { score } = match.standing;
      rewards[index] = score - slot.score;
      scores[index] = score;
      seeds[index] = match.seed;
      ticks[index] = match.tick;
      endings[index] = statuses.indexOf(status);
      spaces.observe(match.view, observations, index * observationSize);
      spaces.mask(match, masks, index * actionCount);
      slot.score = score;
      slot.over = status !== "playing";
    }
    return bytes;
  }
}
