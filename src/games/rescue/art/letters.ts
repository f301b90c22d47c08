import { type Colour, colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import { AHEAD, type Facing } from "../rules/facing.ts";
import { furnishings } from "./figures/furniture.ts";
import { puppies } from "./figures/puppies.ts";
import { overWarning, shadeCells } from "./foes.ts";
import { bestiary } from "./haunt/bestiary.ts";
import type { Look, RescueLooks } from "./looks.ts";

// The cast in plain letters, for terminals without colour or without half blocks.

const POINTERS: Readonly<Record<Facing, string>> = { up: "/\\", down: "\\/", left: "<<", right: ">>" };
const SLASHES: Readonly<Record<Facing, [x: number, row: number, text: string]>> = {
  up: [0, -3, ".-~~~~-.\n/      \\"],
  down: [0, 1, "\\      /\n'-....-'"],
  left: [-4, -2, " /\n( \n( \n \\"],
  right: [4, -2, "\\ \n )\n )\n/ "],
};
const SHIELDS: Readonly<Record<Facing, [x: number, row: number, text: string]>> = {
  up: [0, -2, "===="],
  down: [0, 1, "===="],
  left: [-3, -1, "{\n{"],
  right: [2, -1, "}\n}"],
};

/** Centred, with its first line `row` cells down. */
export function spell(pen: Pen, text: string, ink: Colour, x = 0, row = -1, paper?: Colour): void {
  for (const [index, line] of text.split("\n").entries())
    pen.text(x - (line.length >> 1), row + index, line, ink, paper);
}

export const letters = {
  hero(pen: Pen, { facing, walking, swing, hidden, ambush, mood, seat, roll }: RescueLooks["hero"]): void {
    const eyes = seat ? "22" : "@@";
    const legs = walking ? cycle(["/ ", " \\"], pen.time * 6) : "/\\";
    const body = facing === "left" ? `<${legs} ` : facing === "right" ? ` ${legs}>` : ` ${POINTERS[facing]} `;
    const head = mood === "hurt" || mood === "fallen" ? "(xx)" : mood === "blinking" ? `*${eyes}*` : `(${eyes})`;
    if (hidden) spell(pen, `|o===|\n| ${ambush ? "@@" : ".."} |`, colour.sky);
    else if (roll) spell(pen, `/${eyes}\\\n\\${eyes}/`, colour.ink, 0, -1, colour.white);
    else spell(pen, `${head}\n${body}`, colour.ink, 0, -1, mood === "hurt" ? colour.red : colour.gold);
    if (!swing || swing.progress > 0.7) return;
    const [x, row, text] = SLASHES[swing.facing];
    spell(pen, text, colour.white, x, row);
  },
  monster(pen: Pen, monster: Look<"monster">): void {
    const { kind, facing, action, guarding, flying, guise, warded, struck, health, maxHealth } = monster;
    const {
      letters: [text, ink],
      aloft,
      towering,
    } = bestiary[kind];
    // However tall, it stands with its feet on its own row.
    const top = 1 - text.split("\n").length;
    if (flying && aloft && guise !== "mist") spell(pen, cycle(aloft.letters, pen.time * 5), ink);
    else if (flying) spell(pen, text.toLowerCase().replace(/[^a-z\s]/g, "."), colour.steel, 0, top);
    else spell(pen, text, struck ? colour.ink : ink, 0, top, struck ? colour.white : colour.ink);
    const sign =
      action === "windup"
        ? "!!"
        : action === "dazed"
          ? "**"
          : warded
            ? "[+]"
            : health < maxHealth && !towering
              ? String(Math.ceil(health))
              : "";
    const [x, row, edge] = SHIELDS[facing];
    if (guarding) spell(pen, edge, colour.gold, x, row);
    spell(pen, sign, colour.red, 0, top - 1);
  },
  swarm(pen: Pen, { spread }: Look<"swarm">): void {
    for (const way of Object.values(AHEAD)) spell(pen, "^v^", colour.magenta, 20 * spread * way.x, 7 * spread * way.y);
  },
  downfall(pen: Pen, { kind, age }: Look<"downfall">): void {
    const lines = bestiary[kind].letters[0].split("\n");
    const crumbled = lines.map((line, row) => (row + 1 < age * (lines.length + 1) ? line.replace(/\S/g, ".") : line));
    spell(pen, crumbled.join("\n"), colour.gold, 0, 1 - lines.length);
  },
  warning(pen: Pen, warning: Look<"warning">): void {
    overWarning(pen, warning, shadeCells(pen));
  },
  piece(pen: Pen, { kind, struck, health }: Look<"piece">): void {
    const { letters: text, splinters } = furnishings[kind];
    // Only a curtain is still there once it is torn.
    spell(pen, health === 0 ? "====\n[  ]" : text, splinters[0] ?? colour.tan, Number(struck), -1, colour.ink);
  },
  item(pen: Pen, { kind }: Look<"item">): void {
    if (kind === "bed") spell(pen, "|o===|\n|    |", colour.sky);
    else if (kind === "coin") spell(pen, cycle(["$", "$", "|"], pen.time * 5), colour.gold, 0, 0);
    else spell(pen, kind === "gem" ? "<>" : "<3", kind === "gem" ? colour.aqua : colour.red, 0, 0);
  },
  puppy(pen: Pen, { home, pose, phase, name }: Look<"puppy">): void {
    const tail = cycle(["/", "_"], (pen.time + phase) * 4);
    spell(pen, pose === "caged" ? "|U.U|" : `U.U${tail}`, puppies[home].coat, 0, 0);
    if (name) spell(pen, `<3\n\n${name}`, colour.pink, 0, -1);
  },
  pillar(pen: Pen): void {
    spell(pen, "####\n####", colour.steel);
  },
  door(pen: Pen, { side, open }: Look<"door">): void {
    spell(pen, open ? ` ${POINTERS[side]} \n    ` : "[XX]\n[XX]", colour.gold, 0, -1, colour.ink);
  },
  seeker(pen: Pen, { walks }: Look<"seeker">): void {
    spell(pen, walks ? "(oo)\n/WW\\" : " /\\ \n[AA]", colour.white, 0, -1, colour.ink);
  },
};
