import { at } from "../../../core/lists.ts";
import type { Result } from "../../../core/rules.ts";
import type { Music } from "../../../stage/audio.ts";
import { banner, notice, speech } from "../../../stage/cue.ts";
import type { KeyStroke, Pointer } from "../../../stage/input.ts";
import { colour } from "../../../stage/palette.ts";
import type { Scene } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { type Button, button, gap, type Widget } from "../../../stage/widget.ts";
import { capitalised, clockTime, figure, plain } from "../../../stage/words.ts";
import type { Presenter, Recap, Seat } from "../../ui.ts";
import { type ConquestLooks, flagOf, livery } from "../art/looks.ts";
import { songs } from "../art/music.ts";
import type { ConquestKinds } from "../rules/index.ts";
import type { ConquestEvent } from "../rules/state.ts";
import { bindings } from "./bindings.ts";
import { Commander, PERCENT_STEP } from "./commander.ts";
import { arrows } from "./cursor.ts";
import { labelsFor } from "./labels.ts";
import { PauseMenu } from "./pause-menu.ts";
import { reactTo } from "./reactions.ts";
import { sceneOf } from "./scene.ts";

const FAST_FORWARD = 6;
const LOW_SCORE = 60;

export class ConquestPresenter implements Presenter<ConquestKinds, ConquestLooks> {
  private readonly commander: Commander;
  private readonly pauseMenu: PauseMenu;
  /** The level that the labels were made for, and the keys that they had to avoid. */
  private labelled = { for: "", labels: [] as string[] };
  /** The first key of a two-key label. */
  private typed = "";
  private hurrying = false;
  private announced = 0;
  private offeredHurry = false;

  constructor(private readonly seat: Seat<ConquestKinds, ConquestLooks>) {
    this.commander = new Commander(seat);
    this.pauseMenu = new PauseMenu(seat);
  }

  get speed(): number {
    return this.hurrying && this.enemyIsGone ? FAST_FORWARD : 1;
  }

  scene(): Scene<ConquestLooks> {
    const { view, watching, byTouch, flinches } = this.seat;
    const labels = this.labels.map((label) => (!watching && !byTouch && label.startsWith(this.typed) ? label : ""));
    return sceneOf(view, { commander: this.commander, labels, flinches });
  }

  hud(): Hud {
    const { level, strength, score, banked, cheated, side } = this.seat.view;
    const [ours, theirs] = [livery[flagOf(side)], livery[flagOf(1 - side)]];
    const { player, enemy } = strength;
    const name = level.count > 1 ? `${level.number}/${level.count} ${level.title}` : plain(level.title);
    const top: Widget[] = [
      {
        type: "text",
        text: [...name].length > 20 ? `${[...name].slice(0, 19).join("")}…` : name,
        colour: colour.cream,
      },
      gap,
      { type: "stat", label: "You", value: String(player).padStart(3), colour: ours.light },
      {
        type: "meter",
        label: "",
        value: player,
        max: Math.max(1, player + enemy),
        colour: ours.light,
        against: theirs.main,
        width: 12,
      },
      { type: "stat", label: `${this.foe} foe`, value: String(enemy).padEnd(3), colour: theirs.main },
      gap,
      {
        type: "stat",
        label: cheated ? "Cheated" : "Score",
        value: banked > 0 ? `${score}+${banked}` : String(score),
        colour: score <= LOW_SCORE ? colour.red : colour.gold,
      },
    ];
    return { top: [top], bottom: this.seat.watching ? [] : [this.controls()] };
  }

  steer(): void {
    this.pauseMenu.settle();
    const { level } = this.seat.view;
    if (this.announced !== level.number) {
      this.announced = level.number;
      this.hurrying = false;
      this.offeredHurry = false;
      this.commander.clear();
      this.announce();
    } else if (this.enemyIsGone && !this.offeredHurry) {
      this.offeredHurry = true;
      const key = (!this.seat.byTouch && this.seat.keyFor("hurry")) || "Faster";
      this.seat.cue(notice(`The enemy is gone. Take the rest; ${key} fast-forwards.`));
    }
  }

  react(event: ConquestEvent): void {
    this.seat.cue(...reactTo(event, this.seat.view, this.labels));
  }

  press(action: string): void {
    const { commander } = this;
    const way = arrows[action.replace("cursor-", "")];
    this.typed = "";
    if (way) commander.moveCursor(way);
    else if (action.startsWith("send-")) commander.percent = Number(action.replace("send-", ""));
    else if (action === "more" || action === "fewer") commander.slideBy(action === "more" ? 1 : -1);
    else if (action === "cities") commander.chooseAllCities();
    else if (action === "troops") commander.chooseAllTroops();
    else if (action === "also") commander.adding = true;
    else if (action === "enter") commander.enter();
    else if (action === "clear") commander.clear();
    else if (this.enemyIsGone) this.hurrying = !this.hurrying;
    else this.seat.cue(notice("You can fast-forward once the enemy is gone"));
  }

  key({ key, phase }: KeyStroke): boolean {
    const typed = this.typed + key;
    const city = this.seat.view.cities[this.labels.indexOf(typed)];
    const begun = !city && this.labels.some((label) => label.startsWith(typed));
    if (phase === "repeat") return Boolean(city) || begun;
    this.typed = begun ? typed : "";
    if (city) {
      // The line to wherever the pointer was left would only distract.
      if (!this.commander.keyed) this.commander.aim = null;
      this.commander.pick(city);
    }
    return Boolean(city) || begun;
  }

  point(pointer: Pointer): void {
    this.commander.point(pointer);
  }

  menu(resume: () => void): Widget[] {
    return this.seat.view.players > 1 ? [] : this.pauseMenu.widgets(resume);
  }

  heldBack(): ConquestKinds["command"][] {
    return this.pauseMenu.heldBack();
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

  private get enemyIsGone(): boolean {
    const { strength, cities, phase } = this.seat.view;
    return phase === "battle" && strength.enemy === 0 && cities.every(({ owner }) => owner !== "enemy");
  }

  private get labels(): string[] {
    const { view } = this.seat;
    const taken = bindings.map(({ action }) => this.seat.keyFor(action));
    const occasion = `${view.level.number} ${taken}`;
    if (this.labelled.for !== occasion) this.labelled = { for: occasion, labels: labelsFor(view.cities, taken) };
    return this.labelled.labels;
  }

  private announce(): void {
    const { level, phase, seconds, cities } = this.seat.view;
    if (phase === "briefing") this.seat.cue(banner({ text: level.title, colour: colour.cream }, 1.8));
    if (seconds < 1 && level.hint) this.seat.cue(notice(level.hint));
    const roll = cities.map(({ id, owner, population }) => `${at(this.labels, id)}: ${owner}, ${population}`);
    this.seat.cue(speech(roll.join(". ")));
  }

  private controls(): Widget[] {
    const { commander, seat } = this;
    const tool = (label: string, action: string): Button =>
      button(label, seat.keyFor(action), () => this.press(action));
    const onChange = (percent: number): void => {
      commander.percent = percent;
      seat.tried("more");
    };
    const range = { min: PERCENT_STEP, max: 100, step: PERCENT_STEP };
    return [
      {
        type: "slider",
        label: "Send",
        value: commander.percent,
        reading: `${commander.percent}%`,
        ...range,
        wide: true,
        onChange,
      },
      tool("Cities", "cities"),
      this.enemyIsGone
        ? { ...tool("Faster", "hurry"), chosen: this.hurrying, colour: colour.lime }
        : tool("Army", "troops"),
      { ...tool("Clear", "clear"), spent: !commander.hasChosen },
    ];
  }
}
