import { at } from "../../../../core/lists.ts";
import type { Point } from "../../../../core/maths.ts";
import { apparition, burst, float, notice, shake, sound } from "../../../../stage/cue.ts";
import { type Colour, colour } from "../../../../stage/palette.ts";
import { capitalised } from "../../../../stage/words.ts";
import { livery, wornBy } from "../../art/looks.ts";
import { sounds } from "../../art/sounds.ts";
import { warSounds } from "../../art/war/sounds.ts";
import { type Side, sides } from "../../rules/setup.ts";
import type { ConquestEvent } from "../../rules/state.ts";
import type { ConquestView } from "../../rules/view.ts";
import { commanders, works } from "../../rules/war/rows.ts";
import type { SideView } from "../../rules/war/view.ts";
import { type Cues, isHere, ROOFTOP, reactTo } from "../reactions.ts";
import { warOf } from "./sides.ts";

const iceNews = {
  freeze: "The rivers freeze: troops can cross.",
  crack: "The ice is cracking! Get off it.",
  thaw: "The ice has gone.",
};

function ripple({ x, y }: Point, radius: number, shade: Colour): Cues[number] {
  return apparition(0.45, (age) => ({ look: "ripple", x, y, age, radius, shade }));
}

/** `labels` are by city id. */
export function reactToWar(event: ConquestEvent, view: ConquestView, labels: readonly string[], shared: boolean): Cues {
  const sideOf = (owner: Side): SideView => at(warOf(view).sides, sides.indexOf(owner));
  const isOwn = "owner" in event && isHere(event.owner, view, shared);
  const flag = "owner" in event ? wornBy(event.owner) : "grey";
  const [name, { light, main }] = [capitalised(flag), livery[flag]];
  switch (event.type) {
    case "build":
      return [burst(event, [colour.sand, colour.tan], 10, 70), ...(isOwn ? [sound(sounds.place)] : [])];
    case "built": {
      const words = event.work === "raise" ? `Level ${at(view.cities, event.city).level}` : works[event.work].title;
      const fanfare = sound(warSounds[event.work === "town" ? "raise" : event.work]);
      const seen = [burst(event, [colour.white, light, main], 16, 110, 0.5), ripple(event, 55, light)];
      return isOwn ? [...seen, fanfare, float(event, ROOFTOP, `${words}!`, colour.cream)] : seen;
    }
    case "supply": {
      const { from, to } = event;
      const ends = (to === null ? from : [to]).map((id) => ripple(at(view.cities, id), 50, light));
      return isOwn ? [sound(to === null ? warSounds.cancel : warSounds.supply), ...ends] : [];
    }
    case "commander":
      return isOwn ? [sound(warSounds.charged)] : [];
    case "charged":
      return isOwn
        ? [sound(warSounds.charged), notice(`${shared ? `${name}'s ` : ""}${commanders[event.power].power} is ready!`)]
        : [];
    case "power": {
      const { power } = commanders[event.power];
      const isHostile = sideOf(event.owner).owner === "enemy";
      return [
        sound(isHostile ? warSounds.alarm : sounds.march),
        notice(`${isOwn && !shared ? "You use" : `${name} uses`} ${power}`),
      ];
    }
    case "unleashed": {
      // A forced march has no place, so it bursts from every gate.
      const places: Point[] =
        event.power === "march" ? view.cities.filter(({ side }) => side === sideOf(event.owner).side) : [event];
      const blasts = places.flatMap((place) => [
        ripple(place, 70, light),
        burst(place, [colour.white, light], 12, 150, 0),
      ]);
      return [sound(warSounds.power), shake(0.3), ...blasts];
    }
    case "repelled":
      return [burst(event, [colour.white, colour.ice], 3, 60, 0), sound(warSounds.tick)];
    case "mark":
      if (sideOf(event.owner).owner === "enemy" && !isOwn) return [];
      return [
        sound(warSounds.mark),
        ripple(event, 70, light),
        ...(isOwn ? [] : [notice("Your ally has marked a city")]),
      ];
    case "ice":
      return [sound(event.change === "crack" ? warSounds.alarm : warSounds.ice), notice(iceNews[event.change])];
    case "limits":
      return [sound(warSounds.toll), shake(0.3), notice("Limits and towers fall! Full cities lose people: march.")];
    case "out":
      return [sound(warSounds.surrender), notice(`${name} ${event.surrendered ? "surrenders" : "has fallen"}!`)];
    // The count would drift over the next city's number, and the target shows it anyway.
    case "march":
      return isOwn ? [sound(sounds.march)] : [];
    // Other sides' quarrels are seen and not heard, or four of them would be a din.
    case "fire":
    case "hit":
    case "arrive": {
      const cues = reactTo(event, view, labels, shared);
      const isOurs = isOwn || (event.type === "arrive" && at(view.cities, event.city).owner === "player");
      return isOurs ? cues : cues.filter(({ type }) => type !== "sound");
    }
    default:
      return reactTo(event, view, labels, shared);
  }
}

/** Worded for any seat. */
export function momentOf(event: ConquestEvent): string | null {
  const name = "owner" in event ? capitalised(wornBy(event.owner)) : "";
  switch (event.type) {
    case "victory":
      return `${name} wins`;
    case "capture":
      return event.from === "neutral" ? null : `${name} takes a city from ${wornBy(event.from)}`;
    case "power":
      return `${name} uses ${commanders[event.power].power}`;
    case "out":
      return `${name} ${event.surrendered ? "surrenders" : "falls"}`;
    case "limits":
      return "The limits fall";
    default:
      return null;
  }
}
