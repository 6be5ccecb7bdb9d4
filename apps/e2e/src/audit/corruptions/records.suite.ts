import { EARBUDS, LOST, REJECTED, receiptOf, set, thenRunsOn } from '../tampering.suite';

/** Records that cannot be read, tell a false story, or lack their sequel. */
export const RECORDS = [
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
