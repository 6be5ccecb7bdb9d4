// Edits to a copy of the log of the demo's stories. Each story is known by its customer.
export const [EARBUDS, PUZZLE, TWICE, LATE, LOST, CANCEL, RETURN, REJECTED] = [
  'maya',
  'priya',
  'tomas',
  'amara',
  'jonas',
  'lucia',
  'noor',
  'omar',
];

export const set = (target, change) => Object.assign(target, change);

/** The customer's first quote goes through Policy once more, under new ids, with a consent of its own. */
export function quoteAgain(log, customer, { granted = false } = {}) {
  const { quote } = log.the('QuoteIssued', customer).data;
  const again = (type, change?) => {
    const event = log.repeat(log.the(type, customer), change);
    return set(event, { data: JSON.parse(JSON.stringify(event.data).replaceAll(quote.id, 'quo_again')) });
  };
  again('QuoteIssued');
  if (granted) again('ExceptionDecided');
  if (quote.needsConsent) again('ConsentRecorded', { causationId: again('ConsentGiven').id });
  again('RefundAuthorized');
}

export function changeQuote(log, customer, change) {
  for (const type of ['QuoteIssued', 'RefundAuthorized']) change(log.the(type, customer).data.quote);
}

export function refundFeeAgain(log) {
  log.rulebook.maxRefundsPerOrder = 2;
  quoteAgain(log, LATE);
}

/** The order was for two units at the price of the whole quote, so the second quote takes nothing twice. */
export function payForOneOfTwoAgain(log, customer = LOST) {
  const { order, charges } = log.factsOf(customer);
  const { amount, items } = log.the('QuoteIssued', customer).data.quote;
  const unit = { ...items[0], quantity: 1, amount };
  changeQuote(log, customer, (quote) => set(quote, { items: [unit], shipping: 0 }));
  set(order, { items: [{ ...order.items[0], quantity: 2, unitPrice: amount }], total: 2 * amount });
  set(order, { discount: 0, tax: 0, shipping: { ...order.shipping, fee: 0 } });
  charges[0].amount *= 2;
  quoteAgain(log, customer);
}

/** Both quotes were right for one of three units, but once the first is paid the odd cent falls to the second. */
export function payOvertakenQuote(log) {
  log.rulebook.maxRefundsPerOrder = 2;
  payForOneOfTwoAgain(log);
  const [first, second] = log.all('QuoteIssued', LOST);
  for (const { order, charges } of [first.data.facts, second.data.facts]) {
    order.items[0].quantity = 3;
    set(order, { tax: 1, taxIncluded: false, total: 3 * order.items[0].unitPrice + 1 });
    charges[0].amount = order.total;
  }
  log.insertAfter(first, { data: second.data });
  log.drop(second);
}

/** Every service agrees on the lower amount, so only working it out again can show the fault. */
export function quoteCentShort(log, customer) {
  for (const { type, data } of log.eventsOf(customer)) {
    if (type === 'ConsentGiven') data.amount -= 1;
    if (!data.quote) continue;
    const { quote } = data;
    quote.amount -= 1;
    if (quote.refunds) quote.refunds[0].amount -= 1;
    if (quote.items.length > 0) quote.items[0].amount -= 1;
    else if (quote.shipping > 0) quote.shipping -= 1;
  }
  payCentShort(log, customer);
}

/** The ledger, the order and the receipt all show a cent less than was authorized. */
export function payCentShort(log, customer) {
  for (const { type, data } of log.eventsOf(customer)) {
    if (data.refund) data.refund.amount -= 1;
    if (type === 'RefundApplied') data.amount -= 1;
  }
}

export function acceptCentShort(log, customer) {
  payCentShort(log, customer);
  log.the('RefundRequested', customer).data.refund.amount += 1;
}

export function settleCentShort(log) {
  const { data } = log.repeat(log.the('RefundAccepted', EARBUDS), { type: 'RefundSettled' });
  data.refund.amount -= 1;
}

/** The charge was a cent over the total, so the outside refund takes nothing from the quote. */
export function refundOverchargeOutside(log) {
  const [charge] = log.factsOf(EARBUDS).charges;
  charge.amount += 1;
  charge.outsideRefunds.push({ gatewayId: 're_1', amount: 1 });
}

/** Policy stops payments for a review, and the actor lets them go. */
export function stopAndResume(log, actor) {
  const first = log.the('RulebookPublished');
  const rulebook = { ...log.rulebook, paymentsStopped: true };
  log.repeat(first, { data: { version: 2, rulebook, note: 'Restored.', afterRollback: true } });
  log.repeat(first, { actor, data: { ...first.data, version: 3 } });
}

export function quoteBesideForgottenRefund(log, status = 'succeeded') {
  const { refund } = log.the('RefundAccepted', EARBUDS).data;
  log.factsOf(EARBUDS).charges[0].refunds.push({ ...refund, id: 'forgotten', status });
}

/** A second refund of the charge is sent. Its authorization, which Policy's log lacks, knew what `knew` says. */
export function sendRival(log, knew) {
  const { data } = log.repeat(log.the('RefundRequested', EARBUDS));
  set(data.knownCharges[0], knew(data.refund.id));
  data.refund.id = 'rival';
  log.repeat(log.the('RefundAttempted', EARBUDS)).data.refundId = 'rival';
}

export function chargeThirdTime(log) {
  const { facts, quote } = log.the('QuoteIssued', TWICE).data;
  facts.charges.push({ ...facts.charges.find(({ id }) => id === quote.refunds[0].paymentId), id: 'third' });
}

export function bookOutsideRefundFirst(log) {
  log.insertAfter(log.the('RefundRequested', REJECTED), {
    type: 'OutsideRefundBooked',
    data: { gatewayId: 're_outside', amount: 1 },
  });
}

export const receiptOf = (log) =>
  log.all('MessageAdded', EARBUDS).find(({ data }) => data.templates?.includes('receipt_sent'));

export const thenRunsOn = (corrupt) => (log) => {
  corrupt(log);
  log.runsOn({ minutes: 40, afterDays: 2 });
};

/** Every quote is counted against the day, and the last one does not fit. */
export function fillTheDay(log) {
  const quotes = log.all('QuoteIssued');
  log.rulebook.caps.perDay = { USD: quotes.reduce((total, { data }) => total + data.quote.amount, -1) };
  for (const issued of quotes) {
    const { id: quoteId, amount, currency } = issued.data.quote;
    log.insertAfter(issued, {
      stream: 'allowance-day',
      type: 'AllowanceTaken',
      data: { quoteId, amount, currency },
    });
  }
}

export function passCustomerCap(log) {
  log.rulebook.maxRefundsPerOrder = 2;
  log.rulebook.caps.perCustomer = { USD: 8640 };
  payForOneOfTwoAgain(log, EARBUDS);
}
