import type { Sound } from "../../../stage/audio.ts";
import type { Cue } from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import { type ConquestLooks, livery } from "../art/looks.ts";
import { chimes, jingles, sounds, weatherSounds } from "../art/sounds.ts";
import type { Cause, ConquestEvent } from "../rules/state.ts";
import type { ConquestView } from "../rules/view.ts";

type Cues = Cue<ConquestLooks>[];
type EventOf<Type> = Extract<ConquestEvent, { type: Type }>;

const play = (sound: Sound): Cue<ConquestLooks> => ({ type: "sound", sound });

const deaths: Readonly<Record<Cause, { spark: Colour; sound: Sound }>> = {
  clash: { spark: colour.white, sound: sounds.clash },
  shot: { spark: colour.gold, sound: sounds.batter },
  rain: { spark: colour.aqua, sound: sounds.wash },
  lightning: { spark: colour.cream, sound: sounds.strike },
};

function hit({ x, y, owner, cause, killed }: EventOf<"hit">): Cues {
  const { spark, sound } = deaths[cause];
  const colours = killed ? [spark, livery[owner].light, livery[owner].main] : [spark, colour.silver];
  const cues: Cues = [{ type: "burst", x, y, colours, count: killed ? 4 : 2, speed: 45, gravity: 90 }, play(sound)];
  if (cause === "lightning")
    cues.push({ type: "apparition", seconds: 0.3, thing: (age) => ({ look: "bolt", x, y, age }) });
  return cues;
}

function capture({ x, y, owner, from }: EventOf<"capture">, label: string, night: boolean): Cues {
  const { light, main } = livery[owner];
  const colours = night ? [colour.white, colour.gold, colour.pink, light] : [colour.white, light, main];
  const cues: Cues = [
    { type: "burst", x, y: y - 15, colours, count: night ? 60 : 22, speed: night ? 230 : 130, gravity: 140 },
    { type: "apparition", seconds: 0.5, thing: (age) => ({ look: "ripple", x, y, age, radius: 75, shade: light }) },
    { type: "speech", text: `${owner === "player" ? "You take" : "The enemy takes"} ${label}` },
  ];
  const float = (text: string, shade: Colour): Cues[number] => ({ type: "float", x, y: y - 42, text, colour: shade });
  if (owner === "player") cues.push(play(sounds.taken), float("Taken!", colour.cream));
  if (from === "player") cues.push(play(sounds.fallen), float("Lost!", colour.salmon));
  if (from !== "neutral") cues.push({ type: "shake", strength: 0.3 });
  return cues;
}

export function cuesFor(event: ConquestEvent, view: ConquestView, labels: readonly string[]): Cues {
  const night = view.level.season === "night";
  switch (event.type) {
    case "march": {
      const { x, y, owner, count } = event;
      if (owner === "enemy") return [];
      return [play(sounds.march), { type: "float", x, y: y - 42, text: String(count), colour: colour.ice }];
    }
    case "arrive": {
      const { x, y, friendly, city } = event;
      const dust: Cues = [{ type: "burst", x, y, colours: [colour.cream, colour.stone], count: 2, speed: 40 }];
      if (night) return [play(cycle(chimes, city)), ...(friendly ? [] : dust)];
      return friendly ? [] : [play(sounds.batter), ...dust];
    }
    case "capture":
      return capture(event, labels[event.city]?.toUpperCase() ?? "a city", night);
    case "fire":
      return [play(sounds.fire)];
    case "hit":
      return hit(event);
    case "weather":
      return [play(weatherSounds[event.kind])];
    case "victory": {
      const detail = `${view.score} points`;
      const more = view.level.number < view.level.count;
      const banner: Cues[number] = { type: "banner", text: "Victory", detail, colour: colour.gold, seconds: 2.6 };
      return more ? [banner, play(jingles.won)] : [banner];
    }
  }
}
