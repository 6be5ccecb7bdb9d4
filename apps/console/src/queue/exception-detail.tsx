import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { cache } from '../api/cache';
import { path, post } from '../api/client';
import { useAnswer } from '../api/queries';
import type { ExceptionView } from '../api/views';
import { CustomerName } from '../cases/customer-name';
import { Button } from '../ui/button';
import { Guarded } from '../ui/guarded';
import { Failure, Notice, Outcome } from '../ui/notice';
import { Card, Facts } from '../ui/page';
import { Loaded } from '../ui/states';
import { TextField } from '../ui/text-field';
import { REASONS, groundsIn, personIn } from '../words/labels';
import { money } from '../words/money';
import { moment } from '../words/quantities';
import { plainly } from '../words/sentences';
import { Evidence } from './evidence';
import { Exchange } from './exchange';
import { OfferLines } from './offer-lines';

export function ExceptionDetail({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useAnswer<ExceptionView>(path`/v1/exceptions/${id}`)}>
      {(exception) => {
        const { quote, evidence, briefing, blockedAttempts } = exception;
        return (
          <>
            <Card
              title={`Exception: ${REASONS[exception.reason]}`}
              aside={<Link href={path`/cases/${exception.caseId}`}>Open the case</Link>}
            >
              <p className="question">{groundsIn(exception.grounds)}.</p>
              <Facts
                of={{
                  Customer: <CustomerName id={exception.customerId} />,
                  Order: exception.orderId,
                  Rule: `${REASONS[exception.reason]} (v${quote.rulebookVersion})`,
                  Expires: exception.status === 'pending' && moment(exception.expiresAt),
                }}
              />
              {briefing?.rationale && (
                <figure className="said">
                  <figcaption>The agent's reasoning</figcaption>
                  <blockquote>{plainly(briefing.rationale)}</blockquote>
                </figure>
              )}
              <OfferLines offer={quote} />
              {blockedAttempts.length > 0 && (
                <Notice tone="warn">
                  Tried to decide this without being a manager: {blockedAttempts.map(personIn).join(', ')}
                </Notice>
              )}
              <Decision exception={exception} />
            </Card>
            <Evidence
              orders={evidence.order ? [evidence.order] : []}
              charges={evidence.charges}
              contacts={briefing?.contacts ?? []}
            />
            <Exchange caseId={exception.caseId} />
          </>
        );
      }}
    </Loaded>
  );
}

function Decision({ exception }: { exception: ExceptionView }): ReactNode {
  const { id, status, decision } = exception;
  const [note, setNote] = useState('');
  const deciding = useMutation({
    mutationFn: (verdict: 'grant' | 'refuse') =>
      post<ExceptionView>(path`/v1/exceptions/${id}/decision`, { decision: verdict, note }),
    onSuccess: (decided) => cache.setQueryData([path`/v1/exceptions/${id}`], decided),
  });

  if (status !== 'pending') {
    const by = decision ? ` by ${personIn(decision.by)}` : '';
    return (
      <Outcome tone={status === 'granted' ? 'good' : 'plain'} justNow={!deciding.isIdle}>
        This exception is {status}
        {by}.{decision?.note && ` Note: ${decision.note}`}
      </Outcome>
    );
  }
  return (
    <Guarded duty="decide">
      <TextField label="Note for the record (optional)" value={note} onChange={setNote} />
      <Failure of={deciding} />
      <div className="row">
        <Button className="primary" busy={deciding.isPending} onClick={() => deciding.mutate('grant')}>
          Grant {money(exception)}
        </Button>
        <Button className="danger" busy={deciding.isPending} onClick={() => deciding.mutate('refuse')}>
          Refuse
        </Button>
        <span className="hint">
          {exception.quote.needsConsent
            ? 'Nothing is paid until the customer approves.'
            : 'Granting pays it at once.'}
        </span>
      </div>
    </Guarded>
  );
}
