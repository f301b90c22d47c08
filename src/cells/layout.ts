import { sum } from "../core/lists.ts";
import { clamp, type Size } from "../core/maths.ts";
import type { Banner } from "../stage/cue.ts";
import { keyLabel } from "../stage/input.ts";
import { colour, lighter } from "../stage/palette.ts";
import type { Panel, Shortcut } from "../stage/screen.ts";
import type { Widget } from "../stage/widget.ts";
import { type Block, beside, framed, type Sheet, space, stacked, strip, THIN } from "./block.ts";
import { pill, STOCK_FORMS, stockCard } from "./controls.ts";
import { shorten, widthOf, wrap } from "./measure.ts";
import { tableBlock } from "./table.ts";
import { fullWidth, inline, logoBlock } from "./widgets.ts";

const MENU_COLUMNS = 34;
const PROSE_COLUMNS = 60;
const WIDE_COLUMNS = 96;
const MARGIN = 2;
/** A panel gives up its gaps before it squeezes a table into fewer rows. */
const AIRY_TABLE_ROWS = 6;

/** A row of the HUD. Gaps share out the spare columns, unless a wide slider takes them. */
export function barBlock(sheet: Sheet, widgets: Widget[], width: number): Block {
  const stretches = (widget: Widget): boolean => widget.type === "slider" && Boolean(widget.wide);
  const hasCards = widgets.some((widget) => widget.type === "button" && widget.stock);
  let fixed: Block[] = [];
  for (const form of STOCK_FORMS) {
    const isTight = hasCards && form !== "full" && form !== "unnamed";
    fixed = widgets.map((widget) => {
      if (widget.type === "button" && widget.stock) return stockCard(sheet, widget, widget.stock, form);
      if (widget.type === "button" && isTight) return pill(sheet, widget, "");
      return stretches(widget) ? space(0, 1) : inline(sheet, widget, width);
    });
    if (beside(fixed, 1).width <= width) break;
  }
  const filled = sum(fixed, (block) => block.width);
  const spacing = filled + 2 * (widgets.length - 1) <= width ? 2 : 1;
  let spare = Math.max(0, width - filled - spacing * (widgets.length - 1));
  let gaps = widgets.some(stretches) ? Infinity : widgets.filter((widget) => widget.type === "gap").length;
  const blocks = widgets.map((widget, index) => {
    if (stretches(widget)) return inline(sheet, widget, spare);
    if (widget.type !== "gap") return fixed[index] ?? space(0, 1);
    const share = Math.floor(spare / gaps--);
    spare -= share;
    return space(share, 1);
  });
  return beside(blocks, spacing);
}

export function keyBar(sheet: Sheet, shortcuts: Shortcut[], width: number): Block {
  const blocks = shortcuts.flatMap(({ keys, label, shown, onPress }) => {
    if (!label) return [];
    const key = shown ?? keyLabel(keys[0] ?? "");
    return strip(
      sheet,
      [
        [key, colour.gold],
        [` ${label}`, colour.silver],
      ],
      onPress && { press: onPress },
    );
  });
  while (blocks.length > 2 && beside(blocks, 2).width > width) blocks.splice(-3, 1);
  return beside(blocks, 2);
}

function wantedWidth(sheet: Sheet, widget: Widget, room: number): number {
  if (widget.type === "text") return Math.min(PROSE_COLUMNS, widthOf(widget.text));
  if (widget.type !== "choice") return inline(sheet, widget, room).width + (widget.type === "button" ? 3 : 0);
  return widthOf(widget.label) + Math.max(...widget.options.map(widthOf)) + 11;
}

export function panelBlock(sheet: Sheet, panel: Panel, room: Size): Block {
  const margin = panel.wide ? 0 : MARGIN;
  const columns = panel.bare ? room.width : Math.min(panel.wide ? WIDE_COLUMNS : Infinity, room.width - 2 - 2 * margin);
  const rows = panel.bare ? room.height : room.height - 2;
  const widest = (widgets: Widget[]): number =>
    clamp(Math.max(MENU_COLUMNS, ...widgets.map((widget) => wantedWidth(sheet, widget, columns))), 0, columns);
  const width = panel.wide ? columns : widest(panel.widgets);
  const isMenuLine = (widget: Widget): boolean =>
    widget.type === "button" || ("onChange" in widget && widget.type !== "chart" && widget.type !== "calendar");
  const menuWidth = widest(panel.widgets.filter(isMenuLine));

  const lay = (widgets: Widget[], leastTableRows: number): Block => {
    const fixed = widgets.map((each) =>
      each.type === "table" ? space(0, 0) : fullWidth(sheet, each, width, menuWidth),
    );
    const spareRows = Math.max(leastTableRows, rows - stacked(fixed).height);
    const blocks = widgets.map((widget, index) =>
      widget.type === "table" ? tableBlock(sheet, widget, width, spareRows) : (fixed[index] ?? space(0, 0)),
    );
    return stacked([space(width, 0), ...blocks]);
  };
  const airy = lay(panel.widgets, AIRY_TABLE_ROWS);
  const content =
    airy.height <= rows
      ? airy
      : lay(
          panel.widgets.filter((widget) => widget.type !== "gap"),
          0,
        );
  if (panel.bare) return content;
  const title = panel.title && shorten(panel.title, width);
  return framed(sheet, content, { lines: THIN, colour: colour.steel, margin, title });
}

/** Fills a margin round the block with paper, so that it can be read over any scene. */
function backed(sheet: Sheet, block: Block, paper: number): Block {
  return {
    width: block.width + 2,
    height: block.height,
    draw(x, y): void {
      sheet.grid.blank(x, y, block.width + 2, block.height, paper);
      block.draw(x + 1, y);
    },
  };
}

export function bannerBlock(sheet: Sheet, { text, detail, colour: shade }: Banner, width: number): Block {
  const words = logoBlock(sheet, { type: "logo", text, colours: [lighter(shade), shade] }, width - 6);
  const lines = detail ? wrap(detail, width - 6).map((line) => strip(sheet, [[line, colour.white]])) : [];
  return framed(sheet, stacked([words, ...lines]), { lines: THIN, colour: shade, margin: 2 });
}

export function noticeBlock(sheet: Sheet, notice: string, width: number): Block {
  return backed(
    sheet,
    stacked(wrap(notice, width - 4).map((line) => strip(sheet, [[line, colour.cream]]))),
    colour.dusk,
  );
}
