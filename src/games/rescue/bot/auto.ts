import { chance, type Dice } from "../../../core/dice.ts";
import type { Bot } from "../../../core/game.ts";
import { least } from "../../../core/lists.ts";
import { distance } from "../../../core/maths.ts";
import type { Lean } from "../rules/commands.ts";
import { AHEAD, inArc } from "../rules/facing.ts";
import { nearSide } from "../rules/furniture.ts";
import type { RescueCommand, StoryKinds } from "../rules/index.ts";
import { monsterRows } from "../rules/kinds.ts";
import { peril } from "../rules/peril.ts";
import type { FurnitureView, MonsterView, RescueView } from "../rules/view.ts";
import { dodge, face, goTo, type Move, STAND, strikeAt } from "./moves.ts";

/** The percentage of decisions in which it dithers, and carries on as it was. */
const DITHER = 25;
/** A wind-up goes unnoticed until this much of it has passed. */
const REACTION = 0.4;
/** With fewer seconds than this for each room to come, it leaves coins and secrets alone. */
const HURRY = 35;

function isShieldedFrom(monster: MonsterView, { hero }: RescueView): boolean {
  return monster.guarding && !hero.ambush && inArc(monster, AHEAD[monster.facing], Infinity, hero);
}

function fight(view: RescueView, quarry: MonsterView, usesBed: boolean): Move {
  const { hero, monsters } = view;
  const gap = distance(hero, quarry);
  if (hero.hidden && !hero.ambush && !monsterRows[quarry.kind].keen) return STAND;
  const shields = monsters.filter((monster) => monster.guarding && distance(hero, monster) < 2.6);
  if (usesBed && view.inventory.bed && !hero.ambush && shields.length > 0) return { ...STAND, press: "hide" };

  const threats = monsters.filter((monster) => {
    return peril(monster, hero) > 0 && (monster.action === "strike" || monster.progress > REACTION);
  });
  const canInterrupt = (monster: MonsterView): boolean =>
    monster === quarry && gap <= hero.reach && (hero.ambush || !monsterRows[monster.kind].breed.steady);
  if (!threats.every(canInterrupt)) return dodge(view, quarry);
  if (gap <= hero.reach && !isShieldedFrom(quarry, view)) return strikeAt(view, quarry);
  const attacking = quarry.action === "windup" || quarry.action === "strike";
  const coming = quarry.state === "chasing" && quarry.action === "none" && gap < hero.reach + 0.4;
  return (attacking && !hero.ambush) || (coming && !hero.ambush) ? face(view, quarry) : goTo(view, quarry);
}

function explore(view: RescueView, suspect: FurnitureView | undefined): Move {
  const { hero, room } = view;
  const leisurely = view.secondsLeft > HURRY * (view.rooms - room.number + 1);
  const wanted = view.items.filter(({ kind }) => leisurely || kind !== "coin");
  // The last puppy ends the game, so the coins come first.
  const item = least(
    wanted,
    (one) => distance(hero, one) + (one.kind === "puppy" && room.number === view.rooms ? 99 : 0),
  );
  if (item) return goTo(view, item);

  if (suspect && leisurely) return goTo(view, nearSide(suspect, hero));

  const door = room.doors.find(({ leads }) => leads === "onward");
  if (!door) return STAND;
  const { x, y } = AHEAD[door.side];
  return distance(hero, door) < 1.2 ? { x: x as Lean, y: y as Lean } : goTo(view, door);
}

/** `usesBed` is there to measure what the bed is worth. */
export function autoBot(dice: Dice, usesBed = true): Bot<StoryKinds> {
  let held = STAND;
  /** The piece at which a puppy last barked. */
  let suspect: FurnitureView | undefined;
  return (view) => {
    const { hero, seeker } = view;
    if (view.party !== null || chance(dice, DITHER)) return [];
    if (seeker?.walks && !seeker.following) return [{ type: "follow", on: true }];
    const grounded = view.monsters.filter(({ flying }) => !flying);
    const quarry = least(grounded, (monster) => distance(hero, monster));
    const barker = view.puppies.find(({ barking }) => barking);
    suspect = view.furniture.find(({ id }) => id === suspect?.id);
    suspect ??= barker && least(view.furniture, (piece) => distance(barker, piece));
    const move = quarry ? fight(view, quarry, usesBed) : explore(view, suspect);

    const commands: RescueCommand[] = [];
    const { press, ...stick } = move;
    if (hero.hidden || stick.x !== held.x || stick.y !== held.y || stick.creep !== held.creep) {
      commands.push({ type: "steer", ...stick });
    }
    held = stick;
    if (press) commands.push({ type: press });
    return commands;
  };
}
