import { at } from "../../../core/lists.ts";
import type { Point, Size } from "../../../core/maths.ts";
import type { History } from "../../../stage/history.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Help } from "../../../stage/screen.ts";
import { type Button, button } from "../../../stage/widget.ts";
import type { GameContext } from "../../context.ts";
import type { Built, Hand, Piece, TileFault, Workshop } from "../../editor/tiles/workshop.ts";
import { sounds } from "../art/sounds.ts";
import { doorOn, type House, type HouseRoom, ROOM } from "../rules/haunt/house.ts";
import { builderArt } from "./art.ts";
import { type HouseBrush, shelves } from "./brushes.ts";
import { build, erase, isDoor, nearestWall, pieceAt } from "./edits.ts";
import { PlanScreen } from "./plan.ts";
import { roomAt, tileOf } from "./rooms.ts";
import { roomScene } from "./scene.ts";
import { Site } from "./site.ts";

const help: Help = {
  title: "House builder",
  goal: "Furnish rooms and join them by doors. A house is won when every puppy is saved and every boss slain. A test begins in the room that you are in.",
  controls: [
    ["R", "The plan of the rooms"],
    ["Past a wall", "Into the next room"],
  ],
  touch: [["Rooms", "Add, move or open a room"]],
};

export class HouseWorkshop implements Workshop<House, HouseBrush> {
  readonly help = help;
  readonly welcome = "Put down a puppy to save. Monsters and doors are under More.";
  readonly art = builderArt;
  readonly shelves = shelves;
  readonly sounds = { build: sounds.drop, erase: sounds.knock, refuse: sounds.block };
  private readonly site: Site;

  constructor(
    private readonly context: GameContext,
    history: History<House>,
  ) {
    this.site = new Site(context, history);
  }

  board(): Size {
    return ROOM;
  }

  snap(brush: HouseBrush, tile: Point): Point {
    return isDoor(brush) ? tileOf(doorOn(nearestWall(tile))) : tile;
  }

  build(house: House, piece: Piece<HouseBrush>): Built<House> {
    return build(house, this.site.roomIn(house), piece);
  }

  pieceAt(house: House, tile: Point): Piece<HouseBrush> | undefined {
    return pieceAt(house, this.site.roomIn(house), tile);
  }

  erase(house: House, piece: Piece<HouseBrush>): House {
    return erase(house, this.site.room, piece);
  }

  faults({ rooms }: House): TileFault[] {
    const { site } = this;
    return site.faults.map(({ message, tile, room: index }) => {
      const room = at(rooms, index);
      return { message, tile, visit: room === site.room ? undefined : () => site.enter(room) };
    });
  }

  verdict(): string {
    return `The house can be won. You are in ${this.site.room.title}.`;
  }

  scene(_house: House, { preview }: Hand<House>): Scene {
    return roomScene(preview, this.site.roomIn(preview));
  }

  test(): void {
    const { site } = this;
    site.test(site.house.rooms.indexOf(site.room));
  }

  buttons(): Button[] {
    const { context, site } = this;
    return [button("Rooms", "r", () => context.open(new PlanScreen(context, site)))];
  }

  stepOff(way: Point): boolean {
    const { house, room } = this.site;
    return this.goTo(roomAt(house, { x: room.x + way.x, y: room.y + way.y }));
  }

  reveal(before: House): void {
    const { house, room } = this.site;
    const differs = (each: HouseRoom): boolean => JSON.stringify(each) !== JSON.stringify(roomAt(before, each));
    if (!differs(room)) this.goTo(house.rooms.find(differs));
  }

  private goTo(room: HouseRoom | undefined): boolean {
    if (!room) return false;
    this.site.enter(room);
    this.context.notify(room.title);
    return true;
  }
}
