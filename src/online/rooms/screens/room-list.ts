import { backdrop } from "../../../arcade/backdrop.ts";
import { askText, backKey, choosing, heading } from "../../../arcade/screens/dialogs.ts";
import { listingOf } from "../../../games/listings.ts";
import { colour } from "../../../stage/palette.ts";
import { button, gap, group, type Row, text, type Widget } from "../../../stage/widget.ts";
import { plain } from "../../../stage/words.ts";
import { backButton, type Online, Remote } from "../../screens/common.ts";
import { readRoomLink } from "../link.ts";
import { type RoomState, roomListSchema } from "../protocol.ts";
import { joinRoom, quickMatch } from "./enter.ts";
import { showNewRoom } from "./new-room.ts";
import { termsOf } from "./roster.ts";

const REFRESH_SECONDS = 3;
/** In characters: what a terminal has for a room's terms, and for its players. */
const CELL_WIDTH = 26;

function cell(words: string): string {
  const letters = [...plain(words)];
  return letters.length > CELL_WIDTH ? `${letters.slice(0, CELL_WIDTH - 1).join("")}…` : letters.join("");
}

function tableOf({ app, server }: Online, rooms: RoomState[]): Widget {
  const rows = rooms.map((room): Row => {
    const { code, game, seats, playing } = room;
    const people = seats.filter(({ status }) => status === "here" || status === "away");
    const way = playing ? "Watch" : `Join ${people.length}/${seats.length}`;
    return {
      cells: [way, cell(termsOf(room)), cell(people.map(({ name }) => name).join(", "))],
      colour: listingOf(game)?.colour,
      onPress: () => app.attempt(() => joinRoom(app, { server, code }, playing)),
    };
  });
  return {
    type: "table",
    label: "Rooms",
    columns: [{ title: "Way in" }, { title: "Game" }, { title: "Players" }],
    rows,
  };
}

function showRoomList(online: Online): void {
  const { app, api } = online;
  const list = new Remote(app, () => api.call("GET", "api/rooms", roomListSchema));
  let age = 0;
  const shown = ({ rooms }: { rooms: RoomState[] }): Widget[] => [
    rooms.length > 0
      ? tableOf(online, rooms)
      : text("No room is open to all, and there is no game to watch.", colour.steel),
  ];
  const buttons = group(
    button("Host a room", "h", () => showNewRoom(online, false)),
    backButton(app),
  );
  list.refresh();
  app.open({
    page: () => ({
      playfield: backdrop,
      panel: { widgets: [heading("Rooms", colour.aqua), gap, ...list.show(shown), gap, buttons] },
      keys: [...choosing, backKey(app)],
    }),
    advance(seconds): void {
      age += seconds;
      if (age < REFRESH_SECONDS) return;
      age = 0;
      list.refresh();
    },
    uncover: () => list.refresh(),
  });
}

/** For the Online screen. */
export function waysToMeet(online: Online): Widget[] {
  const { app, server } = online;
  const join = (link: string): Promise<void> => joinRoom(app, readRoomLink(link, server));
  return [
    { ...button("Host a room", "h", () => showNewRoom(online, false)), colour: colour.lime },
    button("Join by link", "j", () => askText(app, "The room's link or code", "", join, { label: "Link" })),
    button("Quick duel", "k", () => app.attempt(() => quickMatch(app, server))),
    button("Open rooms", "o", () => showRoomList(online)),
  ];
}
