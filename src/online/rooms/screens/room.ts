import { type App, type LoadedGame, loadGame, type Session } from "../../../arcade/app.ts";
import { chime } from "../../../arcade/sounds.ts";
import { findEntry } from "../../../games/catalogue.ts";
import { inSlices } from "../../../runs/job.ts";
import type { MatchRequest } from "../../../runs/match-request.ts";
import { RUN_ENDING } from "../../../runs/run-file.ts";
import type { Help, Page, Screen } from "../../../stage/screen.ts";
import { askName, Online } from "../../screens/common.ts";
import { linkTo, type RoomAddress } from "../link.ts";
import type { LiveRun } from "../live-run.ts";
import { HOLD_SECONDS, type RoomState } from "../protocol.ts";
import type { RoomVisit } from "../visit.ts";
import { askToLeave, type Table } from "./in-game.ts";
import { lobbyPage } from "./lobby.ts";
import { sharedSession, soloSession } from "./session.ts";

/** One game, from when its log has come. */
interface Showing {
  table: Table;
  /** Null while the log is being played, and the game's art loaded. */
  session: Session | null;
  /** The play screen, once it has opened. */
  screen?: Screen;
  /** The hash of what has been stored of it. */
  stored?: string;
  /** What had stopped its news in the last frame, if anything. */
  stop?: "over" | "ended" | "lost" | false;
}

/** Stays under all the screens of a room: it keeps the visit going, and opens and closes each game. */
export class RoomScreen implements Screen {
  readonly runsCovered = true;
  private loaded: Promise<LoadedGame> | undefined;
  private showing: Showing | null = null;
  /** Real seconds since it opened. */
  private age = 0;

  /** `again` opens another room for a game alone. */
  constructor(
    private readonly app: App,
    private readonly visit: RoomVisit,
    private readonly address: RoomAddress,
    private readonly again: (request: MatchRequest) => void,
  ) {
    visit.onCall = (news) => {
      if (app.platform.beckon?.(news)) app.sound(chime);
    };
  }

  get link(): string | undefined {
    const { server, code } = this.address;
    return server === this.app.platform.server && !this.visit.ended ? linkTo({ server: "", code }) : undefined;
  }

  page(): Page {
    const { app, visit, showing } = this;
    const hasLeftGame = showing?.screen && !showing.table.live.final;
    return lobbyPage({
      app,
      visit,
      link: linkTo(this.address),
      waited: this.age,
      copyLink: () => this.copyLink(),
      rename: () => this.rename(),
      leave: () => (showing ? askToLeave(showing.table) : app.close(this)),
      resume: hasLeftGame ? () => this.prepare(showing.table.live) : undefined,
    });
  }

  advance(seconds: number): void {
    const { app, visit } = this;
    this.age += seconds;
    visit.update();
    for (const notice of visit.notices.splice(0)) app.notify(notice);
    if (visit.room && !visit.ended && !this.loaded) this.settleIn(visit.room);
    if (visit.live && visit.live !== this.showing?.table.live && !visit.ended) this.prepare(visit.live);
    if (this.showing) this.follow(this.showing);
  }

  help(): Help {
    return {
      title: "A room",
      goal: `Anyone with the link can come in, from a terminal or a browser. The game starts when every seat is ready, and whoever comes later watches. If you are cut off, open the link again within ${HOLD_SECONDS} seconds.`,
      controls: [
        ["R", "Ready, or not"],
        ["C", "Copy the link"],
        ["N", "Change your name"],
        ["S", "Say something"],
        ["P Esc", "In a game: the room's menu"],
      ],
    };
  }

  /** A game alone has no lobby to go back to. */
  uncover(): void {
    const { app, showing } = this;
    if (showing?.table.live.isSolo && showing.screen && !app.screens.includes(showing.screen)) app.close(this);
  }

  /** If the program is ending, the seat is held. Only closing this screen gives it up. */
  async keep(): Promise<void> {
    if (!this.app.screens.includes(this)) this.visit.leave();
    if (this.showing) await this.store(this.showing);
  }

