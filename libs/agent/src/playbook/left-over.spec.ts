import { aQuote, anOrder, line } from '@redress/testing';
import { playbookStep, policyRules, told } from '../sessions/session.suite';
import { converse, moveAfter } from './playbook.suite';
import { claimed, orders, outcomeOf, proposed, records } from './three-orders.suite';

const waiting = ({ state }) => state.backlog.map(({ text }) => text);

describe('of several issues in one message', () => {
  /** Picks the first choice of each question, and lists the claims until nothing waits. */
  function claimsOf(text) {
    const claims = [];
    let story = claimed(text);
    for (let turns = 0; turns < 12; turns++) {
      const { claim, reply } = story.events.at(-1).data;
      if (claim) claims.push([claim.reason, claim.orderId].join(' ').trim());
      if (claim) story = story.after(policyRules({ quote: aQuote() })).when(playbookStep);
      else if (reply?.asks) story = converse([1], { ...records, story });
      else if (story.state.backlog.length === 0) return claims;
      else story = told(orders, undefined, { story, followUp: true }).when(playbookStep);
    }
    throw new Error('The conversation does not end.');
  }

  it.each([
    [
      'The earbuds are broken. Cancel the yoga mat. The lamp is cracked.',
      ['CANCEL o3', 'DEFECTIVE o1', 'DEFECTIVE o2'],
    ],
    ['earbuds broken + please cancel the mat', ['CANCEL o3', 'DEFECTIVE o1']],
    ['Order o1 is broken. Cancel order o3.', ['CANCEL o3', 'DEFECTIVE o1']],
    ['The lamp is broken and I want to return the earbuds', ['CHANGED_MIND o1', 'DEFECTIVE o2']],
    ['The earbuds are broken. I want to return them.', ['DEFECTIVE o1']],
    ['The earbuds are broken. Also I want my money back.', ['DEFECTIVE o1']],
  ])('each of "%s" is taken up once', (text, claims) => expect(claimsOf(text).toSorted()).toEqual(claims));

  it.each([
    'The earbuds are broken and where is my yoga mat?',
    'The earbuds are broken. You also charged me twice.',
    'The lamp is broken. Send a replacement for the earbuds.',
  ])('the customer says which of "%s" comes first', (text) =>
    expect(moveAfter(text, records).claim).toBeUndefined(),
  );

  describe('that waited', () => {
    const first = [
      'the lamp is broken, where is my mat, and I was charged twice',
      { picks: { reason: 'DEFECTIVE', orderId: 'o2' } },
    ];
    const story = told(orders, undefined, { story: proposed(first), followUp: true }).when(playbookStep);

    it.each([
      'yes',
      'ok',
      'thanks',
      'still nothing',
      'no money has come back',
      'no, it is all still late',
      'no, the mat',
      "No it won't turn on",
    ])('none is given up on "%s"', (text) =>
      expect(moveAfter(text, { ...records, story }).reply.asks).toBeDefined(),
    );

    it.each([
      'no',
      'No thanks!',
      'nope, all good',
      "that's all, thank you",
      'ok no, nothing else',
      "no that's fine",
      'No thanks, have a nice day',
      'no, never mind',
      'no need',
      'no, that will be all',
    ])('all are given up on "%s"', (text) =>
      expect(moveAfter(text, { ...records, story }).reply.template).toBe('thanks'),
    );

    it('all are given up on a later no too', () =>
      expect(moveAfter(['hmm', 'no thanks'], { ...records, story }).reply.template).toBe('thanks'));

    it('all wait again while a new complaint is dealt with', () => {
      const { state } = converse('the earbuds are broken', { ...records, story }).after(
        policyRules({ quote: aQuote() }),
        playbookStep,
      );
      expect(state.backlog).toEqual([{ text: 'where is my mat, and I was charged twice', isExcerpt: true }]);
    });
  });

  it('one that waited alone waits again after an answer to something else', () => {
    const first = proposed([
      'I was charged twice. The lamp is broken.',
      { picks: { reason: 'DUPLICATE_CHARGE' } },
    ]);
    const story = told(orders, undefined, { story: first, followUp: true }).when(playbookStep);
    expect(converse({ picks: { topic: 'order_status' } }, { ...records, story }).state.backlog).toEqual(
      first.state.backlog,
    );
  });

  it('a clause that holds two is asked about again only once', () => {
    const first = proposed([
      'I was charged twice for the broken lamp',
      { picks: { reason: 'DUPLICATE_CHARGE' } },
    ]);
    const story = told(orders, undefined, { story: first, followUp: true }).when(playbookStep);
    const second = converse({ picks: { reason: 'DEFECTIVE', orderId: 'o2' } }, { ...records, story }).after(
      policyRules({ quote: aQuote() }),
      playbookStep,
    );
    expect([first, second].map(({ state }) => state.backlog.length)).toEqual([1, 0]);
  });

  it('one that is denied is not set aside', () =>
    expect(
      converse(["I don't want to cancel, where is my mat?", { picks: { topic: 'order_status' } }], records)
        .state.backlog,
    ).toEqual([]));

  it('a correction voids only the trouble that it corrects', () => {
    const story = [
      'The lamp is broken. I was charged twice.',
      'sorry I meant the earbuds',
      { picks: { reason: 'DEFECTIVE', orderId: 'o1' } },
    ];
    expect(proposed(story).state.backlog.map(({ text }) => text)).toEqual(['I was charged twice.']);
  });

  it('a correction within one matter voids no other', () =>
    expect(
      waiting(
        proposed([
          'The earbuds are dead. Also the lamp, I mean the desk lamp, is cracked',
          { picks: { reason: 'DEFECTIVE', orderId: 'o2' } },
        ]),
      ),
    ).toEqual(['The earbuds are dead.']));

  it('a report leaves a cancellation open', () =>
    expect(
      converse(
        ['where is my mat? cancel it', { picks: { topic: 'order_status' } }],
        records,
      ).state.backlog.map(({ text }) => text),
    ).toEqual(['cancel it']));

  it('the same trouble with other goods of the order waits', () => {
    const both = [anOrder({ items: [line('Wireless earbuds', 7900), line('Desk lamp', 3100)] })];
    const picks = { reason: 'DEFECTIVE', orderId: 'o1', items: [{ sku: 'Desk lamp', quantity: 1 }] };
    expect(proposed(['The lamp is dented. The earbuds are dead.', { picks }], both).state.backlog).toEqual([
      { text: 'The earbuds are dead.', isExcerpt: true },
    ]);
  });

  it('more than can be set aside takes a person', () => {
    const text = `The earbuds are dead. ${'The lamp is cracked. '.repeat(200)}`;
    const story = claimed([text, { picks: { reason: 'DEFECTIVE', orderId: 'o1' } }]);
    expect(outcomeOf(story.after(policyRules({ quote: aQuote() })))).toEqual([[], 'needs_review']);
  });

  it('one that cannot be read is set aside too', () =>
    expect(
      proposed(['The earbuds are broken. Also please take me off your texts', 1]).state.backlog.map(
        ({ text }) => text,
      ),
    ).toEqual(['Also please take me off your texts']));

  it.each([
    [
      'Gutted, the earbuds are dead. If the mat is no better, cancel the mat.',
      ['If the mat is no better, cancel the mat.'],
    ],
    [
      'Gutted, the earbuds are dead. My accountant is after an invoice.',
      ['My accountant is after an invoice.'],
    ],
    ['Gutted, the earbuds are dead and can you check on my mat', ['Gutted, and can you check on my mat']],
    ['The earbuds are dead. Also I want a refund for the lamp.', ['Also I want a refund for the lamp.']],
    ['The earbuds are dead. I got the lamp last week. It does not work.', ['I got the lamp last week.']],
    ['The lamp and the earbuds are dead', ['The lamp and the earbuds are dead']],
    ['The lamp is dead. And I mean the earbuds are dead as well', ['The lamp is dead.']],
    ['I meant to write. The earbuds are dead. The lamp is dead.', ['The lamp is dead.']],
    ['The earbuds are dead. Has the mat been sent?', ['Has the mat been sent?']],
    ['The earbuds are dead. Let me know if you need more photos.', []],
    ['earbuds dead also you charged me twice', ['earbuds dead also you charged me twice']],
    ['The earbuds are dead. Also, can you send me a receipt?', ['Also, can you send me a receipt?']],
    ['The earbuds are dead. The lamp hums constantly.', ['The lamp hums constantly.']],
    ['Gutted, the earbuds are dead. They were a birthday treat. Could I have my money back?', []],
  ])('any sign of another in "%s" sets aside %j, to be asked about', (text, excerpts) =>
    expect(proposed([text, { picks: { reason: 'DEFECTIVE', orderId: 'o1' } }]).state.backlog).toEqual(
      excerpts.map((each) => ({ text: each, isExcerpt: true })),
    ),
  );

  it('a further question that only the classifier reads is set aside after an answer', () => {
    const story = ['Where is my mat? Is clearance final sale?', { picks: { topic: 'order_status' } }];
    expect(converse(story, records).state.backlog).toHaveLength(1);
  });

  it('the signs in one message make one excerpt, so that it needs no person', () => {
    const text =
      'The earbuds came late and they are dead. See your return policy. Invoice attached. Where do I send them back to?';
    expect(proposed([text, { picks: { reason: 'DEFECTIVE', orderId: 'o1' } }]).state.backlog).toHaveLength(1);
  });

  it('one that a later message may have taken back is only asked about', () =>
    expect(proposed(['my order came late', 'the earbuds are dead']).state.backlog).toEqual([
      { text: 'my order came late', isExcerpt: true },
    ]));

  it('an excerpt is never claimed, and a no ends it', () => {
    const story = proposed([
      'Gutted, the earbuds are dead. I nearly wrote this. Cancel the mat.',
      { picks: { reason: 'DEFECTIVE', orderId: 'o1' } },
    ]);
    const followUp = told(orders, undefined, { story, followUp: true });
    expect([
      outcomeOf(followUp),
      outcomeOf(told(orders, 'No, that is all', { story: followUp.after(playbookStep) })),
    ]).toEqual([
      [[], 'topic'],
      [[], 'thanks'],
    ]);
  });

  it.each([
    ['thanks', 'guess'],
    ['hmm', 'guess'],
  ])('an excerpt is not claimed when "%s" comes before its question', (text, outcome) => {
    const story = proposed([
      'Gutted, the earbuds are dead. I nearly wrote this. Cancel the mat.',
      { picks: { reason: 'DEFECTIVE', orderId: 'o1' } },
    ]);
    const followUp = told(orders, undefined, { story, followUp: true });
    expect(outcomeOf(told(orders, text, { story: followUp }))).toEqual([[], outcome]);
  });

  it('one that was set aside is asked about if it is not plain', () => {
    const story = proposed(['The earbuds are broken. Also please take me off your texts', 1]);
    expect(outcomeOf(told(orders, undefined, { story, followUp: true }))).toEqual([[], 'topic']);
  });
});

