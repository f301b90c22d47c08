import type { App } from "../../../arcade/app.ts";
import { backdrop } from "../../../arcade/backdrop.ts";
import { choosing, heading } from "../../../arcade/screens/dialogs.ts";
import { watch } from "../../../arcade/screens/replay.ts";
import { listingOf } from "../../../games/listings.ts";
import { colour } from "../../../stage/palette.ts";
import type { Page } from "../../../stage/screen.ts";
import { button, gap, group, text, type Widget } from "../../../stage/widget.ts";
import type { LiveRun } from "../live-run.ts";
import type { RoomState } from "../protocol.ts";
import type { RoomVisit } from "../visit.ts";
import { modeOf, roster, sayButton, termsOf } from "./roster.ts";

/** How long quick match looks for a person before it offers the computer. */
const LOOKING_SECONDS = 15;

interface Lobby {
  app: App;
  visit: RoomVisit;
  link: string;
  /** In seconds. */
  waited: number;
  copyLink(): void;
  rename(): void;
  leave(): void;
  /** For a game that goes on, whose screen has been closed. */
  resume?(): void;
}

function farewell({ app, visit: { ended, live } }: Lobby): Widget[] {
  const run = live?.run;
  const isKept = run && run.ticks > 0 && live.seat !== null && !app.saveFailure;
  return [
    text(ended ?? "", colour.salmon),
    ...(isKept ? [text("The game so far is kept among your replays.", colour.steel)] : []),
    ...(isKept ? [gap, group(button("Watch it", "w", () => watch(app, run)))] : []),
  ];
}

function countdown({ visit, resume }: Lobby, { match, ticks, openTick }: LiveRun): Widget[] {
  if (resume) return [group(button("Back to the game", "r", resume))];
  const seconds = Math.ceil(-openTick / match.rules.ticksPerSecond);
  if (seconds > 0 && visit.clock.sampled > 0) {
    return [{ type: "logo", text: String(seconds), colours: [colour.white, colour.lime, colour.leaf] }];
  }
  return [
    group({
      type: "meter",
      label: "Catching up",
      value: match.tick,
      max: Math.max(1, ticks),
      colour: colour.sky,
      width: 24,
    }),
  ];
}

function status({ visit, waited }: Lobby, { seats, quick }: RoomState): string {
  const free = seats.filter(({ status }) => status === "empty").length;
  if (visit.isLost) return "The connection is lost. Reconnecting…";
  if (visit.seat === null) return "You are watching. The game starts when all are ready.";
  if (free > 0 && quick && !visit.live) {
    return waited < LOOKING_SECONDS
      ? "Looking for an opponent…"
      : "Nobody has come yet. Wait on, or play the computer.";
  }
  if (free > 0) return `Waiting for ${free === 1 ? "one more player" : `${free} more players`}. Send them this link:`;
  return seats[visit.seat]?.ready ? "Waiting for the others to be ready." : "Everybody is here. Are you ready?";
}

function choices(lobby: Lobby, { seats, quick }: RoomState): Widget[] {
  const { visit, waited } = lobby;
  const copy = button("Copy the link", "c", lobby.copyLink);
  const own = seats[visit.seat ?? -1];
  if (!own) return [group(copy)];
  const isLooking = quick && !visit.live;
  const ready = button(own.ready ? "Not ready" : "Ready", "r", () => visit.setReady(!own.ready));
  const canFill = seats.some(({ status }) => status === "empty") && (!isLooking || waited >= LOOKING_SECONDS);
  const fill = button(quick ? "Play the computer" : "Start with the computer", "f", () => visit.fill());
  return [
    group(...(isLooking ? [] : [{ ...ready, id: "Ready", colour: colour.lime }]), copy, ...(canFill ? [fill] : [])),
  ];
}

/** A friend who has followed a link may never have seen the game. */
function billing(room: RoomState): Widget[] {
  const mode = modeOf(room);
  if (!mode) return [];
  const about = room.published ? "A level that a player built." : mode.blurb;
  return [heading(mode.title, listingOf(room.game)?.colour ?? colour.sky), text(about, colour.cream)];
}

function body(lobby: Lobby): Widget[] {
  const { visit, link } = lobby;
  const { room, live } = visit;
  if (visit.ended) return farewell(lobby);
  if (!room || (room.seats.length === 1 && !live)) return [text("Entering the room…", colour.white)];
  const top = [...billing(room), gap, ...roster(visit), gap];
  if (room.playing && live && !live.final) return [...top, ...countdown(lobby, live)];
  return [...top, text(status(lobby, room), colour.white), text(link, colour.sky), gap, ...choices(lobby, room)];
}

/** A room between games. */
export function lobbyPage(lobby: Lobby): Page {
  const { app, visit, leave } = lobby;
  const { room, game } = visit;
  // As a game begins it would be the only button, and a second press of Enter would fall on it.
  const isBeginning = !visit.ended && !lobby.resume && (room?.playing ?? true);
  const isSeated = !visit.ended && visit.seat !== null && !room?.playing;
  const own = isSeated ? [button("Your name", "n", lobby.rename), sayButton(app, visit)] : [];
  const widgets = [gap, ...body(lobby), gap, ...(isBeginning ? [] : [group(...own, button("Leave", "escape", leave))])];
  const title = room && game ? `${game.title}: ${termsOf(room)}` : "A room";
  return {
    playfield: backdrop,
    panel: { title, widgets, focus: "Ready" },
    keys: [...choosing, { keys: ["escape"], label: "Leave", onPress: leave }],
  };
}
