import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { restore } from "../../../server/src/store/backup.ts";
import { SshFiles } from "../../../server/src/store/ssh-files.ts";
import { knownIdentity } from "../../../src/online/identity.ts";
import { DataFolder } from "../../../src/terminal/data-folder.ts";
import { scratch } from "../../support/command.ts";
import { openServer } from "../../support/server.ts";

// A failure here means that an operator's data would no longer open. Mend the code, never the corpus.

const CORPUS = "test/corpus";

const releases = readdirSync(CORPUS).filter((release) => existsSync(join(CORPUS, release, "server")));

describe.each(releases)("the server of %s", (release) => {
  const folder = join(CORPUS, release, "server");
  const { publicUrl, secret, ssh, answers } = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8"));

  async function expectSameAnswers({ call, store }) {
    for (const [route, answer] of Object.entries(answers)) {
      expect((await call("GET", route, { secret })).json, route).toMatchObject(answer);
    }
    expect(await new SshFiles(store.db, ssh.key, 100).read(ssh.path)).toBe(ssh.text);
  }

  test("has a database that gives the same answers, and knows the secret in a player's folder", async () => {
    const home = scratch();
    cpSync(join(CORPUS, release), home, { recursive: true });
    const server = await openServer({ data: join(home, "server"), publicUrl });
    await expectSameAnswers(server);

    const { fetch } = globalThis;
    vi.spyOn(globalThis, "fetch").mockImplementation((url, options) =>
      fetch(String(url).replace(publicUrl, server.url), options),
    );
    expect((await knownIdentity(new DataFolder(home), publicUrl)).player).toMatchObject(answers["api/me"]);
  });

  test("has a backup that does too", async () => {
    const server = await openServer({ publicUrl });
    await restore(server.store.db, join(folder, "backup.gz"));
    await expectSameAnswers(server);
  });
});
