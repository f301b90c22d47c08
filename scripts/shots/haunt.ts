import { rescue } from "../../src/games/rescue/game.ts";
import type { HauntView } from "../../src/games/rescue/rules/haunt/view-types.ts";
import type { Tour } from "./tour.ts";

function on(level: number, until: (view: HauntView) => boolean, players = 1): Tour["from"] {
  return { game: rescue, request: { mode: "haunt", difficulty: "easy", level, players }, until };
}

/** A warning has just appeared, so that it still shows when the picture is taken. */
function isFight({ monsters, threats, puppies }: HauntView): boolean {
  return puppies.length > 0 && monsters.length > 2 && threats.some(({ owner, wait }) => owner > 0 && wait > 28);
}

function inPhase(phase: number): (view: HauntView) => boolean {
  return ({ boss, threats }) =>
    boss?.phase === phase && threats.some(({ owner, wait }) => owner === boss.id && wait > 28);
}

const moments: Record<string, Tour["from"]> = {
  cellar: on(1, isFight),
  house: on(2, isFight),
  tower: on(3, isFight),
  dark: on(2, (view) => view.room.dark && isFight(view)),
  shop: on(2, ({ shop, map }) => shop !== null && map.length > 3),
  cards: on(2, ({ offer }) => offer !== null),
  "rat-king": on(1, inPhase(2)),
  grandfather: on(2, inPhase(1)),
  vampire: on(3, inPhase(1)),
  bats: on(3, inPhase(2)),
  mist: on(3, ({ boss, hazards }) => boss?.phase === 3 && hazards.some(({ kind }) => kind === "sunlight")),
  together: on(2, isFight, 2),
  ending: on(3, ({ party }) => party !== null && party > 0.3),
};

export const hauntTours: Tour[] = [
  ...Object.entries(moments).map(([name, from]) => ({ name: `haunt-${name}`, from })),
  ...[["--color", "256"], ["--color", "16"], ["--color", "none"], ["--ascii"]].map(
    (args): Tour => ({
      name: `haunt-${args.join("").slice(2)}`,
      from: moments.house,
      terminal: { args },
      browser: false,
    }),
  ),
  { name: "haunt-large", from: moments.tower, terminal: { columns: 120, rows: 36 }, browser: false },
  {
    name: "haunt-phone",
    from: moments.house,
    terminal: false,
    browser: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 },
    async walk(player, snap) {
      if (!("touch" in player)) return;
      await player.page.touchscreen.tap(195, 400);
      await player.touch({ button: "Strike" }, 50);
      await snap();
    },
  },
];
