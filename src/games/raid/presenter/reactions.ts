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
import { poseRamps, type RaidLooks, spellColours } from "../art/looks.ts";
import { shotArtOf } from "../art/shots.ts";
import { jingles, sounds } from "../art/sounds.ts";
import { troopArt } from "../art/troops.ts";
import { ALARM_SECONDS } from "../art/villagers.ts";
import type { RaidEvent, RaidView } from "../rules/index.ts";
import { buildingRows, isHero, isStructure, isTroop } from "../rules/kinds.ts";
import { middleOf } from "./camera.ts";
import { flying, heroesIn } from "./cast.ts";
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
    if (view.shots.some(({ source }) => source === hero)) return [sound(sounds.axe)];
    const radius = at.radius + at.width / 2;
    const whirl: RaidCue = apparition(0.4, (age) => ({ look: "whirl", ...middle, radius, age }));
    return [sound(sounds.axe), whirl, shake(0.35)];
  }
  const queen = heroesIn(view).find(({ kind }) => kind === hero);
  if (special || !queen) return [sound(sounds.eagle)];
  const bow = middleOf(queen);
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
  const { landing, colour: glow } = shotArtOf(source);
  if (landing === "nothing") return [];
  if (landing === "sparks") return [blast(middle, colour.orange, 0.45)];
  if (landing === "flare") return [blast(middle, glow, (at.width + at.radius) / 2)];
  const radius = at.radius + at.width / 2;
  const [shade, sparks] = landing === "frost" ? [colour.sky, frost] : [colour.orange, fire];
  const tremor = shake(landing === "frost" ? 0.45 : 0.3);
  return [sound(sounds.boom), blast(middle, shade, radius), burst(middle, sparks, 6 * radius, 3 * radius), tremor];
}

function collapsed({ building, at, points }: EventOf<"collapsed">, view: RaidView): RaidCue[] {
  const middle = middleOf(at);
  if (!isStructure(building))
    return [sound(building === "guard" ? sounds.death : sounds.crumble), burst(middle, dust, 3, 4)];
  const { weapon } = buildingRows[building].stats;
  // Whoever was hiding there runs out.
  const to = { x: at.x % 2 === 0 ? 4 : -4, y: 1 };
  const fugitive: RaidCue = apparition(ALARM_SECONDS, (age) => {
    return {
      look: "villager",
      x: middle.x - to.x,
      y: middle.y - to.y,
      to,
      folk: at.x + at.y,
      alarm: age * ALARM_SECONDS,
    };
  });
  return [
    ...(weapon ? [] : [fugitive]),
    sound(sounds.collapse),
    blast(middle, colour.orange, 1 + at.width / 2),
    burst(middle, dust, 4 * at.width, 4 + at.width),
    burst(middle, fire, 3 * at.width, 6 + at.width),
    // On an expedition the figures that float up are gold.
    ...(view.expedition ? [] : [float(middle, 1, `+${points}`, colour.cream)]),
    shake(0.15 + at.width / 8),
    speech(`${names[building]} destroyed`),
  ];
}

function ended({ won }: EventOf<"ended">, view: RaidView): RaidCue[] {
  if (view.expedition) {
    const { looted, spent } = view.expedition;
    const stars = view.stars === 1 ? "1 star" : `${view.stars} stars`;
    const goesOn = view.level < view.levels && view.expedition.banners > 0;
    const loss = goesOn ? "A third of your gold goes with it" : `${percent(view.destruction)} destroyed`;
    const words = won
      ? { text: "Victory!", detail: `${stars}. Spent ${spent} gold, and won ${looted}`, colour: colour.gold }
      : { text: "Banner lost", detail: loss, colour: colour.red };
    return [banner(words, 2.4), ...(goesOn ? [sound(won ? jingles.won : jingles.lost)] : [])];
  }
  if (!won) {
    return [banner({ text: "Defeat", detail: `${percent(view.destruction)} destroyed`, colour: colour.red })];
  }
  const { destruction, survivors, time } = view.tally;
  const detail = `Destruction ${destruction}, survivors ${survivors}, time ${time}`;
  const victory = banner({ text: "Victory!", detail, colour: colour.gold }, 3.5);
  return view.level === view.levels ? [victory] : [victory, sound(jingles.won)];
}

function sprung({ building, at }: EventOf<"sprung">): RaidCue[] {
  const middle = middleOf(at);
  if (building === "guard") return [sound(sounds.alarm), float(middle, 1, "!", colour.red), speech("A guard")];
  const warning = [float(middle, 1.5, `${names[building]}!`, colour.salmon), speech(names[building])];
  return isStructure(building)
    ? [sound(sounds.rise), burst(middle, dust, 14, 5), shake(0.25), ...warning]
    : [sound(sounds.trap), ...warning];
}

