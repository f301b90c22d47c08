import type { Socket } from "node:net";
import { Worker } from "node:worker_threads";
import type { ServerChannel } from "ssh2";
import { clamp } from "../../../src/core/maths.ts";
import type { Storage } from "../../../src/stage/storage.ts";
import { ENTER, LEAVE } from "../../../src/terminal/terminal.ts";
import type { Services } from "../services.ts";
import {
  COLUMNS,
  type Ending,
  type FromThread,
  ROWS,
  type ThreadData,
  type ToThread,
  UNSENT,
  type VisitRequest,
} from "./messages.ts";
import { lendStorage } from "./storage-port.ts";
import { STATUS_OK } from "./visitor-terminal.ts";

const LARGEST = { columns: 300, rows: 100 };
const YOUNG_HEAP_MEGABYTES = 6;
/** How long a thread has to save and end, once it is told to. */
const SAVING_MS = 20_000;

/**
 * One visitor's arcade, from the server's side. It runs on a thread of its own, so it shares no cache or global with
 * another, its errors and its memory are its own, and its long work holds up no room.
 */
export class Visit {
  private readonly gauges = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  private worker: Worker | undefined;
  private dismissal: Ending | undefined;
  private isOnScreen = false;
  private onDismissed = (): void => {};

  constructor(
    private readonly context: { services: Services; thread: string },
    private readonly channel: ServerChannel,
    private readonly socket: Socket,
    private readonly request: VisitRequest,
  ) {}

  get unsentBytes(): number {
    return this.channel.writableLength;
  }

  /** A client that does not know its size says 0. */
  resize({ cols, rows }: { cols: number; rows: number }): void {
    Atomics.store(this.gauges, COLUMNS, clamp(cols || 80, 1, LARGEST.columns));
    Atomics.store(this.gauges, ROWS, clamp(rows || 24, 1, LARGEST.rows));
    this.tell("resize");
  }

  /** Has the arcade save and end. */
  dismiss(words?: string, code = words ? 1 : 0): void {
    if (this.dismissal) return;
    this.dismissal = { code, words };
    this.onDismissed();
  }

  /** Resolves when the thread has gone. Without a storage, the visitor is a guest. */
  async run(storage?: Storage): Promise<Ending> {
    if (this.dismissal) return this.dismissal;
    const { channel, gauges, context } = this;
    const { sshMegabytes, sshIdleSeconds } = context.services.limits;
    const port = storage && lendStorage(storage);
    const worker = new Worker(context.thread, {
      workerData: { ...this.request, gauges, storage: port } satisfies ThreadData,
      transferList: port ? [port] : [],
      resourceLimits: { maxOldGenerationSizeMb: sshMegabytes, maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
      env: {},
    });
    this.worker = worker;
    const idle = setTimeout(
      () => this.dismiss("You were away for a while, so your place was freed."),
      1000 * sshIdleSeconds,
    );
    let saving: NodeJS.Timeout | undefined;
    channel.on("end", () => this.dismiss());
    channel.on("data", (bytes: Buffer) => {
      if (bytes.toString("latin1").replaceAll(STATUS_OK, "")) idle.refresh();
      // A copy, or all of the buffer that it is a part of would be sent.
      this.tell(Uint8Array.from(bytes));
    });
    try {
      const ending = await new Promise<Ending>((resolve, reject) => {
        this.onDismissed = () => {
          this.tell("quit");
          saving = setTimeout(() => reject(new Error("Its thread would not end.")), SAVING_MS);
        };
        worker.on("message", (message: FromThread) =>
          typeof message === "string" ? this.write(message) : resolve(message),
        );
        // Only by its exit has all that it wrote arrived.
        worker.on("error", (error) => worker.once("exit", () => reject(error)));
      });
      return this.endingWith(ending);
    } catch (error) {
      if (this.isOnScreen) this.write(LEAVE);
      throw error;
    } finally {
      this.onDismissed = () => {};
      this.worker = undefined;
      for (const timer of [idle, saving]) clearTimeout(timer);
      await worker.terminate();
    }
  }

  /** A reason for which the server ended the visit comes before the arcade's own. */
  private endingWith(own: Ending): Ending {
    return this.dismissal?.words ? this.dismissal : own;
  }

  private tell(message: ToThread): void {
    this.worker?.postMessage(message);
  }

  /** ssh2 waits for the client's window, but not for the socket. */
  private write(text: string): void {
    const { channel, socket } = this;
    this.isOnScreen = this.isOnScreen ? !text.includes(LEAVE) : text.includes(ENTER);
    const sent = (): void => void Atomics.sub(this.gauges, UNSENT, 1);
    if (channel.writable) channel.write(text, () => (socket.writableNeedDrain ? socket.once("drain", sent) : sent()));
  }
}
