import { loadGame } from "../../arcade/app.ts";
import { contextFor } from "../../arcade/game-context.ts";
import { Presentation } from "../../arcade/presentation.ts";
import { backKey, confirm } from "../../arcade/screens/dialogs.ts";
import type { CustomLevel, Game } from "../../core/game.ts";
import { within } from "../../core/problem.ts";
import type { Kinds } from "../../core/rules.ts";
import { readLevelFile } from "../../games/catalogue.ts";
import { resolveChoice, startRecording } from "../../runs/match-request.ts";
import { colour } from "../../stage/palette.ts";
import type { Page } from "../../stage/screen.ts";
import { type Button, button, gap, group, text } from "../../stage/widget.ts";
import { figure, plain } from "../../stage/words.ts";
import { type Level, levelFileSchema } from "../answers.ts";
import { playButton } from "../rooms/screens/enter.ts";
import { backButton, listKeys, type Online, showLink } from "./common.ts";
import { type Filters, myId, ScoreList, watchRun } from "./score-list.ts";

function askToWithdraw(online: Online, { id, title }: Level): void {
  const { app } = online;
  const withdraw = async (): Promise<void> => {
    await (await online.signIn()).api.text("DELETE", `api/levels/${id}`);
    app.back();
    app.notify(`Withdrew "${title}"`);
  };
  const question = `Withdraw "${plain(title)}"? Its link and its table go with it.`;
  confirm(app, question, "Withdraw it", () => app.attempt(withdraw));
}

function showTable(online: Online, game: Game, { id, title }: Level, custom: CustomLevel<Kinds>): void {
  const { app } = online;
  const { mode, difficulty } = resolveChoice(game, { custom });
  const seats = game.modes.find(({ name }) => name === mode)?.players;
  const list = new ScoreList<Filters>(online, { difficulty, players: 1, bots: false }, () => `api/levels/${id}/scores`);
  const play = (): Button => {
    const { difficulty, players } = list.filters;
    return playButton(online, { game: game.rules.game, published: id, difficulty, players });
  };
  app.open({
    page: () => ({
      panel: {
        title: plain(title),
        widgets: [
          ...list.pickers(seats, !custom.fixed),
          gap,
          ...list.widgets(),
          gap,
          group(play(), ...list.buttons(), backButton(app)),
        ],
      },
      keys: listKeys(app, "Watch"),
    }),
    uncover: () => list.update(),
  });
}

/** A published level as it begins, with all that can be done with it. */
export async function showLevel(online: Online, id: string): Promise<void> {
  const { app, api, server } = online;
  const level = await api.call("GET", `api/levels/${id}`, levelFileSchema);
  const { proof, title, maker, plays, wins } = level;
  const { entry, custom } = within(title, () => readLevelFile({ name: `${title}.txt`, text: level.text }, level.game));
  const loaded = await loadGame(entry);
  const { game, ui } = loaded;
  const context = contextFor(app, loaded, () => undefined);
  const { match } = startRecording(game, { custom });
  const playfield = new Presentation({ ui, match, bindings: () => ui.bindings(level.mode) }).playfield(false);
  const me = myId(online);
  const record = plays === 0 ? "Not yet played" : `Won in ${figure(wins)} of ${figure(plays)}`;
  const page = (): Page => ({
    playfield,
    top: [[text(plain(`${title}, by ${maker ?? "Anonymous"}`), colour.white), gap, text(record, colour.steel)]],
    bottom: [
      [
        playButton(online, { game: level.game, published: id }),
        button("Practise", "p", () => context.play({ custom })),
        button("Table", "t", () => showTable(online, game, level, custom)),
        ...(proof ? [button("Watch its maker win", "w", () => watchRun(online, proof))] : []),
      ],
      [
        ...(ui.extras?.(context, custom) ?? []),
        button("Link", "l", () => app.attempt(() => showLink(app, "This level's link", `${server}l/${id}`))),
        ...(level.player === me.value ? [button("Withdraw", "x", () => askToWithdraw(online, level))] : []),
      ],
    ],
    keys: [backKey(app)],
  });
  app.open({ page });
}
