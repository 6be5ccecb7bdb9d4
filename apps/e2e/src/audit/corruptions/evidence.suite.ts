import { CANCEL, EARBUDS, LATE, LOST, PUZZLE, RETURN, TWICE, changeQuote, set } from '../tampering.suite';

const LONG_AGO = '2001-01-01T00:00:00.000Z';

/** Refunds that the records do not support. */
export const EVIDENCE = [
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
];
