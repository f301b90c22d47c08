import type { Kinds } from "../core/rules.ts";
import { notice } from "../stage/cue.ts";
import type { Widget } from "../stage/widget.ts";
import type { Seat } from "./ui.ts";

// What every game needs in order to show several players in one picture.

export function playerName(seat: number): string {
  return `P${seat + 1}`;
}

/** One person's part of a shared bar. Its buttons show their keys, but the pointer works them only if it is theirs. */
export function ownPart(seat: Pick<Seat<Kinds>, "device" | "cue">, name: string, widgets: Widget[]): Widget[] {
  const refuse = (): void => seat.cue(notice("These buttons are not for the pointer"));
  return widgets.map((widget) =>
    widget.type === "button"
      ? {
          ...widget,
          id: `${name} ${widget.id ?? widget.label}`,
          onPress: seat.device.pointer ? widget.onPress : refuse,
        }
      : widget,
  );
}
