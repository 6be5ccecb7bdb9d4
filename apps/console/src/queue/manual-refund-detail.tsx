import { money, type ManualRefund } from '@redress/api';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useCase } from '../api/case';
import { call } from '../api/client';
import { useAnswer } from '../api/queries';
import { useRulebook } from '../api/shop';
import { Attestation } from '../case/attestation';
import { CustomerLink } from '../cases/customer-name';
import { path } from '../shell/path';
import { Notice, Outcome } from '../ui/notice';
import { Card, Facts } from '../ui/page';
import { Loaded } from '../ui/states';
import { TextField } from '../ui/text-field';
import { moment } from '../words/quantities';
import { ConversationCard } from './conversation-card';
import { howToPay } from './work';

export function ManualRefundDetail({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useAnswer('GET /v1/refunds/manual/{id}', { path: { id } })}>
      {(refund) => (
        <>
          <Card title="Refund to pay" aside={<Link href={path`/cases/${refund.caseId}`}>Open the case</Link>}>
            <p className="question">{howToPay(refund)}.</p>
            <Facts
              of={{
                Customer: <CustomerLink id={refund.customerId} />,
                Order: refund.orderId,
                Payment: refund.paymentReference ?? refund.paymentId,
                Due: moment(refund.dueBy),
              }}
            />
            <Result refund={refund} />
          </Card>
          {refund.status === 'requested' && <Abandon refund={refund} />}
          <ConversationCard caseId={refund.caseId} />
        </>
      )}
    </Loaded>
  );
}

function Result({ refund }: { refund: ManualRefund }): ReactNode {
  const { id, caseId, status, gatewayId } = refund;
  const [reference, setReference] = useState('');
  const isStopped = useRulebook().data?.rulebook.paymentsStopped;
  const { data: view } = useCase(caseId);
  // The case remembers a payment that a restored ledger has forgotten.
  const receipt = view?.refunds.find((each) => each.id === id)?.gatewayId;

  if (status !== 'requested') {
    return (
      <Outcome tone={gatewayId ? 'good' : 'plain'} justNow={reference !== ''}>
        {gatewayId
          ? `This refund was paid, under ${gatewayId}.`
          : 'This refund was ended unpaid. Do not pay it.'}
      </Outcome>
    );
  }
  return (
    <>
      {isStopped && (
        <Notice tone="warn">Payments are stopped. Record this only if it has been paid already.</Notice>
      )}
      {receipt && (
        <Notice tone="warn">
          The customer has had a receipt for this, under {receipt}. Record that, and do not pay again.
        </Notice>
      )}
      <p className="hint">
        Redress cannot see this payment, so first check there that it is neither refunded nor disputed. Record
        the refund in your shop too, or a later one of the same amount could be taken for it.
      </p>
      <Attestation
        duty="pay"
        statement={`I have paid ${money(refund)} back to the customer`}
        action="Record as paid"
        disabled={reference.trim() === ''}
        send={() =>
          call('POST /v1/refunds/manual/{id}/confirm-paid', {
            path: { id },
            body: { reference: reference.trim() },
          })
        }
      >
        <TextField
          label="The refund's reference, which the customer is sent"
          maxLength={200}
          value={reference}
          onChange={setReference}
        />
      </Attestation>
    </>
  );
}

function Abandon({ refund }: { refund: ManualRefund }): ReactNode {
  return (
    <Card
      title="If it cannot be paid"
      lead="The customer is told that it failed, a ticket opens, and it can be offered again."
    >
      <Attestation
        duty="settle"
        statement={`Nobody has paid this refund of ${money(refund)}, and nobody will`}
        action="End it unpaid"
        send={() => call('POST /v1/refunds/{id}/confirm-unpaid', { path: { id: refund.id } })}
      />
    </Card>
  );
}
