import type { Socket } from "node:net";
import ssh2, { type Algorithms, type Connection as Client, type ServerChannel, type Session } from "ssh2";
import { Problem } from "../../../src/core/problem.ts";
import { readRoomLink } from "../../../src/online/rooms/link.ts";
import { plain } from "../../../src/stage/words.ts";
import { detectDisplay } from "../../../src/terminal/display.ts";
import type { Meter } from "../limits.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import type { SshKeys } from "../store/ssh-keys.ts";
import { KeyStorage } from "./key-storage.ts";
import { logIn } from "./login.ts";
import type { Ending, Home, VisitRequest } from "./messages.ts";
import { Visit } from "./visit.ts";

/** Only those that Node does natively and quickly, since this thread also runs the rooms. */
const algorithms: Algorithms = {
  kex: ["curve25519-sha256", "curve25519-sha256@libssh.org", "ecdh-sha2-nistp256"],
  cipher: ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"],
  compress: ["none"],
};
/** What `detectDisplay` may be told. No other variable is taken. */
const VARIABLES = ["COLORTERM", "NO_COLOR", "TERM_PROGRAM", "LANG", "LC_ALL", "LC_CTYPE"];
const LONGEST_VALUE = 100;
const INPUT_WINDOW_MS = 10_000;
/** What an exchange of keys and a try at logging in count as, in bytes of input. */
const [REKEY_COST, LOGIN_COST] = [64 * 1024, 4 * 1024];
/** Frames wait for one another, so only a client that asks for much and reads nothing comes near this. */
const MOST_UNSENT_BYTES = 16 * 1024 * 1024;
/** ssh2 would cut a frame into packets of any size that a client names, even of none. */
const SMALLEST_PACKET = 1024;
/** How long a client has to take its last words and hang up. */
const PARTING_MS = 3000;

/** What the connections of one server share. */
export interface SshContext {
  services: Services;
  keys: SshKeys;
  hostKey: string;
  /** The path of the built `visitor.ts`. */
  thread: string;
  homeFor(address: string): Home;
  newKeys: Meter;
}

/** The only command is `join`. Of a link, only the code counts, since a server may go by several names. */
function roomIn(command: string, server: string): VisitRequest["room"] {
  const [name, ...words] = command.trim().split(/\s+/);
  const [link, ...more] = words.filter((word) => word !== "--watch");
  if (name !== "join" || !link || more.length > 0) {
    throw new Problem('This is an arcade, with no shell. Give no command, or "join CODE".');
  }
  return { code: readRoomLink(link, server).code, watch: words.includes("--watch") };
}

/** One client, from its first byte. It gets one session. ssh2 refuses whatever has no listener here: SFTP, and all forwarding. */
export class Connection {
  /** Resolves once the socket has closed, and the game is saved. */
  readonly over: Promise<unknown>;
  private key: string | undefined;
  private visit: Visit | undefined;
  private served: Promise<void> | undefined;
  private input = { windowEnds: 0, bytes: 0 };
  private deadline: NodeJS.Timeout;

  constructor(
    private readonly context: SshContext,
    private readonly socket: Socket,
    private readonly address: string,
  ) {
    this.deadline = setTimeout(() => socket.destroy(), 1000 * context.services.limits.sshLoginSeconds);
    this.over = new Promise((resolve) => socket.once("close", resolve)).then(async () => {
      this.visit?.dismiss();
      await this.served;
      clearTimeout(this.deadline);
    });
    const settings = { hostKeys: [context.hostKey], algorithms, ident: "Quadcade" };
    new ssh2.Server(settings, (client) => this.greet(client)).injectSocket(socket);
    socket.on("data", ({ length }) => this.spend(length));
  }

  /** Saves the game, and tells the visitor why it ends. */
  dismiss(reason: string): void {
    if (this.visit) this.visit.dismiss(reason);
    else this.socket.destroy();
  }

