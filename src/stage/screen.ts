import type { Music } from "./audio.ts";
import type { Banner } from "./cue.ts";
import type { KeyStroke, Pointer } from "./input.ts";
import type { Palette } from "./palette.ts";
import type { Playfield } from "./playfield.ts";
import type { TextFile } from "./storage.ts";
import type { Widget } from "./widget.ts";

/** An entry of the key bar. With `onPress` it also does the work, by key or by click. */
export interface Shortcut {
  keys: readonly string[];
  /** Without a label it works but is not shown. */
  label?: string;
  /** Shown in place of the first key, for a set of keys such as "←→". */
  shown?: string;
  /** It works again and again while the key is held. */
  repeats?: boolean;
  onPress?(): void;
}

/** A dialog. While one is up it has the keyboard's focus. */
export interface Panel {
  title?: string;
  widgets: Widget[];
  /** No frame: the widgets stand on the scene. */
  bare?: boolean;
  /** It takes all the width that a small terminal has. */
  wide?: boolean;
  /** The id of the control that has the focus at first. */
  focus?: string;
}

/** Bars of widgets above and below a scene. In a terminal each bar takes a row from it. */
export interface Hud {
  top?: Widget[][];
  bottom?: Widget[][];
}

/** What a touch screen or a gamepad needs in order to play. */
export interface PadLayout {
  stick: "sideways" | "free" | null;
  /** The most important first. One without a label is only a gamepad's. */
  buttons: { action: string; label?: string }[];
}

export interface Page extends Hud {
  pad?: PadLayout;
  /** One more bar, of some 30 characters. A terminal has no row to spare, and sets it beside the keys. */
  aside?: Widget[];
  /** The screen reads gamepads for itself, so they press no keys and move no pointer. */
  readsGamepads?: boolean;
  /** Seconds until its game next ticks, before which a terminal has little to redraw. */
  nextTick?: number;
  /** Without one, the page stands on the dimmed playfield and bars of the screen beneath it. */
  playfield?: Playfield;
  banner?: Banner;
  panel?: Panel;
  /** A line of small print over the scene, shown while there is no notice. */
  prompt?: string;
  /** In order of importance: a narrow key bar drops from the middle, and keeps the last two. */
  keys: Shortcut[];
}

export interface Help {
  title: string;
  goal: string;
  controls: [keys: string, meaning: string][];
  /** The same for a touch screen, where it is not plain from the buttons. */
  touch?: [gesture: string, meaning: string][];
}

export interface Screen {
  /** Made anew for every frame. `smooth` asks for a playfield that glides between ticks. */
  page(smooth: boolean): Page;
  /** Time has passed. A screen without this is still, and is redrawn only now and then. */
  advance?(seconds: number): void;
  /** The `#` part of an address that brings it back after a reload, with whatever is over it. */
  readonly link?: string;
  /** Time passes for it under other screens too, as in a game that others are playing. */
  readonly runsCovered?: boolean;
  /** Sees every stroke before the page's widgets do. Returns whether it took it. */
  key?(stroke: KeyStroke): boolean;
  point?(pointer: Pointer): void;
  /** The player has moved the focus to that control. */
  focused?(id: string): void;
  /** Takes a file that was dropped on it. A Problem that it throws is shown with the file's name. */
  openFile?(file: TextFile): void | Promise<void>;
  /** Null is silence. Without this, the music of the screen beneath plays on. */
  music?(): Music | null;
  /** What `?` shows. Without this, the help of the screen beneath. */
  help?(): Help;
  /** The player is no longer looking: the window lost the focus, or the process is being suspended. */
  interrupt?(): void;
  /** What the browser's Back does, if that is more than to close it. */
  goUp?(): void;
  /** It is on top again, after another screen has closed or the player has come back from another window. */
  uncover?(): void;
  /** Stores whatever would otherwise be lost. Called when it closes and when the program may be about to end. */
  keep?(): Promise<void>;
}

/** All that a front end shows at one moment. */
export interface Frame {
  page: Page;
  palette: Palette;
  /** The id of the control that has the focus. */
  focus?: string;
  notice?: string;
}

/** A notice stands at the top of a scene, unless the action is up there. */
export function isNoticeLow({ playfield }: Page): boolean {
  return playfield?.scene.focus !== undefined && playfield.scene.focus.y < playfield.scene.height / 5;
}
