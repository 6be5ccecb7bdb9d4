import { useRef, useState, type ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { path } from '../api/client';
import { useListing } from '../api/queries';
import type { ExceptionView, TicketView } from '../api/views';
import { CustomerName } from '../cases/customer-name';
import { Badge } from '../ui/badge';
import { Choice } from '../ui/choice';
import { Page } from '../ui/page';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { Deadline } from '../ui/time';
import { URGENT } from '../words/labels';
import { ExceptionDetail } from './exception-detail';
import { TicketDetail } from './ticket-detail';
import { byUrgency, exceptionWork, ticketWork, type Work } from './work';

const FILTERS = [
  ['all', 'All'],
  ['exceptions', 'Exceptions'],
  ['tickets', 'Tickets'],
] as const;

const linkTo = ({ kind, id }: Work): string => path`/queue/${kind}/${id}`;
const hasRoomForBoth = (): boolean => matchMedia('(width > 64rem)').matches;

export function QueuePage({ kind, id }: { kind?: string; id?: string }): ReactNode {
  const [filter, setFilter] = useState<'all' | Work['kind']>('all');
  const detail = useRef<HTMLDivElement>(null);
  const exceptions = useListing<ExceptionView>('/v1/exceptions', { status: 'pending' });
  const tickets = useListing<TicketView>('/v1/tickets', { status: 'open' });
  const lists = [
    { kind: 'exceptions', listing: exceptions, items: exceptions.data?.map(exceptionWork) },
    { kind: 'tickets', listing: tickets, items: tickets.data?.map(ticketWork) },
  ].filter((list) => filter === 'all' || list.kind === filter);
  const queue = {
    data: lists.every(({ items }) => items)
      ? byUrgency(lists.map(({ items = [], listing }) => ({ items, hasMore: listing.hasNextPage })))
      : undefined,
    error: lists.find(({ listing }) => listing.error)?.listing.error ?? null,
    refetch: () => Promise.all(lists.map(({ listing }) => listing.refetch())),
  };
  const first = queue.data?.[0];
  const showDetail = (): void => {
    detail.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  };

  return (
    <Page
      title="Queue"
      lead="What needs a person, the most urgent first."
      aside={<Choice label="Show" options={FILTERS} value={filter} onChange={setFilter} />}
    >
      {/* The address names what is open, so that new work never takes its place under the pointer. */}
      {id === undefined && first && !exceptions.isFetching && !tickets.isFetching && hasRoomForBoth() && (
        <Redirect to={linkTo(first)} replace />
      )}
      <div className={id === undefined ? 'queue' : 'queue has-detail'}>
        <section className="queue-list stack" aria-label="Waiting">
          <Loaded query={queue}>
            {(items) =>
              items.length === 0 ? (
                <Empty title="Nothing is waiting">New work appears here as it arrives.</Empty>
              ) : (
                <ul className="card flush">
                  {items.map((work) => (
                    <li key={work.id}>
                      <Row work={work} isOpen={work.id === id} onOpen={showDetail} />
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
          <ShowMore of={lists.map(({ listing }) => listing)} />
        </section>
        <div className="queue-detail stack" ref={detail} tabIndex={-1}>
          {id !== undefined && (
            <>
              <Link className="back" href="/queue">
                ← Back to the queue
              </Link>
              {kind === 'exceptions' ? (
                <ExceptionDetail key={id} id={id} />
              ) : (
                <TicketDetail key={id} id={id} />
              )}
            </>
          )}
        </div>
      </div>
    </Page>
  );
}

function Row({ work, isOpen, onOpen }: { work: Work; isOpen: boolean; onOpen: () => void }): ReactNode {
  return (
    <Link className="work" href={linkTo(work)} aria-current={isOpen} onClick={onOpen}>
      <span className="spread">
        <strong>{work.title}</strong>
        <span className="amount">{work.amount}</span>
      </span>
      {(work.isUrgent || work.topic) && (
        <span className="row">
          {work.isUrgent && <Badge status={URGENT} />}
          {work.topic && <Badge status={[work.topic, 'plain']} />}
        </span>
      )}
      <span className="clipped">{work.summary}</span>
      <span className="spread">
        <span className="hint clipped">
          {work.kind === 'exceptions' ? 'Exception' : 'Ticket'} ·{' '}
          {work.about ?? <CustomerName id={work.customerId} />}
        </span>
        <Deadline at={work.dueAt} />
      </span>
    </Link>
  );
}
