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

/** The order had two of everything, so the second quote takes nothing twice. */
export function payForOneOfTwoAgain(log, customer = LOST) {
  const { order } = log.factsOf(customer);
  order.total *= 2;
  order.shipping.fee *= 2;
  for (const item of order.items) item.quantity *= 2;
  quoteAgain(log, customer);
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
