import { distance, type Point } from "../../../core/maths.ts";
import type { Result } from "../../../core/rules.ts";
import type { Music } from "../../../stage/audio.ts";
import { notice, sound, speech } from "../../../stage/cue.ts";
import type { KeyStroke } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { button, gap, text, type Widget } from "../../../stage/widget.ts";
import { clockTime, figure, wordList } from "../../../stage/words.ts";
import type { Stick } from "../../steering.ts";
import type { Presenter } from "../../ui.ts";
import type { RescueLooks } from "../art/looks.ts";
import { duel, party, prowl } from "../art/music.ts";
import { sounds } from "../art/sounds.ts";
import type { RescueEvent, StoryKinds } from "../rules/index.ts";
import { isBoss } from "../rules/kinds.ts";
import { peril } from "../rules/peril.ts";
import { Hands } from "./hands.ts";
import { hintOf } from "./hints.ts";
import { Movement } from "./movement.ts";
import { clearOf, reactToStory } from "./reactions.ts";
import { hideKeyOf, type RescueSeat } from "./seat.ts";
import { doorLooks, setScene } from "./set.ts";
import { inventoryLook, overlays, standingIn, warnings } from "./troupe.ts";

/** Seconds left at which the clock turns red and the music hurries, and at which it ticks aloud. */
const LATE = 30;
const VERY_LATE = 10;
/** The cosine beyond which a step is towards a monster, to face it, and no dodge. */
const HEAD_ON = -0.7;
/** How long a boss takes to come down into its room. */
const DESCENT_TICKS = 42;

export class StoryPresenter implements Presenter<StoryKinds, RescueLooks> {
  private readonly movement: Movement;
  private readonly hands: Hands;
  private inventoryOpen = false;
  /** The tick at which the hero came into this room. */
  private entered = 0;
  private last: { place: Point; seconds: number; blocked: boolean } | null = null;

  constructor(private readonly seat: RescueSeat) {
    this.movement = new Movement(seat, (stick) => ({ ...stick, creep: stick.creep && !this.isDodging(stick) }));
    this.hands = new Hands(seat, this.movement);
  }

  get speed(): number {
    return this.inventoryOpen ? 0 : 1;
  }

  scene(): Scene<RescueLooks> {
    const { view } = this.seat;
    const { flinches } = this.seat;
    const descent = Math.max(0, 1 - (view.tick - this.entered) / DESCENT_TICKS);
    const over = overlays(view, flinches("hero"), descent);
    const scene = setScene(
      view,
      "room",
      [...warnings(view), ...doorLooks(view)],
      standingIn(view, flinches, descent),
      over,
    );
    if (!this.inventoryOpen) return scene;
    const middle = { x: scene.width / 2, y: scene.height / 2 };
    return { ...scene, things: [...scene.things, inventoryLook(view, middle)], focus: middle, upright: undefined };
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
    if (event.type === "enter") this.entered = seat.view.tick;
    // Whoever walks up to a monster and strikes means to stand and fight, not to run on past it.
    if (event.type === "hit" || event.type === "block") this.movement.halt();
    seat.cue(...clearOf(seat.view.hero, reactToStory(event, seat.view, hideKeyOf(seat))));
  }

  music(): Music {
    const { view } = this.seat;
    if (view.party !== null) return { song: party };
    const song = view.monsters.some(isBoss) ? duel : prowl;
    return { song, pace: view.secondsLeft <= LATE ? 1.25 : 1 };
  }

  recap(result: Result): ReturnType<Presenter["recap"]> {
    const { puppies, rooms, room, secondsLeft, tally } = this.seat.view;
    const names = puppies.map(({ name }) => name);
    const saved = `${wordList(names, "and")} ${names.length > 1 ? "are" : "is"}`;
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
    this.movement.steer();
    this.hands.strikeIfDue({ held: pad.holds("strike"), ready: !view.hero.swing });
    this.listen();
  }

  press(action: string, stroke: KeyStroke): void {
    const { seat } = this;
    if (seat.view.party !== null) return;
    if (this.hands.repeatsHide(action, stroke)) return;
    this.inventoryOpen = action === "inventory" && !this.inventoryOpen;
    if (this.movement.press(action, stroke)) return;
    if (action === "inventory" || action === "skip") this.movement.halt();
    if (action === "strike") this.hands.trigger.press(stroke);
    else if (action === "hide") this.hands.hide();
    else if (action === "skip") this.offerSkip();
    else if (action === "hint") seat.cue(sound(sounds.hint), notice(hintOf(seat.view)));
    else if (this.inventoryOpen) seat.cue(sound(sounds.hide), speech(this.inventoryInWords()));
  }

  menu(resume: () => void): Widget[] {
    return this.canSkip ? [button("Skip to the vampire", undefined, () => this.offerSkip(resume))] : [];
  }

  key({ key, phase }: KeyStroke): boolean {
    const closes = this.inventoryOpen && key === "escape" && phase !== "repeat";
    if (closes) this.inventoryOpen = false;
    return closes;
  }

  /** A first key repeat can come later than a blow, so a step that leads off red ground does not wait for it. */
  private isDodging({ x, y }: Stick): boolean {
    const { hero, monsters } = this.seat.view;
    if (hero.hidden) return false;
    const ahead = { x: hero.x + x, y: hero.y + y };
    return monsters.some(
      (monster) => x * monster.aim.x + y * monster.aim.y > HEAD_ON && peril(monster, ahead) < peril(monster, hero),
    );
  }

  private get canSkip(): boolean {
    const { room, rooms, party } = this.seat.view;
    return room.number < rooms && party === null;
  }

  private offerSkip(resume?: () => void): void {
    const skip = (): void => {
      this.inventoryOpen = false;
      this.seat.send({ type: "skip" });
      resume?.();
    };
    // Where there is nothing to skip, the rules say why.
    if (this.canSkip) this.seat.confirm("Skip to the vampire? This game will not be ranked.", "Skip", skip);
    else skip();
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
