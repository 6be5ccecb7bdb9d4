import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Makes one call for all that is asked until `gather` resolves. Unlike a group commit it keeps no order, so a call
 * that hangs holds up no later one.
 */
export class SharedCalls<Question, Answer> {
  private open?: { questions: Question[]; answers: Promise<Answer[]> };

  /** `call` answers each question in order. */
  constructor(
    private readonly call: (questions: Question[]) => Promise<Answer[]>,
    private readonly most: number,
    private readonly gather: () => Promise<void> = () => nextTurn(),
  ) {}

  async ask(question: Question): Promise<Answer | undefined> {
    const group = (this.open ??= this.begin());
    const place = group.questions.push(question) - 1;
    if (group.questions.length === this.most) this.open = undefined;
    return (await group.answers)[place];
  }

  private begin(): { questions: Question[]; answers: Promise<Answer[]> } {
    const questions: Question[] = [];
    const answers = this.gather().then(() => {
      if (this.open?.questions === questions) this.open = undefined;
      return this.call(questions);
    });
    return { questions, answers };
  }
}

/** Those who call before `gather` resolves share one call. It begins after they have all asked, so its answer is fresh to each. */
export function shared<Answer>(
  call: () => Promise<Answer>,
  gather: () => Promise<void> = () => nextTurn(),
): () => Promise<Answer> {
  let next: Promise<Answer> | undefined;
  return () =>
    (next ??= gather().then(() => {
      next = undefined;
      return call();
    }));
}
