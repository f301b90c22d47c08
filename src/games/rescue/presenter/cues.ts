import { at } from "../../../core/lists.ts";
import type { Point } from "../../../core/maths.ts";
import type { Cue } from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { furnishings } from "../art/figures/furniture.ts";
import type { RescueLooks } from "../art/looks.ts";
import { sounds } from "../art/sounds.ts";
import { widthOf } from "../rules/floor.ts";
import type { RescueEvent, RescueView } from "../rules/index.ts";
import type { ItemKind, MonsterKind } from "../rules/kinds.ts";

type RescueCue = Cue<RescueLooks>;

const sparks = [colour.white, colour.cream, colour.gold];
const confetti = [colour.white, colour.pink, colour.gold, colour.sky];
const remains: Readonly<Record<MonsterKind, Colour[]>> = {
  skeleton: [colour.white, colour.silver, colour.steel],
  cat: [colour.magenta, colour.violet, colour.plum],
  armour: [colour.silver, colour.steel, colour.slate],
  imp: [colour.orange, colour.red, colour.crimson],
  vampire: [colour.violet, colour.crimson, colour.plum],
};

export function sound(name: keyof typeof sounds): RescueCue {
  return { type: "sound", sound: sounds[name] };
}

function burst({ x, y }: Point, colours: Colour[], count: number, speed = 5): RescueCue {
  return { type: "burst", x, y, colours, count, speed, gravity: 6 };
}

function say({ x, y }: Point, text: string, shade: Colour): RescueCue {
  return { type: "float", x, y: y - 0.9, text, colour: shade };
}

function puff({ x, y }: Point, shade: Colour): RescueCue {
  return { type: "apparition", seconds: 0.4, thing: (age) => ({ look: "puff", x, y, age, shade }) };
}

function shake(strength: number): RescueCue {
  return { type: "shake", strength };
}

/** Where confetti bursts from: near the back wall, a share of the way across. */
function popper({ room }: RescueView, share: number): Point {
  return { x: share * widthOf(room.tiles), y: 2 };
}

function pickedUp(kind: ItemKind, place: Point, points: number, view: RescueView, hideKey: string): RescueCue[] {
  switch (kind) {
    case "coin":
      return [sound("coin"), burst(place, sparks, 2, 2)];
    case "gem":
      return [sound("treasure"), say(place, `Treasure! +${points}`, colour.aqua), burst(place, [colour.aqua], 10)];
    case "heart":
      return view.inventory.hearts > 0 ? [sound("heal"), say(place, "Kept for later", colour.salmon)] : [];
    case "bed":
      return [sound("treasure"), { type: "notice", text: `You found the bed! Use Hide (${hideKey}) to get under it.` }];
    case "puppy": {
      const love = burst(place, [colour.white, colour.pink, colour.red], 16);
      const onward = view.party === null ? "The door is open." : "That is all of them. Let's go home!";
      const news: RescueCue = { type: "notice", text: `${view.room.puppy} is safe! ${onward}` };
      return [sound("rescue"), love, say(place, `+${points}`, colour.pink), news];
    }
  }
}

function arrival({ room, rooms, monsters }: RescueView): RescueCue {
  if (monsters.some(({ kind }) => kind === "vampire")) {
    return { type: "banner", text: "The Vampire", detail: `She has ${room.puppy}!`, colour: colour.red, seconds: 1.1 };
  }
  return { type: "notice", text: `${room.title}: room ${room.number} of ${rooms}` };
}

export function cuesFor(event: RescueEvent, view: RescueView, hideKey: string): RescueCue[] {
  switch (event.type) {
    case "swing":
    case "hide":
    case "emerge":
    case "unlock":
      return [sound(event.type)];
    case "hit":
      return [sound("hit"), burst(event, sparks, 5), shake(0.2)];
    case "block":
      return [sound("block"), burst(event, sparks, 5), say(event, "Clang!", colour.silver)];
    case "miss":
      return [say(event, "Out of reach!", colour.silver)];
    case "ambush":
      return [sound("ambush"), say({ x: event.x, y: event.y - 0.6 }, "Ambush!", colour.gold), shake(0.6)];
    case "kill": {
      const [colours, boss] = [remains[event.kind], event.kind === "vampire"];
      const scatter = [puff(event, at(colours, 1)), burst(event, colours, boss ? 60 : 12, boss ? 11 : 6)];
      return [sound("kill"), ...scatter, say(event, `+${event.points}`, colour.white), shake(boss ? 1 : 0.35)];
    }
    case "hurt": {
      const speech: RescueCue = { type: "speech", text: `Hurt. Health ${view.hero.health}.` };
      return [sound("hurt"), { type: "flash", colour: colour.red }, shake(0.7), speech];
    }
    case "heal":
      return [sound("heal"), say({ x: event.x, y: event.y - 0.5 }, "Healed", colour.salmon)];
    case "notice":
      return [sound("notice"), say(event, "!", colour.gold)];
    case "puzzle":
      return [sound("puzzle"), say(event, "?", colour.ice)];
    case "windup":
      return [sound(event.kind === "cat" || event.kind === "vampire" ? "hiss" : "windup")];
    case "attack":
      return [sound(event.kind === "cat" ? "yowl" : "attack")];
    case "crash":
      return [sound("crash"), burst(event, sparks, 6), shake(0.5)];
    case "knock":
      return [sound("knock"), burst(event, furnishings[event.kind].splinters, 4, 3)];
    case "smash":
      return [
        sound("smash"),
        burst(event, furnishings[event.kind].splinters, 16),
        puff(event, colour.stone),
        shake(0.25),
      ];
    case "drop":
      return event.kind === "puppy" ? [sound("bark")] : [sound("drop")];
    case "pickup":
      return pickedUp(event.kind, event, event.points, view, hideKey);
    case "bark":
      return [sound("bark"), say(event, "Woof!", colour.cream)];
    case "summon":
      return [puff(event, colour.red)];
    case "transform": {
      const flying = view.monsters.some((monster) => monster.flying);
      const text = flying ? view.hint : "She is down! Finish her!";
      return [
        sound("transform"),
        puff(event, colour.violet),
        burst(event, remains.vampire, 24),
        shake(0.8),
        { type: "notice", text },
      ];
    }
    case "enter":
      return [sound("door"), arrival(view)];
    case "hint":
      return [sound("hint"), { type: "notice", text: view.hint }];
    case "cheer":
      return [sound("bark"), ...[0.2, 0.8].map((share) => burst(popper(view, share), confetti, 14, 8))];
    case "caught":
      return [sound("boo"), say(event, "Boo!", colour.white)];
  }
}
