import { describe, expect, test, vi } from "vitest";
import { openFile } from "../../src/arcade/open-file.ts";
import { Problem } from "../../src/core/problem.ts";
import { jingles, sounds } from "../../src/games/invaders/art/sounds.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { Effects } from "../../src/stage/effects.ts";
import { headlessArcade, memoryStorage } from "../support/arcade.ts";
import { botRun } from "../support/command.ts";

async function playing(options) {
  const player = await headlessArcade(options);
  await player.press("1", "n", "space");
  return player;
}

function untilResult(player) {
  for (let second = 0; second < 600 && !player.arcade.frame(false).page.panel; second += 0.1) player.wait(0.1);
}

describe("time", () => {
  test.each([30, 60, 144, 240])("ten seconds at %i frames a second are 600 ticks", async (rate) => {
    const player = await playing();
    player.wait(10, rate);
    expect((await player.runs("autosaves"))[0].ticks).toBe(600);
  });

  test("after a minute away the game is paused, and nothing has happened", async () => {
    const player = await playing();
    player.wait(1);
    player.now += 60;
    player.wait(1);
    expect(player.text()).toContain("Paused");
    expect((await player.runs("autosaves"))[0].ticks).toBe(60);
  });

  test("between ticks, a smooth frame shows things between their places", async () => {
    const player = await playing();
    player.stroke("right", "down");
    const places = Array.from({ length: 40 }, () => {
      player.wait(1 / 240, 240);
      return player.arcade.frame(true).page.playfield.scene.things.find(({ look }) => look === "ship").x;
    });
    expect(new Set(places.slice(10)).size).toBe(30);
  });
});

describe("Invaders on screen", () => {
  test("shows score, stage, bullets and lives, between two walls", async () => {
    const player = await playing();
    player.wait(0.1);
    const rows = player.text().split("\n");
    expect(rows[0]).toMatch(/^ Score 0 +×1 +Stage 1\/5 +Bullets ┃ +Lives ♥♥♥ $/);
    expect(rows[1]).toBe("▀".repeat(80));
    expect(rows[22]).toMatch(/^[▄█]{80}$/);
  });

  test("sounds its start, a shot, a hit and its loss, and its music quickens with the march", async () => {
    const player = await playing();
    player.arcade.configure({ autoFire: true });
    player.wait(2);
    const first = player.speaker.music.pace;
    await player.press("space");
    untilResult(player);
    for (const sound of [jingles.start, sounds.shot, sounds.wreck, jingles.lost]) expect(player.heard).toContain(sound);

    await openFile(player.arcade, {
      name: "late.run.json",
      text: botRun(invaders, {}, ({ aliens }) => aliens.length === 4),
    });
    await player.press("p");
    player.wait(0.1);
    expect(player.speaker.music.pace).toBeGreaterThan(1.4 * first);
  });

  test("has a win screen with its jingle, from which one key retries", async () => {
    const player = await headlessArcade();
    const lastShot = (_, match) => {
      const ahead = match.fork();
      for (let tick = 0; tick < 5; tick++) ahead.step();
      return ahead.result === "won";
    };
    await openFile(player.arcade, { name: "won.run.json", text: botRun(invaders, { level: 1 }, lastShot) });
    await player.press("p");
    untilResult(player);
    player.wait(1);
    expect(player.text()).toContain("Earth is saved");
    expect(player.heard).toContain(jingles.won);
    await player.press("f2");
    expect(player.text()).toMatch(/Score 0 .*Stage 1\/1/);
  });
});

