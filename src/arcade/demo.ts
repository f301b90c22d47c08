import { botDevice } from "../core/bots.ts";
import { range } from "../core/lists.ts";
import { startRecording } from "../runs/match-request.ts";
import type { Playfield } from "../stage/playfield.ts";
import type { LoadedGame } from "./app.ts";
import { LocalDriver } from "./drivers.ts";
import { Presentation } from "./presentation.ts";

/** A game that plays itself, silently and for ever. */
export class Demo {
  private round: { presentation: Presentation; driver: LocalDriver };

  constructor(private readonly loaded: LoadedGame) {
    this.round = this.begin();
  }

  advance(seconds: number): void {
    const { presentation, driver } = this.round;
    presentation.advance(seconds, driver);
    if (driver.match.result || driver.full) this.round = this.begin();
  }

  playfield(smooth: boolean): Playfield {
    return this.round.presentation.playfield(smooth);
  }

  private begin(): Demo["round"] {
    const { game, ui } = this.loaded;
    const { match, origin } = startRecording(game, ui.demo ?? {});
    const bots = range(match.seats).map((seat) => botDevice(game, "auto", match.seed, seat));
    const driver = new LocalDriver(match, bots);
    for (let due = driver.ticksDue(ui.demo?.from ?? 0); due > 0; due--) driver.step();
    return { presentation: new Presentation({ ui, match, bindings: () => ui.bindings(origin.mode) }), driver };
  }
}
