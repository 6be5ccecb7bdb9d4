import { aQuote, anOrder } from '@redress/testing';
import { modelCalls, policyRules, told } from '../sessions/session.suite';
import { takeStep } from '../sessions/steps';
import { finalizeAsDrafted, isSettled, takeComposingStep } from './composing';

const under = (version) => ({ source: 'policy', key: 'k', version });
const stepOf = (session, version, tool, args) => ({
  plan: { planner: 'model', calls: [{ id: '1', tool, arguments: JSON.stringify(args) }] },
  plannedOn: session,
  direction: under(version),
  composes: true,
});

const drafts = (words) => (session) => takeComposingStep(session, stepOf(session, 1, 'write_reply', words));
const finalizes = (args) => (session) =>
  takeComposingStep(session, stepOf(session, 2, 'finalize_reply', args));
const asDrafted = (session) => finalizeAsDrafted(session, session, under(1));

const planned = told([anOrder()], 'my earbuds are dead').after(
  modelCalls(['check_refund_policy', { reason: 'DEFECTIVE', orderId: 'o1' }]),
  policyRules({ quote: aQuote() }),
  (session, now) => takeStep(session, stepOf(session, 1, 'propose_refund', { quoteId: 'q1' }), now),
);
const KIND = { before: 'That sounds frustrating.', after: 'Thank you for telling us.' };
const LIE = { before: 'Your refund has been issued.' };
const sentWith = (story) => story.events.find(({ type }) => type === 'RefundProposed').data.personal.framing;

describe('a composed answer', () => {
  it('holds its conclusion back until it is finalized', () => {
    expect(planned.types).toEqual(['StepTaken', 'ConclusionPlanned']);
    expect(sentWith(planned.after(drafts(KIND)).when(asDrafted))).toEqual(KIND);
  });

  it('records a false claim and asks once more', () => {
    const rejected = planned.when(drafts(LIE));
    expect(rejected.events.at(-1)).toMatchObject({
      type: 'WordsRejected',
      data: { problems: expect.arrayContaining(['mentions_money']) },
    });
    expect(sentWith(rejected.after(drafts(KIND)).when(asDrafted))).toEqual(KIND);
  });

  it('is left to the templates after a second', () =>
    expect(sentWith(planned.after(drafts(LIE), drafts(LIE)).when(asDrafted))).toEqual({}));

  it('keeps its conclusion when the model never drafts', () =>
    expect(planned.when(asDrafted).types).toContain('RefundProposed'));

  it('cannot be slipped words through the arguments of a tool', () => {
    const quoted = told([anOrder()], 'dead').after(
      modelCalls(['check_refund_policy', { reason: 'DEFECTIVE', words: 'dead' }]),
      policyRules({ quote: aQuote() }),
    );
    const step = quoted.when(
      modelCalls(['propose_refund', { quoteId: 'q1', ...LIE, framing: LIE, opening: 'contacted_before' }]),
    );
    expect(sentWith(step)).toEqual({});
  });
});

describe('when the direction changes after the draft', () => {
  const drafted = planned.after(drafts(KIND));

  it('only then is the model called again', () =>
    expect([1, 2].map((version) => isSettled(drafted.state, version))).toEqual([true, false]));

  it('the refund and the draft stand, and a review may be added', () => {
    const final = drafted.when(
      finalizes({ reviewOthers: true, tradeoff: 'Slower, but it may help others.' }),
    );
    expect(final.types).toEqual(['StepTaken', 'ReviewRequested', 'RefundProposed']);
    expect(sentWith(final)).toEqual(KIND);
  });

  it('new closing words are checked like the first', () =>
    expect(
      sentWith(drafted.after(finalizes({ after: LIE.before })).when(finalizes({ after: LIE.before }))),
    ).toEqual(KIND));
});
