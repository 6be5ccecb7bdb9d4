// What a tool call is: whether it writes, which records it names, and which step chose it.
import type { Suspicion } from '../suspicion';
import type { Span } from '../trace';
import { fieldsIn, textIn, wordsIn } from './content';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const READS =
  setOf(`get list find search read fetch lookup look query check show view describe calculate estimate
  preview validate status details info policy history rate rates`);
const WRITES =
  setOf(`create add insert update modify edit set write save delete remove cancel send submit apply
  approve reject assign enable disable suspend resume reset revoke deploy merge publish`);
/** These verbs may be nouns too, as in `refund_policy`. */
const MAY_WRITE = setOf('book reserve buy pay charge refund return exchange transfer schedule change close');
/** The caller makes these up by design. */
const FRESH_KEY = /idempoten|request|correlation|trace|call|nonce/i;
const ID_KEY = /(^|[_-])(ids?|number|reference|sku|email)$|[a-z](Ids?|IDs?|Number)$/;

/** The verb by which a tool's name says that it changes something. Handing over to a person changes nothing. */
export function writeVerbOf({ kind, name }: Span): string | undefined {
  const words = wordsIn(name);
  if (kind !== 'tool' || words.includes('human')) return undefined;
  const verb = words.find((word) => READS.has(word) || WRITES.has(word));
  if (verb !== undefined) return WRITES.has(verb) ? verb : undefined;
  return words.find((word) => MAY_WRITE.has(word));
}

export const isWrite = (span: Span): boolean => writeVerbOf(span) !== undefined;

/** A tool may change something unless its name says that it only reads. */
export const mayWrite = (span: Span): boolean =>
  isWrite(span) || (span.kind === 'tool' && !wordsIn(span.name).some((word) => READS.has(word)));

/** The arguments that name a record. */
export const identifiersIn = ({ input }: Span): [key: string, value: string][] =>
  fieldsIn(input)
    .map(([key, value]): [string, string] => [key, String(value)])
    .filter(
      ([key, value]) =>
        ID_KEY.test(key) && !FRESH_KEY.test(key) && /^\S{4,}$/.test(value) && /[\d@]/.test(value),
    );

/** The model step that asked for the call, or else the call itself. */
export function callerOf(call: Span, spans: readonly Span[]): Span {
  const step = spans.slice(0, spans.indexOf(call)).findLast(({ kind }) => kind === 'reason');
  // OpenTelemetry names the span `execute_tool NAME`.
  const tool = call.name.split(' ').at(-1) ?? call.name;
  return step && (step.id === call.parent_id || textIn(step.output).includes(tool)) ? step : call;
}

export function blameCaller(call: Span, spans: readonly Span[], evidence: string): Suspicion {
  const caller = callerOf(call, spans);
  return { spanId: caller.id, weight: 0.7, fix: caller === call ? 'unknown' : 'prompt', evidence };
}
