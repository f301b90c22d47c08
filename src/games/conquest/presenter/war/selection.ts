import type { Point } from "../../../../core/maths.ts";
import { notice, sound } from "../../../../stage/cue.ts";
import { sounds } from "../../art/sounds.ts";
import type { CityView, ConquestView } from "../../rules/view.ts";
import { commanders, type Work } from "../../rules/war/rows.ts";
import { Selection } from "../selection.ts";
import { ownSide } from "./sides.ts";

export const builders = ["raise", "tower", "forge"] as const;
export type Builder = (typeof builders)[number];
export type Tool = Builder | "supply" | "power" | "mark";

/** The button that makes a tower or a forge also turns one back into a town. */
export function workFor(tool: Builder, { building }: Pick<CityView, "building">): Work {
  return tool === building ? "town" : tool;
}

export function powerAim(view: ConquestView): (typeof commanders)[keyof typeof commanders]["aim"] {
  const { commander } = ownSide(view);
  return commander ? commanders[commander].aim : "nothing";
}

/** War's tools on top of sending troops. A tool works on what is chosen, or else on the next thing picked. */
export class WarSelection extends Selection {
  armed: Tool | null = null;

  protected override get wantsTarget(): boolean {
    return this.armed !== null || super.wantsTarget;
  }

  override clear(): void {
    super.clear();
    this.armed = null;
  }

  use(tool: Tool): void {
    const { seat, cities } = this;
    const isBuilder = tool === "raise" || tool === "tower" || tool === "forge";
    if (isBuilder && cities.length > 0) this.build(tool, cities);
    // The rules say why a power that is not charged cannot be used.
    else if (tool === "power" && (ownSide(seat.view).charge < 1 || powerAim(seat.view) === "nothing")) this.cast();
    else this.arm(this.armed === tool ? null : tool);
  }

  /** Takes up the next of these tools, or after the last none. */
  cycle(tools: readonly Tool[]): void {
    this.arm(tools[this.armed ? tools.indexOf(this.armed) + 1 : 0] ?? null);
  }

  /** Keys cannot hover, so a target's capital first puts the cursor there, which shows the route. */
  override name(city: CityView, isCapital: boolean): void {
    const isTarget = this.hasChosen && !this.adding && !this.cities.some(({ id }) => id === city.id);
    if (!isCapital || !isTarget || this.aimedCity?.id === city.id) {
      this.pick(city);
      return;
    }
    this.aim = { x: city.x, y: city.y };
    this.moveCursor({ x: 0, y: 0 });
  }

  override pick(city: CityView): void {
    const { armed, seat, cities } = this;
    if (armed === "supply" && !this.adding && cities.length > 0 && cities.every(({ id }) => id === city.id)) {
      seat.send({ type: "supply", from: [city.id], to: null });
      this.clear();
    } else if (armed === "mark") this.mark(city);
    else if (armed === "power") this.cast(city.id);
    else if (armed === null || armed === "supply") super.pick(city);
    else this.build(armed, [city]);
  }

  protected override click(point: Point): void {
    const { armed } = this;
    if (this.aimedCity || armed === null) super.click(point);
    else if (armed === "power" && powerAim(this.seat.view) === "place") this.cast({ x: point.x, y: point.y });
    else this.seat.cue(notice("That needs a city. Press its button again to put it down."));
  }

  protected override order(target: CityView | Point): void {
    const from = this.cities.map(({ id }) => id);
    if (this.armed !== "supply" || from.length === 0 || !("id" in target)) {
      super.order(target);
      return;
    }
    this.seat.send({ type: "supply", from, to: target.id });
    this.seat.tried("supplied");
  }

  private arm(tool: Tool | null): void {
    this.armed = tool;
    this.seat.cue(sound(sounds.choose));
  }

  private build(tool: Builder, cities: readonly CityView[]): void {
    for (const city of cities) this.seat.send({ type: "build", city: city.id, work: workFor(tool, city) });
    this.seat.tried("built");
    this.clear();
  }

  private cast(to?: number | Point): void {
    this.seat.send({ type: "power", ...(to !== undefined && { to }) });
    this.armed = null;
  }

  /** Marking the same city again takes the mark away. */
  private mark({ id }: CityView): void {
    this.seat.send({ type: "mark", city: ownSide(this.seat.view).mark === id ? null : id });
    this.armed = null;
  }
}
