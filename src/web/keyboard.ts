import type { Arcade } from "../arcade/arcade.ts";
import type { KeyStroke } from "../stage/input.ts";

/** All that a text field does not keep for itself. */
const leavesField = new Set(["enter", "escape", "up", "down", "f2"]);
const ignored = /^(shift|control|alt|altgraph|meta|capslock|numlock|dead|process|unidentified)$/;

function strokeOf(event: KeyboardEvent): KeyStroke {
  const key = event.key === " " ? "space" : event.key.toLowerCase().replace(/^arrow/, "");
  const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]?.toLowerCase();
  // On AZERTY the digits need Shift, and on a Russian keyboard no letter is Latin: those go by their place too.
  const byPlace = place && ((/\d/.test(place) && !/^[?.,]$/.test(key)) || (key.length === 1 && key > "\u024f"));
  return {
    key: (event.ctrlKey || event.metaKey ? "ctrl+" : "") + (byPlace ? place : key),
    position: event.type === "keydown" && (event.ctrlKey || event.metaKey) ? "" : (place ?? key),
    shift: event.shiftKey,
    phase: event.type === "keyup" ? "up" : event.repeat ? "repeat" : "down",
    time: event.timeStamp / 1000,
  };
}

/** `draw` is called after each key, so that a text field has the focus before the next one comes. */
export function listenToKeys(arcade: Arcade, draw: () => void): void {
  /** The last key that went down in a text field. Any other that repeats there is still held from the game. */
  let typed = "";
  const listener = (event: KeyboardEvent): void => {
    const stroke = strokeOf(event);
    const inField = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (stroke.phase === "down") typed = inField ? event.code : "";
    if (stroke.phase !== "up") {
      if (event.altKey || event.isComposing || ignored.test(stroke.key)) return;
      if (inField && event.repeat && event.code !== typed) event.preventDefault();
      if (inField && !leavesField.has(stroke.key)) return;
    }
    // Space on a focused button would otherwise press it a second time, as it comes up.
    if (arcade.key(stroke) || (stroke.key === "space" && !inField)) event.preventDefault();
    if (stroke.phase === "down") draw();
  };
  addEventListener("keydown", listener);
  addEventListener("keyup", listener);
}
