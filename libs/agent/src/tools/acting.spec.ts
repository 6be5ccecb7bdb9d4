import { aQuote, anOrder, chargeFor, line } from '@redress/testing';
import { modelCalls, playbookStep, policyRules, told } from '../sessions/session.suite';

const names = ['lamp', 'blender', 'kettle', 'toaster', 'radio'];
const orders = names.map((name) => anOrder({ id: name, items: [line(name, 4000)] }));
const [LAMP, BLENDER, KETTLE] = names.map((name) => `The ${name} is broken.`);
const TWO = `${LAMP} ${BLENDER}`;

const quoteFor = (id) => aQuote({ id, orderId: id, items: [{ sku: id, name: id, quantity: 1 }] });
const check = (orderId, words?) =>
  modelCalls(['check_refund_policy', { reason: 'DEFECTIVE', orderId, words }]);
const proposes = (id, words = 'is broken') => [
  check(id, words),
  policyRules({ quote: quoteFor(id) }),
  modelCalls(['propose_refund', { quoteId: id }]),
];
const defers = (text) => modelCalls(['defer_issue', { text }]);
const ticket = (args) => modelCalls(['create_ticket', args]);
const asks = modelCalls(['ask_customer', { question: 'what_is_wrong' }]);
const asked = (text) => told(orders, text).after(asks);
const lastOf = (story) => story.events.at(-1).data;

describe("a model's handoff", () => {
  it("stands, with its topic, its note and the playbook's reading", () =>
    expect(
      lastOf(told(orders, LAMP).when(ticket({ topic: 'accident', note: 'Sounds dropped.' }))),
    ).toMatchObject({
      cause: 'needs_review',
      topic: 'accident',
      personal: { text: 'Sounds dropped.' },
      reading: { reason: 'DEFECTIVE', orderId: 'lamp' },
    }));

  it.each([
    [{ cause: 'customer_asked' }, 'needs_review'],
    [{ cause: 'customer_asked', words: 'get me a human' }, 'needs_review'],
    [{ cause: 'customer_asked', words: 'someone with a pulse' }, 'customer_asked'],
    [{ cause: 'offer_declined' }, 'needs_review'],
    [{ cause: 'no_orders' }, 'needs_review'],
  ])('as %j has the cause %s', (args, cause) =>
    expect(lastOf(told(orders, 'Someone with a pulse, please').when(ticket(args))).cause).toBe(cause),
  );

  it.each(['My headphones are odd', 'The steamer has a personal touch'])(
    'does not take "%s" for asking for a person',
    (words) =>
      expect(lastOf(told(orders, words).when(ticket({ cause: 'customer_asked', words }))).cause).toBe(
        'needs_review',
      ),
  );

  const charges = [chargeFor(orders[0]), chargeFor(orders[0], { id: 'ch_again' })];

  it('waits for a duplicate charge that was claimed on the wrong order', () => {
    const story = told(orders, 'Looking at my statement, I think you charged me twice', { charges }).after(
      modelCalls(['check_refund_policy', { reason: 'DUPLICATE_CHARGE', orderId: 'nope' }]),
      policyRules({ denial: { code: 'no_duplicate', reason: 'DUPLICATE_CHARGE' } }),
    );
    expect(story.when(ticket({})).types).toContain('HandoffPostponed');
  });

  it('follows the refund of a duplicate charge that the records prove', () => {
    const story = told(orders, 'You charged me twice', { charges })
      .after(ticket({ note: 'Both look valid.' }), playbookStep, policyRules({ quote: aQuote() }))
      .when(playbookStep);
    expect([story.types, lastOf(story).personal]).toEqual([
      ['StepTaken', 'RefundProposed', 'HandoffRequested'],
      { text: 'Both look valid.' },
    ]);
  });
});

describe("a model's claim", () => {
  const story = told(orders, 'Hello. The kettle has a nasty crack, sadly. Thanks!');

  it.each([undefined, 'the kettle is broken', 'Thanks'])('goes back with the words %j', (words) =>
    expect(story.when(check('kettle', words)).types).toEqual(['StepTaken', 'ObjectionRaised']),
  );

  it('rests on the whole sentence that it quotes', () => {
    const [claims, rules, propose] = proposes('kettle', 'NASTY crack');
    expect(lastOf(story.after(claims, rules).when(propose)).personal.basis).toEqual({
      ordered: [{ sku: 'kettle', quantity: 1 }],
      words: 'The kettle has a nasty crack, sadly.',
    });
  });

  it('needs no words for what the customer stated plainly', () =>
    expect(told(orders, KETTLE).when(check('kettle')).types).toEqual(['StepTaken', 'QuoteRequested']));
});

