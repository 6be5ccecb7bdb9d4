import { Approvals } from './approvals';

it("opens each of a customer's events once, and sees those that come later", async () => {
  const authorized = (i) => ({
    type: 'RefundAuthorized',
    data: { quote: { id: `q${i}`, rulebookVersion: i } },
  });
  const stream = [authorized(1), { type: 'ExceptionDecided', actor: 'manager:kim', data: { quoteId: 'q2' } }];
  const open = jest.fn((event) => event);
  const approvals = new Approvals({
    storage: { events: { readStream: (_, from) => stream.slice(from) } },
    log: { open },
  });
  expect(await approvals.of('ines', 'q1')).toEqual({ rulebookVersion: 1 });
  stream.push(authorized(2));
  expect(await approvals.of('ines', 'q2')).toEqual({ rulebookVersion: 2, exceptionBy: 'manager:kim' });
  expect(open).toHaveBeenCalledTimes(3);
});
