import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findBrowser } from "../../scripts/find-browser.js";
import { CLI, eventually, scratch } from "./command.ts";

// biome-ignore format: a table
const keyNames = {
  up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", home: "Home", end: "End", f2: "F2",
  pageup: "PageUp", pagedown: "PageDown", delete: "Delete", backspace: "Backspace",
  enter: "Enter", escape: "Escape", space: " ", tab: "Tab",
};

/** The page changes only in a frame, and reading it is not free. */
const POLL_MS = 50;

/** Starts `quadcade web` on a free port. */
export async function serveArcade(command = [process.execPath, CLI], options = {}) {
  const server = spawn(command[0], [...command.slice(1), "web", "--port", "0", "--no-open"], {
    detached: true,
    ...options,
  });
  const stop = () => {
    process.off("exit", stop);
    process.kill(-server.pid);
  };
  // It is in a process group of its own, which Ctrl-C does not reach.
  process.once("exit", stop);
  let output = "";
  server.stdout.on("data", (data) => {
    output += data;
  });
  const [url] = await eventually(
    () => /http:\S+/.exec(output),
    () => `No address in: ${output}`,
  );
  return { url, stop };
}

export function launchOptions() {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new Error("No Chrome or Chromium was found. Run npm test, which installs one, or set CHROME_PATH.");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return { executablePath, args };
}

/** Tests share the two that shared-browser.ts started. Benchmarks and screenshots start their own. */
function serverAndBrowser() {
  if (!process.env.SHARED_BROWSER) return Promise.all([serveArcade(), chromium.launch(launchOptions())]);
  const { url, endpoint } = JSON.parse(process.env.SHARED_BROWSER);
  return Promise.all([{ url, stop() {} }, chromium.connect(endpoint)]);
}

/** The served arcade and a real browser, for any number of visits. `everyFrame` draws all that a player would see. */
export async function openBrowser({ everyFrame = false } = {}) {
  const [server, browser] = await serverAndBrowser();
  return {
    url: server.url,
    /** A new player with empty storage. Other options are Playwright's, such as `viewport` and `hasTouch`. */
    async visit({ url = server.url, before, ...options } = {}) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        serviceWorkers: "block",
        ...options,
      });
      const player = new BrowserPlayer(await context.newPage());
      // tsx wraps named functions in a helper of its own, and that goes along with those that are sent to the page.
      await context.addInitScript("window.__name = (named) => named");
      if (!everyFrame) {
        await context.addInitScript({ path: "test/support/cheap-frames.js" });
        await context.addInitScript({ path: "test/support/blank-page.js" });
      }
      if (before) await context.addInitScript(before);
      await player.page.goto(url);
      await (everyFrame ? player.see("Help") : player.loaded());
      return player;
    },
    async close() {
      await browser.close();
      server.stop();
    },
  };
}

/** Has the same verbs as TerminalPlayer, so that one journey can be made in both. */
export class BrowserPlayer {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** What can be read on the page, with pictures of words and meters as their labels. */
  text() {
    return this.page.evaluate(() => {
      const labels = [...document.querySelectorAll("[role=img]")].map((each) => each.ariaLabel);
      const values = [...document.querySelectorAll("select")].map(
        (each) => `${each.ariaLabel}: ${each.selectedOptions[0]?.text}`,
      );
      // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
      return [document.querySelector("main").innerText, ...labels, ...values].join(" ").replace(/\s+/g, " ");
    });
  }

  see(wanted, seconds) {
    const look = async () =>
      typeof wanted === "string" ? (await this.text()).includes(wanted) : (await this.text()).match(wanted);
    return eventually(
      look,
      async () => `Never saw ${wanted} in: ${await this.text()} ${this.errors}`,
      seconds,
      POLL_MS,
    );
  }

  gone(text) {
    return eventually(
      async () => !(await this.text()).includes(text),
      async () => `Still saw ${text} in: ${await this.text()}`,
      undefined,
      POLL_MS,
    );
  }

  /** The menu fills in its standings after its first frame, which moves its buttons from under a click. */
  loaded() {
    return this.see(/^(?!.*Today Saved games).*Help/);
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  tap(key) {
    return this.page.keyboard.press(keyNames[key] ?? key);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.tap(key);
      // One frame takes the key, and the next shows whatever it had to load.
      await this.frames(2);
    }
  }

