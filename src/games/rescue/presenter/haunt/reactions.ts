import { at, least } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import { apparition, banner, burst, flash, flinch, notice, shake, sound, speech } from "../../../../stage/cue.ts";
import { type Colour, colour } from "../../../../stage/palette.ts";
import { capitalised } from "../../../../stage/words.ts";
import { bestiary } from "../../art/haunt/bestiary.ts";
import { breedArt } from "../../art/haunt/breeds.ts";
import { hauntSounds } from "../../art/haunt/sounds.ts";
import { arms } from "../../art/haunt/wares.ts";
import { sounds } from "../../art/sounds.ts";
import { wares } from "../../levels/haunt/gear.ts";
import { type FoeKind, foes } from "../../levels/haunt/monsters.ts";
import { type BreedKind, breeds } from "../../levels/haunt/puppies.ts";
import type { HarmKind, HauntEvent } from "../../rules/haunt/state.ts";
import type { HauntHeroView, HauntView } from "../../rules/haunt/view-types.ts";
import { confetti, killed, puff, type RescueCue, reactTo, say, sparks, swarm } from "../reactions.ts";
import { type HauntSeat, hideKeyOf } from "../seat.ts";

/** Seconds for which a boss's name is shown, while it comes down. */
export const ENTRANCE = 1;

const dust = [colour.silver, colour.stone, colour.ash];
const flames = [colour.white, colour.gold, colour.orange, colour.red];

/** The words under a boss's name. A name must fit one line of large letters in a terminal. */
const heralds: Readonly<Partial<Record<FoeKind, { text: string; detail: string }>>> = {
  ratKing: { text: "The Rat King", detail: "Lord of all that is under the floor" },
  grandfather: { text: "Grandfather", detail: "It is later than you think" },
  vampire: { text: "The Vampire", detail: "She wants them back" },
};

function ripple({ x, y }: Point, radius: number, shade: Colour, solid = false): RescueCue {
  return apparition(0.35, (age) => ({ look: "ripple", x, y, radius, age, shade, solid }));
}

function heroOf({ hero, others }: HauntView, seat = hero.seat): HauntHeroView {
  return others.find((other) => other.seat === seat) ?? hero;
}

export function floorBanner({ floor }: HauntView): RescueCue {
  const detail = `Save ${floor.puppies === 1 ? "its puppy" : `its ${floor.puppies} puppies`}`;
  return banner({ text: `The ${capitalised(floor.theme)}`, detail, colour: colour.violet, high: true });
}

function impact(kind: HarmKind, place: Point, radius: number): RescueCue[] {
  switch (kind) {
    case "blast":
      return [
        sound(hauntSounds.boom),
        ripple(place, radius, colour.orange, true),
        burst(place, flames, 14, 9),
        shake(0.8),
      ];
    case "chandelier":
      return [
        sound(hauntSounds.glass),
        ripple(place, radius, colour.ice),
        burst(place, [colour.white, colour.ice, colour.gold], 12, 8),
        shake(0.35),
      ];
    case "pot":
      return [sound(sounds.smash), burst(place, flames, 10, 5)];
    case "rubble":
      return [sound(sounds.crash), burst(place, dust, 8, 5), shake(0.3)];
    case "spikes":
      return [sound(hauntSounds.shing)];
    case "blow":
      return [ripple(place, radius, colour.salmon), ...(radius > 2 ? [sound(sounds.crash), shake(0.35)] : [])];
    default:
      return [];
  }
}

function worked(breed: BreedKind, place: Point, view: HauntView): RescueCue[] {
  const { bark, says, antic } = breedArt[breed];
  const waves = {
    shout: ripple(view.hero, 3, colour.cream),
    howl: ripple(place, 8, colour.ice),
    shine: ripple(place, 4, colour.gold),
  };
  const wave = antic in waves ? [waves[antic as keyof typeof waves]] : [];
  // One that works all the time would never stop talking.
  return [
    sound(bark),
    ...wave,
    ...(breeds[breed].rest > 100 || antic === "dig" ? [say(place, says, colour.cream)] : []),
  ];
}

