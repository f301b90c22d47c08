import { at } from "../../../core/lists.ts";
import { type Difficulty, difficulties } from "../../../core/rules.ts";
import { colour } from "../../../stage/palette.ts";
import { type Button, button, type Widget } from "../../../stage/widget.ts";
import { capitalised } from "../../../stage/words.ts";
import type { Seat } from "../../ui.ts";
import type { ConquestLooks } from "../art/looks.ts";
import type { Cheat } from "../rules/commands.ts";
import type { ConquestKinds } from "../rules/index.ts";

/** This game's own entries in the pause menu. */
export class PauseMenu {
  private cheating = false;
  /** Held back until play resumes, so that passing through Easy on the way to Hard does not lower the ranking. */
  private wanted: Difficulty | null = null;

  constructor(private readonly seat: Seat<ConquestKinds, ConquestLooks>) {}

  widgets(resume: () => void): Widget[] {
    const cheat = (label: string, key: string, name: Cheat["cheat"]): Button => {
      const go = (): void => {
        this.seat.send({ type: "cheat", cheat: name });
        resume();
      };
      const ask = (): void => this.seat.confirm("After a cheat, this game cannot be ranked.", label, go);
      return { ...button(label, key, this.seat.view.cheated ? go : ask), colour: colour.pink };
    };
    const cheats = [
      cheat("Win now", "w", "win"),
      cheat("Lose now", "n", "lose"),
      cheat("Add population", "a", "population"),
      cheat("Make weather", "e", "weather"),
    ];
    const toggle = button(this.cheating ? "Cheat mode: never ranked" : "Cheat mode", "c", () => {
      this.cheating = !this.cheating;
    });
    return [
      {
        type: "choice",
        label: "Difficulty",
        key: "d",
        options: difficulties.map(capitalised),
        value: difficulties.indexOf(this.wanted ?? this.seat.view.difficulty),
        onChange: (index) => {
          this.wanted = at(difficulties, index);
        },
      },
      { ...toggle, id: "cheats" },
      ...(this.cheating ? cheats : []),
    ];
  }

  heldBack(): ConquestKinds["command"][] {
    const { seat, wanted } = this;
    return wanted && wanted !== seat.view.difficulty ? [{ type: "difficulty", difficulty: wanted }] : [];
  }

  /** Called as play goes on. */
  settle(): void {
    for (const command of this.heldBack()) this.seat.send(command);
    this.wanted = null;
  }
}
