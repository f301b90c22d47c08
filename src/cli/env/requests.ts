import { parseJson } from "../../core/json.ts";
import { at, range } from "../../core/lists.ts";
import { Problem, within } from "../../core/problem.ts";
import type { Entry } from "../../games/entry.ts";
import type { Picture } from "../../pixels/picture.ts";
import { Printer } from "../../pixels/print.ts";
import { channels } from "../../stage/palette.ts";
import { wordList } from "../../stage/words.ts";
import type { Batch } from "./batch.ts";
import type { Episode } from "./episode.ts";
import { framed, type Message } from "./framing.ts";

type Handler = (body: Buffer) => Uint8Array[] | Promise<Uint8Array[]>;

/** Its height and width, and then red, green and blue for each pixel. */
function rgbOf({ width, height, pixels, palette }: Picture): Buffer {
  const bytes = Buffer.alloc(8 + 3 * pixels.length);
  bytes.writeUInt32LE(height, 0);
  let place = bytes.writeUInt32LE(width, 4);
  const colours = palette.map(channels);
  for (const shade of pixels) for (const channel of at(colours, shade)) bytes[place++] = channel;
  return bytes;
}

function handlersFor(entry: Entry, batch: Batch): Map<string, Handler> {
  const { count } = batch.options;
  // One for the whole batch, so that every picture has the same size.
  const printer = new Printer();

  function oneEach(body: Buffer, bytes: number, read: (offset: number) => number): number[] {
    if (body.length !== count * bytes) throw new Problem(`That takes ${count * bytes} bytes, not ${body.length}.`);
    return range(count).map((index) => read(index * bytes));
  }

  function episodeIn(body: Buffer): Episode {
    if (body.length < 4) throw new Problem("That takes the number of an environment, in 4 bytes.");
    return batch.episode(body.readUInt32LE());
  }

  return new Map(
    Object.entries<Handler>({
      seed: (body) => [batch.reset(oneEach(body, 8, (offset) => Number(body.readBigInt64LE(offset))))],
      step: (body) => [batch.step(oneEach(body, 4, (offset) => body.readInt32LE(offset)))],
      view: (body) => [Buffer.from(JSON.stringify(episodeIn(body).match.view))],
      give(body) {
        episodeIn(body).give(within("commands", () => parseJson(body.toString("utf8", 4))));
        return [];
      },
      draw: async (body) => [rgbOf(printer.print(episodeIn(body).page(await entry.loadUi())))],
      save: (body) => [Buffer.from(episodeIn(body).save())],
    }),
  );
}

/** Answers each request under its own tag. One that is wrong changes nothing, and is answered with `fail` and why. */
export async function* answers(entry: Entry, batch: Batch, requests: AsyncIterable<Message>): AsyncGenerator<Buffer> {
  const handlers = handlersFor(entry, batch);
  for await (const { tag, body } of requests) {
    try {
      const handler = handlers.get(tag);
      if (!handler)
        throw new Problem(`There is no request ${JSON.stringify(tag)}. Send ${wordList([...handlers.keys()], "or")}.`);
      yield framed(tag, ...(await handler(body)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      yield framed("fail", Buffer.from(error.message));
    }
  }
}
