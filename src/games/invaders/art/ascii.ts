import { type Colour, colour } from "../../../stage/palette.ts";
import { cycle } from "../../../stage/sprite.ts";
import type { Pen } from "../../../stage/surface.ts";
import type { AlienKind } from "../rules/classic/state.ts";
import { hides, type InvadersLooks } from "./looks.ts";

// biome-ignore format: drawings, as a head and two frames of a body
const aliens: Record<AlienKind, [head: string, ...bodies: string[]]> = {
  seer:    ["(-O-)", "/|||\\", "\\|||/"],
  moth:    ["}\\Y/{", "}/^\\{", " /^\\ "],
  gnasher: ["o___o", "(VVV)", "(===)"],
};

export function typeAlien(pen: Pen, { kind, armour, frame }: InvadersLooks["alien"]): void {
  const [head, ...bodies] = aliens[kind];
  const [light, middle] = hides[kind];
  if (armour === "none") pen.label(0, -1, head, light);
  else pen.label(0, -1, armour === "whole" ? "[###]" : "[#/.'", armour === "whole" ? colour.silver : colour.orange);
  pen.label(0, 1, cycle(bodies, frame), middle);
}

export function typeShip(pen: Pen, flash: Colour | undefined): void {
  pen.label(0, -1, "/^\\", flash ?? colour.ice);
  pen.label(0, 1, "<=#=>", flash ?? colour.sky);
}

export function typeSaucer(pen: Pen): void {
  pen.label(0, 0, cycle(["<o(@)o>", "<=(@)=>"], pen.time * 3), colour.salmon);
}
