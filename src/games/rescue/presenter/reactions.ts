import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import { apparition, burst, type Cue, flash, flinch, float, notice, shake, sound, speech } from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { furnishings } from "../art/figures/furniture.ts";
import { bestiary } from "../art/haunt/bestiary.ts";
import type { RescueLooks } from "../art/looks.ts";
import { monsterArt } from "../art/monsters.ts";
import { sounds } from "../art/sounds.ts";
import type { FoeKind } from "../levels/haunt/monsters.ts";
import { widthOf } from "../rules/floor.ts";
import type { HauntView } from "../rules/haunt/view-types.ts";
import type { RescueEvent, RescueView } from "../rules/index.ts";
import type { ItemKind } from "../rules/kinds.ts";
import { hintOf } from "./hints.ts";

export type RescueCue = Cue<RescueLooks>;

/** Tiles from the hero's middle to just over the head. */
const OVERHEAD = 1.7;

export const sparks = [colour.white, colour.cream, colour.gold];
export const confetti = [colour.white, colour.pink, colour.gold, colour.sky];

export function say(place: Point, text: string, shade: Colour): RescueCue {
  return float(place, 0.9, text, shade);
}

/** Lifts any words that would drift across the hero's face. */
export function clearOf(hero: Point, cues: RescueCue[]): RescueCue[] {
  return cues.map((cue) => {
    const crosses = cue.type === "float" && Math.abs(cue.x - hero.x) < 2.5 && Math.abs(cue.y - hero.y) < OVERHEAD;
    return crosses ? { ...cue, y: hero.y - OVERHEAD } : cue;
  });
}

export function puff({ x, y }: Point, shade: Colour): RescueCue {
  return apparition(0.4, (age) => ({ look: "puff", x, y, age, shade }));
}

/** Where confetti bursts from: near the back wall, a share of the way across. */
function popper({ room }: RescueView | HauntView, share: number): Point {
  return { x: share * widthOf(room.tiles), y: 2 };
}

function pickedUp(
  kind: Exclude<ItemKind, "puppy">,
  place: Point,
  points: number,
  view: RescueView | HauntView,
  hideKey: string,
): RescueCue[] {
  switch (kind) {
    case "coin":
      return [sound(sounds.coin), burst(place, sparks, 2, 2)];
    case "gem":
      return [
        sound(sounds.treasure),
        say(place, `Treasure! +${points}`, colour.aqua),
        burst(place, [colour.aqua], 10, 5),
      ];
    case "heart":
      return view.inventory.hearts > 0 ? [sound(sounds.heal), say(place, "Kept for later", colour.salmon)] : [];
    case "bed":
      return [sound(sounds.treasure), notice(`You found the bed! Use Hide (${hideKey}) to get under it.`)];
  }
}

/** Bats that gather to a place, or with `scatter` fly off from it. */
export function swarm({ x, y }: Point, scatter: boolean): RescueCue {
  return apparition(0.8, (age) => ({ look: "swarm", x, y, spread: scatter ? age : 1 - age }));
}

function arrival({ room, rooms, monsters }: RescueView): RescueCue[] {
  for (const monster of monsters) {
    const { name, boss } = monsterArt[monster.kind];
    if (!boss) continue;
    // No banner: the fight begins at once, and it would cover her.
    const news = notice(`The ${name}! ${boss.meeting} ${room.puppy}!`);
    return [sound(sounds.roar), swarm(monster, false), shake(0.8), news];
  }
  return [notice(`${room.title}: room ${room.number} of ${rooms}`)];
}

export function killed({ x, y, kind, points }: Point & { kind: FoeKind; points: number }): RescueCue[] {
  const place = { x, y };
  const { remains, towering } = bestiary[kind];
  const paid = points > 0 ? [say(place, `+${points}`, colour.white)] : [];
  if (!towering)
    return [sound(sounds.kill), puff(place, at(remains, 1)), burst(place, remains, 12, 6), shake(0.35), ...paid];
  const crumbling: RescueCue = apparition(2, (age) => ({ look: "downfall", x, y, kind, age }));
  const bats = kind === "vampire" ? [swarm(place, true)] : [];
  return [
    sound(sounds.downfall),
    crumbling,
    ...bats,
    burst(place, remains, 60, 11),
    flash(colour.white),
    shake(1),
    ...paid,
  ];
}