describe('a reading that the quoted words do not bear out', () => {
  const mugs = [anOrder({ id: 'mug', items: [line('mug', 1000, 4)] })];
  const claims = (text, claim, ruling, call) =>
    lastOf(
      told(mugs, text)
        .after(modelCalls(['check_refund_policy', { orderId: 'mug', ...claim }]), policyRules(ruling))
        .when(modelCalls(call)),
    );

  it.each([
    ['Love the mugs, none of them arrived broken!', 'broken'],
    ['I feared the mugs would be broken, but they are flawless', 'broken'],
    ['Gutted, 1 of my 4 mugs arrived broken', 'broken'],
    ['1 mug broken out of 4 mate', 'broken'],
    ['I paid $6 for one mug that arrived cracked', 'cracked'],
    ['not sure they are broken', 'broken'],
    ['Do these mugs come in blue?', 'mugs'],
  ])('in "%s" is confirmed before anything is offered', (text, words) =>
    expect(
      claims(text, { reason: 'DEFECTIVE', words }, { quote: quoteFor('mug') }, [
        'propose_refund',
        { quoteId: 'mug' },
      ]).reply,
    ).toMatchObject({
      asks: 'guess',
      choices: expect.arrayContaining([
        { reason: 'DEFECTIVE', orderId: 'mug', items: [{ sku: 'mug', quantity: 4 }] },
      ]),
    }),
  );

  it('does not include a count of something else, where one unit is claimed', () => {
    const story = told(orders, 'The lamp is cracked in two places');
    expect(
      lastOf(story.after(...proposes('lamp', 'is cracked').slice(0, 2)).when(proposes('lamp')[2])).quoteId,
    ).toBe('lamp');
  });

  it('is confirmed where they name other goods', () => {
    const [claims, rules, propose] = proposes('blender', LAMP);
    expect(lastOf(told(orders, TWO).after(claims, rules).when(propose)).reply.asks).toBe('guess');
  });

  it('is confirmed where they hold two matters', () => {
    const text = `${LAMP} Where is my blender?`;
    const [claims, rules, propose] = proposes('blender', text);
    expect(lastOf(told(orders, text).after(claims, rules).when(propose)).reply.asks).toBe('guess');
  });

  it('closes nothing beside a question', () =>
    expect(
      told(orders, 'The lamp was broken but it works now, thanks so much. Where is my kettle?')
        .when(modelCalls(['finish']))
        .types.at(-1),
    ).toBe('ObjectionRaised'));

  it('is confirmed before anything is refused', () =>
    expect(
      claims(
        'Gutted, the handle came off a mug',
        { reason: 'CANCEL', words: 'mug' },
        { denial: { code: 'not_cancellable' } },
        ['finish'],
      ).reply.asks,
    ).toBe('guess'));

  it('leads to no report', () =>
    expect(
      told(mugs, 'Can I change the email on my newsletter?')
        .when(modelCalls(['report_status', { about: 'order' }]))
        .types.at(-1),
    ).toBe('ObjectionRaised'));
});

describe("a model's question", () => {
  it('gets choices', () =>
    expect(lastOf(told(orders, 'Hmm').when(asks)).reply.choices.at(-1)).toEqual({ topic: 'person' }));

  it('goes back when it would be the fourth, unless the customer has picked since', () => {
    const third = ['a', 'b'].reduce((story, text) => told(orders, text, { story }).after(asks), asked('Hmm'));
    const next = (picked?) => told(orders, 'c', { story: third, picked }).when(asks).types.at(-1);
    expect([next(), next({ orderId: 'lamp' })]).toEqual(['ObjectionRaised', 'ReplyChosen']);
  });
});

