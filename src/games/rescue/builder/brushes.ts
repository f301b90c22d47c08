import { type Colour, colour } from "../../../stage/palette.ts";
import { capitalised } from "../../../stage/words.ts";
import type { Shelf, TileBrush } from "../../editor/tiles/workshop.ts";
import { supplies } from "../levels/haunt/gear.ts";
import { dangers } from "../levels/haunt/hazards.ts";
import { bossKinds, foeKinds, foes } from "../levels/haunt/monsters.ts";
import { type BreedKind, breedKinds, breeds } from "../levels/haunt/puppies.ts";
import { WALL } from "../rules/floor.ts";
import { type Lock, legend, PIT } from "../rules/haunt/house.ts";
import { slots, type Words } from "../rules/haunt/rows.ts";
import { FURNITURE, type FurnitureKind, furnitureKinds } from "../rules/kinds.ts";
import { type BuilderThing, slotWords } from "./art.ts";
import { markThing } from "./scene.ts";

export const [PUPPY, START, PLAIN_DOOR] = ["&", "@", "+"];

export interface HouseBrush extends TileBrush {
  /** From `legend`. */
  letter: string;
  /** Of a puppy that the seed is not to choose. */
  breed?: BreedKind;
}

const HERE = { x: 0, y: 0 };

/** Without a portrait, it is shown as it stands in a room. */
function brush(letter: string, { title, about }: Words, shade: Colour, portrait?: BuilderThing): HouseBrush {
  const mark = legend[letter];
  const standing = mark && markThing({ ...mark, ...HERE });
  const wall: BuilderThing = { look: "pillar", ...HERE };
  return { letter, title, about, glyph: letter, colour: shade, portrait: portrait ?? standing ?? wall };
}

function puppy(breed: BreedKind): HouseBrush {
  const { name, title, about } = breeds[breed];
  const words = { title, about: `${name}: ${about}` };
  return { ...brush(PUPPY, words, colour.pink, { look: "pedigree", ...HERE, breed }), breed };
}

function door(letter: string, lock: Lock, title: string, about: string): HouseBrush {
  const portrait: BuilderThing = {
    look: "doorway",
    ...HERE,
    side: "up",
    open: lock === "none",
    lock,
    sign: "empty",
    visited: true,
  };
  return brush(letter, { title, about }, colour.gold, portrait);
}

function hazard(letter: string, id: "pit" | "slick" | "spikes" | "chandelier"): HouseBrush {
  return { ...brush(letter, dangers[id], colour.ice, { look: "danger", ...HERE, id }), drag: "paint" };
}

function furniture(kind: FurnitureKind): HouseBrush {
  const { letter, width } = FURNITURE[kind];
  const special: Partial<Record<FurnitureKind, Words>> = {
    keg: dangers.keg,
    curtain: { title: "Curtain", about: "Hang it by the top wall. Torn down, it lets in the sun." },
  };
  const words = special[kind] ?? { title: capitalised(kind), about: "Stops missiles, until it is smashed." };
  return { ...brush(letter, words, colour.sand), size: { width, height: 1 } };
}

function thing(letter: string, title: string, about: string): HouseBrush {
  return brush(letter, { title, about }, colour.lime);
}

export const shelves: Shelf<HouseBrush>[] = [
  {
    title: "Puppies",
    brushes: [
      brush(PUPPY, { title: "Any puppy", about: "Its breed is a surprise in each game." }, colour.pink),
      ...breedKinds.map(puppy),
    ],
  },
  {
    title: "Doors",
    brushes: [
      door(PLAIN_DOOR, "none", "Door", "Goes in the nearest wall, and adds a room if there is none."),
      door("=", "key", "Locked door", "Takes a key, which has to lie on this side of it."),
      door("?", "hidden", "Secret door", "Looks like wall until it is struck."),
      door("%", "paw", "Paw door", "Opens once every puppy is saved."),
    ],
  },
  {
    title: "Ground",
    brushes: [
      { ...brush(WALL, { title: "Wall", about: "Alone, it is a pillar." }, colour.silver), drag: "line" },
      hazard(PIT, "pit"),
      hazard("~", "slick"),
      hazard("^", "spikes"),
      { ...brush(":", { title: "Late spikes", about: "They rise between the beats." }, colour.ice), drag: "paint" },
      hazard("!", "chandelier"),
    ],
  },
  {
    title: "Monsters",
    brushes: [
      ...foeKinds.map((kind) => {
        const shade = bossKinds.includes(kind) ? colour.red : colour.salmon;
        return brush(foes[kind].letter, foes[kind], shade, { look: "likeness", ...HERE, kind });
      }),
      ...slots.map((slot) =>
        brush(
          slot,
          { title: `Any ${slotWords[slot]}`, about: "Monsters come here in waves, new in each game." },
          colour.salmon,
        ),
      ),
    ],
  },
  { title: "Furniture", brushes: furnitureKinds.map(furniture) },
  {
    title: "Things",
    brushes: [
      thing(START, "Start", "Where the hero comes in. A house has one."),
      thing("/", "Key", supplies.key.about),
      thing("<", "Heart", supplies.heart.about),
      thing("0", "Coin", "To spend in a shop."),
      thing("{", "Gem", "Worth many coins."),
      thing("(", "Chest", "Offers a choice of prizes."),
      thing("[", "Strongbox", "A chest that takes a key."),
      thing("$", "Shop", "Sells hearts, keys, weapons and charms."),
      thing("*", "Bed", "To carry, and to hide under."),
    ],
  },
];

const brushes = shelves.flatMap((shelf) => shelf.brushes);

/** Undefined for bare floor. */
export function brushOf(letter: string, breed?: BreedKind): HouseBrush | undefined {
  return brushes.find((each) => each.letter === letter && each.breed === breed);
}

export function doorBrushOf(lock: Lock): HouseBrush | undefined {
  return brushes.find(({ letter }) => {
    const mark = legend[letter];
    return mark?.is === "door" && mark.kind === lock;
  });
}
