import { deepFirst } from "../../core/game.ts";
import type { Listing } from "../../games/entry.ts";
import { listingOf, listings } from "../../games/listings.ts";
import type { StoredRun } from "../../runs/archive.ts";
import type { Music } from "../../stage/audio.ts";
import { colour } from "../../stage/palette.ts";
import type { Playfield } from "../../stage/playfield.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import { button, type Card, gap, group, idOf, type Logo, type Widget } from "../../stage/widget.ts";
import { clockTime } from "../../stage/words.ts";
import { type App, loadGame } from "../app.ts";
import { backdrop } from "../backdrop.ts";
import { Demo } from "../demo.ts";
import { menuTheme } from "../sounds.ts";
import type { Standings } from "../standings.ts";
import { settingsScreen } from "./settings.ts";

// These screens need every game's rules, which would hold up the first frame.
const runsScreens = (): Promise<typeof import("./runs.ts")> => import("./runs.ts");

async function showGame(app: App, listing: Listing): Promise<void> {
  const [entry, { showTitle }] = await Promise.all([listing.load(), import("./title.ts")]);
  await showTitle(app, entry, { mode: deepFirst(entry.game.modes)[0]?.name });
}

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
  private readonly demos = new Map<Listing, Demo | null>();
  private latest: StoredRun | undefined;
  private standings: Standings | undefined;
  /** Work that begins with the next frame, so that nothing which could be shown waits for it. */
  private chore: (() => Promise<void>) | undefined;

  constructor(private readonly app: App) {
    this.cards = listings.map((listing, index) => ({
      type: "card",
      id: listing.name,
      key: String(index + 1),
      label: listing.title,
      caption: listing.caption,
      facts: [],
      colour: listing.colour,
      poster: listing.poster(),
      playfield: () => this.livePlayfield(listing),
      onPress: () => app.attempt(() => showGame(app, listing)),
    }));
    this.uncover();
  }

  page(): Page {
    const { app, standings, chore } = this;
    this.chore = undefined;
    if (chore) app.meanwhile(chore);
    const cards = this.cards.map((card) => standings?.onto(card, idOf(card)) ?? card);
    const showToday = (): void => app.attempt(async () => (await import("./today.ts")).showToday(app));
    const today = button(standings ? `Today: ${standings.todayInBrief}` : "Today", "d", showToday);
    const ways = group(...this.continuation(), { ...today, id: "Today", colour: colour.cream });
    const places = group(
      button("Saved games", "o", () => app.attempt(async () => (await runsScreens()).showSaves(app))),
      button("Replays", "r", () => app.attempt(async () => (await runsScreens()).showReplays(app))),
      button("High scores", "h", () => app.attempt(async () => (await import("./scores.ts")).showScores(app))),
      button("Medals", "e", () => app.attempt(async () => (await import("./medals.ts")).showMedals(app))),
      ...this.wayOnline(),
      button("Settings", "t", () => app.open(settingsScreen(app))),
    );
    return {
      playfield: backdrop,
      panel: { bare: true, widgets: [logo, group(...cards), gap, ways, gap, places] },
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
        [`1-${listings.length}`, "Go to that game"],
        ["D", "Today's challenges"],
        ["Esc", "Back"],
        ["M", "Mute"],
      ],
    };
  }

  uncover(): void {
    this.chore = () => this.readStandings();
    this.app.attempt(async () => {
      this.latest = await this.app.archive.latest("autosaves");
    });
  }

  private async readStandings(): Promise<void> {
    const standings = await (await import("../standings.ts")).Standings.read(this.app);
    this.standings = standings;
    this.chore ??= () => standings.catchUp(this);
  }

  private wayOnline(): Widget[] {
    const { app } = this;
    const { server } = app.platform;
    if (!server) return [];
    const open = async (): Promise<void> => (await import("../../online/screens/online.ts")).showOnline(app, server);
    return [{ ...button("Online", "n", () => app.attempt(open)), colour: colour.sky }];
  }

  private continuation(): Widget[] {
    const { latest } = this;
    const listing = latest && listingOf(latest.run.game);
    if (!latest || !listing) return [];
    const label = `Continue ${listing.title} from ${clockTime(latest.run.summary.seconds)}`;
    return [{ ...button(label, "c", () => this.continueLatest()), colour: colour.lime }];
  }

  /** Looks again, since another copy of the arcade may have played on since the button was drawn. */
  private continueLatest(): void {
    const { app } = this;
    app.attempt(async () => {
      this.latest = await app.archive.latest("autosaves");
      if (this.latest) await (await runsScreens()).resumeStored(app, this.latest);
      else app.notify("That game has been finished or deleted in another window.");
    });
  }

  private livePlayfield(listing: Listing): Playfield | undefined {
    if (!this.demos.has(listing)) {
      this.demos.set(listing, null);
      this.app.meanwhile(async () => void this.demos.set(listing, new Demo(await loadGame(await listing.load()))));
      this.advance = (seconds) => {
        if (!this.app.calm) for (const demo of this.demos.values()) demo?.advance(seconds);
      };
    }
    return this.demos.get(listing)?.playfield(true);
  }
}
