import { loadGame } from "../../arcade/app.ts";
import { contextFor } from "../../arcade/game-context.ts";
import { Presentation } from "../../arcade/presentation.ts";
import { confirm } from "../../arcade/screens/dialogs.ts";
import { within } from "../../core/problem.ts";
import { readLevelFile } from "../../games/catalogue.ts";
import { resolveChoice, startRecording } from "../../runs/match-request.ts";
import { colour } from "../../stage/palette.ts";
import { button, gap, group, text, type Widget } from "../../stage/widget.ts";
import { dayOf, figure, plain } from "../../stage/words.ts";
import { type Level, levelFileSchema } from "../answers.ts";
import { backButton, listKeys, type Online, showLink } from "./common.ts";
import { type Filters, myId, ScoreList, watchRun } from "./score-list.ts";

function record({ maker, date, plays, wins }: Level): string {
  const played = plays === 0 ? "Not yet played online" : `Won in ${figure(wins)} of ${figure(plays)} games`;
  return `By ${plain(maker ?? "Anonymous")}, ${dayOf(date)}. ${played}.`;
}

function askToWithdraw(online: Online, { id, title }: Level): void {
  const { app } = online;
  const withdraw = async (): Promise<void> => {
    await (await online.signIn()).api.text("DELETE", `api/levels/${id}`);
    app.back();
    app.notify(`Withdrew "${title}"`);
  };
  confirm(app, `Withdraw "${plain(title)}"? Its link and its table go with it.`, "Withdraw it", () =>
    app.attempt(withdraw),
  );
}

/** A published level: its table over a picture of it, and all that can be done with it. */
export async function showLevel(online: Online, id: string): Promise<void> {
  const { app, api, server } = online;
  const level = await api.call("GET", `api/levels/${id}`, levelFileSchema);
  const { proof, title } = level;
  const { entry, custom } = within(title, () => readLevelFile({ name: `${title}.txt`, text: level.text }, level.game));
  const loaded = await loadGame(entry);
  const { game, ui } = loaded;
  const { mode, difficulty } = resolveChoice(game, { custom });
  const list = new ScoreList<Filters>(online, { difficulty, players: 1, bots: false }, () => `api/levels/${id}/scores`);
  const context = contextFor(app, loaded, () => list.filters.difficulty);
  const { match } = startRecording(game, { custom });
  const playfield = new Presentation({ ui, match, bindings: () => ui.bindings(mode) }).playfield(false);
  const me = myId(online);
  const widgets = (): Widget[] => [
    text(record(level), colour.steel),
    gap,
    group(
      button("Practise", "p", () => context.play({ custom, difficulty: context.difficulty })),
      ...(proof ? [button("Watch the maker win", "w", () => watchRun(online, proof))] : []),
    ),
    group(
      ...(ui.extras?.(context, custom) ?? []),
      button("Link", "l", () => app.attempt(() => showLink(app, "This level's link", `${server}l/${id}`))),
      ...(level.player === me.value ? [button("Withdraw", "x", () => askToWithdraw(online, level))] : []),
    ),
    gap,
    ...list.pickers(game.modes.find(({ name }) => name === mode)?.players, !custom.fixed),
    gap,
    ...list.widgets(),
    gap,
    group(...list.buttons(), backButton(app)),
  ];
  app.open({
    page: () => ({ playfield, panel: { title: plain(title), widgets: widgets() }, keys: listKeys(app, "Select") }),
    uncover: () => list.update(),
  });
}
