import { join } from "node:path";
import type { Command } from "commander";
import type { Proof } from "../arcade/medals/survey.ts";
import { medalKey } from "../arcade/medals/tally.ts";
import { pad, wrap } from "../cells/measure.ts";
import { entries } from "../games/catalogue.ts";
import type { Medal } from "../games/medals.ts";
import { Archive } from "../runs/archive.ts";
import { clockTime } from "../stage/words.ts";
import { DataFolder } from "../terminal/data-folder.ts";
import { keepHeapSmall } from "../terminal/v8-flags.ts";
import { complain, print, printJson, progress } from "./console.ts";
import { entryNamed } from "./game-argument.ts";

const INDENT = " ".repeat(19);
const TEXT_COLUMNS = 60;

function asJson(game: string, medal: Medal, proof: Proof | undefined, root: string): object {
  const { id, title, metal, text, modes, look = null } = medal;
  const { date = null } = proof?.run.summary ?? {};
  const [file, second] = proof ? [join(root, proof.path), proof.second] : [null, null];
  return { game, id, title, metal, text, modes, look, earned: proof !== undefined, date, file, second };
}

function asLines({ title, metal, text, look }: Medal, proof: Proof | undefined): string[] {
  const [first, ...rest] = wrap(look ? `${text} Unlocks the look ${look}.` : text, TEXT_COLUMNS);
  const day = proof?.run.summary.date?.slice(0, 10) ?? "";
  const shown = proof ? [`Earned ${day} (${metal}), at ${clockTime(proof.second)} of`, proof.path] : [];
  return [`  [${proof ? "x" : " "}] ${pad(title, 13)}${first}`, ...[...rest, ...shown].map((line) => INDENT + line)];
}

export function addMedals(program: Command): void {
  program
    .command("medals")
    .description("list the medals, and the stored run that proves each earned one")
    .argument("[game]", "by default, every game")
    .option("--json", "one line of JSON a medal")
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const games = (name === undefined ? entries : [entryNamed(name)]).map(({ game }) => game);
      keepHeapSmall();
      const storage = new DataFolder();
      const { Survey } = await import("../arcade/medals/survey.ts");
      const survey = await Survey.open(new Archive(storage, complain), storage);
      const goOn = (done: number): boolean => {
        progress(done, 1);
        return true;
      };
      await survey.catchUp({ goOn });
      for (const [index, { title, rules }] of games.entries()) {
        const medals = survey.medals.get(rules.game) ?? [];
        const proofOf = ({ id }: Medal): Proof | undefined => survey.proofs.get(medalKey(rules.game, id));
        if (!json && index > 0) print("");
        if (!json) print(`${title}: ${medals.filter(proofOf).length} of ${medals.length}`);
        for (const medal of medals) {
          if (json) printJson(asJson(rules.game, medal, proofOf(medal), storage.root));
          else asLines(medal, proofOf(medal)).forEach(print);
        }
      }
    });
}
