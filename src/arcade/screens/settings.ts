import { colour } from "../../stage/palette.ts";
import type { Screen } from "../../stage/screen.ts";
import { button, gap, group, type Picker, type Slider, type Toggle, text, type Widget } from "../../stage/widget.ts";
import { capitalised } from "../../stage/words.ts";
import type { App, Session } from "../app.ts";
import { graphicsChoices } from "../settings.ts";
import { withFiles } from "../transfer.ts";
import { backKey } from "./dialogs.ts";
import { showKeys } from "./keys.ts";

type Switch = "muted" | "reducedMotion" | "colourBlind" | "autoFire" | "latchedKeys";

/** `playing` is the game whose keys are offered first. */
export function settingsScreen(app: App, playing?: Session): Screen {
  const slider = (label: string, name: "music" | "effects" | "speed", min = 0): Slider => ({
    type: "slider",
    label,
    value: app.settings[name],
    min,
    max: 100,
    step: 10,
    reading: `${app.settings[name]}%`,
    onChange: (value) => app.configure({ [name]: value }),
  });
  const toggle = (label: string, name: Switch): Toggle => ({
    type: "toggle",
    label,
    value: app.settings[name],
    onChange: (value) => app.configure({ [name]: value }),
  });
  const graphics = (): Picker => ({
    type: "choice",
    label: "Graphics",
    options: graphicsChoices.map(capitalised),
    value: graphicsChoices.indexOf(app.settings.graphics ?? "auto"),
    onChange: (index) => app.configure({ graphics: graphicsChoices[index] }),
  });
  const widgets = (): Widget[] => [
    slider("Music", "music"),
    slider("Effects", "effects"),
    toggle("Mute", "muted"),
    gap,
    toggle("Reduced motion", "reducedMotion"),
    toggle("Colour-blind palette", "colourBlind"),
    ...(app.platform.hasCells ? [graphics()] : []),
    slider("Game speed", "speed", 50),
    text("A slowed game is not ranked.", colour.steel),
    gap,
    toggle("Auto-fire", "autoFire"),
    toggle("Latched movement", "latchedKeys"),
    text(
      app.byTouch ? "For a keyboard: a drag stops when you let go." : "One tap moves you; the . key stops you.",
      colour.steel,
    ),
    gap,
    ...withFiles(
      app,
      group(
        button("Export everything", "x", () =>
          app.attempt(async () => (await import("../backup.ts")).exportEverything(app)),
        ),
        button("Import…", "i", () => app.attempt(async () => (await import("../backup.ts")).importEverything(app))),
      ),
    ),
    group(
      button("Keys", "k", () => showKeys(app, playing)),
      button("Back", "escape", () => app.back()),
    ),
  ];
  return {
    page: () => ({
      panel: { title: "Settings", widgets: widgets() },
      keys: [{ keys: [], shown: "↑↓", label: "Choose" }, { keys: [], shown: "←→", label: "Change" }, backKey(app)],
    }),
  };
}
