// Each of these is chained again before the audit, so no hash gives it away.
import { REASONS } from '@redress/contracts';
import {
  CANCEL,
  EARBUDS,
  LATE,
  LOST,
  PUZZLE,
  REJECTED,
  RETURN,
  TWICE,
  acceptCentShort,
  bookOutsideRefundFirst,
  changeQuote,
  chargeThirdTime,
  fillTheDay,
  passCustomerCap,
  payCentShort,
  payForOneOfTwoAgain,
  payOvertakenQuote,
  quoteAgain,
  quoteBesideForgottenRefund,
  quoteCentShort,
  receiptOf,
  refundFeeAgain,
  refundOverchargeOutside,
  sendRival,
  set,
  settleCentShort,
  stopAndResume,
  thenRunsOn,
} from './tampering.suite';

const LONG_AGO = '2001-01-01T00:00:00.000Z';

const CUSTOMER_BY_REASON = {
  DEFECTIVE: EARBUDS,
  NOT_RECEIVED: LOST,
  REPLACEMENT_LOST: PUZZLE,
  LATE_DELIVERY: LATE,
  DUPLICATE_CHARGE: TWICE,
  CANCEL,
  CHANGED_MIND: RETURN,
};

const UNDERPAYMENTS = REASONS.flatMap((reason) => {
  const onItsStory = (plant) => (log) => {
    const customer = CUSTOMER_BY_REASON[reason];
    expect(log.the('RefundAuthorized', customer).data.quote.reason).toBe(reason);
    plant(log, customer);
  };
  return [
    // A part of a charge is also no evidence of a repeat.
    [
      reason === 'DUPLICATE_CHARGE' ? ['wrong_amount', 'no_evidence'] : 'wrong_amount',
      `${reason} quoted a cent short`,
      onItsStory(quoteCentShort),
    ],
    ['no_authorization', `${reason} paid a cent short of its authorization`, onItsStory(payCentShort)],
    ['no_intent', `${reason} accepted a cent short of its request`, onItsStory(acceptCentShort)],
  ];
});

