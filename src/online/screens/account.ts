import { backdrop } from "../../arcade/backdrop.ts";
import { ask, askText, backKey, choosing, confirm, heading } from "../../arcade/screens/dialogs.ts";
import { colour } from "../../stage/palette.ts";
import type { Page, Screen } from "../../stage/screen.ts";
import { button, gap, group, type Row, text, type Widget } from "../../stage/widget.ts";
import { figure, plain } from "../../stage/words.ts";
import { carryCodeSchema, type Uploads, uploadsSchema } from "../answers.ts";
import { carryHere, deletePlayer, type Identity } from "../identity.ts";
import { askName, backButton, type Online, Remote, showLink } from "./common.ts";
import { watchRun } from "./score-list.ts";

function showUploads(online: Online, { api }: Identity): void {
  const { app, server } = online;
  const uploads = new Remote(app, () => api.call("GET", "api/me/runs", uploadsSchema));
  const pick = (id: string, title: string): void => {
    const remove = (): void => app.attempt(() => api.text("DELETE", `api/runs/${id}`).then(() => uploads.refresh()));
    ask(app, title, [
      { label: "Watch", key: "w", onPress: () => watchRun(online, id) },
      {
        label: "Link",
        key: "l",
        onPress: () => app.attempt(() => showLink(app, "This run's link", `${server}r/${id}`)),
      },
      {
        label: "Delete",
        key: "d",
        onPress: () => confirm(app, "Delete it? Its link will stop working.", "Delete it", remove),
      },
    ]);
  };
  const table = ({ runs }: Uploads): Widget[] => {
    if (runs.length === 0) return [text("No links yet. In a replay, L makes one.")];
    const rows = runs.map(
      ({ id, title, caption }): Row => ({
        cells: [plain(title), plain(caption)],
        onPress: () => pick(id, plain(title)),
      }),
    );
    return [{ type: "table", label: "Links", columns: [{ title: "Run" }, { title: "Result" }], rows }];
  };
  uploads.refresh();
  app.open({
    page: () => ({
      panel: { title: "Your short links", widgets: [gap, ...uploads.show(table), gap, group(backButton(app))] },
      keys: [...choosing, backKey(app)],
    }),
  });
}

class AccountScreen implements Screen {
  /** Null while this device is nobody here. */
  private readonly me: Remote<Identity | null>;

  constructor(private readonly online: Online) {
    this.me = new Remote(online.app, async () => (await online.known()) ?? null);
    this.me.refresh();
  }

  page(): Page {
    const { app } = this.online;
    const body = this.me.show((me) => (me ? this.asPlayer(me) : this.asStranger()));
    return {
      playfield: backdrop,
      panel: { widgets: [heading("Account", colour.sky), gap, ...body, gap, group(backButton(app))] },
      keys: [...choosing, backKey(app)],
    };
  }

  private asStranger(): Widget[] {
    return [
      text(`${this.online.host} keeps nothing about you.`, colour.white),
      text("You become a player when you first play or share there.", colour.steel),
      gap,
      button("Choose a name", "n", () => this.askName(this.online.app.settings.player)),
      button("Enter a code from another device", "e", () => this.askCode()),
    ];
  }

  private asPlayer(me: Identity): Widget[] {
    const { online } = this;
    const { app } = online;
    const { name, rating, duels } = me.player;
    const warning = `This device will stop being ${plain(name)}, whose scores stay on the tables.`;
    return [
      text(`${plain(name)}, at ${online.host}`, colour.white),
      text(
        duels > 0 ? `Rated ${rating}, after ${figure(duels)} ${duels > 1 ? "duels" : "duel"}` : "No duels yet",
        colour.steel,
      ),
      gap,
      button("Change your name", "n", () => this.askName(plain(name))),
      button("Your short links", "l", () => showUploads(online, me)),
      button("Get a code for another device", "c", () => app.attempt(() => this.showCode(me))),
      button("Enter a code from another device", "e", () => confirm(app, warning, "Go on", () => this.askCode())),
      { ...button("Delete all that is yours", "x", () => this.askToDelete(me)), colour: colour.salmon },
    ];
  }

  private askName(suggestion: string): void {
    askName(this.online, suggestion, () => this.me.refresh());
  }

  private async showCode({ api }: Identity): Promise<void> {
    const { app } = this.online;
    const { code, seconds } = await api.call("POST", "api/me/code", carryCodeSchema);
    const widgets = [
      gap,
      text(plain(code), colour.lime),
      gap,
      text("Enter it there under Online, Your account.", colour.white),
      text(`It works once, within ${Math.round(seconds / 60)} minutes.`, colour.steel),
      text("Whoever enters it becomes you.", colour.steel),
      gap,
      group(backButton(app)),
    ];
    app.open({ page: () => ({ panel: { title: "A code for another device", widgets }, keys: [backKey(app)] }) });
  }

  private askCode(): void {
    const { app, server } = this.online;
    const carry = async (code: string): Promise<void> => {
      const { player } = await carryHere(app.platform.storage, server, code);
      app.notify(`This device is now ${player.name}`);
      this.me.refresh();
    };
    askText(app, "The code from your other device", "", carry, { label: "Code", maxLength: 40 });
  }

  private askToDelete(me: Identity): void {
    const { app, host } = this.online;
    const remove = async (): Promise<void> => {
      await deletePlayer(app.platform.storage, me);
      app.notify(`All that was yours at ${host} is deleted`);
      this.me.refresh();
    };
    const saves = app.platform.files ? "What is on this device stays." : "The games kept for your key go too.";
    const question = `Delete your name, scores, rating, links and levels at ${host}, for good? ${saves}`;
    confirm(app, question, "Delete it all", () => app.attempt(remove));
  }
}

export function showAccount(online: Online): void {
  online.app.open(new AccountScreen(online));
}
