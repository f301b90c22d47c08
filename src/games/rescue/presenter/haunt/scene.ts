import { at, range, sum } from "../../../../core/lists.ts";
import { distance, type Point } from "../../../../core/maths.ts";
import type { Scene } from "../../../../stage/scene.ts";
import { cycle } from "../../../../stage/sprite.ts";
import { type Setting, SLICK } from "../../art/decor.ts";
import { bestiary } from "../../art/haunt/bestiary.ts";
import { breedArt } from "../../art/haunt/breeds.ts";
import type { Look, RescueLooks } from "../../art/looks.ts";
import { foes } from "../../levels/haunt/monsters.ts";
import { lay, OPEN, WALL } from "../../rules/floor.ts";
import { SUNBEAM } from "../../rules/haunt/hazards.ts";
import { ROOM } from "../../rules/haunt/house.ts";
import type { Storey } from "../../rules/haunt/rows.ts";
import type { FoeView, HauntHeroView, HauntView, LootView, PackView } from "../../rules/haunt/view-types.ts";
import { setScene } from "../set.ts";
import { GATHERING, isCrowded, moodOf, toMark } from "../troupe.ts";

type Flinches = (who: string) => boolean;

/** A floor's rooms take turns at these, and its master's room is the first. */
const settings: Readonly<Record<Storey, Setting[]>> = {
  cellar: ["sewer", "cellar", "vault", "cellar"],
  house: ["parlour", "library", "kitchen", "nursery"],
  tower: ["roost", "tower", "belfry", "tower"],
};
/** In the ending: how many puppies stand in a line, and the tiles between two of them and between two lines. */
const BOW = { most: 6, spacing: 2.8, rank: 2.7 };
/** The share of the ending that passes before it moves home. */
const HOMECOMING = 0.4;
const EMPTY = range(ROOM.height).map(
  (row) => WALL + (row % (ROOM.height - 1) ? OPEN : WALL).repeat(ROOM.width - 2) + WALL,
);
const ORIGIN = { x: 0, y: 0 };

function heroLook(hero: HauntHeroView, flinches: Flinches): Look<"hero"> {
  return { look: "hero", ...hero, id: `hero ${hero.seat}`, mood: moodOf(hero, flinches(`hero ${hero.seat}`)) };
}

/** It goes underfoot where it would cover the other hero. */
function nameTag({ seat, x, y }: HauntHeroView, heroes: HauntHeroView[], name: string): Look {
  const low = heroes.some((other) => Math.abs(other.x - x) < 1.5 && other.y < y - 0.3 && other.y > y - 2.5);
  return { look: "nameTag", id: `name ${seat}`, x, y, seat, name, low };
}

function poseOf({ doing, trotting }: PackView): Look<"pup">["pose"] {
  if (doing === "working") return "work";
  if (!trotting) return doing === "pointing" ? "point" : "stand";
  return doing === "running" ? "run" : "trot";
}

function pupLook(puppy: PackView, hero: Point): Look<"pup"> {
  const { id, x, y, breed, facing, goal, progress, carrying } = puppy;
  // It is drawn from the side, so going up or down it looks towards its work, or its hero.
  const sideways = facing === "left" || facing === "right" ? facing : (goal ?? hero).x < x ? "left" : "right";
  return { look: "pup", id: `puppy ${id}`, x, y, breed, facing: sideways, pose: poseOf(puppy), progress, carrying };
}

/** All who were saved line up before the heroes, each with its name and what it did. */
function bow(view: HauntView, flinches: Flinches): Look[] {
  const { puppies, saved, hero, others, party } = view;
  const pups = puppies.map((puppy, index): Look => {
    const rank = Math.floor(index / BOW.most);
    const abreast = Math.min(BOW.most, puppies.length - rank * BOW.most);
    const place = toMark(view, puppy, ((index % BOW.most) - (abreast - 1) / 2) * BOW.spacing, rank * BOW.rank - 0.2);
    const look = { ...pupLook(puppy, hero), ...place };
    if ((party ?? 0) < GATHERING) return { ...look, pose: "run", facing: place.x < puppy.x ? "left" : "right" };
    const { name, deeds, breed } = at(saved, index);
    const caption = deeds > 0 ? [name, breedArt[breed].did, `x${deeds}`] : [name];
    return { ...look, pose: "dance", facing: index % BOW.most < abreast / 2 ? "right" : "left", caption };
  });
  const heroes = [hero, ...others].map((each): Look => {
    const place = toMark(view, each, 2 * each.seat - others.length, -2.4);
    return { ...heroLook(each, flinches), ...place, mood: "glad", swing: null, roll: null, hidden: false };
  });
  return [...pups, ...heroes];
}

function lootLook({ id, kind, x, y, bounce, breed, caged }: LootView): Look {
  if (kind === "puppy")
    return { look: "pup", id, x, y, breed: breed ?? "retriever", facing: "right", pose: caged ? "caged" : "wait" };
  if (kind === "coin" || kind === "gem" || kind === "heart" || kind === "bed")
    return { look: "item", id, kind, x, y, bounce };
  return { look: "loot", id, kind, x, y, bounce, caged };
}

function foeLook(foe: FoeView, flinches: Flinches, descent: number): Look {
  return {
    look: "monster",
    ...foe,
    struck: flinches(`thing ${foe.id}`),
    descent: bestiary[foe.kind].towering ? descent : 0,
  };
}

