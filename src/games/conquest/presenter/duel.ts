import type { Result } from "../../../core/rules.ts";
import type { Music } from "../../../stage/audio.ts";
import { banner, notice } from "../../../stage/cue.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { gap, type Widget } from "../../../stage/widget.ts";
import { capitalised, clockTime, figure, plain } from "../../../stage/words.ts";
import type { Presenter, Recap, Seat } from "../../ui.ts";
import { type ConquestLooks, flagOf, livery } from "../art/looks.ts";
import { songs } from "../art/music.ts";
import { isEnemyHopeless } from "../rules/hopeless.ts";
import type { ConquestKinds } from "../rules/index.ts";
import type { ConquestEvent } from "../rules/state.ts";
import { BattlePresenter } from "./battle.ts";
import { reactTo } from "./reactions.ts";
import { duelScene } from "./scene.ts";
import { Selection } from "./selection.ts";

const FAST_FORWARD = 6;
const LOW_SCORE = 60;

/** Every mode but War: blue against red, on ground that is only scenery. */
export class DuelPresenter extends BattlePresenter<Selection> implements Presenter<ConquestKinds, ConquestLooks> {
  private hurrying = false;
  private offeredHurry = false;

  constructor(seat: Seat<ConquestKinds, ConquestLooks>) {
    super(seat, new Selection(seat));
  }

  get speed(): number {
    return this.hurrying && this.canHurry ? FAST_FORWARD : 1;
  }

  scene(beside: readonly this[] = []): Scene<ConquestLooks> {
    return duelScene(this.seat.view, this.overlayWith(beside));
  }

  hud(beside: readonly this[] = []): Hud {
    const { level, strength, score, banked, cheated, side } = this.seat.view;
    const [ours, theirs] = [livery[flagOf(side)], livery[flagOf(1 - side)]];
    const { player, enemy } = strength;
    const name = level.count > 1 ? `${level.number}/${level.count} ${level.title}` : plain(level.title);
    const isNamed = this.seat.shared || (this.seat.watching && this.seat.view.players > 1);
    const top: Widget[] = [
      {
        type: "text",
        text: [...name].length > 20 ? `${[...name].slice(0, 19).join("")}…` : name,
        colour: colour.cream,
      },
      gap,
      {
        type: "stat",
        label: isNamed ? this.seat.nameOf(side) : "You",
        value: String(player).padStart(3),
        colour: ours.light,
      },
      {
        type: "meter",
        label: "",
        value: player,
        max: Math.max(1, player + enemy),
        colour: ours.light,
        against: theirs.main,
        width: 12,
      },
      {
        type: "stat",
        label: isNamed ? this.seat.nameOf(1 - side) : `${this.foe} foe`,
        value: String(enemy).padEnd(3),
        colour: theirs.main,
      },
      gap,
      {
        type: "stat",
        label: cheated ? "Cheated" : "Score",
        value: banked > 0 ? `${score}+${banked}` : String(score),
        colour: score <= LOW_SCORE ? colour.red : colour.gold,
      },
    ];
    const rows = [this, ...beside].map((each) =>
      beside.length > 0 ? each.ownRow(each.tools()) : [{ ...each.shareSlider(), wide: true }, ...each.tools()],
    );
    return { top: [top], bottom: this.seat.watching ? [] : rows };
  }

  override steer(): void {
    super.steer();
    if (!this.canHurry || this.offeredHurry) return;
    this.offeredHurry = true;
    const key = (!this.seat.byTouch && this.seat.keyFor("hurry")) || "Faster";
    this.seat.cue(notice(`The enemy's cause is hopeless. Take the rest; ${key} fast-forwards.`));
  }

  react(event: ConquestEvent): void {
    this.seat.cue(...reactTo(event, this.seat.view, this.labels, this.seat.shared));
  }

  music(): Music {
    const { level, score } = this.seat.view;
    return { song: songs[level.season], pace: score <= LOW_SCORE ? 1.2 : 1 };
  }

  recap(result: Result): Recap {
    const { level, cities, score, seconds, players } = this.seat.view;
    const held = cities.filter(({ owner }) => owner === "player").length;
    const defeat = score === 0 ? "The score ran out." : "Your last city has fallen.";
    const conquered = players > 1 ? "Your rival's last city has fallen." : "Every city flies your flag.";
    const victory = level.count > 1 ? "All four seasons are yours." : conquered;
    return {
      message: result === "won" ? victory : defeat,
      reached: level.number,
      figures: [
        level.count > 1 ? ["Level", `${level.number} of ${level.count}`] : ["Time", clockTime(seconds)],
        ["Cities", `${figure(held)} of ${cities.length}`],
        ["Enemy", this.foe],
      ],
    };
  }

  /** The computer goes by its difficulty, and a person by their colour. */
  private get foe(): string {
    const { players, side, difficulty } = this.seat.view;
    return capitalised(players > 1 ? flagOf(1 - side) : difficulty);
  }

  private get canHurry(): boolean {
    return isEnemyHopeless(this.seat.view);
  }

  protected begin(): void {
    const { level, phase } = this.seat.view;
    this.hurrying = false;
    this.offeredHurry = false;
    if (phase === "briefing") this.seat.cue(banner({ text: level.title, colour: colour.cream }, 1.8));
  }

  protected act(): void {
    if (this.canHurry) this.hurrying = !this.hurrying;
    else this.seat.cue(notice("You can fast-forward once the enemy's cause is hopeless"));
  }

  private tools(): Widget[] {
    return [
      this.tool("Cities", "cities"),
      this.canHurry
        ? { ...this.tool("Faster", "hurry"), chosen: this.hurrying, colour: colour.lime }
        : this.tool("Army", "troops"),
      { ...this.tool("Clear", "clear"), spent: !this.selection.hasChosen },
    ];
  }
}
