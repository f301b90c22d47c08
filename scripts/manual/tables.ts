// The manual's tables that are made from the rules' rows, by the names that mark them on a page.

import { difficulties } from "../../src/core/rules.ts";
import { tuning as conquestTuning } from "../../src/games/conquest/levels/tuning.ts";
import { warTuning } from "../../src/games/conquest/levels/war.ts";
import { groundNames, grounds } from "../../src/games/conquest/rules/land.ts";
import { type Commander, commanders, mapKinds, tempers } from "../../src/games/conquest/rules/war/rows.ts";
import { bosses } from "../../src/games/invaders/levels/onslaught/bosses.ts";
import { sectors } from "../../src/games/invaders/levels/onslaught/sectors.ts";
import { species } from "../../src/games/invaders/levels/onslaught/species.ts";
import { upgrades } from "../../src/games/invaders/levels/onslaught/upgrades.ts";
import { listings } from "../../src/games/listings.ts";
import { depthTitles, expeditionSetup, expeditionTuning } from "../../src/games/raid/levels/expedition.ts";
import { boonRows } from "../../src/games/raid/rules/expedition/boons.ts";
import { buildingRows, heroRows, spellRows, troopRows } from "../../src/games/raid/rules/kinds.ts";
import type { Weapon } from "../../src/games/raid/rules/stats.ts";
import { charms, supplies, weapons } from "../../src/games/rescue/levels/haunt/gear.ts";
import { dangers } from "../../src/games/rescue/levels/haunt/hazards.ts";
import { hauntSetup } from "../../src/games/rescue/levels/haunt/index.ts";
import { foes } from "../../src/games/rescue/levels/haunt/monsters.ts";
import { breeds } from "../../src/games/rescue/levels/haunt/puppies.ts";
import { capitalised } from "../../src/stage/words.ts";

/** A row's keys are the heads of its columns. */
type Row = Record<string, string | number>;
export type Table = Row[];

function each<Id extends string, Kind>(rows: Readonly<Record<Id, Kind>>, row: (kind: Kind, id: Id) => Row): Table {
  return (Object.keys(rows) as Id[]).map((id) => row(rows[id], id));
}

function code(text: string): string {
  return `\`${text}\``;
}

/** What a bot calls the things of each group, with a player's name wherever that differs. */
function ids(groups: Record<string, Record<string, { title: string }>>): Table {
  const letters = (text: string): string => text.replace(/^The | /g, "").toLowerCase();
  return each(groups, (rows, group) => ({
    Of: group,
    Ids: Object.entries(rows)
      .map(([id, { title }]) => (letters(id) === letters(title) ? code(id) : `${code(id)} (${title})`))
      .join(", "),
  }));
}

function onslaught(): Record<string, Table> {
  const parts: string[] = bosses.flatMap((boss) => boss.parts.map(({ kind }) => kind));
  const aliens = Object.fromEntries(Object.entries(species).filter(([kind]) => !parts.includes(kind)));
  return {
    "onslaught sectors": sectors.map(({ number, title, about, toughness }) => ({
      Sector: `${number}. ${title}`,
      "What differs": about,
      "Boss's health": `×${toughness}`,
    })),
    "onslaught aliens": each(aliens, (row) => ({
      Alien: row.title,
      Health: row.health,
      Points: row.worth,
      Does: row.about,
    })),
    "onslaught bosses": bosses
      .map(({ parts: [core] }) => species[core.kind])
      .map((row) => ({ Boss: row.title, Health: row.health, Points: row.worth, "The catch": row.about })),
    "onslaught upgrades": each(upgrades, ({ title, about }) => ({ Upgrade: title, Does: about })),
    "onslaught ids": ids({
      Twists: Object.fromEntries(sectors.map((sector) => [sector.twist, sector])),
      Aliens: aliens,
      "Bosses, each before its parts": Object.fromEntries(parts.map((kind) => [kind, species[kind]])),
      Upgrades: upgrades,
    }),
  };
}

