import { deepFirst } from "../../core/game.ts";
import { entries, lookUp, nameOf } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import type { StoredRun } from "../../runs/archive.ts";
import type { Music } from "../../stage/audio.ts";
import { colour } from "../../stage/palette.ts";
import type { Playfield } from "../../stage/playfield.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import { button, type Card, gap, group, type Logo, type Widget } from "../../stage/widget.ts";
import { clockTime } from "../../stage/words.ts";
import { type App, loadGame } from "../app.ts";
import { backdrop } from "../backdrop.ts";
import { Demo } from "../demo.ts";
import { menuTheme } from "../sounds.ts";
import { resumeStored, showReplays, showSaves } from "./runs.ts";
import { showScores } from "./scores.ts";
import { settingsScreen } from "./settings.ts";
import { showTitle } from "./title.ts";

const logo: Logo = {
  type: "logo",
  text: "Quadcade",
  colours: [colour.cream, colour.gold, colour.orange, colour.magenta],
};

export class MenuScreen implements Screen {
  /** Only there once a front end has asked for a live playfield, so that a terminal's menu stays still. */
  advance?: (seconds: number) => void;
  private readonly cards: Card[];
  /** Null while its UI is loading. */
  private readonly demos = new Map<Entry, Demo | null>();
  private latest: StoredRun | undefined;

  constructor(private readonly app: App) {
    this.cards = entries.map((entry, index) => ({
      type: "card",
      id: nameOf(entry),
      key: String(index + 1),
      label: entry.game.title,
      caption: entry.caption,
      colour: entry.colour,
      poster: entry.poster(),
      playfield: () => this.livePlayfield(entry),
      onPress: () =>
        app.attempt(async () => void (await showTitle(app, entry, { mode: deepFirst(entry.game.modes)[0]?.name }))),
    }));
    this.uncover();
  }

  page(): Page {
    const { app } = this;
    const places = group(
      button("Saved games", "o", () => showSaves(app)),
      button("Replays", "r", () => showReplays(app)),
      button("High scores", "h", () => showScores(app)),
      button("Settings", "t", () => app.open(settingsScreen(app))),
    );
    return {
      playfield: backdrop,
      panel: { bare: true, widgets: [logo, gap, group(...this.cards), gap, ...this.continuation(), places] },
      keys: [
        { keys: [], shown: "←↑↓→", label: "Choose" },
        { keys: ["enter"], label: "Play" },
      ],
    };
  }

  music(): Music {
    return { song: menuTheme };
  }

  help(): Help {
    return {
      title: "Quadcade",
      goal: "Pick a game and play. Every game is recorded as you go, so you can leave at any moment, come back to it, and watch it again.",
      controls: [
        ["←↑↓→ Tab", "Choose"],
        ["Enter Space", "Select"],
        [`1-${entries.length}`, "Go to that game"],
        ["Esc", "Back"],
        ["M", "Mute"],
      ],
    };
  }

  uncover(): void {
    this.app.attempt(async () => {
      this.latest = await this.app.archive.latest("autosaves");
    });
  }

  private continuation(): Widget[] {
    const { latest } = this;
    const entry = latest && lookUp(latest.run.game);
    if (!latest || !entry) return [];
    const label = `Continue ${entry.game.title} from ${clockTime(latest.run.summary.seconds)}`;
    return [group({ ...button(label, "c", () => this.continueLatest()), colour: colour.lime }), gap];
  }

  /** Looks again, since another copy of the arcade may have played on since the button was drawn. */
  private continueLatest(): void {
    const { app } = this;
    app.attempt(async () => {
      this.latest = await app.archive.latest("autosaves");
      if (this.latest) await resumeStored(app, this.latest);
      else app.notify("That game has been finished or deleted in another window.");
    });
  }

  private livePlayfield(entry: Entry): Playfield | undefined {
    if (!this.demos.has(entry)) {
      this.demos.set(entry, null);
      this.app.attempt(async () => void this.demos.set(entry, new Demo(await loadGame(entry))));
      this.advance = (seconds) => {
        if (!this.app.calm) for (const demo of this.demos.values()) demo?.advance(seconds);
      };
    }
    return this.demos.get(entry)?.playfield(true);
  }
}
