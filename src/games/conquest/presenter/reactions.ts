import type { Sound } from "../../../stage/audio.ts";
import { apparition, banner, burst, type Cue, flinch, float, shake, sound, speech } from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import { capitalised } from "../../../stage/words.ts";
import { type ConquestLooks, livery, wornBy } from "../art/looks.ts";
import { chimes, jingles, sounds, weatherSounds } from "../art/sounds.ts";
import { type Owner, sides } from "../rules/setup.ts";
import type { Cause, ConquestEvent } from "../rules/state.ts";
import type { ConquestView } from "../rules/view.ts";

export type Cues = Cue<ConquestLooks>[];
type EventOf<Type> = Extract<ConquestEvent, { type: Type }>;

/** How far above a city its news appears. */
export const ROOFTOP = 42;

const deaths: Readonly<Record<Cause, { spark: Colour; cry: Sound }>> = {
  clash: { spark: colour.white, cry: sounds.clash },
  shot: { spark: colour.gold, cry: sounds.batter },
  rain: { spark: colour.aqua, cry: sounds.wash },
  thaw: { spark: colour.ice, cry: sounds.wash },
  lightning: { spark: colour.cream, cry: sounds.strike },
};

function hit({ x, y, owner, cause, killed }: EventOf<"hit">): Cues {
  const { spark, cry } = deaths[cause];
  const { light, main } = livery[wornBy(owner)];
  const colours = killed ? [spark, light, main] : [spark, colour.silver];
  const cues: Cues = [burst({ x, y }, colours, killed ? 4 : 2, 45), sound(cry)];
  if (cause === "lightning") cues.push(apparition(0.3, (age) => ({ look: "bolt", x, y, age })));
  return cues;
}

/** Whether it is the side of somebody at this screen. On a `shared` one, that is every side with a seat. */
export function isHere(owner: Owner, view: ConquestView, shared: boolean): boolean {
  const side = owner === "neutral" ? Infinity : sides.indexOf(owner);
  return shared ? side < view.players : side === view.side;
}

function capture({ x, y, owner, from }: EventOf<"capture">, label: string, view: ConquestView, shared: boolean): Cues {
  const [isGain, isLoss] = [isHere(owner, view, shared), isHere(from, view, shared)];
  const night = view.level.season === "night";
  const { light, main } = livery[wornBy(owner)];
  const colours = night ? [colour.white, colour.gold, colour.pink, light] : [colour.white, light, main];
  const cues: Cues = [
    burst({ x, y: y - 15 }, colours, night ? 60 : 22, night ? 230 : 130, 1),
    apparition(0.5, (age) => ({ look: "ripple", x, y, age, radius: 75, shade: light })),
    speech(`${isGain && !shared ? "You take" : `${capitalised(wornBy(owner))} takes`} ${label}`),
  ];
  if (isGain) cues.push(sound(sounds.taken), float({ x, y }, ROOFTOP, "Taken!", colour.cream));
  else if (isLoss) cues.push(sound(sounds.fallen), float({ x, y }, ROOFTOP, "Lost!", colour.salmon));
  if (from !== "neutral" && (isGain || isLoss)) cues.push(shake(0.3));
  return cues;
}

export function reactTo(event: ConquestEvent, view: ConquestView, labels: readonly string[], shared: boolean): Cues {
  const night = view.level.season === "night";
  switch (event.type) {
    case "march": {
      const { owner, count } = event;
      if (!isHere(owner, view, shared)) return [];
      return [sound(sounds.march), float(event, ROOFTOP, String(count), colour.ice)];
    }
    case "arrive": {
      const { friendly, city } = event;
      const dust: Cues = [burst(event, [colour.cream, colour.stone], 2, 40, 0), flinch(`city ${city}`, 0.3)];
      if (night) return [sound(cycle(chimes, city)), ...(friendly ? [] : dust)];
      return friendly ? [] : [sound(sounds.batter), ...dust];
    }
    case "capture":
      return capture(event, labels[event.city]?.toUpperCase() ?? "a city", view, shared);
    case "fire":
      return [sound(sounds.fire)];
    case "hit":
      return hit(event);
    case "weather":
      return [sound(weatherSounds[event.kind])];
    case "victory": {
      // Between people at one screen, the result says who has won.
      if (shared || !isHere(event.owner, view, shared)) return [];
      const detail = `${view.score} points`;
      const more = view.level.number < view.level.count;
      const victory = banner({ text: "Victory", detail, colour: colour.gold }, 2.6);
      return more ? [victory, sound(jingles.won)] : [victory];
    }
    default:
      return [];
  }
}