function charmed({ kind, from, x, y }: Extract<HauntEvent, { type: "charm" }>): RescueCue[] {
  if (kind === "spark") {
    const to = { x: x - from.x, y: y - from.y };
    return [sound(hauntSounds.zap), apparition(0.2, () => ({ look: "lightning", ...from, to }))];
  }
  if (kind === "cracker") return [sound(sounds.crash), ripple(from, 2, colour.pink), burst(from, confetti, 8, 7)];
  if (kind === "garlic") return [sound(hauntSounds.squelch), ripple(from, 3, colour.lime)];
  return [sound(hauntSounds.twinkle), burst({ x, y }, sparks, 4, 3)];
}

function gained({ ware, price, x, y }: Extract<HauntEvent, { type: "gain" }>): RescueCue[] {
  const raised: RescueCue = apparition(1.1, (age) => ({
    look: "ware",
    id: ware,
    held: true,
    x,
    y: y - 1 - Math.min(0.4, 2 * age),
  }));
  const news = notice(`${wares[ware].title}: ${wares[ware].about}`);
  return [sound(price > 0 ? hauntSounds.till : sounds.treasure), raised, burst({ x, y }, sparks, 10, 4), news];
}

function downWords(name: string): string {
  return name === "You" ? "You are down. Your friend can get you up." : `${name} is down! Stand close to help.`;
}

function pickedUp(event: Extract<HauntEvent, { type: "pickup" }>, view: HauntView, hideKey: string): RescueCue[] {
  const { kind } = event;
  if (kind === "key") return [sound(hauntSounds.key), say(event, "A key!", colour.gold)];
  const usual = kind === "coin" || kind === "gem" || kind === "heart" || kind === "bed";
  return usual ? reactTo({ ...event, kind }, view, hideKey) : [];
}

function hurt(hero: HauntHeroView, own: boolean): RescueCue[] {
  const felt = own ? [flash(colour.red), shake(0.7), speech(`Hurt. Health ${hero.health}.`)] : [];
  return [sound(sounds.hurt), flinch(`hero ${hero.seat}`, 0.24), ...felt];
}

