import { Arcade } from "../../src/arcade/arcade.ts";
import { PagePainter } from "../../src/cells/page-painter.ts";
import { hashData } from "../../src/core/hash.ts";
import { Problem } from "../../src/core/problem.ts";
import { HEAD_LENGTH } from "../../src/stage/storage.ts";

export function memoryStorage(files = new Map()) {
  return {
    files,
    read: async (path) => files.get(path) ?? null,
    write: async (path, text) => void files.set(path, text),
    remove: async (path) => void files.delete(path),
    async move(from, to) {
      if (!files.has(from)) throw new Problem("There is no such file.");
      files.set(to, files.get(from));
      files.delete(from);
    },
    list: async (folder) => [...files.keys()].filter((path) => path.startsWith(`${folder}/`)),
    heads: async (paths) => paths.map((path) => files.get(path)?.slice(0, HEAD_LENGTH) ?? ""),
    stamps: async (folder) =>
      new Map(
        [...files].filter(([path]) => path.startsWith(`${folder}/`)).map(([path, text]) => [path, hashData(text)]),
      ),
  };
}

/** The arcade with no front end and a clock of the test's own, for what depends on exact timing. */
export async function headlessArcade({ storage = memoryStorage(), ...platform } = {}) {
  const heard = [];
  const spoken = [];
  const speaker = { music: null, volumes: null, play: (sound) => heard.push(sound) };
  speaker.loop = (music) => Object.assign(speaker, { music });
  speaker.setVolumes = (volumes) => Object.assign(speaker, { volumes });
  const missing = () => {
    throw new Problem("There is no such file.");
  };
  const arcade = await Arcade.open({
    storage,
    speaker,
    files: { by: "path", exists: () => false, read: missing, write: async () => {} },
    muted: false,
    calm: false,
    speak: (text) => spoken.push(text),
    copy: async () => "Copied",
    shareLink: async (fragment) => `Link ${fragment.length}`,
    ...platform,
  });
  const painter = new PagePainter(80, 24, { colours: "truecolor", ascii: false });
  const player = {
    arcade,
    storage,
    speaker,
    heard,
    spoken,
    now: 0,
    wait(seconds, framesPerSecond = 60) {
      arcade.advance(player.now);
      for (let frame = Math.round(seconds * framesPerSecond); frame > 0; frame--) {
        player.now += 1 / framesPerSecond;
        arcade.advance(player.now);
      }
    },
    stroke(key, phase = "tap", more = {}) {
      arcade.key({ key, text: key.length === 1 ? key : undefined, phase, time: player.now, ...more });
    },
    async press(...keys) {
      for (const key of keys) {
        player.stroke(key);
        await arcade.settled();
        // Until its answer has been shown, the same key again would be taken for a double press.
        arcade.frame(false);
      }
    },
    text() {
      const { glyphs } = painter.paint(arcade.frame(false));
      return Array.from({ length: 24 }, (_, row) => glyphs.slice(80 * row, 80 * row + 80).join("")).join("\n");
    },
    things: (look) => arcade.frame(false).page.playfield.scene.things.filter((thing) => thing.look === look),
    async runs(folder) {
      await arcade.keep();
      return (await storage.list(folder)).sort().map((path) => JSON.parse(storage.files.get(path)));
    },
  };
  await arcade.settled();
  return player;
}
