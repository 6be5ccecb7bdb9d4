import type { Lead } from '../suspicion';
import { isRecord, type Span } from '../trace';
import { fieldsIn, quoted, sharedBy, stemsIn, textIn, valuesIn } from './content';
import { hasFailed } from './failures';

const isSearch = ({ kind, name }: Span): boolean =>
  kind === 'retrieve' || (kind !== 'reason' && kind !== 'agent' && /search|retriev/i.test(name));

/** The hits, without the envelope, which may echo the query. */
function hitsOf({ output }: Span): unknown {
  const lists = isRecord(output) ? Object.values(output).filter(Array.isArray) : [];
  return lists.length > 0 ? lists : output;
}

const isEmpty = (span: Span): boolean => valuesIn(hitsOf(span)).trim() === '';

function missOf(span: Span, request: ReadonlySet<string>): Lead | undefined {
  const spanId = span.id;
  const hits = hitsOf(span);
  const query = quoted(span.input);
  if (isEmpty(span)) return { spanId, reason: `It found nothing for ${query}` };
  // Figures and flags, such as a rule's settings, have no words to share.
  if (fieldsIn(hits).every(([, leaf]) => typeof leaf !== 'string')) return undefined;
  const asked = new Set([...stemsIn(valuesIn(span.input)), ...request]);
  const found = stemsIn(textIn(hits));
  if (asked.size < 2 || found.size < 3 || sharedBy(asked, found) > 0) return undefined;
  return {
    spanId,
    reason: `What it found has no word in common with the request or with ${query}: ${quoted(valuesIn(hits))}`,
  };
}

/**
 * A search that missed did no harm if a later one made up for it. Where any search succeeded, an empty one
 * may well be the true answer, as when a customer has no earlier tickets.
 */
export function poorRetrievals(spans: readonly Span[], request: string): Lead[] {
  const searches = spans.filter((span) => isSearch(span) && !hasFailed(span) && span.output !== undefined);
  const asked = stemsIn(request);
  const misses = searches.map((span) => missOf(span, asked));
  const lastSuccess = misses.lastIndexOf(undefined);
  const isExcused = (span: Span, i: number): boolean =>
    i < lastSuccess || (lastSuccess >= 0 && isEmpty(span));
  return searches.flatMap((span, i) => (isExcused(span, i) ? [] : (misses[i] ?? [])));
}
