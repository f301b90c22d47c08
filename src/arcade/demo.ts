import { botPlayer, type Player, playOut } from "../core/bots.ts";
import type { Kinds } from "../core/rules.ts";
import { startRecording } from "../runs/ticket.ts";
import type { Shot } from "../stage/shot.ts";
import type { Machine } from "./house.ts";
import { Show } from "./show.ts";

/** A game that plays itself, silently and for ever. */
export class Demo {
  private round: { show: Show; bot: Player<Kinds> };

  constructor(private readonly machine: Machine) {
    this.round = this.begin();
  }

  advance(seconds: number): void {
    const { show, bot } = this.round;
    show.advance(seconds, () => {
      show.match.step(bot(show.match));
      return true;
    });
    if (show.match.result) this.round = this.begin();
  }

  shot(smooth: boolean): Shot {
    return this.round.show.shot(smooth);
  }

  private begin(): Demo["round"] {
    const { game, cabinet } = this.machine;
    const { match, origin } = startRecording(game, cabinet.demo ?? {});
    const bot = botPlayer(game, "auto", match.seed);
    playOut(match, bot, cabinet.demo?.from ?? 0);
    return { show: new Show({ cabinet, match, bindings: () => cabinet.bindings(origin.mode) }), bot };
  }
}
