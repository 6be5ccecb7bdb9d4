import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { REASONS } from '@redress/contracts';
import { INTENTS, examplesOf } from './intents/examples';
import { delivered, outcomeOf, pending } from './playbook.suite';
import { plainWordsOf } from './words';

const data = process.env.REDRESS_TEST_DATA;

const read = (...names) =>
  names.flatMap((name) =>
    readFileSync(`${data}/utterances/${name}.jsonl`, 'utf8')
      .trim()
      .split('\n')
      .map((row) => JSON.parse(row)),
  );

/** Half of the development messages, to keep the run short. docs/playbook.md has the held-out figures. */
const isSampled = ({ text }) => createHash('sha256').update(text).digest()[0] % 2 === 1;

const sampled = (wanted) =>
  read('banking77', 'bitext', 'clinc150').filter((row) => isSampled(row) && wanted(row.label));

/** The pending order has the number that the message quotes, as a real customer's would. */
const outcomeFor = ({ text }) =>
  outcomeOf(text, { orders: [delivered, { ...pending, id: /\d{7,}/.exec(text)?.[0] ?? pending.id }] });

const HANDLED = [
  ['DUPLICATE_CHARGE', ['transaction_charged_twice'], 0.9],
  ['CANCEL', ['cancel_order'], 0.9],
  ['customer_asked', ['contact_human_agent'], 0.9],
  ['order_status', ['track_order', 'order_status'], 0.8],
  ['refund_status', ['track_refund', 'Refund_not_showing_up'], 0.7],
] as const;

/** These may rightly lead to a claim, or not, depending on the rest of the message. */
const MIXED = ['request_refund', 'get_refund'];

const report = (line) => process.stdout.write(`${line}\n`);

(data ? describe : describe.skip)('public messages (needs REDRESS_TEST_DATA)', () => {
  it.each(HANDLED)('lead to %s when labelled %j', (outcome, labels, share) => {
    const messages = sampled((label) => labels.includes(label));
    const right = messages.filter((message) => outcomeFor(message) === outcome);
    report(`${outcome}: ${right.length} of ${messages.length}`);
    expect(right.length / messages.length).toBeGreaterThanOrEqual(share);
  });

  it('lead to no claim when they are about something else', () => {
    const related = [...MIXED, ...HANDLED.flatMap(([, labels]) => labels)];
    const messages = sampled((label) => !related.includes(label));
    const claimed = messages.filter((message) => REASONS.includes(outcomeFor(message)));
    report(`claims on other text: ${claimed.length} of ${messages.length}`);
    expect(claimed).toEqual([]);
  });

  it('are not among the training sentences, and nor is the other half', () => {
    const plain = (text) => plainWordsOf(text).join(' ');
    const published = new Set(
      read('banking77', 'bitext', 'clinc150', 'cucom', 'multidogo').map(({ text }) => plain(text)),
    );
    expect(INTENTS.flatMap(examplesOf).filter((sentence) => published.has(plain(sentence)))).toEqual([]);
  });
});
