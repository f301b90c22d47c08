import { describe, expect, test } from "vitest";
import { appearanceOn } from "../../src/cells/appearance.ts";
import { GlyphPainter } from "../../src/cells/scene-painter.ts";
import { NO_DROP } from "../../src/games/raid/rules/ground.ts";
import { PixelPainter } from "../../src/pixels/painter.ts";
import { channels, colour, darker, palette } from "../../src/stage/palette.ts";
import { official, scenario, withHeroAt, withTroops } from "./scenario.ts";
import { seated } from "./seated.ts";

/** The colours that one kind of look has in each front end, drawn alone on the bare ground. */
function coloursOf({ presentation }, look) {
  const paint = (things) => {
    const playfield = presentation.playfield(false);
    const alone = {
      ...playfield,
      scene: { ...playfield.scene, things: playfield.scene.things.filter(things) },
      effects: new playfield.effects.constructor(),
    };
    const [pixels, glyphs] = [
      new PixelPainter({ width: 640, height: 320 }),
      new GlyphPainter(80, 21, { colours: "truecolor" }),
    ];
    pixels.paint(alone, palette);
    glyphs.paint(alone, palette);
    const { picture } = pixels;
    return [[...picture.pixels].map((shade) => picture.palette[shade]), [...glyphs.grid.inks, ...glyphs.grid.papers]];
  };
  const bare = paint(() => false);
  if (look === "land") return bare;
  return paint((thing) => thing.look === look).map((all, front) =>
    all.filter((rgb, index) => rgb !== bare[front][index]),
  );
}

function expectColour(seat, look, wanted, ...unwanted) {
  for (const colours of coloursOf(seat, look)) {
    expect(colours.includes(palette[wanted])).toBe(true);
    expect(
      unwanted.filter((shade) => colours.filter((rgb) => rgb === palette[shade]).length > colours.length / 10),
    ).toEqual([]);
  }
}

const field = (...rows) => [...rows, ...Array(20 - rows.length).fill("")].map((row) => row.padEnd(40, "."));

describe("colours, in both front ends", () => {
  test("a building is green, yellow under half, red under a fifth, and then rubble", () => {
    const match = withHeroAt("campaign", "king", 0, 3, field("", "", "", "...TTTT", "...TTTT", "...TTTT..h"));
    const seat = seated(match);
    const batterTo = (health) => {
      while (match.view.buildings[0].health > health) seat.press("space");
      seat.wait(0.1);
    };
    const hallOnly = {
      presentation: {
        playfield: () => ({
          ...seat.presentation.playfield(false),
          scene: { ...seat.scene(), things: seat.scene().things.filter(({ kind }) => kind === "hall") },
        }),
      },
    };
    batterTo(150);
    expect(match.view.buildings[0].health).toBe(150);
    expectColour(hallOnly, "building", colour.leaf, colour.gold, colour.red);
    batterTo(145);
    expectColour(hallOnly, "building", colour.gold, colour.leaf, colour.red);
    batterTo(60);
    expectColour(hallOnly, "building", colour.gold, colour.leaf, colour.red);
    batterTo(55);
    expectColour(hallOnly, "building", colour.red, colour.leaf, colour.gold);
    batterTo(0);
    const looks = seat.scene().things.flatMap(({ look, x }) => (x === 3 ? look : []));
    expect(looks).toEqual(["rubble"]);
  });

  test("a wall keeps its colour when hurt, and vanishes when broken", () => {
    const seat = seated(withHeroAt("campaign", "king", 0, 3, field("", "", "", "...#....h")));
    seat.press("space");
    seat.wait(0.3);
    const [pixels, glyphs] = coloursOf(seat, "wall");
    expect([pixels.includes(palette[colour.silver]), glyphs.includes(palette[colour.stone])]).toEqual([true, true]);
    seat.press("space");
    expect(seat.scene().things.filter(({ x, y }) => x === 3 && y === 3)).toEqual([]);
  });

  test.each([
    ["barbarian", colour.red],
    ["archer", colour.blue],
    ["balloon", colour.ice],
  ])("a %s has its own, and is dark grey when dead", (troop, shade) => {
    const match = withTroops(
      "campaign",
      [[troop, 2, 5]],
      field("", "", "", "", "", `${".".repeat(30)}WW.WW.WW`, `${".".repeat(30)}WW.WW.WW`),
    );
    const seat = seated(match);
    expectColour(seat, "troop", shade);
    while (match.view.troops[0].health > 0) seat.wait(0.5);
    expectColour(seat, "corpse", colour.ash, shade, darker(shade));
  });

  test.each(["king", "queen"])("the %s is magenta at rest, red in the attack and blue in the special", (hero) => {
    const seat = seated(withHeroAt("campaign", hero, 5, 5, field(".h")));
    expectColour(seat, "hero", colour.magenta, colour.red, colour.blue);
    seat.press("space");
    expectColour(seat, "hero", colour.red, colour.magenta, colour.blue);
    seat.press("l");
    expectColour(seat, "hero", colour.blue, colour.magenta, colour.red);
  });

  test.each([
    ["r", "magenta"],
    ["h", "yellow"],
  ])("after %s the village is %s for 5 s", (key, hue) => {
    const seat = seated(withHeroAt("campaign", "king", 5, 5, field(".h")));
    const hues = () =>
      coloursOf(seat, "land").map((colours) => {
        const [red, green, blue] = [0, 1, 2].map((part) =>
          colours.reduce((total, rgb) => total + channels(rgb)[part], 0),
        );
        return green > red ? "green" : blue > green ? "magenta" : "yellow";
      });
    seat.press(key);
    seat.wait(4.8);
    expect(hues()).toEqual([hue, hue]);
    seat.wait(0.2);
    expect(hues()).toEqual(["green", "green"]);
  });
});

