import { raid } from "../../src/games/raid/game.ts";
import { sleep } from "../../test/support/command.ts";
import type { Tour } from "./tour.ts";

const campaign = (seed: number, until) => ({ game: raid, request: { mode: "campaign", level: 3, seed }, until });
const siege = { game: raid, request: { mode: "siege", level: 6 }, until: 13 };
const phone = { hasTouch: true, isMobile: true };
const KING = 3;
const QUEEN = 2;
const melee = campaign(KING, (view) => view.seconds > 8 && view.auras.length === 0);

function pressing(...keys: string[]): Tour["walk"] {
  return async (player, snap) => {
    await player.press(...keys);
    await snap();
  };
}

export const tours: Tour[] = [
  { name: "corner", from: { game: raid, request: { mode: "skirmish" }, until: 0.1, bot: "idle" } },
  { name: "gate", from: { game: raid, request: { mode: "siege", level: 1 }, until: 0.1, bot: "idle" } },
  { name: "title" },
  {
    name: "start",
    async walk(player, snap) {
      await player.press("s");
      await sleep(600);
      await snap("scouting");
      await player.press("2", "left", "left", "i", "b", "z", "i", "b", "left", "l", "space");
      await snap("queen");
      await player.press("r");
      await snap("rage");
      await player.press("h");
      await snap("heal");
    },
  },
  { name: "king", from: melee, walk: pressing("space") },
  { name: "overview", from: melee, walk: pressing("tab") },
  { name: "queen", from: campaign(QUEEN, 14), walk: pressing("space") },
  { name: "skirmish", from: { game: raid, request: { mode: "skirmish" }, until: 7 } },
  { name: "siege-scouting", from: { ...siege, until: 0.1 }, walk: pressing("right", "right") },
  { name: "siege", from: siege },
  { name: "help", from: melee, walk: pressing("?") },
  {
    name: "victory",
    from: { game: raid, request: { mode: "skirmish" }, until: (view) => view.destruction > 0.85 },
    async walk(player, snap) {
      await player.see("lies in ruins");
      await sleep(1500);
      await snap();
    },
  },
  {
    name: "next-level",
    from: { game: raid, request: { mode: "campaign" }, until: (view) => view.phase === "won" },
    async walk(player, snap) {
      await snap("won");
      await player.see("2/3");
      await snap();
    },
  },
  { name: "phone", from: melee, terminal: false, browser: { ...phone, viewport: { width: 390, height: 844 } } },
  { name: "phone-wide", from: siege, terminal: false, browser: { ...phone, viewport: { width: 844, height: 390 } } },
  {
    name: "large",
    from: siege,
    terminal: { columns: 170, rows: 46 },
    browser: { viewport: { width: 1920, height: 1080 } },
  },
  { name: "roomy", from: melee, terminal: { columns: 120, rows: 36 }, browser: false },
  ...[["--color", "256"], ["--color", "16"], ["--color", "none"], ["--ascii"]].map((args) => ({
    name: args.join("").replace(/^--/, ""),
    from: siege,
    terminal: { args },
    browser: false as const,
  })),
];
