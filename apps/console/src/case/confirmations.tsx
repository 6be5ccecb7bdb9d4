import type { Offer, Refund } from '@redress/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { path, post } from '../api/client';
import { useAnswer } from '../api/queries';
import type { CaseView } from '../api/views';
import type { Duty } from '../session/permissions';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Outcome } from '../ui/notice';
import { Card } from '../ui/page';
import { money } from '../words/money';

/** What a case waits for that only a person can see: goods at the door, or a refund missing at the gateway. */
export function Confirmations({ caseId }: { caseId: string }): ReactNode {
  const { data } = useAnswer<CaseView>(path`/v1/cases/${caseId}`);
  if (!data) return null;
  const { offer, refunds, tickets } = data;
  const wasEscalated = tickets.some(({ cause }) => cause === 'refund_in_doubt');
  const isObstructed = tickets.some(({ waitsFor }) => waitsFor === 'access');
  return (
    <>
      {offer?.returnRegistered && <ReturnArrival key={offer.id} offer={offer} />}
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

function ReturnArrival({ offer }: { offer: Offer }): ReactNode {
  const { id, orderId = '', items } = offer;
  const goods = items.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ');
  return (
    <Card title="Awaited return" lead={`Recording its arrival pays ${money(offer)}, and cannot be undone.`}>
      <Attestation
        duty="receive"
        statement={`The goods from order ${orderId} are back: ${goods}`}
        action="Record the arrival"
        send={() => post(path`/v1/orders/${orderId}/return-receipts`, { offerId: id })}
      />
    </Card>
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
        send={() => post(path`/v1/refunds/${refund.id}/confirm-unpaid`, {})}
      />
    </Card>
  );
}

interface AttestationProps {
  duty: Duty;
  statement: string;
  action: string;
  send: () => Promise<unknown>;
}

/** Money moves on this word, so a stray click is not enough to give it. */
function Attestation({ duty, statement, action, send }: AttestationProps): ReactNode {
  const sending = useMutation({ mutationFn: send });
  if (sending.isSuccess) return <Outcome justNow>That is recorded.</Outcome>;
  return (
    <Guarded duty={duty}>
      <Form onSubmit={() => sending.mutate()}>
        <label className="attestation">
          <input type="checkbox" required />
          {statement}
        </label>
        <Failure of={sending} />
        <div className="row">
          <Button type="submit" className="primary" busy={sending.isPending}>
            {action}
          </Button>
        </div>
      </Form>
    </Guarded>
  );
}
