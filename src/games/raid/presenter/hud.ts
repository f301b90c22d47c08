import { MOST_STARS } from "../../../core/rules.ts";
import { keyLabel } from "../../../stage/input.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Portrait } from "../../../stage/portrait.ts";
import type { Art } from "../../../stage/scene.ts";
import type { Hud } from "../../../stage/screen.ts";
import { cycle } from "../../../stage/sprite.ts";
import { type Button, gap, group, text, type Widget } from "../../../stage/widget.ts";
import { clockTime, figure } from "../../../stage/words.ts";
import { ownPart } from "../../players.ts";
import type { Seat } from "../../ui.ts";
import { art } from "../art/index.ts";
import { healthColour, type Player, type RaidLooks, seatColours, spellGlyphs } from "../art/looks.ts";
import { troopArt } from "../art/troops.ts";
import type { ExpeditionView } from "../rules/expedition/view.ts";
import type { RaidKinds, RaidView } from "../rules/index.ts";
import { type HeroKind, isHero, isSpell, type SpellKind, type TroopKind } from "../rules/kinds.ts";
import { colourOf } from "./advice.ts";
import { gateAction } from "./bindings.ts";
import { countOf, isSiege, spellsIn, troopsIn } from "./cards.ts";
import type { Controls } from "./controls.ts";
import { names, percent, specials } from "./words.ts";

const HURRY_SECONDS = 30;
const FLAG_GLYPH = "|>";
/** As much of a title as leaves room for the figures in 80 columns. */
const TITLE_LETTERS = 16;

function portraitOf(of: RaidLooks["portrait"]["of"]): Portrait {
  const look = { look: "portrait", x: 0, y: 0, of };
  return { art: art as unknown as Art, look };
}

/** How long a spell on the whole village has to go, in words; null if it is not at work. */
function timeLeftOf(view: RaidView, spell: SpellKind): string | null {
  if (spell === "rage" && view.lastingRage) return [view.hero, ...view.troops].some((one) => one?.raging) ? "on" : null;
  const aura = view.auras.find((each) => each.spell === spell && each.zone === null);
  return aura ? `${Math.ceil(aura.seconds)}s` : null;
}

function standingOf({ timeLimit, seconds, destruction, stars, expedition }: RaidView): Widget[] {
  const left = Math.min(expedition?.givesUpIn ?? Infinity, (timeLimit ?? Infinity) - seconds);
  const hurry = left <= HURRY_SECONDS;
  return [
    { type: "meter", label: percent(destruction), pip: "star", value: stars, max: MOST_STARS, colour: colour.gold },
    {
      type: "stat",
      label: "",
      value: clockTime(timeLimit === null ? seconds : Math.ceil(left)),
      colour: hurry ? colour.red : colour.white,
    },
  ];
}

function purseOf({ purse, cap, spent, looted, banners, mostBanners }: ExpeditionView): Widget[] {
  const lives: Widget = {
    type: "meter",
    label: "Banners",
    pip: "heart",
    value: banners,
    max: mostBanners,
    colour: colour.red,
  };
  return [
    ...(mostBanners > 1 ? [lives] : []),
    gap,
    { type: "stat", label: "Gold", value: figure(purse), colour: colour.gold },
    {
      type: "stat",
      label: "Cap",
      value: `${spent}/${cap}`,
      colour: cap - spent < purse ? colour.orange : colour.silver,
    },
    { type: "stat", label: "Loot", value: String(looted), colour: colour.lime },
  ];
}

/** Undefined in a game for one. */
export function playerIn({ view, nameOf }: Seat<RaidKinds, RaidLooks>, seat: number): Player | undefined {
  return (view.expedition?.heroes.length ?? 0) > 1
    ? { name: nameOf(seat), colour: cycle(seatColours, seat) }
    : undefined;
}

/** The bars of one moment. */
export class Bars {
  private readonly view: RaidView;

  constructor(
    private readonly seat: Seat<RaidKinds, RaidLooks>,
    private readonly controls: Controls,
  ) {
    this.view = seat.view;
  }

