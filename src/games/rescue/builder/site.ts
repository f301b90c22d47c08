import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { Cache } from "../../../stage/cache.ts";
import type { History } from "../../../stage/history.ts";
import type { GameContext } from "../../context.ts";
import { houseSetup } from "../levels/haunt/index.ts";
import { type Fault, faultsIn } from "../rules/haunt/faults.ts";
import { entranceOf, type House, type HouseRoom } from "../rules/haunt/house.ts";
import { roomAt } from "./rooms.ts";

/** A house that is being built, and the room that its maker is in. The room's screen and the plan's share it. */
export class Site {
  private place: Point;
  private readonly known = new Cache<Fault[], House>(1);

  constructor(
    private readonly context: GameContext,
    readonly history: History<House>,
  ) {
    this.place = at(this.house.rooms, entranceOf(this.house.rooms));
  }

  get house(): House {
    return this.history.present;
  }

  get room(): HouseRoom {
    return this.roomIn(this.house);
  }

  get faults(): Fault[] {
    return this.known.get(this.house, faultsIn);
  }

  /** In some version of the house. If the room has been removed, the entrance stands in for it. */
  roomIn(house: House): HouseRoom {
    return roomAt(house, this.place) ?? at(house.rooms, entranceOf(house.rooms));
  }

  enter(place: Point): void {
    this.place = place;
  }

  /** From the room of that index. An unfinished house can be walked through too. */
  test(start: number): void {
    const { context, house, faults } = this;
    context.attempt(async () => {
      context.testPlay({
        difficulty: context.difficulty,
        custom: { title: house.name, mode: "haunt", setup: (choice) => houseSetup(house, choice, start), notices: [] },
      });
      if (faults[0]) context.notify(`This house cannot be won yet. ${faults[0].message}`);
    });
  }
}
