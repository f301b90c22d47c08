import { backdrop } from "../../arcade/backdrop.ts";
import { backKey, choosing, heading } from "../../arcade/screens/dialogs.ts";
import { lookUp } from "../../games/catalogue.ts";
import { listingOf } from "../../games/listings.ts";
import { colour } from "../../stage/palette.ts";
import { gap, group, type Row, text, type Widget } from "../../stage/widget.ts";
import { figure, plain } from "../../stage/words.ts";
import { type Daily, dailySchema } from "../answers.ts";
import { backButton, type Online, Remote } from "./common.ts";
import { showTables } from "./tables.ts";

function challenges(online: Online, { date, games }: Daily): Widget[] {
  const rows = games.flatMap(({ game, tried, leader }): Row[] => {
    const entry = lookUp(game);
    if (!entry) return [];
    const best = leader ? [plain(leader.name), figure(leader.score)] : ["Nobody yet", ""];
    return [
      {
        cells: [entry.game.title, ...best, tried ? "Used" : "To come"],
        colour: listingOf(game)?.colour,
        onPress: () => showTables(online, entry, date),
      },
    ];
  });
  const columns = [{ title: "Game" }, { title: "Leader" }, { title: "Score", right: true }, { title: "Your try" }];
  return [
    text(`${date}: the same four games for everybody.`, colour.white),
    text("Only your first try at each is ranked, even if you leave it.", colour.steel),
    gap,
    { type: "table", label: "Challenges", columns, rows },
    gap,
    text("Choose a game, to see its table and to play.", colour.steel),
  ];
}

export function showDaily(online: Online): void {
  const { app } = online;
  const daily = new Remote(app, async () =>
    ((await online.known()) ?? online).api.call("GET", "api/daily", dailySchema),
  );
  daily.refresh();
  app.open({
    page: () => ({
      playfield: backdrop,
      panel: {
        widgets: [
          heading("Daily", colour.gold),
          gap,
          ...daily.show((today) => challenges(online, today)),
          gap,
          group(backButton(app)),
        ],
      },
      keys: [...choosing, backKey(app)],
    }),
    uncover: () => daily.refresh(),
  });
}
