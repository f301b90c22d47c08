import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Arcade } from "../arcade/arcade.ts";
import type { Banner } from "../stage/cue.ts";
import { keyLabel } from "../stage/input.ts";
import { lighter } from "../stage/palette.ts";
import type { Frame, Panel, Shortcut } from "../stage/screen.ts";
import type { Widget } from "../stage/widget.ts";
import { ShotView } from "./shot-view.tsx";
import { Lettering, widgetViews } from "./widget-view.tsx";

function Bars({ bars = [] }: { bars?: Widget[][] }): VNode {
  return (
    <div>
      {bars.map((widgets, index) => (
        <div key={index} class="bar">
          {widgetViews(widgets)}
        </div>
      ))}
    </div>
  );
}

function BannerView({ text, detail, colour }: Banner): VNode {
  return (
    <div class="banner">
      <Lettering text={text} colours={[lighter(colour), colour]} />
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
      <div class={panel.bare ? "hall" : "panel"} role="dialog" aria-label={name} onFocusIn={follow}>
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

export function PageView({ frame: { page, focus, notice }, arcade }: { frame: Frame; arcade: Arcade }): VNode {
  const { top, bottom, shot, banner, panel, keys } = page;
  useLayoutEffect(() => syncFocus(focus));
  return (
    <div class={arcade.calm ? "arcade calm" : "arcade"}>
      <h1 class="unseen">Quadcade</h1>
      <div class="room">
        <div class="game" inert={Boolean(panel)}>
          <Bars bars={top} />
          <div class="stage">
            {shot && <ShotView shot={shot} onPoint={(pointer) => arcade.point(pointer)} />}
            {banner && !panel && <BannerView key={banner.text} {...banner} />}
            {notice && !panel && <p class="notice">{notice}</p>}
          </div>
          <Bars bars={bottom} />
        </div>
        {panel && <PanelView panel={panel} onFocus={(id) => id !== focus && arcade.focusOn(id)} />}
        {notice && panel && <p class="notice">{notice}</p>}
      </div>
      <KeyBar keys={keys} />
    </div>
  );
}
