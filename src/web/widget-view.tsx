import { Fragment, type VNode } from "preact";
import { range } from "../core/lists.ts";
import { lettering, logoFont } from "../pixels/fonts.ts";
import type { Colour } from "../stage/palette.ts";
import { outlined } from "../stage/sprite.ts";
import { idOf, isControl, type Logo, type Meter, rowId, type Table, type Widget } from "../stage/widget.ts";
import { BadgeView } from "./badge-view.tsx";
import { CalendarView } from "./calendar-view.tsx";
import { ChartView } from "./chart-view.tsx";
import { ButtonView, CardView, FieldView, PickerView, SliderView, ToggleView, tint } from "./control-view.tsx";
import { OptionView, PortraitView } from "./option-view.tsx";
import { SpriteView } from "./playfield-view.tsx";

export function Lettering({ text, colours }: { text: string; colours: Colour[] }): VNode {
  return (
    <span class="lettering" role="img" aria-label={text}>
      <SpriteView name={`${text} ${colours}`} make={() => outlined(lettering(text, logoFont, colours))} />
    </span>
  );
}

function LogoView({ text, colours, onPress }: Logo): VNode {
  const letters = <Lettering text={text} colours={colours} />;
  return (
    <h2 class="logo">
      {onPress ? (
        <button type="button" tabIndex={-1} onClick={onPress}>
          {letters}
        </button>
      ) : (
        letters
      )}
    </h2>
  );
}

function MeterView({ label, value, max, colour, against, pip, width = 10 }: Meter): VNode {
  const whole = Math.max(max, value, Number.MIN_VALUE);
  const share = (part: number): string => `${(100 * Math.max(0, part)) / whole}%`;
  const reading = pip ? `${value} of ${max}` : `${Math.round((100 * value) / (max || 1))}%`;
  return (
    <span class="stat">
      {label && <small aria-hidden="true">{label}</small>}
      <span class="meter" role="img" aria-label={`${label} ${reading}`} style={tint(colour)}>
        {pip ? (
          range(Math.ceil(whole)).map((index) => <i key={index} class={`pip ${pip} ${index < value ? "" : "empty"}`} />)
        ) : (
          <span class="gauge" style={{ width: `${width * 0.45}em`, background: against && `var(--shade-${against})` }}>
            <i style={{ width: share(Math.min(value, max)) }} />
            <i class="surplus" style={{ width: share(value - max) }} />
          </span>
        )}
      </span>
    </span>
  );
}

function TableView(table: Table): VNode {
  const align = (column: number): string => (table.columns[column]?.right ? "right" : "");
  return (
    // A table with nothing to press in it has to take the focus itself, to be scrolled by keyboard.
    <section class="scroller" aria-label={table.label} tabIndex={table.rows.some((row) => row.onPress) ? undefined : 0}>
      <table>
        <thead hidden={table.columns.every(({ title }) => !title)}>
          <tr>
            {table.columns.map(({ title }, column) =>
              title ? (
                <th key={column} class={align(column)}>
                  {title}
                </th>
              ) : (
                <td key={column} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ cells, colour, onPress }, index) => (
            <tr key={index} class={onPress ? "pressable" : ""} style={tint(colour)} onClick={onPress}>
              {cells.map((cell, column) => (
                <td key={column} class={align(column)}>
                  {onPress && column === 0 ? (
                    <button type="button" data-control={rowId(table, index)} aria-label={cells.join(", ")}>
                      {cell}
                    </button>
                  ) : (
                    <bdi>{cell}</bdi>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A group is laid out by what it begins with. */
const rowClasses: Partial<Record<Widget["type"], string>> = { card: "cards", option: "options", badge: "badges" };

function widgetView(widget: Widget): VNode {
  switch (widget.type) {
    case "text":
      return (
        <p
          class={widget.centred ? "centred" : ""}
          style={{ ...tint(widget.colour), minHeight: widget.lines && `${widget.lines}lh` }}
        >
          {widget.text}
        </p>
      );
    case "stat":
      return (
        <span class="stat" style={tint(widget.colour)}>
          {widget.label && <small>{widget.label}</small>}{" "}
          <b style={{ minWidth: `${widget.value.length}ch` }}>{widget.value.trim()}</b>
        </span>
      );
    case "gap":
      return <span class="gap" />;
    case "group":
      return <div class={rowClasses[widget.widgets[0]?.type ?? "gap"] ?? "group"}>{widgetViews(widget.widgets)}</div>;
    case "logo":
      return <LogoView {...widget} />;
    case "meter":
      return <MeterView {...widget} />;
    case "chart":
      return <ChartView chart={widget} />;
    case "calendar":
      return <CalendarView calendar={widget} />;
    case "table":
      return <TableView {...widget} />;
    case "button":
      return <ButtonView button={widget} />;
    case "card":
      return <CardView card={widget} />;
    case "badge":
      return <BadgeView badge={widget} />;
    case "option":
      return <OptionView option={widget} />;
    case "portrait":
      return widget.portrait ? <PortraitView portrait={widget.portrait} /> : <span class="portrait" />;
    case "toggle":
      return <ToggleView {...widget} />;
    case "choice":
      return <PickerView picker={widget} />;
    case "slider":
      return <SliderView {...widget} />;
    case "field":
      return <FieldView {...widget} />;
  }
}

/** Controls are keyed by their ids, so that one keeps its element, and the focus, when its neighbours change. */
export function widgetViews(widgets: Widget[]): VNode[] {
  return widgets.map((widget, index) => (
    <Fragment key={isControl(widget) ? idOf(widget) : index}>{widgetView(widget)}</Fragment>
  ));
}
