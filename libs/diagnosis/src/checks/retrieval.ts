import type { Suspicion } from '../suspicion';
import { isRecord, type Span } from '../trace';
import { quoted, sharedBy, stemsIn, textIn, valuesIn } from './content';
import { errorOf } from './failures';

const isSearch = ({ kind, name }: Span): boolean =>
  kind === 'retrieve' || (kind !== 'reason' && kind !== 'agent' && /search|retriev/i.test(name));

/** Without the envelope, which may echo the query. */
function hitsOf({ output }: Span): unknown {
  const lists = isRecord(output) ? Object.values(output).filter(Array.isArray) : [];
  return lists.length > 0 ? lists : output;
}

function missOf(span: Span, request: string): Omit<Suspicion, 'spanId'> | undefined {
  const hits = hitsOf(span);
  const query = quoted(span.input);
  if (valuesIn(hits).trim() === '') return { weight: 0.7, evidence: `It found nothing for ${query}` };
  const asked = stemsIn(`${valuesIn(span.input)} ${request}`);
  const found = stemsIn(textIn(hits));
  if (asked.size < 2 || found.size < 3 || sharedBy(asked, found) > 0) return undefined;
  return {
    weight: 0.6,
    evidence: `What it found has no word in common with the request or with ${query}: ${quoted(valuesIn(hits))}`,
  };
}

/** A search that missed did no harm if a later one made up for it. */
export function poorRetrieval(span: Span, later: readonly Span[], request: string): Suspicion | undefined {
  const isAnswered = (each: Span): boolean => isSearch(each) && errorOf(each) === undefined;
  const miss = isAnswered(span) ? missOf(span, request) : undefined;
  if (!miss || later.some((each) => isAnswered(each) && !missOf(each, request))) return undefined;
  return { spanId: span.id, fix: 'retrieval', ...miss };
}
