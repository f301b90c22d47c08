import { onCircle } from "../../../core/geometry.ts";
import { range } from "../../../core/lists.ts";
import { ORBIT_STRETCH } from "../rules/cities.ts";
import { CENTRE, type Kind, type Landscape, type Level, type Season, type Site } from "../rules/setup.ts";
import { mirrored, type Symmetry } from "./layout.ts";

function home(x: number, y: number, kind: Kind = "standard"): Site {
  return { x, y, owner: "player", kind, population: 30 };
}

function town(x: number, y: number, population: number, kind: Kind = "standard"): Site {
  return { x, y, owner: "neutral", kind, population };
}

/** `half` is the player's side of the map and its middle; the enemy gets the same. */
function level(name: string, season: Landscape, idea: string, symmetry: Symmetry, half: Site[]): Level {
  return { name, idea, season, neutralsGrow: true, cities: mirrored(half, symmetry) };
}

export const campaign: readonly Level[] = [
  level("First Furrows", "spring", "Grey towns grow too. Take them while they are small.", "turn", [
    home(100, 250),
    town(220, 110, 3),
    town(250, 380, 5),
    town(370, 235, 7),
    town(440, 65, 10),
  ]),
  level("Market Day", "spring", "The market in the middle grows twice as fast, to 60.", "flip", [
    home(80, 250),
    town(190, 90, 4),
    town(190, 410, 4),
    town(290, 250, 8),
    town(390, 70, 7),
    town(390, 430, 7),
    { ...town(500, 250, 12), growth: 2, cap: 60 },
  ]),
  level("Post Horses", "summer", "Slim towers send riders, at twice the speed.", "turn", [
    home(80, 400),
    town(90, 210, 4, "fast"),
    town(200, 65, 6, "fast"),
    town(250, 310, 5),
    town(410, 70, 9, "fast"),
    town(400, 225, 10),
    town(380, 435, 8),
  ]),
  level("Thunder Plain", "summer", "No shelter on the plain. Read the storms' paths, then cross.", "flip", [
    home(70, 250),
    town(130, 80, 4),
    town(130, 420, 4),
    town(215, 250, 6, "fast"),
    town(300, 110, 9),
    town(300, 390, 9),
  ]),
  level("Iron and Oak", "autumn", "Squat keeps send knights, who take two hits to fell.", "turn", [
    home(90, 100),
    town(100, 300, 5),
    town(250, 190, 4),
    town(230, 425, 8, "strong"),
    town(370, 65, 7),
    town(385, 310, 10, "strong"),
    town(500, 435, 12, "strong"),
  ]),
  level("The Granaries", "autumn", "Corner granaries fill to 80. Hoard, then march abreast.", "flip", [
    home(200, 250),
    { ...town(70, 70, 6), cap: 80 },
    { ...town(70, 430, 6), cap: 80 },
    town(300, 95, 5, "fast"),
    town(300, 405, 5, "strong"),
    town(385, 250, 9),
    town(500, 70, 12),
    town(500, 430, 12),
  ]),
  level("Two Fronts", "winter", "Your realm is cut in two, and so is theirs.", "flip", [
    home(80, 80),
    home(920, 420),
    town(90, 250, 10, "strong"),
    town(250, 70, 4),
    town(250, 430, 4),
    town(300, 250, 8, "fast"),
    town(420, 125, 7),
    town(420, 375, 7),
  ]),
  level("The Winter Crown", "winter", "A ring of keeps guards the crown. Break it, and hold it.", "turn", [
    home(60, 250, "fast"),
    town(110, 70, 4),
    town(110, 430, 4),
    town(205, 250, 6),
    town(275, 85, 7, "fast"),
    town(275, 415, 7),
    town(350, 250, 10, "strong"),
    town(425, 115, 11, "strong"),
    town(425, 385, 11, "strong"),
    { ...town(500, 250, 12, "strong"), growth: 2, cap: 50 },
  ]),
];

export const seasonLevels: Readonly<Record<Season, Level>> = {
  spring: level("Blossom Vale", "spring", "Showers sweep the orchards.", "turn", [
    home(90, 400),
    town(100, 200, 4),
    town(260, 310, 5, "fast"),
    town(230, 75, 8, "strong"),
    town(370, 435, 7),
    town(385, 175, 9),
    town(500, 250, 12, "strong"),
  ]),
  summer: level("Golden Coast", "summer", "Lightning stalks the wheat.", "flip", [
    home(80, 100, "fast"),
    town(90, 310, 4),
    town(250, 190, 6),
    town(230, 425, 7, "strong"),
    town(370, 70, 8),
    town(390, 330, 9, "fast"),
    town(500, 190, 12, "strong"),
  ]),
  autumn: level("Amber Wood", "autumn", "Every kind of weather comes at harvest.", "turn", [
    home(75, 250, "strong"),
    town(150, 75, 5),
    town(160, 425, 3, "fast"),
    town(250, 245, 6),
    town(340, 85, 9, "fast"),
    town(350, 410, 8),
    town(420, 245, 11),
    town(510, 65, 10, "strong"),
  ]),
  winter: level("Frozen March", "winter", "Blizzards hold an army under the walls.", "flip", [
    home(85, 410),
    town(80, 220, 4, "strong"),
    town(190, 70, 7),
    town(255, 310, 5),
    town(350, 150, 9, "fast"),
    town(390, 430, 8),
    town(500, 65, 10),
    town(500, 280, 12, "strong"),
  ]),
};

/** Half of a ring of `count` castles, `radius` above and below the middle, that makes `orbit` turns a minute. */
function halfRing(count: number, radius: number, orbit: number, castle: (index: number) => Site): Site[] {
  return range(count / 2).map((index) => {
    const way = onCircle(0.5 + index / count);
    const x = Math.round(CENTRE.x + way.x * radius * ORBIT_STRETCH);
    return { ...castle(index), x, y: Math.round(CENTRE.y + way.y * radius), orbit };
  });
}

export const ORBIT_RADII = [204, 104] as const;

export const secretLevel: Level = level("The Orrery", "night", "The castles circle the moon. Time your leap.", "turn", [
  ...halfRing(10, ORBIT_RADII[0], 0.4, (index) => (index === 0 ? home(0, 0) : town(0, 0, 2 + 2 * index))),
  ...halfRing(4, ORBIT_RADII[1], -0.8, (index) => town(0, 0, 6 + 3 * index, "fast")),
  { ...town(CENTRE.x, CENTRE.y, 12, "strong"), growth: 2, cap: 50 },
]);
