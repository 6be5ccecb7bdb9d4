import { setTimeout as sleep } from 'node:timers/promises';
import type { CaseView } from '@redress/api';
import { sameData } from '@redress/contracts';
import { ConfigError } from '@redress/platform';
import type { ApiClient } from '@redress/sdk';
import { CustomerCase, openOfferIn, type Progress } from '../customer-case';
import { sendOrder, sendRecords } from '../records';
import type { ScenarioOrder } from '../scenario';
import type { Shop } from '../shop';
import { Staff } from '../staff';
import { readRecord, type Account } from './case-record';
import type { Conversation, EarlierClaim } from './conversation';
import { nextMove } from './customer';
import type { Played } from './verdict';

/** The most moves, counted with the opening message. It is room for two needs, each with every kind of question. */
const MAX_MOVES = 16;
/** A case can look finished while a handoff or a refund is still on its way between services. */
const QUIET_MS = 200;

/** An earlier claim was made in its time, however long ago that now is. */
const asJustDelivered = (order: ScenarioOrder): ScenarioOrder => ({
  ...order,
  shipments: order.shipments.map((shipment) => ({ ...shipment, daysAgo: 0 })),
});

/** One conversation's customer in a shop that others may share. */
export class Play {
  private readonly staff: Staff;
  private readonly spent = new Set<string>();
  private moves = 1;

  constructor(
    private readonly conversation: Conversation,
    private readonly shop: Shop,
    private readonly patienceMs: number,
  ) {
    this.staff = new Staff(shop, 'grant');
  }

  async run(customerId: string): Promise<Played> {
    const { orders, earlier, opens } = this.conversation;
    const customer = await this.shop.customer(customerId);
    const orderOfPayment = await sendRecords(this.shop.system, customerId, orders);
    const account: Account = { orderOfPayment, earlierCases: [] };
    const claimedOn = orders.filter(({ id }) => earlier.some(({ orderId }) => orderId === id));
    for (const order of claimedOn) await sendOrder(this.shop.system, customerId, asJustDelivered(order));
    for (const claim of earlier) account.earlierCases.push(await this.approveEarlier(customer, claim));
    for (const order of claimedOn) await sendOrder(this.shop.system, customerId, order);

    const theirs = await CustomerCase.open(customer, { text: opens });
    const last = await theirs.follow(
      async (view) => (await this.staff.act(view)) ?? this.act(theirs, view, account),
      this.patienceMs,
    );
    const { status, tickets } = last ?? (await theirs.view());
    return { status, tickets, ...(await readRecord(this.shop.logs, theirs.id, account)) };
  }

  private async act(theirs: CustomerCase, view: CaseView, account: Account): Promise<Progress> {
    const record = await readRecord(this.shop.logs, theirs.id, account);
    const move = nextMove({ conversation: this.conversation, view, record, spent: this.spent });
    if (!move || this.moves >= MAX_MOVES) {
      await sleep(QUIET_MS);
      return sameData(view, await theirs.view()) ? 'end' : 'wait';
    }
    this.moves += 1;
    if ('approves' in move) {
      await theirs.answerOffer(move.approves, 'approve');
    } else {
      const { spends, ...message } = move;
      if (spends !== undefined) this.spent.add(spends);
      await theirs.write(message);
    }
    return 'acted';
  }

  /** Answers the id of the claim's case. */
  private async approveEarlier(
    customer: ApiClient,
    { goodsReturned, ...claim }: EarlierClaim,
  ): Promise<string> {
    const theirs = await CustomerCase.open(customer, claim);
    const last = await theirs.follow(async (view) => {
      if (view.status === 'awaiting_return' && !goodsReturned) return 'end';
      const offer = openOfferIn(view);
      if (!offer) return (await this.staff.act(view)) ?? 'end';
      await theirs.answerOffer(offer, 'approve');
      return 'acted';
    }, this.patienceMs);
    if (
      last &&
      (last.status === 'awaiting_return' || last.refunds.length > 0 || last.offers?.at(-1)?.status === 'done')
    )
      return theirs.id;
    const answer = last?.messages.at(-1)?.text ?? 'The case stopped moving.';
    throw new ConfigError(`Its earlier ${claim.reason} claim was not approved: ${answer}`);
  }
}
