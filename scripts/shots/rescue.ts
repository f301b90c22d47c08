import { distance } from "../../src/core/maths.ts";
import { rescue } from "../../src/games/rescue/game.ts";
import type { RescueView } from "../../src/games/rescue/rules/index.ts";
import { sleep } from "../../test/support/command.ts";
import { houseBuilderTours } from "./builders.ts";
import { hauntTours } from "./haunt.ts";
import { pressing, type Tour } from "./tour.ts";

function when(until: (view: RescueView) => boolean): Tour["from"] {
  return { game: rescue, until };
}

/** A monster has just begun to wind up, so that its warning shows when the picture is taken. */
function fightIn(number: number): Tour["from"] {
  return when(({ room, monsters }) => room.number === number && monsters.some(({ action }) => action === "windup"));
}

/** The hero stands just in front of a bookcase, or just behind one. */
function beside(side: 1 | -1): Tour["from"] {
  const until = ({ hero, furniture, monsters }: RescueView): boolean => {
    const isNear = ({ x, y }: { x: number; y: number }): boolean =>
      Math.abs(hero.x - x) < 0.4 && Math.abs(hero.y - y - side * 0.9) < 0.1;
    const calm = !hero.swing && !hero.safe && monsters.every((monster) => distance(monster, hero) > 2.5);
    return calm && furniture.some((piece) => piece.kind === "bookcase" && isNear(piece));
  };
  return { game: rescue, request: { level: 3, seed: 3 }, until };
}

const lab = { game: rescue, request: { mode: "lab" }, bot: "idle" } as const;
const maze = { game: rescue, request: { mode: "lab" }, until: 7 };
const plainTerminals = [["--color", "256"], ["--color", "16"], ["--color", "none"], ["--ascii"]];

export const tours: Tour[] = [
  ...houseBuilderTours,
  { name: "title" },
  ...hauntTours,
  { name: "start", walk: pressing("n", "space", "down", "right") },
  { name: "parlour", from: fightIn(1), walk: pressing("space") },
  ...["kitchen", "library", "nursery", "armoury", "vampire"].map((name, index) => ({ name, from: fightIn(index + 2) })),
  { name: "in-front", from: beside(1), walk: pressing() },
  { name: "behind", from: beside(-1), walk: pressing() },
  { name: "hidden", from: when(({ room, hero }) => room.number === 5 && hero.hidden && hero.ambush) },
  {
    name: "bat",
    from: when(({ monsters }) =>
      monsters.some(({ kind, state, action }) => kind === "imp" && state === "chasing" && action === "windup"),
    ),
  },
  { name: "inventory", from: fightIn(5), walk: pressing("e") },
  {
    name: "ending",
    from: when(({ party }) => party !== null && party > 0.3),
    async walk(player, snap) {
      await snap();
      await player.see("Your name");
      await sleep(1200);
      await snap("result");
    },
  },
  { name: "lab-searching", from: { ...lab, until: 1.5 } },
  { name: "lab-done", from: { ...lab, until: 9 } },
  { name: "maze", from: maze },
  { name: "creature", from: maze, walk: pressing("c") },
  {
    name: "large",
    from: fightIn(4),
    terminal: { columns: 120, rows: 36 },
    browser: { viewport: { width: 1440, height: 900 } },
  },
  {
    name: "huge",
    from: fightIn(2),
    terminal: { columns: 190, rows: 50 },
    browser: { viewport: { width: 1024, height: 768 } },
  },
  ...[
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ].map(
    ({ width, height }): Tour => ({
      name: `phone-${width}`,
      from: fightIn(2),
      terminal: false,
      browser: { viewport: { width, height }, hasTouch: true, isMobile: true },
      async walk(player, snap) {
        if (!("touch" in player)) return;
        await player.page.touchscreen.tap(width / 2, height / 2);
        await player.touch({ button: "Strike" }, 50);
        await snap();
        await player.touch({ button: "Bag" }, 50);
        await snap("inventory");
      },
    }),
  ),
  ...plainTerminals.flatMap((args): Tour[] => {
    const name = args.join("").replace(/^--/, "");
    return [
      { name, from: fightIn(4), terminal: { args }, browser: false },
      { name: `lab-${name}`, from: { ...lab, until: 9 }, terminal: { args }, browser: false },
    ];
  }),
];
