import { fork, type ChildProcess } from 'node:child_process';

/** This program again, in a process of its own, doing one job. */
export class Child<Question extends object, Answer> {
  private readonly process: ChildProcess;
  readonly ended: Promise<number | null>;

  constructor(job: string) {
    this.process = fork(__filename, [job], { stdio: ['ignore', process.stderr, process.stderr, 'ipc'] });
    this.ended = new Promise((resolve) => this.process.once('exit', resolve));
  }

  /** One question at a time. */
  ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.process.once('message', resolve).send(question);
      void this.ended.then((code) =>
        reject(new Error(`A benchmark process ended with ${code ?? 'a signal'}`)),
      );
    });
  }

  async end(): Promise<void> {
    if (this.process.connected) this.process.disconnect();
    await this.ended;
  }
}

export async function askOnce<Answer>(job: string, question: object): Promise<Answer> {
  const child = new Child<object, Answer>(job);
  return child.ask(question).finally(() => child.end());
}

/** The child's side, as a listener for its parent's messages. */
export const answering =
  <Question>(answer: (question: Question) => Promise<object>) =>
  (question: Question): void =>
    void answer(question).then((result) => process.send?.(result));