describe("reading the field", () => {
  const screenOf = ({ presentation }, colours) => {
    const painter = new GlyphPainter(80, 21, { colours });
    painter.paint(
      { ...presentation.playfield(false), effects: new (presentation.playfield(false).effects.constructor)() },
      palette,
    );
    return painter.grid;
  };

  test("a small terminal draws a crowd as one figure and its number", () => {
    const crowd = [...Array(4).fill(["barbarian", 5, 5]), ["barbarian", 5, 15], ["archer", 15, 5], ["archer", 15, 5]];
    const seat = seated(withTroops("campaign", crowd, field(`${".".repeat(38)}h`)));
    seat.wait(0.05);
    const screen = (colours) => screenOf(seat, colours).glyphs.join("");
    expect(screen("truecolor").match(/\d/g)).toEqual(["4", "2"]);
    expect(screen("none").match(/[ab].\d?/g)).toEqual(["b4", "a2", "b/"]);
  });

  test.each(["truecolor", "256", "16"])("the no-drop zone differs from open ground in %s colours", (colours) => {
    const match = official("siege", 6);
    const { presentation } = seated(match, "siege");
    const playfield = presentation.playfield(false);
    const bare = { presentation: { playfield: () => ({ ...playfield, scene: { ...playfield.scene, things: [] } }) } };
    const { papers } = screenOf(bare, colours);
    const look = appearanceOn({ colours, ascii: false });
    const top = match.view.noDrop[0];
    const row = match.view.noDrop.findIndex((line) => line !== top);
    const paperAt = (x) => look(" ", 0, papers[80 * row + 2 * x]).paper;
    expect(paperAt(match.view.noDrop[row].indexOf(NO_DROP))).not.toBe(paperAt(0));
  });

  test("an arrow points the hero to the nearest building while none is in sight", () => {
    const arrowFrom = (x) =>
      seated(withHeroAt("campaign", "king", x, 10, [["hut", 60, 10]]))
        .scene()
        .things.find(({ look }) => look === "compass");
    expect(arrowFrom(10).heading.x).toBeCloseTo(1);
    expect(arrowFrom(50)).toBeUndefined();
  });
});

