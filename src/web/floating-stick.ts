import type { Point } from "../core/maths.ts";
import { unproject } from "../stage/camera.ts";
import type { PadLayout } from "../stage/screen.ts";
import { headingsOf } from "./virtual-keys.ts";

/** In CSS pixels: the knob's travel, and how far a finger may slide and still be a tap. */
const [REACH, TAP_SLIDE] = [36, 10];

/** A stick that comes to wherever a finger starts to drag. Places are on the page, in CSS pixels. */
export class FloatingStick {
  /** The ways that it can be pushed; null while there is no stick. */
  axes: PadLayout["stick"] = null;
  /** The field is shown turned a quarter, so a push up the glass is a push to the world's right. */
  turned = false;
  private grip: { finger: number; base: Point; knob: Point; dragged: boolean } | null = null;

  constructor(private readonly onPush: (headings: string[]) => void) {}

  /** Where it stands while it is pushed, and its knob from there. */
  get pose(): { base: Point; knob: Point } | null {
    return this.grip?.dragged ? this.grip : null;
  }

  /** Returns whether it took the finger. It takes one at a time. */
  grab({ pointerId, pointerType, clientX, clientY }: PointerEvent): boolean {
    if (!this.axes || this.grip || pointerType === "mouse") return false;
    this.grip = { finger: pointerId, base: { x: clientX, y: clientY }, knob: { x: 0, y: 0 }, dragged: false };
    return true;
  }

  holds({ pointerId }: PointerEvent): boolean {
    return this.grip?.finger === pointerId;
  }

  drag(event: PointerEvent): void {
    const { grip } = this;
    if (!grip || !this.holds(event)) return;
    const [across, down] = [event.clientX - grip.base.x, event.clientY - grip.base.y];
    grip.dragged ||= Math.hypot(across, down) > TAP_SLIDE;
    if (!grip.dragged) return;
    const rise = this.axes === "sideways" ? 0 : down;
    const share = Math.min(1, REACH / Math.hypot(across, rise));
    grip.knob = { x: across * share, y: rise * share };
    // The base trails a finger that goes too far, so that turning back never takes a long slide.
    grip.base = { x: event.clientX - grip.knob.x, y: event.clientY - grip.knob.y };
    this.onPush(headingsOf(unproject({ scale: { x: REACH, y: REACH }, turned: this.turned }, grip.knob)));
  }

  /** Returns whether the finger only tapped. */
  release(): boolean {
    const tapped = this.grip?.dragged === false;
    this.grip = null;
    this.onPush([]);
    return tapped;
  }
}
