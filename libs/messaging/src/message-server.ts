import { Server, type MessageHandler } from '@nestjs/microservices';
import { SpanKind } from '@opentelemetry/api';
import { isPermanent, traced } from '@redress/event-store';
import { isObject } from 'class-validator';
import { isObservable, lastValueFrom } from 'rxjs';

/** The part of a Nest transport that finds and runs handlers, whatever carried the message here. */
export abstract class MessageServer extends Server {
  private readonly handlers = new Map<string, MessageHandler[]>();

  /** Nest would chain the handlers of one pattern, and the first to fail would cut the others short. */
  override addHandler(pattern: string, handler: MessageHandler): void {
    this.handlers.set(pattern, [...(this.handlers.get(pattern) ?? []), handler]);
  }

  get patterns(): string[] {
    return [...this.handlers.keys()];
  }

  /** Runs every handler of the pattern to its end. A pattern with none is ignored. */
  private dispatch(
    pattern: string,
    payload: unknown,
    traceparent: unknown,
  ): Promise<PromiseSettledResult<unknown>[]> {
    const runs = (this.handlers.get(pattern) ?? []).map((handler) =>
      traced(pattern, traceparent, { kind: SpanKind.CONSUMER }, async (): Promise<unknown> => {
        const result: unknown = await handler(payload);
        return isObservable(result) ? lastValueFrom(result, { defaultValue: undefined }) : result;
      }),
    );
    return Promise.allSettled(runs);
  }

  /** Throws what the handler threw. */
  async answer(pattern: string, payload: unknown, traceparent: string | undefined): Promise<unknown> {
    const [outcome] = await this.dispatch(pattern, payload, traceparent);
    if (!outcome) throw new Error(`Nothing here answers ${pattern}`);
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  /** Answers why the event can never be handled, if that is so. Throws in an outage, so that it comes again. */
  async consume(pattern: string, payload: unknown): Promise<Error | undefined> {
    let poison: Error | undefined;
    const traceparent = isObject(payload) && 'traceparent' in payload ? payload.traceparent : undefined;
    for (const outcome of await this.dispatch(pattern, payload, traceparent)) {
      if (outcome.status === 'fulfilled') continue;
      if (!isPermanent(outcome.reason)) throw outcome.reason;
      poison = outcome.reason;
    }
    return poison;
  }

  on(): never {
    throw new Error('This transport emits no status events');
  }

  unwrap(): never {
    throw new Error('This transport does not expose its driver');
  }
}
