import { aQuote, anOrder } from '@redress/testing';
import { isForModel } from './budget';
import { modelCalls, policyRules, told } from './inquiry.suite';
import { takeStep } from './steps';

const orders = [anOrder()];
const started = told(orders, 'my earbuds are dead');
const check = ['check_refund_policy', { reason: 'DEFECTIVE', orderId: 'o1' }];
const quoted = started.after(modelCalls(check), policyRules({ quote: aQuote() }));
const resultOf = (story) => JSON.parse(story.events[0].data.personal.uses[0].result);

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
    ['finishes with no policy decision', started, [['finish']]],
    ['hands off with no policy decision', started, [['create_ticket', { cause: 'needs_review' }]]],
    ['finishes though Policy quoted', quoted, [['finish']]],
    ['loops', started.after(modelCalls(['list_orders'])), [['list_orders']]],
  ])('gives way to the playbook when it %s', (_, story, calls) => {
    const step = story.when(modelCalls(...calls));
    expect([step.types, isForModel(step.state)]).toEqual([['StepTaken', 'PlaybookTookOver'], false]);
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

  it('is not called for a structured complaint', () =>
    expect(isForModel(told(orders, undefined, { complaint: { reason: 'DEFECTIVE' } }).state)).toBe(false));
});
