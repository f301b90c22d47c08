import type { Arcade } from "../arcade/arcade.ts";
import { PlayScreen } from "../arcade/screens/play.ts";
import { within } from "../core/problem.ts";
import type { Screen } from "../stage/screen.ts";

/** Which of the arcade's entries in the browser's history this is, from 0; undefined if a link has just made it. */
function currentEntry(): number | undefined {
  return history.state?.entry;
}

/** Opens what the `#` part of an address holds, or names at the server. */
async function openLink(arcade: Arcade, link: string): Promise<void> {
  const { server } = arcade.platform;
  if (server && /^#[rl]=/.test(link)) {
    return (await import("../online/screens/open-link.ts")).openShortLink(arcade, server + link);
  }
  if (link.startsWith("#room=")) {
    return (await import("../online/rooms/screens/enter.ts")).openRoomLink(arcade, link);
  }
  const { unpackLink } = await import("../runs/link.ts");
  const content = within("The link", () => unpackLink(link));
  if (content) await (await import("../arcade/open-file.ts")).openLinkContent(arcade, content);
}

/**
 * Ties the screens to the address bar. A link opens its run or level, and stays in the address for as long as that
 * is what a reload should bring back. Back goes up one screen.
 *
 * The history has at least one entry for each screen. Entries are never taken off, which a page can do only by
 * travelling, and that would race with the player.
 */
export class Address {
  private entry = currentEntry() ?? 0;
  /** The `#` part that each shared run or level came by. */
  private readonly links = new WeakMap<Screen, string>();
  /** The link that is being opened, if any. */
  private opening = "";
  /** The top screen when the address was last written, or null if it has to be written again. */
  private written: Screen | null = null;

  constructor(private readonly arcade: Arcade) {
    addEventListener("popstate", () => this.arrive());
    this.open(location.hash);
  }

  /** Called for every frame. */
  follow(): void {
    const { screens } = this.arcade;
    const top = screens.at(-1) ?? null;
    if (top === this.written || currentEntry() !== this.entry) return;
    this.written = top;
    const url = location.pathname + location.search + this.link();
    history.replaceState({ entry: this.entry }, "", url);
    while (this.entry < screens.length - 1) history.pushState({ entry: ++this.entry }, "", url);
  }

  /** None under a game, or a reload would open it again over the game that came of it. A room's is the way back in. */
  private link(): string {
    const room = this.arcade.screens.findLast(({ link }) => link);
    const last = this.arcade.screens.findLast((screen) => screen instanceof PlayScreen || this.links.has(screen));
    return this.opening || (room?.link ?? (last && this.links.get(last)) ?? "");
  }

  private arrive(): void {
    const [from, to] = [this.entry, currentEntry()];
    this.entry = to ?? from + 1;
    this.written = null;
    if (to === undefined) this.open(location.hash);
    else if (to < from && !this.arcade.atMenu) this.arcade.goUp();
    // Above the menu is wherever the player came from, and the entries between stand for screens that have closed.
    else if (to < from) history.go(-to - 1);
  }

  private open(link: string): void {
    const { arcade } = this;
    history.replaceState({ entry: this.entry }, "");
    if (link === "") return;
    this.opening = link;
    arcade.interrupt();
    arcade.attempt(async () => {
      try {
        const before = arcade.screens.at(-1);
        await openLink(arcade, link);
        const opened = arcade.screens.at(-1);
        if (opened && opened !== before) this.links.set(opened, link);
      } finally {
        this.opening = "";
        this.written = null;
      }
    });
  }
}
