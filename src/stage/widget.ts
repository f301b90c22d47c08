import { clamp } from "../core/maths.ts";
import type { Colour } from "./palette.ts";
import type { Playfield } from "./playfield.ts";
import type { Portrait } from "./portrait.ts";
import type { Sprite } from "./sprite.ts";

interface Labelled {
  label: string;
  /** Tells it from others of the same label, and keeps the focus on it when its label changes. */
  id?: string;
}

/** Wraps in a panel, and is cut short in a bar. */
export interface Text {
  type: "text";
  text: string;
  colour?: Colour;
  centred?: boolean;
  /** Room for so many lines is kept, so that the panel stays still as the text changes. */
  lines?: number;
}

/** A title in large letters, shaded from the first colour at the top to the last. */
export interface Logo {
  type: "logo";
  text: string;
  colours: Colour[];
  onPress?(): void;
}

export interface Stat {
  type: "stat";
  label: string;
  value: string;
  colour?: Colour;
}

/** A bar, or a row of pips if it has a `pip`. A value above `max` shows as a surplus. */
export interface Meter {
  type: "meter";
  /** To the nearest cell, and not upwards, for short bars that are read against each other. */
  rounds?: boolean;
  label: string;
  value: number;
  max: number;
  colour: Colour;
  /** The colour of the unfilled part, for a tug of war. */
  against?: Colour;
  pip?: "heart" | "star" | "dot" | "shot";
  /** In characters; by default 10. */
  width?: number;
}

export interface Button extends Labelled {
  type: "button";
  /** Shown on the button, and presses it. */
  key?: string;
  colour?: Colour;
  /** Shown as the one in use, like a tool in a toolbar. */
  chosen?: boolean;
  /** Greyed, though it can still be pressed and say why not. */
  spent?: boolean;
  /** Shown in a browser. A terminal has no room for it. */
  portrait?: Portrait;
  /** Makes it a card in a bar, which drops its label when there is no room. */
  stock?: Stock;
  onPress(): void;
}

/** A supply of something that a button hands out. */
export interface Stock {
  /** Stands for the portrait in a terminal. */
  glyph: string;
  price?: number;
  /** What is left, such as "×3" or "4s". */
  left: string;
}

export interface Toggle extends Labelled {
  type: "toggle";
  value: boolean;
  onChange(value: boolean): void;
}

export interface Picker extends Labelled {
  type: "choice";
  options: readonly string[];
  /** An index into `options`. */
  value: number;
  /** Moves on to the next option. */
  key?: string;
  onChange(value: number): void;
}

export interface Slider extends Labelled {
  type: "slider";
  value: number;
  min: number;
  max: number;
  step: number;
  /** The value in words, such as "50%". */
  reading: string;
  /** Values to mark along the track. */
  notches?: readonly number[];
  /** Takes all the room that its bar has left. */
  wide?: boolean;
  onChange(value: number): void;
}

export interface Field extends Labelled {
  type: "field";
  value: string;
  maxLength: number;
  /** Shown while it is empty. */
  placeholder?: string;
  onChange(value: string): void;
  onSubmit(): void;
}

export interface Row {
  cells: string[];
  colour?: Colour;
  onPress?(): void;
}

/** Scrolls when it has more rows than there is room for. */
export interface Table extends Labelled {
  type: "table";
  columns: { title: string; right?: boolean }[];
  rows: Row[];
}

/** A large button with a picture: a poster in a terminal, and in a browser a live playfield once there is one. */
export interface Card extends Labelled {
  type: "card";
  key: string;
  /** Under the picture are three lines: up to two of the caption, and then one for each fact. */
  caption: string;
  facts: Stat[];
  /** A few words that stand out, on its edge. */
  tab?: string;
  colour: Colour;
  poster: Sprite;
  playfield(): Playfield | undefined;
  onPress(): void;
}

/** One card of an offer. */
export interface Option extends Labelled {
  type: "option";
  key: string;
  text: string;
  /** A last line, such as a price. */
  note?: string;
  portrait?: Portrait;
  onPress(): void;
}

