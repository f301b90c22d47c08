import type { Run, Summary } from "../../runs/run.ts";
import { RUN_ENDING, writeRun } from "../../runs/run-file.ts";
import { colour } from "../../stage/palette.ts";
import { fileStem } from "../../stage/storage.ts";
import { button, gap, text } from "../../stage/widget.ts";
import { clockTime, figure } from "../../stage/words.ts";
import type { App } from "../app.ts";
import { exportFile, share, withFiles } from "../transfer.ts";
import { backKey, choosing } from "./dialogs.ts";

export function canChallenge({ result, players }: Summary): boolean {
  return result !== "unfinished" && players === undefined;
}

/** Offers a finished run as a link or a file. The run of a challenge that was taken up is its answer. */
export function sendChallenge(app: App, run: Run): void {
  const { rival, player, score, seconds } = run.summary;
  const content = writeRun({ ...run, challenge: true });
  const name = fileStem(`${rival ? "answer" : "challenge"} ${run.game} ${player ?? ""} ${score}`) + RUN_ENDING;
  const terms = rival
    ? "Your friend sees both results, and can watch or race you."
    : `Your friend plays this very game against your ${figure(score)} in ${clockTime(seconds)}, and can send you an answer.`;
  const widgets = [
    gap,
    text(terms, colour.white),
    gap,
    button("Copy a link", "l", () => share(app, { kind: "run", text: content })),
    ...withFiles(
      app,
      button("Export to a file", "x", () => exportFile(app, { name, text: content })),
    ),
    button("Back", "escape", () => app.back()),
    gap,
  ];
  const title = rival ? "Send your answer" : "Challenge a friend";
  app.open({ page: () => ({ panel: { title, widgets }, keys: [...choosing, backKey(app)] }) });
}