  private get online(): Online {
    return new Online(this.app, this.address.server);
  }

  private load(game: string): Promise<LoadedGame> {
    this.loaded ??= loadGame(findEntry(game));
    return this.loaded;
  }

  /** Whoever has asked for a game alone or a quick match has said by that that they are ready. */
  private settleIn({ game, seats, quick }: RoomState): void {
    this.load(game);
    if (seats.length === 1 || quick) this.visit.setReady(true);
  }

  private prepare(live: LiveRun): void {
    const { app, visit, showing: last } = this;
    if (last) app.store(() => this.store(last));
    const names = visit.room?.seats.map(({ name }) => name) ?? [];
    const table = {
      app,
      online: this.online,
      visit,
      live,
      names,
      copyLink: () => this.copyLink(),
      leave: () => app.close(this),
    };
    const showing: Showing = { table, session: null };
    this.showing = showing;
    this.closeGame();
    app.meanwhile(async () => {
      const loaded = await this.load(live.game.rules.game);
      await inSlices(live.catchingUp());
      showing.session = live.isSolo
        ? await soloSession(table, loaded, this.pathOf("autosaves", live), this.again)
        : sharedSession(table, loaded);
    });
  }

  private follow(showing: Showing): void {
    const { app, visit } = this;
    const { session, table } = showing;
    const { live } = table;
    const hasResult = live.final !== null && live.final.summary.result !== "unfinished";
    const isBrokenOff = !live.isSolo && !hasResult && (visit.ended !== null || live.final !== null);
    const hasBegun = live.isSolo || (visit.clock.sampled > 0 && live.openTick >= 0);
    if (isBrokenOff && showing.screen && app.screens.includes(showing.screen)) this.closeGame();
    if (session && !showing.screen && hasBegun && !isBrokenOff) {
      this.closeGame();
      app.play(session);
      showing.screen = app.screens[app.screens.indexOf(this) + 1];
    }
    live.slowed = session?.origin.marks.includes("slowed") ?? false;
    // It is stored at once whenever there may be no more of it.
    const stop = live.final ? "over" : visit.ended ? "ended" : visit.isLost && "lost";
    if (stop && stop !== showing.stop) app.store(() => this.store(showing));
    if (stop === "ended" && stop !== showing.stop && live.isSolo) app.notify(`${visit.ended} You can play on.`);
    showing.stop = stop;
  }

  private closeGame(): void {
    const { app } = this;
    const above = app.screens[app.screens.indexOf(this) + 1];
    if (above) app.close(above);
  }

  /** Keeps a player's game with others among the replays, as far as it has come. */
  private async store(showing: Showing): Promise<void> {
    const { app } = this;
    const { table } = showing;
    const { live } = table;
    if (live.isSolo || live.seat === null) return;
    const { run } = live;
    if (run.ticks === 0 || run.hash === showing.stored) return;
    showing.stored = run.hash;
    const path = this.pathOf("replays", live);
    await app.archive.store(path, live.ownRun);
    await app.archive.prune();
    if (!live.final) return;
    app.meanwhile(async () => {
      const { medalNews } = await import("../../../arcade/medals/news.ts");
      table.medals = await medalNews(app, await this.load(live.game.rules.game), path, showing.screen);
    });
  }

  /** The same after a reload, so that one game has one file. */
  private pathOf(folder: string, { game, round }: LiveRun): string {
    return `${folder}/${game.rules.game}-room-${this.address.code}-${round}${RUN_ENDING}`;
  }

  private rename(): void {
    const { visit } = this;
    const name = visit.room?.seats[visit.seat ?? -1]?.name ?? "";
    askName(this.online, name, () => visit.comeInAgain());
  }

  private copyLink(): void {
    const { app } = this;
    app.attempt(async () => app.notify(await app.platform.copy(linkTo(this.address))));
  }
}