/** Takes up what waits, and picks this. */
const answer = (before, picks) =>
  converse(
    { picks },
    { ...records, story: told(orders, undefined, { story: before, followUp: true }).when(playbookStep) },
  ).after(policyRules({ quote: aQuote() }), playbookStep);

describe('after one order of several is picked', () => {
  const LAMP = { picks: { reason: 'DEFECTIVE', orderId: 'o2' } };

  it.each([
    [['o1 and o2 arrived broken']],
    [['both my orders arrived broken']],
    [['my order arrived broken', 'both']],
    [['my order arrived broken', '1 and 2']],
  ])('the others of %j wait', (messages) =>
    expect(waiting(proposed([...messages, LAMP]))).toEqual([messages.join('\n')]),
  );

  it.each([
    [['my order arrived broken', LAMP]],
    [['one of my two orders arrived broken', LAMP]],
    [['my order arrived broken', 'all of order o2']],
  ])('nothing of %j waits', (messages) => expect(waiting(proposed(messages))).toEqual([]));
});

it('a clause that holds three matters waits twice', () => {
  const text = '1) the lamp is broken 2) cancel the mat 3) I was charged twice';
  const first = proposed([text, { picks: { reason: 'DUPLICATE_CHARGE' } }]);
  const second = answer(first, { reason: 'DEFECTIVE', orderId: 'o2' });
  const third = answer(second, { reason: 'CANCEL', orderId: 'o3' });
  expect([first, second, third].map(waiting)).toEqual([[text], [text], []]);
});

