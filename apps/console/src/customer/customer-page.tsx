import { money, type CaseView } from '@redress/api';
import { formatAddress } from '@redress/contracts/browser';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer, usePagedQuery, type PagedQuery } from '../api/queries';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Card, Facts, Page } from '../ui/page';
import { Loaded, ShowMore } from '../ui/states';
import { REMEDIES } from '../words/labels';
import { asOffer, worthIn } from '../words/offers';
import { moment } from '../words/quantities';
import { CASE_STATUSES, OFFER_STATUSES, statusOfRefund } from '../words/statuses';
import { NewCase } from './new-case';
import { PersonalData } from './personal-data';
import { ChargeRecord, ContactRecord, OrderRecord } from './records';

export function CustomerPage({ id }: { id: string }): ReactNode {
  const profile = useAnswer('GET /v1/operations/customers/{id}/profile', { path: { id } });
  const cases = usePagedQuery('GET /v1/cases', { query: { customerId: id } });
  const orders = usePagedQuery('GET /v1/operations/customers/{id}/orders', { path: { id } });
  const payments = usePagedQuery('GET /v1/operations/customers/{id}/payments', { path: { id } });
  return (
    <Page title={profile.data?.name ?? id} lead={`Customer ${id}`}>
      <Loaded query={profile}>
        {({ email, address, contacts, erasure }) => (
          <div className="split">
            <div className="stack">
              {email !== undefined && (
                <Card title="Profile">
                  <Facts of={{ Email: email, Address: address && <bdi>{formatAddress(address)}</bdi> }} />
                  {contacts.length > 0 && (
                    <ul className="records">
                      {contacts.map((contact, i) => (
                        <ContactRecord key={i} contact={contact} />
                      ))}
                    </ul>
                  )}
                </Card>
              )}
              <Records title="Cases and remedies" query={cases}>
                {(view) => <CaseRecord key={view.id} view={view} />}
              </Records>
              <NewCase customerId={id} />
            </div>
            <div className="stack">
              <Records title="Orders and parcels" query={orders}>
                {(order) => <OrderRecord key={order.id} order={order} />}
              </Records>
              <Records title="Payments" query={payments}>
                {(charge) => <ChargeRecord key={charge.id} charge={charge} />}
              </Records>
              <PersonalData customerId={id} erasure={erasure} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Records<T>({
  title,
  query,
  children,
}: {
  title: string;
  query: PagedQuery<T>;
  children: (record: T) => ReactNode;
}): ReactNode {
  return (
    <Card title={title}>
      <Loaded query={query}>
        {(records) =>
          records.length > 0 ? (
            <ul className="records">{records.map(children)}</ul>
          ) : (
            <p className="hint">There are none on record.</p>
          )
        }
      </Loaded>
      <ShowMore of={[query]} />
    </Card>
  );
}

function CaseRecord({
  view: { id, status, openedAt, messages, offers = [], refunds },
}: {
  view: CaseView;
}): ReactNode {
  return (
    <li>
      <div className="spread">
        <Link className="clipped" href={path`/cases/${id}`}>
          {messages.find(({ from }) => from === 'customer')?.text ?? 'A case with no words of theirs'}
        </Link>
        <Badge status={CASE_STATUSES[status]} />
      </div>
      <p className="hint">Opened {moment(openedAt)}</p>
      {offers.map((offer) => (
        <p key={offer.id}>
          {[REMEDIES[offer.remedy], worthIn(asOffer(offer)), offer.orderId].filter(Boolean).join(', ')}{' '}
          <Badge status={OFFER_STATUSES[offer.status]} />
        </p>
      ))}
      {offers.length === 0 &&
        refunds.map((refund) => (
          <p key={refund.id}>
            Refund, {money(refund)} <Badge status={statusOfRefund(refund)} />
          </p>
        ))}
    </li>
  );
}
