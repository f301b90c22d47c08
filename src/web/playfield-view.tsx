import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Picture } from "../pixels/picture.ts";
import type { Pointer } from "../stage/input.ts";
import { palette } from "../stage/palette.ts";
import type { Playfield } from "../stage/playfield.ts";
import type { Sprite } from "../stage/sprite.ts";
import { CanvasScreen } from "./canvas-screen.ts";

/** CSS pixels that a pointer may be off by. */
const [MOUSE_SLACK, FINGER_SLACK] = [4, 18];
/** A trackpad sends many small turns; this many pixels of them make one notch. */
const WHEEL_NOTCH = 50;

export const PaletteInUse = createContext(palette);

interface PlayfieldProps {
  playfield: Playfield;
  close?: boolean;
  onPoint?(pointer: Pointer): void;
}

export function PlayfieldView({ playfield, close = false, onPoint }: PlayfieldProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const screen = useRef<CanvasScreen | null>(null);
  const wheel = useRef(0);
  const colours = useContext(PaletteInUse);
  useLayoutEffect(() => {
    screen.current = canvas.current && new CanvasScreen(canvas.current);
    return () => screen.current?.dispose();
  }, []);
  useLayoutEffect(() => screen.current?.show(playfield, colours, close));

  const point = (phase: Pointer["phase"], event: PointerEvent): void => {
    const place = screen.current?.worldAt(event, event.pointerType === "touch" ? FINGER_SLACK : MOUSE_SLACK);
    const buttons = phase === "move" ? event.buttons : event.button === 0 ? 1 : event.button;
    if (phase === "down" && event.isTrusted) canvas.current?.setPointerCapture(event.pointerId);
    if (place) onPoint?.({ ...place, phase, button: buttons & 1 ? "left" : buttons & 2 ? "right" : null });
  };
  const turn = (event: WheelEvent): void => {
    const place = screen.current?.worldAt(event, MOUSE_SLACK);
    wheel.current -= event.deltaMode === 0 ? event.deltaY : event.deltaY * WHEEL_NOTCH;
    if (!place || Math.abs(wheel.current) < WHEEL_NOTCH) return;
    onPoint?.({ ...place, phase: "wheel", button: null, turn: Math.sign(wheel.current) });
    wheel.current = 0;
  };
  const handlers = onPoint && {
    onPointerDown: (event: PointerEvent) => point("down", event),
    onPointerMove: (event: PointerEvent) => point("move", event),
    onPointerUp: (event: PointerEvent) => point("up", event),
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
    canvas.current.getContext("2d")?.putImageData(image, 0, 0);
  }, [name]);
  return <canvas ref={canvas} class="sprite" />;
}
