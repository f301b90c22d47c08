import { least } from "../../../core/lists.ts";
import { type Box, clamp, type Point, squaredDistance } from "../../../core/maths.ts";
import { notice, sound } from "../../../stage/cue.ts";
import type { KeyStroke, Pointer } from "../../../stage/input.ts";
import type { Seat } from "../../ui.ts";
import type { RaidLooks } from "../art/looks.ts";
import { sounds } from "../art/sounds.ts";
import { cardOrder } from "../art/troops.ts";
import { noneLeft } from "../rules/commands.ts";
import type { RaidKinds, RaidView } from "../rules/index.ts";
import { type HeroKind, isSpell, kindsIn, type SpellKind, type TroopKind, troopKinds } from "../rules/kinds.ts";
import { gateAction, SEND_IN } from "./bindings.ts";
import { type Heading, HeroControls, headings } from "./hero-controls.ts";

/** What a drop or a click would put on the field. */
type Card = TroopKind | HeroKind | SpellKind;

/** A key that is really held moves the cursor a tile a tick, after this many. */
const CURSOR_DELAY_TICKS = 5;
const SIEGE_HERO = { width: 2, height: 2 };

export function isSiege(view: RaidView): boolean {
  return view.gates.length === 0;
}

/** What the player has in hand and where they point. None of it is the rules' business. */
export class Controls {
  card: Card | null = null;
  /** Null leaves it to the game: the whole village and every range, until there is something to follow. */
  private surveying: boolean | null = null;
  private place: Point = { x: 0, y: 0 };
  /** The card was last aimed with the pointer, so the movement keys are free for the hero. */
  private pointing = false;
  private heldTicks = 0;
  private keysRepeat = false;
  private readonly hero: HeroControls;

  constructor(private readonly seat: Seat<RaidKinds, RaidLooks>) {
    this.hero = new HeroControls(seat);
    this.reset();
  }

  /** For a new village. */
  reset(): void {
    const { view } = this.seat;
    this.card = isSiege(view) ? (cardOrder.find((kind) => view.reserves[kind]) ?? null) : null;
    this.surveying = null;
    this.place = { x: 1, y: view.height >> 1 };
  }

  get survey(): boolean {
    const { view } = this.seat;
    return this.surveying ?? (view.phase === "scouting" && (isSiege(view) || !view.hero));
  }

  /** The tiles that the card would land on; null where there is no cursor. */
  get cursor(): Box | null {
    const { view, watching } = this.seat;
    if (watching || !this.card || !isSiege(view) || view.phase === "won" || view.phase === "lost") return null;
    return { ...this.place, ...(this.card === "king" ? SIEGE_HERO : { width: 1, height: 1 }) };
  }

  press(action: string, stroke: KeyStroke): void {
    const heading = headings[action];
    if (!heading && action !== "attack") this.act(action);
    else if (!this.leading) {
      this.pointing = false;
      this.keysRepeat = stroke.phase === "tap";
      if (heading) this.heldTicks = 0;
      if (heading) this.moveCursor(heading);
      else this.play(this.place);
    } else if (this.seat.view.hero === null) this.askForHero();
    else if (heading) this.hero.tap(heading, stroke);
    else this.hero.trigger.press(stroke);
  }

  /** Does what a key or a button of the HUD stands for. */
  act(action: string): void {
    const { view, send, tried } = this.seat;
    tried(action);
    if (action === "overview" || action === "ranges") this.surveying = !this.survey;
    else if (action === "special" || action === "ironFist") send({ type: action });
    else if (action === "king" || action === "queen") {
      if (!isSiege(view)) send({ type: "hero", hero: action });
      else this.take(view.hero ? null : action);
    } else if (action === "rage" || action === "heal") {
      if (view.spells[action].radius === null || view.spells[action].left === 0) send({ type: "cast", spell: action });
      else this.take(action);
    }
    for (const troop of troopKinds) {
      if (action === troop) this.takeTroop(troop);
      const at = view.gates.find((_, gate) => action === gateAction(troop, gate));
      if (at) send({ type: "deploy", troop, at });
    }
  }

  point({ x, y, phase, button }: Pointer): void {
    const { view } = this.seat;
    this.place = { x: clamp(Math.floor(x), 0, view.width - 1), y: clamp(Math.floor(y), 0, view.height - 1) };
    if (phase !== "down" || button !== "left") return;
    // A click with nothing chosen may be a stray one, which must not start the battle without a hero.
    if (!isSiege(view) && !this.card && !view.hero && view.phase === "scouting" && view.heroChoices.length > 0) {
      this.askForHero();
      return;
    }
    this.pointing = true;
    this.seat.tried(isSiege(view) ? "attack" : SEND_IN);
    if (!isSiege(view)) this.card ??= kindsIn(view.reserves)[0] ?? kindsIn(view.army)[0] ?? null;
    this.play(least(view.gates, (gate) => squaredDistance(gate, this.place)) ?? this.place);
  }

  steer(): void {
    const { view, pad } = this.seat;
    if (view.phase === "won" || view.phase === "lost") return;
    if (view.hero && view.hero.health > 0) this.hero.steer(view.hero, this.leading);
    // A terminal's own repeats move the cursor already.
    const held = !this.leading && !this.keysRepeat && (pad.x !== 0 || pad.y !== 0);
    this.heldTicks = held ? this.heldTicks + 1 : 0;
    if (this.heldTicks > CURSOR_DELAY_TICKS) this.moveCursor(pad);
  }

  /** Once the card is used up, the hand is empty and the keys go back to the hero. */
  discardIfSpent(): void {
    const { view } = this.seat;
    const { card } = this;
    if (card === "king" || card === "queen") this.card = view.hero ? null : card;
    else if (card && isSpell(card)) this.card = view.auras.some(({ spell }) => spell === card) ? null : card;
    else if (card && view.reserves[card] === 0 && (view.hero || !isSiege(view))) this.card = null;
  }

  /** Whether the movement and attack keys go to the hero, and not to the cursor. */
  private get leading(): boolean {
    const { view } = this.seat;
    return !isSiege(view) || ((view.hero?.health ?? 0) > 0 && (this.card === null || this.pointing));
  }

  /** A troop that is spent would take the keys from the hero, with nothing to drop. */
  private takeTroop(troop: TroopKind): void {
    if (this.seat.view.reserves[troop]) this.take(troop);
    else this.seat.cue(notice(noneLeft(troop)));
  }

  private take(card: Card | null): void {
    const { hero } = this.seat.view;
    if (card && isSpell(card) && this.card === null && hero && !this.pointing) this.place = { x: hero.x, y: hero.y };
    this.card = card;
    this.pointing = false;
    this.seat.cue(sound(sounds.choose));
  }

  private moveCursor({ x, y }: Heading): void {
    const { width, height } = this.seat.view;
    this.place = { x: clamp(this.place.x + x, 0, width - 1), y: clamp(this.place.y + y, 0, height - 1) };
  }

  private play(at: Point): void {
    const { card, seat } = this;
    if (card === null) seat.cue(notice("Choose a troop or a spell first"));
    else if (card === "king" || card === "queen") seat.send({ type: "hero", hero: card, at });
    else if (isSpell(card)) seat.send({ type: "cast", spell: card, at });
    else seat.send({ type: "deploy", troop: card, at });
  }

  private askForHero(): void {
    const [king, queen] = ["king", "queen"].map((action) => this.seat.keyFor(action)?.toUpperCase());
    this.seat.cue(notice(`Choose a hero first: ${king} for the King, ${queen} for the Queen`));
  }
}
