import { at } from "../../../../../core/lists.ts";
import { distance, squaredDistance } from "../../../../../core/maths.ts";
import { idle } from "../../orders.ts";
import { CITY_RADIUS } from "../../setup.ts";
import type { CityView, ConquestView } from "../../view.ts";
import { fabricOf } from "../estates.ts";
import type { SideView, WarView } from "../view.ts";

/** What a mind makes of one city. */
export interface Report {
  city: CityView;
  /** Its people who have no orders. */
  idle: number;
  /** The might that it takes to kill one of them. */
  toughness: number;
  /** Of our team's troops, those on their way to it. */
  ours: number;
  /** The might of our enemies' troops on their way to it, other than its owner's. */
  threat: number;
  /** Seconds until the first of that arrives, and the last. */
  alarm: number;
  allClear: number;
  /** If an enemy holds it, that team's troops on their way to it. */
  relief: number;
  /** Seconds to the nearest enemy city. */
  front: number;
  /** If it is ours, the people that it can do without. Below 0, those that it needs. */
  spare: number;
}

/** The battle as one side sees it. */
export class Outlook {
  readonly reports: Report[];
  readonly own: Report[];
  readonly hostile: Report[];
  readonly us: SideView;
  /** Of each city's troops. */
  private readonly speeds: number[];

  constructor(
    readonly view: ConquestView,
    readonly war: WarView,
  ) {
    this.us = at(war.sides, view.side);
    this.speeds = view.cities.map(({ kind }) => view.figures.troops[kind].speed);
    this.reports = view.cities.map((city) => {
      const toughness = city.walls * this.mightOf(city);
      return {
        city,
        idle: idle(city),
        toughness,
        ours: 0,
        threat: 0,
        alarm: Infinity,
        allClear: 0,
        relief: 0,
        front: Infinity,
        spare: 0,
      };
    });
    this.own = this.reports.filter(({ city }) => city.owner === "player");
    this.hostile = this.reports.filter(({ city }) => city.owner === "enemy");
    for (const { side, to, eta } of view.troops) if (to !== null) this.expect(side, to, 1, eta);
    for (const from of view.cities) {
      for (const { to, count } of from.columns) {
        if (to !== null && from.side !== null)
          this.expect(from.side, to, count, this.journey(from, at(view.cities, to)));
      }
    }
    for (const report of this.reports) {
      const journeys = at(war.journeys, report.city.id);
      for (const { city } of this.hostile) report.front = Math.min(report.front, journeys[city.id] ?? 0);
      report.front /= view.figures.troops.standard.speed;
    }
  }

  mightOf({ side }: CityView): number {
    return side === null ? 1 : (this.war.sides[side]?.might ?? 1);
  }

  /** Seconds from one city's gate to another's walls. */
  journey(from: CityView, to: CityView): number {
    return (this.war.journeys[from.id]?.[to.id] ?? 0) / (this.speeds[from.id] ?? 1);
  }

  /** Seconds that an army takes to leave a city, or to pass any place. */
  passing(count: number): number {
    const { rank, interval } = this.view.figures.gate;
    return Math.min(count, rank) * interval;
  }

  /** The shots that a city gets at an army of this size which comes to attack it. */
  shots(city: CityView, count: number): number {
    return this.volleys(city, city.range - CITY_RADIUS, this.passing(count));
  }

  /** The shots that enemy cities get at an army that takes `passing` seconds to go by, were its way straight. */
  gauntlet(from: CityView, to: CityView, passing: number): number {
    const length = distance(from, to);
    let shots = 0;
    for (const { city } of this.hostile) {
      const along = ((city.x - from.x) * (to.x - from.x) + (city.y - from.y) * (to.y - from.y)) / length;
      const reach = Math.sqrt(Math.max(0, city.range * city.range - squaredDistance(from, city) + along * along));
      const stretch = Math.min(length - CITY_RADIUS, along + reach) - Math.max(CITY_RADIUS, along - reach);
      if (stretch > 0) shots += this.volleys(city, stretch, passing);
    }
    return shots;
  }

  isShielded({ id }: CityView, inSeconds: number): boolean {
    return this.war.powers.some(({ power, city, seconds }) => power === "shield" && city === id && seconds > inSeconds);
  }

  /** The shots that a city gets at an army which has to walk `stretch` within its range. */
  private volleys(city: CityView, stretch: number, passing: number): number {
    return (passing + stretch / this.view.figures.troops.fast.speed) / fabricOf(this.war.figures, city).interval;
  }

  private expect(side: number, to: number, count: number, seconds: number): void {
    const report = at(this.reports, to);
    const { team, might } = at(this.war.sides, side);
    const holder = report.city.side;
    if (team === this.us.team) {
      report.ours += count;
    } else if (holder !== null && at(this.war.sides, holder).team === team) {
      report.relief += count;
    } else {
      report.threat += count * might;
      report.alarm = Math.min(report.alarm, seconds);
      report.allClear = Math.max(report.allClear, seconds);
    }
  }
}

/** A city's idle people after some seconds of growing. */
export function grown({ city, idle }: Report, seconds: number): number {
  return Math.max(idle, Math.min(city.cap, idle + city.growth * seconds));
}

export function isFriendly({ owner }: CityView): boolean {
  return owner === "player" || owner === "ally";
}
