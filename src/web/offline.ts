/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from "virtual:pwa-register";
import type { Arcade } from "../arcade/arcade.ts";
import { sleep } from "../runs/job.ts";

const LOOK_EVERY_MS = 500;
/** Every tab holds a share of this lock for as long as it is open, so that they can be counted. */
const OPEN_TABS = "quadcade tabs";

async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === OPEN_TABS).length <= 1;
}

/** The menu loads parts as it fills in. A request that wakes the old worker just as it hands over leaves the new one waiting. */
async function hasStoppedLoading(): Promise<boolean> {
  const loaded = (): number => performance.getEntriesByType("resource").length;
  const before = loaded();
  await sleep(LOOK_EVERY_MS);
  return loaded() === before;
}

/** Resolves when the player is at the menu with nothing being opened and all stored, and `also` holds. */
async function idle(arcade: Arcade, also = async () => true): Promise<void> {
  for (;;) {
    await arcade.settled();
    if (arcade.atMenu) await arcade.keep();
    if (arcade.atMenu && (await also()) && arcade.atMenu) return;
    await sleep(LOOK_EVERY_MS);
  }
}

/** Without a service worker to keep them, the parts that this page has yet to load go when the site is updated. */
async function reloadIfOutdated(arcade: Arcade): Promise<void> {
  // A link that fails to open leaves the address, and the reload is to open it.
  const { href } = location;
  const script = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  const page = await fetch(location.pathname, { cache: "no-store" }).catch(() => null);
  if (!page?.ok || (await page.text()).includes(script)) return;
  await arcade.keep();
  history.replaceState(history.state, "", href);
  location.reload();
}

/**
 * Keeps the arcade for use offline. A new release takes the old one's files away from every tab, so it waits until this
 * is the only one, and is at the menu.
 */
export function keepOffline(arcade: Arcade): void {
  // Parts go missing together, and only the first to fail still finds a link in the address.
  const watchParts = (): void =>
    addEventListener("vite:preloadError", () => reloadIfOutdated(arcade).then(watchParts), { once: true });
  watchParts();
  // Locks, like service workers, are only for pages that came by HTTPS or from this machine.
  if (!navigator.locks) return;
  navigator.locks.request(OPEN_TABS, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  const mayHandOver = async (): Promise<boolean> => (await hasStoppedLoading()) && isOnlyTab();
  const activate = registerSW({
    onNeedRefresh: () => idle(arcade, mayHandOver).then(() => activate()),
    onNeedReload: () => idle(arcade).then(() => location.reload()),
  });
}
