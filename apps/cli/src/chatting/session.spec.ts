import { NOW, serveOnLoopback } from '@redress/testing';
import { run } from '../built-command.suite';

const QUESTION = 'Which item is it?\n1. Mug\n2. Something else';
const choices = [
  { id: 'c1', label: 'Mug', means: { items: [{ sku: 'mug' }] } },
  { id: 'c2', label: 'Something else', means: { topic: 'person' } },
];

/** Resumes a case that stands as given. Answers what was printed, and what was sent. */
async function resume(messages, question, input = '') {
  const sent = [];
  const view = {
    id: 'k',
    customerId: 'c',
    status: 'awaiting_customer',
    openedAt: NOW,
    messages: messages.map((message, i) => ({ id: `m${i}`, from: 'agent', at: NOW, ...message })),
    refunds: [],
    tickets: [],
    ...question,
  };
  const { url, close } = await serveOnLoopback(async ({ method, body }) => {
    if (method === 'POST') sent.push(JSON.parse(body));
    return { status: 200, body: view };
  });
  const { stdout } = await run(['chat', '--url', url, '--token', 't', '--case', 'k'], { input });
  await close();
  return { lines: stdout.split('\n').map((line) => line.trim()), sent };
}

describe('a question in redress chat', () => {
  it('lists its choices once with a hint, and leaves the reading of an answer to the server', async () => {
    const { lines, sent } = await resume(
      [{ text: 'Hello.' }, { text: QUESTION }],
      { asks: 'items', choices },
      '1\nMug\nthe blue one\n',
    );
    expect(lines.slice(0, 6)).toEqual([
      'Redress  Hello.',
      'Redress  Which item is it?',
      '1. Mug',
      '2. Something else',
      "Type a choice's number or name, or answer in your own words.",
      '',
    ]);
    expect(sent).toEqual([{ text: '1' }, { text: 'Mug' }, { text: 'the blue one' }]);
  });

  it('asks for a quantity as such', async () =>
    expect((await resume([{ text: 'How many?' }], { asks: 'quantity', choices })).lines[1]).toMatch(
      /^Type how many/,
    ));

  it('has no hint once it is closed, and an automatic reply is marked', async () => {
    const away = { from: 'customer', text: 'I am away.', automatic: true };
    const { lines } = await resume([{ text: QUESTION }, away], {});
    expect(lines.slice(3, 6)).toEqual(['You  I am away.', expect.stringContaining('automatic reply'), '']);
  });
});

describe('an offer in redress chat', () => {
  const offers = [
    {
      id: 'q1',
      remedy: 'address_change',
      reason: 'CHANGE_ADDRESS',
      items: [],
      shipping: 0,
      amount: 0,
      currency: 'USD',
      returnRequired: false,
      expiresAt: NOW,
      terms: 'digest',
      status: 'open',
    },
  ];

  it('is answered by its terms', async () => {
    const { lines, sent } = await resume([{ text: 'Shall I?' }], { offers }, '/approve\n');
    expect(lines[1]).toMatch(/^Type \/approve or \/decline/);
    expect(sent).toEqual([{ offerId: 'q1', decision: 'approve', terms: 'digest' }]);
  });

  it('is not answered where none is open', async () =>
    expect((await resume([{ text: 'Hello.' }], {}, '/approve\n')).sent).toEqual([]));
});
