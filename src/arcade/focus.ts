import { clamp } from "../core/maths.ts";
import type { KeyStroke } from "../stage/input.ts";
import type { Page, Panel } from "../stage/screen.ts";
import { activate, adjust, type Control, type Field, idOf, isControl, rowId, type Widget } from "../stage/widget.ts";

const PAGE_LINES = 10;

/** The controls among some widgets, line by line as they appear. */
function linesOf(widgets: Widget[]): Control[][] {
  return widgets.flatMap((widget): Control[][] => {
    if (widget.type === "group") return [linesOf(widget.widgets).flat()].filter((line) => line.length > 0);
    if (widget.type === "table") {
      return widget.rows.flatMap(({ onPress }, index) =>
        onPress ? [[{ type: "button", label: rowId(widget, index), onPress }]] : [],
      );
    }
    return isControl(widget) ? [[widget]] : [];
  });
}

export function controlsOf({ panel, top = [], bottom = [] }: Page): Control[] {
  return linesOf(panel ? panel.widgets : [...top, ...bottom].flat()).flat();
}

function type(field: Field, { key, text }: KeyStroke): boolean {
  const letters = [...field.value];
  if (key === "backspace") field.onChange(letters.slice(0, -1).join(""));
  else if (key === "ctrl+u") field.onChange("");
  else if (text !== undefined) field.onChange([...letters, ...text].slice(0, field.maxLength).join(""));
  else return false;
  return true;
}

/** Which of a panel's controls has the keyboard. Both front ends and the gamepad move it in the same way. */
export class Focus {
  /** It may name a control that has gone, or has yet to come. */
  id: string | undefined;

  control(panel: Panel | undefined): Control | undefined {
    const controls = linesOf(panel?.widgets ?? []).flat();
    const named = (id: string | undefined): Control | undefined => controls.find((control) => idOf(control) === id);
    return named(this.id) ?? named(panel?.focus) ?? controls[0];
  }

  /** Gives the stroke to a text field, if one has the focus and wants it. */
  type(panel: Panel, stroke: KeyStroke): boolean {
    const control = this.control(panel);
    return control?.type === "field" && type(control, stroke);
  }

  /** Moves the focus, or works the control that has it. Returns whether the stroke meant anything. */
  key(panel: Panel, { key, shift, phase }: KeyStroke): boolean {
    const control = this.control(panel);
    if (!control) return false;
    const lines = linesOf(panel.widgets);
    const holdsFocus = (each: Control): boolean => idOf(each) === idOf(control);
    const row = lines.findIndex((line) => line.some(holdsFocus));
    const move = (among: Control[], by: number): true => {
      const next = among.at((among.findIndex(holdsFocus) + by) % among.length);
      this.id = next && idOf(next);
      return true;
    };
    const goToLine = (index: number): true => {
      const line = lines.at(index % lines.length) ?? [];
      // Badges stand in columns, and the focus keeps to its own.
      const column = control.type === "badge" && line[0]?.type === "badge" ? lines[row]?.findIndex(holdsFocus) : 0;
      return move(line.slice(column).slice(0, 1), 1);
    };

    switch (key) {
      case "enter":
      case "space":
        if (phase !== "repeat") activate(control);
        return true;
      case "left":
      case "right":
        return adjust(control, key === "left" ? -1 : 1) || move(lines[row] ?? [], key === "left" ? -1 : 1);
      case "up":
      case "down":
        return goToLine(row + (key === "up" ? -1 : 1));
      case "pageup":
      case "pagedown":
        return goToLine(clamp(row + (key === "pageup" ? -PAGE_LINES : PAGE_LINES), 0, lines.length - 1));
      case "tab":
        return move(lines.flat(), shift ? -1 : 1);
      default:
        return false;
    }
  }
}
