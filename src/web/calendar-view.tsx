import type { VNode } from "preact";
import { type Calendar, idOf, WEEKDAYS } from "../stage/widget.ts";
import { tint } from "./control-view.tsx";

export function CalendarView({ calendar }: { calendar: Calendar }): VNode {
  const { label, offset, days, value, onChange } = calendar;
  return (
    <section class="calendar" aria-label={label}>
      {WEEKDAYS.map((name) => (
        <small key={name}>{name}</small>
      ))}
      {days.map((marks, index) => (
        <button
          key={index}
          type="button"
          style={index === 0 ? { gridColumn: offset + 1 } : undefined}
          data-control={index === value ? idOf(calendar) : undefined}
          tabIndex={-1}
          aria-pressed={index === value}
          aria-label={[`${index + 1} ${label}`, ...marks.flatMap(({ words }) => words ?? [])].join(", ")}
          disabled={marks.length === 0}
          onClick={() => onChange(index)}
        >
          {index + 1}
          <span>
            {marks.map(({ result = "none", colour }, game) => (
              <i key={game} class={result} style={tint(colour)} />
            ))}
          </span>
        </button>
      ))}
      <small class="key">
        <i class="won" /> won <i class="lost" /> lost <i class="unfinished" /> unfinished
      </small>
    </section>
  );
}
