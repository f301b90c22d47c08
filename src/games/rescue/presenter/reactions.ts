import { at } from "../../../core/lists.ts";
import { distance, type Point } from "../../../core/maths.ts";
import { apparition, burst, type Cue, flash, flinch, float, notice, shake, sound, speech } from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { furnishings } from "../art/figures/furniture.ts";
import type { RescueLooks } from "../art/looks.ts";
import { monsterArt } from "../art/monsters.ts";
import { sounds } from "../art/sounds.ts";
import { widthOf } from "../rules/floor.ts";
import type { RescueEvent, RescueView } from "../rules/index.ts";
import { type ItemKind, isBoss, type MonsterKind } from "../rules/kinds.ts";
import { hintOf } from "./hints.ts";

type RescueCue = Cue<RescueLooks>;

const sparks = [colour.white, colour.cream, colour.gold];
const confetti = [colour.white, colour.pink, colour.gold, colour.sky];

function say(place: Point, text: string, shade: Colour): RescueCue {
  return float(place, 0.9, text, shade);
}

function puff({ x, y }: Point, shade: Colour): RescueCue {
  return apparition(0.4, (age) => ({ look: "puff", x, y, age, shade }));
}

/** Where confetti bursts from: near the back wall, a share of the way across. */
function popper({ room }: RescueView, share: number): Point {
  return { x: share * widthOf(room.tiles), y: 2 };
}

function pickedUp(kind: ItemKind, place: Point, points: number, view: RescueView, hideKey: string): RescueCue[] {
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
    case "puppy": {
      const love = burst(place, [colour.white, colour.pink, colour.red], 16, 5);
      const onward = view.party === null ? "The door is open." : "That is all of them. Let's go home!";
      const news = notice(`${view.room.puppy} is safe! ${onward}`);
      return [sound(sounds.rescue), love, say(place, `+${points}`, colour.pink), news];
    }
  }
}

/** Bats that gather to a place, or with `scatter` fly off from it. */
function swarm({ x, y }: Point, scatter: boolean): RescueCue {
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

function downfall({ x, y, kind }: Point & { kind: MonsterKind }): RescueCue[] {
  const crumbling: RescueCue = apparition(2, (age) => ({ look: "downfall", x, y, kind, age }));
  return [sound(sounds.downfall), crumbling, swarm({ x, y }, true), flash(colour.white)];
}

export function reactTo(event: RescueEvent, view: RescueView, hideKey: string): RescueCue[] {
  switch (event.type) {
    case "swing":
    case "hide":
    case "emerge":
    case "unlock":
      return [sound(sounds[event.type])];
    case "hit":
      return [sound(sounds.hit), burst(event, sparks, 5, 5), shake(0.2), flinch(`thing ${event.id}`)];
    case "block":
      return [sound(sounds.block), burst(event, sparks, 5, 5), say(event, "Clang!", colour.silver)];
    case "miss":
      return [say(event, "Out of reach!", colour.silver)];
    case "ambush":
      return [sound(sounds.ambush), say({ x: event.x, y: event.y - 0.6 }, "Ambush!", colour.gold), shake(0.6)];
    case "kill": {
      const [colours, boss] = [monsterArt[event.kind].remains, isBoss(event)];
      const end = boss ? downfall(event) : [sound(sounds.kill), puff(event, at(colours, 1))];
      const scatter = burst(event, colours, boss ? 60 : 12, boss ? 11 : 6);
      return [...end, scatter, say(event, `+${event.points}`, colour.white), shake(boss ? 1 : 0.35)];
    }
    case "hurt": {
      const news = speech(`Hurt. Health ${view.hero.health}.`);
      return [sound(sounds.hurt), flash(colour.red), shake(0.7), flinch("hero", 0.24), news];
    }
    case "heal":
      return [sound(sounds.heal), say({ x: event.x, y: event.y - 0.5 }, "Healed", colour.salmon)];
    case "notice":
      // From close by, the mark would float over the hero's face.
      return [sound(sounds.notice), ...(distance(event, view.hero) > 3 ? [say(event, "!", colour.gold)] : [])];
    case "puzzle":
      return [sound(sounds.puzzle), say(event, "?", colour.ice)];
    case "windup":
      return [sound(monsterArt[event.kind].windup ?? sounds.windup)];
    case "attack":
      return [sound(monsterArt[event.kind].attack ?? sounds.attack)];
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
    case "drop":
      return event.kind === "puppy" ? [sound(sounds.bark)] : [sound(sounds.drop)];
    case "pickup":
      return pickedUp(event.kind, event, event.points, view, hideKey);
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
    case "cheer":
      return [sound(sounds.bark), ...[0.2, 0.8].map((share) => burst(popper(view, share), confetti, 14, 8))];
    case "caught":
      return [sound(sounds.boo), say(event, "Boo!", colour.white)];
  }
}
