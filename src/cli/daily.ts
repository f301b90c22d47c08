import type { Command } from "commander";
import { calendarOf, dayName } from "../arcade/calendar.ts";
import { DAY_COLUMNS, DAY_MARKS } from "../cells/calendar.ts";
import type { Game } from "../core/game.ts";
import { range } from "../core/lists.ts";
import { entries } from "../games/catalogue.ts";
import { Archive } from "../runs/archive.ts";
import { Dailies, dailyMode, inDays, resultLines, stateOf } from "../runs/dailies.ts";
import { dayAfter, today, untilTomorrow } from "../runs/days.ts";
import { dailySeed } from "../runs/match-request.ts";
import { WEEKDAYS } from "../stage/widget.ts";
import { clockTime, figure } from "../stage/words.ts";
import { DataFolder } from "../terminal/data-folder.ts";
import { complain, print, printJson } from "./console.ts";

function asJson(dailies: Dailies, game: Game, date: string): object {
  const name = game.rules.game;
  const firstTry = dailies.firstTry(date, name);
  const { result = null, score, seconds, stars, marks } = firstTry?.summary ?? {};
  return {
    game: name,
    mode: dailyMode(game).name,
    date,
    seed: dailySeed(name, date),
    result,
    streak: dailies.streak(date),
    next: `${dayAfter(date)}T00:00:00Z`,
    ...{ score, seconds, stars, marks },
    text: firstTry && resultLines(game, firstTry, dailies.streakUpTo(date)).join("\n"),
  };
}

function asLine(dailies: Dailies, game: Game, day: string): string {
  const name = game.rules.game;
  const firstTry = dailies.firstTry(day, name);
  const state = firstTry
    ? `${stateOf(firstTry)}, ${figure(firstTry.summary.score)} in ${clockTime(firstTry.summary.seconds)}`
    : `quadcade play ${name} --mode ${dailyMode(game).name} --daily`;
  return `${game.title.padEnd(15)}${dailyMode(game).title.padEnd(12)}${firstTry ? state : `to play: ${state}`}`;
}

function calendarLines(dailies: Dailies, day: string): string[] {
  const { label, offset, days } = calendarOf(dailies, day);
  const cells = days.map(
    (marks, index) =>
      `${String(index + 1).padStart(2)} ${marks.map(({ result }) => DAY_MARKS[result ?? "none"]).join("")}`,
  );
  const places = [...WEEKDAYS, ...range(offset).map(() => ""), ...cells].map((cell) => cell.padEnd(DAY_COLUMNS));
  const weeks = range(Math.ceil(places.length / 7)).map((week) =>
    places
      .slice(7 * week, 7 * week + 7)
      .join("")
      .trimEnd(),
  );
  return [`${label}: ${DAY_MARKS.won} won, ${DAY_MARKS.lost} lost, ${DAY_MARKS.unfinished} unfinished`, ...weeks];
}

export function addDaily(program: Command): void {
  program
    .command("daily")
    .description("list today's four challenges, your results and your streak")
    .option("--json", "one line of JSON a game")
    .action(async ({ json }: { json?: boolean }) => {
      const dailies = await Dailies.read(new Archive(new DataFolder(), complain));
      const day = today();
      const games = entries.map(({ game }) => game);
      if (json) {
        for (const game of games) printJson(asJson(dailies, game, day));
        return;
      }
      const results = games.flatMap((game) => {
        const firstTry = dailies.firstTry(day, game.rules.game);
        return firstTry ? ["", ...resultLines(game, firstTry, dailies.streakUpTo(day))] : [];
      });
      const lines = [
        `${dayName(day)} (UTC). The first try counts. Next in ${untilTomorrow()}.`,
        ...games.map((game) => asLine(dailies, game, day)),
        `Streak: ${inDays(dailies.streak(day))}. Longest: ${inDays(dailies.longestStreak)}.`,
        "",
        ...calendarLines(dailies, day),
        ...results,
      ];
      lines.forEach(print);
    });
}