describe("the result", () => {
  test("ignores keys for half a second, and is stored even if it is never signed", async () => {
    const player = await playing();
    untilResult(player);
    await player.press("enter");
    expect(player.text()).toContain("Your name");
    expect(await player.runs("scores")).toMatchObject([{ summary: { result: "lost", marks: [] } }]);
    expect(await player.runs("autosaves")).toEqual([]);
  });

  test("a letter that is still being mashed stays out of the name, until it is pressed afresh", async () => {
    const player = await playing();
    untilResult(player);
    for (let blows = 0; blows < 10; blows++) {
      await player.press("j");
      player.wait(0.2);
    }
    player.wait(0.5);
    await player.press("j", "o", "enter");
    expect(await player.runs("scores")).toMatchObject([{ summary: { player: "jo" } }]);
  });

  test("says where the game stands before it asks for a name", async () => {
    const player = await playing();
    for (const placing of [/The first score/, /A new best!|Number 2 of 2/]) {
      untilResult(player);
      await player.arcade.settled();
      player.wait(1);
      expect(player.text()).toMatch(placing);
      await player.press("f2");
    }
  });

  test("takes letters as letters, and offers the same name next time", async () => {
    const player = await playing();
    for (const keys of [[..."qp?m", "enter", "r"], ["enter"]]) {
      untilResult(player);
      player.wait(1);
      await player.press(...keys);
    }
    expect((await player.runs("scores")).map(({ summary }) => summary.player)).toEqual(["qp?m", "qp?m"]);
  });

  test("keeps a name that was typed before Retry, and the name that was showing when a score is skipped", async () => {
    const player = await playing();
    for (const keys of [[..."ann", "enter", "r"], [..."bob", "f2"], ["escape"]]) {
      untilResult(player);
      player.wait(1);
      await player.press(...keys);
    }
    expect((await player.runs("scores")).map(({ summary }) => summary.player).sort()).toEqual(["ann", "bob", "bob"]);
  });

  test("two arcades that finish at once both keep their scores", async () => {
    const storage = memoryStorage();
    const players = [await playing({ storage }), await playing({ storage })];
    for (const player of players) untilResult(player);
    await players[0].arcade.keep();
    expect(await players[1].runs("scores")).toHaveLength(2);
  });
});

describe("saving", () => {
  test("happens within ten seconds of play", async () => {
    const player = await playing();
    player.wait(9.9);
    await new Promise(setImmediate);
    expect(await player.storage.list("autosaves")).toHaveLength(1);
  });

  test("Continue resumes paused, and the run stays ranked", async () => {
    const first = await playing();
    first.wait(3);
    await first.arcade.keep();
    const second = await headlessArcade({ storage: first.storage });
    await second.press("c");
    expect(second.text()).toContain("Paused");
    await second.press("p");
    second.wait(1);
    expect(await second.runs("autosaves")).toMatchObject([{ ticks: 240, summary: { marks: [] } }]);
  });

  test("a named save keeps its name as text, asks before replacing another, and is unranked once loaded", async () => {
    const player = await playing();
    player.wait(2);
    await player.press("p", "v", ..."../é", "enter");
    await player.arcade.settled();
    expect(await player.storage.list("saves")).toEqual(["saves/invaders-é.run.json"]);
    await player.press("v", ..."../é", "enter");
    expect(player.text()).toContain('There is a saved game called "../é"');

    await player.press("escape", "l");
    for (const path of await player.storage.list("autosaves")) await player.storage.remove(path);
    await player.press("o", "enter", "c", "p");
    untilResult(player);
    expect(await player.runs("replays")).toMatchObject([{ summary: { marks: ["reloaded"] } }]);
    expect(await player.runs("saves")).toHaveLength(1);
  });

  test("a game continued in a second copy is not written over by the first, where it is now unranked", async () => {
    const first = await playing();
    first.wait(1);
    await first.press("p");
    await first.arcade.keep();
    const second = await headlessArcade({ storage: first.storage });
    await second.press("c", "p");
    second.wait(3);
    await second.arcade.keep();
    expect(await first.runs("autosaves")).toMatchObject([{ ticks: 240 }]);

    await first.press("p");
    first.wait(1);
    const runs = (await first.runs("autosaves")).map(({ ticks, summary }) => `${ticks} ${summary.marks}`);
    expect(runs.sort()).toEqual(["120 reloaded", "240 "]);
  });

  test("neither restarts nor a run of brief games push out a game in progress", async () => {
    const player = await playing();
    player.wait(12);
    await player.press("p", "l", "space");
    for (let game = 0; game < 50; game++) {
      player.wait(0.2);
      await player.press("p", ...(game % 2 ? ["r"] : ["l", "space"]));
    }
    const ticks = (await player.runs("autosaves")).map((run) => run.ticks);
    expect([ticks.length, Math.max(...ticks), (await player.runs("replays")).length]).toEqual([19, 720, 25]);
  });

  test("an error in the rules leaves the earlier save, which opens", async () => {
    const player = await playing();
    player.wait(2);
    await player.arcade.keep();
    player.wait(1);
    const broken = vi.spyOn(invaders.rules, "step").mockImplementation((state) => {
      state.score = 1e6;
      throw new Error("a bug");
    });
    expect(() => player.wait(1)).toThrow("a bug");
    broken.mockRestore();
    player.arcade.recover("Sorry");
    expect(await player.runs("autosaves")).toMatchObject([{ ticks: 120 }]);
    await player.arcade.settled();
    await player.press("c");
    expect(player.text()).toContain("Paused");
  });

  test("with nowhere to save, the game plays and says so once", async () => {
    const write = () => Promise.reject(new Problem("the disk is full."));
    const player = await playing({ storage: { ...memoryStorage(), write } });
    for (const _ of [1, 2]) {
      player.wait(9.5);
      await player.arcade.keep();
    }
    expect(player.spoken.filter((line) => line.includes("Cannot save"))).toEqual([
      "Cannot save, but you can play on. the disk is full.",
    ]);
  });
});

