import type { LoadedGame, Session } from "../../../arcade/app.ts";
import { asFirstTry } from "../../../arcade/daily.ts";
import { countsOnce, sessionFrom } from "../../../arcade/sessions.ts";
import { nameOf } from "../../../games/entry.ts";
import { Dailies } from "../../../runs/dailies.ts";
import type { MatchRequest } from "../../../runs/match-request.ts";
import { marked, originOf } from "../../../runs/run.ts";
import { MADE_UP_NAME } from "../../answers.ts";
import { driving } from "../driving.ts";
import { roomMenu, roomResult, type Table } from "./in-game.ts";
import { lagBar } from "./roster.ts";

/** Makes a room's daily this machine's first try too, unless that has been used. */
async function withDailyTry({ app }: Table, session: Session): Promise<Session> {
  const { loaded, request, origin, autosave } = session;
  if (!origin.daily || !countsOnce(loaded, request)) return session;
  const practice = { ...session, origin: marked(origin, "practice") };
  const tried = (await Dailies.read(app.archive)).firstTry(origin.daily, nameOf(loaded));
  if (!tried) return asFirstTry(app, practice);
  // It is this very game, after a reload.
  return autosave && tried.autosave === autosave
    ? { ...session, origin: originOf(await app.archive.open(autosave)) }
    : practice;
}

/** What the server has made of a game alone. It follows in real time, so it is behind one that was fast-forwarded. */
function noteOn({ visit, live: { receipt, match, ticks } }: Table): string | undefined {
  if (receipt) return receipt.note;
  if (visit.ended) return "Not ranked on the server.";
  if (visit.isLost) return "Reconnecting. Stay, to have it ranked.";
  const behind = Math.floor((match.tick - ticks) / match.rules.ticksPerSecond);
  return behind > 1 ? `The server will rank it in ${behind} s. You need not wait.` : undefined;
}

/** A game alone is saved, paused and scored like any other. `again` asks for another like it. */
export function soloSession(
  table: Table,
  loaded: LoadedGame,
  autosave: string,
  again: (request: MatchRequest) => void,
): Promise<Session> {
  const { app, online, visit, live } = table;
  const { match, drive } = driving(live);
  // A newcomer who signs a score expects that name in the server's table too.
  const signed = (name: string): void => {
    if (MADE_UP_NAME.test(table.names[0] ?? "")) app.meanwhile(() => online.rename(name));
  };
  const room = { aside: () => lagBar(visit), note: () => noteOn(table), signed, again };
  return withDailyTry(table, { ...sessionFrom(app, loaded, match, live.origin), autosave, drive, room });
}

/** A game with others, or one that is watched. */
export function sharedSession(table: Table, loaded: LoadedGame): Session {
  const { visit, live } = table;
  const session: Session = {
    loaded,
    ...driving(live),
    origin: live.origin,
    seats: live.seat === null ? [] : [live.seat],
    request: {},
    autosave: null,
    room: {
      aside: () => lagBar(visit),
      warning: () => (visit.isStalled && !live.final ? "The connection has failed. Trying again…" : undefined),
      secondsToChoose: () => live.secondsToChoose,
      menu: (presenter) => roomMenu(table, session, presenter),
      result: (recap) => roomResult(table, session, recap),
    },
  };
  return session;
}
