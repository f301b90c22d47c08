import { keyLabel } from "../stage/input.ts";
import { type Colour, colour } from "../stage/palette.ts";
import {
  activate,
  adjust,
  type Button,
  type Field,
  idOf,
  type Picker,
  type Slider,
  type Stock,
  slide,
  type Toggle,
} from "../stage/widget.ts";
import { type Block, beside, type Sheet, type Span, strip } from "./block.ts";
import { pad, shorten, toCells, widthOf } from "./measure.ts";

const TRACK_COLUMNS = 11;
const FIELD_COLUMNS = 32;

/** A button among others in a row. With no `margin`, for a row that is short of room. */
export function pill(sheet: Sheet, button: Button, margin = " "): Block {
  const focused = sheet.focus === idOf(button);
  const lit = focused || button.chosen;
  const paper = focused ? colour.gold : button.chosen ? (button.colour ?? colour.silver) : colour.dusk;
  const ink = lit ? colour.ink : button.spent ? colour.steel : (button.colour ?? colour.white);
  const spans: Span[] = [
    [button.key ? `${margin}${keyLabel(button.key)} ` : margin, lit || button.spent ? ink : colour.gold, paper],
    [button.label + margin, ink, paper],
  ];
  return strip(sheet, spans, { id: idOf(button), press: button.onPress });
}

/** From everything, through no label and no spaces, to no count beside a price. */
export const STOCK_FORMS = ["full", "unnamed", "tight", "least"] as const;

/** A button that hands out a stock, as a card one row high. */
export function stockCard(sheet: Sheet, button: Button, stock: Stock, form: (typeof STOCK_FORMS)[number]): Block {
  const { chosen, spent, colour: shade = colour.white } = button;
  const paper = chosen ? colour.white : colour.dusk;
  const inkOr = (usual: Colour): Colour => (chosen ? colour.ink : spent ? colour.steel : usual);
  const roomy = form === "full" || form === "unnamed";
  const price = stock.price === undefined ? "" : `${roomy ? " $" : "$"}${stock.price}`;
  const left = form === "least" && price ? "" : stock.left;
  const spans: Span[] = [
    [button.key ? keyLabel(button.key) : "", inkOr(colour.gold), paper],
    [stock.glyph, colour.ink, spent ? colour.steel : shade],
    [form === "full" ? ` ${button.label}` : "", inkOr(shade), paper],
    [price, inkOr(colour.gold), paper],
    [roomy ? ` ${left.padEnd(price ? 3 : 0)}` : left, inkOr(colour.white), paper],
  ];
  return strip(sheet, spans, { id: idOf(button), press: button.onPress });
}

/** A button that has a line of a panel to itself. */
export function menuLine(sheet: Sheet, button: Button, width: number): Block {
  const focused = sheet.focus === idOf(button);
  const paper = focused ? colour.gold : colour.night;
  const key = button.key ? ` ${keyLabel(button.key)} ` : "";
  const ink = focused ? colour.ink : button.spent ? colour.steel : (button.colour ?? colour.white);
  const spans: Span[] = [
    [pad(`${focused ? "►" : button.chosen ? "•" : " "} ${button.label}`, width - widthOf(key)), ink, paper],
    [key, focused ? ink : colour.gold, paper],
  ];
  return strip(sheet, spans, { id: idOf(button), press: button.onPress });
}

function options(sheet: Sheet, picker: Picker, room: number): Block {
  const id = idOf(picker);
  const arrow = sheet.focus === id ? colour.gold : colour.steel;
  const value = shorten(picker.options[picker.value] ?? "", room - 4);
  return beside(
    [
      strip(sheet, [["◄ ", arrow]], { id, press: () => adjust(picker, -1) }),
      strip(
        sheet,
        [
          [value, colour.white],
          [" ►", arrow],
        ],
        { id, press: () => adjust(picker, 1) },
      ),
    ],
    0,
  );
}

function track(sheet: Sheet, slider: Slider, room: number): Block {
  const reading = ` ${slider.reading.padStart(4)}`;
  const length = Math.max(2, slider.wide ? room - widthOf(reading) : TRACK_COLUMNS);
  const span = Math.max(slider.step, slider.max - slider.min);
  const place = (value: number): number => Math.round(((value - slider.min) / span) * (length - 1));
  const knob = place(slider.value);
  const notches = new Set(slider.notches?.map(place));
  const cells = Array.from({ length }, (_, column): Span => {
    if (column === knob) return ["●", colour.white];
    if (notches.has(column)) return ["┃", colour.pink];
    return column < knob ? ["━", colour.gold] : ["─", colour.slate];
  });
  const press = (column: number): void => slide(slider, slider.min + (column / (length - 1)) * span);
  return beside(
    [strip(sheet, cells, { id: idOf(slider), drags: true, press }), strip(sheet, [[reading, colour.white]])],
    0,
  );
}

function entry(sheet: Sheet, field: Field, room: number): Block {
  const width = Math.max(4, Math.min(room, FIELD_COLUMNS, field.maxLength + 6));
  const typed = toCells(field.value)
    .slice(2 - width)
    .join("");
  const rest = pad(typed ? "" : (field.placeholder ?? ""), width - widthOf(typed) - 2);
  const spans: Span[] = [
    [` ${typed}`, colour.white, colour.ink],
    [sheet.focus === idOf(field) ? "_" : " ", colour.gold, colour.ink],
    [rest, colour.steel, colour.ink],
  ];
  return strip(sheet, spans, { id: idOf(field), press: () => {} });
}

function valueBlock(sheet: Sheet, control: Toggle | Picker | Slider | Field, room: number): Block {
  if (control.type === "choice") return options(sheet, control, room);
  if (control.type === "slider") return track(sheet, control, room);
  if (control.type === "field") return entry(sheet, control, room);
  const state: Span = control.value ? ["● On ", colour.lime] : ["○ Off", colour.steel];
  return strip(sheet, [state], { id: idOf(control), press: () => activate(control) });
}

/** A label and its value. With `spread` they go to the two ends of the room; without, they sit together. */
export function setting(sheet: Sheet, control: Toggle | Picker | Slider | Field, room: number, spread: boolean): Block {
  const focused = sheet.focus === idOf(control);
  const marker = focused ? "► " : spread ? "  " : "";
  const key = control.type === "choice" && control.key ? `${keyLabel(control.key)} ` : "";
  const label = strip(sheet, [
    [marker, colour.gold],
    [key, colour.gold],
    [control.label, focused ? colour.gold : spread ? colour.white : colour.steel],
  ]);
  const value = valueBlock(sheet, control, room - label.width - 2);
  const line = beside([label, value], spread ? Math.max(1, room - label.width - value.width - 1) : 1);
  return spread ? { ...line, width: room } : line;
}
