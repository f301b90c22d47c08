import type { RoomSetup } from "../rules/setup.ts";

// A is the lamp from which the search starts; W is a creature that walks the route it finds.

export const WAY_TO_THE_MAZE = " The maze is to the east.";

export const lab: RoomSetup[] = [
  {
    title: "The Search",
    theme: "lab",
    puppy: "",
    tip: `A* seeks you from the lamp. Walk about or draw walls.${WAY_TO_THE_MAZE}`,
    map: [
      "####################",
      "#..................#",
      "#.......####.......#",
      "#..........#.......#",
      "#..........#.......#",
      "#....A.....#...@...>",
      "#..........#.......#",
      "#..........#.......#",
      "#.........##.......#",
      "#..................#",
      "####################",
    ],
  },
  {
    title: "The Maze",
    theme: "lab",
    puppy: "",
    tip: "Set the ghost following, and it takes the shortest way to you.",
    map: [
      "####################",
      "#...#.......#.....W#",
      "#.#.#.#####.#.####.#",
      "#.#...#...#...#....#",
      "#.#####.#.#####.####",
      "<...#...#.....#....#",
      "###.#.#######.####.#",
      "#...#.#.....#......#",
      "#.###.#.###.####.#.#",
      "#.......#........#.#",
      "####################",
    ],
  },
];
