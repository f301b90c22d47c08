import { clamp, type Point, type Size } from "../../../core/maths.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Art, Scene } from "../../../stage/scene.ts";
import { cycle } from "../../../stage/sprite.ts";
import { isLettered, type Surface } from "../../../stage/surface.ts";
import { HALF } from "../rules/floor.ts";
import { drawBossBar, drawDownfall, drawSwarm, paintBossBar } from "./boss.ts";
import { drawBeacon, drawHero, drawItem, drawPiece, drawPillar, drawPuff, drawPuppy, drawSeeker } from "./cast.ts";
import { decorOf, ROOM } from "./decor.ts";
import { drawDoor } from "./doors.ts";
import { beat, SMALL_TILE, TILE } from "./figure.ts";
import { type HangingKind, hangings } from "./figures/hangings.ts";
import { coats } from "./figures/hero.ts";
import { drawAlarm, drawMonster, drawWarning, overWarning, shadePicture } from "./foes.ts";
import { bestiary } from "./haunt/bestiary.ts";
import { hauntGlyphs, hauntSprites } from "./haunt/index.ts";
import { drawInventory } from "./inventory.ts";
import { letters } from "./letters.ts";
import type { Framing, RescueLooks } from "./looks.ts";
import { glow, paintRoom, shadowed } from "./room.ts";
import { drawChart, drawRoom, isPartOfWall, spelt } from "./room-glyphs.ts";
import { samples } from "./samples.ts";
import { drawSearch, paintSearch } from "./search.ts";
import { enterRoom } from "./turning.ts";

/** The pixels of a picture that the whole of a large map is fitted to. */
const CHART: Size = { width: 640, height: 400 };
/** Pixels to a tile in the wide framing. */
const WIDE = { picture: 4, terminal: 1 };

type Drawing<S, T> = (surface: S, thing: T) => void;

function framingOf({ ground }: Scene<RescueLooks>): Framing {
  return ground.look === "room" ? ground.framing : "room";
}

/** Pixels to a tile: a whole number, unless there is less than one to spare. */
function fitting(world: Size, room: Size): number {
  const scale = Math.min(room.width / world.width, room.height / world.height);
  return scale >= 1 ? Math.floor(scale) : scale;
}

/** From far off, a figure would hide half the map. */
function pinned<S extends Surface, T>(least: number, name: string, shade: Colour, draw: Drawing<S, T>): Drawing<S, T> {
  return (surface, thing) => {
    if (surface.scale.x >= least) draw(surface, thing);
    else {
      surface.fill(-1, -1, 2, 2, shade);
      surface.label(0, least === TILE ? -6 : 2, name, shade);
    }
  };
}

function drawHanging(surface: Surface, kind: HangingKind, x: number): void {
  const lift = surface.scale.x < TILE ? (kind === "hearth" ? -1 : 2) : kind === "hearth" ? -2 : 7;
  const step = beat(surface) * (kind === "portrait" ? 0.4 : 5);
  hangings[kind].stand(surface, step, {}, x * TILE, TILE / 2 - lift);
}

const sprites: Art<RescueLooks>["sprites"] = {
  ...hauntSprites,
  room: (brush, room) => (brush.scale.x < TILE ? drawChart : paintRoom)(brush, room),
  hangings(brush, { theme, walls }) {
    for (const [kind, x] of decorOf(theme, enterRoom(brush, walls)).hangings) {
      if (kind === "hearth") glow(brush, Math.round(x * TILE), 18, 30);
      if (kind === "torch") glow(brush, Math.round(x * TILE), 2, 15);
      drawHanging(brush, kind, x);
    }
  },
  pillar: shadowed(10, drawPillar),
  door: drawDoor,
  hero: pinned(TILE, "You", colour.gold, shadowed(7, drawHero)),
  beacon: drawBeacon,
  nameTag: (brush, { seat, name, low }) => brush.label(0, (low ? 0.8 : -1.6) * TILE, name, cycle(coats, seat)),
  monster(brush, monster) {
    const radius = bestiary[monster.kind].towering ? 17 : 7;
    for (const inset of [0, 1]) brush.shadow(0, TILE * (monster.size ?? HALF), radius - inset, radius / 4 + 1 - inset);
    drawMonster(brush, monster);
  },
  bossBar: paintBossBar,
  swarm: drawSwarm,
  downfall: drawDownfall,
  warning: (brush, warning) => overWarning(brush, warning, shadePicture(brush)),
  piece(brush, piece) {
    if (piece.kind === "candles") glow(brush, 0, 0, 19);
    if (brush.turned) brush.shadow(1, 8 * piece.width - 1, 8, 3);
    else brush.shadow(1, 7, 8 * piece.width, 3);
    drawPiece(brush, piece);
  },
  item: shadowed(4, drawItem),
  puppy: shadowed(6, drawPuppy),
  puff: drawPuff,
  inventory: (brush, carried) => drawInventory(brush, carried, true),
  search: paintSearch,
  seeker: pinned(TILE, "Start", colour.white, shadowed(5, drawSeeker)),
};

