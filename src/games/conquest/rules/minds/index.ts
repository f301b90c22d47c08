import type { Dice } from "../../../../core/dice.ts";
import type { Difficulty } from "../../../../core/rules.ts";
import type { Send } from "../commands.ts";
import type { DuelSide } from "../setup.ts";
import type { ConquestView } from "../view.ts";
import { easy } from "./easy.ts";
import { hard } from "./hard.ts";
import { medium } from "./medium.ts";

/** One decision, most urgent order first. A mind keeps no memory, so it can play either side or take over mid-game. */
type Mind = (view: ConquestView, side: DuelSide, dice: Dice) => Send[];

export const minds: Readonly<Record<Difficulty, Mind>> = { easy, medium, hard };
