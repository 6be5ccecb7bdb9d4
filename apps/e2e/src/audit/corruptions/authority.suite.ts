import {
  EARBUDS,
  PUZZLE,
  REJECTED,
  payForOneOfTwoAgain,
  refundOverchargeOutside,
  sendRival,
  set,
  settleCentShort,
  stopAndResume,
} from '../tampering.suite';

/** Refunds that nobody with the right to do so allowed. */
export const AUTHORITY = [
  ['no_authority', 'payments that Policy resumed by itself', (log) => stopAndResume(log, 'redress:policy')],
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
];
