import type { Arcade } from "../arcade/arcade.ts";
import { openLinkContent } from "../arcade/open-file.ts";
import { within } from "../core/problem.ts";
import { readFile } from "./platform.ts";

/** Opens the runs and levels that come by link, or are dropped on the page. */
export function acceptLinksAndDrops(arcade: Arcade): void {
  const openLink = (): void => {
    const link = location.hash;
    if (link === "") return;
    // Or reloading the page would open it again, over the game that came of it.
    history.replaceState(null, "", location.pathname);
    arcade.interrupt();
    arcade.attempt(async () => {
      const { unpackLink } = await import("../runs/link.ts");
      const content = within("The link", () => unpackLink(link));
      if (content) await openLinkContent(arcade, content);
    });
  };
  addEventListener("hashchange", openLink);
  openLink();

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    arcade.interrupt();
    arcade.attempt(async () => arcade.drop(await readFile(file)));
  });
}
