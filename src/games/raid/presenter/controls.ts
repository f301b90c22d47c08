import { least } from "../../../core/lists.ts";
import { type Box, clamp, contains, type Point, squaredDistance } from "../../../core/maths.ts";
import { burst, notice, sound } from "../../../stage/cue.ts";
import { type Heading, headings, type KeyStroke, type Pointer } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Seat } from "../../ui.ts";
import type { RaidLooks } from "../art/looks.ts";
import { sounds } from "../art/sounds.ts";
import { tileAt } from "../rules/geometry.ts";
import { canDrop } from "../rules/ground.ts";
import type { RaidKinds } from "../rules/index.ts";
import { isHero, isSpell, isTroop, kindsIn, troopKinds } from "../rules/kinds.ts";
import { gateAction, SEND_IN } from "./bindings.ts";
import { middleOf } from "./camera.ts";
import { type Card, countOf, isSiege, lackOf, spellsIn, troopsIn } from "./cards.ts";
import { HeroControls } from "./hero-controls.ts";

/** In ticks: a key that is really held moves the cursor a tile a tick after the first, and a held click drops again. */
const [HOLD_DELAY, DROP_EVERY] = [6, 3];
/** In seconds. Taps closer than `repeat` are a held key, which buys a troop only so often. */
const HELD_KEY = { repeat: 0.07, buysEvery: 0.15 };
/** In tiles: a step of the cursor with Shift. */
const LEAP = 5;
/** In ticks: how long after a touch of the controls the player is taken to be aiming. */
const AIMING_TICKS = 50;
const SIEGE_HERO = { width: 2, height: 2 };

/** What the player has in hand and where they point. None of it is the rules' business. */
export class Controls {
  card: Card | null = null;
  /** The card has not been played since it was taken, so it is worth explaining. */
  fresh = false;
  /** What comes back to the hand once a spell or the flag has been played. */
  private previous: Card | null = null;
  /** Null leaves it to the game: the whole village and every range, until there is something to follow. */
  private surveying: boolean | null = null;
  private place: Point = { x: 0, y: 0 };
  /** The place was last given by the pointer, so the movement keys are free for the hero. */
  private pointing = false;
  private heldTicks = 0;
  /** Since the controls were last touched. */
  idleTicks = 0;
  /** Null while the pointer's button is up. */
  private clickedTicks: number | null = null;
  /** The key that is down has played a spell or the flag, and must not go on to drop the troop that came back. */
  private keySpent = false;
  private keysRepeat = false;
  /** When the key that drops was last heard, and last obeyed. */
  private readonly dropKey = { heard: -Infinity, obeyed: -Infinity };
  private readonly hero: HeroControls;

  constructor(private readonly seat: Seat<RaidKinds, RaidLooks>) {
    this.hero = new HeroControls(seat);
    this.reset();
  }

  /** For a new village. */
  reset(): void {
    const { view } = this.seat;
    this.card = isSiege(view) ? (troopsIn(view).find((kind) => view.reserves[kind]) ?? null) : null;
    [this.previous, this.surveying, this.fresh, this.pointing] = [null, null, false, false];
    // Two players begin at opposite edges.
    const edge = { x: view.seat === 0 ? 1 : view.width - 2, y: view.height >> 1 };
    const spots = view.noDrop.flatMap((row, y) => [...row].map((_, x) => tileAt({ x, y })));
    const { x, y } =
      least(spots, (spot) => (canDrop(view.noDrop, spot) ? squaredDistance(spot, edge) : Infinity)) ?? edge;
    this.place = { x, y };
    this.hero.halt();
  }

  get survey(): boolean {
    const { view } = this.seat;
    // An expedition's villages have too many ranges to be read at once.
    return this.surveying ?? (view.phase === "scouting" && !view.expedition && (isSiege(view) || !view.hero));
  }

  private get active(): boolean {
    const { view, watching } = this.seat;
    return !watching && !view.offer && (view.phase === "scouting" || view.phase === "fighting");
  }

  /** The tiles that the card would land on; null where there is no cursor. */
  get cursor(): Box | null {
    const { view } = this.seat;
    if (!this.active || !this.card || !isSiege(view)) return null;
    return { ...tileAt(this.place), ...(isHero(this.card) && !view.expedition && SIEGE_HERO) };
  }

  /** In a battle, advice is shown only for a while, since it covers the fight. */
  get aiming(): boolean {
    return this.active && (this.idleTicks < AIMING_TICKS || this.seat.view.phase === "scouting");
  }

