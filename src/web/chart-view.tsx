import type { VNode } from "preact";
import { at } from "../core/lists.ts";
import { type Chart, idOf, lastStep, scrub } from "../stage/widget.ts";
import { tint } from "./control-view.tsx";

/** Each line after the first has dashes of its own, so that colour is not the only sign. */
const DASHES = ["none", "10 3", "3 3", "10 3 3 3"];

export function ChartView({ chart }: { chart: Chart }): VNode {
  const { label, series, value, reading } = chart;
  const last = Math.max(1, lastStep(chart));
  const most = Math.max(1, ...series.flatMap(({ values }) => values));
  const follow = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    scrub(chart, (last * (clientX - left)) / width);
  };
  const press = (event: MouseEvent): void => {
    // A screen reader's click has no place.
    if (event.clientX > 0) follow(event);
    chart.onPress();
  };
  return (
    <button
      type="button"
      class="chart"
      data-control={idOf(chart)}
      aria-label={`${label}. ${reading}`}
      onPointerMove={follow}
      onClick={press}
    >
      <svg viewBox={`0 0 ${last} ${most}`} preserveAspectRatio="none" aria-hidden="true">
        <line x1={value} x2={value} y1={0} y2={most} />
        {series.map(({ label: name, colour, values }, index) => (
          <polyline
            key={name}
            style={tint(colour)}
            stroke-dasharray={DASHES[index]}
            points={values.map((amount, step) => `${step},${most - amount}`).join(" ")}
          />
        ))}
      </svg>
      <span class="legend">
        {series.map(({ label: name, colour, values }, index) => (
          <span key={name} style={tint(colour)}>
            <svg aria-hidden="true">
              <polyline points="0,5 22,5" stroke-dasharray={DASHES[index]} />
            </svg>
            {name} <b>{at(values, value)}</b>
          </span>
        ))}
        <span>{reading}</span>
      </span>
    </button>
  );
}
