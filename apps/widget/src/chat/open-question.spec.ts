import { choicesWithButtons, withoutOpenList } from './open-question';

const somethingElse = { id: 'c3', label: 'Something else', means: { topic: 'person' } };
const choices = [{ id: 'c1', label: 'Mug (blue) $1', means: {} }, somethingElse];
const question = { from: 'agent', text: 'Which item?\n\n1. Mug (blue) $1\n2. Something else' };
const textsOf = (view) => withoutOpenList(view).map(({ text }) => text);

describe('an open question', () => {
  it('loses its list, while an earlier one and a robot that quotes it keep theirs', () =>
    expect(
      textsOf({ choices, messages: [{ ...question }, question, { ...question, from: 'customer' }] }),
    ).toEqual([question.text, 'Which item?', question.text]));

  it('keeps its list once it is closed', () =>
    expect(textsOf({ messages: [question] })).toEqual([question.text]));

  it('stays whole if it has no list', () =>
    expect(textsOf({ choices, messages: [{ from: 'agent', text: 'How many?' }] })).toEqual(['How many?']));

  it("leaves approving to the open offer's own buttons", () => {
    const credit = { means: { wants: 'store_credit' } };
    const view = { offers: [{ status: 'open' }], choices: [{ means: { decision: 'approve' } }, credit] };
    expect(choicesWithButtons(view)).toEqual([credit]);
  });

  it.each([
    [4, 5],
    [40, 1],
  ])('about %i units has %i buttons', (length, buttons) => {
    const counts = Array.from({ length }, (_, i) => ({
      means: { items: [{ sku: 'mug', quantity: i + 1 }] },
    }));
    expect(choicesWithButtons({ asks: 'quantity', choices: [...counts, somethingElse] })).toHaveLength(
      buttons,
    );
  });
});
