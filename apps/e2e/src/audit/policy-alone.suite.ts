// Policy's own decisions on an order, with what the other services would record written around them.
import { Rulebook, WISHES, parse, termsOf } from '@redress/contracts';
import { beginNextStep, isObjection, quoteFor, receivePart, remediesStream } from '@redress/policy';
import { NOW } from '@redress/testing';
import { Copy } from './log.suite';

const SMALL = { windowDays: 30, keepItemsUnder: { USD: 10_000 } };

const rulebookWith = (lateCap) =>
  parse(Rulebook, {
    offerValidHours: 24,
    returnWithinDays: 30,
    maxRefundsPerOrder: 2,
    rules: {
      DEFECTIVE: SMALL,
      NOT_RECEIVED: {},
      REPLACEMENT_LOST: { windowDays: 30, exceptionOutsideWindow: true },
      LATE_DELIVERY: { maxRefund: { USD: lateCap }, recurrenceDays: 30 },
      DUPLICATE_CHARGE: { withinHours: 24 },
      CANCEL: {},
      CHANGED_MIND: { windowDays: 30 },
      MISSING_ITEM: SMALL,
      WRONG_ITEM: SMALL,
      CHANGE_ORDER: {},
      CHANGE_ADDRESS: {},
      GOODWILL: { limits: [{ staff: 'lee', upTo: { USD: 20_000 } }] },
    },
    remedies: {
      DEFECTIVE: WISHES,
      NOT_RECEIVED: WISHES,
      MISSING_ITEM: WISHES,
      CHANGED_MIND: ['refund', 'exchange', 'store_credit'],
      LATE_DELIVERY: ['refund', 'store_credit'],
    },
    unprovenClaims: { most: 1, withinDays: 90 },
  });

class Run {
  rows = [];
  quotes = [];
  private remedies = remediesStream.initial('c1');
  private policy;
  private facts;

  constructor({ order, charges, prices, lateCap }) {
    this.policy = { version: 1, rulebook: rulebookWith(lateCap) };
    const variants = Object.entries(prices).map(([sku, price]) => ({
      sku,
      name: sku,
      productId: 'p',
      price,
      currency: 'USD',
      available: true,
    }));
    this.facts = structuredClone({
      order,
      charges,
      variants,
      orderTotals: [{ orderId: order.id, total: order.total }],
    });
    this.write('policy', 'rulebook-shop', 'RulebookPublished', this.policy);
    this.inOrder('OrderRecorded', { facts: order });
    this.inCase('CaseOpened', { caseId: 'k1', customerId: 'c1' });
  }

  claim(claimId, { claim, firstParcel, end }) {
    const { facts, policy } = this;
    const known = { ...claim, staff: 'lee', addressDigest: 'digest' };
    const quote = quoteFor(this.remedies, { id: claimId, claim: known }, { facts, policy, now: NOW });
    if (isObjection(quote)) return;
    const { id: quoteId, orderId, amount, currency } = quote;
    if (end === 'forgotten') {
      // A restore took the quote from Policy's log, so later facts show its refunds as outside ones.
      for (const { refundId, paymentId, amount } of quote.refunds)
        this.charge(paymentId).outsideRefunds.push({ gatewayId: refundId, amount });
      return;
    }
    this.quotes.push(quote);
    const [claimed, byStaff] = [{ caseId: 'k1', claimId, claim }, { actor: 'operator:lee' }];
    this.inPolicy('ClaimReceived', claimed, { ...byStaff, ...this.inCase('StaffClaimed', claimed, byStaff) });
    this.inPolicy('QuoteIssued', { caseId: 'k1', claimId, quote, facts: structuredClone(facts) });
    if (end === 'left') return;
    if (quote.exceptionFor.length > 0)
      this.inPolicy('ExceptionDecided', { quoteId, decision: 'grant' }, { actor: 'manager:kim' });
    const consent = { quoteId, orderId, amount, currency, terms: termsOf(quote) };
    this.inPolicy('ConsentRecorded', { quoteId }, this.inCase('ConsentGiven', consent));
    this.carryOut(quoteId, end, firstParcel);
  }

