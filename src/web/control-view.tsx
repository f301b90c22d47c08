import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { keyLabel } from "../stage/input.ts";
import type { Colour } from "../stage/palette.ts";
import {
  adjust,
  type Button,
  type Card,
  type Field,
  idOf,
  type Picker,
  type Slider,
  type Toggle,
} from "../stage/widget.ts";
import { PortraitView } from "./option-view.tsx";
import { PlayfieldView, SpriteView } from "./playfield-view.tsx";

export function tint(shade: Colour | undefined): Record<string, string> | undefined {
  return shade === undefined ? undefined : { "--tint": `var(--shade-${shade})` };
}

function Key({ name }: { name: string | undefined }): VNode | null {
  return name ? <kbd>{keyLabel(name)}</kbd> : null;
}

export function ButtonView({ button }: { button: Button }): VNode {
  const { label, key, colour, chosen, spent, portrait, stock, onPress } = button;
  return (
    <button
      type="button"
      class={`button ${spent ? "spent" : ""} ${stock ? "stock" : ""}`}
      data-control={idOf(button)}
      aria-pressed={chosen}
      style={tint(colour)}
      onClick={onPress}
    >
      <Key name={key} />
      {portrait && <PortraitView portrait={portrait} />}
      <span>{label}</span>
      {stock?.price !== undefined && <em> ${stock.price}</em>}
      {stock && <b> {stock.left}</b>}
    </button>
  );
}

/** An upright cabinet: marquee, screen, control deck and coin door. */
export function CardView({ card }: { card: Card }): VNode {
  const bezel = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  // Asking for the playfield loads the game and starts its bot, which is wasted on a cabinet that is out of sight.
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((each) => each.isIntersecting) && setSeen(true),
    );
    if (bezel.current) observer.observe(bezel.current);
    return () => observer.disconnect();
  }, []);
  const playfield = isSeen && card.playfield();
  return (
    <button type="button" class="cabinet" data-control={idOf(card)} style={tint(card.colour)} onClick={card.onPress}>
      <span class="marquee">{card.label}</span>
      <span class="bezel" ref={bezel}>
        {playfield ? (
          <PlayfieldView playfield={playfield} close />
        ) : (
          <SpriteView name={card.label} make={() => card.poster} />
        )}
        {card.tab && <span class="tab">{card.tab}</span>}
      </span>
      <span class="deck">
        <i class="stick" />
        <i />
        <i />
      </span>
      <span class="door">
        <span class="lines">
          <span class="caption">{card.caption}</span>
          {card.facts.map(({ label, value, colour }) => (
            <span key={label} class="fact">
              {label} <b style={tint(colour)}>{value}</b>
            </span>
          ))}
        </span>
        <Key name={card.key} />
      </span>
    </button>
  );
}

export function ToggleView(toggle: Toggle): VNode {
  const { label, value, onChange } = toggle;
  return (
    <button
      type="button"
      class="setting"
      role="switch"
      aria-checked={value}
      data-control={idOf(toggle)}
      onClick={() => onChange(!value)}
    >
      <span>{label}</span>
      <span class="switch" aria-hidden="true">
        {value ? "On" : "Off"}
      </span>
    </button>
  );
}

export function PickerView({ picker }: { picker: Picker }): VNode {
  const { label, options, value, key, onChange } = picker;
  const arrow = (by: 1 | -1, name: string): VNode => (
    <button
      type="button"
      class={`arrow ${name.toLowerCase()}`}
      tabIndex={-1}
      aria-label={`${name} ${label}`}
      onClick={() => adjust(picker, by)}
    />
  );
  return (
    <div class="setting">
      <span>
        <Key name={key} /> {label}
      </span>
      <span class="picker">
        {arrow(-1, "Previous")}
        <select
          aria-label={label}
          data-control={idOf(picker)}
          value={value}
          onChange={(event) => onChange(event.currentTarget.selectedIndex)}
        >
          {options.map((option, index) => (
            <option key={index} value={index}>
              {option}
            </option>
          ))}
        </select>
        {arrow(1, "Next")}
      </span>
    </div>
  );
}

export function SliderView(slider: Slider): VNode {
  const { label, value, min, max, step, reading, notches = [], wide, onChange } = slider;
  const along = (place: number): string => `${(100 * (place - min)) / Math.max(step, max - min)}%`;
  return (
    <div class={`setting ${wide ? "wide" : ""}`}>
      <span>{label}</span>
      <span class="track" style={{ "--filled": along(value) }}>
        {notches.map((notch, index) => (
          <i key={index} style={{ left: along(notch) }} />
        ))}
        <input
          type="range"
          aria-label={label}
          aria-valuetext={reading}
          data-control={idOf(slider)}
          min={min}
          max={max}
          step={step}
          value={value}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      </span>
      <b class="reading" style={{ minWidth: `${Math.max(4, reading.length - 1)}ch` }}>
        {reading}
      </b>
    </div>
  );
}

export function FieldView(field: Field): VNode {
  const { label, value, maxLength, placeholder, onChange } = field;
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        spellcheck={false}
        data-control={idOf(field)}
        value={value}
        maxLength={maxLength}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