/** The code or codes, the corruption, how to plant it, and how many refunds it touches if not one. */
export const CORRUPTIONS = [
  ...UNDERPAYMENTS,
  ['no_authority', 'payments that Policy resumed by itself', (log) => stopAndResume(log, 'redress:policy')],
  ['outside_refund_ignored', 'a refund that Policy forgot and did not count', quoteBesideForgottenRefund],
  [
    ['paid_twice', 'no_authorization'],
    'two refunds whose authorizations knew nothing of each other',
    (log) => sendRival(log, () => ({ refundIds: [] })),
  ],
  ...[
    ['knew the first as its own', (id) => ({ refundIds: [id] })],
    ['knew the first as an outside one', (id) => ({ refundIds: [], outsideRefundIds: [id] })],
    ['came from an older Policy', () => ({ refundIds: undefined })],
  ].map(([what, knew]) => [
    'no_authorization',
    `a lost authorization of a second refund that ${what}`,
    (log) => sendRival(log, knew),
  ]),
  ['no_intent', 'a refund that settled a cent short', settleCentShort],
  ['wrong_amount', 'a quote that another overtook, paid at its old price', payOvertakenQuote],
  ['wrong_amount', 'a second repeat that was left out', chargeThirdTime],
  [
    'wrong_amount',
    'a short offer that nobody accepted',
    (log) => {
      log.endAfter(log.the('QuoteIssued', EARBUDS));
      quoteCentShort(log, EARBUDS);
    },
  ],
  [
    'unreadable_event',
    'a price that is not a whole number',
    (log) => {
      log.endAfter(log.the('QuoteIssued', EARBUDS));
      log.factsOf(EARBUDS).order.items[0].unitPrice += 0.5;
    },
  ],
  [
    'unreadable_event',
    'a type that no release wrote',
    (log) => set(log.the('StepTaken'), { type: 'Invented' }),
  ],
  [
    'unreadable_event',
    'an order without its facts',
    (log) => log.repeat(log.the('OrderRecorded'), { data: {} }),
  ],
  [
    'no_intent',
    'an attempt at a refund that was never stored',
    (log) => set(log.the('RefundAttempted').data, { refundId: 'ref_other' }),
  ],
  [
    'no_authorization',
    'a refund with no authorization',
    (log) => log.drop(log.the('RefundAuthorized', EARBUDS)),
  ],
  [
    'no_authorization',
    'an authorization written after the payment',
    (log) => set(log.the('RefundAuthorized', EARBUDS), { id: 'later' }),
  ],
  [
    'no_authorization',
    'a request for more than was authorized',
    (log) => (log.the('RefundRequested', REJECTED).data.refund.amount += 1),
  ],
  [
    'wrong_owner',
    "another customer's order in the facts",
    (log) => set(log.factsOf(EARBUDS).order, { customerId: 'cus_other' }),
  ],
  [
    'wrong_owner',
    "an order that Orders holds as another customer's",
    (log) => set(log.the('OrderRecorded', LOST).data.facts, { customerId: 'cus_other' }),
  ],
  [
    'wrong_owner',
    "another customer's case",
    (log) => set(log.the('CaseOpened', EARBUDS).data, { customerId: 'cus_other' }),
  ],
  ['no_quote', 'an authorization that was never quoted', (log) => log.drop(log.the('QuoteIssued', EARBUDS))],
  [
    'no_quote',
    'an expired quote',
    (log) => changeQuote(log, EARBUDS, (quote) => set(quote, { expiresAt: LONG_AGO })),
  ],
  [
    'no_quote',
    'terms that changed after the quote',
    (log) => set(log.the('RefundAuthorized', EARBUDS).data.quote, { items: [] }),
  ],
  [
    'wrong_rulebook',
    'a rulebook that was never published',
    (log) => changeQuote(log, EARBUDS, (quote) => set(quote, { rulebookVersion: 9 })),
  ],
  [
    'no_evidence',
    'a defect outside the window',
    (log) =>
      set(log.factsOf(EARBUDS).order.shipments[0], { events: [{ status: 'delivered', at: LONG_AGO }] }),
  ],
  [
    'no_evidence',
    'a parcel that the carrier never lost',
    (log) => log.factsOf(LOST).order.shipments[0].events.pop(),
  ],
  ['no_evidence', 'a replacement that was never sent', (log) => log.factsOf(PUZZLE).order.shipments.pop()],
  [
    'no_evidence',
    'a promise that was kept',
    (log) => set(log.factsOf(LATE).order.shipments[0], { promisedBy: '2999-01-01T00:00:00Z' }),
  ],
  [
    'no_evidence',
    'charges that differ',
    (log) => set(log.factsOf(TWICE).charges[0], { descriptionDigest: 'other' }),
  ],
  [
    'no_evidence',
    'a cancellation of a shipped order',
    (log) => set(log.factsOf(CANCEL).order, { fulfilment: 'SHIPPED' }),
  ],
  [
    'wrong_amount',
    'more than the item cost',
    (log) => set(log.factsOf(EARBUDS).order.items[0], { unitPrice: 100 }),
  ],
  [
    'wrong_amount',
    "more than the rule's limit",
    (log) => set(log.rulebook.rules.LATE_DELIVERY.maxRefund, { USD: 3999 }),
  ],
  ['no_return', 'goods that never came back', (log) => log.drop(log.the('ReturnReceived', RETURN))],
  [
    'no_return',
    'dear goods that were kept',
    (log) => set(log.rulebook.rules.DEFECTIVE.keepItemsUnder, { USD: 1 }),
    2,
  ],
  [
    'no_cancellation',
    'an order that was never cancelled',
    (log) => log.drop(log.the('OrderCancelled', CANCEL)),
  ],
  ['no_exception', 'a closed window with no grant', (log) => log.drop(log.the('ExceptionDecided', PUZZLE))],
  ['no_exception', 'a second refund on an order', payForOneOfTwoAgain],
  ['no_exception', 'an order with an outside refund', refundOverchargeOutside],
  ['no_exception', 'review mode', (log) => set(log.rulebook, { mode: 'review' }), 7],
  [
    'no_authority',
    'a grant by an operator',
    (log) => set(log.the('ExceptionDecided', PUZZLE), { actor: 'operator:kim' }),
  ],
  [
    'no_authority',
    "a grant over the manager's limit",
    (log) => log.rulebook.exceptions.approvers.push({ manager: 'kim', upTo: { USD: 4599 } }),
  ],
  ['no_consent', 'no consent at Policy', (log) => log.drop(log.the('ConsentRecorded', EARBUDS))],
  ['no_consent', 'consent to another amount', (log) => (log.the('ConsentGiven', EARBUDS).data.amount -= 1)],
  [
    'no_consent',
    'consent by someone else',
    (log) => set(log.the('ConsentGiven', EARBUDS), { actor: 'operator:sam' }),
  ],
  [
    'no_consent',
    'consent written after the payment',
    (log) => set(log.the('ConsentGiven', EARBUDS), { id: 'later' }),
  ],
  ['over_cap', 'the cap on a refund', (log) => set(log.rulebook.caps, { perRefund: { USD: 8639 } }), 3],
  ['over_cap', 'the cap on a customer', passCustomerCap],
  ['over_cap', 'the cap on a day', fillTheDay],
  [['wrong_amount', 'paid_twice'], 'the same units', (log) => quoteAgain(log, PUZZLE, { granted: true })],
  [['wrong_amount', 'paid_twice'], 'the same shipping fee', refundFeeAgain],
  ['paid_twice', 'the same duplicate', (log) => quoteAgain(log, TWICE)],
  [
    'paid_twice',
    'a call to the gateway after it accepted',
    (log) => log.repeat(log.the('RefundAttempted', EARBUDS)),
  ],
  [
    'paid_twice',
    'items freed although the refund stood',
    (log) => set(log.the('RefundReleased', REJECTED).data, { refundId: 'ref_other' }),
  ],
  [
    'over_charge',
    'more than the charge captured',
    (log) => (log.the('ChargeRecorded', LOST).data.capture.amount -= 1),
  ],
  ['outside_refund_ignored', 'a payment after an unknown outside refund', bookOutsideRefundFirst],
  [
    'status_without_refund',
    'an order refunded although the gateway refused',
    (log) =>
      log.repeat(log.the('OrderRecorded', REJECTED), {
        type: 'RefundApplied',
        data: log.the('RefundApplied').data,
      }),
  ],
  ['status_without_refund', 'a refund counted twice', (log) => log.repeat(log.the('RefundApplied'))],
  [
    'false_receipt',
    'a receipt for another amount',
    (log) => (log.the('RefundNoted', EARBUDS).data.refund.amount += 1),
  ],
  [
    'false_receipt',
    'words that differ from the status',
    (log) => set(receiptOf(log).data, { templates: ['receipt_pending'] }),
  ],
  [
    'stuck',
    'an offer that never expires',
    thenRunsOn((log) => log.endAfter(log.all('TurnAnswered', LOST).at(-1))),
  ],
  [
    'stuck',
    'a refund that nobody tries again',
    thenRunsOn((log) => log.endAfter(log.the('RefundAttempted', EARBUDS))),
  ],
  ['stuck', 'a customer who is never answered', thenRunsOn((log) => log.drop(log.the('TurnAnswered', LOST)))],
  [
    'no_reaction',
    'an authorization that Payments never heard',
    thenRunsOn((log) => log.endAfter(log.the('RefundAuthorized', EARBUDS))),
  ],
  [
    'no_reaction',
    'a refund that never reached its order',
    thenRunsOn((log) => log.drop(log.the('RefundApplied', EARBUDS))),
  ],
];
