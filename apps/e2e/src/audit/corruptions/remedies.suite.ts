import { termsOf } from '@redress/contracts';
import {
  ADDRESS,
  CREDIT,
  EDIT,
  EXCHANGE,
  GOODWILL,
  PARTS,
  REFUSED,
  RESHIP,
  WAIVER,
} from '../remedy-stories.suite';
import { set, thenRunsOn } from '../tampering.suite';

const rulebookOf = (log) => log.all('RulebookPublished').at(-1).data.rulebook;
const dataOf = (log, type, customer) => log.the(type, customer).data;
const lineOf = (log, customer) => log.factsOf(customer).order.items[0];
const variantOf = (log, customer, sku) => log.factsOf(customer).variants.find((each) => each.sku === sku);

/** Every service agrees on the changed terms, so only working them out again can show the fault. */
const agreeOn = (customer, change) => (log) => {
  for (const { data } of log.eventsOf(customer))
    if (data.quote ?? data.action) change(data.quote ?? data.action);
  dataOf(log, 'ConsentGiven', customer).terms = termsOf(dataOf(log, 'QuoteIssued', customer).quote);
};

function forgetRefusal(log) {
  const ended = log.all('StepEnded', REFUSED).at(-1);
  set(ended.data, { outcome: 'in_doubt' });
}

function answerAfterDeadline(log) {
  const ended = log.the('ShopActionEnded', EXCHANGE);
  const data = { ...ended.data, outcome: 'overdue' };
  log.insertAfter(log.the('ShopActionRequested', EXCHANGE), { type: ended.type, data });
}

function moveCentToPart(log) {
  const { part, rest } = dataOf(log, 'QuoteSplit', PARTS);
  log.endAfter(log.the('QuoteSplit', PARTS));
  for (const [side, cent] of [
    [part, 1],
    [rest, -1],
  ])
    for (const figure of [side, side.refunds[0]]) figure.amount += cent;
}

