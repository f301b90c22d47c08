import type { Point } from "../../core/maths.ts";
import type { Sound } from "../../stage/audio.ts";
import type { Cue } from "../../stage/cue.ts";
import { type Colour, colour } from "../../stage/palette.ts";
import { hides, type InvadersLooks, powers } from "./art/looks.ts";
import { sounds } from "./art/sounds.ts";
import { stageTitles } from "./levels/stages.ts";
import { SHIP } from "./rules/field.ts";
import type { Event } from "./rules/state.ts";
import type { InvadersView } from "./rules/view.ts";

type InvadersCue = Cue<InvadersLooks>;

const fire = [colour.cream, colour.gold, colour.orange, colour.crimson];

function sound(played: Sound): InvadersCue {
  return { type: "sound", sound: played };
}

function burst({ x, y }: Point, colours: Colour[], count: number, speed: number): InvadersCue {
  return { type: "burst", x, y, colours, count, speed, gravity: 90 };
}

function blast({ x, y }: Point, shade: Colour, radius: number): InvadersCue {
  return {
    type: "apparition",
    seconds: radius / 50,
    thing: (age) => ({ look: "blast", x, y, colour: shade, radius, age }),
  };
}

function flinch(place: Point, view: InvadersView): InvadersCue[] {
  const alien = view.aliens.find(({ y }) => y === place.y);
  return alien
    ? [{ type: "apparition", seconds: 0.08, thing: () => ({ ...place, look: "flinch", kind: alien.kind }) }]
    : [];
}

/** What the player sees and hears of an event. */
export function reactTo(event: Event, view: InvadersView): InvadersCue[] {
  switch (event.type) {
    case "stage": {
      const bullets = `${view.shotsAllowed} ${view.shotsAllowed === 1 ? "bullet" : "bullets"} at a time`;
      const detail = `${stageTitles[event.number - 1] ?? "No end in sight"}: ${bullets}`;
      return [{ type: "banner", text: `Stage ${event.number}`, detail, colour: colour.sky, seconds: 1.4 }];
    }
    case "cleared": {
      const detail = `Bonus ${event.bonus}${event.repaired ? ", and a life back" : ""}`;
      const banner: InvadersCue = { type: "banner", text: "Clear!", detail, colour: colour.lime, seconds: 1.9 };
      return event.number === view.lastStage ? [banner] : [banner, sound(sounds.cleared)];
    }
    case "stride":
      return event.dropped ? [sound(sounds.drop), { type: "shake", strength: 0.25 }] : [];
    case "saucer":
      return [sound(sounds.saucer)];
    case "multiplier":
      return [
        sound(sounds.multiplier),
        { type: "float", x: view.ship.x, y: SHIP.y - 12, text: `×${event.value}`, colour: colour.gold },
      ];
    case "fired":
      return [
        sound(sounds.shot),
        { type: "burst", x: event.x, y: event.y - 6, colours: fire, count: 2, speed: 24, gravity: -60 },
      ];
    case "missed":
      return [burst(event, [colour.silver, colour.slate], 3, 30)];
    case "splashed":
      return [burst(event, [colour.salmon, colour.crimson], 3, 35)];
    case "chipped":
      return [sound(sounds.chip), burst(event, [colour.silver, colour.steel, colour.slate], 4, 40)];
    case "parried":
    case "deflected":
      return [sound(sounds.dent), blast(event, colour.ice, 6)];
    case "dented":
      return [
        sound(sounds.dent),
        ...flinch(event, view),
        burst(event, [colour.white, colour.silver, colour.steel], 6, 70),
      ];
    case "killed": {
      const big = event.kind === "saucer";
      return [
        sound(sounds.kill),
        blast(event, hides[event.kind][1], big ? 22 : 12),
        burst(event, hides[event.kind], big ? 24 : 10, big ? 110 : 75),
        { type: "float", x: event.x, y: event.y + (big ? 16 : 0), text: `+${event.points}`, colour: colour.cream },
        { type: "shake", strength: big ? 0.45 : 0.15 },
      ];
    }
    case "empowered": {
      const { name, colour: shade } = powers[event.power];
      return [
        sound(sounds.power),
        blast(event, shade, 20),
        { type: "float", x: event.x, y: event.y - 14, text: `${name}!`, colour: shade },
        { type: "speech", text: name },
      ];
    }
    case "wrecked":
    case "landed":
      return [
        sound(sounds.wreck),
        blast(event, colour.orange, 30),
        burst(event, fire, 40, 130),
        { type: "shake", strength: 1 },
        { type: "flash", colour: colour.red },
        { type: "speech", text: event.type === "landed" ? "The aliens have landed" : `Hit. Lives left: ${view.lives}` },
      ];
  }
}
