import { isJSON } from 'class-validator';
import type { Finding, Fix } from '../suspicion';
import { isRecord, type Span } from '../trace';
import { quoted, sharedBy, stemsIn, valuesIn, wordsIn } from './content';
import { userWordsIn } from './conversation';

/** Whole phrases, since a tool may also say that a seat is unavailable or a connection too short. */
const OUTAGE =
  /time[d ]*out|deadline exceeded|(service|server|model|backend|temporarily)( is| was)? unavailable|unreachable|overload|rate limit|too many requests|quota exceeded|connection ?(was )?(refused|reset|closed|lost|aborted|error|failed)|(database|network) connection|socket|upstream|\be(conn|pipe|notfound|ai again)|bad gateway|internal (server )?error|out of memory|\b(ssl|tls)\b|unauthori[sz]ed|\b(http|status|code) ?(5\d\d|429|40[138])\b|^(5\d\d|429|40[138])\b/im;
const NO_SUCH_TOOL = /(unknown|no such|unregistered) (tool|function)|(tool|function|method) not found/i;
const CRASH = /\w(Error|Exception)\b|Traceback/;
const BAD_ARGUMENTS =
  /invalid|not valid|validation|malformed|schema|required|missing|expected|must be|argument|parameter|unknown (field|key)|pars(e|ing)|bad request|not allowed|propert(y|ies)|unprocessable|\b(400|422)\b/i;

/** The error as the span reports it, or as a tool does inside an answer that looks like a success. */
export function errorOf({ error, output, metadata, kind }: Span): string | undefined {
  const body = isRecord(output) && kind !== 'reason' ? output : {};
  const status = [body.status, body.status_code, body.statusCode].find(
    (code) => typeof code === 'number' && code >= 400 && code < 600,
  );
  const isFlagged = status !== undefined || body.isError === true;
  const saysError = kind === 'tool' && typeof output === 'string' && /^error\b/i.test(output);
  const stated = [error, metadata?.error_code, body.error, (isFlagged || saysError) && output].filter(
    Boolean,
  );
  return valuesIn(stated) || undefined;
}

export const hasFailed = (span: Span): boolean => errorOf(span) !== undefined;

function fixFor(error: string, { kind }: Span): Exclude<Fix, 'retrieval'> {
  const text = error.replaceAll('_', ' ');
  if (NO_SUCH_TOOL.test(text)) return 'routing';
  const isRejection = BAD_ARGUMENTS.test(text) && kind !== 'reason';
  // A rejection may quote a field named `timeout`, and an outage may say "invalid response": the first word decides.
  if (OUTAGE.test(text) && !(isRejection && text.search(BAD_ARGUMENTS) < text.search(OUTAGE)))
    return 'infrastructure';
  if (isRejection) return 'tool_schema';
  return kind === 'reason' ? 'prompt' : 'unknown';
}

/** The same step succeeded later, or another tool did its work: one of much the same name, or given the same values. */
export function isRecovered(failed: Span, later: readonly Span[]): boolean {
  const name = stemsIn(failed.name);
  const values = failed.kind === 'tool' ? valuesIn(failed.input) : '';
  const standsIn = (span: Span): boolean =>
    span.kind === 'tool' &&
    failed.kind === 'tool' &&
    (sharedBy(name, stemsIn(span.name)) * 2 > name.size ||
      (values !== '' && valuesIn(span.input) === values));
  return later.some(
    (span) =>
      span.parent_id !== failed.id && (span.name === failed.name || standsIn(span)) && !hasFailed(span),
  );
}

const hasBrokenArguments = ({ kind, input, output }: Span): boolean =>
  kind === 'tool' &&
  typeof input === 'string' &&
  /^\s*\{/.test(input) &&
  !isJSON(input) &&
  valuesIn(output) === '';

/** A later call succeeded, or the run answered. Only a model makes up for a model's failure. */
function wentOn(failed: Span, later: readonly Span[]): boolean {
  const isModelCall = failed.kind === 'reason' || wordsIn(failed.name).includes('model');
  return later
    .filter((span) => span.parent_id !== failed.id && !hasFailed(span))
    .some((span) => {
      if (span.name === failed.name) return true;
      if (span.kind === 'reason' || span.kind === 'agent') return valuesIn(span.output) !== '';
      return !isModelCall && (span.kind !== 'other' || userWordsIn(span) !== undefined);
    });
}

/** An error counts only if the run never got past it, or if it is a guard's objection to a model step. */
function failure(span: Span, later: readonly Span[]): Finding | undefined {
  const spanId = span.id;
  const error = errorOf(span);
  if (error === undefined) {
    if (!hasBrokenArguments(span)) return undefined;
    const evidence = `Its arguments are not valid JSON: ${quoted(span.input)}`;
    return wentOn(span, later)
      ? { spanId, reason: evidence }
      : { spanId, weight: 0.7, fix: 'tool_schema', evidence };
  }
  const fix = fixFor(error, span);
  const evidence = `It failed with ${quoted(error)}`;
  // An error inside an answer, or a refusal such as "not found", may be just what the call was to find out.
  const mayBeAnswer =
    !hasFailed({ ...span, output: undefined }) ||
    (fix === 'unknown' && span.kind === 'tool' && !CRASH.test(error));
  return mayBeAnswer || (fix !== 'prompt' && wentOn(span, later))
    ? { spanId, reason: evidence }
    : { spanId, weight: fix === 'unknown' ? 0.5 : 0.8, fix, evidence };
}

export function failures(spans: readonly Span[]): Finding[] {
  // An error that rises through its parents is one fault.
  const passesOn = (span: Span): boolean =>
    spans.some(
      (child) => child.parent_id === span.id && hasFailed(child) && errorOf(child) === errorOf(span),
    );
  return spans.flatMap((span, i) => (passesOn(span) ? [] : (failure(span, spans.slice(i + 1)) ?? [])));
}
