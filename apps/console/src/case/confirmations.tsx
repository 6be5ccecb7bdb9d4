import { money } from '@redress/api';
import type { Refund } from '@redress/contracts';
import type { ReactNode } from 'react';
import { useCase } from '../api/case';
import { call } from '../api/client';
import { Card } from '../ui/page';
import { Attestation } from './attestation';
import { AwaitedReturn, LateReturn } from './awaited-return';

/** What a case waits for that only a person can see: goods at the door, or a refund missing at the gateway. */
export function Confirmations({ caseId }: { caseId: string }): ReactNode {
  const { data } = useCase(caseId);
  if (!data) return null;
  const { offers = [], refunds, tickets } = data;
  const wasEscalated = tickets.some(({ cause }) => cause === 'refund_in_doubt');
  const isObstructed = tickets.some(({ waitsFor }) => waitsFor === 'access');
  return (
    <>
      {offers
        .filter(({ returnRegistered }) => returnRegistered)
        .map((offer) => (
          <AwaitedReturn key={offer.id} caseId={caseId} offer={offer} />
        ))}
      {offers
        .filter(({ returnClosed }) => returnClosed)
        .map((offer) => (
          <LateReturn key={offer.id} offer={offer} />
        ))}
      {refunds
        .filter(
          ({ status }) => (wasEscalated && status === 'unknown') || (isObstructed && status === 'requested'),
        )
        .map((refund) => (
          <UnpaidRefund key={refund.id} refund={refund} />
        ))}
    </>
  );
}

function UnpaidRefund({ refund }: { refund: Refund }): ReactNode {
  return (
    <Card
      title={refund.status === 'requested' ? 'Refund held up' : 'Refund in doubt'}
      lead="Redress looks at the gateway once more. If the refund is not there, it counts as failed and can be offered again."
    >
      <Attestation
        duty="settle"
        statement={`I have looked up payment ${refund.paymentId} at the gateway, and this refund of ${money(refund)} is not there`}
        action="Confirm that it was not paid"
        send={() => call('POST /v1/refunds/{id}/confirm-unpaid', { path: { id: refund.id } })}
      />
    </Card>
  );
}
