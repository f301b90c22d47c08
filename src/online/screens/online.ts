import type { App } from "../../arcade/app.ts";
import { backdrop } from "../../arcade/backdrop.ts";
import { backKey, choosing, heading } from "../../arcade/screens/dialogs.ts";
import { colour } from "../../stage/palette.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, text, type Widget } from "../../stage/widget.ts";
import { plain } from "../../stage/words.ts";
import type { Identity } from "../identity.ts";
import { showNewRoom } from "../rooms/screens/new-room.ts";
import { waysToMeet } from "../rooms/screens/room-list.ts";
import { showAccount } from "./account.ts";
import { backButton, Online, Remote } from "./common.ts";
import { showDaily } from "./daily.ts";
import { showLevels } from "./levels.ts";
import { showRatings, showTables } from "./tables.ts";

/** The way in to all that a server offers. */
class OnlineScreen implements Screen {
  private readonly me: Remote<Identity | null>;

  constructor(private readonly online: Online) {
    this.me = new Remote(online.app, async () => (await online.known()) ?? null);
    this.uncover();
  }

  page(): Page {
    const { online } = this;
    const { app, host } = online;
    const widgets: Widget[] = [
      heading("Online", colour.sky),
      ...this.me.show((me) => [text(me ? `${plain(me.player.name)}, at ${host}` : `At ${host}`, colour.steel)]),
      gap,
      text("Play with others", colour.cream),
      group(...waysToMeet(online)),
      gap,
      text("Play for a place in the tables", colour.cream),
      group(
        button("Ranked game", "p", () => showNewRoom(online, true)),
        button("Daily challenge", "d", () => showDaily(online)),
        button("Players' levels", "l", () => showLevels(online)),
      ),
      gap,
      text("See how you stand", colour.cream),
      group(
        button("Ranked tables", "t", () => showTables(online)),
        button("Duel ratings", "r", () => showRatings(online)),
        button("Your account", "a", () => showAccount(online)),
      ),
      gap,
      group(backButton(app)),
    ];
    return { playfield: backdrop, panel: { widgets }, keys: [...choosing, backKey(app)] };
  }

  help(): Help {
    return {
      title: "Online",
      goal: `Play with others at ${this.online.host}. A game is ranked there only if it is played live in a room, alone or together. There is no signing up: this device gets a name and a secret when it first needs them.`,
      controls: [
        ["←↑↓→ Tab", "Choose"],
        ["Enter Space", "Select"],
        ["[ ]", "Previous, next page of a list"],
        ["Esc", "Back"],
      ],
    };
  }

  uncover(): void {
    this.me.refresh();
  }
}

export function showOnline(app: App, server: string): void {
  app.open(new OnlineScreen(new Online(app, server)));
}
