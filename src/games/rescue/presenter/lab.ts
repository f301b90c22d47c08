import { clamp, type Point } from "../../../core/maths.ts";
import type { Music } from "../../../stage/audio.ts";
import { notice, sound } from "../../../stage/cue.ts";
import type { KeyStroke, Pointer } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Mark, Scene } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { cycle } from "../../../stage/sprite.ts";
import { linePoints } from "../../../stage/surface.ts";
import { gap, text, type Widget } from "../../../stage/widget.ts";
import { figure } from "../../../stage/words.ts";
import type { Presenter } from "../../ui.ts";
import type { Framing, Look, RescueLooks } from "../art/looks.ts";
import { study } from "../art/music.ts";
import { markings } from "../art/search.ts";
import { sounds } from "../art/sounds.ts";
import { Trace } from "../lab/trace.ts";
import { MAX_PACE } from "../rules/commands.ts";
import { AHEAD } from "../rules/facing.ts";
import { centreOf, isOpen, widthOf } from "../rules/floor.ts";
import type { RescueEvent, StoryKinds } from "../rules/index.ts";
import type { SeekerView } from "../rules/view.ts";
import { hintOf, leadsOn } from "./hints.ts";
import { Movement } from "./movement.ts";
import { reactToStory } from "./reactions.ts";
import type { RescueSeat } from "./seat.ts";
import { doorLooks, heroLook, setScene } from "./set.ts";

const CHART_FRAMINGS = ["whole", "wide", "room"] as const;
/** Tiles that a picture shows, where it is neither a room nor the whole map. */
const SPANS = { wide: { width: 120, height: 75 }, creature: { width: 10, height: 6 } };