export function reactToHaunt(event: HauntEvent, seat: HauntSeat): RescueCue[] {
  const { view, nameOf, shared } = seat;
  const hideKey = hideKeyOf(seat);
  const hero = heroOf(view, event.seat);
  const own = shared || hero === view.hero;
  const { type } = event;
  switch (type) {
    case "swing":
    case "throw":
      return [sound(arms[hero.weapon].swing)];
    case "hit":
      return [
        sound(arms[hero.weapon].hit ?? sounds.hit),
        burst(event, sparks, 4, 5),
        shake(0.2),
        flinch(`thing ${event.id}`),
      ];
    case "hurt":
      return hurt(hero, own);
    case "roll":
      return [sound(hauntSounds.roll), burst(event, dust, 5, 2.5, 0)];
    case "dodge":
      return [sound(hauntSounds.dodge), say(event, "Dodged!", colour.aqua)];
    case "down":
      return [sound(hauntSounds.down), ...(view.others.length > 0 ? [notice(downWords(nameOf(hero.seat)))] : [])];
    case "revive":
      return [sound(hauntSounds.revive), ripple(event, 2, colour.lime), say(event, "Up again!", colour.lime)];
    case "tumble":
      return [sound(hauntSounds.tumble), burst(event, dust, 8, 3)];
    case "catch":
      return [sound(hauntSounds.catch)];
    case "reflect":
      return [sound(sounds.block), burst(event, [colour.white, colour.aqua], 6, 5)];
    case "kill":
      return killed(event);
    case "windup":
      return [sound(bestiary[event.kind].windup ?? sounds.windup)];
    case "attack":
      return [sound(bestiary[event.kind].attack ?? sounds.attack)];
    case "loose":
      return event.pattern === "blink"
        ? [puff(event, colour.violet)]
        : event.pattern === "summon"
          ? [sound(hauntSounds.conjure)]
          : [];
    case "summon":
      return [puff(event, at(bestiary[event.kind].remains, 1))];
    case "reveal":
      return [sound(hauntSounds.chomp), say(event, "It bites!", colour.salmon), shake(0.3)];
    case "miss": {
      const isMist = view.monsters.some((each) => each.kind === event.kind && "guise" in each && each.guise === "mist");
      const words = event.kind === "ghost" ? "Wait for its attack!" : "Out of reach!";
      return [say(event, isMist ? "Lure her into sunlight!" : words, colour.cream)];
    }
    case "warded":
      return [sound(hauntSounds.twinkle), say(event, "Warded!", colour.aqua)];
    case "slammed":
      return [sound(sounds.crash), burst(event, dust, 6, 5)];
    case "sunburn":
      return [
        sound(hauntSounds.sizzle),
        burst(event, flames, 24, 7, -1),
        say(event, "It burns!", colour.gold),
        shake(0.35),
      ];
    case "boss": {
      const words = heralds[event.kind] ?? { text: foes[event.kind].title };
      const bats = event.kind === "vampire" ? [swarm(event, false)] : [];
      return [sound(sounds.roar), banner({ ...words, colour: colour.red, high: true }, ENTRANCE), shake(0.8), ...bats];
    }
    case "transform": {
      const outburst = event.kind === "vampire" ? swarm(event, true) : ripple(event, 6, colour.red);
      return [
        sound(sounds.transform),
        outburst,
        burst(event, bestiary[event.kind].remains, 24, 7),
        shake(0.8),
        notice(view.hint),
      ];
    }
    case "creak":
      return [sound(event.kind === "blast" ? hauntSounds.fuse : hauntSounds.creak)];
    case "impact":
      return impact(event.kind, event, event.radius);
    case "shatter":
      return [sound(sounds.knock), burst(event, sparks, 3, 3)];
    case "tear":
      return [sound(hauntSounds.tear), burst(event, [colour.white, colour.gold, colour.crimson], 16, 6)];
    case "enter":
      return [sound(sounds.door), speech(view.room.title)];
    case "shut":
      return [sound(hauntSounds.shut)];
    case "wave":
      return [sound(hauntSounds.conjure), notice("More are coming!")];
    case "cleared":
      return [
        sound(hauntSounds.cleared),
        speech("The room is clear."),
        ...view.room.doors.map((door) => burst(door, sparks, 5, 3)),
      ];
    case "climb":
      return [sound(hauntSounds.climb), floorBanner(view)];
    case "found":
      return [
        sound(hauntSounds.found),
        burst(event, dust, 8, 3),
        notice("A puppy smells something behind that wall. Strike it!"),
      ];
    case "breach":
      return [
        sound(hauntSounds.boom),
        puff(event, colour.stone),
        burst(event, dust, 24, 7),
        shake(0.6),
        notice("A secret room!"),
      ];
    case "unlock":
      return [sound(hauntSounds.key), burst(event, sparks, 6, 3)];
    case "denied":
      return own ? [sound(hauntSounds.denied), notice(event.reason)] : [];
    case "hint":
      return [sound(sounds.hint), notice(view.hint)];
    case "pickup":
      return pickedUp(event, view, hideKey);
    case "drop":
      return [sound(event.kind === "stairs" ? hauntSounds.found : sounds.drop)];
    case "gain":
      return gained(event);
    case "charm":
      return charmed(event);
    case "rescue": {
      const { name, title, about } = breeds[event.breed];
      const love = burst(event, [colour.white, colour.pink, colour.red], 16, 5);
      return [
        sound(sounds.rescue),
        sound(breedArt[event.breed].bark),
        love,
        notice(`${name} the ${title} is safe! ${about}`),
      ];
    }
    case "job":
      return worked(event.breed, event, view);
    case "home":
      return [
        sound(breedArt[event.breed].bark),
        puff(event, colour.pink),
        notice(`${breeds[event.breed].name} trots home, and will wait for you there.`),
      ];
    case "bark": {
      const { bark, says } = breedArt[least(view.puppies, (puppy) => distance(puppy, event))?.breed ?? "retriever"];
      return [sound(bark), say(event, says, colour.aqua)];
    }
    case "knock":
    case "smash":
      return reactTo(event, view, hideKey);
    default:
      return reactTo({ type, x: event.x, y: event.y }, view, hideKey);
  }
}