it('a remark on other goods waits again while another matter is dealt with', () => {
  const first = proposed([
    'The earbuds are dead. The lamp hums. Cancel the mat.',
    { picks: { reason: 'DEFECTIVE', orderId: 'o1' } },
  ]);
  expect(waiting(answer(first, { reason: 'CANCEL', orderId: 'o3' }))).toEqual(['The lamp hums.']);
});

describe('of other goods of the same order', () => {
  const both = [anOrder({ items: [line('Wireless earbuds', 7900), line('Desk lamp', 3100)] })];
  const picks = { reason: 'DEFECTIVE', orderId: 'o1', items: [{ sku: 'Wireless earbuds', quantity: 1 }] };

  it.each([
    ['Same for the lamp.', true],
    ['The lamp has no plug.', true],
    ['The lamp is not fine.', true],
    ['The lamp too.', true],
    ['The lamp is fine.', false],
    ['I got the lamp last week.', false],
  ])('whether "%s" waits is %s', (text, waits) =>
    expect(waiting(proposed([`Gutted, the earbuds are dead. ${text}`, { picks }], both))).toEqual(
      waits ? [text] : [],
    ),
  );
});

it.each([
  [['yes, and cancel the mat'], ['the earbuds are dead']],
  [['the lamp is broken'], ['the earbuds are dead']],
  [['cancel the mat instead', { picks: { reason: 'CANCEL', orderId: 'o3' } }], []],
  [['no, it is the lamp', { picks: { reason: 'DEFECTIVE', orderId: 'o2' } }], []],
  [['yes, and you charged me twice'], ['the earbuds are dead']],
  [['sorry, I meant the lamp', { picks: { reason: 'DEFECTIVE', orderId: 'o2' } }], []],
])('when %j closes an open offer, %j waits', (messages, texts) => {
  const story = converse(messages, {
    ...records,
    story: proposed('the earbuds are dead'),
    openOffer: aQuote(),
  });
  expect(waiting(story.after(policyRules({ quote: aQuote({ id: 'q2' }) }), playbookStep))).toEqual(texts);
});
