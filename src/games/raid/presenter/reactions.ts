import type { Point } from "../../../core/maths.ts";
import { noise } from "../../../pixels/texture.ts";
import type { Sound } from "../../../stage/audio.ts";
import type { Cue } from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { poseRamps, type RaidLooks, spellColours, troopRamps } from "../art/looks.ts";
import { jingles, sounds } from "../art/sounds.ts";
import type { RaidEvent, RaidView } from "../rules/index.ts";
import { isHero } from "../rules/kinds.ts";
import { middleOf } from "./camera.ts";
import { flying } from "./cast.ts";
import { names, percent } from "./words.ts";

type RaidCue = Cue<RaidLooks>;
type EventOf<Type> = Extract<RaidEvent, { type: Type }>;

const fire = [colour.cream, colour.gold, colour.orange, colour.ash];
const dust = [colour.silver, colour.stone, colour.ash];
const frost = [colour.white, colour.ice, colour.sky];

function sound(played: Sound): RaidCue {
  return { type: "sound", sound: played };
}

function burst({ x, y }: Point, colours: readonly Colour[], count: number, speed: number, gravity = 9): RaidCue {
  return { type: "burst", x, y, colours: [...colours], count, speed, gravity };
}

function blast({ x, y }: Point, shade: Colour, radius: number): RaidCue {
  const seconds = 0.25 + radius / 12;
  return { type: "apparition", seconds, thing: (age) => ({ look: "blast", x, y, colour: shade, radius, age }) };
}

function float({ x, y }: Point, text: string, shade: Colour): RaidCue {
  return { type: "float", x, y: y - 1, text, colour: shade };
}

function swung({ hero, special, at }: EventOf<"swung">, view: RaidView): RaidCue[] {
  const middle = middleOf(at);
  if (hero === "king") {
    if (!special) return [sound(sounds.swish)];
    const radius = at.radius + at.width / 2;
    const whirl: RaidCue = {
      type: "apparition",
      seconds: 0.4,
      thing: (age) => ({ look: "whirl", ...middle, radius, age }),
    };
    return [sound(sounds.axe), whirl, { type: "shake", strength: 0.35 }];
  }
  if (special || !view.hero) return [sound(sounds.eagle)];
  const bow = middleOf(view.hero);
  const volley = [0, 1, 2].map((arrow): RaidCue => {
    const stray = (axis: number): number =>
      (noise(Math.round(view.seconds * 20), 2 * arrow + axis) - 0.5) * (at.width - 1);
    const mark = { x: middle.x + stray(0), y: middle.y + stray(1) };
    return { type: "apparition", seconds: 0.22, thing: (age) => flying("arrow", bow, mark, 0.6, age) };
  });
  return [sound(sounds.twang), ...volley];
}

function landed({ source, at }: EventOf<"burst">): RaidCue[] {
  const middle = middleOf(at);
  if (source === "cannon" || source === "airDefence") return [burst(middle, fire, 4, 4)];
  if (source === "wizard") return [blast(middle, colour.orange, at.width / 2)];
  const radius = at.radius + at.width / 2;
  const [shade, sparks] = source === "queen" ? [colour.sky, frost] : [colour.orange, fire];
  const shake: RaidCue = { type: "shake", strength: source === "queen" ? 0.45 : 0.3 };
  return [sound(sounds.boom), blast(middle, shade, radius), burst(middle, sparks, 6 * radius, 3 * radius), shake];
}

function collapsed({ building, at, points }: EventOf<"collapsed">): RaidCue[] {
  const middle = middleOf(at);
  if (building === "wall") return [sound(sounds.crumble), burst(middle, dust, 5, 4)];
  return [
    sound(sounds.collapse),
    blast(middle, colour.orange, 1 + at.width / 2),
    burst(middle, dust, 6 * at.width, 3 + at.width),
    burst(middle, fire, 5 * at.width, 5 + at.width),
    float(middle, `+${points}`, colour.cream),
    { type: "shake", strength: 0.15 + at.width / 8 },
    { type: "speech", text: `${names[building]} destroyed` },
  ];
}

function ended({ won }: EventOf<"ended">, view: RaidView): RaidCue[] {
  if (!won) {
    return [{ type: "banner", text: "Defeat", detail: `${percent(view.destruction)} destroyed`, colour: colour.red }];
  }
  const { destruction, survivors, time } = view.tally;
  const detail = `Destruction ${destruction}, survivors ${survivors}, time ${time}`;
  const banner: RaidCue = { type: "banner", text: "Victory!", detail, colour: colour.gold, seconds: 3.5 };
  return view.level === view.levels ? [banner] : [banner, sound(jingles.won)];
}

/** What the player sees and hears of an event. */
export function reactTo(event: RaidEvent, view: RaidView): RaidCue[] {
  switch (event.type) {
    case "arrived":
      return [{ type: "notice", text: `${view.title}. ${view.hint}` }];
    case "entered":
      return [
        sound(isHero(event.fighter) ? sounds.horn : sounds.enter),
        burst(middleOf(event.at), [colour.white, colour.cream], 6, 3, 0),
      ];
    case "struck": {
      const tile = { x: event.at.x + 0.5, y: event.at.y + 0.3 };
      if (event.by === "balloon") return [sound(sounds.chop), burst(tile, fire, 3, 4)];
      return [
        sound(event.by === "archer" ? sounds.twang : sounds.chop),
        burst(tile, dust, event.by === "king" ? 3 : 1, 3),
      ];
    }
    case "wounded":
      return isHero(event.fighter) ? [sound(sounds.hurt)] : [];
    case "died": {
      const middle = middleOf(event.at);
      if (!isHero(event.fighter)) return [sound(sounds.death), burst(middle, troopRamps[event.fighter], 8, 4)];
      return [
        sound(sounds.boom),
        burst(middle, poseRamps.rest, 30, 8),
        { type: "shake", strength: 0.8 },
        { type: "notice", text: `The ${names[event.fighter]} has fallen` },
      ];
    }
    case "fired":
      return [
        sound(
          event.building === "mortar" ? sounds.mortar : event.building === "cannon" ? sounds.cannon : sounds.fireball,
        ),
      ];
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
        : [...view.troops, ...(view.hero ? [view.hero] : [])].filter(({ hp }) => hp > 0);
      const sparkles = blessed.map((one) =>
        burst(middleOf(one), [colour.white, shade], event.at ? 30 : 6, event.at ? 9 : 2, -12),
      );
      return [sound(sounds[event.spell]), ...sparkles, { type: "speech", text: names[event.spell] }];
    }
    case "ironFist":
      return [
        sound(sounds.rage),
        blast(middleOf(event.at), colour.gold, 3),
        float(event.at, "Iron Fist!", colour.gold),
        { type: "shake", strength: 0.5 },
      ];
    case "star":
      return [sound(sounds.star), { type: "speech", text: `Star ${event.stars}` }];
    case "ended":
      return ended(event, view);
  }
}
