import type { Match } from "../core/match.ts";
import { type Offer, offerIn } from "../core/offer.ts";
import type { Screen } from "../stage/screen.ts";
import type { App } from "./app.ts";
import type { Person } from "./person.ts";

/** In game time: how long an answer may be on its way to a server before the same offer is put again. */
const ANSWER_SECONDS = 2;

function signature(offer: Offer | null): string | null {
  return offer && JSON.stringify(offer);
}

/** Puts each offer to the person whose seat has it, one at a time. Where several have one, they take turns. */
export class Offers {
  /** Whoever has waited longest is first. */
  private queue: Person[];
  private shown: { screen: Screen; person: Person; offer: Offer } | null = null;
  private answered: { person: Person; offer: Offer; tick: number } | null = null;

  /** `cards` makes the screen for an offer. It calls `answer` with the id of the option that is taken. */
  constructor(
    private readonly app: App,
    private readonly match: Match,
    people: readonly Person[],
    private readonly cards: (person: Person, offer: Offer, answer: (option: string) => void) => Screen,
  ) {
    this.queue = [...people];
  }

  /** `lagging` is for a match that does not obey a command in the tick that takes it. */
  showNext(lagging: boolean): void {
    // An answer that is still waiting for its tick must not be asked for again.
    if (this.queue.some(({ hasSent }) => hasSent) || (lagging && this.isOnItsWay())) return;
    const person = this.queue.find((each) => this.offerTo(each));
    const offer = person && this.offerTo(person);
    if (!person || !offer) return;
    const screen = this.cards(person, offer, (option) => {
      person.send({ type: "choose", option });
      this.queue = [...this.queue.filter((each) => each !== person), person];
      this.answered = { person, offer, tick: this.match.tick };
    });
    this.shown = { screen, person, offer };
    this.app.open(screen);
  }

  /** In a game that goes on beneath the cards, a clock or a partner may settle the offer. */
  withdrawIfSettled(): void {
    const { shown } = this;
    if (!shown || this.stands(shown)) return;
    this.shown = null;
    this.app.close(shown.screen);
  }

  private offerTo({ seat }: Person): Offer | null {
    return offerIn(this.match.viewFor(seat));
  }

  private stands({ person, offer }: { person: Person; offer: Offer }): boolean {
    return signature(this.offerTo(person)) === signature(offer);
  }

  private isOnItsWay(): boolean {
    const { answered, match } = this;
    if (!answered) return false;
    return match.tick - answered.tick < ANSWER_SECONDS * match.rules.ticksPerSecond && this.stands(answered);
  }
}
