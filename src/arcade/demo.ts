import { botPlayer, type Player, playOut } from "../core/bots.ts";
import type { Kinds } from "../core/rules.ts";
import { startRecording } from "../runs/match-request.ts";
import type { Playfield } from "../stage/playfield.ts";
import type { LoadedGame } from "./app.ts";
import { Presentation } from "./presentation.ts";

/** A game that plays itself, silently and for ever. */
export class Demo {
  private round: { presentation: Presentation; bot: Player<Kinds> };

  constructor(private readonly loaded: LoadedGame) {
    this.round = this.begin();
  }

  advance(seconds: number): void {
    const { presentation, bot } = this.round;
    presentation.advance(seconds, () => {
      presentation.match.step(bot(presentation.match));
      return true;
    });
    if (presentation.match.result) this.round = this.begin();
  }

  playfield(smooth: boolean): Playfield {
    return this.round.presentation.playfield(smooth);
  }

  private begin(): Demo["round"] {
    const { game, ui } = this.loaded;
    const { match, origin } = startRecording(game, ui.demo ?? {});
    const bot = botPlayer(game, "auto", match.seed);
    playOut(match, bot, ui.demo?.from ?? 0);
    return { presentation: new Presentation({ ui, match, bindings: () => ui.bindings(origin.mode) }), bot };
  }
}