  /** `beside` has those of the other person at this screen. */
  hud(beside: Bars[]): Hud {
    const { view } = this;
    const { hero, expedition } = view;
    const troops = troopsIn(view).map((troop) => this.card(troop));
    const spells = spellsIn(view).map((spell) => this.card(spell));
    const title: Widget = {
      type: "text",
      text: [...view.title].slice(0, TITLE_LETTERS).join(""),
      colour: colour.white,
    };
    if (expedition) {
      const depth: Widget = { type: "stat", label: "", value: view.levels > 1 ? `${view.level}/${view.levels}` : "" };
      const { mark } = expedition;
      const record: Widget = { type: "stat", label: "To beat", value: figure(mark?.score ?? 0), colour: colour.pink };
      return {
        top: [[title, mark ? record : depth, ...purseOf(expedition), ...standingOf(view)]],
        bottom:
          beside.length > 0
            ? this.together(beside, expedition)
            : [troops, [...spells, gap, ...this.orders(expedition)]],
      };
    }

    const level: Widget[] =
      view.levels > 1 ? [{ type: "stat", label: "Level", value: `${view.level}/${view.levels}` }] : [];
    const standing: Widget[] = [
      ...standingOf(view),
      { type: "stat", label: "Score", value: figure(view.score), colour: colour.gold },
    ];
    const choices = view.heroChoices.length > 1 || !hero ? view.heroChoices : [];
    const heroes = choices.map((kind) => this.heroButton(kind, kind, names[kind]));
    if (isSiege(view)) {
      const lead = hero ? [this.heroButton(hero.kind, hero.kind, `Lead ${names[hero.kind]}`)] : heroes;
      const row = [...lead, ...this.health(""), ...(hero ? this.powers(hero.kind) : []), gap, ...spells];
      return { top: [[title, ...level, gap, ...standing]], bottom: [troops, row] };
    }
    const summons: Widget[] =
      hero || this.seat.watching ? [] : [{ type: "text", text: "Choose a hero:", colour: colour.gold }];
    const lead =
      hero && heroes.length === 0
        ? [...this.health(names[hero.kind]), ...this.powers(hero.kind)]
        : [...summons, ...heroes, ...this.health("")];
    const [status, reserves] = [
      [...lead, gap, ...level, ...standing],
      [...troops, gap, ...spells],
    ];
    // A replay's own controls take the place of the bottom bar.
    return this.seat.watching ? { top: [status, reserves] } : { top: [status], bottom: [reserves] };
  }

  private button(action: string, label: string, shade: Colour, more: Partial<Button>): Button {
    const { controls, seat } = this;
    const onPress = (): void => controls.act(action);
    return {
      type: "button",
      id: action,
      label,
      key: seat.keyFor(action),
      colour: shade,
      chosen: controls.card === action,
      onPress,
      ...more,
    };
  }

  private card(ware: TroopKind | SpellKind): Button {
    const { view, seat } = this;
    const count = countOf(view, ware);
    const lasting = isSpell(ware) ? timeLeftOf(view, ware) : null;
    const glyph = isSpell(ware) ? spellGlyphs[ware] : troopArt[ware].letters[0];
    const card = this.button(ware, names[ware], colourOf(ware), {
      portrait: portraitOf(ware),
      stock: { glyph, price: view.expedition?.prices[ware], left: lasting ?? `×${count}` },
      spent: count === 0 && !lasting,
    });
    if (isSpell(ware)) return lasting ? { ...card, chosen: true } : card;
    if (isSiege(view)) return card;
    return { ...card, key: view.gates.map((_, gate) => keyLabel(seat.keyFor(gateAction(ware, gate)) ?? "")).join("") };
  }

  private heroButton(action: string, kind: HeroKind, label: string): Button {
    const { hero } = this.view;
    const { card } = this.controls;
    const led = hero?.kind === kind && hero.health > 0 && (!card || !isSiege(this.view));
    return this.button(action, label, colourOf(kind), {
      portrait: portraitOf(kind),
      chosen: card === kind || led,
      spent: hero?.health === 0,
    });
  }

