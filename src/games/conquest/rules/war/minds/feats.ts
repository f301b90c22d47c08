import { least, sum } from "../../../../../core/lists.ts";
import type { Power } from "../../commands.ts";
import type { Commander } from "../rows.ts";
import { margin } from "./council.ts";
import { isFriendly, type Outlook, type Report } from "./outlook.ts";

/** An army that is worth a power. */
const HOST = 18;
/** Seconds before an attack lands, within which it is too late for the enemy to call it off. */
const IMMINENT = 4;

function mostBeset({ reports }: Outlook): Report | undefined {
  return least(reports, ({ city, threat, alarm }) =>
    isFriendly(city) && alarm < IMMINENT && threat >= HOST ? -threat : Infinity,
  );
}

function on(report: Report | undefined): Power | null {
  return report ? { type: "power", to: report.city.id } : null;
}

/** When and where each power is worth using. */
const uses: Readonly<Record<Commander, (outlook: Outlook) => Power | null>> = {
  storm: (outlook) => on(mostBeset(outlook)),
  shield(outlook) {
    const beset = mostBeset(outlook);
    return on(beset && margin(outlook, beset) < HOST / 2 ? beset : undefined);
  },
  march: ({ hostile }) => (sum(hostile, ({ ours }) => ours) >= 1.5 * HOST ? { type: "power" } : null),
  turn(outlook) {
    const { strength } = outlook.war.figures.powers.turn;
    const isRipe = ({ city, ours }: Report): boolean =>
      !outlook.isShielded(city, 0) &&
      city.population >= strength * 0.7 &&
      (ours >= HOST / 2 || city.population < 1.5 * strength);
    return on(least(outlook.hostile, (report) => (isRipe(report) ? -report.ours - report.city.growth : Infinity)));
  },
};

export function feat(outlook: Outlook): Power | null {
  const { commander, charge } = outlook.us;
  return commander && charge === 1 ? uses[commander](outlook) : null;
}
