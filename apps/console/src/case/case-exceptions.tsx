import type { DecisionView } from '@redress/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../api/queries';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Failure } from '../ui/notice';
import { Card } from '../ui/page';
import { REASONS, VOID_CAUSES, groundsIn, personIn } from '../words/labels';
import { worthIn } from '../words/offers';
import { moment } from '../words/quantities';
import { plainly } from '../words/sentences';
import { EXCEPTION_STATUSES } from '../words/statuses';

export const decisionInWords = ({ by, at, note }: DecisionView): string =>
  `${personIn(by)}, ${moment(at)}${note ? `: ${note}` : ', with no note.'}`;

/** What managers were asked in a case, and what they said. */
export function CaseExceptions({ caseId, customerId }: { caseId: string; customerId: string }): ReactNode {
  const query = useAnswer('GET /v1/exceptions', { query: { caseId, customerId } });
  const exceptions = query.data?.items.filter((each) => each.caseId === caseId) ?? [];
  if (exceptions.length === 0) return <Failure of={query} />;
  return (
    <Card title="Exceptions">
      <ul className="records">
        {exceptions.map(({ id, reason, quote, orderId, status, grounds, decision, voidCause, briefing }) => (
          <li key={id}>
            <div className="spread">
              <Link href={path`/queue/exceptions/${id}`}>
                {[REASONS[reason], worthIn(quote), orderId].filter(Boolean).join(', ')}
              </Link>
              <Badge status={EXCEPTION_STATUSES[status]} />
            </div>
            <p className="hint">{groundsIn(grounds)}.</p>
            {briefing?.rationale && <p dir="auto">The agent's reasoning: {plainly(briefing.rationale)}</p>}
            {decision && <p dir="auto">Decided by {decisionInWords(decision)}</p>}
            {voidCause && <p>{VOID_CAUSES[voidCause]}</p>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