  private health(label: string): Widget[] {
    const { hero } = this.view;
    if (!hero) return [];
    const { health, maxHealth } = hero;
    const meter: Widget = {
      type: "meter",
      label,
      value: Math.min(health, maxHealth),
      max: maxHealth,
      colour: healthColour(health / maxHealth),
    };
    return health > maxHealth
      ? [meter, { type: "text", text: `+${Math.ceil(health - maxHealth)}`, colour: colour.aqua }]
      : [meter];
  }

  /** A power that is resting shows its seconds, and one that cannot be used an empty ring. */
  private power(action: string, name: string, of: RaidLooks["portrait"]["of"], shade: Colour, wait: number): Button {
    const state = wait === 0 ? "●" : wait === Infinity ? "○" : Math.ceil(wait);
    return this.button(action, `${name} ${state}`, shade, { portrait: portraitOf(of), spent: wait > 0 });
  }

  private powers(kind: HeroKind): Button[] {
    const { hero } = this.view;
    const { name, emblem } = specials[kind];
    const special = this.power("special", name, emblem, colour.sky, hero?.health ? hero.cooldown : Infinity);
    if (hero ? hero.ironFist === "none" : kind !== "king") return [special];
    const fist = this.power(
      "ironFist",
      "Fist",
      "ironFist",
      colour.orange,
      hero?.health && hero.ironFist === "ready" ? 0 : Infinity,
    );
    return [special, { ...fist, chosen: hero?.ironFist === "active" }];
  }

  private heroOrders({ heroes }: ExpeditionView): Button[] {
    const kind = this.view.hero?.kind ?? heroes[this.view.seat] ?? "king";
    return [this.heroButton("hero", kind, names[kind]), ...this.powers(kind)];
  }

  private flag({ flag }: ExpeditionView): Button {
    return this.power("flag", "Flag", "flag", colour.gold, flag.rest);
  }

  /** All are there from the start, so that no button moves under the pointer. */
  private orders(expedition: ExpeditionView): Button[] {
    const retreat = this.button("retreat", "Retreat", colour.silver, { portrait: portraitOf("retreat") });
    return [...this.heroOrders(expedition), this.flag(expedition), retreat];
  }

  /** The purse is shared, and so are the cards and the flag. Below them each has the card in hand, and a hero. */
  private together(beside: Bars[], expedition: ExpeditionView): Widget[][] {
    const all = [this, ...beside];
    const pointing = all.find(({ seat }) => seat.device.pointer) ?? this;
    const flagKeys = new Set(all.flatMap(({ seat }) => seat.keyFor("flag") ?? []).map(keyLabel));
    const { rest } = expedition.flag;
    const stock = { glyph: FLAG_GLYPH, left: rest > 0 ? `${Math.ceil(rest)}s` : "" };
    const cards = [
      ...[...troopsIn(this.view), ...spellsIn(this.view)].map((ware) => pointing.card(ware)),
      { ...pointing.flag(expedition), label: "Flag", key: [...flagKeys].join("|"), stock },
    ].map((card) => ({ ...card, chosen: all.some(({ controls }) => controls.card === card.id) }));
    return [cards, all.flatMap((bars) => [gap, bars.part(expedition)]).slice(1)];
  }

  private part(expedition: ExpeditionView): Widget {
    const { seat, view } = this;
    const { card } = this.controls;
    const name = seat.nameOf(view.seat);
    const held = card === null || card === "flag" || isHero(card) ? undefined : this.card(card);
    const hand = this.button("next", held?.label ?? "Troops", held?.colour ?? colour.silver, {
      portrait: held?.portrait ?? portraitOf("barbarian"),
      stock: { glyph: held?.stock?.glyph ?? "--", left: "" },
      spent: !held,
    });
    return group(
      text(name, cycle(seatColours, view.seat)),
      ...ownPart(seat, name, [hand, ...this.heroOrders(expedition)]),
    );
  }
}
