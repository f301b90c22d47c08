import { range } from "../../../core/lists.ts";
import { clamp, type Point } from "../../../core/maths.ts";
import { apparition, banner, burst, flinch, float, notice, shake, sound, speech } from "../../../stage/cue.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import { figure } from "../../../stage/words.ts";
import { hullOf } from "../art/onslaught/foes.ts";
import { harm, hues, weapons } from "../art/onslaught/looks.ts";
import { trimOf } from "../art/onslaught/ships.ts";
import { attacks, links, sounds } from "../art/onslaught/sounds.ts";
import { figures } from "../art/onslaught/species.ts";
import { sounds as classic } from "../art/sounds.ts";
import { sectors } from "../levels/onslaught/sectors.ts";
import { type AlienKind, species } from "../levels/onslaught/species.ts";
import { upgrades } from "../levels/onslaught/upgrades.ts";
import { DROP, SHIP, WIDTH } from "../rules/field.ts";
import { onField } from "../rules/helm.ts";
import { weaponOf } from "../rules/onslaught/rows.ts";
import { DASH } from "../rules/onslaught/ships.ts";
import type { Event } from "../rules/onslaught/state.ts";
import type { OnslaughtShip, OnslaughtView } from "../rules/onslaught/view.ts";
import { blast, fire, type InvadersCue, shipLost } from "./cues.ts";

type Reactions = { [Type in Event["type"]]: (event: Event & { type: Type }, view: OnslaughtView) => InvadersCue[] };

const sparks = [colour.white, colour.silver, colour.steel];
/** What is left of a harm must not be taken for one. */
const spent = [colour.steel, colour.slate];
/** Points below this are not shown where they are won: the words would hide the field. */
const NOTABLE = 40;
const MIDDLE = { x: WIDTH / 2, y: 118 };

function shipAt({ ship, allies }: OnslaughtView, seat: number): OnslaughtShip {
  return allies.find((ally) => ally.seat === seat) ?? ship;
}

/** Words above a place, kept clear of the walls. */
function say({ x, y }: Point, lift: number, words: string, shade: Colour): InvadersCue {
  const half = 2 * words.length + 4;
  return float({ x: clamp(x, half, WIDTH - half), y }, lift, words, shade);
}

function arc(from: Point, to: Point, shade: Colour): InvadersCue {
  const [x, y] = [from.x, from.y];
  return apparition(0.3, (age) => ({ look: "arc", x, y, to: { x: to.x - x, y: to.y - y }, colour: shade, age }));
}

function introduction(kind: AlienKind): InvadersCue {
  return notice(`${species[kind].title}: ${species[kind].about}`);
}

/** Ghosts of the ship along its way. Each waits, off the field, until the ship has passed. */
function trail({ x, seat, direction, facing }: OnslaughtShip): InvadersCue[] {
  const length = DASH.speed * DASH.moving * (direction || facing);
  return range(3).map((ghost) =>
    apparition(0.3 + ghost / 12, (age) => {
      const y = age < ghost / 6 ? -WIDTH : SHIP.y;
      return { look: "double", x: onField(x + (length * (ghost - 0.1)) / 3.6), y, seat, age };
    }),
  );
}

function killed(event: Event & { type: "killed" }): InvadersCue[] {
  const { kind, colour: hue, points } = event;
  const large = !(kind in figures);
  const shades = hue ? [hues[hue].light, hues[hue].middle, hues[hue].dark] : hullOf(kind).ramp.toReversed();
  return [
    sound(large ? sounds.exploded : classic.kill),
    blast(event, cycle(shades, 1), large ? 20 : 11),
    burst(event, shades, large ? 14 : 6, large ? 110 : 75),
    shake(large ? 0.35 : 0.15),
    ...(points >= NOTABLE ? [float(event, 0, `+${points}`, colour.cream)] : []),
  ];
}

