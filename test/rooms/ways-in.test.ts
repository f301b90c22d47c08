import { expect, onTestFinished, test } from "vitest";
import { openShortLink } from "../../src/online/screens/open-link.ts";
import { visitor } from "../online/visitor.ts";
import { submission } from "../server/samples.ts";
import { eventually } from "../support/command.ts";
import { openServer } from "../support/server.ts";

/** Whole arcades on real sockets. Time passes for all of them while any is waited for. */
async function arcades(server, count) {
  const players = [];
  for (let made = 0; made < count; made++) players.push(await visitor(server));
  onTestFinished(async () => {
    for (const { arcade } of players) arcade.recover("");
    await Promise.all(players.map(({ arcade }) => arcade.keep()));
  });
  for (const player of players) {
    const look = (wanted) => {
      for (const each of players) each.wait(0.1, 10);
      return player.text().match(wanted);
    };
    player.see = (wanted) =>
      eventually(
        () => look(wanted),
        () => `Never saw ${wanted} in:\n${player.text()}`,
        30,
        50,
      );
  }
  return players;
}

test("a room is hosted from the Online screen, found in the list, and joined by a typed link under a new name", async () => {
  const [ann, bob, cy] = await arcades(await openServer(), 3);
  await ann.press("n", "h");
  await ann.at("Game", "right", "right");
  await ann.at("Players", "right");
  await ann.at("List it in Open rooms", "enter");
  await ann.press("s");
  await ann.see("Waiting for 2 more players");
  const [link] = ann.text().match(/http\S+/);

  await bob.press("n", "o");
  await bob.see(/Join 1\/3 +War, medium/);
  await bob.at("Rooms:0", "enter");
  await bob.see("Waiting for one more player");

  await cy.press("n", "j");
  cy.arcade.paste(link);
  await cy.press("enter");
  await ann.see("Everybody is here");
  await cy.press("r", "n");
  await cy.enter("Cyrus");
  await ann.see(/P3 +Cyrus +Ready/);
  expect(cy.arcade.screens.at(-1).link).toBe(new URL(link).hash);
});

test("a published level is played for rank, a newcomer's signature names them, and Retry opens another room on it", async () => {
  const server = await openServer();
  const { secret } = await server.player("Maker");
  const { id, url } = (await server.call("POST", "api/levels", { body: submission(), secret })).json;
  const [ann] = await arcades(server, 1);
  await openShortLink(ann.arcade, url);
  await ann.press("s");
  await ann.see(/You \d+ms/);
  await ann.press("p", "c", "w", "y");
  await ann.see("Not ranked: cheated\\.");
  ann.wait(1);
  await ann.enter("Ann");
  await eventually(() =>
    server.store.db.selectFrom("players").selectAll().where("name", "=", "Ann").executeTakeFirst(),
  );
  const before = ann.arcade.screens.find(({ link }) => link);
  await ann.press("f2");
  await ann.see(/You \d+ms/);
  expect(ann.arcade.screens).not.toContain(before);
  expect((await server.call("GET", `api/levels/${id}`)).json.plays).toBe(1);
});
