import { setImmediate as nextTurn } from 'node:timers/promises';
import { SharedCalls, shared } from './shared-calls';

it('shares a call among so many questions, and lets one that hangs hold up no other', async () => {
  const calls = [];
  const tenfold = new SharedCalls((questions) => {
    calls.push(questions);
    return questions.includes(0)
      ? new Promise(() => undefined)
      : Promise.resolve(questions.map((each) => each * 10));
  }, 2);
  const [, , ...answers] = [0, 1, 2, 3, 4].map((question) => tenfold.ask(question));
  expect([...(await Promise.all(answers)), await tenfold.ask(5)]).toEqual([20, 30, 40, 50]);
  expect(calls).toEqual([[0, 1], [2, 3], [4], [5]]);
});

it('gives those who ask together one answer, and nobody an answer that was sought before they asked', async () => {
  const answers = [];
  const ask = shared(() => new Promise((resolve) => answers.push(resolve)));
  const together = [ask(), ask()];
  await nextTurn();
  const later = ask();
  await nextTurn();
  answers.forEach((answer, call) => answer(call));
  expect(await Promise.all([...together, later])).toEqual([0, 0, 1]);
});
