import { banner, burst, flinch, float, shake, sound, speech } from "../../../stage/cue.ts";
import { colour } from "../../../stage/palette.ts";
import { hides, powers } from "../art/looks.ts";
import { sounds } from "../art/sounds.ts";
import { stageTitles } from "../levels/classic.ts";
import type { Event } from "../rules/classic/state.ts";
import type { ClassicView } from "../rules/classic/view.ts";
import { SHIP } from "../rules/field.ts";
import { blast, fire, type InvadersCue, shipLost } from "./cues.ts";

/** What the player sees and hears of an event. */
export function reactTo(event: Event, view: ClassicView): InvadersCue[] {
  switch (event.type) {
    case "stage": {
      const bullets = `${view.shotsAllowed} ${view.shotsAllowed === 1 ? "bullet" : "bullets"} at a time`;
      const detail = `${stageTitles[event.number - 1] ?? "No end in sight"}: ${bullets}`;
      return [banner({ text: `Stage ${event.number}`, detail, colour: colour.sky }, 1.4)];
    }
    case "cleared": {
      const detail = `Bonus ${event.bonus}${event.repaired ? ", and a life back" : ""}`;
      const clear = banner({ text: "Clear!", detail, colour: colour.lime }, 1.9);
      return event.number === view.lastStage ? [clear] : [clear, sound(sounds.cleared)];
    }
    case "stride":
      return event.dropped ? [sound(sounds.drop), shake(0.25)] : [];
    case "saucer":
      return [sound(sounds.saucer)];
    case "multiplier":
      return [sound(sounds.multiplier), float({ x: view.ship.x, y: SHIP.y }, 12, `×${event.value}`, colour.gold)];
    case "fired":
      return [sound(sounds.shot), burst({ x: event.x, y: event.y - 6 }, fire, 2, 24, -2.5)];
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
        flinch(`alien ${event.id}`),
        burst(event, [colour.white, colour.silver, colour.steel], 6, 70),
      ];
    case "killed": {
      const big = event.kind === "saucer";
      return [
        sound(sounds.kill),
        blast(event, hides[event.kind][1], big ? 22 : 12),
        burst(event, hides[event.kind], big ? 24 : 10, big ? 110 : 75),
        float(event, big ? -16 : 0, `+${event.points}`, colour.cream),
        shake(big ? 0.45 : 0.15),
      ];
    }
    case "empowered": {
      const { name, colour: shade } = powers[event.power];
      return [sound(sounds.power), blast(event, shade, 20), float(event, 14, `${name}!`, shade), speech(name)];
    }
    case "wrecked":
    case "landed":
      return shipLost(event, view.lives);
  }
}