const glyphs: Art<RescueLooks>["glyphs"] = {
  ...hauntGlyphs,
  room: (pen, room) => (pen.scale.x < SMALL_TILE && !isLettered(pen) ? drawChart : drawRoom)(pen, room),
  hangings(pen, { theme, walls }) {
    if (isLettered(pen)) return;
    for (const [kind, x] of decorOf(theme, walls).hangings) if (!isPartOfWall(pen, kind)) drawHanging(pen, kind, x);
  },
  pillar: spelt(letters.pillar, drawPillar),
  door: spelt(letters.door, drawDoor),
  hero: pinned(SMALL_TILE, "You", colour.gold, spelt(letters.hero, drawHero)),
  monster: spelt(letters.monster, (pen, monster) => {
    drawMonster(pen, monster);
    if (monster.action === "windup") drawAlarm(pen, monster);
  }),
  beacon: spelt(letters.hero, drawBeacon),
  nameTag(pen, { seat, name, low }) {
    // By the back wall there is no row above the hero.
    const row = low
      ? Math.ceil(0.25 * pen.scale.y)
      : Math.max(Math.floor(-0.75 * pen.scale.y), Math.ceil(pen.visible.y / 2));
    pen.text(-(name.length >> 1), row, name, colour.ink, cycle(coats, seat));
  },
  bossBar: drawBossBar,
  swarm: spelt(letters.swarm, drawSwarm),
  downfall: spelt(letters.downfall, drawDownfall),
  warning: spelt(letters.warning, drawWarning),
  piece: spelt(letters.piece, drawPiece),
  item: spelt(letters.item, drawItem),
  puppy: spelt(letters.puppy, (pen, puppy) => {
    drawPuppy(pen, puppy);
    // One that is still to be picked up must be told from those that follow.
    if (puppy.pose === "dance" && !puppy.name) pen.label(0, -1.25 * pen.scale.y - 1, "♥ ♥ ♥", colour.pink);
  }),
  puff: spelt((pen, { age, shade }) => pen.label(0, 0, age < 0.5 ? "(**)" : "(    )", shade), drawPuff),
  inventory: (pen, carried) => drawInventory(pen, carried, false, isLettered(pen)),
  search: drawSearch,
  seeker: pinned(SMALL_TILE, "Start", colour.white, spelt(letters.seeker, drawSeeker)),
};

export const art: Art<RescueLooks> = {
  sprites,
  glyphs,
  density(scene) {
    const framing = framingOf(scene);
    return framing === "whole" ? Math.min(TILE, fitting(scene, CHART)) : framing === "wide" ? WIDE.picture : TILE;
  },
  zoom(scene, room): Point {
    const near = clamp(fitting(ROOM, room), SMALL_TILE, TILE);
    const scales = { whole: Math.min(near, fitting(scene, room)), wide: WIDE.terminal, room: near, creature: 2 * near };
    const scale = scales[framingOf(scene)];
    return { x: scale, y: scale };
  },
  samples,
  sampleScene: {
    ...ROOM,
    ground: { look: "room", x: 0, y: 0, theme: "parlour", walls: ["."], framing: "room" },
    things: [],
  },
};
