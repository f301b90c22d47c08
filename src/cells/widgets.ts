import { clamp } from "../core/maths.ts";
import { lettering, logoFont } from "../pixels/fonts.ts";
import { colour } from "../stage/palette.ts";
import { type Group, idOf, isControl, type Logo, type Meter, type Text, type Widget } from "../stage/widget.ts";
import { type Block, beside, picture, type Sheet, type Span, space, stacked, strip } from "./block.ts";
import { calendarBlock } from "./calendar.ts";
import { badgeBlock, cardBlock, optionBlock, portraitBlock } from "./cards.ts";
import { chartBlock } from "./chart.ts";
import { menuLine, pill, setting, stockCard } from "./controls.ts";
import { pad, shorten, wrap } from "./measure.ts";
import { tableBlock } from "./table.ts";

const pips: Record<NonNullable<Meter["pip"]>, [full: string, empty: string]> = {
  heart: ["♥", "♡"],
  star: ["★", "☆"],
  dot: ["●", "○"],
  shot: ["┃", "·"],
};

/** In columns and rows. */
const ILLUSTRATION = [48, 9] as const;

export function logoBlock(sheet: Sheet, logo: Logo, room: number): Block {
  const spelled: Span = [shorten(logo.text.toUpperCase(), room), logo.colours[0] ?? colour.white];
  // On one line if it fits, else a word to a line, else in plain capitals.
  const lines = [[logo.text], logo.text.split(" ")]
    .map((texts) => texts.map((text) => lettering(text, logoFont, logo.colours)))
    .find((images) => images.length <= 2 && images.every(({ width }) => width <= room));
  const block = lines
    ? stacked(lines.flatMap((image) => [space(0, 1), picture(sheet, image)]).slice(1))
    : strip(sheet, [spelled]);
  return {
    ...block,
    draw(x, y): void {
      block.draw(x, y);
      if (logo.onPress) sheet.targets.push({ x, y, width: block.width, height: block.height, press: logo.onPress });
    },
  };
}

function gauge({ value, max, pip, against, rounds, width = 10, colour: shade }: Meter): Span[] {
  if (pip) {
    const full = Math.max(0, Math.ceil(value));
    return [
      [pips[pip][0].repeat(full), shade],
      [pips[pip][1].repeat(Math.max(0, max - full)), colour.steel],
    ];
  }
  const whole = Math.max(max, value, Number.MIN_VALUE);
  const filled = clamp((rounds ? Math.round : Math.ceil)((width * value) / whole), value > 0 ? 1 : 0, width);
  const surplus = value > max ? Math.max(1, width - Math.round((width * max) / whole)) : 0;
  return [
    ["█".repeat(filled - surplus), shade],
    ["▓".repeat(surplus), colour.white],
    [(against ? "▒" : "░").repeat(width - filled), against ?? colour.slate],
  ];
}

function paragraph(
  sheet: Sheet,
  { text, centred, lines = 0, colour: shade = colour.silver }: Text,
  width: number,
): Block {
  const rows = wrap(text, width).map((line) => strip(sheet, [[centred ? line : pad(line, width), shade]]));
  return stacked([...rows, space(0, Math.max(0, lines - rows.length))]);
}

function caption(label: string): Span {
  return [label && `${label} `, colour.steel];
}

/** A row that is too long scrolls, so that the control with the focus is always in it. Arrows point to the rest. */
function groupBlock(sheet: Sheet, { widgets }: Group, room: number): Block {
  const options = widgets.filter((each) => each.type === "option");
  const share = Math.floor((room + 1) / widgets.length) - 1;
  const blocks = widgets.map((each) =>
    each.type === "option" ? optionBlock(sheet, each, share, options) : inline(sheet, each, room),
  );
  const focused = widgets.findIndex((each) => isControl(each) && idOf(each) === sheet.focus);
  let [first, end] = [0, blocks.length];
  const row = (): Block => {
    const shown = beside(blocks.slice(first, end), 1);
    const arrow = (glyph: string): Block =>
      stacked([space(0, shown.height >> 1), strip(sheet, [[glyph, colour.gold]])]);
    return beside([...(first > 0 ? [arrow("◄")] : []), shown, ...(end < blocks.length ? [arrow("►")] : [])], 0);
  };
  while (end > Math.max(focused + 1, 1) && row().width > room) end--;
  while (first < end - 1 && row().width > room) first++;
  return row();
}

/** A widget as it stands among others in a row: as small as it can be. */
export function inline(sheet: Sheet, widget: Widget, room: number): Block {
  switch (widget.type) {
    case "text":
      return strip(sheet, [[shorten(widget.text, room), widget.colour ?? colour.silver]]);
    case "stat":
      return strip(sheet, [caption(widget.label), [widget.value, widget.colour ?? colour.white]]);
    case "meter":
      return strip(sheet, [caption(widget.label), ...gauge(widget)]);
    case "logo":
      return logoBlock(sheet, widget, room);
    case "button":
      return widget.stock ? stockCard(sheet, widget, widget.stock, "unnamed") : pill(sheet, widget);
    case "card":
      return cardBlock(sheet, widget);
    case "badge":
      return badgeBlock(sheet, widget);
    case "option":
      return optionBlock(sheet, widget, room, [widget]);
    case "portrait":
      return widget.portrait ? portraitBlock(sheet, widget.portrait, ...ILLUSTRATION) : space(...ILLUSTRATION);
    case "chart":
      return chartBlock(sheet, widget, room);
    case "calendar":
      return calendarBlock(sheet, widget);
    case "table":
      return tableBlock(sheet, widget, room, Infinity);
    case "gap":
      return space(0, 1);
    case "group":
      return groupBlock(sheet, widget, room);
    default:
      return setting(sheet, widget, room, false);
  }
}

/** A widget as it stands alone on the lines of a panel. */
export function fullWidth(sheet: Sheet, widget: Widget, width: number, menuWidth: number): Block {
  switch (widget.type) {
    case "text":
      return paragraph(sheet, widget, width);
    case "button":
      return menuLine(sheet, widget, menuWidth);
    case "toggle":
    case "choice":
    case "slider":
    case "field":
      return setting(sheet, widget, menuWidth, true);
    default:
      return inline(sheet, widget, width);
  }
}
