import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { clamp } from "../../core/maths.ts";
import { marked, modePlayed, originOf, type Run } from "../../runs/run.ts";
import { writeRun } from "../../runs/run-file.ts";
import { Timeline } from "../../runs/timeline.ts";
import type { Music } from "../../stage/audio.ts";
import type { Banner } from "../../stage/cue.ts";
import { colour } from "../../stage/palette.ts";
import type { Help, Page, Screen, Shortcut } from "../../stage/screen.ts";
import { button, text, type Widget } from "../../stage/widget.ts";
import { capitalised, clockTime, figure, plain } from "../../stage/words.ts";
import { type App, type LoadedGame, loadGame } from "../app.ts";
import { ReplayDriver } from "../drivers.ts";
import { bindingsOf } from "../keymap.ts";
import { Presentation } from "../presentation.ts";
import { sessionFrom } from "../sessions.ts";
import { exportRun, share, withFiles } from "../transfer.ts";
import { backKey } from "./dialogs.ts";
import { saveAs } from "./save-as.ts";

const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];
const SKIP_SECONDS = 5;
/** A jump to a big moment lands this long before it. */
const RUN_UP_SECONDS = 2;
/** Any faster, and the sounds would be a din. */
const LOUDEST_SPEED = 2;
/** As much of a name as the result screen takes. A file can hold more. */
const NAME_LENGTH = 16;

function shortName(name: string): string {
  return [...plain(name)].slice(0, NAME_LENGTH).join("");
}

/** The last effects are given this long, and then the picture is still. */
export const AFTERGLOW_SECONDS = 1;

const help: Help = {
  title: "Replay",
  goal: "Watch a game at any speed, go back and forth in it, or take over and play on from any moment. The marks on the timeline are its big moments.",
  controls: [
    ["Space P", "Pause"],
    ["← →", `Back or on by ${SKIP_SECONDS} seconds`],
    ["↑ ↓", "Faster, slower"],
    [", .", "One tick back or on"],
    ["[ ]", "Previous, next big moment"],
    ["Home End", "Start, end"],
    ["T", "Take over here"],
    ["V", "Keep it in Saved games"],
    ["L", "Share as a link"],
  ],
};

class ReplayScreen implements Screen {
  private driver: ReplayDriver;
  private presentation: Presentation;
  private speed = 1;
  private paused = false;
  private afterglow = 0;

  constructor(
    private readonly app: App,
    private readonly loaded: LoadedGame,
    private readonly timeline: Timeline,
    match: Match,
  ) {
    [this.driver, this.presentation] = this.stage(match);
  }

  page(smooth: boolean): Page {
    const { app, timeline, tick, author } = this;
    const { run, rules } = timeline.playback;
    const second = rules.ticksPerSecond;
    const seeking = (keys: string[], by: number): Shortcut => ({
      keys,
      repeats: true,
      onPress: () => this.seek(tick + by),
    });
    const page = this.presentation.page(smooth && !this.paused, this.speed);
    return {
      ...page,
      // The game's own last bar gives way, so that the scene keeps the room it was made for.
      bottom: [...(page.bottom ?? []).slice(0, -1), this.transport()],
      banner: tick >= timeline.end ? this.verdict() : page.banner,
      keys: [
        { keys: ["space", "p"], onPress: () => this.togglePause() },
        { keys: [], shown: "←→", label: "Seek" },
        { keys: [], shown: "↑↓", label: "Speed" },
        { keys: ["t"], label: "Take over", onPress: () => this.takeOver() },
        { keys: ["l"], label: "Link", onPress: () => share(app, { kind: "run", text: writeRun(run) }) },
        { keys: ["v"], label: "Keep", onPress: () => saveAs(app, run, author ? `${author}'s game` : "A replay") },
        ...withFiles(app, { keys: ["x"], label: "Export", onPress: () => exportRun(app, run) }),
        backKey(app),
        seeking(["left"], -SKIP_SECONDS * second),
        seeking(["right"], SKIP_SECONDS * second),
        seeking(["home"], -tick),
        seeking(["end"], timeline.end),
        { keys: ["up", "+", "="], onPress: () => this.shift(1) },
        { keys: ["down", "-"], onPress: () => this.shift(-1) },
        { keys: [","], repeats: true, onPress: () => this.stepBy(-1) },
        { keys: ["."], repeats: true, onPress: () => this.stepBy(1) },
        { keys: ["[", "pageup"], onPress: () => this.jump(-1) },
        { keys: ["]", "pagedown"], onPress: () => this.jump(1) },
      ],
    };
  }

  advance(seconds: number): void {
    if (this.paused || this.afterglow >= AFTERGLOW_SECONDS) return;
    if (this.tick >= this.timeline.end) this.afterglow += seconds;
    if (this.afterglow >= AFTERGLOW_SECONDS) {
      [this.driver, this.presentation] = this.stage(this.driver.match);
      return;
    }
    this.presentation.muted = this.speed > LOUDEST_SPEED;
    this.presentation.advance(seconds * this.speed, this.driver);
  }