  private spend(bytes: number): void {
    const { sshInputKilobytes } = this.context.services.limits;
    const now = performance.now();
    if (now >= this.input.windowEnds) this.input = { windowEnds: now + INPUT_WINDOW_MS, bytes: 0 };
    this.input.bytes += bytes;
    const share = this.input.bytes / (1024 * sshInputKilobytes);
    const unsent = this.socket.writableLength + (this.visit?.unsentBytes ?? 0);
    // One who goes on regardless gets no last words.
    if (share > 4 || unsent > MOST_UNSENT_BYTES) this.socket.destroy();
    else if (share > 1) this.dismiss(`Your terminal sent more than ${sshInputKilobytes} kB in ten seconds.`);
  }

  private greet(client: Client): void {
    client.on("error", () => this.socket.destroy());
    client.on("rekey", () => this.spend(REKEY_COST));
    client.on("authentication", (attempt) => {
      this.spend(LOGIN_COST);
      logIn(attempt, (key) => {
        this.key = key;
      });
    });
    client.once("session", (accept) => this.prepare(accept(), client));
  }

  private prepare(session: Session, client: Client): void {
    const variables: Record<string, string> = {};
    let size: { cols: number; rows: number } | undefined;
    // These have an `accept` and a `reject` only if the client wants an answer.
    session.on("env", (accept, reject, { key, val }) => {
      if (!VARIABLES.includes(key)) return reject?.();
      variables[key] = val.slice(0, LONGEST_VALUE);
      accept?.();
    });
    session.on("pty", (accept, _, pty) => {
      variables.TERM = "term" in pty ? String(pty.term).slice(0, LONGEST_VALUE) : "";
      size = pty;
      accept?.();
    });
    session.on("window-change", (accept, _, window) => {
      size &&= window;
      this.visit?.resize(window);
      accept?.();
    });
    const play = (channel: ServerChannel, command?: string): Promise<Ending> => {
      const { context, address } = this;
      const room = command === undefined ? undefined : roomIn(command, context.services.url);
      if (!size) throw new Problem("The arcade needs a terminal. Add -t to your ssh command.");
      const request = { display: detectDisplay({}, variables), home: context.homeFor(address), room };
      this.visit = new Visit(context, channel, this.socket, request);
      this.visit.resize(size);
      return this.host(this.visit);
    };
    const begin = (channel: ServerChannel | undefined, command?: string): void => {
      // There is none for a second request in one session.
      if (!channel) return;
      if ((channel.outgoing as { packetSize: number }).packetSize < SMALLEST_PACKET) this.socket.destroy();
      else this.served = this.serve(client, channel, () => play(channel, command), size ? "\r\n" : "\n");
    };
    session.on("shell", (accept) => begin(accept()));
    session.on("exec", (accept, _, { command }) => begin(accept(), command));
  }

  private async host(visit: Visit): Promise<Ending> {
    const { context, key, address } = this;
    if (!key) return visit.run();
    const storage = await KeyStorage.open(context, key, address, () =>
      visit.dismiss("All that was yours is deleted.", 0),
    );
    return visit.run(storage).finally(() => storage.close());
  }

  private async serve(
    client: Client,
    channel: ServerChannel,
    play: () => Promise<Ending>,
    newline: string,
  ): Promise<void> {
    clearTimeout(this.deadline);
    channel.on("error", () => this.socket.destroy()).on("close", () => client.end());
    let ending: Ending;
    try {
      ending = await play();
    } catch (error) {
      if (!(error instanceof Problem)) log("A visit failed:", error instanceof Error ? error.stack : error);
      ending = { code: 1, words: error instanceof Problem ? error.message : "The arcade met an error of its own." };
    }
    if (ending.words) channel.write(`quadcade: ${plain(ending.words)}${newline}`);
    channel.exit(ending.code);
    channel.end().resume();
    this.deadline = setTimeout(() => this.socket.destroy(), PARTING_MS);
  }
}
