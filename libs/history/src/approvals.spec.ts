import { Approvals } from './approvals';

it("opens each of a customer's events once, and sees those that come later", async () => {
  const authorized = (i) => ({
    type: 'RefundAuthorized',
    data: { quote: { id: `q${i}`, rulebookVersion: i, items: [], shipping: 0 } },
  });
  const stream = [authorized(1), { type: 'ExceptionDecided', actor: 'manager:kim', data: { quoteId: 'q2' } }];
  const open = jest.fn((event) => event);
  const approvals = new Approvals({
    storage: { events: { readStream: (_, from) => stream.slice(from) } },
    log: { open },
  });
  expect(await approvals.of('ines', 'q1')).toMatchObject({ rulebookVersion: 1 });
  stream.push(authorized(2));
  expect(await approvals.of('ines', 'q2')).toMatchObject({ rulebookVersion: 2, exceptionBy: 'manager:kim' });
  expect(open).toHaveBeenCalledTimes(3);
});

it('gives a part of a return the approval and the tax of the whole', async () => {
  const items = [{ sku: 'MUG', quantity: 2, unitPrice: 1000, amount: 2160, tax: 160 }];
  const order = { items, shipping: { fee: 0 }, discount: 0, tax: 160 };
  const part = {
    id: 'p',
    partOf: 'q',
    items: [{ sku: 'MUG', quantity: 1, amount: 1080 }],
    shipping: 0,
    amount: 1080,
  };
  const stream = [
    { type: 'QuoteIssued', data: { quote: { id: 'q', items }, facts: { order } } },
    { type: 'ExceptionDecided', actor: 'manager:kim', data: { quoteId: 'q' } },
    { type: 'RefundAuthorized', data: { quote: part } },
  ];
  const approvals = new Approvals({
    storage: { events: { readStream: () => stream } },
    log: { open: (event) => event },
  });
  expect(await approvals.of('ines', 'p')).toMatchObject({
    exceptionBy: 'manager:kim',
    tax: 80,
    skus: '1 × MUG',
  });
});
