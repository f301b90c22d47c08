import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Picture } from "../pixels/picture.ts";
import type { Pointer } from "../stage/input.ts";
import { palette } from "../stage/palette.ts";
import type { Playfield } from "../stage/playfield.ts";
import type { Sprite } from "../stage/sprite.ts";
import { CanvasScreen } from "./canvas-screen.ts";
import type { FloatingStick } from "./floating-stick.ts";

/** CSS pixels that a pointer may be off by. */
const [MOUSE_SLACK, FINGER_SLACK] = [4, 18];
/** A trackpad sends many small turns; this many pixels of them make one notch. */
const WHEEL_NOTCH = 50;

export const PaletteInUse = createContext(palette);

interface PlayfieldProps {
  playfield: Playfield;
  close?: boolean;
  byTouch?: boolean;
  /** CSS pixels at its foot that lie under the thumbs. */
  covered?: number;
  /** Has the first claim on a finger. A tap still reaches `onPoint`. */
  stick?: FloatingStick;
  onPoint?(pointer: Pointer): void;
}

export function PlayfieldView({ playfield, stick, onPoint, ...manner }: PlayfieldProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const screen = useRef<CanvasScreen | null>(null);
  const wheel = useRef(0);
  /** The pointer that is down. A game knows of only one. */
  const pressing = useRef<number | null>(null);
  const colours = useContext(PaletteInUse);
  useLayoutEffect(() => {
    screen.current = canvas.current && new CanvasScreen(canvas.current);
    return () => screen.current?.dispose();
  }, []);
  useLayoutEffect(() => {
    screen.current?.show(playfield, colours, manner);
    if (stick && screen.current) stick.turned = screen.current.turned;
  });

  const point = (phase: Pointer["phase"], event: PointerEvent): void => {
    const place = screen.current?.worldAt(event, event.pointerType === "touch" ? FINGER_SLACK : MOUSE_SLACK);
    const buttons = phase === "move" ? event.buttons : event.button === 0 ? 1 : event.button;
    const cancelled = event.type === "pointercancel";
    const button = cancelled ? null : buttons & 1 ? "left" : buttons & 2 ? "right" : null;
    if (place) onPoint?.({ ...place, phase, button, cancelled });
  };
  const isHeard = ({ pointerId, pointerType }: PointerEvent): boolean =>
    pressing.current === null ? pointerType !== "touch" : pressing.current === pointerId;
  const press = (event: PointerEvent): void => {
    if (event.isTrusted) canvas.current?.setPointerCapture(event.pointerId);
    if (!playfield.scene.takesDrags && stick?.grab(event)) return;
    if (pressing.current !== null && !event.isPrimary) return;
    pressing.current = event.pointerId;
    point("down", event);
  };
  const move = (event: PointerEvent): void => {
    if (stick?.holds(event)) stick.drag(event);
    else if (isHeard(event)) point("move", event);
  };
  const lift = (event: PointerEvent): void => {
    if (stick?.holds(event)) {
      if (!stick.release() || event.type === "pointercancel") return;
      point("down", event);
      point("up", event);
    } else if (isHeard(event)) {
      pressing.current = null;
      point("up", event);
    }
  };
  const turn = (event: WheelEvent): void => {
    const place = screen.current?.worldAt(event, MOUSE_SLACK);
    wheel.current -= event.deltaMode === 0 ? event.deltaY : event.deltaY * WHEEL_NOTCH;
    if (!place || Math.abs(wheel.current) < WHEEL_NOTCH) return;
    onPoint?.({ ...place, phase: "wheel", button: null, turn: Math.sign(wheel.current) });
    wheel.current = 0;
  };
  const handlers = onPoint && {
    onPointerDown: press,
    onPointerMove: move,
    onPointerUp: lift,
    onPointerCancel: lift,
    // A dialog that opens under a finger takes its release with it.
    onLostPointerCapture: ({ pointerId }: PointerEvent) => {
      if (pressing.current === pointerId) pressing.current = null;
    },
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
    onWheel: turn,
  };
  return (
    <span class="viewport" aria-hidden="true">
      <canvas ref={canvas} {...handlers} />
    </span>
  );
}

/** A sprite as an image that CSS can size. It is drawn again only when `name` changes. */
export function SpriteView({ name, make }: { name: string; make(): Sprite }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const sprite = make();
    const { width, height } = sprite;
    const picture = new Picture(width, height);
    const image = new ImageData(width, height);
    picture.stamp(sprite, 0, 0);
    picture.develop(image.data);
    for (const [index, shade] of sprite.pixels.entries()) if (shade === 0) image.data[4 * index + 3] = 0;
    if (!canvas.current) return;
    Object.assign(canvas.current, { width, height });
    canvas.current.style.setProperty("--pixels", String(width));
    canvas.current.style.setProperty("--rows", String(height));
    canvas.current.getContext("2d")?.putImageData(image, 0, 0);
  }, [name]);
  return <canvas ref={canvas} class="sprite" />;
}
