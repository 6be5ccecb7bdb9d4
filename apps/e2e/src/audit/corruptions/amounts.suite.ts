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
  chargeThirdTime,
  fillTheDay,
  passCustomerCap,
  payCentShort,
  payOvertakenQuote,
  quoteAgain,
  quoteBesideForgottenRefund,
  quoteCentShort,
  refundFeeAgain,
  sendRival,
  set,
} from '../tampering.suite';

const CUSTOMER_BY_REASON = {
  DEFECTIVE: EARBUDS,
  NOT_RECEIVED: LOST,
  REPLACEMENT_LOST: PUZZLE,
  LATE_DELIVERY: LATE,
  DUPLICATE_CHARGE: TWICE,
  CANCEL,
  CHANGED_MIND: RETURN,
};

const UNDERPAYMENTS = Object.entries(CUSTOMER_BY_REASON).flatMap(([reason, customer]) => {
  const onItsStory = (plant) => (log) => {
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

/** Refunds of the wrong size, or too many of them. */
export const AMOUNTS = [
  ...UNDERPAYMENTS,
  ['outside_refund_ignored', 'a refund that Policy forgot and did not count', quoteBesideForgottenRefund],
  [
    ['paid_twice', 'no_authorization'],
    'two refunds whose authorizations knew nothing of each other',
    (log) => sendRival(log, () => ({ refundIds: [] })),
  ],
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
    'wrong_amount',
    'more than the item cost',
    (log) => set(log.factsOf(EARBUDS).order.items[0], { unitPrice: 100 }),
  ],
  [
    'wrong_amount',
    "more than the rule's limit",
    (log) => set(log.rulebook.rules.LATE_DELIVERY.maxRefund, { USD: 3999 }),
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
];
