import type { Arcade } from "../arcade/arcade.ts";
import { readFile } from "./platform.ts";

/** Opens the runs and levels that are dropped on the page. */
export function acceptDrops(arcade: Arcade): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    arcade.interrupt();
    arcade.attempt(async () => arcade.drop(await readFile(file)));
  });
}
