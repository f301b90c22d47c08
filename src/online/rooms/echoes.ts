import { retain } from "../../core/lists.ts";

export interface Happening {
  tick: number;
  event: unknown;
}

interface Shown {
  tick: number;
  exactly: string;
  /** Without places and amounts, which a correction may shift. */
  roughly: string;
}

function describe({ tick, event }: Happening): Shown {
  const kept = (name: string, value: unknown): unknown =>
    typeof value !== "number" || name === "seat" ? value : undefined;
  return { tick, exactly: JSON.stringify(event), roughly: JSON.stringify(event, kept) };
}

/** Ticks that are played again bring their events again. This tells the new ones from those that have been shown. */
export class Echoes {
  /** Of the ticks that may yet be played again. */
  private shown: Shown[] = [];
  /** Shown, and then taken back. Each is likely to come again, and its `tick` is when to stop expecting it. */
  private readonly expected: Shown[] = [];

  /** The ticks that are not certain have been taken back. Their events are expected until that tick. */
  rewind(until: number): void {
    for (const each of this.shown) this.expected.push({ ...each, tick: until });
    this.shown = [];
  }

  /** The events among these that have not been shown. */
  sift(happenings: Happening[]): unknown[] {
    const described = happenings.map((happening) => ({ ...describe(happening), event: happening.event }));
    this.shown.push(...described);
    // Exact echoes first, or a partner's kill could be taken for the echo of one's own.
    return described
      .filter((each) => !this.claim(each, "exactly"))
      .filter((each) => !this.claim(each, "roughly"))
      .map(({ event }) => event);
  }

  forget(certain: number, present: number): void {
    retain(this.shown, ({ tick }) => tick >= certain);
    retain(this.expected, ({ tick }) => tick > present);
  }

  private claim(event: Shown, how: "exactly" | "roughly"): boolean {
    const index = this.expected.findIndex((each) => each[how] === event[how]);
    if (index >= 0) this.expected.splice(index, 1);
    return index >= 0;
  }
}
