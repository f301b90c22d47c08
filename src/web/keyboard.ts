import type { Arcade } from "../arcade/arcade.ts";
import { type KeyStroke, keyOf } from "../stage/input.ts";

type Key = Pick<KeyStroke, "key" | "position" | "shift">;

/** All that a text field does not keep for itself. */
const leavesField = new Set(["enter", "escape", "up", "down", "f2"]);
const noKeys = /^(Shift|Control|Alt|AltGraph|Meta|OS|Super|Hyper|Fn|\w+Lock|Dead|Compose|Process|Unidentified)$/;
// biome-ignore format: a table
const punctuation: Readonly<Record<string, string>> = {
  BracketLeft: "[", BracketRight: "]", Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/", Backquote: "`",
};

/** Nothing for a modifier, or for a shortcut of the browser's with Alt. */
function keyOfEvent(event: KeyboardEvent): Key | undefined {
  const { key: typed, code, shiftKey: shift, altKey, ctrlKey, metaKey } = event;
  if (event.isComposing || noKeys.test(typed)) return undefined;
  const isSymbol = [...typed].length === 1 && typed !== " ";
  // A Mac's Option comes as Alt, and Windows' AltGr may come as Ctrl and Alt. A shortcut leaves the letter as it is.
  const thirdLevel = isSymbol && !metaKey && (altKey ? !/[a-z\d]/i.test(typed) : event.getModifierState("AltGraph"));
  if (altKey && !thirdLevel) return undefined;

  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
  const name = typed === " " ? "space" : typed.toLowerCase().replace(/^arrow/, "");
  if (thirdLevel) return { key: name, position: name, shift };
  const key = isSymbol ? keyOf(typed, place ?? punctuation[code], shift) : name;
  return ctrlKey || metaKey ? { key: `ctrl+${key}`, shift } : { key, position: place ?? name, shift };
}

function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** `draw` is called after each key, so that a text field has the focus before the next one comes. */
export function listenToKeys(arcade: Arcade, draw: () => void): void {
  /** By code. A key keeps the meaning that it had when it went down, or a modifier pressed meanwhile would make it stick. */
  const held = new Map<string, Key>();
  /** The last key that went down in a text field. Any other that repeats there is still held from the game. */
  let typed = "";
  const send = (key: Key, phase: KeyStroke["phase"], event: KeyboardEvent): void => {
    const taken = arcade.key({ ...key, phase, time: event.timeStamp / 1000 });
    // Space on a focused button would otherwise press it a second time, as it comes up.
    if (taken || (key.key === "space" && !isInField(event))) event.preventDefault();
  };

  addEventListener("keydown", (event) => {
    const { code, repeat } = event;
    const inField = isInField(event);
    if (!repeat) typed = inField ? code : "";
    const key = (repeat ? held.get(code) : undefined) ?? keyOfEvent(event);
    if (!key) return;
    held.set(code, key);
    if (inField && repeat && code !== typed) event.preventDefault();
    if (inField && !leavesField.has(key.key)) return;
    send(key, repeat ? "repeat" : "down", event);
    if (!repeat) draw();
  });
  addEventListener("keyup", (event) => {
    for (const [code, key] of held) {
      // A Mac reports no release while Command is down.
      if (code !== event.code && event.key !== "Meta") continue;
      held.delete(code);
      send(key, "up", event);
    }
  });
}
