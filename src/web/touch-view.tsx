import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Arcade } from "../arcade/arcade.ts";
import type { PadLayout } from "../stage/screen.ts";
import { FloatingStick } from "./floating-stick.ts";
import { type VirtualKey, VirtualKeys } from "./virtual-keys.ts";

/** What the thumbs hold down. */
class Thumbs {
  readonly stick = new FloatingStick((headings) => {
    for (const heading of ["left", "right", "up", "down"]) this.set(heading, headings.includes(heading));
  });
  private readonly held = new Map<string, VirtualKey>();

  constructor(private readonly keys: VirtualKeys) {}

  holds(action: string): boolean {
    return this.held.has(`touch ${action}`);
  }

  set(action: string, down: boolean): void {
    if (down) this.held.set(`touch ${action}`, { key: "", action });
    else this.held.delete(`touch ${action}`);
    this.keys.hold(this.held);
  }

  /** Called for every frame, for the repeats. When the controls go, all is let go. */
  follow(pad: PadLayout | undefined): void {
    this.stick.axes = pad?.stick ?? null;
    if (!pad) {
      this.held.clear();
      this.stick.release();
    }
    this.keys.hold(this.held);
  }
}

export function useThumbs(arcade: Arcade, pad: PadLayout | undefined): Thumbs {
  const thumbs = useMemo(() => new Thumbs(new VirtualKeys(arcade)), [arcade]);
  useLayoutEffect(() => thumbs.follow(pad));
  return thumbs;
}

/** A browser clicks only for a finger that is alone on the glass. This clicks for the others. */
export function useEveryFinger(): void {
  useEffect(() => {
    let crowded = false;
    const start = ({ touches }: TouchEvent): void => {
      crowded = touches.length > 1;
    };
    const end = (event: TouchEvent): void => {
      for (const { target, clientX, clientY } of crowded ? Array.from(event.changedTouches) : []) {
        const button = target instanceof Element ? target.closest("button") : null;
        if (!button?.contains(document.elementFromPoint(clientX, clientY))) continue;
        if (event.cancelable) event.preventDefault();
        button.click();
      }
    };
    const listening = new AbortController();
    addEventListener("touchstart", start, { signal: listening.signal });
    addEventListener("touchend", end, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function StickView({ stick, grabbable }: { stick: FloatingStick; grabbable: boolean }): VNode {
  const { pose } = stick;
  const release = (event: PointerEvent): void => void (stick.holds(event) && stick.release());
  return (
    <div
      class={`thumbstick ${stick.axes} ${pose ? "pushed" : ""} ${grabbable ? "grabbable" : ""}`}
      style={pose ? { left: `${pose.base.x}px`, top: `${pose.base.y}px` } : undefined}
      onPointerDown={(event) => stick.grab(event)}
      onPointerMove={(event) => stick.drag(event)}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <i class="front" style={pose ? { translate: `${pose.knob.x}px ${pose.knob.y}px` } : undefined} />
    </div>
  );
}

interface TouchProps {
  pad: PadLayout;
  thumbs: Thumbs;
  /** The field wants drags for itself, so the stick has to be taken where it rests. */
  takesDrags?: boolean;
}

/** A stick for the left thumb and the game's buttons for the right, afloat over the field. */
export function TouchView({ pad, thumbs, takesDrags = false }: TouchProps): VNode {
  return (
    <>
      {pad.stick && <StickView stick={thumbs.stick} grabbable={takesDrags} />}
      <div class="thumb-buttons">
        {pad.buttons
          .filter(({ label }) => label)
          .map(({ action, label }) => (
            <button
              key={action}
              type="button"
              class={thumbs.holds(action) ? "held" : ""}
              onPointerDown={() => thumbs.set(action, true)}
              onPointerUp={() => thumbs.set(action, false)}
              onPointerCancel={() => thumbs.set(action, false)}
              onContextMenu={(event) => event.preventDefault()}
            >
              {label}
            </button>
          ))}
      </div>
    </>
  );
}
