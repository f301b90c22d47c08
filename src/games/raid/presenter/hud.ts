import { MOST_STARS } from "../../../core/rules.ts";
import { keyLabel } from "../../../stage/input.ts";
import { type Colour, colour } from "../../../stage/palette.ts";
import type { Hud } from "../../../stage/screen.ts";
import { type Button, gap, type Widget } from "../../../stage/widget.ts";
import { clockTime, figure } from "../../../stage/words.ts";
import type { Seat } from "../../ui.ts";
import { healthColour, poseRamps, type RaidLooks, spellColours } from "../art/looks.ts";
import { cardOrder, inkOf, troopArt } from "../art/troops.ts";
import type { RaidKinds, RaidView } from "../rules/index.ts";
import { commonSpells, type SpellKind } from "../rules/kinds.ts";
import { gateAction } from "./bindings.ts";
import { type Controls, isSiege } from "./controls.ts";
import { names, percent, specials } from "./words.ts";

const HURRY_SECONDS = 30;

function readiness(ready: boolean): string {
  return ready ? "●" : "○";
}

/** How long a spell on the whole village has to go, in words; null if it is not at work. */
function timeLeftOf(view: RaidView, spell: SpellKind): string | null {
  if (spell === "rage" && view.lastingRage) return [view.hero, ...view.troops].some((one) => one?.raging) ? "on" : null;
  const aura = view.auras.find((each) => each.spell === spell && each.zone === null);
  return aura ? `${Math.ceil(aura.seconds)}s` : null;
}

export function hudOf({ view, keyFor, watching }: Seat<RaidKinds, RaidLooks>, controls: Controls): Hud {
  const { hero, timeLimit, seconds } = view;
  const siege = isSiege(view);
  const button = (action: string, label: string, shade: Colour, state: Partial<Button> = {}): Button => ({
    type: "button",
    id: action,
    label,
    key: keyFor(action),
    colour: shade,
    chosen: controls.card === action,
    onPress: () => controls.act(action),
    ...state,
  });

  const choices = view.heroChoices.length > 1 || !hero ? view.heroChoices : [];
  const heroButtons = choices.map((kind) =>
    button(kind, names[kind], poseRamps.rest[0], { chosen: controls.card === kind || hero?.kind === kind }),
  );
  if (siege && hero) {
    heroButtons.push(
      button(hero.kind, `Lead ${names[hero.kind]}`, poseRamps.rest[0], {
        chosen: !controls.card && hero.health > 0,
        spent: hero.health === 0,
      }),
    );
  }

  const health: Widget[] = [];
  const powers: Widget[] = [];
  if (hero) {
    const shade = healthColour(hero.health / hero.maxHealth);
    const label = siege || choices.length === 0 ? names[hero.kind] : "";
    const surplus = Math.ceil(hero.health - hero.maxHealth);
    const value = Math.min(hero.health, hero.maxHealth);
    health.push({ type: "meter", label, value, max: hero.maxHealth, colour: shade });
    if (surplus > 0) health.push({ type: "text", text: `+${surplus}`, colour: colour.aqua });
    const ready = hero.health > 0 && hero.cooldown === 0;
    powers.push(button("special", `${specials[hero.kind]} ${readiness(ready)}`, colour.sky, { spent: !ready }));
    const fist = hero.ironFist;
    const fistState = { spent: fist === "spent", chosen: fist === "active" };
    if (fist !== "none")
      powers.push(button("ironFist", `Fist ${readiness(fist === "ready")}`, colour.orange, fistState));
  }

  const troops = cardOrder
    .filter((kind) => view.army[kind])
    .map((kind) => {
      const keys = view.gates.map((_, gate) => keyLabel(keyFor(gateAction(kind, gate)) ?? "")).join("");
      const label = `${troopArt[kind].card ?? names[kind]} ${view.reserves[kind]}`;
      return button(kind, label, inkOf(kind), { spent: view.reserves[kind] === 0, ...(siege ? {} : { key: keys }) });
    });
  const spells = commonSpells.map((spell) => {
    const lasting = timeLeftOf(view, spell);
    const { left } = view.spells[spell];
    const label = `${names[spell]} ${lasting ?? left}`;
    return button(spell, label, spellColours[spell], {
      spent: left === 0,
      chosen: controls.card === spell || lasting !== null,
    });
  });

  const clock = timeLimit === null ? seconds : Math.ceil(timeLimit - seconds);
  const hurry = timeLimit !== null && clock <= HURRY_SECONDS;
  const standing: Widget[] = [
    {
      type: "meter",
      label: percent(view.destruction),
      pip: "star",
      value: view.stars,
      max: MOST_STARS,
      colour: colour.gold,
    },
    { type: "stat", label: "", value: clockTime(clock), colour: hurry ? colour.red : colour.white },
    { type: "stat", label: "Score", value: figure(view.score), colour: colour.gold },
  ];
  const level: Widget[] =
    view.levels > 1 ? [{ type: "stat", label: "Level", value: `${view.level}/${view.levels}` }] : [];

  if (siege) {
    const title: Widget = { type: "text", text: view.title, colour: colour.white };
    return {
      top: [[title, ...level, gap, ...standing]],
      bottom: [troops, [...heroButtons, ...health, ...powers, gap, ...spells]],
    };
  }
  const summons: Widget[] = hero || watching ? [] : [{ type: "text", text: "Choose a hero:", colour: colour.gold }];
  const lead = heroButtons.length > 0 ? [...summons, ...heroButtons, ...health] : [...health, ...powers];
  const [status, reserves] = [
    [...lead, gap, ...level, ...standing],
    [...troops, gap, ...spells],
  ];
  // A replay's own controls take the place of the bottom bar.
  return watching ? { top: [status, reserves] } : { top: [status], bottom: [reserves] };
}
