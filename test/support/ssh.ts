import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { eventually } from "./command.ts";
import { emulator, TerminalPlayer } from "./terminal.ts";

export const ssh2 = createRequire(resolve("server/package.json"))("ssh2");

export function newKey() {
  return ssh2.utils.generateKeyPairSync("ed25519").private;
}

/** A client that has logged in at HOST:PORT, as a guest unless it has a `privateKey`. */
export async function logIn(address, options = {}) {
  const [host, port] = address.split(":");
  const client = new ssh2.Client();
  const hostVerifier = (key) => Boolean(Object.assign(client, { hostKey: key.toString("base64") }));
  client.on("error", () => {});
  client.connect({
    host,
    port,
    username: "anybody",
    tryKeyboard: true,
    readyTimeout: 100_000,
    hostVerifier,
    ...options,
  });
  await once(client, "ready");
  return client;
}

/** A session's channel. Without a command it is what `ssh` asks for by default. */
export function session(client, command, { pty, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const done = (error, channel) => (error ? reject(error) : resolve(channel));
    if (command) client.exec(command, { pty, ...options }, done);
    else client.shell(pty ?? false, options, done);
  });
}

/** A visitor with an emulator for a screen. */
export class SshPlayer {
  output = "";
  /** Undefined until the session has closed. */
  exitCode;
  screen = emulator(80, 24);
  text = TerminalPlayer.prototype.text;
  see = TerminalPlayer.prototype.see;
  gone = TerminalPlayer.prototype.gone;
  tap = TerminalPlayer.prototype.tap;

  static async open(address, { command, env, ...options } = {}) {
    const client = await logIn(address, options);
    const pty = { term: "xterm-256color", cols: 80, rows: 24 };
    return new SshPlayer(client, await session(client, command, { pty, env }));
  }

  constructor(client, channel) {
    Object.assign(this, { client, channel });
    channel.setEncoding("utf8").on("data", (text) => {
      this.output += text;
      this.screen.write(text);
    });
    channel.on("close", (code) => Object.assign(this, { exitCode: code ?? null }));
    this.screen.onData((reply) => this.send(reply));
  }

  send(bytes) {
    if (this.channel.writable) this.channel.write(bytes);
  }

  /** Each step is what to wait for on screen, and the key to press then. */
  async follow(...steps) {
    for (const [sign, key] of steps) {
      await this.see(sign, 90);
      this.tap(key);
    }
  }

  /** Its exit code, and what was printed after the arcade's screen. */
  async ended() {
    await eventually(() => this.exitCode !== undefined, undefined, 90);
    return [this.exitCode, this.output.split("\x1b[?1049l").at(-1).trim()];
  }
}
