import { clamp } from "../../../../core/maths.ts";
import { type Ground, groundOf, TILE } from "../../rules/land.ts";
import type { Season } from "../../rules/setup.ts";
import type { Country } from "./looks.ts";

/** A country's tiles, as both painters ask about them. Beyond its edge, the last tile goes on. */
export class Tiles {
  readonly columns: number;
  readonly rows: number;
  /** A level of the night has no land of its own, and borrows winter's. */
  readonly season: Season;
  private readonly grounds: Ground[];

  constructor({ land, season }: Country) {
    this.columns = land[0]?.length ?? 0;
    this.rows = land.length;
    this.season = season === "night" ? "winter" : season;
    this.grounds = [...land.join("")].map((letter) => groundOf(letter) ?? "open");
  }

  at(column: number, row: number): Ground {
    return this.grounds[clamp(row, 0, this.rows - 1) * this.columns + clamp(column, 0, this.columns - 1)] ?? "open";
  }

  /** Whether a bridge or a road goes on from a tile to its neighbour. */
  isPaved(column: number, row: number): boolean {
    const isInside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return isInside && ["road", "bridge", "pass"].includes(this.at(column, row));
  }

  /** The water beneath a bridge is that of its neighbours. */
  beneath(column: number, row: number): Ground {
    const ground = this.at(column, row);
    if (ground !== "bridge") return ground;
    const around = [-1, 1].flatMap((step) => [this.at(column + step, row), this.at(column, row + step)]);
    return around.includes("sea") ? "sea" : "river";
  }

  /** How much of these grounds lies at a place: 1 in the middle of such a tile, and a half at its edge. It rounds corners. */
  cover(wanted: readonly Ground[]): (x: number, y: number) => number {
    const { columns, rows } = this;
    const has = this.grounds.map((_, tile) =>
      Number(wanted.includes(this.beneath(tile % columns, Math.floor(tile / columns)))),
    );
    const sample = (column: number, row: number): number =>
      has[clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1)] ?? 0;
    return (x, y) => {
      const column = Math.floor(x / TILE - 0.5);
      const row = Math.floor(y / TILE - 0.5);
      const across = x / TILE - 0.5 - column;
      const down = y / TILE - 0.5 - row;
      const upper = sample(column, row) * (1 - across) + sample(column + 1, row) * across;
      const lower = sample(column, row + 1) * (1 - across) + sample(column + 1, row + 1) * across;
      return upper * (1 - down) + lower * down;
    };
  }
}
