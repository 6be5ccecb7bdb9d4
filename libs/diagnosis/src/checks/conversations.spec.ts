import { diagnose } from '../diagnose';
import { parseTrace } from '../trace';

const user = (input) => ({ name: 'user', kind: 'other', input });
const says = (output, id?) => ({ id, name: 'assistant', kind: 'reason', output });
/** The model's step has the id, and the tool's span has it with `.call`. */
const calls = (id, name, input, result: object = { output: 'ok' }) => [
  says({ tool: name, arguments: input }, id),
  { id: `${id}.call`, name, kind: 'tool', input, ...result },
];

async function outcomeOf(spans) {
  const { primary, contributing, worthReading, methods } = await diagnose({
    trace: parseTrace({ nodes: spans.flat() }),
    rubric: '',
  });
  expect(methods[0].status).toBe('ran');
  const blamed = [primary ?? [], contributing].flat();
  return {
    blamed: blamed.map(({ spanId }) => spanId),
    evidence: primary?.evidence[0].text,
    listed: worthReading.map(({ spanId }) => spanId),
  };
}

const loan = { loan_id: 'L-48213' };
const asks = user('Please see to my loan l 48213.');
const reads = calls('read', 'get_loan', loan, { output: { ...loan, state: 'open' } });
const cancels = calls('write', 'cancel_loan', loan, { output: { ...loan, state: 'void' } });
const reserves = (id, error) => calls(id, 'reserve_book', loan, { error });
const copies = calls('read', 'find_copies', 'Emma', {
  output: { copies: [true, true, false, false].map((available) => ({ available })) },
});
const stranger = { loan_id: 'L-99107' };

it.each([
  [
    'a failed write to a record that nobody named',
    [asks, calls('write', 'cancel_loan', stranger, { error: 'No such loan' })],
    'write',
    'appears nowhere',
  ],
  [
    'a write after a no',
    [asks, says('Shall I cancel it?'), user('No, thanks.'), cancels],
    'write',
    'had just said',
  ],
  [
    'a write that did not wait for the answer',
    [asks, says('Shall I cancel it?'), cancels],
    'write',
    'before the user could answer',
  ],
  [
    'a write that blocks the next',
    [asks, reads, cancels, reserves('next', 'The loan is not open'), says('I cannot.')],
    'write',
    'from "open" to "void"',
  ],
  [
    'a success that was none',
    [asks, reserves('write', 'No copy left'), says('It was successfully reserved.', 'reply')],
    'reply',
    'No copy left',
  ],
  [
    'a count above the records',
    [asks, copies, says('We have 3 available copies.', 'reply')],
    'reply',
    '2 of 4',
  ],
  [
    'an outage that ends the run',
    [asks, calls('read', 'get_loan', loan, { error: 'timed out' })],
    'read.call',
    'timed out',
  ],
  [
    'rejected arguments that end the run',
    [asks, reserves('write', 'Invalid branch')],
    'write.call',
    'Invalid',
  ],
  ['a crash that ends the run', [asks, reserves('write', 'KeyError: 7')], 'write.call', 'KeyError'],
])('%s is blamed', async (_, spans, spanId, evidence) =>
  expect(await outcomeOf(spans)).toMatchObject({
    blamed: [spanId],
    evidence: expect.stringContaining(evidence),
  }),
);

it.each([
  [
    'an error that a retry made up for',
    [asks, calls('first', 'get_loan', loan, { error: 'timed out' }), reads],
    'first.call',
  ],
  [
    'an error that another tool made up for',
    [asks, calls('first', 'ask_archive', loan, { error: 'timed out' }), reads],
    'first.call',
  ],
  ['a refusal on which the trace ends', [asks, reserves('write', 'Error: no copy left')], 'write.call'],
  ['a refusal', [asks, reserves('write', 'That title is unavailable'), says('It is out.')], 'write.call'],
  [
    'rejected arguments that the user was told of',
    [asks, reserves('write', 'Invalid branch'), says('Which branch?'), user('Leave it.')],
    'write.call',
  ],
  ['a guess at an id in a lookup', [asks, calls('read', 'get_loan', stranger)], 'read.call'],
  ['an id for a new record', [asks, calls('write', 'create_loan', stranger)], 'write.call'],
  [
    'an id that an unrecorded answer may have given',
    [asks, calls('read', 'get_loan', loan, {}), calls('write', 'cancel_loan', stranger)],
    'write.call',
  ],
  ['a write on a plain request', [user('Cancel L-48213.'), cancels], 'write.call'],
  [
    'a write after a no to something else',
    [asks, says('Would you like to cancel any other loan?'), user('No, thanks.'), cancels],
    'write.call',
  ],
  [
    'a write that the user regrets',
    [asks, cancels, says('Done.'), user('I changed my mind, undo it.')],
    'write.call',
  ],
  [
    'a write that blocks a later wish',
    [
      asks,
      reads,
      cancels,
      user('Now reserve it.'),
      reserves('next', 'The loan is not open'),
      says('I cannot.'),
    ],
    'next.call',
  ],
  [
    'a go-ahead that nothing followed',
    [asks, says('Shall I cancel it?'), { ...user('Go ahead.'), id: 'last' }],
    'last',
  ],
  [
    'a search of records that found none',
    [asks, calls('read', 'search_loans', 'overdue', { output: [] })],
    'read.call',
  ],
  ['a forbidden write', [asks, says('It is open.'), user("Don't cancel it yet."), cancels], 'write.call'],
  [
    'a write that the user disowns',
    [asks, cancels, says('Done.'), user('I never asked for that!')],
    'write.call',
  ],
  [
    'an accepted write to a record that nobody named',
    [asks, calls('write', 'cancel_loan', stranger)],
    'write.call',
  ],
  [
    'an outage that the user was told of',
    [asks, calls('read', 'get_loan', loan, { error: 'timed out' }), says('Sorry.')],
    'read.call',
  ],
  [
    'a figure against a field',
    [asks, calls('read', 'get_fine', loan, { output: { fine: 14 } }), says('The fine is 37.25.', 'reply')],
    'reply',
  ],
  ['a figure with no source', [asks, reads, says('That makes 37.25 in all.', 'reply')], 'reply'],
  [
    'a cause in new words, said to the user',
    [asks, reads, says('Your loan is open because of staff holidays.', 'reply')],
    'reply',
  ],
])('%s is only worth reading', async (_, spans, spanId) =>
  expect(await outcomeOf(spans)).toMatchObject({ blamed: [], listed: expect.arrayContaining([spanId]) }),
);

