import { distance, type Point } from "../../../core/maths.ts";
import type { Result } from "../../../core/rules.ts";
import type { Music } from "../../../stage/audio.ts";
import { notice, sound, speech } from "../../../stage/cue.ts";
import { type KeyStroke, keyLabel } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { gap, text, type Widget } from "../../../stage/widget.ts";
import { clockTime, figure } from "../../../stage/words.ts";
import type { Presenter } from "../../ui.ts";
import type { RescueLooks } from "../art/looks.ts";
import { duel, party, prowl } from "../art/music.ts";
import { sounds } from "../art/sounds.ts";
import type { RescueEvent, RescueKinds } from "../rules/index.ts";
import { Legs } from "./legs.ts";
import { reactTo } from "./reactions.ts";
import type { RescueSeat } from "./seat.ts";
import { setScene } from "./set.ts";
import { inventoryLook, standingIn, warnings } from "./troupe.ts";

/** Seconds left at which the clock turns red and the music hurries, and at which it ticks aloud. */
const LATE = 30;
const VERY_LATE = 10;
/** Seconds: the longest that a keyboard waits before it repeats a held key. */
const REPEAT_DELAY = 0.7;
/** Tiles. A cat sets off on its charge from less than half of this. */
const NARROW_SPAN = 12;

export class StoryPresenter implements Presenter<RescueKinds, RescueLooks> {
  private readonly legs: Legs;
  private strikeSent = false;
  private inventoryOpen = false;
  /** When a terminal last sent Hide, if no other key has come since. */
  private hideTapped = -Infinity;
  private last: { place: Point; seconds: number; blocked: boolean } | null = null;

  constructor(private readonly seat: RescueSeat) {
    this.legs = new Legs(seat);
  }

  get speed(): number {
    return this.inventoryOpen ? 0 : 1;
  }

  scene(): Scene<RescueLooks> {
    const { view } = this.seat;
    const scene = setScene(view, "room", warnings(view), standingIn(view, this.seat.flinches));
    const middle = { x: scene.width / 2, y: scene.height / 2 };
    if (this.inventoryOpen) return { ...scene, things: [...scene.things, inventoryLook(view, middle)], focus: middle };
    // The puppies' bow takes the whole room.
    return view.party === null ? { ...scene, narrowSpan: NARROW_SPAN } : scene;
  }

  hud(): Hud {
    const { hero, inventory, puppies, rooms, secondsLeft, score, skipped } = this.seat.view;
    const bar: Widget[] = [
      {
        type: "meter",
        label: "Life",
        pip: "heart",
        value: hero.health,
        max: hero.maxHealth,
        colour: colour.red,
      },
      ...(inventory.hearts > 0 ? [text(`+${inventory.hearts}`, colour.salmon)] : []),
      gap,
      { type: "stat", label: "Puppies", value: `${puppies.length}/${rooms}`, colour: colour.pink },
      { type: "stat", label: "Coins", value: String(inventory.coins), colour: colour.gold },
      { type: "stat", label: skipped ? "Unranked" : "Score", value: figure(score), colour: colour.white },
      gap,
      {
        type: "stat",
        label: "Time",
        value: clockTime(secondsLeft),
        colour: secondsLeft <= LATE ? colour.red : colour.lime,
      },
    ];
    return { top: [bar] };
  }

  react(event: RescueEvent): void {
    const { seat } = this;
    // Whoever walks up to a monster and strikes means to stand and fight, not to run on past it.
    if (event.type === "hit" || event.type === "block") this.legs.halt();
    if (event.type === "swing") this.strikeSent = false;
    seat.cue(...reactTo(event, seat.view, seat.byTouch ? "its button" : keyLabel(seat.keyFor("hide") ?? "-")));
  }

  music(): Music {
    const { view } = this.seat;
    if (view.party !== null) return { song: party };
    const song = view.monsters.some(({ kind }) => kind === "vampire") ? duel : prowl;
    return { song, pace: view.secondsLeft <= LATE ? 1.25 : 1 };
  }

  recap(result: Result): ReturnType<Presenter["recap"]> {
    const { puppies, rooms, room, secondsLeft, tally } = this.seat.view;
    const names = puppies.map(({ name }) => name);
    const saved = names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)} are` : `${names[0]} is`;
    const cause = secondsLeft === 0 ? "Time ran out" : "You fell";
    const loss = `${cause} in ${room.title.replace(/^The/, "the")}, with ${names.length} of ${rooms} puppies saved.`;
    return {
      message: result === "won" ? `${saved} safe!` : loss,
      reached: room.number,
      figures: [
        ["Puppies", figure(tally.puppies)],
        ["Monsters", figure(tally.monsters)],
        ["Coins", figure(tally.coins)],
        ["Time", figure(tally.time)],
      ],
    };
  }

  steer(): void {
    const { pad, view } = this.seat;
    if (view.party !== null) return;
    this.legs.steer();
    if (!view.hero.swing) this.strikeSent = false;
    // A held trigger must not drag the hero out from under the bed.
    if (pad.holds("strike") && !view.hero.swing && !view.hero.hidden) this.strike();
    this.listen();
  }

  press(action: string, stroke: KeyStroke): void {
    const { seat } = this;
    if (seat.view.party !== null) return;
    // In a terminal, holding Hide down would bob the hero in and out of cover.
    const repeated = action === "hide" && stroke.time - this.hideTapped < REPEAT_DELAY;
    this.hideTapped = action === "hide" && stroke.phase === "tap" ? stroke.time : -Infinity;
    if (repeated) return;
    this.inventoryOpen = action === "inventory" && !this.inventoryOpen;
    if (this.legs.press(action, stroke)) return;
    if (action === "inventory" || action === "skip") this.legs.halt();
    if (action === "strike") this.strike();
    else if (action === "hide" || action === "skip") seat.send({ type: action });
    else if (action === "hint") seat.cue(sound(sounds.hint), notice(seat.view.hint));
    else if (this.inventoryOpen) seat.cue(sound(sounds.hide), speech(this.inventoryInWords()));
  }

  key({ key, phase }: KeyStroke): boolean {
    const closes = this.inventoryOpen && key === "escape" && phase !== "repeat";
    if (closes) this.inventoryOpen = false;
    return closes;
  }

  /** One press waits behind a swing; a key that repeats need not fill the log. */
  private strike(): void {
    if (this.strikeSent) return;
    // The turn goes first, or a direction and a strike that arrive together would cut the wrong way.
    this.legs.steer();
    this.seat.send({ type: "strike" });
    this.strikeSent = true;
  }

  /** Sounds that no event brings: walking into something, and the last seconds. */
  private listen(): void {
    const { hero, secondsLeft } = this.seat.view;
    const { last } = this;
    const blocked = last !== null && hero.walking && distance(hero, last.place) === 0;
    if (blocked && !last.blocked) this.seat.cue(sound(sounds.bump));
    if (last && secondsLeft !== last.seconds && secondsLeft <= VERY_LATE) this.seat.cue(sound(sounds.tick));
    this.last = { place: hero, seconds: secondsLeft, blocked };
  }

  private inventoryInWords(): string {
    const { puppies, inventory } = this.seat.view;
    const names = puppies.map(({ name }) => name).join(", ") || "none";
    return `Puppies: ${names}. Coins: ${inventory.coins}. Spare hearts: ${inventory.hearts}.${inventory.bed ? " The bed." : ""}`;
  }
}