describe("a model's conclusion", () => {
  const denied = [
    check('lamp', LAMP),
    policyRules({ denial: { code: 'outside_window' } }),
    modelCalls(['finish']),
  ];
  const reports = [modelCalls(['report_status', { about: 'order' }])];

  it.each([
    [TWO, proposes('lamp'), [BLENDER]],
    [TWO, proposes('blender', BLENDER), [LAMP]],
    [TWO, denied, [BLENDER]],
    [TWO, [defers('blender is broken'), ...proposes('lamp')], ['blender is broken']],
    [`Where is my lamp? ${BLENDER}`, reports, [BLENDER]],
    [`${LAMP} You charged me twice.`, proposes('lamp'), ['You charged me twice.']],
    [LAMP, proposes('lamp'), []],
    [
      `${LAMP} I was charged twice for the kettle.`,
      [defers('the kettle'), ...proposes('lamp')],
      ['the kettle', 'I was charged twice for the kettle.'],
    ],
    [`${LAMP} Sorry, I meant the blender is broken.`, proposes('blender'), []],
    [
      `${LAMP} I got the blender last week. It does not work.`,
      [defers('I got the blender last week.'), ...proposes('lamp')],
      ['I got the blender last week.'],
    ],
    ['My light is broken', proposes('lamp'), []],
    ['The lamp is cracked so I want to return it', proposes('lamp', 'is cracked'), []],
    ['Lovely lamp, it was not broken after all!', [modelCalls(['finish'])], []],
  ])('on "%s" sets aside what it leaves (%#)', (text, steps, backlog) => {
    const { state } = told(orders, text).after(...steps);
    expect([state.turn.concluded, state.backlog.map(({ text }) => text)]).toEqual([true, backlog]);
  });

  it.each([
    [TWO, 'The blender does not turn on', [LAMP]],
    [LAMP, 'The blender is broken too', [LAMP]],
    [LAMP, 'Sorry, I meant the blender', []],
    [LAMP, 'Sorry, I meant the blender. It also does not turn on.', []],
  ])('after "%s", a question and "%s" sets aside %j', (first, second, backlog) =>
    expect(
      told(orders, second, { story: asked(first) })
        .after(...proposes('blender'))
        .state.backlog.map(({ text }) => text),
    ).toEqual(backlog),
  );

  it('may repeat the open offer', () => {
    const story = told(orders, LAMP).after(...proposes('lamp'));
    const beside = told(orders, 'Is that the whole price?', { story, openOffer: quoteFor('lamp') });
    expect(lastOf(beside.when(modelCalls(['finish']))).reply).toEqual({ template: 'offer_stands' });
  });

  it('gives way to a person when it leaves too much', () => {
    const [claims, rules, propose] = proposes('lamp');
    const complaints = names.map((name) => `The ${name} is broken.`);
    const story = told(orders, complaints.join(' ')).after(...complaints.slice(1, 4).map(defers));
    expect(story.after(claims, rules).when(propose).types.at(-1)).toBe('HandoffRequested');
  });

  it('sets aside again only what it leaves of the words that waited', () => {
    const story = told(orders, `${TWO} ${KETTLE}`).after(...proposes('lamp'));
    const followUp = told(orders, undefined, { story, followUp: true });
    const waitingAfter = (...steps) => followUp.after(...steps).state.backlog.map(({ text }) => text);
    expect(waitingAfter(...proposes('blender', BLENDER))).toEqual([KETTLE]);
    const [claims, rules, propose] = proposes('lamp', LAMP);
    expect(followUp.after(claims, rules).when(propose).types.at(-1)).toBe('HandoffRequested');
  });

  it('sets nothing aside a second time', () => {
    const story = told(orders, TWO).after(...proposes('lamp'));
    const followUp = told(orders, undefined, { story, followUp: true });
    expect(
      followUp.after(defers(BLENDER), ...proposes('blender')).state.backlog.map(({ text }) => text),
    ).toEqual([]);
  });
});

describe('defer_issue', () => {
  it.each([
    ['before a question', told(orders, 'It does not turn on', { story: asked(TWO) })],
    ['before a quick second one', told(orders, LAMP, { story: told(orders, BLENDER) })],
  ])('takes a quotation from a message %s', (_, story) =>
    expect(story.after(defers(BLENDER)).state.backlog.map(({ text }) => text)).toEqual([BLENDER]),
  );

  it.each([
    ['the only issue', LAMP, [LAMP], []],
    ['every issue', TWO, [LAMP, BLENDER], [LAMP]],
    ['the same issue in other words', TWO, [BLENDER, 'blender is broken'], [BLENDER]],
  ])('refuses %s', (_, text, quotations, backlog) =>
    expect(
      told(orders, text)
        .after(...quotations.map(defers))
        .state.backlog.map(({ text }) => text),
    ).toEqual(backlog),
  );
});

describe('the playbook, taking over', () => {
  it.each([
    [
      told(orders, 'A label', {
        picked: { reason: 'DEFECTIVE', orderId: 'lamp' },
        story: told(orders, `${TWO} ${KETTLE}`).after(defers(BLENDER), playbookStep),
      }),
      'lamp',
      [BLENDER, KETTLE],
    ],
    [
      told(orders, 'A label', {
        picked: { reason: 'DEFECTIVE', orderId: 'blender' },
        story: told(orders, TWO).after(defers(LAMP), playbookStep),
      }),
      'blender',
      [LAMP],
    ],
    [told(orders, 'The lamp does not turn on', { story: asked(TWO) }), 'lamp', [BLENDER]],
    [told(orders, 'The blender does not turn on', { story: asked(TWO) }), 'blender', [LAMP]],
  ])('takes up each complaint once (%#)', (story, id, backlog) => {
    const { state } = story.after(playbookStep, policyRules({ quote: quoteFor(id) }), playbookStep);
    expect([state.turn.rulings.at(-1).claim.orderId, state.backlog.map(({ text }) => text)]).toEqual([
      id,
      backlog,
    ]);
  });

  it("asks, and does not propose a quote that only the model's reading led to", () => {
    const story = told(orders, 'The kettle has given up the ghost');
    const left = story.after(
      check('kettle', 'given up the ghost'),
      policyRules({ quote: quoteFor('kettle') }),
    );
    expect(lastOf(left.when(playbookStep)).reply.choices).toContainEqual(
      expect.objectContaining({ reason: 'DEFECTIVE' }),
    );
  });
});
