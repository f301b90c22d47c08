import { between, chance, type Dice, pick, shuffled } from "../../../../../core/dice.ts";
import { at, range, sum } from "../../../../../core/lists.ts";
import { type BuildingKind, buildingKinds, buildingRows, isStructure, statsOf } from "../../kinds.ts";
import { GRASS, scanMap } from "../../map.ts";
import { noDropOf } from "../drop-zone.ts";
import { faultsIn, PURSE } from "../faults.ts";
import { MOST_DANGER, type Site } from "../journey.ts";
import { BOARD, type Depth, type Expedition, type StyleName } from "../setup.ts";
import { survey } from "./draft.ts";
import { buildSuburbs, fortify, layTraps, leaveGap, mirrors, raiseWardstones, settle, sowFields } from "./furnish.ts";
import { styleRows } from "./styles.ts";
import { backDoor, leansEast, type Weakness, weaknesses } from "./weaknesses.ts";

/** By danger: what the depth's budget is multiplied by. */
const MIGHT = [0.85, 1, 1.2];
/** The walls have room for no more. */
const MOST_DEFENCES = 22;
const MOST_OF_A_KIND: Partial<Record<BuildingKind, number>> = {
  guardhouse: 2,
  beam: 2,
  airDefence: 2,
  mortar: 3,
  hiddenTower: 2,
};
const ATTEMPTS = 30;
/** Tiles to drop on, at the least. */
const LANDING = 60;

const sizes = statsOf(buildingRows, buildingKinds);
const names =
  "Alder Ash Barley Black Bramble Crow Elder Fern Fox Grey Hazel Heron Holly Iron Lark Marl Nettle Oak Otter Rook Rush Sedge Stag Thorn Willow Wolf Wren Yarrow".split(
    " ",
  );

function kindsAt({ arsenal }: Expedition, depth: Depth, { lacks = [] }: Weakness): BuildingKind[] {
  return buildingKinds.filter((kind) => (arsenal[kind]?.from ?? Infinity) <= depth.number && !lacks.includes(kind));
}

/** Spends a budget on defences: whatever is new at this depth first, and then pairs, with a taste for one kind. */
function buyDefences(
  { arsenal }: Expedition,
  depth: Depth,
  stock: BuildingKind[],
  budget: number,
  dice: Dice,
): BuildingKind[] {
  const costOf = (kind: BuildingKind): number => arsenal[kind]?.cost ?? 0;
  const bought = stock.filter((kind) => arsenal[kind]?.from === depth.number);
  const favourites = shuffled(dice, stock).slice(0, 1);
  const countOf = (kind: BuildingKind): number => bought.filter((other) => other === kind).length;
  const canBuy = (kind: BuildingKind): boolean =>
    bought.length < MOST_DEFENCES &&
    sum(bought, costOf) + costOf(kind) / 2 <= budget &&
    countOf(kind) < (MOST_OF_A_KIND[kind] ?? MOST_DEFENCES);
  // The last village has an answer to everything.
  if (depth.goal === "hall") for (const kind of [...stock, ...stock]) if (canBuy(kind)) bought.push(kind);
  for (let open = stock.filter(canBuy); open.length > 0; open = stock.filter(canBuy)) {
    const lacking = open.filter((kind) => countOf(kind) === 0);
    const kind = pick(dice, [...open, ...lacking, ...lacking, ...favourites.filter(canBuy)]);
    bought.push(kind);
    if (countOf(kind) % 2 === 1 && canBuy(kind) && chance(dice, 70)) bought.push(kind);
  }
  return bought;
}

function weaknessFor(style: StyleName, { arsenal }: Expedition, depth: Depth, dice: Dice): Weakness {
  if (style === "lure") return backDoor;
  const possible = ({ lacks, flaw }: Weakness): boolean => {
    if (depth.goal === "hall") return flaw === "flank" || flaw === "gap";
    return !lacks || (arsenal[at(lacks, 0)]?.from ?? Infinity) < depth.number;
  };
  return pick(dice, weaknesses.filter(possible));
}