  /** The tile under the cursor or the pointer. */
  get pointed(): Point | null {
    return this.aiming && (this.cursor || this.pointing) ? this.place : null;
  }

  press(action: string, stroke: KeyStroke): void {
    const heading = headings[action];
    if (!heading && action !== "attack") this.act(action);
    else if (!this.leading) {
      this.pointing = false;
      this.keysRepeat = stroke.phase === "tap";
      if (heading) this.heldTicks = 0;
      if (heading && this.keysRepeat) this.hero.ignorePad();
      if (heading) this.moveCursor(heading, stroke.shift ? LEAP : 1);
      else this.playByKey(stroke);
    } else if (this.seat.view.hero === null) this.askForHero();
    else if (heading) this.hero.tap(heading, stroke);
    else this.hero.trigger.press(stroke);
  }

  /** Does what a key or a button of the HUD stands for. */
  act(action: string): void {
    const { view, send, tried } = this.seat;
    tried(action);
    this.idleTicks = 0;
    if (action === "overview" || action === "ranges") this.surveying = !this.survey;
    else if (action === "special" || action === "ironFist") send({ type: action });
    else if (action === "next" || action === "previous") this.leaf(action === "next" ? 1 : -1);
    else if (action === "retreat") this.retreat();
    else if (action === "flag") this.takeFlag();
    else if (isHero(action) && !isSiege(view)) send({ type: "hero", hero: action });
    else if (isHero(action) || action === "hero") this.takeHero();
    else if (isSpell(action) && view.spells[action]?.radius === null) send({ type: "cast", spell: action });
    else if (isSpell(action) || isTroop(action)) this.takeUnless(lackOf(view, action), action);
    for (const troop of troopKinds) {
      const at = view.gates.find((_, gate) => action === gateAction(troop, gate));
      if (at) send({ type: "deploy", troop, at });
    }
  }

  point({ x, y, phase, button }: Pointer): void {
    const { view, send, byTouch } = this.seat;
    this.place = { x: clamp(Math.floor(x), 0, view.width - 1), y: clamp(Math.floor(y), 0, view.height - 1) };
    [this.pointing, this.idleTicks] = [true, 0];
    if (button !== "left" || phase === "up") this.clickedTicks = null;
    if (phase !== "down") return;
    if (button === "right" && view.expedition) send({ type: "rally", at: this.place });
    if (button !== "left") return;
    // A finger cannot hover, so a tap on a building only asks about it.
    const dropping = this.card !== null && (isTroop(this.card) || isHero(this.card));
    const asking = byTouch && view.buildings.some((each) => each.health > 0 && contains(each, this.place));
    if (asking && (isSiege(view) ? dropping : view.phase === "scouting")) return;
    if (isSiege(view)) this.clickInSiege();
    // A click with nothing chosen may be a stray one, which must not start the battle without a hero.
    else if (!this.card && !view.hero && view.phase === "scouting" && view.heroChoices.length > 0) this.askForHero();
    else {
      this.seat.tried(SEND_IN);
      this.card ??= kindsIn(view.reserves)[0] ?? kindsIn(view.army)[0] ?? null;
      this.play(least(view.gates, (gate) => squaredDistance(gate, this.place)) ?? this.place);
    }
  }

  steer(): void {
    const { view, pad } = this.seat;
    if (!this.active) return;
    this.idleTicks++;
    if (view.hero && view.hero.health > 0) this.hero.steer(view.hero, this.leading);
    // A terminal's own repeats move the cursor already.
    const held = !this.leading && !this.keysRepeat && (pad.x !== 0 || pad.y !== 0);
    this.heldTicks = held ? this.heldTicks + 1 : 0;
    if (this.heldTicks >= HOLD_DELAY) this.moveCursor(pad, 1);

    const { card, place } = this;
    if (this.clickedTicks === null || ++this.clickedTicks <= HOLD_DELAY || this.clickedTicks % DROP_EVERY !== 0) return;
    if (card && isTroop(card) && countOf(view, card) > 0 && canDrop(view.noDrop, tileAt(place))) this.play(place);
  }

  /** Something has come on to the field. Once the card is used up, the keys go back to the hero. */
  played(what: Card): void {
    const { view } = this.seat;
    if (what !== this.card) return;
    if (isHero(what)) this.card = null;
    else if (!isTroop(what)) this.card = this.previous;
    else if (countOf(view, what) === 0 && (view.hero || !isSiege(view))) this.card = null;
  }

