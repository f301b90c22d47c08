// What the online screens share.

import type { App } from "../../arcade/app.ts";
import { askText, backKey } from "../../arcade/screens/dialogs.ts";
import { at } from "../../core/lists.ts";
import { Problem } from "../../core/problem.ts";
import { entries } from "../../games/catalogue.ts";
import type { Entry } from "../../games/entry.ts";
import { dailyMode } from "../../runs/dailies.ts";
import { colour } from "../../stage/palette.ts";
import type { Shortcut } from "../../stage/screen.ts";
import { type Button, button, gap, group, type Picker, text, type Widget } from "../../stage/widget.ts";
import { plain } from "../../stage/words.ts";
import { MAX_PLAYER_NAME, playerSchema } from "../answers.ts";
import { Api } from "../api.ts";
import { type Identity, identityAt, knownIdentity } from "../identity.ts";

/** The arcade at one server. */
export class Online {
  /** For what anybody may read. */
  readonly api: Api;

  constructor(
    readonly app: App,
    readonly server: string,
  ) {
    this.api = new Api(server);
  }

  get host(): string {
    return new URL(this.server).host;
  }

  /** Makes a player, if this device has none here. */
  signIn(): Promise<Identity> {
    return identityAt(this.app.platform.storage, this.server, { name: this.app.settings.player });
  }

  async rename(name: string): Promise<void> {
    await (await this.signIn()).api.call("PUT", "api/me", playerSchema, { name });
  }

  /** Looking around makes no player. */
  known(): Promise<Identity | undefined> {
    return knownIdentity(this.app.platform.storage, this.server);
  }
}

/** A part of a screen that comes from the server. No key waits for it, and only the last request counts. */
export class Remote<T> {
  value: T | undefined;
  private failure: string | undefined;
  private requests = 0;

  constructor(
    private readonly app: App,
    private readonly fetch: () => Promise<T>,
  ) {}

  /** What is shown stays until the answer comes. */
  refresh(): void {
    const request = ++this.requests;
    this.app.meanwhile(async () => {
      const [value, failure] = await this.fetch().then(
        (fetched): [T] => [fetched],
        (error: unknown): [undefined, string] => {
          if (error instanceof Problem) return [undefined, plain(error.message)];
          throw error;
        },
      );
      if (request !== this.requests) return;
      [this.value, this.failure] = [value, failure];
      if (failure) this.app.platform.speak?.(failure);
    });
  }

  /** For when something else is asked for, of which the old answer says nothing. */
  reload(): void {
    [this.value, this.failure] = [undefined, undefined];
    this.refresh();
  }

  /** The value's widgets, or else why there are none. */
  show(widgets: (value: T) => Widget[]): Widget[] {
    if (this.failure) return [text(this.failure, colour.salmon), group(button("Try again", "g", () => this.reload()))];
    return this.value === undefined ? [text("…")] : widgets(this.value);
  }
}

/** A list that comes a page at a time. */
export class Pages<T extends { next: string | null }> extends Remote<T> {
  /** The `next` of each page before the one shown. */
  private readonly trail: string[];

  constructor(app: App, fetch: (next: string | undefined) => Promise<T>) {
    const trail: string[] = [];
    super(app, () => fetch(trail.at(-1)));
    this.trail = trail;
  }

  restart(): void {
    this.trail.length = 0;
    this.reload();
  }

  buttons(): Button[] {
    const { trail } = this;
    const next = this.value?.next;
    const turn = (label: string, key: string, change: () => unknown): Button =>
      button(label, key, () => {
        change();
        this.reload();
      });
    return [
      ...(trail.length > 0 ? [turn("Previous", "[", () => trail.pop())] : []),
      ...(next ? [turn("Next", "]", () => trail.push(next))] : []),
    ];
  }
}

/** A path with those of its parameters that have a value. */
export function withQuery(path: string, query: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${path}?${new URLSearchParams(given)}`;
}

export function gamePicker(chosen: Entry, choose: (entry: Entry) => void): Picker[] {
  const games = entries.map((each): [string, Entry] => [`${each.game.title}: ${dailyMode(each.game).title}`, each]);
  return picker("Game", games, chosen, choose);
}

/** Of the game's deep mode. */
export function levelPicker({ game }: Entry, chosen: number | undefined, choose: (level?: number) => void): Picker[] {
  const levels = dailyMode(game).levels.map((title, index): [string, number] => [`${index + 1}. ${title}`, index + 1]);
  return picker<number | undefined>("Level", [["From the start", undefined], ...levels], chosen, choose);
}

/** Left out if there is nothing to choose. */
export function picker<T>(
  label: string,
  options: [label: string, value: T][],
  chosen: T,
  choose: (value: T) => void,
): Picker[] {
  if (options.length < 2) return [];
  const value = Math.max(
    0,
    options.findIndex(([, each]) => each === chosen),
  );
  return [
    {
      type: "choice",
      label,
      options: options.map(([name]) => name),
      value,
      onChange: (index) => choose(at(options, index)[1]),
    },
  ];
}

export function backButton(app: App): Button {
  return button("Back", "escape", () => app.back());
}

/** The key bar of a screen of pickers and rows. `enter` says what a row does. */
export function listKeys(app: App, enter: string): Shortcut[] {
  return [
    { keys: [], shown: "↑↓", label: "Choose" },
    { keys: [], shown: "←→", label: "Change" },
    { keys: ["enter"], label: enter },
    backKey(app),
  ];
}

export function askName(online: Online, suggestion: string, onChanged: () => void): void {
  const rename = (name: string): Promise<void> => online.rename(name).then(onChanged);
  askText(online.app, "Your name online", suggestion, rename, { maxLength: MAX_PLAYER_NAME });
}

/** Shows a link to be read off, and puts it on the clipboard. */
export async function showLink(app: App, title: string, url: string): Promise<void> {
  const copied = await app.platform.copy(plain(url));
  const widgets = [gap, text(plain(url), colour.lime), gap, text(copied, colour.steel), gap, group(backButton(app))];
  app.open({ page: () => ({ panel: { title, widgets }, keys: [backKey(app)] }) });
}