/** The events that the story and Haunt answer alike. */
type Common =
  | (Point & {
      type:
        | "hide"
        | "emerge"
        | "block"
        | "miss"
        | "ambush"
        | "heal"
        | "notice"
        | "puzzle"
        | "crash"
        | "cheer"
        | "caught";
    })
  | Extract<RescueEvent, { type: "knock" | "smash" }>
  | (Point & { type: "pickup"; kind: Exclude<ItemKind, "puppy">; points: number });

export function reactTo(event: Common, view: RescueView | HauntView, hideKey: string): RescueCue[] {
  switch (event.type) {
    case "hide":
    case "emerge":
      return [sound(sounds[event.type])];
    case "block":
      return [sound(sounds.block), burst(event, sparks, 5, 5), say(event, "Clang!", colour.silver)];
    case "miss":
      return [say(event, "Out of reach!", colour.silver)];
    case "ambush":
      return [sound(sounds.ambush), say({ x: event.x, y: event.y - 0.6 }, "Ambush!", colour.gold), shake(0.6)];
    case "heal":
      return [sound(sounds.heal), say({ x: event.x, y: event.y - 0.5 }, "Healed", colour.salmon)];
    case "notice":
      return [sound(sounds.notice), say(event, "!", colour.gold)];
    case "puzzle":
      return [sound(sounds.puzzle), say(event, "?", colour.ice)];
    case "crash":
      return [sound(sounds.crash), burst(event, sparks, 6, 5), shake(0.5)];
    case "knock":
      return [sound(sounds.knock), burst(event, furnishings[event.kind].splinters, 4, 3), flinch(`thing ${event.id}`)];
    case "smash":
      return [
        sound(sounds.smash),
        burst(event, furnishings[event.kind].splinters, 16, 5),
        puff(event, colour.stone),
        shake(0.25),
      ];
    case "pickup":
      return pickedUp(event.kind, event, event.points, view, hideKey);
    case "cheer":
      return [sound(sounds.bark), ...[0.2, 0.8].map((share) => burst(popper(view, share), confetti, 14, 8))];
    case "caught":
      return [sound(sounds.boo), say(event, "Boo!", colour.white)];
  }
}

function rescued(place: Point, points: number, { party, room }: RescueView): RescueCue[] {
  const love = burst(place, [colour.white, colour.pink, colour.red], 16, 5);
  const onward = party === null ? "The door is open." : "That is all of them. Let's go home!";
  return [
    sound(sounds.rescue),
    love,
    say(place, `+${points}`, colour.pink),
    notice(`${room.puppy} is safe! ${onward}`),
  ];
}

export function reactToStory(event: RescueEvent, view: RescueView, hideKey: string): RescueCue[] {
  const { type } = event;
  switch (type) {
    case "swing":
    case "unlock":
      return [sound(sounds[type])];
    case "hit":
      return [sound(sounds.hit), burst(event, sparks, 5, 5), shake(0.2), flinch(`thing ${event.id}`)];
    case "kill":
      return killed(event);
    case "hurt": {
      const news = speech(`Hurt. Health ${view.hero.health}.`);
      return [sound(sounds.hurt), flash(colour.red), shake(0.7), flinch("hero", 0.24), news];
    }
    case "windup":
      return [sound(monsterArt[event.kind].windup ?? sounds.windup)];
    case "attack":
      return [sound(monsterArt[event.kind].attack ?? sounds.attack)];
    case "drop":
      return event.kind === "puppy" ? [sound(sounds.bark)] : [sound(sounds.drop)];
    case "pickup": {
      const { kind, points } = event;
      return kind === "puppy" ? rescued(event, points, view) : pickedUp(kind, event, points, view, hideKey);
    }
    case "bark":
      return [sound(sounds.bark), say(event, "Woof!", colour.cream)];
    case "summon":
      return [puff(event, colour.red)];
    case "transform": {
      const flying = view.monsters.some((monster) => monster.flying);
      const { remains, boss } = monsterArt[event.kind];
      const text = flying || !boss ? hintOf(view) : boss.landing;
      return [sound(sounds.transform), swarm(event, flying), burst(event, remains, 24, 5), shake(0.8), notice(text)];
    }
    case "enter":
      return [sound(sounds.door), ...arrival(view)];
    case "hint":
      return [sound(sounds.hint), notice(hintOf(view))];
    case "knock":
    case "smash":
      return reactTo(event, view, hideKey);
    default:
      return reactTo({ type, x: event.x, y: event.y }, view, hideKey);
  }
}
