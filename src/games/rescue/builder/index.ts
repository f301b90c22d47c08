import type { CustomLevel } from "../../../core/game.ts";
import type { Kinds } from "../../../core/rules.ts";
import type { Button } from "../../../stage/widget.ts";
import type { CommandContext, Edited, GameContext } from "../../context.ts";
import { editFile } from "../../editor/command.ts";
import { builderButtons } from "../../editor/editor.ts";
import type { LevelKind } from "../../editor/library.ts";
import { tileBuilder } from "../../editor/tiles/screen.ts";
import { houseCodec } from "../codec.ts";
import { faultsIn } from "../rules/haunt/faults.ts";
import { type House, MIDDLE } from "../rules/haunt/house.ts";
import { LONGEST_TITLE, PLAN_SIDE } from "../rules/haunt/setup.ts";
import { START } from "./brushes.ts";
import { bareRoom, drawn, tileOf } from "./rooms.ts";
import { HouseWorkshop } from "./workshop.ts";

/** In the middle of the plan, so that the house can grow every way. */
const hall = bareRoom({ x: PLAN_SIDE / 2, y: PLAN_SIDE / 2 }, "The Hall", "house");

export const houses: LevelKind<House> = {
  codec: houseCodec,
  blank: { name: "Untitled", rooms: [drawn(hall, tileOf({ x: MIDDLE.x, y: MIDDLE.y + 3 }), START)] },
  longestName: LONGEST_TITLE,
  folders: { levels: "houses", drafts: "house-drafts" },
  ending: ".level.txt",
  columns: [{ title: "Rooms", right: true, cell: ({ rooms }) => String(rooms.length) }],
  whyUnplayable: (house) => faultsIn(house)[0]?.message.slice(0, -1) ?? null,
};

const openBuilder = tileBuilder(houses, (context, { history }) => new HouseWorkshop(context, history));

export function edit(cli: CommandContext, edited?: Edited): Promise<void> {
  return editFile(houses, openBuilder, cli, edited);
}

export function titleButtons(context: GameContext, opened?: CustomLevel<Kinds>): Button[] {
  // A map for the lab is not the builder's to keep or to edit.
  const file = opened?.mode === "haunt" ? opened.file : undefined;
  return builderButtons(context, houses, "House builder", openBuilder, file);
}
