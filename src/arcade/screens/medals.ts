import { at } from "../../core/lists.ts";
import type { Listing } from "../../games/entry.ts";
import { listings } from "../../games/listings.ts";
import type { Medal } from "../../games/medals.ts";
import type { KeyStroke } from "../../stage/input.ts";
import { colour } from "../../stage/palette.ts";
import type { Help, Page, Screen } from "../../stage/screen.ts";
import { type Badge, button, gap, group, text, type Widget } from "../../stage/widget.ts";
import { capitalised, clockTime, dayOf, plain } from "../../stage/words.ts";
import { type App, loadGame } from "../app.ts";
import { backdrop } from "../backdrop.ts";
import { medalPortrait } from "../medals/art.ts";
import { MedalCase } from "../medals/case.ts";
import { MAX_NAME_LENGTH } from "../rivalry.ts";
import { backKey } from "./dialogs.ts";
import { looksScreen } from "./looks.ts";
import { openReplay } from "./replay.ts";

const ROW = 6;
/** A proof opens this long before its feat is done. */
const RUN_UP_SECONDS = 4;

/** One game's medals. */
interface Tray {
  listing: Listing;
  medals: readonly Medal[];
}

const help: Help = {
  title: "Medals",
  goal: "Each medal is a feat worth learning, found in the games that you have finished or given up. Games with a bot, a cheat, a loaded save, a replay taken over or a built level earn none.",
  controls: [
    ["←↑↓→", "Choose a medal"],
    ["Enter W", "Watch the moment that earned it"],
    [`1-${listings.length}`, "Another game's medals"],
    ["L", "Choose a look"],
  ],
};

class MedalsScreen implements Screen {
  /** The place of the medal that is described. */
  private place: number;
  private isMedalFocused = true;

  constructor(
    private readonly app: App,
    private readonly owned: MedalCase,
    private readonly trays: Tray[],
    private tray: Tray,
    id?: string,
  ) {
    this.place = Math.max(
      0,
      tray.medals.findIndex((medal) => medal.id === id),
    );
  }

  page(): Page {
    const { app, owned, tray, medal } = this;
    const { name, title } = tray.listing;
    const { earned, of } = owned.count(name);
    const badges = tray.medals.map((each, place) => this.badge(each, place));
    const widgets = [
      group(...this.trays.map((each, index) => this.tab(each, index))),
      gap,
      group(...badges.slice(0, ROW)),
      group(...badges.slice(ROW)),
      gap,
      { ...text(medal.text, colour.white), lines: 2 },
      this.status(),
      group(
        { ...button("Watch", "w", () => this.watch()), spent: !owned.proofOf(name, medal.id) },
        button("Looks", "l", () => this.chooseLook()),
        button("Back", "escape", () => app.back()),
      ),
    ];
    return {
      playfield: backdrop,
      panel: { title: `${title} medals: ${earned} of ${of}`, widgets, focus: `${this.place}`, wide: true },
      keys: [
        { keys: [], shown: "←↑↓→", label: "Choose" },
        { keys: ["enter"], label: "Watch" },
        { keys: [], shown: `1-${listings.length}`, label: "Game" },
        backKey(app),
      ],
    };
  }

  /** A click or a tap only chooses a medal, since it has yet to be read about. Enter goes further. */
  key({ key, phase }: KeyStroke): boolean {
    if (key !== "enter" || !this.isMedalFocused) return false;
    if (phase !== "up" && phase !== "repeat") this.watch();
    return true;
  }

  focused(id: string): void {
    const place = this.tray.medals.findIndex((_, index) => String(index) === id);
    this.isMedalFocused = place >= 0;
    if (place >= 0) this.place = place;
  }

  help(): Help {
    return help;
  }

  uncover(): void {
    this.app.meanwhile(() => this.owned.catchUp(this));
  }

  private get medal(): Medal {
    return at(this.tray.medals, this.place);
  }

  private tab(tray: Tray, index: number): Widget {
    const { title, colour: shade } = tray.listing;
    const turn = (): void => {
      this.tray = tray;
    };
    return { ...button(title, String(index + 1), turn), colour: shade, chosen: tray === this.tray };
  }

  /** Its id is its place, so that the focus stays there when another game is chosen. */
  private badge(medal: Medal, place: number): Badge {
    const { name, colour: ribbon } = this.tray.listing;
    const earned = this.owned.has(name, medal.id);
    return {
      type: "badge",
      id: String(place),
      label: medal.title,
      portrait: medalPortrait(medal, ribbon, earned),
      earned,
      chosen: place === this.place,
      onPress: () => this.focused(String(place)),
    };
  }

  private status(): Widget {
    const { owned, medal } = this;
    const { name } = this.tray.listing;
    const [earned, proof] = [owned.has(name, medal.id), owned.proofOf(name, medal.id)];
    const { date, player } = proof?.run.summary ?? {};
    const who = [...plain(player ?? "")].slice(0, MAX_NAME_LENGTH).join("");
    const { progress } = owned;
    const lacking =
      progress === null ? "not earned yet" : `not in the ${Math.floor(100 * progress)}% of games read so far`;
    const state = earned ? ["earned", dayOf(date), who && `by ${who}`].filter(Boolean).join(" ") : lacking;
    const look = medal.look ? ` Unlocks the look ${medal.look}.` : "";
    return text(`${capitalised(medal.metal)}, ${state}.${look}`, earned ? colour.gold : colour.steel);
  }

  private watch(): void {
    const { app, owned, medal } = this;
    const { name } = this.tray.listing;
    const proof = owned.proofOf(name, medal.id);
    if (!proof) {
      app.notify(owned.has(name, medal.id) ? "Its game is still being looked for." : "Earn it, and watch it here.");
      return;
    }
    app.attempt(async () => {
      await openReplay(app, await app.archive.open(proof.path), Math.max(0, proof.second - RUN_UP_SECONDS));
      app.notify(`${medal.title} is earned at ${clockTime(proof.second)}`, "screen");
    });
  }

  private chooseLook(): void {
    const { app, owned, tray } = this;
    app.attempt(async () => app.open(looksScreen(app, await loadGame(await tray.listing.load()), tray.medals, owned)));
  }
}

/** Opens on that game's medals, or else on the first game's; and on the medal with that id, if there is one. */
export async function showMedals(app: App, game?: string, id?: string): Promise<void> {
  const trays = await Promise.all(listings.map(async (listing) => ({ listing, medals: await listing.medals() })));
  const tray = trays.find(({ listing }) => listing.name === game) ?? at(trays, 0);
  const screen = new MedalsScreen(app, await MedalCase.of(app), trays, tray, id);
  app.open(screen);
  screen.uncover();
}
