import type { VNode } from "preact";
import { type Badge, idOf } from "../stage/widget.ts";
import { PortraitView } from "./option-view.tsx";

export function BadgeView({ badge }: { badge: Badge }): VNode {
  const { label, portrait, earned, chosen, onPress } = badge;
  return (
    <button
      type="button"
      class={earned ? "badge earned" : "badge"}
      data-control={idOf(badge)}
      aria-label={`${label}, ${earned ? "earned" : "not earned"}`}
      aria-pressed={chosen}
      onClick={onPress}
    >
      <PortraitView portrait={portrait} />
      <span>{label}</span>
    </button>
  );
}
