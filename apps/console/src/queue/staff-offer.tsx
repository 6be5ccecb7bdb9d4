import type { StaffOfferView, TicketView } from '@redress/api';
import {
  REASONS as REASON_CODES,
  remediesFor,
  sameData,
  type Order,
  type Wish,
} from '@redress/contracts/browser';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../api/client';
import { usePagedQuery, type PagedQuery } from '../api/queries';
import { useRulebook } from '../api/shop';
import { useSeen } from '../case/colleagues';
import { useKept } from '../session/kept';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Notice } from '../ui/notice';
import { Card } from '../ui/page';
import { SelectField } from '../ui/select-field';
import { Loaded } from '../ui/states';
import { Toggle } from '../ui/toggle';
import { DENIALS, REASONS, REMEDIES } from '../words/labels';
import { unitsIn, worthIn } from '../words/offers';
import { QUOTE_STATUSES, type Status } from '../words/statuses';
import { draftFor, hasWindow, lackOf, namesItems, offerIn, type OfferDraft } from './offer-draft';
import { AddressFields, GoodwillField, ItemFields } from './offer-fields';
import { OfferPrice } from './offer-price';

const OWN_ADDRESS = ['', "None: the customer's own address"] as const;
const NO_WISH = ['', 'The customer picks'] as const;

const labelOf = ({ id, items }: Order): string => `${id}: ${unitsIn(items).slice(0, 60)}`;

/** All of the customer's orders, a page at a time, with the ticket's own first however old it is. */
function useOrdersOf({ customerId, evidence }: TicketView): { orders: Order[]; query: PagedQuery<Order> } {
  const query = usePagedQuery('GET /v1/operations/customers/{id}/orders', { path: { id: customerId } });
  const all = [...(evidence?.orders ?? []), ...(query.data ?? [])];
  return { orders: [...new Map(all.map((order) => [order.id, order])).values()], query };
}

export function StaffOffer({ ticket }: { ticket: TicketView }): ReactNode {
  const { id, customerId, staffOffers } = ticket;
  const { orders, query: ordersQuery } = useOrdersOf(ticket);
  const rulebook = useRulebook().data?.rulebook;
  const [draft, setDraft] = useKept(`offer ${id}`, draftFor(ticket));
  const edit = (change: Partial<OfferDraft>): void => setDraft({ ...draft, ...change });
  const isAddress = draft.reason === 'CHANGE_ADDRESS';
  const order =
    isAddress && draft.orderId === ''
      ? undefined
      : (orders.find((each) => each.id === draft.orderId) ?? orders[0]);
  const wishes = rulebook ? remediesFor(rulebook, draft.reason) : [];
  const offer = offerIn(draft, order);
  const lack = lackOf(offer);
  const pricing = useQuery({
    queryKey: ['estimate', customerId, offer],
    queryFn: () => call('POST /v1/rulebooks/current/estimates', { body: { ...offer, customerId } }),
    enabled: lack === undefined,
  });
  const query = useSeen();
  const offering = useMutation({
    mutationFn: () => call('POST /v1/tickets/{id}/offers', { path: { id }, query, body: offer }),
  });
  const standing = staffOffers.findLast(({ status }) => status === 'open' || status === 'awaiting_exception');
  const isMade =
    standing !== undefined && sameData(standing.claim, { ...offer, address: undefined }) && !isAddress;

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
              options={[
                ...orders.map((each) => [each.id, labelOf(each)] as const),
                ...(isAddress ? [OWN_ADDRESS] : []),
              ]}
              value={order?.id ?? ''}
              onChange={(orderId) => edit({ orderId, quantities: {}, variants: {} })}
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
          <Failure of={ordersQuery} />
          {ordersQuery.hasNextPage && (
            <div>
              <Button busy={ordersQuery.isFetchingNextPage} onClick={() => void ordersQuery.fetchNextPage()}>
                List older orders
              </Button>
            </div>
          )}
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
          {lack === undefined && (
            <Loaded query={pricing} isVerdict>
              {(estimate) => <OfferPrice estimate={estimate} />}
            </Loaded>
          )}
          {standing && !isMade && pricing.data?.offer && (
            <Notice tone="warn">
              This replaces the offer that waits for{' '}
              {standing.status === 'open' ? 'the customer' : 'a manager, whose exception becomes void'}.
            </Notice>
          )}
          <Failure of={offering} />
          <div className="row">
            <Button
              type="submit"
              busy={offering.isPending || isMade}
              disabled={!pricing.data?.offer || pricing.isError}
            >
              Make the offer
            </Button>
            <span className="hint">{isMade ? 'This offer has been made.' : lack}</span>
          </div>
        </Form>
      </Guarded>
      {staffOffers.length > 0 && (
        <ul className="records" aria-label="Offers made" aria-live="polite">
          {staffOffers.map((made, i) => (
            <Made key={i} made={made} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function Made({ made: { claim, offer, status, denial } }: { made: StaffOfferView }): ReactNode {
  const wish = claim.wants && REMEDIES[claim.wants].toLowerCase();
  const pending: Status = denial ? ['Not offered', 'bad'] : ['Not sent yet', 'plain'];
  return (
    <li>
      <div className="spread">
        <span>
          {[REASONS[claim.reason], wish, offer && worthIn(offer), claim.orderId].filter(Boolean).join(', ')}
        </span>
        <Badge status={status ? QUOTE_STATUSES[status] : pending} />
      </div>
      {denial && <p className="hint">{DENIALS[denial.code]}.</p>}
    </li>
  );
}
