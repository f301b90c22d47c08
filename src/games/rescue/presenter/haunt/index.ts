import { least } from "../../../../core/lists.ts";
import type { Result } from "../../../../core/rules.ts";
import type { Music } from "../../../../stage/audio.ts";
import { notice, sound } from "../../../../stage/cue.ts";
import type { KeyStroke } from "../../../../stage/input.ts";
import type { Scene } from "../../../../stage/scene.ts";
import type { Hud } from "../../../../stage/screen.ts";
import { figure, wordList } from "../../../../stage/words.ts";
import type { Presenter, Recap } from "../../../ui.ts";
import { breedArt } from "../../art/haunt/breeds.ts";
import { brawl, cellar, counter, house, tower } from "../../art/haunt/music.ts";
import { hauntSounds } from "../../art/haunt/sounds.ts";
import type { Look, RescueLooks } from "../../art/looks.ts";
import { duel, party } from "../../art/music.ts";
import { sounds } from "../../art/sounds.ts";
import { LEAVE } from "../../rules/haunt/offers.ts";
import type { HauntEvent } from "../../rules/haunt/state.ts";
import type { HauntKinds } from "../../rules/index.ts";
import { TICKS_PER_SECOND } from "../../rules/kinds.ts";
import { clearOf } from "../reactions.ts";
import type { HauntSeat } from "../seat.ts";
import { barOf } from "./bar.ts";
import { Controls } from "./controls.ts";
import { metIn } from "./guide.ts";
import { ENTRANCE, floorBanner, reactToHaunt } from "./reactions.ts";
import { sceneOf } from "./scene.ts";

export class HauntPresenter implements Presenter<HauntKinds, RescueLooks> {
  private readonly controls: Controls;
  /** The tick at which a boss began to come down. */
  private heralded = -Infinity;

  constructor(private readonly seat: HauntSeat) {
    this.controls = new Controls(seat);
  }

  scene(): Scene<RescueLooks> {
    const { view, flinches, nameOf } = this.seat;
    return sceneOf(
      view,
      flinches,
      Math.max(0, 1 - (view.tick - this.heralded) / (ENTRANCE * TICKS_PER_SECOND)),
      nameOf,
    );
  }

  hud(): Hud {
    return { top: [barOf(this.seat.view, this.seat.nameOf)] };
  }

  react(event: HauntEvent): void {
    const { seat } = this;
    if (event.type === "boss") this.heralded = seat.view.tick;
    // Whoever walks up to a monster and strikes means to stand and fight; and nobody means to run on into a new room.
    if (event.type === "hit" || event.type === "block" || event.type === "shut") this.controls.halt();
    seat.cue(...clearOf(seat.view.hero, reactToHaunt(event, seat)));
  }

  music(): Music {
    const { boss, shop, floor, party: ending } = this.seat.view;
    if (ending !== null) return { song: party };
    if (boss) return { song: boss.kind === "vampire" ? duel : brawl, pace: 1 + 0.08 * (boss.phase - 1) };
    return { song: shop ? counter : { cellar, house, tower }[floor.theme] };
  }

  recap(result: Result, cause?: string): Recap {
    const { saved, floor, tally, hero, others, inventory } = this.seat.view;
    const names = saved.map(({ name }) => name);
    const best = least(saved, ({ deeds }) => -deeds);
    const safe =
      names.length > 0 ? `${wordList(names, "and")} ${names.length > 1 ? "are" : "is"} safe` : "No puppy was saved";
    const often = best?.deeds === 1 ? "once" : `${best?.deeds} times`;
    const praise = best?.deeds ? `Best dog: ${best.name}, who ${breedArt[best.breed].did} ${often}.` : "";
    return {
      message: [cause, `${safe}${result === "won" ? "!" : "."}`, praise].filter(Boolean).join(" "),
      reached: floor.number,
      // These are points. With no sign they would be read as counts.
      figures: [
        ["Puppies", `+${figure(tally.puppies)}`],
        ["Monsters", `+${figure(tally.monsters)}`],
        ["Coins", `+${figure(tally.coins)}`],
        ["Time", `+${figure(tally.time)}`],
      ],
      build: [
        ...new Set([hero, ...others].map(({ weapon }) => weapon)),
        ...saved.filter(({ withYou }) => withYou).map(({ breed }) => breed),
        ...inventory.charms,
      ],
    };
  }

  met(): string[] {
    return metIn(this.seat.view);
  }

  portrait(option: string): Look | undefined {
    return option === LEAVE ? { look: "purse", x: 0, y: 0 } : undefined;
  }

  steer(): void {
    const { view, cue } = this.seat;
    if (view.tick === 0) cue(floorBanner(view));
    if (view.hero.rollIn === 1 && !view.waiting) cue(sound(hauntSounds.rested));
    this.controls.steer();
  }

  press(action: string, stroke: KeyStroke): void {
    const { view, cue } = this.seat;
    if (view.party !== null) return;
    this.controls.press(action, stroke);
    if (action === "hint") cue(sound(sounds.hint), notice(view.hint));
  }
}
