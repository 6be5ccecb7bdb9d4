import type { CaseView, ConsentAnswer, OfferStatus } from '@redress/api';
import { DAY, HOUR, MINUTE, type OpeningComplaint, type RemedyOffer, SECOND } from '@redress/contracts';
import { CasesController } from '@redress/customer';
import type { Cause } from '@redress/event-store';
import type { Principal } from '@redress/platform';
import type { Machine } from '../cluster/machine';
import type { World } from '../world/world';
import { REMARKS } from './words';

const MAX_LOOKS = 12;

const UNDER_WAY: readonly OfferStatus[] = ['open', 'approved', 'under_way'];

/** What a customer really said yes to, by their own account. */
export interface Approval {
  customerId: string;
  offer: RemedyOffer;
  at: number;
}

export interface Errand {
  customerId: string;
  /** The idempotency key of the opening request. */
  key: string;
  complaint: OpeningComplaint;
  /** The complaint in full, for when they are asked. */
  story: string;
}

type Terms = Omit<ConsentAnswer, 'decision'>;

/** One customer in one case. They look at it now and then, and act on what they see. */
export class Visit {
  private readonly caller: Principal;
  private readonly cause: Cause;

  constructor(
    private readonly world: World,
    private readonly service: Machine,
    private readonly approvals: Approval[],
    private readonly errand: Errand,
  ) {
    this.caller = { role: 'customer', sub: errand.customerId };
    this.cause = { actor: `customer:${errand.customerId}` };
  }

  async run(): Promise<void> {
    const { world, service, caller, errand } = this;
    const opened = await service.insist(CasesController, (routes) =>
      routes.open(errand.complaint, caller, { ...this.cause, id: errand.key }),
    );
    if (!opened) throw new Error(`${errand.customerId} could not open a case`);
    world.tell(() => `${errand.customerId} opened ${opened.id}: ${JSON.stringify(errand.complaint)}`);
    for (let looks = 0; looks < MAX_LOOKS; looks += 1) {
      await world.pause(SECOND, MINUTE);
      const view = await service.insist(CasesController, (routes) => routes.get(opened.id, caller));
      if (!view || (await this.actOn(view)) === 'leaves') return;
    }
  }

  private async actOn({ id, status, offers = [], choices = [] }: CaseView): Promise<unknown> {
    const { world } = this;
    const { random } = world;
    const offer = offers.findLast((each) => UNDER_WAY.includes(each.status));
    // The last choice asks for a person.
    const choiceId = choices.length > 1 ? random.pick(choices.slice(0, -1)).id : undefined;
    if (choiceId !== undefined && random.chance(offer ? 0.15 : 0.6)) return this.write(id, { choiceId });
    if (offer?.status === 'open') return this.weigh(id, offer);
    if (offer && random.chance(0.08)) return this.withdraw(id, offer);
    if (random.chance(0.04)) return this.say(id, random.pick([...REMARKS, this.errand.story]));
    switch (status) {
      case 'working':
        return world.pause(SECOND, HOUR);
      case 'awaiting_customer':
        return random.chance(0.15) ? this.fallSilent(id) : this.say(id, `${this.errand.story} All of it.`);
      case 'resolved':
        return random.chance(0.1) ? this.say(id, this.errand.story) : 'leaves';
      default:
        return random.chance(0.12) ? 'leaves' : world.pause(10 * MINUTE, DAY);
    }
  }

  private async weigh(caseId: string, offer: RemedyOffer): Promise<unknown> {
    const { world } = this;
    const { random } = world;
    const roll = random.between(1, 100);
    if (roll <= 4) return this.fallSilent(caseId);
    if (roll <= 8) return this.answer(caseId, this.termsOf(offer), 'decline');
    if (roll <= 14) return this.say(caseId, random.pick([...REMARKS, 'no', this.errand.story]));
    if (roll <= 24) return this.approveOtherTerms(caseId, offer);
    // A button names its offer, so it can be pressed long after. A typed yes answers what is on the screen.
    const isTyped = roll <= 50;
    if (!isTyped && random.chance(0.3)) await world.pause(SECOND, 2 * DAY);
    this.approvals.push({ customerId: this.errand.customerId, offer, at: world.timeline.ms });
    world.note('offers approved', offer.id);
    await (isTyped ? this.say(caseId, 'yes please') : this.answer(caseId, this.termsOf(offer), 'approve'));
    if (!random.chance(0.1)) return undefined;
    await world.pause(1, 10 * SECOND);
    return this.withdraw(caseId, offer);
  }

  private async approveOtherTerms(caseId: string, offer: RemedyOffer): Promise<unknown> {
    const { world } = this;
    const { id: offerId, orderId, amount, currency } = offer;
    const change = world.random.pick([
      { amount: amount + 1 },
      { currency: 'CHF' },
      { orderId: 'A-9' },
      { terms: 'terms_other' },
    ]);
    world.note('approvals of other terms', `${offer.id} ${JSON.stringify(change)}`);
    return this.answer(caseId, { offerId, orderId, amount, currency, ...change }, 'approve');
  }

  private withdraw(caseId: string, offer: RemedyOffer): Promise<unknown> {
    this.world.note('withdrawals', offer.id);
    return this.world.random.chance(0.5)
      ? this.say(caseId, 'I withdraw my approval')
      : this.answer(caseId, this.termsOf(offer), 'decline');
  }

  private fallSilent(caseId: string): 'leaves' {
    this.world.note('customers who fall silent', caseId);
    return 'leaves';
  }

  /** Older clients repeat a refund's figures, and newer ones the digest. */
  private termsOf({ id: offerId, remedy, terms, orderId, amount, currency }: RemedyOffer): Terms {
    const isOlder = (remedy === 'refund' || remedy === 'cancellation') && this.world.random.chance(0.5);
    return isOlder ? { offerId, orderId, amount, currency } : { offerId, terms };
  }

  private answer(caseId: string, terms: Terms, decision: 'approve' | 'decline'): Promise<unknown> {
    return this.service.call(CasesController, (routes) =>
      routes.consent(caseId, { ...terms, decision }, this.caller, this.cause),
    );
  }

  private say(caseId: string, text: string): Promise<unknown> {
    return this.write(caseId, { text });
  }

  private write(caseId: string, message: { text?: string; choiceId?: string }): Promise<unknown> {
    this.world.tell(() => `${this.errand.customerId} writes in ${caseId}: ${JSON.stringify(message)}`);
    return this.service.call(CasesController, (routes) =>
      routes.write(caseId, message, this.caller, this.cause),
    );
  }
}
