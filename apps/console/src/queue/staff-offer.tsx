import type { StaffOfferView, TicketView } from '@redress/api';
import { REASONS as REASON_CODES, remediesFor, type Order, type Wish } from '@redress/contracts/browser';
import { useMutation, useQueries } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { useRulebook } from '../api/shop';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { SelectField } from '../ui/select-field';
import { Toggle } from '../ui/toggle';
import { DENIALS, REASONS, REMEDIES } from '../words/labels';
import { blankDraft, hasWindow, namesItems, offerIn, type OfferDraft } from './offer-draft';
import { AddressFields, GoodwillField, ItemFields } from './offer-fields';

const OWN_ADDRESS = ['', "None: the customer's own address"] as const;
const NO_WISH = ['', 'The customer picks'] as const;

function useOrdersOf({ evidence }: TicketView): Order[] {
  const more = useQueries({
    queries: (evidence?.moreOrders ?? []).map((id) => ({
      queryKey: ['order', id],
      queryFn: () => call('GET /v1/orders/{id}', { path: { id } }),
      meta: { onRequest: true },
    })),
  });
  return [...(evidence?.orders ?? []), ...more.flatMap(({ data }) => data ?? [])];
}

export function StaffOffer({ ticket }: { ticket: TicketView }): ReactNode {
  const orders = useOrdersOf(ticket);
  const rulebook = useRulebook().data?.rulebook;
  const known = ticket.denial ?? ticket.offer;
  const [draft, setDraft] = useState(blankDraft(known?.reason ?? 'DEFECTIVE'));
  const [chosenId, setChosenId] = useState(known?.orderId);
  const edit = (change: Partial<OfferDraft>): void => setDraft({ ...draft, ...change });
  const isAddress = draft.reason === 'CHANGE_ADDRESS';
  const order =
    isAddress && chosenId === '' ? undefined : (orders.find(({ id }) => id === chosenId) ?? orders[0]);
  const wishes = rulebook ? remediesFor(rulebook, draft.reason) : [];
  const offer = offerIn(draft, order);
  const offering = useMutation({
    mutationFn: () => call('POST /v1/tickets/{id}/offers', { path: { id: ticket.id }, body: offer }),
  });
  const lacksItems = offer.items?.length === 0;
  const lacksOrder = draft.reason === 'GOODWILL' && !order;

  return (
    <Card
      title="Make an offer"
      lead="You name the reason. The rulebook works out the terms, and the customer approves them."
    >
      <Guarded duty="work">
        <Form onSubmit={() => offering.mutate()}>
          <div className="columns">
            <SelectField
              label="Reason"
              options={REASON_CODES.map((code) => [code, REASONS[code]] as const)}
              value={draft.reason}
              onChange={(reason) => edit({ reason, wants: undefined })}
            />
            <SelectField
              label="Order"
              options={[...orders.map(({ id }) => [id, id] as const), ...(isAddress ? [OWN_ADDRESS] : [])]}
              value={order?.id ?? ''}
              onChange={(id) => {
                setChosenId(id);
                edit({ quantities: {}, variants: {} });
              }}
            />
            {wishes.some((wish) => wish !== 'refund') && (
              <SelectField<Wish | ''>
                label="Remedy"
                options={[NO_WISH, ...wishes.map((wish) => [wish, REMEDIES[wish]] as const)]}
                value={draft.wants ?? ''}
                onChange={(wish) => edit({ wants: wish || undefined })}
              />
            )}
          </div>
          {order && namesItems(draft) && <ItemFields draft={draft} edit={edit} order={order} />}
          {order && draft.reason === 'GOODWILL' && <GoodwillField draft={draft} edit={edit} order={order} />}
          {isAddress && <AddressFields draft={draft} edit={edit} />}
          {hasWindow(draft) && (
            <Toggle
              label="Ask a manager to grant what the window denies"
              value={draft.waiveWindow}
              onChange={(waiveWindow) => edit({ waiveWindow })}
            />
          )}
          <Failure of={offering} />
          <div className="row">
            <Button type="submit" busy={offering.isPending} disabled={lacksItems || lacksOrder}>
              Make the offer
            </Button>
            {lacksItems && <span className="hint">Choose at least one item.</span>}
            {lacksOrder && <span className="hint">Goodwill needs an order.</span>}
          </div>
        </Form>
      </Guarded>
      {ticket.staffOffers.map((made, i) => (
        <Ruling key={i} made={made} />
      ))}
    </Card>
  );
}

function Ruling({ made: { claim, quoteId, denial } }: { made: StaffOfferView }): ReactNode {
  const wish = claim.wants && REMEDIES[claim.wants].toLowerCase();
  return (
    <Notice tone={denial ? 'warn' : quoteId ? 'good' : 'plain'}>
      {[REASONS[claim.reason], wish, claim.orderId].filter(Boolean).join(', ')}:{' '}
      {denial && `not offered. ${DENIALS[denial.code]}.`}
      {!denial && (quoteId ? 'the rulebook has priced it. See the conversation.' : 'asking the rulebook…')}
    </Notice>
  );
}
