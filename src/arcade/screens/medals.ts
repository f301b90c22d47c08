import { listings } from "../../games/listings.ts";
import { text } from "../../stage/widget.ts";
import type { App } from "../app.ts";
import { MedalCase } from "../medals/case.ts";
import { backKey } from "./dialogs.ts";

/** Opens on that game's medals, or else on the first game's. */
export async function showMedals(app: App, game?: string): Promise<void> {
  const medals = await MedalCase.of(app);
  const { name, title } = listings.find((listing) => listing.name === game) ?? listings[0] ?? { name: "", title: "" };
  const { earned, of } = medals.count(name);
  app.open({
    page: () => ({ panel: { title: "Medals", widgets: [text(`${title}: ${earned} of ${of}`)] }, keys: [backKey(app)] }),
  });
}
