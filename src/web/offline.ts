/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from "virtual:pwa-register";
import type { Arcade } from "../arcade/arcade.ts";

const LOOK_EVERY_MS = 500;

/** Keeps the arcade for use offline. A new release waits until the player is back at the menu, and all is stored. */
export function keepOffline(arcade: Arcade): void {
  const atTheMenu = (work: () => void): void => {
    if (arcade.atMenu) arcade.keep().then(work);
    else setTimeout(atTheMenu, LOOK_EVERY_MS, work);
  };
  const activate = registerSW({
    onNeedRefresh: () => atTheMenu(() => activate()),
    onNeedReload: () => atTheMenu(() => location.reload()),
  });
}