function cast({ spell, at }: EventOf<"cast">, view: RaidView): RaidCue[] {
  const shade = spellColours[spell];
  const heard = [sound(sounds[spell]), speech(names[spell])];
  if (!at) {
    const living = [...view.troops, ...heroesIn(view)].filter(({ health }) => health > 0);
    return [...heard, ...living.map((one) => burst(middleOf(one), [colour.white, shade], 6, 2, -6))];
  }
  const middle = middleOf(at);
  if (spell === "quake") return [...heard, blast(middle, shade, at.radius), burst(middle, dust, 30, 9), shake(0.9)];
  return [...heard, burst(middle, [colour.white, shade], 30, 9, -1.5)];
}

/** What the player sees and hears of an event. */
export function reactTo(event: RaidEvent, view: RaidView): RaidCue[] {
  switch (event.type) {
    case "arrived":
      if (view.offer) return [];
      if (view.expedition?.goal === "hall") {
        return [
          banner({ text: view.title, detail: "Break its wardstones, then its hall", colour: colour.red }, 2.5),
          sound(sounds.quake),
          shake(0.6),
        ];
      }
      if (view.expedition) return [banner({ text: view.title, colour: colour.gold }), speech(view.hint)];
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
      const chips = blast(
        tile,
        art?.fiery ? colour.orange : colour.silver,
        art?.fiery || isHero(event.by) ? 0.45 : 0.3,
      );
      return [sound(art?.blow ?? sounds.chop), chips, flinch(`building ${event.id}`)];
    }
    case "warded":
      return [sound(sounds.zap), blast({ x: event.at.x + 0.5, y: event.at.y + 0.5 }, colour.pink, 0.5)];
    case "unwarded":
      return [
        sound(sounds.freeze),
        blast(middleOf(event.at), colour.pink, 4),
        burst(middleOf(event.at), [colour.white, colour.pink, colour.magenta], 40, 10),
        shake(0.7),
        notice("The ward is broken. Bring down the hall"),
      ];
    case "wounded":
      return [flinch(`fighter ${event.id}`), ...(isHero(event.fighter) ? [sound(sounds.hurt)] : [])];
    case "died": {
      const middle = middleOf(event.at);
      if (!isHero(event.fighter)) return [sound(sounds.death), burst(middle, troopArt[event.fighter].ramp, 4, 4)];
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
      return collapsed(event, view);
    case "cast":
      return cast(event, view);
    case "sprung":
      return sprung(event);
    case "disarmed":
      return [sound(sounds.pick), float(middleOf(event.at), 1, "Disarmed", colour.lime)];
    case "looted": {
      const middle = middleOf(event.at);
      const coins = burst(middle, [colour.cream, colour.gold], Math.min(8, 1 + event.gold), 5);
      return [sound(sounds.coin), coins, ...(event.gold >= 5 ? [float(middle, 1, `+${event.gold}`, colour.gold)] : [])];
    }
    case "mended":
      return [sound(sounds.mend), burst(middleOf(event.at), [colour.white, colour.aqua], 2, 1.5, -4)];
    case "hurled":
      return [sound(sounds.hurl), burst({ x: event.to.x + 0.5, y: event.to.y + 0.5 }, dust, 6, 4)];
    case "rallied": {
      const { x, y, width, height, radius } = event.at;
      const call: RaidCue = apparition(0.5, (age) => {
        return {
          look: "zone",
          x,
          y,
          width,
          height,
          radius: Math.round(radius * (1 - age)),
          colour: colour.gold,
          filled: false,
        };
      });
      return [sound(sounds.rally), call];
    }
    case "risen":
      return [sound(sounds.heal), notice(`The ${names[event.hero]} rises from the ashes, and can be dropped again`)];
    case "chosen":
      return [sound(sounds.reward)];
    case "bannerLost":
      return [shake(0.6), speech(`${event.left} banners left`)];
    case "ironFist":
      return [
        sound(sounds.rage),
        blast(middleOf(event.at), colour.gold, 3),
        float(event.at, 1, "Iron Fist!", colour.gold),
        shake(0.5),
      ];
    case "star":
      return [
        sound(sounds.star),
        notice(
          event.stars === 1 && view.expedition?.goal === "star"
            ? "A star: the village is won. Fight on for more, or retreat"
            : `Star ${event.stars}`,
        ),
      ];
    case "ended":
      return ended(event, view);
  }
}
