import { clamp, distance, type Point } from "../../../core/maths.ts";
import type { History } from "../../../stage/history.ts";
import type { Pointer } from "../../../stage/input.ts";
import type { GameContext } from "../../context.ts";
import { sounds } from "../art/sounds.ts";
import { type Build, buildOf } from "../art/war/looks.ts";
import { defaultPopulation, MARGIN, mirrored, overlaps, type Symmetry } from "../levels/layout.ts";
import { cityAt, nudged, onField } from "../presenter/cursor.ts";
import { FIELD, type Level, MAX_CITIES, MAX_POPULATION, type Site } from "../rules/setup.ts";
import { LandBrush, mirroredLand } from "./land-brush.ts";

type Form = Pick<Site, "building" | "level" | "hill">;
type Brush = Pick<Site, "owner" | "kind" | "population"> & Form;

const forms: Readonly<Record<Build, Form>> = {
  village: {},
  town: { level: 2 },
  capital: { level: 3 },
  tower: { building: "tower" },
  forge: { building: "forge" },
  hill: { hill: true },
};

export function buildAt(site: Form): Build {
  return site.hill ? "hill" : buildOf(site);
}

/** A level being edited, and the hand that edits it. */
export class Workbench {
  cursor: Point = { x: 150, y: 250 };
  /** The keyboard, not the pointer, last moved the cursor. */
  keyed = true;
  /** The city in hand has stopped short of another, and the cursor has gone on without it. */
  blocked = false;
  /** The pointer and Enter paint land, and leave the cities alone. */
  painting = false;
  readonly landBrush: LandBrush;
  /** The index of the city that the controls apply to. Without one, they set the brush. */
  private heldIndex: number | null = null;
  private brush: Brush = { owner: "player", kind: "standard", population: defaultPopulation("player") };
  /** Until the player sets a population, it follows the owner. */
  private populationIsSet = false;
  /** While the button is down on a city: where it went down, and where the city was. */
  private grip: { start: Point; city: Point; dragged: boolean } | null = null;

  constructor(
    readonly history: History<Level>,
    private readonly context: Pick<GameContext, "notify" | "sound">,
  ) {
    this.landBrush = new LandBrush(history);
  }

  get level(): Level {
    return this.history.present;
  }

  get held(): Site | undefined {
    return this.heldIndex === null ? undefined : this.level.cities[this.heldIndex];
  }

  get hovered(): Site | undefined {
    return cityAt(this.level.cities, this.cursor);
  }

  get subject(): Brush {
    return this.held ?? this.brush;
  }

  get build(): Build {
    return buildAt(this.subject);
  }

  togglePainting(): void {
    this.letGo();
    this.painting = !this.painting;
  }

  /** Puts down the city in hand, or lifts the brush. */
  letGo(): void {
    this.hold(undefined);
    this.landBrush.lift();
  }

  rebuild(build: Build): void {
    this.adjust({ building: undefined, level: undefined, hill: undefined, ...forms[build] });
  }

  revise(changes: Partial<Level>, gesture: string | null = null): void {
    this.history.change({ ...this.level, ...changes }, gesture);
  }

  adjust(changes: Partial<Brush>): void {
    const { held, brush } = this;
    const setsPopulation = changes.population !== undefined;
    this.populationIsSet ||= setsPopulation;
    if (held) {
      this.replace(held, { ...held, ...changes }, setsPopulation ? "population" : null);
      return;
    }
    const follows = !this.populationIsSet && brush.population === defaultPopulation(brush.owner);
    const population = follows ? defaultPopulation(changes.owner ?? brush.owner) : brush.population;
    this.brush = { ...brush, population, ...changes };
  }

  addPopulation(amount: number): void {
    this.adjust({ population: clamp(this.subject.population + amount, 0, MAX_POPULATION) });
  }

  hold(city: Site | undefined): void {
    if (this.held) {
      // The bar goes on showing what it showed, and that is what gets built next.
      const { owner, kind, population } = this.held;
      this.brush = { owner, kind, population, ...forms[this.build] };
    }
    this.blocked = false;
    this.heldIndex = city ? this.level.cities.indexOf(city) : null;
    this.history.endGesture();
  }

  holdNext(): void {
    const { cities } = this.level;
    const city = cities[((this.heldIndex ?? -1) + 1) % cities.length];
    this.hold(city);
    if (city) this.cursor = { x: city.x, y: city.y };
    this.keyed = true;
  }