function hazardLooks({ hazards, threats, room }: HauntView, wanted: "spikes" | "chandelier" | "sunlight"): Look[] {
  return hazards
    .filter(({ kind }) => kind === wanted)
    .map(({ x, y, state }): Look => {
      if (wanted === "sunlight") return { look: "sunbeam", x, y, half: SUNBEAM, depth: room.tiles.length - 1 - y };
      const fall = threats.find((threat) => threat.kind === "chandelier" && distance(threat, { x, y }) < 0.1)?.progress;
      return { look: "hazard", x, y, kind: wanted, state, fall: fall ?? 0 };
    });
}

/** The boss's bar, which fills as the boss comes down; or else what the heroes have with them. */
function frontWall({ boss, room, puppies, hero, others, inventory }: HauntView, descent: number): Look {
  const walls = room.tiles;
  const arms = [hero, ...others].sort((a, b) => a.seat - b.seat).map(({ weapon }) => weapon);
  if (!boss) return { look: "kit", ...ORIGIN, walls, pack: puppies, arms, charms: inventory.charms };
  const { title, phases } = foes[boss.kind];
  const marks = phases.slice(0, -1).map(({ until }) => until);
  return {
    look: "bossBar",
    ...ORIGIN,
    walls,
    title,
    share: Math.min(1 - descent, boss.health / boss.maxHealth),
    marks,
  };
}

export function settingOf({ theme, sign, number }: Pick<HauntView["room"], "theme" | "sign" | "number">): Setting {
  return cycle(settings[theme], sign === "boss" ? 0 : number);
}

function groundOf({ room, hazards }: HauntView): Parameters<typeof setScene>[0]["room"] {
  const tiles = room.tiles.slice();
  for (const { kind, x, y } of hazards) if (kind === "slick") lay(tiles, Math.floor(x), Math.floor(y), SLICK);
  const theme = settingOf(room);
  // A rug would be taken for one more hazard.
  return {
    tiles,
    theme,
    bare: hazards.some(({ kind }) => kind !== "sunlight"),
    doors: room.doors.filter(({ lock }) => lock !== "hidden"),
  };
}

/** The room is cleared for the bow, and once the last boss has blown away, everyone is home. */
function ending(view: HauntView, party: number, flinches: Flinches): Scene<RescueLooks> {
  const theme = party < HOMECOMING ? groundOf(view).theme : "home";
  return setScene(
    { mode: view.mode, hero: view.hero, room: { tiles: EMPTY, doors: [], theme } },
    "room",
    [],
    bow(view, flinches),
  );
}

export function sceneOf(
  view: HauntView,
  flinches: Flinches,
  descent: number,
  nameOf: (seat: number) => string,
): Scene<RescueLooks> {
  if (view.party !== null) return ending(view, view.party, flinches);
  const { room, hero, others, monsters, shop, lights } = view;
  const walls = room.tiles;
  const heroes = [...others, hero];
  // A screen that is too small for the room looks at the middle of the two.
  const middle = { x: sum(heroes, ({ x }) => x) / heroes.length, y: sum(heroes, ({ y }) => y) / heroes.length };
  const set = { mode: view.mode, hero: middle, room: groundOf(view) };
  const doors = room.doors.map((door): Look => ({ look: "doorway", ...door }));
  const furniture = view.furniture.map(
    (piece): Look => ({ look: "piece", ...piece, struck: flinches(`thing ${piece.id}`) }),
  );

  const living = monsters.filter((monster) => !monster.missile);
  const floor = { x: 1, y: 1, width: ROOM.width - 2, height: ROOM.height - 2 };
  const spikes = hazardLooks(view, "spikes");
  const threats = [
    ...view.threats.map((threat): Look => ({ look: "threat", ...threat, id: `threat ${threat.id}`, floor })),
    ...spikes.filter((each) => each.look === "hazard" && (each.state === "warning" || each.state === "active")),
  ];
  const lying = [...hazardLooks(view, "sunlight"), ...spikes, ...doors];
  const standing = [
    ...furniture,
    ...(shop ? [{ look: "stall", x: shop.x, y: shop.y, wares: shop.wares.map(({ id }) => id) } as const] : []),
    ...hazardLooks(view, "chandelier"),
    ...view.items.filter(({ breed }) => !breed).map(lootLook),
  ];
  const cast = [
    ...view.items.filter(({ breed }) => breed).map(lootLook),
    ...view.puppies.map((puppy) => pupLook(puppy, hero)),
    ...living.map(
      (foe): Look => (foe.lit ? foeLook(foe, flinches, descent) : { look: "eyes", id: foe.id, x: foe.x, y: foe.y }),
    ),
    ...heroes.map((each) => heroLook(each, flinches)),
  ];
  const over: Look[] = [
    frontWall(view, descent),
    { look: "map", ...ORIGIN, walls, rooms: view.map, here: room.number, hero, fighting: !room.cleared },
    ...heroes.flatMap((each): Look[] =>
      isCrowded(each, living) ? [{ ...heroLook(each, flinches), look: "beacon" }] : [],
    ),
    ...(others.length > 0 ? heroes.map((each) => nameTag(each, heroes, nameOf(each.seat))) : []),
    ...view.shots.map((shot): Look => ({ look: "shot", ...shot })),
    ...monsters.flatMap((missile): Look[] =>
      missile.missile && !missile.hazard ? [{ look: "missile", ...missile }] : [],
    ),
  ];
  if (!room.dark) return setScene(set, "room", [...lying, ...threats], [...standing, ...cast], over);
  // The dark hides the room, but never a warning, nor a puppy, nor anyone who is in the light.
  const darkness: Look = { look: "darkness", ...ORIGIN, walls, lights };
  const seen = cast.sort((a, b) => a.y - b.y);
  return setScene(set, "room", lying, standing, [darkness, ...threats, ...seen, ...over]);
}
