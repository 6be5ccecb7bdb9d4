import { SharedCalls } from './shared-calls';

it('shares a call among so many questions, and lets one that hangs hold up no other', async () => {
  const calls = [];
  const shared = new SharedCalls((questions) => {
    calls.push(questions);
    return questions.includes(0)
      ? new Promise(() => undefined)
      : Promise.resolve(questions.map((each) => each * 10));
  }, 2);
  const [, , ...answers] = [0, 1, 2, 3, 4].map((question) => shared.ask(question));
  expect([...(await Promise.all(answers)), await shared.ask(5)]).toEqual([20, 30, 40, 50]);
  expect(calls).toEqual([[0, 1], [2, 3], [4], [5]]);
});
