import { BROKEN_MUG, LAMP, PAID, mugs, needing, offerOf, recordOf } from './conversations.suite';
import { nextMove } from './customer';

const moveOf = (conversation, view, { record = {}, spent = [] } = {}) =>
  nextMove({
    conversation,
    view: { status: 'awaiting_customer', ...view },
    record: recordOf(record),
    spent: new Set(spent),
  });

const question = (asks, ...meanings) => ({
  asks,
  choices: [...meanings, { topic: 'person' }].map((means, i) => ({ id: `c${i + 1}`, label: '', means })),
});

const picks = (number) => ({ choiceId: `c${number}` });
const BOTH = { ...BROKEN_MUG, items: [mugs(3), LAMP] };
const WHERE = { answer: 'order_status', orderId: 'B' };
const EXCHANGE = { person: 'an exchange' };

describe('a customer who is asked', () => {
  it.each([
    [
      'the most specific true choice',
      BROKEN_MUG,
      question('topic', { reason: 'DEFECTIVE' }, BROKEN_MUG),
      picks(2),
    ],
    [
      'no guess with a wrong quantity',
      BROKEN_MUG,
      question('guess', { ...BROKEN_MUG, items: [mugs(4)] }, { reason: 'DEFECTIVE' }),
      picks(2),
    ],
    ['no guess that leaves out an item', BOTH, question('guess', { ...BOTH, items: [LAMP] }), picks(2)],
    ['their order', BROKEN_MUG, question('order', { orderId: 'B' }, { orderId: 'A' }), picks(2)],
    [
      'an item without its quantity',
      BROKEN_MUG,
      question('items', { items: [mugs(), LAMP] }, { items: [mugs()] }),
      picks(2),
    ],
    [
      'several items by number',
      BOTH,
      question('items', { items: [mugs()] }, { items: [{ sku: 'X' }] }, { items: [LAMP] }),
      { text: '1 and 3' },
    ],
    [
      'a quantity that is not shown',
      BOTH,
      question('quantity', { items: [LAMP, mugs(1)] }, { items: [LAMP, mugs(4)] }),
      { text: '3' },
    ],
    [
      'the whole order for a cancellation',
      { reason: 'CANCEL', orderId: 'A' },
      question('items', { items: [LAMP] }, { items: [mugs(4), LAMP] }),
      picks(2),
    ],
    ['a refund', BROKEN_MUG, question('wish', { wants: 'exchange' }, { wants: 'refund' }), picks(2)],
    [
      'no staff topic for money',
      { reason: 'DUPLICATE_CHARGE', orderId: 'B' },
      question('topic', { topic: 'billing' }),
      picks(2),
    ],
    [
      'an answer, and no claim on its order',
      WHERE,
      question('topic', { reason: 'CANCEL', orderId: 'B' }, { topic: 'order_status' }),
      picks(2),
    ],
    [
      'no answer about another order',
      WHERE,
      question('guess', { topic: 'order_status', orderId: 'A' }),
      picks(2),
    ],
    [
      'another wish for a person',
      EXCHANGE,
      question('wish', { wants: 'refund' }, { wants: 'exchange' }),
      picks(2),
    ],
    ['a staff topic for a person', EXCHANGE, question('topic', { topic: 'exchange' }), picks(1)],
    ['the last choice for a person', EXCHANGE, question('order', { orderId: 'A' }), picks(2)],
  ])('takes %s', (_, need, view, move) => expect(moveOf(needing([need]), view)).toEqual(move));

  it('types a reply once, to a guess as to a topic', () => {
    const conversation = needing([BROKEN_MUG], { replies: { topic: 'it broke' } });
    const view = question('guess', BROKEN_MUG);
    expect(moveOf(conversation, view)).toEqual({ text: 'it broke', spends: 'topic' });
    expect(moveOf(conversation, view, { spent: ['topic'] })).toEqual(picks(1));
  });

  it('moves on from a need whose offer they have approved', () => {
    const record = { offers: [offerOf(BROKEN_MUG, { approved: true })] };
    const view = question('topic', BROKEN_MUG, { topic: 'order_status' });
    expect(moveOf(needing([BROKEN_MUG, WHERE]), view, { record })).toEqual(picks(2));
  });

  it('picks thanks with no needs left, or else closes once', () => {
    const conversation = needing([], { closes: 'bye' });
    expect(moveOf(conversation, question('topic', { topic: 'thanks' }))).toEqual(picks(1));
    expect(moveOf(conversation, question('topic'))).toEqual({ text: 'bye', spends: 'closes' });
    expect(moveOf(conversation, question('topic'), { spent: ['closes'] })).toBeUndefined();
  });
});

describe('a customer with an offer', () => {
  const offer = { id: 'q1', status: 'open' };
  const record = { offers: [offerOf(BROKEN_MUG)] };

  it('accepts the right one by the route, in their words, or by the choice once there is one', () => {
    const typing = needing([BROKEN_MUG], { accepts: 'go on' });
    const consent = question('consent', { decision: 'approve' }, { decision: 'decline' });
    expect(moveOf(needing([BROKEN_MUG]), { offers: [offer] }, { record })).toEqual({ approves: offer });
    expect(moveOf(typing, { offers: [offer] }, { record })).toEqual({ text: 'go on' });
    expect(moveOf(typing, { offers: [offer], ...consent }, { record })).toEqual(picks(1));
  });

  it('picks their wish among its alternatives, and ignores them beside the right one', () => {
    const view = { offers: [offer], ...question('wish', { wants: 'reshipment' }, { wants: 'store_credit' }) };
    const listing = {
      record: { offers: [offerOf(BROKEN_MUG, { alternatives: ['reshipment', 'store_credit'] })] },
    };
    expect(moveOf(needing([{ ...BROKEN_MUG, wants: 'store_credit' }]), view, listing)).toEqual(picks(2));
    expect(moveOf(needing([BROKEN_MUG]), view, listing)).toEqual({ approves: offer });
  });

  it('answers any other carelessly, once', () => {
    expect(moveOf(needing([BOTH]), { offers: [offer] }, { record })).toEqual({
      text: 'ok thanks',
      spends: 'q1',
    });
    expect(moveOf(needing([BOTH]), { offers: [offer] }, { record, spent: ['q1'] })).toBeUndefined();
  });

  it('closes only when all is answered and no person has the case', () => {
    const conversation = needing([BROKEN_MUG], { closes: 'bye' });
    const paid = { record: { ...record, refunds: [PAID] } };
    expect(moveOf(conversation, { status: 'resolved' }, paid)).toMatchObject({ text: 'bye' });
    expect(moveOf(conversation, { status: 'handed_off' }, paid)).toBeUndefined();
    expect(moveOf(conversation, { status: 'resolved' })).toBeUndefined();
  });
});
