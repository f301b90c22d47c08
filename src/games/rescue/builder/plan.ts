import { at } from "../../../core/lists.ts";
import { clamp, type Point } from "../../../core/maths.ts";
import { Problem } from "../../../core/problem.ts";
import { Effects } from "../../../stage/effects.ts";
import type { Pointer } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene, Thing } from "../../../stage/scene.ts";
import type { Page, Screen, Shortcut } from "../../../stage/screen.ts";
import { cycle } from "../../../stage/sprite.ts";
import { type Button, button, gap, type Text } from "../../../stage/widget.ts";
import { capitalised, plain } from "../../../stage/words.ts";
import type { GameContext } from "../../context.ts";
import { menuScreen } from "../../editor/dialogs.ts";
import type { MarkerLooks } from "../../editor/tiles/markers.ts";
import { tilesIn } from "../../editor/tiles/tools.ts";
import type { Built } from "../../editor/tiles/workshop.ts";
import { facings } from "../rules/facing.ts";
import { doorwaysOf, entranceOf, type House, type HouseRoom, neighbourOf, OPPOSITE } from "../rules/haunt/house.ts";
import { storeys } from "../rules/haunt/rows.ts";
import { LONGEST_TITLE, PLAN_SIDE } from "../rules/haunt/setup.ts";
import { PLAIN_DOOR } from "./brushes.ts";
import { hangDoor } from "./edits.ts";
import { PLOT, type PlanLooks, planArt } from "./plan-art.ts";
import { beyond, isAt, roomAt, withoutRoom, withRoom, withRoomMoved } from "./rooms.ts";
import type { Site } from "./site.ts";

type PlanThing = Thing<PlanLooks & MarkerLooks>;

/** In rooms: how much of the plan is shown at least, and how far the cursor may be from the middle of that. */
const [SPAN, SLACK] = [4, 1.5];

/** The rooms of a house from above: to add, remove, move and name them, and to go into one. */
export class PlanScreen implements Screen {
  private readonly effects = new Effects();
  private cursor: Point;
  /** The place of the room that is being moved. */
  private carried: Point | null = null;

  constructor(
    private readonly context: GameContext,
    private readonly site: Site,
  ) {
    this.cursor = site.room;
  }

  page(): Page {
    const { site } = this;
    const test = button("Test from the start", "t", () => site.test(entranceOf(site.house.rooms)));
    return {
      playfield: { scene: this.scene(), art: planArt, effects: this.effects },
      top: [
        [{ type: "text", text: "Rooms", colour: colour.cream }, gap, { ...test, colour: colour.lime }],
        [{ type: "text", lines: 2, ...this.status() }],
      ],
      bottom: [this.buttons()],
      keys: this.keys([...this.buttons(), test]),
    };
  }

  /** A first tap chooses a room, and a second goes in. */
  point({ phase, button: pressed, x, y }: Pointer): void {
    if (phase !== "up" || pressed !== "left") return;
    const last = this.cursor;
    this.goTo({ x: Math.floor(x) + 1, y: Math.floor(y) + 1 });
    if (this.carried || !this.chosen || isAt(last, this.cursor)) this.press();
  }

  private get chosen(): HouseRoom | undefined {
    return roomAt(this.site.house, this.cursor);
  }

  private goTo({ x, y }: Point): void {
    this.cursor = { x: clamp(x, 1, PLAN_SIDE), y: clamp(y, 1, PLAN_SIDE) };
    if (this.chosen) this.site.enter(this.cursor);
  }

  private scene(): Scene {
    const { site, cursor, carried } = this;
    const { rooms } = carried ? withRoomMoved(site.house, carried, cursor) : site.house;
    const corner = ({ x, y }: Point, across = 0, down = 0): Point => ({ x: x - 1 + across, y: y - 1 + down });
    const lots = tilesIn({ x: 1, y: 1, width: PLAN_SIDE, height: PLAN_SIDE }).filter(
      (place) =>
        !rooms.some((room) => isAt(room, place)) && facings.some((side) => neighbourOf(rooms, place, side) >= 0),
    );
    const things: PlanThing[] = [
      ...lots.map((place): PlanThing => ({ look: "lot", ...corner(place) })),
      ...rooms.map((room, index): PlanThing => {
        const entrance = index === entranceOf(rooms);
        return { look: "plot", ...corner(room), room, doors: doorwaysOf(rooms, room), entrance };
      }),
      ...site.faults.map(({ room }): PlanThing => ({ look: "fault", ...corner(at(rooms, room), 0.82, 0.22) })),
      { look: "brackets", ...PLOT, ...corner(cursor, PLOT.x), colour: carried ? colour.gold : colour.white },
    ];
    // The middle of the house, so that a small one keeps still under the pointer.
    const middle = (axis: "x" | "y"): number => {
      const places = site.house.rooms.map((room) => room[axis]);
      return clamp((Math.min(...places) + Math.max(...places)) / 2, cursor[axis] - SLACK, cursor[axis] + SLACK) - 0.5;
    };
    return {
      width: PLAN_SIDE,
      height: PLAN_SIDE,
      ground: { look: "sheet", x: 0, y: 0 },
      things,
      span: { width: SPAN, height: SPAN },
      focus: { x: middle("x"), y: middle("y") },
    };
  }

