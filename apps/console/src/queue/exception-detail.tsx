import type { ExceptionView } from '@redress/api';
import { remedyOf } from '@redress/contracts/browser';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { remember } from '../api/cache';
import { call } from '../api/client';
import { useAnswer } from '../api/queries';
import { decisionInWords } from '../case/case-exceptions';
import { CustomerLink } from '../cases/customer-name';
import { useKept } from '../session/kept';
import { path } from '../shell/path';
import { Button } from '../ui/button';
import { Guarded } from '../ui/guarded';
import { Failure, Notice, Outcome } from '../ui/notice';
import { Card, Facts } from '../ui/page';
import { Said } from '../ui/said';
import { Loaded } from '../ui/states';
import { TextField } from '../ui/text-field';
import { REASONS, REMEDIES, VOID_CAUSES, groundsIn, personIn } from '../words/labels';
import { objectOf, worthIn } from '../words/offers';
import { moment } from '../words/quantities';
import { plainly } from '../words/sentences';
import { Evidence } from './evidence';
import { ConversationCard } from './conversation-card';
import { OfferLines } from './offer-lines';

export function ExceptionDetail({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useAnswer('GET /v1/exceptions/{id}', { path: { id } })}>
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
                  Customer: <CustomerLink id={exception.customerId} />,
                  Order: exception.orderId,
                  Remedy: REMEDIES[remedyOf(quote)],
                  Worth: worthIn(quote),
                  Rule: `${REASONS[exception.reason]} (v${quote.rulebookVersion})`,
                  Expires: exception.status === 'pending' && moment(exception.expiresAt),
                }}
              />
              {briefing?.rationale && (
                <Said caption="The agent's reasoning" text={plainly(briefing.rationale)} />
              )}
              <OfferLines offer={quote} />
              {exception.refusals?.map((refusal) => (
                <Notice key={refusal.at} tone="warn">
                  Another exception on this order was refused by {decisionInWords(refusal)}
                </Notice>
              ))}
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
            <ConversationCard caseId={exception.caseId} />
          </>
        );
      }}
    </Loaded>
  );
}

function Decision({ exception }: { exception: ExceptionView }): ReactNode {
  const { id, status, decision } = exception;
  const [note, setNote] = useKept(`verdict ${id}`, '');
  const deciding = useMutation({
    mutationFn: (verdict: 'grant' | 'refuse') =>
      call('POST /v1/exceptions/{id}/decision', { path: { id }, body: { decision: verdict, note } }),
    onSuccess: (decided) => remember('GET /v1/exceptions/{id}', { path: { id } }, decided),
  });

  if (status !== 'pending') {
    const by = decision ? ` by ${personIn(decision.by)}` : '';
    return (
      <Outcome tone={status === 'granted' ? 'good' : 'plain'} justNow={!deciding.isIdle}>
        This exception is {status}
        {by}.{decision?.note && ` Note: ${decision.note}`}
        {exception.voidCause && ` ${VOID_CAUSES[exception.voidCause] ?? ''}`}
      </Outcome>
    );
  }
  return (
    <Guarded duty="decide">
      <TextField label="Note for the record (optional)" value={note} onChange={setNote} />
      <Failure of={deciding} />
      <div className="row">
        <Button className="primary" busy={deciding.isPending} onClick={() => deciding.mutate('grant')}>
          Grant {objectOf(exception.quote)}
        </Button>
        <Button className="danger" busy={deciding.isPending} onClick={() => deciding.mutate('refuse')}>
          Refuse
        </Button>
        <span className="hint">
          {exception.quote.needsConsent
            ? 'Nothing is paid or done until the customer approves.'
            : 'Granting pays it at once.'}
        </span>
      </div>
    </Guarded>
  );
}
