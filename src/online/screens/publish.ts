import type { App, LoadedGame } from "../../arcade/app.ts";
import { ask } from "../../arcade/screens/dialogs.ts";
import { readLevelFile } from "../../games/catalogue.ts";
import type { GameContext } from "../../games/context.ts";
import { nameOf } from "../../games/entry.ts";
import type { Run } from "../../runs/run.ts";
import { writeRun } from "../../runs/run-file.ts";
import { plain } from "../../stage/words.ts";
import { linkSchema } from "../answers.ts";
import { whyNoProof } from "../proof.ts";
import { Online, showLink } from "./common.ts";

interface Builder {
  loaded: LoadedGame;
  context: GameContext;
  /** The last test play that was won, of whatever level. */
  lastWin(): Run | undefined;
}

/** Publishes a level file. If its maker has not won it as it stands, they are asked to first. */
export function publishLevel(app: App, server: string, { loaded, context, lastWin }: Builder, text: string): void {
  const online = new Online(app, server);
  const { custom } = readLevelFile({ name: "Untitled", text }, nameOf(loaded));
  const title = plain(custom.title);
  const proof = (): Run | undefined => [lastWin()].find((run) => run && !whyNoProof(loaded.game, custom, run));
  const publish = async (run: Run): Promise<string> => {
    const { api } = await online.signIn();
    return (await api.call("POST", "api/levels", linkSchema, { level: text, proof: writeRun(run) })).url;
  };
  const won = proof();
  if (won) {
    const onPress = (): void => app.attempt(async () => showLink(app, "Published", await publish(won)));
    ask(app, `Publish "${title}" at ${online.host}, with your win? Anybody can then play it and copy it.`, [
      { label: "Publish it", key: "p", onPress },
      { label: "Not now", key: "n" },
    ]);
    return;
  }
  // The result screen is about to open, so the link comes as a notice. Every try after the first win is only for fun.
  let isSent = false;
  const onEnd = (): void => {
    const run = !isSent && proof();
    if (!run) return;
    isSent = true;
    app.meanwhile(async () => app.notify(`Published "${title}" at ${await publish(run)}`));
  };
  ask(
    app,
    `A level is published with a run that wins it. Win "${title}", and anybody at ${online.host} can play it and copy it.`,
    [
      {
        label: "Play it now",
        key: "p",
        onPress: () => context.testPlay({ custom, difficulty: context.difficulty }, onEnd),
      },
      { label: "Not now", key: "n" },
    ],
  );
}
