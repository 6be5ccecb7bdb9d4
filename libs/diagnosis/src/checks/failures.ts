import { isJSON } from 'class-validator';
import type { Fix, Suspicion } from '../suspicion';
import { isRecord, type Span } from '../trace';
import { quoted, valuesIn } from './content';

const OUTAGE =
  /time[d ]*out|deadline|unavailable|unreachable|overload|rate limit|too many requests|quota|connection|socket|upstream|\breset\b|\be(conn|pipe|notfound|ai again)|gateway|internal (server )?error|out of memory|certificate|unauthori[sz]ed|\b(http|status|code) ?(5\d\d|429|40[138])\b|^(5\d\d|429|40[138])\b/im;
const NO_SUCH_TOOL = /(unknown|no such|unregistered) (tool|function)|(tool|function|method) not found/i;
const BAD_ARGUMENTS =
  /invalid|not valid|validation|malformed|schema|required|missing|expected|must be|argument|parameter|unknown (field|key)|pars(e|ing)|bad request|not allowed|propert(y|ies)|unprocessable|\b(400|422)\b/i;

/** As the span reports it, or as a tool does inside an answer that looks like a success. */
export function errorOf({ error, output, metadata, kind }: Span): string | undefined {
  const body = isRecord(output) && kind !== 'reason' ? output : {};
  const status = [body.status, body.status_code, body.statusCode].find(
    (code) => typeof code === 'number' && code >= 400 && code < 600,
  );
  const hasFailed = status !== undefined || body.isError === true;
  const stated = [error, metadata?.error_code, body.error, hasFailed && output].filter(Boolean);
  return valuesIn(stated) || undefined;
}

function fixFor(error: string, { kind }: Span): Fix {
  const text = error.replaceAll('_', ' ');
  if (NO_SUCH_TOOL.test(text)) return 'routing';
  const isRejection = BAD_ARGUMENTS.test(text) && kind !== 'reason';
  // A rejection may quote a field named `timeout`, and an outage may say "invalid response": the first word decides.
  if (OUTAGE.test(text) && !(isRejection && text.search(BAD_ARGUMENTS) < text.search(OUTAGE)))
    return 'infrastructure';
  if (isRejection) return 'tool_schema';
  return kind === 'reason' ? 'prompt' : 'unknown';
}

/** A call that was tried again with success did no harm. */
export function failure(span: Span, later: readonly Span[]): Suspicion | undefined {
  const { id: spanId, kind, name, input, output } = span;
  const error = errorOf(span);
  if (error === undefined) {
    const isBroken = kind === 'tool' && typeof input === 'string' && /^\s*\{/.test(input) && !isJSON(input);
    return isBroken && valuesIn(output) === ''
      ? {
          spanId,
          weight: 0.7,
          fix: 'tool_schema',
          evidence: `Its arguments are not valid JSON: ${quoted(input)}`,
        }
      : undefined;
  }
  const fix = fixFor(error, span);
  const retried = later.some(
    (each) => each.name === name && each.parent_id !== spanId && errorOf(each) === undefined,
  );
  if (retried && fix !== 'prompt') return undefined;
  return { spanId, weight: fix === 'unknown' ? 0.5 : 0.8, fix, evidence: `It failed with ${quoted(error)}` };
}
