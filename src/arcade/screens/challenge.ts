import { hashData } from "../../core/hash.ts";
import { Match } from "../../core/match.ts";
import { Problem } from "../../core/problem.ts";
import { findEntry, playbackOf } from "../../games/catalogue.ts";
import { Dailies, dailyMode } from "../../runs/dailies.ts";
import { today } from "../../runs/days.ts";
import { pack } from "../../runs/link.ts";
import { lead, marked, modePlayed, type Origin, originOf, type Rival, type Run } from "../../runs/run.ts";
import { writeRun } from "../../runs/run-file.ts";
import { choiceTitle } from "../../runs/scores.ts";
import { colour } from "../../stage/palette.ts";
import { button, gap, group, text, type Widget } from "../../stage/widget.ts";
import { plain } from "../../stage/words.ts";
import { type App, type LoadedGame, loadGame, type Session } from "../app.ts";
import { backdrop } from "../backdrop.ts";
import { asFirstTry } from "../daily.ts";
import { helpOf } from "../keymap.ts";
import { comparison, margin, rivalName } from "../rivalry.ts";
import { newSession, sessionFrom } from "../sessions.ts";
import { backKey, heading } from "./dialogs.ts";
import { openReplay, watch } from "./replay.ts";

/** A run that has been played again, and ends as it says. */
interface Challenge {
  loaded: LoadedGame;
  run: Run;
  rival: Rival;
  /** As the rules read it. */
  setup: unknown;
}

/** Today's daily challenge, if that is what was sent and it has yet to be tried. A race must not be a free look at it. */
async function untriedDaily(app: App, { loaded, run, setup }: Challenge): Promise<Session | undefined> {
  const { mode, daily } = run.summary;
  if (daily !== today() || mode !== dailyMode(loaded.game).name) return undefined;
  if ((await Dailies.read(app.archive)).firstTry(daily, run.game)) return undefined;
  const session = newSession(app, loaded, { mode, daily: true, day: daily });
  return session.match.seed === run.seed && hashData(session.match.setup) === hashData(setup) ? session : undefined;
}

async function accept(app: App, challenge: Challenge): Promise<void> {
  const { loaded, run, rival, setup } = challenge;
  // Both games have one setup, so the ghost needs no copy of it.
  const against = { rival, ghost: pack(writeRun({ ...run, setup: null })) };
  const daily = await untriedDaily(app, challenge);
  if (daily) return app.play(await asFirstTry(app, { ...daily, origin: { ...daily.origin, ...against } }));
  const origin: Origin = { ...originOf(run), ...against, daily: undefined, firstTry: undefined, marks: ["seeded"] };
  const match = new Match(loaded.game.rules, setup, run.seed);
  app.play(sessionFrom(app, loaded, match, origin.title === undefined ? origin : marked(origin, "custom")));
}

/** Who sent it and how they did; and in an answer, how that compares with the challenge. */
function standing({ run, rival }: Challenge): Widget[] {
  const [name, first] = [rivalName(rival), run.summary.rival];
  if (!first) return [text(`${name} challenges you`, colour.white), gap, comparison([name, rival])];
  const [other, ahead] = [first.player ? rivalName(first) : "you", lead(rival, first)];
  const [better, worse] = ahead > 0 ? [name, other] : [other, name];
  const verdict = ahead === 0 ? "a dead heat" : `${better} beat ${worse} ${margin(rival, first)}`;
  return [
    text(`${name} answers: ${verdict}`, colour.white),
    gap,
    comparison([first.player ? other : "You", first], [name, rival]),
  ];
}

/** Verifies a finished run, and offers to race it. */
export async function openChallenge(app: App, { challenge: _, ...run }: Run): Promise<void> {
  const end = await app.withProgress("Checking the challenge", playbackOf(run).finishing());
  if (!end.result) throw new Problem("this game is not over, and only a finished one can be a challenge.");
  if (end.seats > 1) throw new Problem(`this game is for ${end.seats} players, and a challenge is for one.`);
  const loaded = await loadGame(findEntry(run.game));
  const { player, score, seconds, marks } = run.summary;
  const challenge = { loaded, run, rival: { player, result: end.result, score, seconds }, setup: end.setup };
  const help = marks.filter((mark) => !["seeded", "custom"].includes(mark));
  let counts = Boolean(await untriedDaily(app, challenge));
  const start = (): void => app.attempt(() => accept(app, challenge));
  const widgets = (): Widget[] => [
    heading(run.summary.rival ? "Answer" : "Challenge", colour.gold),
    gap,
    text(plain(`${loaded.game.title}: ${choiceTitle(loaded.game, run.summary)}`), colour.cream),
    ...standing(challenge),
    text(`Played again here, and verified.${help.length > 0 ? ` Marked ${help.join(", ")}.` : ""}`, colour.steel),
    gap,
    text(loaded.ui.goal(modePlayed(run.summary))),
    ...(counts ? [text("This is today's challenge, and your first try counts.", colour.gold)] : []),
    gap,
    group(
      { ...button("Race", "s", start), colour: colour.lime },
      button("Watch their game", "w", () => watch(app, run)),
      button("Back", "escape", () => app.back()),
    ),
  ];
  app.open({
    page: () => ({
      playfield: backdrop,
      panel: { widgets: widgets() },
      keys: [{ keys: [], shown: "←→", label: "Choose" }, { keys: ["enter"], label: "Select" }, backKey(app)],
    }),
    music: () => ({ song: loaded.ui.theme }),
    help: () => helpOf(loaded, modePlayed(run.summary), app.settings),
    uncover: () =>
      app.meanwhile(async () => {
        counts = Boolean(await untriedDaily(app, challenge));
      }),
  });
}

/** A run that was sent as a challenge opens as one, and any other as a replay. */
export function openSentRun(app: App, run: Run): Promise<void> {
  return run.challenge ? openChallenge(app, run) : openReplay(app, run);
}