describe("settings", () => {
  test("volumes and muting reach the speaker, and are remembered", async () => {
    const first = await headlessArcade();
    await first.press("t", "left", "down", "right", "m");
    expect(first.speaker.volumes).toEqual({ music: 0, effects: 0 });
    await first.arcade.keep();
    const second = await headlessArcade({ storage: first.storage });
    await second.press("m");
    expect(second.speaker.volumes).toEqual({ music: 0.5, effects: 0.9 });
  });

  test("a damaged file is set aside with a message, and the arcade starts", async () => {
    const storage = memoryStorage(new Map([["settings.json", '{"format":1,"music":"loud"}']]));
    const player = await headlessArcade({ storage });
    expect(player.spoken[0]).toMatch(/settings.json is damaged: music should be a whole number.*set aside/);
    await player.press("m");
    await player.arcade.keep();
    expect([...storage.files.values()]).toContain('{"format":1,"music":"loud"}');
  });

  test("a newer release's file is left alone", async () => {
    const storage = memoryStorage(new Map([["settings.json", '{"format":2}']]));
    const player = await headlessArcade({ storage });
    await player.press("m");
    await player.arcade.keep();
    expect([...storage.files]).toEqual([["settings.json", '{"format":2}']]);
  });

  test("a key can be rebound, a reserved one is refused, and a conflict is shown", async () => {
    const player = await headlessArcade();
    await player.press("t", "k", "down", "enter", "q");
    expect(player.text()).toContain("Q quits in every game");
    await player.press("d");
    expect(player.text()).toMatch(/Move left +D +! Move right/);
    await player.press("enter", "j", "escape", "escape", "1", "n", "space", "j");
    player.wait(1);
    expect(player.things("ship")[0].x).toBeLessThan(160);
    expect(player.text()).toContain("J→ Move");
  });

  test("modes with the same controls are rebound together, and others apart", async () => {
    const player = await headlessArcade();
    await player.press("t", "k", "down", "enter", "j", "up", "right");
    expect(player.text()).toContain("Invaders: Onslaught");
    await player.press("right");
    expect(player.text()).toContain("Village Raid: Campaign");
    await player.press("down", "enter", "y");
    const [invaders, raid] = [{ left: ["j"] }, { left: ["y"] }];
    expect(player.arcade.settings.keys).toEqual({
      "invaders/classic": invaders,
      "invaders/endless": invaders,
      "raid/campaign": raid,
    });
  });

  test.each([
    [{}, {}, true],
    [{ reducedMotion: true }, {}, false],
    [{}, { calm: true }, false],
  ])("with %j and %j, a hit shakes and flashes: %s", async (settings, platform, jarring) => {
    const player = await playing(platform);
    player.arcade.configure(settings);
    while (!player.heard.includes(sounds.wreck) && player.now < 600) player.wait(1 / 60);
    const { shake, flash } = player.arcade.frame(false).page.playfield.effects;
    expect([shake > 0, flash !== undefined]).toEqual([jarring, jarring]);
  });

  test("the screen never flashes more than three times a second", () => {
    const effects = new Effects();
    const lit = Array.from({ length: 600 }, () => {
      effects.add({ type: "flash", colour: 1 });
      effects.advance(1 / 60);
      return effects.flash ? "#" : ".";
    });
    expect(lit.join("").match(/#+/g).length).toBeLessThanOrEqual(30);
  });
});

describe("lessons", () => {
  test("come one at a time, each until it is tried, and only in the first game", async () => {
    const player = await playing();
    player.wait(5);
    expect(player.text()).toContain("← and → move your ship");
    await player.press("left");
    player.wait(1.5);
    expect(player.text()).toContain("Space fires");
    await player.press("space");
    player.wait(2);
    await player.press("p", "r");
    player.wait(2);
    expect(player.text()).not.toContain("move your ship");
  });
});

describe("the replay screen", () => {
  const text = botRun(invaders, { level: 1 }, 900);
  const { ticks, hash } = JSON.parse(text);

  async function watching() {
    const player = await headlessArcade();
    await openFile(player.arcade, { name: "a.run.json", text });
    player.transport = () =>
      player.arcade
        .frame(false)
        .page.bottom.at(-1)
        .find(({ type }) => type === "slider");
    return player;
  }

  test.each([
    [["down", "down", "down"], 15],
    [[], 60],
    [["up", "up", "up", "up", "up"], 960],
  ])("after %j a second is %i ticks", async (keys, expected) => {
    const player = await watching();
    await player.press(...keys);
    player.wait(1);
    expect(player.transport().value).toBe(expected);
  });

  test("pauses, steps, seeks both ways and jumps to big moments", async () => {
    const player = await watching();
    const tickAfter = async (...keys) => {
      await player.press(...keys);
      player.wait(0.5);
      return player.transport().value;
    };
    expect([
      await tickAfter("space"),
      await tickAfter("right", "right"),
      await tickAfter("left"),
      await tickAfter(".", ".", ","),
    ]).toEqual([0, 600, 300, 301]);
    expect(await tickAfter("]")).toBe(player.transport().notches.find((tick) => tick > 421) - 120);
    expect([await tickAfter("end"), await tickAfter("home")]).toEqual([ticks, 0]);
  });

  test("taking over plays on from that moment as a new, unranked run", async () => {
    const player = await watching();
    await player.press("right", "t", "p");
    player.wait(1);
    const [run] = await player.runs("autosaves");
    expect(run).toMatchObject({ ticks: 360, summary: { marks: expect.arrayContaining(["taken-over"]) } });
    expect(run.checkpoints[0]).toBe(JSON.parse(text).checkpoints[0]);
    expect(run.hash).not.toBe(hash);
  });

  test("a run that stops matching can be watched, and resumed, up to its last good checkpoint", async () => {
    const spoil = (source) => {
      const run = JSON.parse(source);
      run.checkpoints[2] = "00000000";
      return { name: "a.run.json", text: JSON.stringify(run) };
    };
    const player = await watching();
    await openFile(player.arcade, spoil(text));
    expect(player.transport().max).toBe(600);
    expect(player.spoken.at(-1)).toContain("stops matching its record after 0:10");
    await openFile(player.arcade, spoil(botRun(invaders, {}, 20)));
    expect(await player.runs("autosaves")).toMatchObject([{ ticks: 600 }]);
  });
});

test("a loss in a later room offers that room alone, and a loss there offers only a retry", async () => {
  const player = await headlessArcade();
  const lose = async () => {
    untilResult(player);
    player.wait(1);
    await player.press("enter");
  };
  await player.press("4", "n", "space", "pagedown", "y");
  await lose();
  expect(player.text()).toContain("Level 6 alone");
  await player.press("a");
  await lose();
  expect(player.text()).toMatch(/Vampire's Hall.*Retry +W Watch/s);
});

test("a replay of Invaders at 80x24 still shows the top wall", async () => {
  const player = await headlessArcade();
  await openFile(player.arcade, { name: "a.run.json", text: botRun(invaders, {}, 900, "idle") });
  expect(player.text().split("\n")[1]).toBe("▀".repeat(80));
});
