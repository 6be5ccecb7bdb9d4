import type { Claim, Order, Reason } from '@redress/contracts';
import { useMutation, useQueries } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { get, path, post } from '../api/client';
import type { TicketView } from '../api/views';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { DENIALS, REASONS, isReason } from '../words/labels';

const BY_ITEM: Reason[] = ['DEFECTIVE', 'CHANGED_MIND'];

export function StaffOffer({ ticket }: { ticket: TicketView }): ReactNode {
  const more = useQueries({
    queries: (ticket.evidence?.moreOrders ?? []).map((id) => ({
      queryKey: ['order', id],
      queryFn: () => get<Order>(path`/v1/orders/${id}`),
      meta: { onRequest: true },
    })),
  });
  const orders = [...(ticket.evidence?.orders ?? []), ...more.flatMap(({ data }) => data ?? [])];
  const known = ticket.denial ?? ticket.offer;
  const [reason, setReason] = useState(known?.reason ?? 'DEFECTIVE');
  const [chosenId, setChosenId] = useState(known?.orderId);
  const [quantities, setQuantities] = useState<Partial<Record<string, string>>>({});
  const order = orders.find(({ id }) => id === chosenId) ?? orders[0];
  const lines = order && BY_ITEM.includes(reason) ? linesOf(order) : undefined;
  const items = lines
    ?.map(({ sku, quantity }) => ({ sku, quantity: Number(quantities[sku] ?? quantity) }))
    .filter(({ quantity }) => quantity > 0);
  const offering = useMutation({
    mutationFn: (claim: Claim) => post(path`/v1/tickets/${ticket.id}/offers`, claim),
  });

  return (
    <Card title="Offer a refund" lead="You name the reason. The rulebook works out the amount.">
      <Guarded duty="work">
        <Form onSubmit={() => offering.mutate({ reason, orderId: order?.id, items })}>
          <div className="columns">
            <label className="field">
              Reason
              <select
                value={reason}
                onChange={({ target: { value } }) => isReason(value) && setReason(value)}
              >
                {Object.entries(REASONS).map(([code, label]) => (
                  <option key={code} value={code}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
            <label className="field">
              Order
              <select
                value={order?.id}
                onChange={({ target }) => {
                  setChosenId(target.value);
                  setQuantities({});
                }}
              >
                {orders.map(({ id }) => (
                  <option key={id} value={id}>
                    {id}
                  </option>
                ))}
              </select>
            </label>
          </div>
          {lines?.map(({ sku, name, quantity }) => (
            <label key={sku} className="setting">
              {name}
              <span className="with-unit">
                <input
                  type="number"
                  required
                  min={0}
                  max={quantity}
                  value={quantities[sku] ?? quantity}
                  onChange={({ target }) => setQuantities({ ...quantities, [sku]: target.value })}
                />
                of {quantity}
              </span>
            </label>
          ))}
          <Failure of={offering} />
          <div className="row">
            <Button type="submit" busy={offering.isPending} disabled={items?.length === 0}>
              Make the offer
            </Button>
            {items?.length === 0 && <span className="hint">Choose at least one item.</span>}
          </div>
        </Form>
      </Guarded>
      {ticket.staffOffers.map(({ claim, quoteId, denial }, i) => (
        <Notice key={i} tone={denial ? 'warn' : quoteId ? 'good' : 'plain'}>
          {[REASONS[claim.reason], claim.orderId].filter(Boolean).join(', ')}:{' '}
          {denial && `not offered. ${DENIALS[denial.code]}.`}
          {!denial &&
            (quoteId ? 'the rulebook has priced it. See the conversation.' : 'asking the rulebook…')}
        </Notice>
      ))}
    </Card>
  );
}

/** One line for each SKU, as a claim counts them. */
function linesOf({ items }: Order): Order['items'] {
  const bySku = new Map<string, Order['items'][number]>();
  for (const item of items)
    bySku.set(item.sku, { ...item, quantity: item.quantity + (bySku.get(item.sku)?.quantity ?? 0) });
  return [...bySku.values()];
}
