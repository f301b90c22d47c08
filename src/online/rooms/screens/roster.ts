// What the screens of a room share: its terms, who is in it, and their lag.

import type { App } from "../../../arcade/app.ts";
import { ask } from "../../../arcade/screens/dialogs.ts";
import { lookUp } from "../../../games/catalogue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { type Button, button, type Row, text, type Widget } from "../../../stage/widget.ts";
import { capitalised } from "../../../stage/words.ts";
import { emotes, type RoomState, type SeatState } from "../protocol.ts";
import type { RoomVisit } from "../visit.ts";

/** Round trips, in milliseconds, from which lag is felt, and from which it spoils a game. */
const [FELT_MS, POOR_MS] = [200, 400];
/** The characters that names may take of a key bar, all together. */
const NAMES_WIDTH = 10;

/** As in "War, The Hill, hard". */
export function termsOf({ game, mode, level, difficulty, daily, title }: RoomState): string {
  const played = lookUp(game)?.game.modes.find(({ name }) => name === mode);
  const stage = title ?? (level && played?.levels[level - 1]);
  return [played?.title ?? capitalised(mode), stage, daily && "daily", difficulty].filter(Boolean).join(", ");
}

function lagColour(lag: number): Colour {
  return lag < FELT_MS ? colour.lime : lag < POOR_MS ? colour.gold : colour.salmon;
}

function secondsLeft({ clock }: RoomVisit, { heldUntil = 0 }: SeatState): number {
  return Math.max(0, Math.ceil((heldUntil - clock.arrival) / 1000));
}

function doing(visit: RoomVisit, seat: SeatState): string {
  if (seat.status === "away") return `Away, ${secondsLeft(visit, seat)} s`;
  if (seat.status === "empty") return "";
  return visit.room?.playing ? "Playing" : seat.ready ? "Ready" : "Not ready";
}

export function roster(visit: RoomVisit): Widget[] {
  const { seats = [], watchers = 0 } = visit.room ?? {};
  const rows = seats.map((seat, index): Row => {
    const { status, name, bot, ready } = seat;
    const tag = index === visit.seat ? " (you)" : bot ? " (bot)" : "";
    const lag = status === "here" ? `${visit.lags[index] ?? 0} ms` : "";
    return {
      cells: [
        `P${index + 1}`,
        status === "empty" ? "Free seat" : name + tag,
        doing(visit, seat).padEnd(10),
        lag.padStart(7),
      ],
      colour: {
        empty: colour.steel,
        away: colour.salmon,
        computer: colour.silver,
        here: ready ? colour.lime : colour.white,
      }[status],
    };
  });
  const columns = [{ title: "Seat" }, { title: "Player" }, { title: "State" }, { title: "Lag", right: true }];
  return [
    { type: "table", label: "Seats", columns, rows },
    ...(watchers > 0 ? [text(`${watchers} watching`, colour.steel)] : []),
  ];
}

/** Each player's round trip, in few enough characters to share a key bar. */
export function lagBar(visit: RoomVisit): Widget[] {
  const { seats = [] } = visit.room ?? {};
  if (visit.ended) return [text("Offline", colour.steel)];
  if (visit.isLost) return [text("Reconnecting…", colour.salmon)];
  return seats.flatMap((seat, index): Widget[] => {
    if (seat.status !== "here" && seat.status !== "away") return [];
    const name = [...seat.name].slice(0, Math.floor(NAMES_WIDTH / Math.max(1, seats.length - 1))).join("");
    const label = index === visit.seat ? "You" : seats.length > 2 ? `P${index + 1}` : name.trim();
    const lag = visit.lags[index] ?? 0;
    const [value, shade] =
      seat.status === "away" ? [`away ${secondsLeft(visit, seat)}s`, colour.salmon] : [`${lag}ms`, lagColour(lag)];
    return [{ type: "stat", label, value, colour: shade }];
  });
}

/** On the keys 1 to 6. */
export function emoteButtons(visit: RoomVisit, after: () => void): (Button & { key: string })[] {
  return emotes.map((label, emote) => ({
    type: "button",
    label,
    key: String(emote + 1),
    onPress(): void {
      visit.send({ type: "emote", emote });
      after();
    },
  }));
}

export function sayButton(app: App, visit: RoomVisit): Button {
  return button("Say…", "s", () =>
    ask(
      app,
      "Say to the room",
      emoteButtons(visit, () => {}),
    ),
  );
}
