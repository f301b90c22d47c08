import { expect, test } from "vitest";
import { entries } from "../../src/games/catalogue.ts";
import { nameOf } from "../../src/games/entry.ts";
import { listings } from "../../src/games/listings.ts";
import * as registry from "../../src/games/registry.ts";

test("the menu lists every registered game under its own name and title, and loads that game", async () => {
  expect(listings.map(({ name }) => name).sort()).toEqual(Object.keys(registry).sort());
  expect(listings.map(({ name, title }) => [name, title])).toEqual(
    entries.map((entry) => [nameOf(entry), entry.game.title]),
  );
  expect(await Promise.all(listings.map(({ load }) => load()))).toEqual(entries);
});