/** A small picture with a name, as one of a row of six. */
export interface Badge extends Labelled {
  type: "badge";
  /** A terminal shows 11 by 6 cells of it. */
  portrait: Portrait;
  earned: boolean;
  /** It is the one that the panel describes. */
  chosen: boolean;
  onPress(): void;
}

/** A large picture in a panel. Null keeps its place empty. */
export interface Illustration {
  type: "portrait";
  portrait: Portrait | null;
}

/** One line of a chart. `symbol` tells it from the others where there is no colour. */
export interface Series {
  label: string;
  colour: Colour;
  symbol: string;
  /** At even steps. Every series of a chart has as many, and at least one. */
  values: readonly number[];
}

/** Amounts over time, with a cursor. Left and Right move the cursor; a click moves it and presses. */
export interface Chart extends Labelled {
  type: "chart";
  series: readonly Series[];
  /** The cursor: an index into the values. */
  value: number;
  /** The cursor's place in words, and what a press does there. */
  reading: string;
  onChange(value: number): void;
  onPress(): void;
}

/** A month of results. Left and Right choose a day, and may step out of the month. */
export interface Calendar extends Labelled {
  type: "calendar";
  /** The days of its first week that belong to the month before. */
  offset: number;
  /** Each day's marks, up to four. A day that is still to come has none. */
  days: { result?: "won" | "lost" | "unfinished"; colour: Colour; words?: string }[][];
  /** An index into `days`. */
  value: number;
  onChange(value: number): void;
}

export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** Widgets side by side. */
export interface Group {
  type: "group";
  widgets: Widget[];
}

/** An empty line in a panel; in a bar, it pushes its neighbours apart. */
export interface Gap {
  type: "gap";
}

export type Widget =
  | Text
  | Logo
  | Stat
  | Meter
  | Button
  | Toggle
  | Picker
  | Slider
  | Field
  | Table
  | Card
  | Badge
  | Option
  | Illustration
  | Chart
  | Calendar
  | Group
  | Gap;

/** A widget that can hold the focus. */
export type Control = Badge | Button | Toggle | Picker | Slider | Field | Card | Option | Chart | Calendar;

/** Presses of an arrow that take a chart's cursor from end to end. */
const CHART_STRIDES = 24;

export const gap: Gap = { type: "gap" };

export function text(words: string, colour?: Colour): Text {
  return { type: "text", text: words, colour, centred: true };
}

export function button(label: string, key: string | undefined, onPress: () => void): Button {
  return { type: "button", label, key, onPress };
}

export function group(...widgets: Widget[]): Group {
  return { type: "group", widgets };
}

export function isControl(widget: Widget): widget is Control {
  return widget.type !== "logo" && ("onPress" in widget || "onChange" in widget);
}

export function idOf(widget: Labelled): string {
  return widget.id ?? widget.label;
}

export function rowId(table: Table, index: number): string {
  return `${idOf(table)}:${index}`;
}

/** What Enter or a click does. */
export function activate(control: Control): void {
  if ("onPress" in control) control.onPress();
  else if (control.type === "field") control.onSubmit();
  else if (control.type === "toggle" || control.type === "choice") adjust(control, 1);
}

/** What Left and Right do. Returns false for a control that has no value to change. */
export function adjust(control: Control, by: 1 | -1): boolean {
  if (control.type === "toggle") control.onChange(!control.value);
  else if (control.type === "slider") slide(control, control.value + by * control.step);
  else if (control.type === "chart") scrub(control, control.value + by * Math.ceil(lastStep(control) / CHART_STRIDES));
  else if (control.type === "calendar") control.onChange(control.value + by);
  else if (control.type === "choice") {
    control.onChange((control.value + by + control.options.length) % control.options.length);
  } else return false;
  return true;
}

export function slide({ min, max, step, onChange }: Slider, value: number): void {
  onChange(clamp(min + Math.round((value - min) / step) * step, min, max));
}

export function lastStep({ series }: Chart): number {
  return (series[0]?.values.length ?? 1) - 1;
}

/** Moves a chart's cursor to the nearest step. */
export function scrub(chart: Chart, step: number): void {
  chart.onChange(clamp(Math.round(step), 0, lastStep(chart)));
}
