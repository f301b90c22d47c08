// The menu and the result of a game that others are playing too.

import type { App, Session } from "../../../arcade/app.ts";
import { MashGuard } from "../../../arcade/mash-guard.ts";
import { choosing, confirm } from "../../../arcade/screens/dialogs.ts";
import { guideButton } from "../../../arcade/screens/guide.ts";
import { openReplay } from "../../../arcade/screens/replay.ts";
import { recapChart, recapLines } from "../../../arcade/screens/result-parts.ts";
import { settingsScreen } from "../../../arcade/screens/settings.ts";
import type { Presenter, Recap } from "../../../games/ui.ts";
import { modePlayed } from "../../../runs/run.ts";
import { colour } from "../../../stage/palette.ts";
import type { Screen } from "../../../stage/screen.ts";
import { button, gap, group, text, type Widget } from "../../../stage/widget.ts";
import { figure } from "../../../stage/words.ts";
import { type Online, showLink } from "../../screens/common.ts";
import type { LiveRun } from "../live-run.ts";
import type { RoomVisit } from "../visit.ts";
import { emoteButtons, roster, sayButton } from "./roster.ts";

/** A game in a room, as its screens know it. */
export interface Table {
  app: App;
  online: Online;
  visit: RoomVisit;
  live: LiveRun;
  /** By seat, as the game began. */
  names: string[];
  /** Announces the medals that it has earned, if any. */
  medals?: Widget;
  copyLink(): void;
  /** Leaves the room. */
  leave(): void;
}

export function askToLeave({ app, visit, live, leave }: Table): void {
  if (live.seat === null || live.final || visit.ended) leave();
  else confirm(app, "Leave for good? The computer takes your seat, and a duel counts as lost.", "Leave", leave);
}

export function roomMenu(table: Table, session: Session, presenter: Presenter): Screen {
  const { app, visit, live } = table;
  const resume = (): void => app.back();
  const sayings = emoteButtons(visit, resume);
  const forPlayers = (): Widget[] => [
    group(...sayings.slice(0, 3)),
    group(...sayings.slice(3)),
    gap,
    ...(presenter.menu?.(resume) ?? []),
  ];
  const widgets = (): Widget[] => [
    ...roster(visit),
    gap,
    ...(live.seat === null ? [] : forPlayers()),
    button("Back to the game", "p", resume),
    ...guideButton(app, session.loaded, modePlayed(session.origin)),
    button("Settings", "t", () => app.open(settingsScreen(app, session))),
    button("Copy the link", "c", table.copyLink),
    button("Leave the room", "l", () => askToLeave(table)),
  ];
  return {
    page: () => ({
      panel: { title: "The game goes on", widgets: widgets(), focus: "Back to the game" },
      keys: [{ keys: ["p", "escape"], label: "Back", onPress: resume }, ...choosing],
    }),
  };
}

function headline({ live: { match, seat } }: Table): Widget {
  const won = seat === null ? match.winners.length > 0 : match.winners.includes(seat);
  const colours = won ? [colour.cream, colour.gold, colour.orange] : [colour.salmon, colour.red, colour.crimson];
  return { type: "logo", text: won && seat !== null ? "You win!" : "Game over", colours };
}

function story({ live: { match, seat }, names }: Table, session: Session, recap: Recap): Widget[] {
  const winners = match.winners.map((winner) => names[winner]);
  const won = `${winners.join(" and ")} won.`;
  const score: [string, string] = ["Score", figure(match.standingFor(seat ?? 0).score)];
  if (seat === null) return [text(winners.length > 0 ? won : `${names.join(" and ")} lost.`, colour.white)];
  return recapLines(session, { ...recap, figures: [score, ...recap.figures] });
}

export function roomResult(table: Table, session: Session, recap: Recap): Screen {
  const { app, visit, live, leave } = table;
  const guard = new MashGuard();
  const watchFrom = (second: number): void => app.attempt(() => openReplay(app, live.ownRun, second));
  const chart = recapChart(recap, guard, watchFrom);
  const isReady = (): boolean => visit.room?.seats[visit.seat ?? -1]?.ready ?? false;
  const rematch = (): void => visit.setReady(!isReady());
  const widgets = (): Widget[] => {
    const canPlay = visit.seat !== null && !visit.ended;
    const url = live.receipt?.url;
    return [
      headline(table),
      table.medals ?? gap,
      ...story(table, session, recap),
      ...chart(),
      text(live.receipt?.note || " ", colour.gold),
      gap,
      ...(visit.ended ? [text(visit.ended, colour.salmon)] : roster(visit)),
      gap,
      group(
        ...(canPlay ? [{ ...button(isReady() ? "Not ready" : "Rematch", "r", rematch), id: "Rematch" }] : []),
        ...(canPlay ? [sayButton(app, visit)] : []),
        button("Watch", "w", () => watchFrom(0)),
        ...(url ? [button("Share", "c", () => app.attempt(() => showLink(app, "This run's link", url)))] : []),
        ...(visit.ended ? [] : [button("Room", "o", () => app.back())]),
        button("Leave", "l", leave),
      ),
    ];
  };
  app.platform.speak?.(`Game over. ${recap.message}`);
  return {
    page: () => ({
      panel: { widgets: widgets(), focus: "Rematch" },
      keys: [...(guard.deaf ? [] : choosing), { keys: ["escape"], label: "Leave", onPress: leave }],
    }),
    advance: (seconds) => guard.advance(seconds),
    key: (stroke) => guard.ignores(stroke),
  };
}