/** Corruptions of the log in which each remedy is carried out once. */
export const REMEDIES = [
  [
    'wrong_amount',
    "a line's own tax that was shared out",
    (log) => {
      const [hoodie, mug] = log.factsOf(CREDIT).order.items;
      [hoodie.tax, mug.tax] = [600, 40];
    },
  ],
  ['wrong_amount', 'a tip that was credited', (log) => set(lineOf(log, CREDIT), { kind: 'tip' })],
  ['wrong_amount', 'a credit a cent short', agreeOn(CREDIT, (terms) => (terms.credit -= 1))],
  ['wrong_amount', 'a balance a cent too high', agreeOn(EDIT, (terms) => (terms.balanceDue += 1))],
  ['wrong_amount', 'a difference for another price', (log) => (variantOf(log, EXCHANGE, 'S').price += 1)],
  [
    'wrong_amount',
    'an edit that shifts a cent of tax',
    (log) => {
      const { items } = dataOf(log, 'ShopActionAuthorized', EDIT).edit.after;
      [items[0].tax, items[1].tax] = [items[0].tax - 1, items[1].tax + 1];
    },
  ],
  [
    'wrong_amount',
    'more goodwill than staff named',
    (log) => {
      for (const type of ['StaffClaimed', 'ClaimReceived']) dataOf(log, type, GOODWILL).claim.amount -= 1;
    },
  ],
  ['wrong_amount', 'a part that takes a cent of the rest', moveCentToPart],
  [
    'wrong_amount',
    'sides that do not add up',
    (log) => {
      log.endAfter(log.the('QuoteSplit', PARTS));
      dataOf(log, 'QuoteSplit', PARTS).rest.shipping += 1;
    },
  ],
  [
    ['no_return', 'wrong_amount'],
    'a part that is not what arrived',
    (log) => set(dataOf(log, 'ReturnPartReceived', PARTS).items[0], { sku: 'MUG' }),
  ],
  [
    'no_return',
    'an exchange shipped with no arrival',
    (log) => log.drop(log.the('ReturnReceived', EXCHANGE)),
  ],
  [
    'no_return',
    'an exchange shipped while its return was awaited',
    (log) => log.drop(log.the('StepEnded', EXCHANGE)),
  ],
  [
    'no_return',
    'an exchange shipped for a part of its goods',
    (log) => {
      const received = set(log.the('ReturnReceived', EXCHANGE), { type: 'ReturnPartReceived' });
      received.data.items = [{ sku: 'MUG', quantity: 1 }];
    },
  ],
  [
    'no_return',
    'goods said to be back that Policy never held',
    (log) => log.drop(log.the('GoodsHeld', REFUSED)),
  ],
  ['no_confirmation', 'a difference refunded after a late answer', answerAfterDeadline],
  [
    ['wrong_amount', 'paid_twice', 'no_exception', 'no_return'],
    'units refunded while their credit is in doubt',
    forgetRefusal,
  ],
  [
    'paid_twice',
    'units freed although the shop did not refuse',
    (log) => set(dataOf(log, 'ShopActionEnded', REFUSED), { outcome: 'overdue' }),
  ],
  ['paid_twice', 'a shop that is asked twice', (log) => log.repeat(log.the('ShopActionRequested', RESHIP))],
  [
    'wrong_remedy',
    'a remedy that the rulebook does not list',
    (log) => set(rulebookOf(log).remedies, { MISSING_ITEM: ['refund'] }),
  ],
  [
    'wrong_remedy',
    'a variant that was out of stock',
    (log) => set(variantOf(log, EXCHANGE, 'S'), { available: false }),
  ],
  [
    'wrong_remedy',
    'an exchange for another product',
    (log) => set(variantOf(log, EXCHANGE, 'S'), { productId: 'other' }),
  ],
  [
    'no_evidence',
    'a missing item outside the window',
    (log) => set(rulebookOf(log).rules.MISSING_ITEM, { windowDays: 2 }),
  ],
  ['no_evidence', 'a final sale sent back', (log) => set(lineOf(log, EXCHANGE), { finalSale: true })],
  ...[EDIT, ADDRESS].map((customer) => [
    'no_evidence',
    `a change (${customer}) to an order that had left`,
    (log) => set(log.factsOf(customer).order, { shippedBefore: true }),
  ]),
  [
    'no_evidence',
    'a window that nobody asked to waive',
    (log) => delete dataOf(log, 'ClaimReceived', WAIVER).claim.waiveWindow,
  ],
  ['no_exception', 'a waived window with no grant', (log) => log.drop(log.the('ExceptionDecided', WAIVER))],
  [
    'no_exception',
    'a dear missing item',
    (log) => set(rulebookOf(log).rules.MISSING_ITEM, { keepItemsUnder: { USD: 4320 } }),
  ],
  ['no_exception', 'too many unproven claims', (log) => set(rulebookOf(log).unprovenClaims, { most: 0 }), 2],
  ['no_exception', 'a gift card', (log) => set(lineOf(log, CREDIT), { kind: 'gift_card' })],
  [
    'no_exception',
    'a discount that belongs to no line',
    (log) => {
      const { order } = log.factsOf(CREDIT);
      set(order, { discount: 1, discountUnallocated: true });
      order.items[1].discount = 1;
    },
  ],
  [
    'no_exception',
    'an action that Policy had forgotten',
    (log) => set(log.factsOf(CREDIT).order, { shopActions: [{ quoteId: 'lost', kind: 'ship', done: true }] }),
  ],
  [
    'no_authority',
    'a waiver that a customer asked for',
    (log) => set(log.the('StaffClaimed', WAIVER), { actor: 'customer:cus_waiver' }),
  ],
  [
    'no_authority',
    'goodwill over the limit',
    (log) => (rulebookOf(log).rules.GOODWILL.limits[0].upTo.USD -= 1),
  ],
  [
    'no_authority',
    "a credit granted over the manager's limit",
    (log) => {
      for (const { data } of log.all('RulebookPublished'))
        data.rulebook.exceptions.approveUpTo = { USD: 4319 };
      const data = { quoteId: dataOf(log, 'QuoteIssued', CREDIT).quote.id, decision: 'grant' };
      log.insertAfter(log.the('QuoteIssued', CREDIT), {
        type: 'ExceptionDecided',
        actor: 'manager:kim',
        data,
      });
    },
  ],
  [
    'over_cap',
    'a credit and a refund worth more than the cap',
    (log) => set(rulebookOf(log).caps, { perRefund: { USD: 8639 } }),
    2,
  ],
  [
    'no_consent',
    'consent to other terms',
    (log) => set(dataOf(log, 'ConsentGiven', ADDRESS), { terms: 'terms_other' }),
  ],
  [
    'no_quote',
    'more goods than were quoted',
    (log) => {
      for (const { data } of log.eventsOf(RESHIP)) if (data.action) data.action.items[0].quantity += 1;
    },
  ],
  [
    'no_authorization',
    'an action for more credit than was authorized',
    (log) => (dataOf(log, 'ShopActionRequested', CREDIT).action.credit += 1),
  ],
  [
    'false_receipt',
    'a case that notes a refusal as done',
    (log) => set(log.all('ShopActionNoted', REFUSED).at(-1).data, { status: 'done' }),
  ],
  [
    'false_receipt',
    'words of a shipment that is not done',
    (log) => log.drop(log.all('ShopActionNoted', RESHIP).at(-1)),
  ],
  [
    'stuck',
    'an action that never becomes overdue',
    (log) => {
      log.endAfter(log.the('ShopActionRequested', RESHIP));
      log.runsOn({ minutes: 40, afterDays: 4 });
    },
  ],
  [
    'no_reaction',
    'an action that Orders never heard',
    thenRunsOn((log) => log.endAfter(log.the('ShopActionAuthorized', RESHIP))),
  ],
  [
    'no_reaction',
    'an answer that Policy never heard',
    thenRunsOn((log) => log.drop(log.the('StepEnded', RESHIP))),
  ],
];