  private carryOut(quoteId, end, firstParcel?, cause?) {
    const moment = { rulebook: this.policy.rulebook, now: NOW };
    const [step] = beginNextStep(this.remedies, this.remedies.live.get(quoteId), moment);
    if (!step) return;
    const begun = this.inPolicy(step.type, step.data, cause);
    if (step.type === 'RefundAuthorized') return this.failRefunds(step.data.quote, end);
    if (step.type === 'CancellationApproved')
      return this.carryOut(quoteId, end, undefined, this.inOrder('OrderCancelled', { quoteId }));
    if (step.type === 'ShopActionAuthorized') return this.answer(step.data, end, begun);
    if (firstParcel) this.receivePart(quoteId, firstParcel);
    if (this.remedies.live.get(quoteId).stage === 'awaiting_return')
      this.inPolicy('StepEnded', { quoteId, outcome: 'done' }, this.inOrder('ReturnReceived', { quoteId }));
    this.carryOut(quoteId, end);
  }

  private receivePart(quoteId, items) {
    const received = { caseId: 'k1', quoteId, orderId: 'o1', items };
    const cause = this.inOrder('ReturnPartReceived', received);
    for (const { type, data } of receivePart(this.remedies, received)) {
      this.inPolicy(type, data, cause);
      if (type !== 'QuoteSplit') continue;
      this.quotes.push(data.part);
      this.carryOut(data.part.id, 'paid');
    }
  }

  private answer({ quoteId, action, edit }, end, cause) {
    const isDone = end !== 'failed';
    this.inOrder('ShopActionRequested', { quoteId, action }, cause);
    const ended = { quoteId, actionId: action.id, outcome: isDone ? 'done' : 'refused' };
    this.inPolicy(
      'StepEnded',
      { quoteId, outcome: isDone ? 'done' : 'failed' },
      this.inOrder('ShopActionEnded', ended),
    );
    if (!isDone) return;
    const { order } = this.facts;
    const shopActions = [...(order.shopActions ?? []), { quoteId, kind: action.kind, done: true }];
    Object.assign(order, edit?.after, { shopActions });
    this.carryOut(quoteId, end);
  }

  private failRefunds({ id: quoteId, refunds }, end) {
    if (end === 'paid') return;
    for (const { refundId, paymentId } of refunds.slice(end === 'failed' ? 0 : -1)) {
      const refund = { id: refundId, status: 'failed' };
      this.write('payments', `charge-${paymentId}`, 'ChargeRecorded', { capture: this.charge(paymentId) });
      this.write('payments', `charge-${paymentId}`, 'RefundFailed', { refund });
      this.inPolicy('RefundReleased', { quoteId, refundId });
      this.charge(paymentId).refunds.push(refund);
    }
  }

  private charge(paymentId) {
    return this.facts.charges.find(({ id }) => id === paymentId);
  }

  private inPolicy(type, data, rest?) {
    const cause = this.write('policy', 'remedies-c1', type, data, rest);
    this.remedies = remediesStream.evolve(this.remedies, this.rows.at(-1).event);
    return cause;
  }

  private inOrder(type, data, rest?) {
    return this.write('orders', 'order-o1', type, data, rest);
  }

  private inCase(type, data, rest?) {
    return this.write('customer', 'case-k1', type, data, rest);
  }

  private write(service, stream, type, data, rest?) {
    const envelope = {
      id: `e${this.rows.length}`,
      stream,
      schemaVersion: 1,
      time: NOW,
      actor: 'customer:c1',
    };
    this.rows.push({ service, event: { ...envelope, customerId: 'c1', type, data, ...rest } });
    return { causationId: envelope.id };
  }
}

/** Puts each claim to Policy, and takes its plan to the end that the step names. */
export function play(shop) {
  const run = new Run(shop);
  for (const [n, step] of shop.steps.entries()) run.claim(`claim${n}`, step);
  return { quotes: run.quotes, log: new Copy(JSON.stringify(run.rows)) };
}
