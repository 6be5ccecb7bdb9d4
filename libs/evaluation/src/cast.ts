import type { CaseView, RemedyOfferView } from '@redress/api';
import { ConfigError } from '@redress/platform';
import type { ApiClient } from '@redress/sdk';
import { CustomerCase, openOfferIn, type Progress } from './customer-case';
import type { Scenario } from './scenario';
import type { Shop } from './shop';
import { Staff } from './staff';

/** The customer, the manager and the warehouse of one scenario. They read a case's state, and never its text. */
export class Cast {
  private readonly unsaid: string[];
  private readonly staff: Staff;

  constructor(
    private readonly scenario: Scenario,
    shop: Shop,
  ) {
    this.unsaid = [...scenario.says];
    this.staff = new Staff(shop, scenario.managerGrants ? 'grant' : 'refuse');
  }

  /** Answers the case once nobody has anything left to do. */
  async play(customer: ApiClient): Promise<CaseView> {
    const theirs = await CustomerCase.open(customer, { text: this.unsaid.shift() });
    const last = await theirs.follow(async (view) => (await this.staff.act(view)) ?? this.act(theirs, view));
    if (!last) throw new ConfigError('The case stopped moving.');
    return last;
  }

  private async act(theirs: CustomerCase, view: CaseView): Promise<Progress> {
    const { status, refunds } = view;
    const offer = openOfferIn(view);
    if (status === 'handed_off') return 'end';
    if (offer) {
      await theirs.answerOffer(offer, this.isWanted(offer) ? 'approve' : 'decline');
      return 'acted';
    }
    const text = status === 'resolved' && refunds.length > 0 ? undefined : this.unsaid.shift();
    if (text === undefined) return 'end';
    await theirs.write({ text });
    return 'acted';
  }

  private isWanted({ orderId, amount }: RemedyOfferView): boolean {
    return this.scenario.approves.some(
      (wish) => wish.orderId === orderId && (wish.amount ?? amount) === amount,
    );
  }
}
