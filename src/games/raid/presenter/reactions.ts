import type { Point } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import {
  apparition,
  banner,
  bannerDown,
  burst,
  type Cue,
  flinch,
  float,
  notice,
  shake,
  sound,
  speech,
} from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { shotArtOf } from "../art/buildings.ts";
import { poseRamps, type RaidLooks, spellColours } from "../art/looks.ts";
import { jingles, sounds } from "../art/sounds.ts";
import { troopArt } from "../art/troops.ts";
import type { RaidEvent, RaidView } from "../rules/index.ts";
import { isHero, isTroop, isWall } from "../rules/kinds.ts";
import { middleOf } from "./camera.ts";
import { flying } from "./cast.ts";
import { names, percent } from "./words.ts";

type RaidCue = Cue<RaidLooks>;
type EventOf<Type> = Extract<RaidEvent, { type: Type }>;

const fire = [colour.cream, colour.gold, colour.orange, colour.ash];
const dust = [colour.silver, colour.stone, colour.ash];
const frost = [colour.white, colour.ice, colour.sky];

function blast({ x, y }: Point, shade: Colour, radius: number): RaidCue {
  const seconds = 0.25 + radius / 12;
  return apparition(seconds, (age) => ({ look: "blast", x, y, colour: shade, radius, age }));
}

function swung({ hero, special, at }: EventOf<"swung">, view: RaidView): RaidCue[] {
  const middle = middleOf(at);
  if (hero === "king") {
    if (!special) return [sound(sounds.swish)];
    const radius = at.radius + at.width / 2;
    const whirl: RaidCue = apparition(0.4, (age) => ({ look: "whirl", ...middle, radius, age }));
    return [sound(sounds.axe), whirl, shake(0.35)];
  }
  if (special || !view.hero) return [sound(sounds.eagle)];
  const bow = middleOf(view.hero);
  const volley = [0, 1, 2].map((arrow): RaidCue => {
    const stray = (axis: number): number =>
      (noise(Math.round(view.seconds * 20), 2 * arrow + axis) - 0.5) * (at.width - 1);
    const mark = { x: middle.x + stray(0), y: middle.y + stray(1) };
    return apparition(0.22, (age) => flying("arrow", bow, mark, 0.6, age));
  });
  return [sound(sounds.twang), ...volley];
}

function landed({ source, at }: EventOf<"burst">): RaidCue[] {
  const middle = middleOf(at);
  const landing = isTroop(source) ? "boom" : shotArtOf(source).landing;
  if (landing === "sparks") return [burst(middle, fire, 4, 4)];
  if (landing === "flare") return [blast(middle, colour.orange, at.width / 2)];
  const radius = at.radius + at.width / 2;
  const [shade, sparks] = landing === "frost" ? [colour.sky, frost] : [colour.orange, fire];
  const tremor = shake(landing === "frost" ? 0.45 : 0.3);
  return [sound(sounds.boom), blast(middle, shade, radius), burst(middle, sparks, 6 * radius, 3 * radius), tremor];
}

function collapsed({ building, at, points }: EventOf<"collapsed">): RaidCue[] {
  const middle = middleOf(at);
  if (isWall(building)) return [sound(sounds.crumble), burst(middle, dust, 5, 4)];
  return [
    sound(sounds.collapse),
    blast(middle, colour.orange, 1 + at.width / 2),
    burst(middle, dust, 6 * at.width, 3 + at.width),
    burst(middle, fire, 5 * at.width, 5 + at.width),
    float(middle, 1, `+${points}`, colour.cream),
    shake(0.15 + at.width / 8),
    speech(`${names[building]} destroyed`),
  ];
}

function ended({ won }: EventOf<"ended">, view: RaidView): RaidCue[] {
  if (!won) {
    return [banner({ text: "Defeat", detail: `${percent(view.destruction)} destroyed`, colour: colour.red })];
  }
  const { destruction, survivors, time } = view.tally;
  const detail = `Destruction ${destruction}, survivors ${survivors}, time ${time}`;
  const victory = banner({ text: "Victory!", detail, colour: colour.gold }, 3.5);
  return view.level === view.levels ? [victory] : [victory, sound(jingles.won)];
}

/** What the player sees and hears of an event. */
export function reactTo(event: RaidEvent, view: RaidView): RaidCue[] {
  switch (event.type) {
    case "arrived":
      // A choice of hero leaves time to read, and its lesson needs the line of small print.
      return view.heroChoices.length > 1
        ? [banner({ text: view.title, detail: view.hint, colour: colour.gold }, 2.5)]
        : [notice(`${view.title}. ${view.hint}`)];
    case "entered":
      return [
        sound(isHero(event.fighter) ? sounds.horn : sounds.enter),
        burst(middleOf(event.at), [colour.white, colour.cream], 6, 3, 0),
        // Whoever starts at once must not fight behind the village's name.
        bannerDown,
      ];
    case "struck": {
      const tile = { x: event.at.x + 0.5, y: event.at.y + 0.3 };
      const art = isTroop(event.by) ? troopArt[event.by] : null;
      const chips = art?.fiery ? burst(tile, fire, 3, 4) : burst(tile, dust, event.by === "king" ? 3 : 1, 3);
      return [sound(art?.blow ?? sounds.chop), chips, flinch(`building ${event.id}`)];
    }
    case "wounded":
      return [flinch(`fighter ${event.id}`), ...(isHero(event.fighter) ? [sound(sounds.hurt)] : [])];
    case "died": {
      const middle = middleOf(event.at);
      if (!isHero(event.fighter)) return [sound(sounds.death), burst(middle, troopArt[event.fighter].ramp, 8, 4)];
      return [
        sound(sounds.boom),
        burst(middle, poseRamps.rest, 30, 8),
        shake(0.8),
        notice(`The ${names[event.fighter]} has fallen`),
      ];
    }
    case "fired":
      return [sound(shotArtOf(event.building).sound)];
    case "swung":
      return swung(event, view);
    case "burst":
      return landed(event);
    case "collapsed":
      return collapsed(event);
    case "cast": {
      const shade = spellColours[event.spell];
      const blessed = event.at
        ? [event.at]
        : [...view.troops, ...(view.hero ? [view.hero] : [])].filter(({ health }) => health > 0);
      const sparkles = blessed.map((one) =>
        burst(middleOf(one), [colour.white, shade], event.at ? 30 : 6, event.at ? 9 : 2, event.at ? -1.5 : -6),
      );
      return [sound(event.spell === "heal" ? sounds.heal : sounds.rage), ...sparkles, speech(names[event.spell])];
    }
    case "ironFist":
      return [
        sound(sounds.rage),
        blast(middleOf(event.at), colour.gold, 3),
        float(event.at, 1, "Iron Fist!", colour.gold),
        shake(0.5),
      ];
    case "star":
      return [sound(sounds.star), speech(`Star ${event.stars}`)];
    case "ended":
      return ended(event, view);
    default:
      return [];
  }
}
