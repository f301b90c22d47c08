import type { Shortcut } from "../stage/screen.ts";
import type { App } from "./app.ts";
import { helpScreen, quitScreen } from "./screens/dialogs.ts";

/** The keys that work on every screen. `keep` stores all that would be lost by quitting. */
export function commonKeys(app: App, keep: () => void): Shortcut[] {
  const { screens } = app;
  const mute = (): void => {
    app.configure({ muted: !app.settings.muted });
    app.notify(app.settings.muted ? "Sound off" : "Sound on");
  };
  const help = (): void => app.open(helpScreen(app, screens.findLast((screen) => screen.help)?.help?.()));
  const askToQuit = (quit: () => void): void => {
    // Saved first, so that the question can say whether that worked.
    keep();
    app.open(quitScreen(app, quit));
  };
  const [, firstAboveMenu] = screens;
  const leave = app.platform.quit ?? (firstAboveMenu && ((): void => app.close(firstAboveMenu)));
  return [
    { keys: ["m"], onPress: mute },
    { keys: ["?"], label: "Help", onPress: help },
    ...(leave ? [{ keys: ["q"], label: "Quit", onPress: () => askToQuit(leave) }] : []),
  ];
}