describe("keys", () => {
  test.each([
    ["barbarian", "ijk"],
    ["archer", "bnm"],
    ["balloon", "zxc"],
  ])("a %s enters the campaign at the three points by %s", (troop, keys) => {
    const match = official("campaign", 1);
    seated(match).press(...keys);
    const places = [
      { x: 70, y: 5 },
      { x: 70, y: 40 },
      { x: 10, y: 40 },
    ];
    expect(match.log.map(([, command]) => command)).toEqual(places.map((at) => ({ type: "deploy", troop, at })));
  });

  test("1, 2 and 3 release a skirmish's barbarians", () => {
    const match = official("skirmish");
    seated(match, "skirmish").press("1", "2", "3");
    expect(match.log.map(([, { at }]) => at)).toEqual(match.view.gates);
  });

  test("two taps that arrive in one read are two steps", () => {
    const match = withHeroAt("campaign", "king", 5, 5, field(".h"));
    const { presentation, pad, wait } = seated(match);
    for (let tap = 0; tap < 2; tap++) presentation.presenter.press("right", { key: "d", phase: "tap", time: 1 });
    pad.x = 1;
    wait(0.2);
    pad.creep = true;
    wait(1);
    expect(match.view.hero.x).toBe(7);
  });

  test("holding a direction is one command, not one a tick", () => {
    const match = withHeroAt("campaign", "king", 5, 5, field(".h"));
    const { pad, wait } = seated(match);
    pad.x = 1;
    wait(2);
    expect([match.log.length, match.view.hero.x]).toEqual([1, 13]);
  });

  test("in a siege the keys move the cursor, then the King once he is down, then the cursor for a spell", () => {
    const match = official("siege", 1);
    const seat = seated(match, "siege");
    const cursor = () => seat.scene().things.find(({ look }) => look === "cursor");
    seat.press("w", "w", "w", "w", "d", "space", "6", "space");
    expect([match.view.troops[0].kind, match.view.hero.x, match.view.hero.y, cursor()]).toEqual([
      "giant",
      2,
      6,
      undefined,
    ]);
    seat.press("h", "d");
    expect(cursor()).toMatchObject({ x: 3, y: 6 });
    seat.press("space");
    expect([match.view.hero.health / match.view.hero.maxHealth, cursor()]).toEqual([1.5, undefined]);
  });

  test("a click in the campaign sends the chosen troop to the nearest flag", () => {
    const match = official("campaign", 1);
    const seat = seated(match);
    seat.presentation.presenter
      .hud()
      .bottom[0].find(({ id }) => id === "archer")
      .onPress();
    seat.click(14.5, 36.2);
    expect(match.log).toMatchObject([[0, { troop: "archer", at: { x: 10, y: 40 } }]]);
  });
});

describe("the camera", () => {
  test("shows the whole village until there is a hero, follows the hero, and Tab switches", () => {
    const seat = seated(official("campaign", 1));
    expect(seat.scene().span).toBeUndefined();
    seat.press("1");
    const { focus } = seat.scene();
    seat.pad.y = 1;
    for (let tick = 0; tick < 80; tick++) {
      seat.wait(0.05);
      seat.scene();
    }
    expect(seat.scene().focus.y - focus.y).toBeGreaterThan(10);
    seat.press("tab");
    expect(seat.scene().span).toBeUndefined();
  });

  test("holds a whole siege still while there is a card in hand, and then follows the King", () => {
    const seat = seated(official("siege", 1), "siege");
    seat.press("w", "w", "w", "w", "d", "space");
    expect([seat.scene().focus, seat.scene().things.some(({ look }) => look === "troop")]).toEqual([undefined, true]);
    seat.press("6", "space");
    expect(seat.scene().focus).toBeDefined();
  });

  test("follows the fighting when there is no hero", () => {
    const seat = seated(scenario("campaign", [["hall", 72, 50]], { gates: [{ x: 70, y: 50 }] }));
    seat.press("i");
    for (let tick = 0; tick < 40; tick++) {
      seat.wait(0.05);
      seat.scene();
    }
    const { x, y } = seat.scene().focus;
    expect(Math.hypot(x - 71, y - 50)).toBeLessThan(5);
  });
});
