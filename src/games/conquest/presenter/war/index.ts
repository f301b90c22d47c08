import { range } from "../../../../core/lists.ts";
import type { Result } from "../../../../core/rules.ts";
import type { Music } from "../../../../stage/audio.ts";
import { Cache } from "../../../../stage/cache.ts";
import { apparition, banner, notice, sound } from "../../../../stage/cue.ts";
import { colour } from "../../../../stage/palette.ts";
import type { Scene } from "../../../../stage/scene.ts";
import type { Hud } from "../../../../stage/screen.ts";
import { type Button, button, gap, text, type Widget } from "../../../../stage/widget.ts";
import { capitalised } from "../../../../stage/words.ts";
import type { Presenter, Recap, Seat } from "../../../ui.ts";
import { type ConquestLooks, flagOf, inks } from "../../art/looks.ts";
import { warSongs } from "../../art/war/music.ts";
import { warSounds } from "../../art/war/sounds.ts";
import type { ConquestKinds } from "../../rules/index.ts";
import { idle } from "../../rules/orders.ts";
import type { ConquestEvent } from "../../rules/state.ts";
import type { CityView } from "../../rules/view.ts";
import { costOf } from "../../rules/war/estates.ts";
import type { Route } from "../../rules/war/routes.ts";
import { commanders, works } from "../../rules/war/rows.ts";
import type { SideView } from "../../rules/war/view.ts";
import { BattlePresenter } from "../battle.ts";
import { metIn } from "./guide.ts";
import { COUNTDOWN, standingsBar, statusLine } from "./hud.ts";
import { reactToWar } from "./reactions.ts";
import { recapOf } from "./recap.ts";
import { warScene } from "./scene.ts";
import { type Builder, builders, type Tool, WarSelection, workFor } from "./selection.ts";
import { hasAlly, namer, ownSide, warOf } from "./sides.ts";

const tools: readonly Tool[] = [...builders, "supply", "power", "mark"];
/** Seconds left on the hill's clock from which each is heard. */
const LAST_SECONDS = 10;
/** In characters: what a terminal has left for the status line. */
const STATUS_WIDTH = 33;

export class WarPresenter extends BattlePresenter<WarSelection> implements Presenter<ConquestKinds, ConquestLooks> {
  private readonly supplyRoutes = new Cache<Route | null>();
  /** The level on which the end has come in sight. Its music does not turn back. */
  private tenseOn = 0;
  private hillSecondsLeft = Infinity;

  constructor(seat: Seat<ConquestKinds, ConquestLooks>) {
    super(seat, new WarSelection(seat));
  }

  scene(beside: readonly this[] = []): Scene<ConquestLooks> {
    const isIn = ({ view }: WarSelection): boolean => beside.length === 0 || ownSide(view).status === "fighting";
    const selections = [this, ...beside].map(({ selection }) => selection).filter(isIn);
    return warScene(this.seat.view, { ...this.overlayWith(beside), selections }, selections, this.supplyRoutes);
  }

  hud(beside: readonly this[] = []): Hud {
    const { view, watching } = this.seat;
    const top = [standingsBar(view, namer(this.seat))];
    if (beside.length === 0) return { top, bottom: watching ? [] : [this.toolBar(), this.orderBar()] };
    return { top, bottom: [this, ...beside].map((each) => each.ownRow(each.sharedTools())) };
  }

  override steer(): void {
    super.steer();
    // On a shared screen the first seat counts for all.
    if (!this.seat.shared || this.seat.view.side === 0) this.countDownHill();
  }

  react(event: ConquestEvent): void {
    this.seat.cue(...reactToWar(event, this.seat.view, this.labels, this.seat.shared));
  }

  override menu(resume: () => void): Widget[] {
    const { seat } = this;
    const surrender = (): void => {
      seat.send({ type: "surrender" });
      resume();
    };
    const ask = (): void => seat.confirm("Give up this battle? It counts as a loss.", "Surrender", surrender);
    if (!seat.shared) return [...super.menu(resume), button("Surrender", "u", ask)];
    const isIn = ownSide(seat.view).status === "fighting";
    return isIn ? [button(`${seat.nameOf(seat.view.side)} surrenders`, undefined, ask)] : [];
  }

  music(): Music {
    const { view } = this.seat;
    const { sides, limitsFallIn } = warOf(view);
    const { player, ally, enemy } = view.strength;
    const ours = (player + ally) / Math.max(1, player + ally + enemy);
    const isLopsided = view.seconds > 90 && (ours > 0.65 || ours < 0.15);
    if (limitsFallIn <= COUNTDOWN || this.king.left <= COUNTDOWN / 2 || isLopsided) this.tenseOn = view.level.number;
    if (this.tenseOn === view.level.number) return { song: warSongs.reckoning };
    return { song: sides.length > 2 ? warSongs.crowns : warSongs.muster };
  }

  recap(result: Result): Recap {
    return recapOf(this.seat.view, result, namer(this.seat));
  }

  met(): string[] {
    return metIn(this.seat.view);
  }