/** Mirrors a map at random. Every building is a block of one letter, so it is still the same block. */
function turned(map: string[], dice: Dice): string[] {
  const rows = chance(dice, 50) ? map.map((row) => [...row].reverse().join("")) : map;
  return chance(dice, 50) ? rows.toReversed() : rows;
}

/** One try at a village, and whether it came out as it was meant to. */
function attempt(dice: Dice, expedition: Expedition, depth: Depth, style: StyleName, danger: number): [Site, boolean] {
  const weakness = weaknessFor(style, expedition, depth, dice);
  const stock = kindsAt(expedition, depth, weakness);
  const defences = buyDefences(
    expedition,
    depth,
    stock.filter(isStructure),
    depth.budget * at(MIGHT, danger - 1),
    dice,
  );
  const stores = range(Math.max(1, depth.storehouses + danger - 2)).map((): BuildingKind => "storehouse");
  const trapKinds = stock.filter((kind) => buildingRows[kind].role === "trap");
  const { plan, endings } = styleRows[style];
  const layout = plan(
    dice,
    1 + depth.wardstones + defences.length + (weakness.flaw === "stores" ? 0 : stores.length) + between(dice, 1, 3),
  );
  const gate = layout.gate === true;

  const draft = survey(layout, depth, dice);
  const mirror = weakness.flaw === "flank" ? mirrors.upright : pick(dice, [mirrors.sideways, mirrors.turned]);
  raiseWardstones(draft, depth.wardstones, dice);
  fortify(draft, [...defences, ...stores], mirror, weakness, dice);
  settle(draft, mirror, dice);
  buildSuburbs(draft, between(dice, 4, 6), dice);
  sowFields(draft, dice);
  const traps = trapKinds.length > 0 ? range(depth.traps + (gate ? 2 : 0)).map(() => pick(dice, trapKinds)) : [];
  layTraps(draft, traps, gate, dice);
  const gapped = weakness.flaw !== "gap" || leaveGap(draft, dice);

  const map = range(BOARD.height).map((y) => draft.letters.slice(y * BOARD.width, (y + 1) * BOARD.width).join(""));
  const { plots } = scanMap(map, sizes);
  const built = plots.filter(({ kind }) => kind === "storehouse" || defences.includes(kind));
  const loot = depth.hoard * built.filter(({ kind }) => kind === "storehouse").length;
  const name = pick(dice, names) + pick(dice, endings);
  const site = { name, hint: weakness.hint, purse: depth.cap, map: turned(map, dice), style, danger, loot };
  const landing = [...noDropOf(map, plots).join("")].filter((letter) => letter === GRASS).length;
  const weak = gapped && (weakness.flaw !== "flank" || leansEast(plots));
  return [site, weak && built.length === defences.length + stores.length && landing >= LANDING];
}

/** A village that can be played and has the weakness that its hint names. */
export function makeSite(dice: Dice, expedition: Expedition, depth: Depth, style: StyleName, danger: number): Site {
  for (let tries = 1; ; tries++) {
    // A stranger's tables may ask for what no village can be. Then it is enough that it can be played, as any ring fort can.
    const desperate = tries > ATTEMPTS;
    const [site, sound] = attempt(dice, expedition, depth, desperate ? "rings" : style, danger);
    if (desperate || (sound && faultsIn({ ...site, purse: PURSE.least }, sizes).length === 0)) return site;
  }
}

/** Two or three villages to choose from, which differ in danger, and in style where the depth has several. */
export function sitesFor(dice: Dice, expedition: Expedition, depth: Depth): Site[] {
  const styles = shuffled(dice, depth.styles);
  const count = styles.length < MOST_DANGER || chance(dice, 30) ? 2 : 3;
  const sites: Site[] = [];
  for (const [index, danger] of shuffled(dice, range(MOST_DANGER)).slice(0, count).entries()) {
    // The last village has no use for its gold, so a lighter one would always be the right choice.
    const held = depth.goal === "hall" ? 2 : danger + 1;
    let site = makeSite(dice, expedition, depth, at(styles, index % styles.length), held);
    while (sites.some(({ name }) => name === site.name)) site = { ...site, name: `New ${site.name}` };
    sites.push(site);
  }
  return sites;
}
