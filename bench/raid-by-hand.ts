// Wins a battle of each kind from start to finish, in real time, by nothing but key presses: in a terminal of 80x24 and
// in a browser. It takes a few minutes. Usage: npm run build && npx tsx bench/raid-by-hand.ts [WORD]
import { openBrowser } from "../test/support/browser.ts";
import { removeScratch, sleep } from "../test/support/command.ts";
import { TerminalPlayer } from "../test/support/terminal.ts";

const isOver = async (player) => /Victory|Defeat/i.test(await player.text());

/** Keeps pressing keys in turn until the battle ends. */
async function fightOn(player, keys) {
  for (const deadline = Date.now() + 200_000; Date.now() < deadline && !(await isOver(player)); )
    await player.press(...keys);
}

async function campaign(player, hero, power) {
  await player.press(hero, ..."jjjjjnnnnnxxx", "h", "r");
  await player.hold("a", 2500);
  await player.hold("s", 1300);
  await player.hold("a", hero === "1" ? 2000 : 600);
  await player.press(...power);
  await fightOn(player, ["space", "space", "space", "l"]);
}

async function skirmish(player) {
  await player.press(..."123123123123123", "h", "r");
  await player.hold("s", 700);
  await player.hold("d", 1200);
  await fightOn(player, ["space", "space", "l"]);
}

/** Clear Skies, as its hint says: a party for each air defence, and then the balloons. */
async function siege(player) {
  const drop = (card, count) => player.press(card, ...Array(count).fill("space"));
  await player.type("d".repeat(5));
  await drop("1", 2);
  await player.type("d".repeat(27));
  await drop("1", 1);
  await drop("3", 4);
  await drop("6", 1);
  await player.press("4");
  await player.type("a".repeat(27));
  await drop("4", 4);
  await drop("h", 1);
  await drop("r", 1);
  await sleep(14_000);
  await player.press("5");
  await player.type(`${"w".repeat(9)}${"d".repeat(14)}`);
  await drop("5", 3);
  await fightOn(player, ["space"]);
}

/** Giants, then the rest and the King, all from the west; and home with the first star. */
async function expedition(player) {
  const drop = (card, count) => player.press(card, ...Array(count).fill("space"));
  // The cards of an offer ignore keys at first.
  await sleep(1000);
  await player.press("1");
  await player.gone("Who leads");
  await drop("3", 3);
  await sleep(5000);
  await drop("1", 13);
  await drop("2", 10);
  await drop("e", 1);
  await player.hold("d", 3000);
  await player.see("the village is won", 200);
  await player.press("t", "y");
}

// On the title card, Down goes to the mode and then the level, and Right changes either.
const battles = [
  ["expedition village 1", [], expedition],
  ["campaign level 1, King", ["down", "right", "down", "right"], (player) => campaign(player, "1", ["f"])],
  ["campaign level 1, Queen", ["down", "right", "down", "right"], (player) => campaign(player, "2", [])],
  ["skirmish", ["down", "right", "right"], skirmish],
  ["siege village 3", ["down", "right", "right", "right", "down", "right", "right", "right"], siege],
];

const browser = await openBrowser({ everyFrame: true });
const fronts = { terminal: async () => new TerminalPlayer(), browser: () => browser.visit() };
for (const [name, choosing, fight] of battles) {
  const wanted = Object.entries(fronts).filter(([front]) => `${name} ${front}`.includes(process.argv[2] ?? ""));
  await Promise.all(
    wanted.map(async ([front, open]) => {
      const player = await open();
      await player.see("Village Raid");
      await player.press("2");
      await player.see("Start");
      await player.press(...choosing, "s");
      await player.see(/Score|Who leads/);
      await fight(player);
      const [result] = await player.see(/Victory|Defeat/, 10);
      console.log(`${name}, ${front}: ${result} at ${/\d:\d\d/.exec(await player.text())}`);
      if (result !== "Victory") process.exitCode = 1;
      await player.close();
    }),
  );
}
await browser.close();
removeScratch();