  /** An arrow key moves the cursor, and any city that it holds. */
  nudge(way: Point): void {
    const { held } = this;
    this.cursor = nudged(held && !this.blocked ? held : this.cursor, way);
    this.keyed = true;
    if (held) this.move(held, this.cursor);
    this.landBrush.moveTo(this.cursor);
  }

  /** Enter puts down the city in hand, picks up the one under the cursor, or builds a new one. */
  enter(): void {
    if (this.held) this.hold(undefined);
    else if (this.hovered) this.hold(this.hovered);
    else this.place();
  }

  remove(city = this.held ?? this.hovered): void {
    if (!city) {
      this.context.notify("Choose a city to delete");
      return;
    }
    this.hold(undefined);
    this.revise({ cities: this.level.cities.filter((other) => other !== city) });
    this.context.sound(sounds.raze);
  }

  mirror(symmetry: Symmetry): void {
    const cities = mirrored(this.level.cities, symmetry);
    const { land } = mirroredLand(this.level, symmetry);
    if (cities.length > MAX_CITIES) this.context.notify(`That would make more than ${MAX_CITIES} cities`);
    else if (cities.length === this.level.cities.length && String(land) === String(this.level.land))
      this.context.notify("Nothing to mirror: the other side has no room");
    else this.revise({ cities, land });
  }

  travel(way: "undo" | "redo"): void {
    this.letGo();
    if (!this.history[way]()) this.context.notify(`Nothing to ${way}`);
  }

  point(pointer: Pointer): void {
    this.cursor = onField(pointer);
    this.keyed = false;
    if (this.painting) this.paint(pointer);
    else this.handleCities(pointer);
  }

  /** The right button wipes. */
  private paint({ phase, button }: Pointer): void {
    const { landBrush, cursor } = this;
    if (phase === "down") landBrush.putDown(cursor, button === "right" ? "open" : undefined);
    else if (phase === "move" && button) landBrush.moveTo(cursor);
    else landBrush.lift();
  }

  private handleCities(pointer: Pointer): void {
    const { phase, button, slack } = pointer;
    const { grip, held } = this;
    const city = cityAt(this.level.cities, this.cursor, slack);
    if (phase === "wheel") {
      if (city && city !== held) this.hold(city);
      this.addPopulation(pointer.turn ?? 0);
    } else if (phase === "down" && button === "right") {
      if (city) this.remove(city);
      else this.hold(undefined);
    } else if (phase === "down") {
      this.hold(city === held ? undefined : city);
      this.grip = city ? { start: this.cursor, city, dragged: false } : null;
      if (!city) this.place();
    } else if (phase === "up") {
      this.grip = null;
      this.history.endGesture();
    } else if (grip && (grip.dragged || distance(grip.start, this.cursor) > 6)) {
      if (!grip.dragged) this.hold(this.level.cities.find((each) => each === grip.city));
      grip.dragged = true;
      const [x, y] = [grip.city.x + this.cursor.x - grip.start.x, grip.city.y + this.cursor.y - grip.start.y];
      if (this.held) this.move(this.held, onField({ x, y }));
    }
  }

  /** A new city keeps far enough from the edge to be seen whole; it can be moved there afterwards. */
  get site(): Site {
    const x = clamp(this.cursor.x, MARGIN.x, FIELD.width - MARGIN.x);
    return { x, y: clamp(this.cursor.y, MARGIN.y, FIELD.height - MARGIN.y), ...this.brush };
  }

  private place(): void {
    const { cities } = this.level;
    if (cities.length >= MAX_CITIES) {
      this.context.notify(`A level holds at most ${MAX_CITIES} cities`);
      return;
    }
    if (!this.hasRoom(this.site)) return;
    this.revise({ cities: [...cities, this.site] });
    this.context.sound(sounds.place);
  }

  private move(city: Site, to: Point): void {
    this.blocked = !this.hasRoom(to, city);
    if (!this.blocked) this.replace(city, { ...city, ...to }, "move");
  }

  /** Tells the player if there is none. */
  private hasRoom(place: Point, moving?: Site): boolean {
    const free = this.level.cities.every((city) => city === moving || !overlaps(city, place));
    if (!free) this.context.notify("No room there: cities cannot overlap");
    return free;
  }

  private replace(city: Site, next: Site, gesture: string | null): void {
    this.revise({ cities: this.level.cities.map((other) => (other === city ? next : other)) }, gesture);
  }
}