const reactions: Reactions = {
  sector({ number }) {
    const { title = "", about } = sectors.find((each) => each.number === number) ?? {};
    return [banner({ text: `Sector ${number}`, detail: `${title}. ${about ?? ""}`, colour: colour.sky }, 2.4)];
  },
  wave: ({ number }, { waves }) => [sound(sounds.wave), say(MIDDLE, 0, `Wave ${number} of ${waves}`, colour.sky)],
  debut: ({ kind }) => [sound(sounds.debut), introduction(kind)],
  boss: ({ kind }) => [
    sound(sounds.siren),
    banner({ text: species[kind].title.replace("The ", ""), detail: species[kind].about, colour: colour.red }, 2.4),
    shake(0.35),
  ],
  enraged: ({ kind }) => [
    sound(sounds.roar),
    shake(0.35),
    say(MIDDLE, 0, `${species[kind].title} is enraged!`, colour.salmon),
    speech(`${species[kind].title} is enraged`),
  ],
  sinking: () => [sound(sounds.siren), notice("It is coming down. Finish it before it lands!")],
  toppled: ({ kind, x, y }) => [
    sound(sounds.toppled),
    apparition(2.4, (age) => ({ look: "wreck", x, y: y + 8 * age, kind, age })),
    shake(1),
  ],
  waveCleared: ({ bonus }) => [
    sound(classic.multiplier),
    say(MIDDLE, 0, `Wave clear +${bonus}`, colour.lime),
    speech("Wave clear"),
  ],
  sectorCleared({ number, bonus, repaired }) {
    // In small words, so that the boss's end can be seen.
    const words = `Sector ${number} clear! Bonus ${figure(bonus)}${repaired ? ", and a life back" : ""}`;
    return [sound(classic.cleared), notice(words)];
  },
  stride({ dropped }, { march }) {
    const isLow = (march.clearance ?? Infinity) <= 3 * DROP;
    return dropped ? [sound(isLow ? sounds.alarm : classic.drop), shake(0.25)] : [];
  },
  gust: ({ wind }) =>
    wind === 0
      ? [say(MIDDLE, 0, "The wind drops", colour.aqua)]
      : [sound(sounds.gust), say(MIDDLE, 0, `Wind to the ${wind < 0 ? "left" : "right"}`, colour.aqua)],
  frenzy: (_, { ship, multiplier }) => [
    sound(sounds.frenzy),
    say({ x: ship.x, y: SHIP.y }, 26, `Frenzy! ×${multiplier}`, colour.orange),
    burst({ x: ship.x, y: SHIP.y }, fire, 14, 120, 0),
    speech("Frenzy"),
  ],
  salvaged: (_, { ship }) => [
    sound(classic.power),
    say({ x: ship.x, y: SHIP.y }, 34, "A new ship!", colour.lime),
    speech("A new ship"),
  ],
  upgraded({ seat, upgrade: name }, view) {
    const { title: caption } = upgrades[name];
    // Picks can come one tick after another, so each has a place of its own.
    const { allies } = view;
    const order = shipAt(view, seat).upgrades.indexOf(name);
    const x = allies.length > 0 ? WIDTH / 2 + (seat ? 1 : -1) * (24 + 36 * order) : 64 * (order + 1);
    return [
      sound(classic.power),
      apparition(2.4, () => ({ look: "upgrade", x, y: 24, name, caption })),
      speech(`${caption} taken`),
    ];
  },

  fired: ({ x, y, charged }) => [
    sound(charged ? sounds.charged : classic.shot),
    burst({ x, y: y - 9 }, [colour.white, colour.ice, colour.teal], charged ? 10 : 1, charged ? 60 : 24, -2.5),
  ],
  dashed: (event, view) => [sound(sounds.dash), ...trail({ ...shipAt(view, event.seat), x: event.x })],
  grazed: (event) => [sound(sounds.graze), burst(event, [colour.white, trimOf(event.seat)], 4, 70, -1)],
  ablated: (event) => [
    sound(sounds.exploded),
    blast(event, colour.gold, 22),
    say(event, 14, "Weapon lost", colour.gold),
    shake(0.35),
  ],
  missed: (event) => [burst(event, [colour.silver, colour.slate], 2, 30)],
  chipped: (event) => [sound(classic.chip), burst(event, sparks, 4, 40)],
  splashed: (event) => [burst(event, spent, 1, 35)],
  parried: (event) => [sound(classic.dent), blast(event, colour.ice, 6)],
  deflected: (event) => [sound(classic.dent), blast(event, colour.gold, 8)],
  exploded: (event) => [sound(sounds.exploded), blast(event, colour.red, 24)],
  slammed: (event) => [sound(sounds.slammed), burst(event, spent, 6, 80, 0.5), shake(0.3)],
  dented: (event) => [sound(classic.dent), flinch(`alien ${event.id}`), burst(event, sparks, 3, 70)],
  blocked: (event) => [sound(sounds.blocked), blast(event, colour.aqua, 7)],
  mirrored: (event) => [sound(sounds.mirrored), blast(event, harm.bright, 10)],
  mended(event, { aliens }) {
    const mender = aliens.find(({ id }) => id === event.id) ?? event;
    return [sound(sounds.mended), arc(mender, event, colour.lime), say(event, 0, "Mended", colour.lime)];
  },
  attacked: ({ act }) => [sound(attacks[act])],
  killed,
  glanced: ({ from, to }) => [sound(sounds.glanced), arc(from, to, colour.ice)],
  linked: (event, { chain }) => [
    sound(cycle(links, event.links - 1)),
    say(event, -10, `${event.links}/${chain.length}`, hues[event.colour].light),
  ],
  chained(event) {
    const { light } = hues[event.colour];
    return [
      sound(sounds.chained),
      blast(event, light, 18),
      say(event, -12, "Chain!", light),
      speech(`${weapons[weaponOf[event.colour]].name} falling`),
    ];
  },
  broken: (event) => [sound(sounds.broken), say(event, 8, "Chain broken", colour.steel)],
  nova: (event) => [sound(sounds.nova), blast(event, hues[event.colour].light, 44), shake(0.35)],
  empowered(event) {
    const { name, hue } = weapons[event.power];
    return [
      sound(classic.power),
      burst(event, [colour.white, hue.light, hue.middle], 10, 80, -1),
      say(event, 16, `${name}!`, hue.light),
      speech(name),
    ];
  },
  robbed: (event) => [
    sound(sounds.robbed),
    say(event, 16, "Stolen!", colour.orange),
    speech(`${weapons[event.power].name} stolen`),
  ],
  wrecked: (event, { lives }) => shipLost(event, lives),
  landed: (event, { lives }) => shipLost(event, lives),
};

/** What the player sees and hears of an event. */
export function reactTo(event: Event, view: OnslaughtView): InvadersCue[] {
  // Safe, because the table gives each type of event to its own reaction.
  return (reactions[event.type] as (event: Event, view: OnslaughtView) => InvadersCue[])(event, view);
}
