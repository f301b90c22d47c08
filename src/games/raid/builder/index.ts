import type { CustomLevel } from "../../../core/game.ts";
import type { Kinds } from "../../../core/rules.ts";
import type { Button } from "../../../stage/widget.ts";
import { figure } from "../../../stage/words.ts";
import type { CommandContext, Edited, GameContext } from "../../context.ts";
import { editFile } from "../../editor/command.ts";
import { builderButtons } from "../../editor/editor.ts";
import type { LevelKind } from "../../editor/library.ts";
import { tileBuilder } from "../../editor/tiles/screen.ts";
import { blankVillage, faultsOf, type VillageLevel } from "../levels/village.ts";
import { isJson, villageCodec } from "../levels/village-file.ts";
import { LONGEST } from "../rules/expedition/schema.ts";
import { VillageWorkshop } from "./workshop.ts";

export const villages: LevelKind<VillageLevel> = {
  codec: villageCodec,
  blank: blankVillage("Untitled"),
  longestName: LONGEST.name,
  folders: { levels: "villages", drafts: "village-drafts" },
  ending: ".level.json",
  foreign: { name: "typed map", recognises: (text) => !isJson(text) },
  columns: [
    { title: "Purse", right: true, cell: ({ purse }) => String(purse) },
    { title: "To beat", right: true, cell: ({ best }) => (best ? figure(best.score) : "") },
  ],
  whyUnplayable: (village) => faultsOf(village)[0]?.message.replace(/^The/, "the").slice(0, -1) ?? null,
};

const openBuilder = tileBuilder(villages, (context, project) => new VillageWorkshop(context, project));

export function edit(cli: CommandContext, edited?: Edited): Promise<void> {
  return editFile(villages, openBuilder, cli, edited);
}

export function titleButtons(context: GameContext, opened?: CustomLevel<Kinds>): Button[] {
  return builderButtons(context, villages, "Village builder", openBuilder, opened?.file);
}