  /** Homes are dealt by the dice, so the player is shown theirs. */
  protected begin(): void {
    const { view, cue, shared, nameOf } = this.seat;
    if (view.phase !== "briefing") return;
    const shade = inks[flagOf(view.side)];
    const people = range(view.players).map((side) => `${nameOf(side)} is ${flagOf(side)}`);
    const detail = shared ? people.join(", ") : `You are ${flagOf(view.side)}`;
    cue(banner({ text: view.level.title, detail, colour: shared ? colour.cream : shade }, 1.4));
    for (const { x, y } of view.cities.filter(({ owner }) => owner === "player")) {
      cue(apparition(3.2, (age) => ({ look: "ripple", x, y, age: (4 * age) % 1, radius: 70, shade })));
    }
  }

  protected act(action: string): void {
    const { selection, seat } = this;
    const tool = tools.find((each) => each === action);
    if (tool === "mark" && !hasAlly(seat.view)) seat.cue(notice("You have no ally to show it to"));
    else if (tool) selection.use(tool);
    else selection.cycle(hasAlly(seat.view) ? [...builders, "mark"] : builders);
    if ((seat.byTouch || seat.shared) && selection.armed) seat.cue(notice(statusLine(seat.view, selection)));
  }

  /** Who holds the hill, and the seconds that they still need. */
  private get king(): { holder?: SideView; left: number } {
    const { view } = this.seat;
    const { hill, sides } = warOf(view);
    const holder = hill ? sides.find(({ side }) => side === view.cities[hill.city]?.side) : undefined;
    return { holder, left: hill && holder ? Math.ceil(hill.seconds - holder.held) : Infinity };
  }

  private countDownHill(): void {
    const { holder, left } = this.king;
    if (left === this.hillSecondsLeft) return;
    this.hillSecondsLeft = left;
    if (left <= LAST_SECONDS) this.seat.cue(sound(warSounds.tick));
    if (holder && left === 2 * LAST_SECONDS) {
      this.seat.cue(
        sound(warSounds.toll),
        notice(`${namer(this.seat)(holder)} will have won the hill in ${left} seconds`),
      );
    }
  }

  private toolButton(label: string, tool: Tool): Button {
    return { ...this.tool(label, tool), id: tool, chosen: this.selection.armed === tool };
  }

  /** With its price for the city that is pointed at, or the first of those chosen that can pay it. */
  private buildButton(tool: Builder): Button {
    const { cities, aimedCity } = this.selection;
    const { figures } = warOf(this.seat.view);
    const canPay = (city: CityView): boolean => idle(city) >= (costOf(figures, city, workFor(tool, city)) ?? Infinity);
    const city = cities.find(canPay) ?? cities[0] ?? (aimedCity?.owner === "player" ? aimedCity : undefined);
    const form = city ?? { building: "town", level: 1 };
    const work = workFor(tool, form);
    const cost = costOf(figures, form, work);
    const spent = city !== undefined && !canPay(city);
    // The price of raising depends on the town. Spaces hold its place, so that the other buttons stay put.
    const price = work === "raise" && !city ? "  " : (cost ?? "--");
    return { ...this.toolButton(`${works[work].title} ${price}`, tool), spent };
  }

  private toolBar(): Button[] {
    const { byTouch, shared } = this.seat;
    const { commander, charge } = ownSide(this.seat.view);
    // "Forced march" is too long for a button.
    const name = capitalised((commander && commanders[commander].power.split(" ").at(-1)) ?? "Power");
    const label = charge < 1 ? `${name} ${Math.floor(100 * charge)}%` : `${name}!`;
    return [
      ...builders.map((tool) => this.buildButton(tool)),
      this.toolButton("Supply", "supply"),
      { ...this.toolButton(label, "power"), spent: charge < 1, colour: colour.lime },
      ...(hasAlly(this.seat.view) && !byTouch && !shared ? [this.toolButton("Mark", "mark")] : []),
    ];
  }

  /** One row has to hold them. Keys and gamepads do without a button for all cities, and allies can simply point. */
  private sharedTools(): Widget[] {
    const { view } = this.seat;
    if (ownSide(view).status !== "fighting") return [text("Out of the battle", colour.steel)];
    // A gamepad's one button goes through the works.
    const tools = this.toolBar().map((tool) =>
      tool.id === "raise" && !tool.key ? { ...tool, key: this.seat.keyFor("works") } : tool,
    );
    return this.seat.keyFor("cities") ? tools : [...tools, this.allOrNone()];
  }

  private allOrNone(): Button {
    const { hasChosen, armed } = this.selection;
    return hasChosen || armed !== null ? this.tool("Clear", "clear") : this.tool("Cities", "cities");
  }

  /** A phone has no room for the status line, and so has room for Mark. */
  private orderBar(): Widget[] {
    const { selection, seat } = this;
    const all = this.allOrNone();
    if (seat.byTouch)
      return [this.shareSlider(), all, ...(hasAlly(seat.view) ? [this.toolButton("Mark", "mark")] : [])];
    const status = [...statusLine(seat.view, selection)].slice(0, STATUS_WIDTH).join("");
    return [
      this.shareSlider(),
      { type: "text", text: status, colour: selection.armed ? colour.gold : colour.silver },
      gap,
      all,
    ];
  }
}