  /** Whether the movement and attack keys go to the hero, and not to the cursor. */
  private get leading(): boolean {
    const { view, byTouch } = this.seat;
    return !isSiege(view) || ((view.hero?.health ?? 0) > 0 && (this.card === null || this.pointing || byTouch));
  }

  private clickInSiege(): void {
    const { view, tried, cue } = this.seat;
    if (this.card || !view.hero?.health) {
      tried("attack");
      this.clickedTicks = this.card && isTroop(this.card) ? 0 : null;
      this.play(this.place);
    } else {
      this.hero.sendTo(this.place);
      cue(sound(sounds.choose), burst(middleOf(tileAt(this.place)), [colour.white, colour.pink], 8, 3, 0));
    }
  }

  /** To the next card that can be played, for a gamepad. */
  private leaf(by: 1 | -1): void {
    const { view } = this.seat;
    const wares: Card[] = [...troopsIn(view), ...spellsIn(view)].filter((ware) => countOf(view, ware) > 0);
    const index = this.card ? wares.indexOf(this.card) : -1;
    this.takeUnless(wares.length === 0 ? "Nothing more can be bought" : null, cycle(wares, Math.max(index, -by) + by));
  }

  private takeHero(): void {
    const { hero, heroChoices } = this.seat.view;
    this.takeUnless(hero?.health === 0 ? "The hero has fallen" : null, hero ? null : (heroChoices[0] ?? null));
  }

  private takeFlag(): void {
    const rest = this.seat.view.expedition?.flag.rest ?? 0;
    this.takeUnless(rest > 0 ? `The flag is ready in ${Math.ceil(rest)} s` : null, "flag");
  }

  /** A card that cannot be played would take the keys from the hero for nothing. */
  private takeUnless(refusal: string | null, card: Card | null): void {
    const { view, cue } = this.seat;
    if (refusal) {
      cue(notice(refusal), sound(sounds.refusal));
      return;
    }
    const isCall = (each: Card | null): boolean => each === "flag" || (each !== null && isSpell(each));
    // Spells and the flag are mostly wanted where the fight is.
    const fighter = view.hero?.health ? view.hero : view.troops.find(({ health }) => health > 0);
    if (isCall(card) && !isCall(this.card) && fighter && !this.pointing) this.place = { x: fighter.x, y: fighter.y };
    if (!isCall(this.card)) this.previous = this.card;
    [this.card, this.fresh, this.pointing] = [card, true, false];
    cue(sound(sounds.choose));
  }

  private retreat(): void {
    const { view, confirm, send } = this.seat;
    const won = view.stars > 0 && view.expedition?.goal === "star";
    const stake = view.expedition?.goal === "hall" || view.expedition?.banners === 1 ? "the game" : "a banner and gold";
    const question = won ? "Leave with the stars and gold that you have?" : `Retreat now, and lose ${stake}?`;
    if (this.active) confirm(question, "Retreat", () => send({ type: "retreat" }));
  }

  private moveCursor({ x, y }: Heading, tiles: number): void {
    this.idleTicks = 0;
    const { width, height } = this.seat.view;
    this.place = {
      x: clamp(this.place.x + tiles * x, 0, width - 1),
      y: clamp(this.place.y + tiles * y, 0, height - 1),
    };
  }

  /** At a keyboard's own rate, a held key would empty an expedition's purse in a second. */
  private playByKey({ phase, time }: KeyStroke): void {
    const { dropKey } = this;
    const isHeld = phase === "repeat" || (time > dropKey.heard && time - dropKey.heard < HELD_KEY.repeat);
    const isEarly = this.seat.view.expedition && isHeld && time - dropKey.obeyed < HELD_KEY.buysEvery;
    dropKey.heard = time;
    if (isEarly || (phase === "repeat" && this.keySpent)) return;
    dropKey.obeyed = time;
    this.play(this.place);
  }

  private play(at: Point): void {
    const { card, seat } = this;
    this.fresh = false;
    this.keySpent = card === null || !isTroop(card);
    if (card === null) seat.cue(notice("Choose a troop or a spell first"));
    else if (card === "flag") seat.send({ type: "rally", at });
    else if (isHero(card)) seat.send({ type: "hero", hero: card, at });
    else if (isSpell(card)) seat.send({ type: "cast", spell: card, at });
    else seat.send({ type: "deploy", troop: card, at });
  }

  private askForHero(): void {
    const [king, queen] = ["king", "queen"].map((action) => this.seat.keyFor(action)?.toUpperCase());
    const keys = this.seat.byTouch ? "" : `: ${king} for the King, ${queen} for the Queen`;
    this.seat.cue(notice(`Choose a hero first${keys}`));
  }
}
