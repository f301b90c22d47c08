import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Arcade } from "../arcade/arcade.ts";
import { colour, cssColour } from "../stage/palette.ts";
import type { PadLayout } from "../stage/screen.ts";
import { headingsOf, type VirtualKey, VirtualKeys } from "./virtual-keys.ts";

const STICK_PIXELS = 104;

function Stick({ sideways, onPush }: { sideways: boolean; onPush(headings: string[]): void }): VNode {
  const zone = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const made = import("nipplejs").then(({ create }) => {
      if (!zone.current) return undefined;
      const color = { front: cssColour(colour.gold), back: cssColour(colour.steel) };
      const position = { left: "50%", top: "50%" };
      const stick = create({
        zone: zone.current,
        mode: "static",
        position,
        size: STICK_PIXELS,
        lockX: sideways,
        restOpacity: 0.8,
        color,
      });
      stick.on("move", ({ data: { vector } }) => onPush(headingsOf({ x: vector.x, y: sideways ? 0 : -vector.y })));
      stick.on("end", () => onPush([]));
      return stick;
    });
    return () => void made.then((stick) => stick?.destroy());
  }, [sideways]);
  return <div ref={zone} class="thumbstick" />;
}

/** A stick for the left thumb, and the game's buttons for the right. */
export function TouchView({ pad, arcade }: { pad: PadLayout; arcade: Arcade }): VNode {
  const { keys, held } = useMemo(
    () => ({ keys: new VirtualKeys(arcade), held: new Map<string, VirtualKey>() }),
    [arcade],
  );
  // After every frame, for the repeats; and once more, with nothing held, when the controls go.
  useEffect(() => keys.hold(held));
  useEffect(() => () => keys.hold(new Map()), [keys]);

  const set = (action: string, down: boolean): void => {
    if (down) held.set(`touch ${action}`, { key: "", action });
    else held.delete(`touch ${action}`);
    keys.hold(held);
  };
  const push = (headings: string[]): void => {
    for (const heading of ["left", "right", "up", "down"]) set(heading, headings.includes(heading));
  };
  return (
    <>
      {pad.stick && <Stick sideways={pad.stick === "sideways"} onPush={push} />}
      <div class="thumb-buttons">
        {pad.buttons.map(({ action, label }) => (
          <button
            key={action}
            type="button"
            onPointerDown={() => set(action, true)}
            onPointerUp={() => set(action, false)}
            onPointerCancel={() => set(action, false)}
            onContextMenu={(event) => event.preventDefault()}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
