// A storage that is used from another thread.

import { MessageChannel, type MessagePort } from "node:worker_threads";
import { Problem } from "../../../src/core/problem.ts";
import type { Storage } from "../../../src/stage/storage.ts";
import { log } from "../log.ts";

type Call = [id: number, method: keyof Storage, args: unknown[]];
type Reply = [id: number, value: unknown, problem?: string];

/** Returns the port to hand to `borrowStorage`. Calls are done one at a time, in order. */
export function lendStorage(storage: Storage): MessagePort {
  const { port1: near, port2: far } = new MessageChannel();
  async function answer([id, method, args]: Call): Promise<Reply> {
    try {
      return [id, await Reflect.apply(storage[method], storage, args)];
    } catch (error) {
      if (error instanceof Problem) return [id, undefined, error.message];
      log("A visitor's files failed:", error instanceof Error ? error.stack : error);
      return [id, undefined, "The server's database does not answer."];
    }
  }
  let queue = Promise.resolve();
  near.on("message", (call: Call) => {
    queue = queue.then(async () => near.postMessage(await answer(call)));
  });
  return far;
}

export function borrowStorage(port: MessagePort): Storage {
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  port.on("message", (reply: Reply) => waiting.get(reply[0])?.(reply));
  const remote =
    <T>(method: keyof Storage) =>
    async (...args: unknown[]): Promise<T> => {
      const id = calls++;
      port.postMessage([id, method, args] satisfies Call);
      const [, value, problem] = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
      waiting.delete(id);
      if (problem) throw new Problem(problem);
      return value as T;
    };
  return {
    read: remote("read"),
    heads: remote("heads"),
    write: remote("write"),
    remove: remote("remove"),
    move: remote("move"),
    list: remote("list"),
    stamps: remote("stamps"),
  };
}
