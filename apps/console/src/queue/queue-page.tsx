import { useRef, type ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { usePagedQuery } from '../api/queries';
import { CustomerName } from '../cases/customer-name';
import { useKept } from '../session/kept';
import { useSession } from '../session/session';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Choice } from '../ui/choice';
import { Page } from '../ui/page';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { Deadline } from '../ui/time';
import { URGENT } from '../words/statuses';
import { ExceptionDetail } from './exception-detail';
import { ManualRefundDetail } from './manual-refund-detail';
import { ShopActionDetail } from './shop-action-detail';
import { TicketDetail } from './ticket-detail';
import { NO_FILTER, TicketFilters, isFiltered, queryOf } from './ticket-filters';
import { byUrgency, exceptionWork, manualRefundWork, shopActionWork, ticketWork, type Work } from './work';

const FILTERS = [
  ['all', 'All'],
  ['exceptions', 'Exceptions'],
  ['tickets', 'Tickets'],
  ['shop-actions', 'Shop actions'],
  ['refunds', 'Refunds'],
] as const;

const KINDS: Record<Work['kind'], string> = {
  exceptions: 'Exception',
  tickets: 'Ticket',
  'shop-actions': 'Shop action',
  refunds: 'By hand',
};

const linkTo = ({ kind, id }: Work): string => path`/queue/${kind}/${id}`;
const hasRoomForBoth = (): boolean => matchMedia('(width > 64rem)').matches;

export function QueuePage({ kind, id }: { kind?: string; id?: string }): ReactNode {
  const { staff } = useSession();
  const [chosen, setChosen] = useKept<'all' | Work['kind']>('queue', 'all');
  const [ticketFilter, setTicketFilter] = useKept('ticket filter', NO_FILTER);
  // Only tickets have a topic and an assignee.
  const filter = isFiltered(ticketFilter) ? 'tickets' : chosen;
  const setFilter = (kind: typeof chosen): void => {
    setChosen(kind);
    if (kind !== 'tickets') setTicketFilter(NO_FILTER);
  };
  const detail = useRef<HTMLDivElement>(null);
  const exceptions = usePagedQuery('GET /v1/exceptions', { query: { status: 'pending' } });
  const tickets = usePagedQuery('GET /v1/tickets', {
    query: { status: 'open', ...queryOf(ticketFilter, staff?.name) },
  });
  const pending = usePagedQuery('GET /v1/shop-actions', { query: { status: 'pending' } });
  const overdue = usePagedQuery('GET /v1/shop-actions', { query: { status: 'overdue' } });
  const refunds = usePagedQuery('GET /v1/refunds/manual', { query: {} });
  const lists = [
    { kind: 'exceptions', query: exceptions, items: exceptions.data?.map(exceptionWork) },
    { kind: 'tickets', query: tickets, items: tickets.data?.map(ticketWork) },
    { kind: 'refunds', query: refunds, items: refunds.data?.map(manualRefundWork) },
    ...[overdue, pending].map((query) => ({
      kind: 'shop-actions',
      query,
      items: query.data?.map(shopActionWork),
    })),
  ].filter((list) => filter === 'all' || list.kind === filter);
  const queue = {
    data: lists.every(({ items }) => items)
      ? byUrgency(lists.map(({ items = [], query }) => ({ items, hasMore: query.hasNextPage })))
      : undefined,
    error: lists.find(({ query }) => query.error)?.query.error ?? null,
    refetch: () => Promise.all(lists.map(({ query }) => query.refetch())),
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
      {id === undefined && first && !lists.some(({ query }) => query.isFetching) && hasRoomForBoth() && (
        <Redirect to={linkTo(first)} replace />
      )}
      <div className={id === undefined ? 'queue' : 'queue has-detail'}>
        <section className="queue-list stack" aria-label="Waiting">
          <TicketFilters value={ticketFilter} onChange={setTicketFilter} />
          <Loaded query={queue}>
            {(items) =>
              items.length === 0 ? (
                <Empty title={isFiltered(ticketFilter) ? 'No ticket matches' : 'Nothing is waiting'}>
                  New work appears here as it arrives.
                </Empty>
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
          <ShowMore of={lists.map(({ query }) => query)} />
        </section>
        <div className="stack" ref={detail} tabIndex={-1}>
          {id !== undefined && (
            <>
              <Link className="back" href="/queue">
                ← Back to the queue
              </Link>
              <Detail key={id} kind={kind} id={id} />
            </>
          )}
        </div>
      </div>
    </Page>
  );
}

function Detail({ kind, id }: { kind?: string; id: string }): ReactNode {
  if (kind === 'exceptions') return <ExceptionDetail id={id} />;
  if (kind === 'refunds') return <ManualRefundDetail id={id} />;
  return kind === 'shop-actions' ? <ShopActionDetail id={id} /> : <TicketDetail id={id} />;
}

function Row({ work, isOpen, onOpen }: { work: Work; isOpen: boolean; onOpen: () => void }): ReactNode {
  return (
    <Link className="work" href={linkTo(work)} aria-current={isOpen} onClick={onOpen}>
      <span className="spread">
        <strong>{work.title}</strong>
        <span className="amount">{work.amount}</span>
      </span>
      {[work.isUrgent, work.topic, work.assignee].some(Boolean) && (
        <span className="row">
          {work.isUrgent && <Badge status={URGENT} />}
          {work.topic && <Badge status={[work.topic, 'plain']} />}
          {work.assignee && <Badge status={[`With ${work.assignee}`, 'info']} />}
        </span>
      )}
      <span className="clipped">{work.summary}</span>
      <span className="spread">
        <span className="hint clipped">
          {KINDS[work.kind]} · {work.about ?? <CustomerName id={work.customerId} />}
        </span>
        <Deadline at={work.dueAt} />
      </span>
    </Link>
  );
}
