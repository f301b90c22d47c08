import { at, sum } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { offerIn } from "../../core/offer.ts";
import { actions, type Encoding, figures, flags, type NamedArray, type Part, sizeOf } from "../../games/encoding.ts";

/** A named array, and where it begins in the observation or among the actions. */
type Placed = NamedArray & { start: number };

function laidOut(arrays: readonly NamedArray[]): Placed[] {
  return arrays.map(({ name, about, axes }, index) => ({
    name,
    about,
    start: sum(arrays.slice(0, index), sizeOf),
    axes,
  }));
}

/** A mode's observation and actions: those of its encoding, and after them those of its offers. */
export class Spaces {
  readonly observationSize: number;
  readonly actionCount: number;
  readonly layout: { observation: Placed[]; actions: Placed[] };
  private readonly parts: Part<unknown>[];
  private readonly actions: ((view: unknown) => object[] | null)[];
  private readonly firstOption: number;

  constructor(encoding: Encoding) {
    const { options } = encoding;
    const [parts, groups] = [[...encoding.parts], [...encoding.groups]];
    this.firstOption = sum(groups, sizeOf);
    if (options.length > 0) {
      const option = flags(options, (view) => offerIn(view)?.options.map(({ id }) => id));
      parts.push(figures("offer", "What is on offer", { option }));
      groups.push(
        actions("choose", "Answers an offer", { option: options }, (_, pick) => [{ type: "choose", ...pick }]),
      );
    }
    this.parts = parts;
    this.actions = groups.flatMap((group) => group.actions);
    this.observationSize = sum(parts, sizeOf);
    this.actionCount = this.actions.length;
    this.layout = { observation: laidOut(parts), actions: laidOut(groups) };
  }

  /** Writes over the zeros that begin at `start`, as `mask` does. */
  observe(view: unknown, numbers: Float32Array, start: number): void {
    for (let index = 0; index < this.parts.length; index++) {
      at(this.parts, index).write(view, numbers, start + at(this.layout.observation, index).start);
    }
  }

  /** Writes 1 for each action whose commands would all be obeyed. An offer has to be answered first. */
  mask(match: Match, allowed: Uint8Array, start: number): void {
    const { view } = match;
    const [first, end] = offerIn(view) ? [this.firstOption, this.actionCount] : [0, this.firstOption];
    for (let action = first; action < end; action++) {
      const commands = at(this.actions, action)(view);
      if (commands?.every((command) => match.refusal(command) === null)) allowed[start + action] = 1;
    }
  }

  commandsOf(action: number, view: unknown): object[] {
    return at(this.actions, action)(view) ?? [];
  }
}

/** The layout as lines for a person to read. */
export function describe({ layout, observationSize, actionCount }: Spaces): string[] {
  const linesOf = ({ name, about, start, axes }: Placed): string[] => [
    `${String(start).padStart(6)}  ${name}${axes.map((axis) => `[${axis.size}]`).join("")}  ${about}`,
    ...axes.map((axis) => `          ${axis.name}: ${axis.labels?.join(" ") ?? `0 to ${axis.size - 1}`}`),
  ];
  return [
    `Observation: ${observationSize} numbers from -1 to 1`,
    ...layout.observation.flatMap(linesOf),
    "",
    `Actions: ${actionCount}`,
    ...layout.actions.flatMap(linesOf),
  ];
}
