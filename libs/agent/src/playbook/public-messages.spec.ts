import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { REASONS } from '@redress/contracts';
import { chargeFor } from '@redress/testing';
import { chargedTwice, delivered, moveAfter, pending } from './playbook.suite';

const data = process.env.REDRESS_TEST_DATA;

const read = (...names) =>
  names.flatMap((name) =>
    readFileSync(`${data}/utterances/${name}.jsonl`, 'utf8')
      .trim()
      .split('\n')
      .map((row) => JSON.parse(row)),
  );

/** The classifier is trained on the other half. */
const isUnseen = ({ text }) => createHash('sha256').update(text).digest()[0] % 2 === 1;

const unseen = (wanted) =>
  read('banking77', 'bitext', 'clinc150').filter((row) => isUnseen(row) && wanted(row.label));

const charges = [
  ...chargedTwice,
  chargeFor(pending, { id: 'ch_old', amount: 1, outsideRefunds: [{ gatewayId: 're_1', amount: 1 }] }),
];

/** What is done at once, or else what the first choice means. The pending order has the number that the message quotes. */
function readingOf({ text }) {
  const orders = [delivered, { ...pending, id: /\d{7,}/.exec(text)?.[0] ?? pending.id }];
  const { claim, reply, cause } = moveAfter(text, { orders, charges });
  const [first] = reply?.choices ?? [];
  return first ? { asked: first.reason ?? first.topic } : { done: claim?.reason ?? reply?.template ?? cause };
}

const HANDLED = [
  ['DUPLICATE_CHARGE', ['transaction_charged_twice'], 0.9],
  ['CANCEL', ['cancel_order'], 0.9],
  ['order_status', ['track_order', 'order_status'], 0.8],
  ['refund_status', ['track_refund', 'Refund_not_showing_up'], 0.7],
] as const;

/** These may rightly lead to a claim, or not, depending on the rest of the message. */
const MIXED = ['request_refund', 'get_refund'];

const report = (line) => process.stdout.write(`${line}\n`);

(data ? describe : describe.skip)('public messages (needs REDRESS_TEST_DATA)', () => {
  it.each(HANDLED)(
    'lead to %s, at once or as the first choice, when labelled %j',
    (outcome, labels, share) => {
      const readings = unseen((label) => labels.includes(label)).map(readingOf);
      const [atOnce, first] = ['done', 'asked'].map(
        (how) => readings.filter((each) => each[how] === outcome).length,
      );
      report(`${outcome}: ${atOnce} at once and ${first} as the first choice, of ${readings.length}`);
      expect((atOnce + first) / readings.length).toBeGreaterThanOrEqual(share);
    },
  );

  it('get a person at once when they ask for one', () => {
    const readings = unseen((label) => label === 'contact_human_agent').map(readingOf);
    const heard = readings.filter(({ done }) => done === 'customer_asked').length;
    report(`a person: ${heard} of ${readings.length}`);
    expect(heard / readings.length).toBeGreaterThanOrEqual(0.9);
  });

  it('lead to no claim when they are about something else', () => {
    const related = [...MIXED, ...HANDLED.flatMap(([, labels]) => labels)];
    const messages = unseen((label) => !related.includes(label));
    const claimed = messages.filter((message) => REASONS.includes(readingOf(message).done));
    report(`claims on other text: ${claimed.length} of ${messages.length}`);
    expect(claimed).toEqual([]);
  });
});
