import { aQuote, anOrder } from '@redress/testing';
import { budgetLeft, whatRanOut } from './budget';
import { isForModel } from './planner-choice';
import { modelCalls, policyRules, told } from './session.suite';
import { takeStep } from './steps';

const orders = [anOrder()];
const started = told(orders, 'my earbuds are dead');
const check = ['check_refund_policy', { reason: 'DEFECTIVE', orderId: 'o1' }];
const quoted = started.after(modelCalls(check), policyRules({ quote: aQuote() }));
const resultOf = (story) => JSON.parse(story.events[0].data.personal.uses[0].result);

it('asks no model while a manager decides', () =>
  expect(isForModel(told(orders, 'the earbuds are broken', { withManager: true }).state)).toBe(false));

describe('a model', () => {
  it('waits for Policy after a claim, and may then propose its quote', () => {
    expect(started.when(modelCalls(check)).dueAt).toBeUndefined();
    expect(quoted.when(modelCalls(['propose_refund', { quoteId: 'q1' }])).types).toEqual([
      'StepTaken',
      'RefundProposed',
    ]);
  });

  it.each([
    ['an invented quote', ['propose_refund', { quoteId: 'q9' }], /No such quote/],
    ["another customer's order", ['get_order', { orderId: 'o9', customerId: 'c2' }], /no such order/],
    ['an invented tool', ['issue_refund'], /no such tool/],
    ['broken JSON', ['get_order', '{"orderId":'], /not valid JSON/],
    ['a missing argument', ['check_refund_policy'], /reason is required/],
  ])('gets an error for %s', (_, call, error) => {
    const step = started.when(modelCalls(call));
    expect([step.types, resultOf(step).error]).toEqual([['StepTaken'], expect.stringMatching(error)]);
  });

  it.each([
    ['only talks', started, []],
    ['loops', started.after(modelCalls(['list_orders'])), [['list_orders']]],
  ])('gives way to the playbook when it %s', (_, story, calls) => {
    const step = story.when(modelCalls(...calls));
    expect([step.types, isForModel(step.state)]).toEqual([['StepTaken', 'PlaybookTookOver'], false]);
  });

  it.each([
    ['finishes with no policy decision', started, ['finish'], /check_refund_policy/],
    ['finishes though Policy quoted', quoted, ['finish'], /propose_refund/],
    [
      'claims what the customer did not state',
      started,
      ['check_refund_policy', { reason: 'CANCEL', orderId: 'o1', words: 'dead' }],
      /stated something else/,
    ],
    ['answers a complaint with a status', started, ['report_status', { about: 'order' }], /not ruled on/],
    ['says goodbye to a request', told(orders, 'Do you sell ear tips?'), ['finish'], /nothing answered/],
    [
      'reports what the records lack',
      told(orders, 'My money?'),
      ['report_status', { about: 'refund' }],
      /create_ticket/,
    ],
  ])('is told once when it %s, and then gives way', (_, story, call, error) => {
    const first = story.when(modelCalls(call));
    expect([first.types, isForModel(first.state), resultOf(first).error]).toEqual([
      ['StepTaken', 'ObjectionRaised'],
      true,
      expect.stringMatching(error),
    ]);
    expect(first.when(modelCalls(call)).types).toEqual(['StepTaken', 'PlaybookTookOver']);
  });

  it('ends a turn once, however many calls would end it', () => {
    const propose = ['propose_refund', { quoteId: 'q1' }];
    expect(quoted.when(modelCalls(propose, propose, ['finish'])).types).toEqual([
      'StepTaken',
      'RefundProposed',
    ]);
  });

  it('has no effect with a plan that the customer has overtaken', () => {
    const plan = {
      planner: 'model',
      usage: {},
      calls: [{ id: '1', tool: check[0], arguments: JSON.stringify(check[1]) }],
    };
    const overtaken = told(orders, 'wait', { story: started }).when((latest, now) =>
      takeStep(latest, { plan, plannedOn: started.state }, now),
    );
    expect([overtaken.types, overtaken.state.turn.steps]).toEqual([['StepTaken'], []]);
  });

  it("passes on Policy's no to the right question", () =>
    expect(
      started
        .after(modelCalls(check), policyRules({ denial: { code: 'outside_window' } }))
        .when(modelCalls(['finish'])).types,
    ).toEqual(['StepTaken', 'ReplyChosen']));

  it("cannot put an issue into the customer's mouth", () =>
    expect(started.when(modelCalls(['defer_issue', { text: 'I was charged twice' }])).types).toEqual([
      'StepTaken',
    ]));

  it.each([
    ['out_of_steps', { steps: 1 }],
    ['out_of_tokens', { tokens: 110 }],
    ['out_of_time', { ms: 50 }],
    [undefined, {}],
  ])('is %s after one call on a budget of %j', (cause, tight) => {
    const plan = {
      planner: 'model',
      usage: { inputTokens: 100, outputTokens: 10, latencyMs: 50 },
      calls: [{ id: '1', tool: 'list_orders', arguments: '' }],
    };
    const { state } = started.after((session, now) => takeStep(session, { plan, plannedOn: session }, now));
    expect(whatRanOut(budgetLeft(state, { steps: 2, tokens: 111, ms: 51, ...tight }))).toBe(cause);
  });

  it('is not asked whether the customer may have a person', () =>
    expect(isForModel(told(orders, 'let me talk to a human').state)).toBe(false));

  it.each([
    ['an injury', told(orders, 'the earbuds burnt my ear')],
    ['a choice that settles the matter', told(orders, 'A label', { picked: { reason: 'DEFECTIVE' } })],
  ])('is not called for %s', (_, { state }) => expect(isForModel(state)).toBe(false));

  it('is not called for a structured complaint', () =>
    expect(isForModel(told(orders, undefined, { complaint: { reason: 'DEFECTIVE' } }).state)).toBe(false));
});