  private status(): Pick<Text, "text" | "colour"> {
    const { site, chosen, carried } = this;
    if (carried)
      return { text: "Choose its new place. A room that is there changes places with it.", colour: colour.gold };
    if (!chosen) return { text: "Press to add a room here, with a door to it." };
    const fault = site.faults.find(({ room }) => site.house.rooms[room] === chosen);
    if (fault) return { text: plain(fault.message), colour: colour.salmon };
    return { text: `${plain(chosen.title)}. Open it to furnish it, or to change its doors.` };
  }

  private buttons(): Button[] {
    const { context, site, chosen, carried } = this;
    const onRoom = (label: string, key: string, work: (room: HouseRoom) => void): Button => ({
      ...button(label, key, () => (chosen ? work(chosen) : context.notify("Choose a room first"))),
      id: key,
      spent: !chosen,
    });
    const { theme, dark } = site.room;
    const nextLook = cycle(storeys, storeys.indexOf(theme) + 1);
    const main = button(carried ? "Put here" : chosen ? "Open" : "Add", "enter", () => this.press());
    return [
      { ...main, id: "enter", colour: colour.gold },
      onRoom("Move", "g", (room) => {
        this.carried = room;
      }),
      onRoom("Name", "n", (room) => this.askName(room)),
      onRoom(`Look: ${capitalised(theme)}`, "l", (room) => this.revise(room, { theme: nextLook })),
      { ...onRoom("Dark", "d", (room) => this.revise(room, { dark: !dark })), chosen: chosen?.dark },
      onRoom("Remove", "x", (room) => this.change(withoutRoom(site.house, room))),
    ];
  }

  private keys(entries: Button[]): Shortcut[] {
    const { context, site } = this;
    const travel = (way: "undo" | "redo") => (): void => {
      this.carried = null;
      if (!site.history[way]()) context.notify(`Nothing to ${way}`);
    };
    const back = (): void => {
      if (!this.carried) context.back();
      this.carried = null;
    };
    return [
      { keys: [], shown: "←↑↓→", label: "Choose" },
      ...facings.map((side) => ({ keys: [side], repeats: true, onPress: () => this.goTo(beyond(this.cursor, side)) })),
      // It is a gamepad's way to the buttons.
      { keys: ["space"], onPress: () => context.open(menuScreen(context, "Room", entries.slice(1))) },
      { keys: ["u", "ctrl+z"], label: "Undo", onPress: travel("undo") },
      { keys: ["y", "ctrl+y"], label: "Redo", onPress: travel("redo") },
      { keys: ["escape", "r"], label: "Back", onPress: back },
    ];
  }

  private press(): void {
    const { context, site, cursor, carried } = this;
    if (carried) {
      this.change(withRoomMoved(site.house, carried, cursor));
    } else if (this.chosen) {
      site.enter(cursor);
      context.back();
    } else {
      this.addRoom();
    }
  }

  /** Its door leads to the room that was chosen last, if that is beside it. */
  private addRoom(): void {
    const { site, cursor } = this;
    const sides = facings.filter((side) => roomAt(site.house, beyond(cursor, side)));
    const side = sides.find((each) => isAt(beyond(cursor, each), site.room)) ?? sides[0];
    const from = side && roomAt(site.house, beyond(cursor, side));
    this.change(from ? hangDoor(site.house, from, OPPOSITE[side], PLAIN_DOOR) : "A new room goes next to another");
  }

  private askName(room: HouseRoom): void {
    this.context.askText("Name this room", room.title, (title) => {
      if (title.length > LONGEST_TITLE) throw new Problem(`A name has at most ${LONGEST_TITLE} characters.`);
      this.revise(room, { title });
    });
  }

  private revise(place: Point, changes: Partial<HouseRoom>): void {
    this.change(withRoom(this.site.house, place, (room) => ({ ...room, ...changes })));
  }

  private change(next: Built<House>): void {
    const { context, site } = this;
    this.carried = null;
    if (typeof next === "string") context.notify(next);
    else if (next !== site.house) site.history.change(next);
    this.goTo(this.cursor);
  }
}
