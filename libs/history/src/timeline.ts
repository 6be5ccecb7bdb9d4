import type { ModelTotals } from '@redress/api';
import { HOUR, MINUTE, SECOND, compareTimes, formatAddress, inUtc, sum } from '@redress/contracts';
import { counted, printable, printableJson, styled } from '@redress/terminal';
import type { Entry } from './history';
import { idOf } from './logs';
import { agentSentence } from './sentences/agent';
import { customerSentence } from './sentences/customer';
import { ordersSentence } from './sentences/orders';
import { paymentsSentence } from './sentences/payments';
import { policySentence } from './sentences/policy';

export const ERASED = '[erased]';

/** These events carry a copy of the customer's message. */
const ECHOES = new Set(['TurnRequested', 'TurnStarted']);

export function sentenceOf({ service, event, envelope }: Entry): string {
  switch (service) {
    case 'customer':
      return customerSentence(event);
    case 'orders':
      return ordersSentence(event, idOf(envelope));
    case 'policy':
      return policySentence(event);
    case 'payments':
      return paymentsSentence(event, idOf(envelope));
    case 'agent':
      return agentSentence(event);
  }
}

export const isErased = ({ envelope, event: { type, data } }: Entry): boolean =>
  envelope.data.personal !== undefined && !ECHOES.has(type) && !('personal' in data && data.personal);

/** What a person or the model wrote, and any address. Both are personal, so no sentence holds them. */
export function wordsIn({ event: { type, data } }: Entry): string | undefined {
  const personal = 'personal' in data && !ECHOES.has(type) ? data.personal : undefined;
  if (personal === undefined) return undefined;
  const text = 'text' in personal ? personal.text : 'rationale' in personal ? personal.rationale : undefined;
  const address = 'address' in personal ? personal.address : undefined;
  const words = [text, address && `Address: ${formatAddress(address)}`];
  return words.filter((part) => typeof part === 'string' && part !== '').join('\n') || undefined;
}

/** Words stand in quotes that the words cannot close, so that nobody's text passes for the timeline's own. */
function wordsOf(entry: Entry): string {
  if (isErased(entry)) return ERASED;
  const words = wordsIn(entry);
  return words === undefined ? '' : JSON.stringify(printable(words));
}

function duration(ms: number): string {
  if (Math.abs(ms) < 10 * SECOND) return `${ms} ms`;
  if (ms < 10 * MINUTE) return `${Math.round(ms / SECOND)} s`;
  return ms < 10 * HOUR ? `${Math.round(ms / MINUTE)} min` : `${Math.round(ms / HOUR)} h`;
}

/** One line for each event, with how long after its cause it came. `brief` leaves out the clock and people's words. */
export function timelineOf(entries: readonly Entry[], { brief = false } = {}): string[] {
  const times = new Map<string | undefined, string>(
    entries.map(({ envelope }) => [envelope.id, envelope.time]),
  );
  return entries.map((entry) => {
    const { time, causationId } = entry.envelope;
    const causedAt = times.get(causationId);
    const latency =
      causedAt === undefined ? '' : duration(compareTimes(time, causedAt)).replace(/^\d/, '+$&');
    return [
      styled('dim', `${brief ? '' : inUtc(time)} ${latency.padStart(8)} `),
      styled('magenta', entry.service.padEnd(8)),
      entry.event.type.padEnd(21),
      printable(sentenceOf(entry)),
      brief ? '' : styled('cyan', wordsOf(entry)),
    ]
      .join(' ')
      .trimEnd();
  });
}

export function modelTotalsOf(entries: readonly Entry[]): ModelTotals {
  const calls = entries.flatMap(({ event }) => (event.type === 'StepTaken' ? (event.data.usage ?? []) : []));
  const total = (field: 'inputTokens' | 'outputTokens' | 'latencyMs'): number =>
    sum(calls.map((call) => call[field]));
  return {
    modelCalls: calls.length,
    inputTokens: total('inputTokens'),
    outputTokens: total('outputTokens'),
    modelMs: total('latencyMs'),
  };
}

export function totalsOf(entries: readonly Entry[]): string {
  const [first, last] = [entries[0]?.envelope.time, entries.at(-1)?.envelope.time];
  const span = first !== undefined && last !== undefined ? ` in ${duration(compareTimes(last, first))}` : '';
  const { modelCalls, inputTokens, outputTokens, modelMs } = modelTotalsOf(entries);
  const model =
    modelCalls === 0
      ? 'No model calls.'
      : `${counted(modelCalls, 'model call')}: ${inputTokens} tokens in, ${outputTokens} out, ${duration(modelMs)}.`;
  return `${counted(entries.length, 'event')}${span}. ${model}`;
}

/** The envelope as stored, so that its hash holds. What it seals is added only on request, and is null once erased. */
export function jsonLineOf({ service, envelope, event: { data } }: Entry, withPersonal: boolean): string {
  const opened = ('personal' in data ? data.personal : undefined) ?? null;
  const personal = withPersonal && envelope.data.personal !== undefined ? opened : undefined;
  return printableJson({ service, event: envelope, personal });
}