function tileOf({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export class LabPresenter implements Presenter<StoryKinds, RescueLooks> {
  private readonly movement: Movement;
  private readonly trace = new Trace();
  private zoom = 0;
  private onCreature = false;
  private hover: Point | null = null;
  /** While the pointer is dragged: whether it draws or erases, and the tile that it was last on. */
  private stroke: { solid: boolean; last: Point } | null = null;

  constructor(private readonly seat: RescueSeat) {
    this.movement = new Movement(seat);
  }

  scene(): Scene<RescueLooks> {
    const { view } = this.seat;
    const { seeker, framing, trace } = this;
    const { tiles } = view.room;
    const columns = widthOf(tiles);
    trace.follow(view, seeker);
    const route = trace.route.map((tile) => centreOf(tiles, tile));
    const marking: Look<"search">["marking"] = (column, row) => trace.marking(row * columns + column);
    const search: Look = { look: "search", x: 0, y: 0, columns, rows: tiles.length, route, marking };
    const scene = setScene(
      view,
      framing,
      [search, ...doorLooks(view)],
      [{ look: "seeker", id: "seeker", ...seeker }, heroLook(view.hero, "well")],
    );
    const marks: Mark[] = this.hover
      ? [{ shape: "box", ...this.hover, width: 1, height: 1, colour: colour.white, over: true }]
      : [];
    const span = framing === "room" ? scene.span : framing === "whole" ? undefined : SPANS[framing];
    return {
      ...scene,
      takesDrags: true,
      marks,
      span,
      focus: framing === "creature" ? { x: seeker.x, y: seeker.y } : scene.focus,
    };
  }

  hud(): Hud {
    const { trace, seeker } = this;
    trace.follow(this.seat.view, seeker);
    const length = trace.length?.toFixed(2) ?? (trace.done ? "no way" : "...");
    const pace = seeker.pace === 0 ? "held" : `${figure(seeker.pace)}/s`;
    const key = (name: keyof typeof markings, word: string): Widget => {
      return text(`${markings[name].letter} ${word}`, name === "route" ? colour.sky : markings[name].ink);
    };
    const bar: Widget[] = [
      key("frontier", "Frontier"),
      key("examined", `Expanded ${figure(trace.expanded)}`),
      key("route", `Route ${length}`),
      gap,
      ...(seeker.walks ? [text(seeker.following ? "Following" : "Waiting", colour.white)] : []),
      { type: "stat", label: "Speed", value: pace, colour: colour.gold },
    ];
    return { top: [bar] };
  }

  react(event: RescueEvent): void {
    const { seat } = this;
    if (event.type !== "enter") seat.cue(...reactToStory(event, seat.view, ""));
    else seat.cue(sound(sounds.door), notice(hintOf(seat.view)));
  }

  music(): Music {
    return { song: study };
  }

  recap(): ReturnType<Presenter["recap"]> {
    return { message: "The lab has no end.", figures: [] };
  }

  steer(): void {
    this.movement.steer();
  }

  press(action: string, stroke: KeyStroke): void {
    const { seat, seeker } = this;
    const { hero, room } = seat.view;
    if (this.movement.press(action, stroke)) return;
    seat.cue(sound(sounds.tick));
    if (action === "follow") seat.send({ type: "follow", on: !seeker.following });
    else if (action === "hint") seat.cue(notice(hintOf(seat.view)));
    else if (action === "origin") seat.send({ type: "place", who: "seeker", ...tileOf(hero) });
    else if (action === "wall") this.toggleWallAhead();
    else if (action !== "camera") this.pace(action);
    else if (room.theme === "chart") this.zoom++;
    else if (seeker.walks) this.onCreature = !this.onCreature;
    else
      seat.cue(
        notice(leadsOn(seat.view) ? "The creature is in the maze, through the east door." : "No creature is here."),
      );
  }

  point({ x, y, phase, button, turn = 0 }: Pointer): void {
    const { tiles } = this.seat.view.room;
    const tile = tileOf({ x, y });
    this.hover = tiles[tile.y]?.[tile.x] === undefined ? null : tile;
    if (phase === "wheel") this.zoom = clamp((this.zoom % CHART_FRAMINGS.length) + turn, 0, CHART_FRAMINGS.length - 1);
    if (phase === "up" || !this.hover) this.stroke = null;
    else if (button === "right" && isOpen(tiles, tile.x, tile.y))
      this.seat.send({ type: "place", who: "hero", ...tile });
    else if (button === "left") this.drag(tile, phase === "down");
  }

  /** Every room of the lab has one. */
  private get seeker(): SeekerView {
    return this.seat.view.seeker as SeekerView;
  }

  private get framing(): Framing {
    if (this.seat.view.room.theme === "chart") return cycle(CHART_FRAMINGS, this.zoom);
    return this.onCreature && this.seeker.walks ? "creature" : "room";
  }

  /** A search that has finished starts over, or a change of pace would show nothing. */
  private pace(action: string): void {
    const { seat } = this;
    const { pace } = this.seeker;
    if (action === "restart" || this.trace.done) seat.send({ type: "restart" });
    if (action === "step") seat.send({ type: "step" });
    else if (action === "slower") seat.send({ type: "pace", tiles: Math.max(1, pace >> 1) });
    else if (action === "faster" || pace === 0) seat.send({ type: "pace", tiles: clamp(2 * pace, 8, MAX_PACE) });
  }

  private toggleWallAhead(): void {
    const { hero, room } = this.seat.view;
    const ahead = AHEAD[hero.facing];
    // The first tile that the hero's feet are wholly clear of.
    const { x, y } = tileOf({ x: hero.x + 1.37 * ahead.x, y: hero.y + 1.37 * ahead.y });
    if (x >= 0 && y >= 0) this.seat.send({ type: "wall", x, y, solid: isOpen(room.tiles, x, y) });
  }

  private drag(tile: Point, fresh: boolean): void {
    const { tiles } = this.seat.view.room;
    const { solid, last } = (fresh ? null : this.stroke) ?? { solid: isOpen(tiles, tile.x, tile.y), last: null };
    this.stroke = { solid, last: tile };
    if (last?.x === tile.x && last.y === tile.y) return;
    // A quick drag skips tiles, and a wall with gaps is no wall.
    for (const point of last ? linePoints(last, tile).slice(1) : [tile]) {
      const [x, y] = [Math.round(point.x), Math.round(point.y)];
      if (isOpen(tiles, x, y) === solid) this.seat.send({ type: "wall", x, y, solid });
    }
    this.seat.cue(sound(sounds.knock));
    this.seat.tried("wall");
  }
}
