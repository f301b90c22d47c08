import { botPlayer } from "../../src/core/bots.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { bosses } from "../../src/games/invaders/levels/onslaught/bosses.ts";
import type { OnslaughtView } from "../../src/games/invaders/rules/onslaught/view.ts";
import { startRecording } from "../../src/runs/match-request.ts";
import type { BrowserPlayer } from "../../test/support/browser.ts";
import { sleep } from "../../test/support/command.ts";
import type { Tour } from "./tour.ts";

const early = { game: invaders, request: { level: 2 }, until: 12 };

function onslaught(level: number, seed: number, until: (view: OnslaughtView) => boolean, players = 1): Tour["from"] {
  return { game: invaders, request: { mode: "onslaught", level, seed, players }, until };
}

/** The first seed on which `auto` meets that boss, and has worn it down a little. */
function fightWith(kind: string): Tour["from"] {
  const level = kind === "mothership" ? 5 : 1;
  const meets = (seed: number): boolean => {
    const { match } = startRecording(invaders, { mode: "onslaught", level, seed });
    const player = botPlayer(invaders, "auto", seed);
    while (!match.result && !match.state.fight) match.step(player(match));
    return match.view.boss?.kind === kind;
  };
  let seed = 1;
  while (!meets(seed)) seed++;
  return onslaught(level, seed, ({ boss, bombs }) => boss !== null && boss.health < 1 && bombs.length > 1);
}

const isBusy = ({ wave, aliens, bombs }: OnslaughtView): boolean =>
  wave > 1 && aliens.length > 14 && bombs.length > 1 && aliens.every(({ flight }) => flight !== "enter");
const wave = onslaught(2, 2, isBusy);

const shoot: Tour["walk"] = async (player, snap) => {
  await player.press("space", "space", "space");
  await snap();
};

export const tours: Tour[] = [
  { name: "title" },
  {
    name: "start",
    async walk(player, snap) {
      await player.press("space");
      await sleep(1000);
      await snap();
    },
  },
  ...[1, 2, 3, 4, 5].map((level) => ({ name: `sector-${level}`, from: onslaught(level, level, isBusy) })),
  { name: "two", from: onslaught(3, 1, isBusy, 2) },
  ...bosses.map(({ parts: [core] }) => ({
    name: core.kind,
    // Found only when it is wanted, since that takes some games.
    get from() {
      return fightWith(core.kind);
    },
  })),
  { name: "battle", from: early, walk: shoot },
  { name: "armour", from: { game: invaders, request: { level: 4, seed: 3 }, until: 15 }, walk: shoot },
  {
    name: "large",
    from: wave,
    walk: shoot,
    terminal: { columns: 120, rows: 36 },
    browser: { viewport: { width: 1440, height: 900 } },
  },
  ...[
    [390, 844],
    [844, 390],
  ].map(
    ([width, height]): Tour => ({
      name: `phone-${width}`,
      terminal: false,
      browser: { viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
      async walk(player, snap) {
        const phone = player as BrowserPlayer;
        await snap("title");
        await phone.page.getByRole("button", { name: "Start" }).first().tap();
        await phone.touch({ stick: { x: 1, y: 0 }, button: "Fire" }, 6000);
        await snap();
      },
    }),
  ),
  { name: "huge", from: wave, walk: shoot, terminal: { columns: 190, rows: 50 }, browser: false },
  ...[["--color", "256"], ["--color", "16"], ["--color", "none"], ["--ascii"]].map((args) => ({
    name: args.join("").replace(/^--/, ""),
    from: wave,
    terminal: { args },
    browser: false as const,
  })),
];
