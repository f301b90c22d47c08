import type { Difficulty } from "../core/rules.ts";
import { nameOf } from "../games/catalogue.ts";
import type { Lobby } from "../games/lobby.ts";
import type { House, Machine } from "./house.ts";
import { ask, askText } from "./screens/dialogs.ts";
import { showSaves } from "./screens/runs.ts";
import { newSession } from "./sessions.ts";
import { exportFile, importFile, share } from "./transfer.ts";

export function lobbyFor(house: House, machine: Machine, difficulty: () => Difficulty | undefined): Lobby {
  return {
    get difficulty(): Difficulty | undefined {
      return difficulty();
    },
    shelf: house.host.shelf,
    open: (screen) => house.open(screen),
    back: () => house.back(),
    notify: (message) => house.notify(message),
    sound: (sound) => house.sound(sound),
    attempt: (work) => house.attempt(work),
    ask: (question, answers) => ask(house, question, answers),
    askText: (...request) => askText(house, ...request),
    play: (ticket) => house.play(newSession(house, machine, ticket)),
    testPlay: (ticket) => house.play({ ...newSession(house, machine, ticket), autosave: null }),
    showSaves: () => showSaves(house, machine),
    importFile: (onFile) => importFile(house, onFile),
    exportFile: (file) => exportFile(house, file),
    shareLevel: (text) => share(house, { kind: "level", game: nameOf(machine), text }),
  };
}