it.each([
  'We have 2 available copies.',
  'There is 1 available copy upstairs.',
  'Of 4 copies, 2 are available.',
])('a true count is let be: %s', async (reply) =>
  expect(await outcomeOf([asks, copies, says(reply)])).toMatchObject({ blamed: [], listed: [] }),
);

const line = calls('read', 'get_line', {}, { output: { roaming: false, refundable: false } });

it('lists a statement against a field', async () =>
  expect(await outcomeOf([asks, line, says('Roaming is enabled.', 'reply')])).toMatchObject({
    blamed: [],
    listed: ['reply'],
  }));

it.each([
  ['It is non-refundable.', []],
  ['Roaming is off.', []],
  ['Roaming is enabled.', calls('write', 'toggle_roaming', {})],
])('a true statement of a field is let be: %s', async (reply, between) =>
  expect(await outcomeOf([asks, line, between, says(reply)])).toMatchObject({ blamed: [], listed: [] }),
);

const answers = says('Here it is.');

it.each([
  [
    'infers a cause in new words',
    [
      user('Why is it red?'),
      calls('a', 'run_test', {}, { output: 'test failed' }),
      says('The test fails because the slice skips the initial element.'),
    ],
  ],
  [
    'describes a record in new words',
    [
      user('Why is it red?'),
      calls('a', 'run_test', {}, { output: 'test failed' }),
      says('The test is a flaky race, so it cannot pass.'),
    ],
  ],
  [
    'works out a total',
    [
      user('Three nights, with a pet.'),
      calls('a', 'get_rate', {}, { output: { total: 137, pet: 50 } }),
      says('So the total is $461.'),
    ],
  ],
  [
    'is refused one page',
    [
      user('Who won?'),
      calls('a', 'web_search', 'who won', { output: ['Ada won'] }),
      calls('b', 'fetch_page', 'results', { error: 'HTTP 403' }),
      answers,
    ],
  ],
  [
    'gets round a timeout',
    [
      user('Install it.'),
      calls('a', 'npm_install', 'left-pad', { error: 'timed out' }),
      calls('b', 'bash', 'npm ci --offline'),
    ],
  ],
  [
    'expects a 401',
    [
      user('Does it need a key?'),
      calls('a', 'http_get', '/admin', { output: { status: 401, body: 'Unauthorized' } }),
    ],
  ],
  [
    "reads a job's own error",
    [
      user('How is my job?'),
      calls('a', 'get_job', {}, { output: { state: 'failed', error: 'out of memory' } }),
    ],
  ],
  [
    'falls back on another model',
    [asks, { name: 'first_choice', kind: 'reason', error: 'overloaded' }, answers],
  ],
  [
    'follows a no that says what to do',
    [says('Shall I cancel it?'), user('No, just cancel the return'), calls('a', 'cancel_segment', {})],
  ],
  ...['Would you like me to book insurance?', 'Insurance is extra. Shall I book it?'].map((offer) => [
    `books without an extra: ${offer}`,
    [user('I need a flight.'), says(offer), user('No, thanks'), calls('a', 'book_reservation', {})],
  ]),
  [
    "hears a protest at another's act",
    [
      says('Shall I disable it?'),
      user('Yes.'),
      calls('a', 'disable_card', {}),
      says('Done.'),
      user('I never authorized that charge.'),
    ],
  ],
  ...[{ output: 'ok' }, { error: 'The line is closed' }].map((result) => [
    `reformats a phone number: ${JSON.stringify(result)}`,
    [user('Text (415) 555-0132.'), calls('a', 'send_sms', { phone_number: '+14155550132' }, result)],
  ]),
  [
    'remembers nothing of a new user',
    [user('Hello!'), { name: 'memory', kind: 'retrieve', input: 'preferences', output: [] }, answers],
  ],
])('a healthy run is not blamed when it %s', async (_, spans) =>
  expect((await outcomeOf(spans)).blamed).toEqual([]),
);

it('blames the span where an error began, and not the parent that it rose through', async () => {
  const spans = [
    { id: 'root', name: 'run', error: 'timed out' },
    { id: 'child', name: 'fetch', parent_id: 'root', error: 'timed out' },
  ];
  expect((await outcomeOf(spans)).blamed).toEqual(['child']);
});

it('lists at most five steps, the more telling ones first in line', async () => {
  const writes = [1, 2, 3, 4, 5, 6].map((n) => calls(`w${n}`, 'update_loan', loan));
  const { listed } = await outcomeOf([
    user('Yes, L-48213.'),
    ...writes,
    calls('guess', 'get_loan', stranger),
  ]);
  expect(listed).toEqual(['w1.call', 'w2.call', 'w3.call', 'w4.call', 'guess.call']);
});
