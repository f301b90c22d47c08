import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { spawn } from "@lydell/node-pty";
import { CLI, eventually, scratch, sleep } from "./command.ts";

const { Terminal } = createRequire(import.meta.url)("@xterm/headless");

// biome-ignore format: a table
const sequences = {
  up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", home: "\x1b[H", end: "\x1b[F", f2: "\x1bOQ",
  pageup: "\x1b[5~", pagedown: "\x1b[6~", delete: "\x1b[3~", backspace: "\x7f",
  enter: "\r", escape: "\x1b", space: " ", tab: "\t", "ctrl+c": "\x03", "ctrl+z": "\x1a",
};

/** Keys this far apart are not taken for a repeat, a diagonal or the rest of an escape sequence. */
const KEY_GAP_MS = 150;
/** What these mean depends on how soon the next key comes. */
const timedKey = /^(escape|up|down|left|right|[wasd])$/;

/** Benchmarks and screenshots keep the real clock. */
const testClock = process.env.VITEST && { NODE_OPTIONS: `--require "${resolve("test/support/test-clock.cjs")}"` };

export function emulator(columns, rows) {
  return new Terminal({ cols: columns, rows, allowProposedApi: true });
}

function linesOf(screen) {
  const buffer = screen.buffer.active;
  return Array.from({ length: screen.rows }, (_, row) => buffer.getLine(buffer.viewportY + row).translateToString());
}

/** Every cell as it looks: its glyph, its background, and its ink unless it is blank. */
export function cellsOf(screen) {
  return Array.from({ length: screen.rows * screen.cols }, (_, index) => {
    const cell = screen.buffer.active.getLine(Math.floor(index / screen.cols)).getCell(index % screen.cols);
    const glyph = cell.getChars().trim();
    return `${glyph} ${cell.getBgColor()} ${glyph && cell.getFgColor()} ${cell.isInverse()}`;
  });
}

/** The built command in a real pty, with an emulator for a screen. */
export class TerminalPlayer {
  /** All that the program has written. */
  output = "";
  exitCode = null;
  /** How many frames have reached the screen. */
  frames = 0;
  lastPress = { key: "", time: 0 };
  /** The emulator replies to the program's questions, as a terminal does. */
  answers = true;

  constructor(
    args = [],
    {
      columns = 80,
      rows = 24,
      home = scratch(),
      env = {},
      command = [process.execPath, CLI, "--mute"],
      cwd = home,
    } = {},
  ) {
    this.home = home;
    this.screen = emulator(columns, rows);
    this.pty = spawn(command[0], [...command.slice(1), ...args], {
      name: env.TERM ?? "xterm-256color",
      cols: columns,
      rows,
      cwd,
      env: {
        PATH: process.env.PATH,
        COLORTERM: "truecolor",
        LANG: "C.UTF-8",
        QUADCADE_HOME: home,
        ...testClock,
        ...env,
      },
    });
    this.pty.onData((data) => {
      this.output += data;
      this.screen.write(data, () => {
        if (data.includes("\x1b[?2026l")) this.frames++;
      });
    });
    this.screen.onData((reply) => this.answers && this.exitCode === null && this.send(reply));
    this.pty.onExit(({ exitCode }) => {
      this.exitCode = exitCode;
    });
  }

  text() {
    return linesOf(this.screen).join("\n");
  }

  /** Waits for a string or a pattern to be on screen, and returns the match. */
  see(wanted, seconds) {
    const look = () => (typeof wanted === "string" ? this.text().includes(wanted) : this.text().match(wanted));
    return eventually(look, () => `Never saw ${wanted} in:\n${this.text()}`, seconds);
  }

  gone(text) {
    return eventually(
      () => !this.text().includes(text),
      () => `Still saw ${text} in:\n${this.text()}`,
    );
  }

  /** The cell where a text begins, from 0. */
  find(text) {
    const lines = linesOf(this.screen);
    const y = lines.findIndex((line) => line.includes(text));
    return y < 0 ? null : { x: lines[y].indexOf(text), y };
  }

  send(bytes) {
    this.pty.write(bytes);
  }

  tap(key) {
    this.send(sequences[key] ?? key);
  }

  /** Separate taps. Each waits for the screen to answer, or for the whole gap if it does not or if timing matters. */
  async press(...keys) {
    for (const key of keys) {
      if (key === this.lastPress.key) await sleep(this.lastPress.time + KEY_GAP_MS - Date.now());
      this.lastPress = { key, time: Date.now() };
      this.tap(key);
      await (timedKey.test(key) ? sleep(KEY_GAP_MS) : this.answered());
    }
  }

  /** Two frames, since the first may have been on its way already. */
  async answered() {
    const [frames, end] = [this.frames + 2, Date.now() + KEY_GAP_MS];
    await eventually(() => this.frames >= frames || this.exitCode !== null || Date.now() >= end);
  }

  /** Waits until nothing has been written for a while. */
  async quiet(milliseconds = 300) {
    const staysQuiet = async () => {
      const { length } = this.output;
      await sleep(milliseconds);
      return this.output.length === length;
    };
    await eventually(staysQuiet, () => `It never stopped writing:\n${this.text()}`);
  }

  /** The game runs at six times its speed until `wait` is over. */
  async fastForward(wait) {
    this.pty.kill("SIGUSR2");
    await wait();
    this.pty.kill("SIGURG");
  }

  async type(text) {
    this.send(text);
    await sleep(50);
  }

  /** As a keyboard without release reports does it: one press, a delay, then repeats. */
  async hold(key, milliseconds, { delay = 250, interval = 33 } = {}) {
    const end = Date.now() + milliseconds;
    for (let pause = delay; Date.now() < end; pause = interval) {
      this.tap(key);
      await sleep(Math.min(pause, end - Date.now()));
    }
  }

  /** `button` is 0 for the left and 2 for the right. */
  async drag(from, to, button = 0) {
    const report = (code, { x, y }, final) => this.send(`\x1b[<${code};${x + 1};${y + 1}${final}`);
    report(button, from, "M");
    if (from !== to) report(button + 32, to, "M");
    report(button, to, "m");
    await sleep(80);
  }

  /** A cell, or a text on screen. */
  async click(place, button = 0) {
    if (typeof place === "string") await this.see(place);
    const cell = typeof place === "string" ? this.find(place) : place;
    await this.drag(cell, cell, button);
  }

  resize(columns, rows) {
    this.screen.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  async exited() {
    await eventually(
      () => this.exitCode !== null,
      () => `It did not exit:\n${this.text()}`,
    );
    await new Promise((resolve) => this.screen.write("", resolve));
    return this.exitCode;
  }

  /** The runs in one folder of its data. */
  runs(folder) {
    const names = readdirSync(this.home, { recursive: true }).filter(
      (name) => name.startsWith(folder) && name.endsWith(".run.json"),
    );
    return names.sort().map((name) => JSON.parse(readFileSync(join(this.home, name), "utf8")));
  }

  async screenshot(path) {
    (await import("./terminal-picture.ts")).writePicture(this.screen, path);
  }

  close() {
    if (this.exitCode === null) this.pty.kill("SIGKILL");
  }
}
