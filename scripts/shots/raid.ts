import { raid } from "../../src/games/raid/game.ts";
import { sleep } from "../../test/support/command.ts";
import { villageBuilderTours } from "./builders.ts";
import { pressing, type Tour } from "./tour.ts";

const campaign = (seed: number, until) => ({ game: raid, request: { mode: "campaign", level: 3, seed }, until });
const siege = { game: raid, request: { mode: "siege", level: 6 }, until: 13 };
const phone = { hasTouch: true, isMobile: true };
const KING = 3;
const QUEEN = 2;
const melee = campaign(KING, (view) => view.seconds > 8 && view.auras.length === 0);

const expedition = (request: object, until) => ({
  game: raid,
  request: { mode: "expedition", seed: 5, ...request },
  until,
});
const asked = (question: string) => expedition({}, (view) => view.expedition.question === question);
const assault = expedition({ level: 6 }, (view) => view.seconds > 25);
const upright = { ...phone, viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };

function seeing(words: string): Tour["walk"] {
  return async (player, snap) => {
    await player.see(words);
    await snap();
  };
}

/** A key puts the touch controls away, and a tap brings them back. */
const touching: Tour["walk"] = async (player, snap) => {
  await player.page.touchscreen.tap(1, 1);
  await sleep(300);
  await snap();
};

const expeditionTours: Tour[] = [
  {
    name: "start",
    async walk(player, snap) {
      await player.press("s");
      await player.see("Who leads");
      await sleep(700);
      await snap("heroes");
      await player.press("1");
      await player.see("Point at a tower");
      await snap("arrival");
      await sleep(2500);
      await player.press("3");
      await snap("giants");
      await player.press("?");
      await snap("help");
    },
  },
  { name: "reward", from: asked("reward"), walk: seeing("Choose a reward") },
  { name: "route", from: asked("route"), walk: seeing("Where next") },
  { name: "assault", from: assault },
  { name: "citadel", from: expedition({ level: 7 }, (view) => view.seconds > 35) },
  { name: "wardstones", from: expedition({ level: 7 }, (view) => view.seconds > 1) },
  { name: "two", from: expedition({ level: 3, players: 2 }, (view) => view.hero && view.partner && view.seconds > 25) },
  { name: "phone", from: assault, terminal: false, browser: upright, walk: touching },
  { name: "phone-route", from: asked("route"), terminal: false, browser: upright, walk: touching },
  {
    name: "phone-wide",
    from: assault,
    terminal: false,
    browser: { ...phone, viewport: { width: 844, height: 390 } },
    walk: touching,
  },
  { name: "large", from: assault, terminal: { columns: 170, rows: 46 }, browser: false },
  { name: "plain", from: assault, terminal: { args: ["--color", "none", "--ascii"] }, browser: false },
];

export const tours: Tour[] = [
  ...villageBuilderTours,
  ...expeditionTours.map((tour) => ({ ...tour, name: `expedition-${tour.name}` })),
  { name: "corner", from: { game: raid, request: { mode: "skirmish" }, until: 0.1, bot: "idle" } },
  { name: "gate", from: { game: raid, request: { mode: "siege", level: 1 }, until: 0.1, bot: "idle" } },
  { name: "title" },
  {
    name: "start",
    async walk(player, snap) {
      await player.press("n", "s");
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
  { name: "phone", from: melee, terminal: false, browser: upright, walk: touching },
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
