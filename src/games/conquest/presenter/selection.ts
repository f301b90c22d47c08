import { at, sum } from "../../../core/lists.ts";
import { type Box, clamp, contains, distance, type Point } from "../../../core/maths.ts";
import { apparition, notice, sound, speech } from "../../../stage/cue.ts";
import type { Pointer } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Seat } from "../../ui.ts";
import type { Flag } from "../art/flags.ts";
import { type ConquestLooks, flagOf } from "../art/looks.ts";
import { sounds } from "../art/sounds.ts";
import type { ConquestKinds } from "../rules/index.ts";
import { share } from "../rules/orders.ts";
import { CENTRE, CITY_RADIUS } from "../rules/setup.ts";
import type { CityView, ConquestView, TroopView } from "../rules/view.ts";
import { cityAt, cityTowards, nudged, onField } from "./cursor.ts";

export const PERCENT_STEP = 5;
/** A press that strays less than this is a click. */
const DRAG = 14;
/** A click takes in the troops this near to it. */
const HANDFUL = 40;
const MOST_WARNINGS = 2;

export function boxBetween(a: Point, b: Point): Box {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

/** What the player has chosen and is pointing at, and the orders that come of it. Keys and pointer share it. */
export class Selection {
  percent = 50;
  /** Where the pointer or the keyboard's cursor last was. */
  aim: Point | null = null;
  /** The keyboard's cursor is in use. */
  keyed = false;
  /** A box's first corner; or, with `city`, the start of a drag from that city. */
  anchor: (Point & { city?: CityView; dragged: boolean }) | null = null;
  /** The next city named joins the sources instead of being the target. */
  adding = false;
  private cityIds = new Set<number>();
  private troopIds = new Set<number>();
  private slack = 0;
  private warnings = 0;

  constructor(protected readonly seat: Seat<ConquestKinds, ConquestLooks>) {}

  get view(): ConquestView {
    return this.seat.view;
  }

  /** Whose it is, where several people share the screen. */
  get player(): { name: string; flag: Flag } | undefined {
    const { shared, nameOf, view } = this.seat;
    return shared ? { name: nameOf(view.side), flag: flagOf(view.side) } : undefined;
  }

  /** Those chosen that are still the player's. */
  get cities(): CityView[] {
    return this.seat.view.cities.filter((city) => city.owner === "player" && this.cityIds.has(city.id));
  }

  get troops(): TroopView[] {
    return this.troopIds.size === 0 ? [] : this.seat.view.troops.filter((troop) => this.troopIds.has(troop.id));
  }

  get hasChosen(): boolean {
    return this.cities.length > 0 || this.troops.length > 0;
  }

  /** The cities that a click, or the end of a drag, would send troops from. */
  get sources(): CityView[] {
    const { anchor, cities } = this;
    const dragging = anchor?.dragged && anchor.city;
    return dragging && !this.cityIds.has(dragging.id) ? [at(this.seat.view.cities, dragging.id)] : cities;
  }

  /** A click on open ground would mean something. */
  protected get wantsTarget(): boolean {
    return this.hasChosen;
  }

  get aimedCity(): CityView | undefined {
    return this.aim ? cityAt(this.seat.view.cities, this.aim, this.slack) : undefined;
  }

  clear(): void {
    this.choose([], []);
    this.anchor = null;
  }

  chooseAllCities(): void {
    this.choose(this.seat.view.cities, []);
    this.seat.tried("cities");
  }

  chooseAllTroops(): void {
    this.choose([], this.seat.view.troops);
    if (!this.hasChosen) this.seat.cue(notice("You have no troops in the field"));
  }

  slideBy(steps: number): void {
    this.percent = clamp(this.percent + steps * PERCENT_STEP, PERCENT_STEP, 100);
  }

  /** A gamepad has one button for the share, so it goes round. */
  nextQuarter(): void {
    this.percent = 25 * ((Math.floor(this.percent / 25) % 4) + 1);
  }

  /** A city's letter, which may have been typed as a capital. */
  name(city: CityView, _isCapital: boolean): void {
    this.pick(city);
  }

  /** A click on a city, or its key: first a source, then a target. */
  pick(city: CityView): void {
    const { cities, troops } = this;
    if (this.adding || !this.hasChosen) {
      if (city.owner === "player") this.choose([...cities, city], troops);
      else this.seat.cue(notice(`Choose a ${flagOf(this.seat.view.side)} city of yours first, then the target`));
      this.adding = false;
    } else if (troops.length === 0 && cities.every(({ id }) => id === city.id)) {
      this.clear();
    } else {
      this.order(city);
      this.clear();
    }
  }

  moveCursor(way: Point): void {
    this.aim = nudged(onField(this.aim ?? this.cities[0] ?? CENTRE), way);
    this.keyed = true;
    this.slack = 0;
  }

  /** To the nearest city that lies that way, since a gamepad has no letters to name one by. */
  hopCursor(way: Point): void {
    const { cities } = this.seat.view;
    // From the city itself: the cursor is in whole units, so its own city could seem to lie just ahead.
    const from = this.keyed && (this.aimedCity ?? this.aim);
    const next = from
      ? cityTowards(cities, from, way)
      : (this.cities[0] ?? cities.find(({ owner }) => owner === "player"));
    if (next) this.aim = onField(next);
    this.moveCursor({ x: 0, y: 0 });
  }

  /** Puts the cursor on a city of the player's, which tells them that it is theirs. */
  goHome(): void {
    const home = this.view.cities.find(({ owner }) => owner === "player");
    this.aim = home ? onField(home) : null;
    this.keyed = true;
  }

  /** Enter is a click, except that on open ground with nothing chosen it starts a box, and then ends it. */
  enter(): void {
    const { aim, anchor } = this;
    if (!aim || !this.keyed) this.moveCursor({ x: 0, y: 0 });
    else if (anchor) this.closeBox(anchor, aim);
    else if (this.aimedCity || this.wantsTarget) this.click(aim);
    else this.anchor = { ...aim, dragged: true };
  }

  point(pointer: Pointer): void {
    if (pointer.phase === "wheel") {
      this.slideBy(pointer.turn ?? 0);
      return;
    }
    const { anchor } = this;
    const aim = onField(pointer);
    if (this.keyed || pointer.cancelled) this.anchor = null;
    this.aim = aim;
    this.keyed = false;
    this.slack = pointer.slack;
    const city = this.aimedCity;

    if (pointer.button === "right") {
      // The choice is kept, so that one city can be sent to several places.
      if (pointer.phase === "down" && this.hasChosen) this.order(city ?? aim);
    } else if (pointer.phase === "down") {
      this.anchor = { ...aim, city: city?.owner === "player" ? city : undefined, dragged: false };
    } else if (anchor && this.anchor) {
      anchor.dragged ||= distance(anchor, aim) > DRAG + pointer.slack;
      if (pointer.phase === "up") this.release(anchor, aim);
    }
    // A finger that has lifted points at nothing.
    if (pointer.phase === "up" && this.seat.byTouch) this.aim = null;
  }

  private release(anchor: NonNullable<Selection["anchor"]>, aim: Point): void {
    const { city, dragged } = anchor;
    const target = this.aimedCity;
    this.anchor = null;
    // A hurried click slides: if it ends on the city where it began, it is still a click.
    if (!dragged || (target && target === cityAt(this.seat.view.cities, anchor, this.slack))) {
      this.click(aim);
    } else if (city) {
      if (!this.cityIds.has(city.id)) this.choose([city], []);
      this.order(target ?? aim);
      this.clear();
    } else {
      this.closeBox(anchor, aim);
    }
  }

  protected click(point: Point): void {
    const city = this.aimedCity;
    if (city) {
      this.pick(city);
    } else if (this.hasChosen) {
      this.order(point);
      this.clear();
    } else {
      this.choose(
        [],
        this.seat.view.troops.filter((troop) => distance(troop, point) <= HANDFUL),
      );
    }
  }

  private closeBox(from: Point, to: Point): void {
    const { x, y, width, height } = boxBetween(from, to);
    // The cells that a terminal's box runs through are inside it.
    const rim = Math.max(this.slack, 6);
    const box = { x: x - rim, y: y - rim, width: width + 2 * rim, height: height + 2 * rim };
    const inside = (thing: Point): boolean => contains(box, thing);
    this.choose(this.seat.view.cities.filter(inside), this.seat.view.troops.filter(inside));
    this.anchor = null;
    this.seat.tried("box");
  }

  private choose(cities: readonly CityView[], troops: readonly TroopView[]): void {
    const ours = (things: readonly (CityView | TroopView)[]): Set<number> =>
      new Set(things.filter(({ owner }) => owner === "player").map(({ id }) => id));
    this.cityIds = ours(cities);
    this.troopIds = ours(troops);
    this.adding = false;
    if (!this.hasChosen) return;
    const text = `Chosen: ${this.cityIds.size} cities, ${this.troopIds.size} troops`;
    this.seat.cue(sound(sounds.choose), speech(text));
    this.seat.tried("choose");
  }

  protected order(target: CityView | Point): void {
    const { seat, percent } = this;
    const { x, y } = target;
    const to = "id" in target ? target.id : { x, y };
    const from = this.cities.map(({ id }) => id).filter((id) => id !== to);
    const troops = this.troops.map(({ id }) => id);
    if (troops.length > 0) seat.send({ type: "move", troops, to });
    if (from.length > 0) seat.send({ type: "send", from, to, percent });
    if ("id" in target && troops.length === 0) this.warnIfTooFew(target);
    const radius = "id" in target ? 50 : 24;
    seat.cue(apparition(0.35, (age) => ({ look: "ripple", x, y, age, radius, shade: colour.gold })));
    seat.tried("order");
  }

  /** A newcomer sees a town's number, and forgets that it grows while the troops march. */
  private warnIfTooFew(town: CityView): void {
    const { view, cue } = this.seat;
    const underWay = view.troops.some(({ to }) => to === town.id);
    if (town.owner !== "neutral" || !this.hasChosen || underWay || this.warnings >= MOST_WARNINGS) return;
    const { cities } = this;
    const sent = sum(cities, ({ population }) => share(population, this.percent));
    const march = Math.min(
      ...cities.map((city) => (distance(city, town) - 2 * CITY_RADIUS) / view.figures.troops[city.kind].speed),
    );
    const grown = view.level.neutralsGrow ? Math.min(town.cap, town.population + town.growth * march) : 0;
    const might = view.war?.sides[view.side]?.might ?? 1;
    const defenders = Math.floor((Math.max(town.population, grown) * town.walls) / might);
    if (sent > defenders) return;
    this.warnings++;
    const need = view.war ? `it takes more than ${defenders}` : `it will hold ${defenders} when they arrive`;
    cue(notice(`${sent} are too few: ${need}. Send more after them.`));
  }
}
