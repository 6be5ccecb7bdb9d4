import { aQuote, anOrder, line } from '@redress/testing';
import { modelCalls, playbookStep, policyRules, told } from '../inquiries/inquiry.suite';

const names = ['lamp', 'blender', 'kettle', 'toaster', 'radio'];
const orders = names.map((name) => anOrder({ id: name, items: [line(name, 4000)] }));
const [LAMP, BLENDER, KETTLE] = names.map((name) => `The ${name} is broken.`);
const TWO = `${LAMP} ${BLENDER}`;

const quoteFor = (id) => aQuote({ id, orderId: id, items: [{ sku: id, name: id, quantity: 1 }] });
const check = (orderId) => modelCalls(['check_refund_policy', { reason: 'DEFECTIVE', orderId }]);
const quoted = (id) => [check(id), policyRules({ quote: quoteFor(id) })];
const proposes = (id) => [...quoted(id), modelCalls(['propose_refund', { quoteId: id }])];
const defers = (text) => modelCalls(['defer_issue', { text }]);
const ticket = (cause) => modelCalls(['create_ticket', { cause }]);
const asked = (text) => told(orders, text).after(modelCalls(['ask_customer', { question: 'what_is_wrong' }]));

const offered = told(orders, LAMP).after(...proposes('lamp'));
const besideOffer = (text) => told(orders, text, { story: offered, openOffer: quoteFor('lamp') });
const afterReceipt = (text) => told(orders, text, { story: offered });

describe("a model's handoff", () => {
  it.each([
    ['Quiero hablar con una persona', 'HandoffRequested'],
    ['The lamp is broken, quiero hablar con una persona', 'HandoffRequested'],
    [BLENDER, 'PlaybookTookOver'],
    [TWO, 'PlaybookTookOver'],
    ['Same with the blender', 'PlaybookTookOver'],
  ])('for a wish for a person beside an offer, on "%s", ends in %s', (text, type) =>
    expect(besideOffer(text).when(ticket('customer_asked')).types.at(-1)).toBe(type),
  );

  it.each([besideOffer(BLENDER), told(orders, `${BLENDER} Where is my lamp?`)])(
    'is not freed by setting the fresh claim aside (%#)',
    (story) =>
      expect(story.after(defers(BLENDER)).when(ticket('customer_asked')).types.at(-1)).toBe(
        'PlaybookTookOver',
      ),
  );

  it.each([
    ['It scorched my table, who pays for that?', 'HandoffRequested'],
    [BLENDER, 'PlaybookTookOver'],
  ])('for review after a receipt, on "%s", ends in %s', (text, type) =>
    expect(afterReceipt(text).when(ticket('needs_review')).types.at(-1)).toBe(type),
  );
});

describe("a model's conclusion", () => {
  const denied = [check('lamp'), policyRules({ denial: { code: 'outside_window' } }), modelCalls(['finish'])];
  const reports = [modelCalls(['report_status', { about: 'order' }])];

  it.each([
    [TWO, proposes('lamp'), [BLENDER]],
    [TWO, proposes('blender'), [LAMP]],
    [TWO, denied, [BLENDER]],
    [TWO, [defers('blender is broken'), ...proposes('lamp')], ['blender is broken']],
    [`Where is my lamp? ${BLENDER}`, reports, [BLENDER]],
    [`${LAMP} You charged me twice.`, proposes('lamp'), ['You charged me twice.']],
    [LAMP, proposes('lamp'), []],
    [LAMP, proposes('radio'), []],
    [`${LAMP} Sorry, I meant the blender is broken.`, proposes('blender'), []],
    [
      `${LAMP} I got the blender last week. It does not work.`,
      [defers('I got the blender last week.'), ...proposes('lamp')],
      ['I got the blender last week.'],
    ],
    ['My light is broken', proposes('lamp'), []],
    ['I want to return the lamp', proposes('lamp'), []],
  ])('on "%s" sets aside what it leaves (%#)', (text, steps, backlog) => {
    const { state } = told(orders, text).after(...steps);
    expect([state.turn.concluded, state.backlog]).toEqual([true, backlog]);
  });

  it.each([
    [TWO, 'The blender does not turn on', [LAMP]],
    [LAMP, 'The blender is broken too', [LAMP]],
    [LAMP, 'Sorry, I meant the blender', []],
    [LAMP, 'Sorry, I meant the blender. It also does not turn on.', []],
  ])('after "%s", a question and "%s" sets aside %j', (first, second, backlog) =>
    expect(told(orders, second, { story: asked(first) }).after(...proposes('blender')).state.backlog).toEqual(
      backlog,
    ),
  );

  it('gives way to a person when it leaves too much', () => {
    const story = told(orders, names.map((name) => `The ${name} is broken.`).join(' '));
    expect(
      story
        .after(...proposes('lamp'))
        .when(playbookStep)
        .types.at(-1),
    ).toBe('HandoffRequested');
  });

  it('sets nothing aside a second time', () => {
    const story = told(orders, TWO).after(...proposes('lamp'));
    const followUp = told(orders, undefined, { story, followUp: true });
    expect(followUp.after(defers(BLENDER), ...proposes('kettle')).state.backlog).toEqual([]);
  });
});

describe('defer_issue', () => {
  it.each([
    ['before a question', told(orders, 'It does not turn on', { story: asked(TWO) })],
    ['before a quick second one', told(orders, LAMP, { story: told(orders, BLENDER) })],
  ])('takes a quotation from a message %s', (_, story) =>
    expect(story.after(defers(BLENDER)).state.backlog).toEqual([BLENDER]),
  );

  it.each([
    ['the only issue', LAMP, [LAMP], []],
    ['two issues as one', `${TWO} ${KETTLE}`, [TWO], []],
    ['the same issue in other words', TWO, [BLENDER, 'blender is broken'], [BLENDER]],
  ])('refuses %s', (_, text, quotations, backlog) =>
    expect(told(orders, text).after(...quotations.map(defers)).state.backlog).toEqual(backlog),
  );
});

describe('the playbook, taking over', () => {
  it.each([
    [told(orders, `${TWO} ${KETTLE}`).after(defers(BLENDER)), 'lamp', [BLENDER, KETTLE]],
    [told(orders, TWO).after(defers(LAMP)), 'blender', [LAMP]],
    [told(orders, 'The lamp does not turn on', { story: asked(TWO) }), 'lamp', [BLENDER]],
    [told(orders, 'The blender does not turn on', { story: asked(TWO) }), 'blender', [LAMP]],
    [besideOffer(BLENDER).after(defers(BLENDER)), undefined, [BLENDER]],
  ])('takes up each complaint once (%#)', (story, orderId, backlog) => {
    const { state } = story.after(playbookStep);
    expect([state.turn.rulings.at(-1)?.claim.orderId, state.backlog]).toEqual([orderId, backlog]);
  });

  it('proposes a quote that the model left, rather than say goodbye', () => {
    const story = afterReceipt('Same story with the other thing I bought').after(...quoted('blender'));
    expect(story.when(playbookStep).events.at(-1).data.quoteId).toBe('blender');
  });
});
