import { expect, test } from "vitest";
import { removeAny } from "../../../server/src/store/removal.ts";
import { SshFiles } from "../../../server/src/store/ssh-files.ts";
import { SshKeys } from "../../../server/src/store/ssh-keys.ts";
import { eventually } from "../../support/command.ts";
import { freshPlace, openServer } from "../../support/server.ts";
import { newKey, SshPlayer } from "../../support/ssh.ts";
import { dump, shortRun } from "../samples.ts";

const rowsOf = (server, table) => server.store.db.selectFrom(table).selectAll().execute();

test("a key's game outlasts a cut and a restart, is nobody else's, and goes with its player", async () => {
  const options = { ...(await freshPlace()), sshPort: 0 };
  const privateKey = newKey();
  let server = await openServer(options);
  const first = await SshPlayer.open(server.sshAddress, { privateKey, env: { COLORTERM: "truecolor" } });
  await first.follow(["Online", "1"], ["Start", "space"]);
  await first.follow(["P Pause", "left"]);
  const { length } = first.output;
  await eventually(async () => {
    // A game pauses if its thread has stood still.
    if (first.text().includes("Paused")) await first.follow(["Paused", "p"]).then(() => first.gone("Paused"));
    return first.output.slice(length).split("\x1b[?2026l").length > 20;
  });
  expect(first.output).toContain("38;2;");
  first.client.destroy();
  await eventually(async () => (await rowsOf(server, "secrets")).length === 0);

  const second = await SshPlayer.open(server.sshAddress, { privateKey });
  await second.see("Continue Invaders", 90);
  expect(second.output).not.toContain("38;2;");
  second.tap("t");
  await second.see("Graphics");
  expect(second.text()).not.toMatch(/Export|Import/);
  await server.stop();
  expect(await second.ended()).toEqual([1, "quadcade: This server is stopping."]);

  server = await openServer(options);
  const guest = await SshPlayer.open(server.sshAddress);
  const third = await SshPlayer.open(server.sshAddress, { privateKey });
  expect(third.client.hostKey).toBe(first.client.hostKey);
  const [{ name }, ...others] = await rowsOf(server, "players");
  await third.follow(["Continue Invaders", "n"], [name, "a"]);
  await guest.follow(["Online", "o"]);
  await guest.see("No saved games");
  expect([others, guest.text().includes("Open a file")]).toEqual([[], false]);
  const paths = (await rowsOf(server, "ssh_files")).map(({ path }) => path);
  expect(paths.filter((path) => /^(autosaves|servers)/.test(path))).toEqual([expect.stringMatching(/^autosaves/)]);

  await third.follow(["Delete all that", "x"], ["Delete it all", "y"]);
  expect(await third.ended()).toEqual([0, "quadcade: All that was yours is deleted."]);
  expect(await dump(server.store.db)).toMatchObject({ players: [], secrets: [], ssh_keys: [], ssh_files: [] });
}, 240_000);

test("a key's files are its own, keep to a quota, and go when the operator removes its player", async () => {
  const server = await openServer({ sshPort: 0 });
  const { db } = server.store;
  const [ann, bob] = [await server.player("Ann"), await server.player("Bob")];
  const keys = new SshKeys(db);
  for (const { name, secret } of [ann, bob]) await keys.giveToHolder(name, secret);
  const [hers, his] = [new SshFiles(db, "Ann", 3), new SshFiles(db, "Bob", 3)];

  await hers.write("saves/a", shortRun);
  const stamp = (await hers.stamps("saves")).get("saves/a");
  await hers.write("saves/a", `${shortRun} `);
  expect((await hers.stamps("saves")).get("saves/a")).not.toBe(stamp);
  await expect(hers.write("saves/b", shortRun)).rejects.toThrow("keeps 3 kB for a key");
  await expect(his.move("saves/a", "saves/b")).rejects.toThrow("no longer there");
  await his.remove("saves/a");
  await his.write("saves/a", "é名");
  await hers.move("saves/a", "replays/a");
  expect([await hers.list("saves"), await hers.read("replays/a")]).toEqual([[], `${shortRun} `]);
  expect(await his.heads(["replays/a", "saves/a"])).toEqual(["", "é名"]);

  await removeAny(db, ann.id);
  await expect(hers.write("saves/a", "")).rejects.toThrow("has been deleted");
  expect(await rowsOf(server, "ssh_files")).toMatchObject([{ owner: "Bob" }]);
  // Another process of a cluster offers a key of its own, and gets the first one.
  expect(await keys.hostKey("another")).toContain("PRIVATE KEY");
});