function expedition(): Record<string, Table> {
  const { prices, depths, arsenal } = expeditionSetup({ mode: "expedition" }).expedition;
  const { buildings, troops, spells, heroes } = expeditionTuning;
  const range = ({ blind, range }: Weapon): string => (blind ? `${blind} to ${range}` : String(range));
  return {
    "expedition depths": depths.map(({ number, levy, cap }) => ({
      Depth: `${number}. ${depthTitles[number - 1]}`,
      Levy: levy,
      Cap: cap,
      "First met": Object.keys(arsenal)
        .filter((kind) => arsenal[kind].from === number)
        .map((kind) => buildingRows[kind].title)
        .concat(depths.find(({ ramparts }) => ramparts !== "none").number === number ? buildingRows.rampart.title : [])
        .concat(depths.find(({ wardstones }) => wardstones).number === number ? buildingRows.wardstone.title : [])
        .join(", "),
    })),
    "expedition heroes": each(heroRows, ({ title, about }, id) => ({
      Hero: title,
      Health: heroes[id].health,
      Is: about,
    })),
    "expedition troops": each(troopRows, ({ title, goesFor, about }, id) => ({
      Troop: title,
      Gold: prices[id],
      Health: troops[id].health,
      "Goes for": capitalised(goesFor),
      Is: about,
    })),
    "expedition spells": each(spellRows, ({ title, about }, id) => ({
      Spell: title,
      Gold: prices[id],
      Radius: spells[id].radius,
      Lasts: `${spells[id].seconds} s`,
      Does: about,
    })),
    "expedition buildings": each(buildingRows, ({ title, about, role, weakTo = "" }, id) => ({
      Kind: title,
      Health:
        role === "hall" ? `${depths[0].hall.toLocaleString("en")} and up` : role === "trap" ? "" : buildings[id].health,
      Range: buildings[id].weapon ? range(buildings[id].weapon) : "",
      Does: about,
      "Weak to": capitalised(weakTo),
    })),
    "expedition boons": each(boonRows, ({ title, about }) => ({ Boon: title, Does: about })),
    "expedition ids": ids({
      Heroes: heroRows,
      Troops: troopRows,
      Spells: spellRows,
      Buildings: buildingRows,
      Boons: boonRows,
    }),
    "village letters": each(buildingRows, ({ title, letter }, id) => ({
      Building: title,
      Letter: letter && code(letter),
      Size: `${buildings[id].width}x${buildings[id].height}`,
    })).filter(({ Letter }) => Letter),
  };
}

function war(): Record<string, Table> {
  const { towns, tower, forge, pace, powers } = warTuning;
  const cities = {
    ...Object.fromEntries(towns.map((town, index) => [`Town of level ${index + 1}`, town])),
    Tower: tower,
    Forge: forge,
  };
  const strengths: Partial<Record<Commander, string>> = {
    storm: ` Its radius is ${powers.storm.strength}.`,
    turn: ` It turns ${powers.turn.strength}.`,
  };
  return {
    "war land": groundNames.map((name) => {
      const { title, letter, barrier, about } = grounds[name];
      return { Ground: title, Letter: code(letter), Pace: barrier ? "" : pace[name], Is: about };
    }),
    "war cities": each(cities, (city, name) => ({
      City: name,
      Costs: city.cost,
      Growth: city.growth * conquestTuning.growth,
      Limit: city.cap * conquestTuning.cap,
      "Attackers to kill a defender": city.walls,
      Shoots: `${city.range} units, every ${city.interval} s`,
    })),
    "war commanders": each(commanders, ({ title, about }, id) => ({
      Commander: title,
      Losses: powers[id].losses,
      Warning: `${powers[id].warning} s`,
      Lasts: powers[id].seconds ? `${powers[id].seconds} s` : "",
      Power: about + (strengths[id] ?? ""),
    })),
    "war ids": ids({ Commanders: commanders, Tempers: tempers, Maps: mapKinds }),
  };
}

function haunt(): Record<string, Table> {
  const { recipes, tuning } = hauntSetup({ mode: "haunt" });
  const ware = ({ title, price, about }: { title: string; price: number; about: string }): Row => ({
    Ware: title,
    Coins: price,
    Does: about,
  });
  return {
    "haunt difficulties": difficulties.map((difficulty) => {
      const { hero, crowding, toughness, tempo, heartChance, lick, landing } = hauntSetup({
        mode: "haunt",
        difficulty,
      }).tuning;
      return {
        Difficulty: capitalised(difficulty),
        Hearts: hero.health,
        "Monsters: number, health, reload rate": `×${crowding}, ×${toughness}, ×${tempo}`,
        "A fight leaves a heart": `${heartChance}%`,
        "A rescue heals": lick,
        "The stairs heal": landing,
      };
    }),
    "haunt floors": recipes.map(({ number, theme, rooms, toughness, markup, newcomers }) => ({
      Floor: `${number}. The ${theme}`,
      Rooms: rooms.join(" to "),
      "Monsters' health": `×${toughness}`,
      Prices: `×${markup}`,
      "First met": newcomers.map((kind) => foes[kind].title).join(", "),
    })),
    "haunt puppies": each(breeds, ({ name, title, about }) => ({ Puppy: `${name} the ${title}`, Job: about })),
    "haunt monsters": each(foes, ({ title, letter, health, points, about }) => ({
      Monster: title,
      Letter: code(letter),
      Health: health,
      Points: points,
      "The answer": about,
    })),
    "haunt hazards": each(dangers, ({ title, about }) => ({ Hazard: title, Does: about })),
    "haunt wares": [
      ...each(supplies, (row, id) => ware({ ...row, price: tuning.prices[id] })),
      ...each({ ...weapons, ...charms }, ware),
    ],
    "haunt ids": ids({ Breeds: breeds, Monsters: foes, Supplies: supplies, Weapons: weapons, Charms: charms }),
  };
}

export const tables: Record<string, Table> = { ...onslaught(), ...expedition(), ...war(), ...haunt() };
for (const { name, medals } of listings) {
  tables[`${name} medals`] = (await medals()).map(({ title, metal, text, look = "" }) => ({
    Medal: title,
    Metal: capitalised(metal),
    "To earn it": text,
    Unlocks: look,
  }));
}
