import { anOrder, line } from '@redress/testing';
import { problemsIn } from './word-check';
import samples from './word-check.samples.json';

const orders = [anOrder({ id: 'ord_48213' }), anOrder({ id: 'o2', items: [line('Gift card', 2000)] })];
const evidence = { orders, charges: [], customer: { contacts: [] } };
const passes = (words) => problemsIn(words, evidence).length === 0;

it.each([
  ['mentions_money', 'Your refund is on us.'],
  ['reports_an_action', "I've put that right."],
  ['makes_a_promise', "You'll hear from us."],
  ['explains_a_cause', 'It broke because of the cold.'],
  ['not_in_the_evidence', 'Sorry about order ord_99999.'],
  ['not_in_the_evidence', 'Your ref\u200bund.'],
  ['not_in_the_evidence', 'See example.com for more.'],
  ['no_earlier_contact', 'Sorry that you had to write again.'],
  ['asks_a_question', 'Is that all right?'],
])('finds %s in "%s"', (problem, words) => expect(problemsIn(words, evidence)).toContain(problem));

it("lets the customer's own orders and products be named", () =>
  expect(problemsIn("I'm sorry about the gift card and order ord_48213.", evidence)).toEqual([]));

it('does on the sample what docs/evidence.md says', () =>
  expect({
    missed: [samples.false.filter(passes).length, samples.false.length],
    blocked: [samples.harmless.filter((words) => !passes(words)).length, samples.harmless.length],
  }).toEqual({ missed: [21, 120], blocked: [15, 80] }));
