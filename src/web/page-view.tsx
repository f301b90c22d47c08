import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Arcade } from "../arcade/arcade.ts";
import type { Banner } from "../stage/cue.ts";
import { keyLabel } from "../stage/input.ts";
import { colour, cssColour, lighter, type Palette } from "../stage/palette.ts";
import { type Frame, isNoticeLow, type Panel, type Shortcut } from "../stage/screen.ts";
import { gap, type Widget } from "../stage/widget.ts";
import { PaletteInUse, PlayfieldView } from "./playfield-view.tsx";
import { TouchView, useEveryFinger, useThumbs } from "./touch-view.tsx";
import { Lettering, widgetViews } from "./widget-view.tsx";

/** In CSS pixels: the strip of an upright screen that the stick and buttons float over. */
const THUMB_ROOM = 140;

function Bars({ bars = [] }: { bars?: Widget[][] }): VNode {
  return (
    <div class="bars">
      {bars.map((widgets, index) => (
        <div key={index} class="bar">
          {widgetViews(widgets)}
        </div>
      ))}
    </div>
  );
}

function BannerView({ text, detail, high, colour: shade }: Banner): VNode {
  return (
    <div class={high ? "banner high" : "banner"}>
      <Lettering text={text} colours={[lighter(shade), shade]} />
      {detail && <p>{detail}</p>}
    </div>
  );
}

function PanelView({ panel, onFocus }: { panel: Panel; onFocus(id: string): void }): VNode {
  const name = panel.title ?? panel.widgets.find((widget) => "text" in widget)?.text;
  const follow = ({ target }: Event): void => {
    const id = target instanceof HTMLElement && target.dataset.control;
    if (id) onFocus(id);
  };
  return (
    <div class={panel.bare ? "veil clear" : "veil"}>
      <div
        class={panel.bare ? "hall" : panel.wide ? "panel broad" : "panel"}
        role="dialog"
        aria-label={name}
        onFocusIn={follow}
      >
        {panel.title && <h2>{panel.title}</h2>}
        {widgetViews(panel.widgets)}
      </div>
    </div>
  );
}

function KeyBar({ keys }: { keys: Shortcut[] }): VNode {
  const hints = keys.flatMap(({ keys: [key = ""], label, shown, onPress }) => {
    if (!label) return [];
    const words = [<kbd key="key">{shown ?? keyLabel(key)}</kbd>, ` ${label}`];
    return onPress ? (
      <button key={label} type="button" tabIndex={-1} onClick={onPress}>
        {words}
      </button>
    ) : (
      <span key={label}>{words}</span>
    );
  });
  return (
    <nav class="keys" aria-label="Keys">
      {hints}
    </nav>
  );
}

/** Puts the browser's focus where the arcade's is. In play no control has it, so that Space is never a click. */
function syncFocus(id: string | undefined): void {
  const { activeElement } = document;
  const wanted =
    id === undefined ? null : document.querySelector<HTMLElement>(`.veil [data-control="${CSS.escape(id)}"]`);
  if (wanted && wanted !== activeElement) wanted.focus();
  else if (!wanted && activeElement instanceof HTMLButtonElement) activeElement.blur();
}

function publishColours(colours: Palette): void {
  const { style } = document.documentElement;
  for (const shade of colours.keys()) style.setProperty(`--shade-${shade}`, cssColour(shade, colours));
  for (const [name, shade] of Object.entries(colour)) style.setProperty(`--${name}`, cssColour(shade, colours));
}

export function PageView({ frame: { page, palette, focus, notice }, arcade }: { frame: Frame; arcade: Arcade }): VNode {
  const { byTouch } = arcade;
  const { top = [], aside, bottom, playfield, banner, panel, keys } = page;
  const pad = byTouch && !panel ? page.pad : undefined;
  const steered = playfield?.scene.onlyPointed ? undefined : pad;
  const thumbs = useThumbs(arcade, steered);
  const covered = pad?.stick && innerHeight > innerWidth && !playfield?.scene.underThumbs ? THUMB_ROOM : 0;
  useEveryFinger();
  useLayoutEffect(() => publishColours(palette), [palette]);
  useLayoutEffect(() => syncFocus(focus));
  return (
    <PaletteInUse.Provider value={palette}>
      <div class={`arcade ${arcade.calm ? "calm" : ""} ${byTouch ? "by-touch" : ""} ${pad ? "playing" : ""}`}>
        <h1 class="unseen">Quadcade</h1>
        <div class="room">
          <div class="game" inert={Boolean(panel)}>
            <Bars bars={aside ? [...top, [gap, ...aside, gap]] : top} />
            <div class="stage">
              {playfield && (
                <PlayfieldView
                  playfield={playfield}
                  byTouch={byTouch}
                  covered={covered}
                  stick={thumbs.stick}
                  onPoint={(pointer) => arcade.point(pointer)}
                />
              )}
              {banner && !panel && <BannerView key={banner.text} {...banner} />}
              {notice && !panel && <p class={isNoticeLow(page) ? "notice low" : "notice"}>{notice}</p>}
              {steered && <TouchView pad={steered} thumbs={thumbs} takesDrags={playfield?.scene.takesDrags} />}
            </div>
            <Bars bars={bottom} />
          </div>
          {panel && <PanelView panel={panel} onFocus={(id) => id !== focus && arcade.focusOn(id)} />}
          {notice && panel && <p class="notice">{notice}</p>}
        </div>
        {/* Under the thumbs there is room only for the way out. The pause menu has the rest. */}
        <KeyBar keys={pad ? keys.filter((shortcut) => shortcut.keys.includes("escape")) : keys} />
      </div>
    </PaletteInUse.Provider>
  );
}