  /** Waits by the arcade's clock, which counts at most 250 ms of a frame, and so is slow on a busy machine. */
  playOn(milliseconds) {
    return this.page.evaluate(async (left) => {
      for (let last = await new Promise(requestAnimationFrame); left > 0; ) {
        const now = await new Promise(requestAnimationFrame);
        left -= Math.min(now - last, 250);
        last = now;
      }
    }, milliseconds);
  }

  async frames(count) {
    const wait = async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    };
    // A key may reload the page, and the frames that are waited for then are the new page's.
    await this.page.evaluate(wait, count).catch(() => this.page.waitForFunction(wait, count));
  }

  /** The game runs at about four times its speed until `wait` is over. */
  async fastForward(wait) {
    await this.page.evaluate("window.fastForward = true");
    await wait();
    await this.page.evaluate("window.fastForward = false");
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  down(key) {
    return this.page.keyboard.down(keyNames[key] ?? key);
  }

  up(key) {
    return this.page.keyboard.up(keyNames[key] ?? key);
  }

  async hold(key, milliseconds) {
    await this.down(key);
    await this.playOn(milliseconds);
    await this.up(key);
  }

  /** A button, by its words. */
  click(text) {
    return this.page.getByRole("button", { name: text }).first().click();
  }

  /** Holds the touch stick in a direction, a touch button, or both. */
  async touch({ stick, button }, milliseconds) {
    const middle = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    this.fingers ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => this.fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    const points = [];
    if (stick) {
      await this.page.locator(".thumbstick .front").waitFor();
      const { x, y } = await middle(this.page.locator(".thumbstick"));
      await send("touchStart", [{ id: 1, x, y }]);
      points.push({ id: 1, x: x + 45 * stick.x, y: y + 45 * stick.y });
      await send("touchMove", points);
    }
    if (button)
      await send("touchStart", [
        ...points,
        { id: 2, ...(await middle(this.page.locator(".thumb-buttons").getByText(button, { exact: true }))) },
      ]);
    await this.playOn(milliseconds);
    await send("touchEnd", []);
  }

  /** Drops a file on the page. */
  drop(name, text) {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  }

  /** Presses a button that downloads a file, and returns the file's path. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    const path = join(scratch(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** What axe finds wrong with the page. It is loaded once a page: loading costs more than looking. */
  async accessFaults() {
    if (!(await this.page.evaluate("'axe' in window"))) {
      await this.page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
    }
    return this.page.evaluate(async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
      );
    });
  }

  /** Where a point of a scene is on the page, for a scene that is wholly in view and has `density` pixels to a unit. */
  placeOf({ x, y }, world, density) {
    return this.page.locator(".stage .viewport canvas").evaluate(
      async (canvas, [x, y, world, density]) => {
        // When the bars change, the canvas keeps its old size and scale for a frame.
        const isFitted = (side) =>
          Math.abs(canvas[side] - canvas.parentElement[side]) <= Number(canvas.dataset.scale) + 1;
        while (!["clientWidth", "clientHeight"].every(isFitted)) await new Promise(requestAnimationFrame);
        const box = canvas.getBoundingClientRect();
        const scale = density * Number(canvas.dataset.scale);
        return {
          x: box.x + box.width / 2 + (x - world.width / 2) * scale,
          y: box.y + box.height / 2 + (y - world.height / 2) * scale,
        };
      },
      [x, y, world, density],
    );
  }

  /** Copies the runs and levels of a data folder into the page's storage, and reloads. */
  async stock(folder) {
    const files = Object.fromEntries(
      readdirSync(folder, { recursive: true })
        .filter((path) => /\.(run|level)\.json$/.test(path))
        .map((path) => [`quadcade pending ${path}`, readFileSync(join(folder, path), "utf8")]),
    );
    await this.page.evaluate((notes) => void Object.assign(localStorage, notes), files);
    await this.reload();
  }

  /** The runs in one folder of its storage. */
  runs(folder) {
    return this.page.evaluate(async (folder) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const files = (await done(indexedDB.open("quadcade"))).transaction("files").objectStore("files");
      return (await done(files.getAll(IDBKeyRange.bound(`${folder}/`, `${folder}0`)))).map((text) => JSON.parse(text));
    }, folder);
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  close() {
    return this.page.context().close();
  }
}
