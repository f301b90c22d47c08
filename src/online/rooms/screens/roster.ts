// What the screens of a room share: its terms, who is in it, and their lag.

import type { App } from "../../../arcade/app.ts";
import { ask } from "../../../arcade/screens/dialogs.ts";
import type { Mode } from "../../../core/game.ts";
import { lookUp } from "../../../games/catalogue.ts";
import { playerName } from "../../../games/players.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { type Button, button, type Row, type Stat, text, type Widget } from "../../../stage/widget.ts";
import { capitalised } from "../../../stage/words.ts";
import { emotes, type RoomState, type SeatState } from "../protocol.ts";
import type { RoomVisit } from "../visit.ts";

/** Round trips, in milliseconds, from which lag is felt, and from which it spoils a game. */
const [FELT_MS, POOR_MS] = [200, 400];

export function modeOf({ game, mode }: RoomState): Mode | undefined {
  return lookUp(game)?.game.modes.find(({ name }) => name === mode);
}

/** As in "War, The Hill, hard". */
export function termsOf(room: RoomState): string {
  const { mode, level, difficulty, daily, title } = room;
  const played = modeOf(room);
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
    const lag = status === "here" && visit.lags[index] ? `${visit.lags[index]} ms` : "";
    return {
      cells: [
        playerName(index),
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
  if (visit.ended) return [text(visit.live?.final ? "" : "Offline", colour.steel)];
  if (visit.isLost) return [text("Reconnecting…", colour.salmon)];
  const lags = seats.flatMap((seat, index): Stat[] => {
    const label = index === visit.seat ? "You" : playerName(index);
    const lag = visit.lags[index] ?? 0;
    if (seat.status === "here") return [{ type: "stat", label, value: `${lag}ms`, colour: lagColour(lag) }];
    const value = `away ${secondsLeft(visit, seat)}s`;
    return seat.status === "away" ? [{ type: "stat", label, value, colour: colour.salmon }] : [];
  });
  // Three or four are told by their order, as in the room's menu.
  const shown =
    lags.length > 2 ? [text("Lag"), ...lags.map(({ value, colour }) => text(value.replace("ms", ""), colour))] : lags;
  return visit.live?.seat === null ? [text("Watching", colour.sky), ...shown] : shown;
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