  music(): Music | null {
    return this.paused || this.tick >= this.timeline.end ? null : this.presentation.presenter.music();
  }

  help(): Help {
    return {
      ...help,
      controls: [...help.controls, ...withFiles<[string, string]>(this.app, ["X", "Export to a file"])],
    };
  }

  interrupt(): void {
    this.paused = true;
  }

  private get tick(): number {
    return this.driver.match.tick;
  }

  /** A damaged file may name a seat that its game lacks. */
  private seatIn(match: Match): number {
    return Math.min(this.timeline.playback.run.summary.seat ?? 0, match.seats - 1);
  }

  /** Who the run says played it. */
  private get author(): string {
    return shortName(this.timeline.playback.run.summary.player ?? "");
  }

  private stage(match: Match): [ReplayDriver, Presentation] {
    const { app, loaded, timeline } = this;
    const { summary } = timeline.playback.run;
    const bindings = bindingsOf(loaded, modePlayed(summary), app.settings);
    return [
      new ReplayDriver(match, timeline.playback, timeline.end),
      new Presentation({
        ui: loaded.ui,
        match,
        app,
        seat: this.seatIn(match),
        bindings: () => bindings,
        names: summary.seatNames?.map(shortName),
      }),
    ];
  }

  private seek(tick: number): void {
    const { app } = this;
    app.attempt(async () => {
      const match = await app.withProgress("Seeking", this.timeline.seeking(tick, this.driver.match));
      [this.driver, this.presentation] = this.stage(match);
      this.afterglow = 0;
    });
  }

  private transport(): Widget[] {
    const { timeline, tick, speed, author } = this;
    const second = timeline.playback.rules.ticksPerSecond;
    const pace = speed < 1 ? `1/${1 / speed}×` : `${speed}×`;
    return [
      {
        ...button(this.paused || tick >= timeline.end ? "Play " : "Pause", "space", () => this.togglePause()),
        id: "pause",
      },
      {
        type: "slider",
        label: "Replay",
        wide: true,
        value: tick,
        min: 0,
        max: timeline.end,
        step: 1,
        notches: timeline.moments.map((moment) => moment.tick),
        reading: `${clockTime(tick / second)} / ${clockTime(timeline.end / second)}`,
        onChange: (value) => this.seek(value),
      },
      {
        ...button(pace.padStart(4), undefined, () => this.shift(speed === speeds.at(-1) ? -speeds.length : 1)),
        id: "speed",
      },
      ...(author ? [text(`by ${author}`, colour.cream)] : []),
    ];
  }

  private verdict(): Banner {
    const { match } = this.driver;
    const seat = this.seatIn(match);
    const [result, standing] = [match.resultFor(seat), match.standingFor(seat)];
    const word = result === "won" ? "Won" : result === "lost" ? "Lost" : "The end";
    return {
      text: word,
      detail: `Score ${figure(standing.score)}`,
      colour: result === "lost" ? colour.red : colour.gold,
      high: true,
    };
  }

  private togglePause(): void {
    const over = this.tick >= this.timeline.end;
    if (over) this.seek(0);
    this.paused = !over && !this.paused;
  }

  private shift(gears: number): void {
    this.speed = at(speeds, clamp(speeds.indexOf(this.speed) + gears, 0, speeds.length - 1));
  }

  private stepBy(ticks: number): void {
    this.paused = true;
    this.seek(this.tick + ticks);
  }

  private jump(direction: 1 | -1): void {
    const { moments, playback } = this.timeline;
    const runUp = RUN_UP_SECONDS * playback.rules.ticksPerSecond;
    const moment =
      direction > 0
        ? moments.find(({ tick }) => tick - runUp > this.tick)
        : moments.findLast(({ tick }) => tick < this.tick);
    this.seek(moment ? moment.tick - runUp : direction * this.timeline.end);
    if (moment) this.app.notify(moment.title);
  }

  private takeOver(): void {
    const { app, loaded, timeline } = this;
    if (this.driver.match.result) {
      app.notify("The game is over here. Go back a little, then take over.");
      return;
    }
    this.paused = true;
    app.play(sessionFrom(app, loaded, this.driver.match.fork(), marked(originOf(timeline.playback.run), "taken-over")));
  }
}

export async function openReplay(app: App, run: Run, fromSecond = 0): Promise<void> {
  const { findEntry, playbackOf } = await import("../../games/catalogue.ts");
  const playback = playbackOf(run);
  const loaded = await loadGame(findEntry(run.game));
  const timeline = await app.withProgress(
    "Opening the replay",
    Timeline.building(playback, (event) => loaded.ui.moment(event)),
  );
  const match = await app.withProgress("Seeking", timeline.seeking(fromSecond * playback.rules.ticksPerSecond));
  app.open(new ReplayScreen(app, loaded, timeline, match));
  if (timeline.fault) app.notify(`${capitalised(timeline.fault)} Showing what can be trusted.`);
}

export function watch(app: App, run: Run): void {
  app.attempt(() => openReplay(app, run));
}
