import { hash } from 'node:crypto';
import type { Code, Finding, Findings } from '../findings';
import type { Context } from '../log/entry';
import type { RunningTime } from '../log/running-time';
import { DigestSet } from './digest-set';
import type { Fact } from './facts';

/** A digest takes the same small room however long the ids are. */
const keyOf = (fact: Fact): string => hash('sha256', JSON.stringify(fact), 'binary');

/** Holds the logs against each other, in whatever order they are read. */
export class CrossCheck {
  private readonly attested = new DigestSet();
  private readonly open = new Map<string, Finding & { since?: number }>();
  private closed = false;

  attest(fact: Fact): void {
    const key = keyOf(fact);
    this.attested.add(key);
    this.open.delete(key);
  }

  isAttested(fact: Fact): boolean {
    return this.attested.has(keyOf(fact));
  }

  /** The event may exist only if another log attests the fact. */
  require(fact: Fact, { where }: Context, code: Code, message: string): void {
    this.ask(fact, { code, where, message });
  }

  /** Another service owes the event a reaction. */
  expect(fact: Fact, { where, at }: Context, message: string): void {
    this.ask(fact, { code: 'no_reaction', where, message, since: at });
  }

  /** From here on, events only answer questions. Their own causes may lie beyond what will be read. */
  stopAsking(): void {
    this.closed = true;
  }

  conclude(findings: Findings, time: RunningTime): void {
    for (const { code, where, message, since } of this.open.values())
      if (since === undefined || time.isLongPast(since)) findings.add(code, where, message);
  }

  private ask(fact: Fact, question: Finding & { since?: number }): void {
    const key = keyOf(fact);
    if (!this.closed && !this.attested.has(key) && !this.open.has(key)) this.open.set(key, question);
  }
}
