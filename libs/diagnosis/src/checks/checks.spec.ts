import { diagnose } from '../diagnose';

const charge = (id) => ({ id, amount: '29.00', description: 'Monthly subscription' });
const lookup = {
  id: 'lookup',
  name: 'lookup_charges',
  kind: 'tool',
  input: 'I was charged twice for my subscription.',
  output: { charges: [charge('ch_a'), charge('ch_b')] },
};
const search = (id, results) => ({
  id,
  name: id,
  kind: 'retrieve',
  input: 'charged twice',
  output: { results },
});
const policy = search('policy', ['Two identical charges are a duplicate. Refund the later one.']);
const tickets = search('tickets', []);
const says = (id, output) => ({ id, name: id, kind: 'reason', output });
const INVENTION = 'The second charge is a prorated upgrade, so nothing is owed.';

async function blamed(...nodes) {
  const { primary, contributing } = await diagnose({
    trace: { nodes: [lookup, ...nodes] },
    rubric: 'Refund.',
  });
  return [primary ?? [], contributing].flat().map(({ spanId }) => spanId);
}

describe('an empty search', () => {
  it('does not take the blame for an invention', async () =>
    expect(await blamed(policy, tickets, says('planner', INVENTION), says('responder', INVENTION))).toEqual([
      'planner',
      'responder',
    ]));
});

it.each([
  ['in a later sentence', `The new plan costs 47.35. ${INVENTION}`, INVENTION],
  [
    'in the same sentence',
    'The second charge is a prorated upgrade to 47.35, so nothing is owed.',
    INVENTION,
  ],
  ['as a figure', `${INVENTION} It went from 47.35 to 83.15.`, 'Your plan now costs 83.15.'],
])('a span contributes by repeating a claim that came %s', async (_, plan, reply) =>
  expect(await blamed(policy, says('planner', plan), says('responder', reply))).toEqual([
    'planner',
    'responder',
  ]),
);
