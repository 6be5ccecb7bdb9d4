import { money, type ShopActionView } from '@redress/api';
import { formatAddress, type NamedUnits } from '@redress/contracts/browser';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { remember } from '../api/cache';
import { call } from '../api/client';
import { useAnswer } from '../api/queries';
import { CustomerLink } from '../cases/customer-name';
import { path } from '../shell/path';
import { Button } from '../ui/button';
import { Guarded } from '../ui/guarded';
import { Failure, Notice, Outcome } from '../ui/notice';
import { Card, Facts } from '../ui/page';
import { Loaded } from '../ui/states';
import { TextField } from '../ui/text-field';
import { Toggle } from '../ui/toggle';
import { moment } from '../words/quantities';
import { SHOP_ACTIONS, instructionOf } from '../words/shop-actions';
import { ConversationCard } from './conversation-card';
import { WriteBackNotice } from './write-back';

const skusIn = (units?: NamedUnits[]): string | undefined => units?.map(({ sku }) => sku).join(', ');

export function ShopActionDetail({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useAnswer('GET /v1/shop-actions/{id}', { path: { id } })}>
      {(action) => (
        <>
          <Card
            title={`Shop action: ${SHOP_ACTIONS[action.kind]}`}
            aside={<Link href={path`/cases/${action.caseId}`}>Open the case</Link>}
          >
            <p className="question">{instructionOf(action)}.</p>
            <Facts
              of={{
                Customer: <CustomerLink id={action.customerId} />,
                Order: action.orderId,
                'SKUs taken back': skusIn(action.replaces),
                'SKUs to take off': skusIn(action.removes),
                [action.kind === 'ship' ? 'SKUs to send' : 'SKUs to add']: skusIn(action.items),
                [action.kind === 'ship' ? 'Send to' : 'New address']: action.address && (
                  <bdi>{formatAddress(action.address)}</bdi>
                ),
                'Redress then refunds':
                  action.refundFollows && money({ amount: action.refundFollows, currency: action.currency }),
                Due: moment(action.dueBy),
              }}
            />
            {action.kind === 'ship' && !action.address && (
              <p className="hint">Redress has no address for this order, so use the one in the shop.</p>
            )}
            <Result action={action} />
          </Card>
          <ConversationCard caseId={action.caseId} />
        </>
      )}
    </Loaded>
  );
}

function Result({ action }: { action: ShopActionView }): ReactNode {
  const { id, status, balanceDue = 0, currency } = action;
  const [note, setNote] = useState('');
  const [isCollected, setCollected] = useState(false);
  const answering = useMutation({
    mutationFn: (outcome: 'done' | 'refused') =>
      call('POST /v1/shop-actions/{id}/result', {
        path: { id },
        body: { outcome, note: note.trim() || undefined },
      }),
    onSuccess: (answered) => remember('GET /v1/shop-actions/{id}', { path: { id } }, answered),
  });

  if (status === 'done' || status === 'refused') {
    return (
      <Outcome tone={status === 'done' ? 'good' : 'plain'} justNow={!answering.isIdle}>
        This action is {status}.{action.note && ` Note: ${action.note}`}
      </Outcome>
    );
  }
  const balance = money({ amount: balanceDue, currency });
  return (
    <>
      <WriteBackNotice action={action} />
      {status === 'overdue' && (
        <Notice tone="warn">
          The deadline has passed, so the case is with a person and no later step will run. Check whether this
          was carried out, and answer all the same.
        </Notice>
      )}
      {balanceDue > 0 && (
        <Notice tone="warn">Collect {balance} from the customer first. Redress never takes money.</Notice>
      )}
      <Guarded duty="act">
        {balanceDue > 0 && (
          <Toggle label={`The customer has paid ${balance}`} value={isCollected} onChange={setCollected} />
        )}
        <TextField label="Note, for staff only (optional)" maxLength={1000} value={note} onChange={setNote} />
        <Failure of={answering} />
        <div className="row">
          <Button
            className="primary"
            disabled={balanceDue > 0 && !isCollected}
            busy={answering.isPending}
            onClick={() => answering.mutate('done')}
          >
            Done
          </Button>
          <Button className="danger" busy={answering.isPending} onClick={() => answering.mutate('refused')}>
            Refuse
          </Button>
          {status === 'pending' && (
            <span className="hint">
              Press Done once it is carried out: that tells the customer and releases any refund. A refusal
              opens a ticket.
            </span>
          )}
        </div>
      </Guarded>
    </>
  );
}
