import { Problem } from "../../core/problem.ts";

// A message is four letters that say what it is, the length of its body as a little-endian uint32, and the body.

const HEAD_BYTES = 8;
const LONGEST_REQUEST = 1 << 20;

export interface Message {
  tag: string;
  body: Buffer;
}

export function framed(tag: string, ...pieces: Uint8Array[]): Buffer {
  const message = Buffer.concat([Buffer.alloc(HEAD_BYTES), ...pieces]);
  message.write(tag, "latin1");
  message.writeUInt32LE(message.length - HEAD_BYTES, 4);
  return message;
}

/** Throws a Problem once the stream cannot be followed any more. */
export async function* messagesIn(chunks: AsyncIterable<Buffer>): AsyncGenerator<Message> {
  let unread: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
    while (unread.length >= HEAD_BYTES) {
      const length = unread.readUInt32LE(4);
      if (length > LONGEST_REQUEST) {
        throw new Problem(
          `A request claims ${length} bytes, and the most is 1 MB. env takes binary messages, not text.`,
        );
      }
      if (unread.length < HEAD_BYTES + length) break;
      yield { tag: unread.toString("latin1", 0, 4), body: unread.subarray(HEAD_BYTES, HEAD_BYTES + length) };
      unread = unread.subarray(HEAD_BYTES + length);
    }
  }
  if (unread.length > 0) throw new Problem("The input ended in the middle of a request.");
}
