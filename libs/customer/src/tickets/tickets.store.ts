import { Injectable } from '@nestjs/common';
import type { CaseForCustomer, SeenQuery, StaffOffer, TicketView, TicketsQuery } from '@redress/api';
import { MAX_CONVERSATION_BYTES, Refused } from '@redress/contracts';
import { Runtime, type Cause, type Decide, type Page } from '@redress/event-store';
import { Problem } from '@redress/platform';
import type { Case } from '../cases/case';
import { newestMessagesOf } from '../cases/case-view';
import { Cases, caseIdFor } from '../cases/cases.store';
import { Customers } from '../customers/customers.store';
import { overtaken } from '../desk/desk';
import type { CustomerEvent } from '../events';
import { closeIncident } from '../incidents/gathering';
import type { Incident } from '../incidents/incident';
import { ticketOf } from '../incidents/incident-view';
import { Incidents } from '../incidents/incidents.store';
import { NOT_HANDED_OFF, assign, claimForCustomer, closeByStaff, openForCustomer } from './staff-actions';
import { ticketNamed, ticketsWith, type Ticket } from './ticket';
import { viewOf } from './ticket-view';

const MAX_PAGES_SKIPPED = 40;

/** Who acts on a ticket, and how much of what colleagues did they have seen. */
interface Acting extends SeenQuery {
  cause: Cause;
}

/** One queue for staff, though a ticket lives either in its case or, as an incident, in a stream of its own. */
@Injectable()
export class Tickets {
  constructor(
    private readonly runtime: Runtime<CustomerEvent>,
    private readonly cases: Cases,
    private readonly incidents: Incidents,
    private readonly customers: Customers,
  ) {}

  /** No list is kept for each filter, so this reads on past pages that hold no match. */
  async list({ status, cursor, limit, ...filter }: TicketsQuery): Promise<Page<TicketView>> {
    const matching = (view: TicketView): TicketView | undefined => (matches(view, filter) ? view : undefined);
    const show = async (streamId: string, id: string): Promise<TicketView | undefined> =>
      matching(
        streamId === id
          ? this.ofIncident(await this.incidents.load(id))
          : await this.inCase(await this.cases.load(streamId), id),
      );
    const read = (from?: string): Promise<Page<TicketView>> =>
      this.runtime.readModel.pageOfViews(
        ticketsWith(status),
        { cursor: from, limit, oldestFirst: status === 'open' },
        show,
      );
    let page = await read(cursor);
    for (let skipped = 0; page.items.length === 0 && page.next && skipped < MAX_PAGES_SKIPPED; skipped += 1)
      page = await read(page.next);
    return page;
  }

  async open(request: CaseForCustomer, assignee: string, cause: Cause): Promise<TicketView> {
    const state = await this.cases.decide(caseIdFor(cause), cause, (before) =>
      openForCustomer(before, request, assignee),
    );
    return this.inCase(state, state.tickets[0]?.ticketId ?? '');
  }

  async get(id: string): Promise<TicketView> {
    const state = await this.caseOf(id);
    if (!state) return this.ofIncident(await this.incidents.load(id));
    const { messages: conversation, earlierMessages } = newestMessagesOf(state, MAX_CONVERSATION_BYTES);
    return { ...(await this.inCase(state, id)), conversation, earlierMessages };
  }

  async offer(id: string, claim: StaffOffer, acting: Acting): Promise<TicketView> {
    const ticket = await this.get(id);
    if (ticket.kind === 'incident') throw new Refused(NOT_HANDED_OFF);
    return this.actInCase(ticket, acting, (state) => claimForCustomer(state, id, claim));
  }

  async assign(id: string, assignee: string | undefined, acting: Acting): Promise<TicketView> {
    const ticket = await this.get(id);
    const about = { caseId: ticket.caseId, ticketId: id };
    return ticket.kind === 'incident'
      ? this.ofIncident(
          await this.incidents.decide(id, acting.cause, (state) => assign({ ...state, ...about }, assignee)),
        )
      : this.actInCase(ticket, acting, (state) => assign(ticketIn(state, id), assignee));
  }

  async close(id: string, note: string | undefined, acting: Acting): Promise<TicketView> {
    const ticket = await this.get(id);
    return ticket.kind === 'incident'
      ? this.ofIncident(await this.incidents.decide(id, acting.cause, (state) => closeIncident(state, note)))
      : this.actInCase(ticket, ticket.closed ? { cause: acting.cause } : acting, (state) =>
          closeByStaff(state, id, note),
        );
  }

  private async actInCase(
    { id, caseId }: TicketView,
    { cause, seen }: Acting,
    decide: Decide<Case, CustomerEvent>,
  ): Promise<TicketView> {
    const state = await this.cases.decide(
      caseId,
      cause,
      (before, now) => overtaken(before.desk, cause.actor, seen) ?? decide(before, now),
    );
    return this.inCase(state, id);
  }

  private async caseOf(ticketId: string): Promise<Case | undefined> {
    return (await this.cases.listOrFail(ticketNamed(ticketId))).items[0]?.state;
  }

  private async inCase(state: Case, id: string): Promise<TicketView> {
    const { recentContacts } = await this.customers.load(state.customerId);
    return viewOf(state, ticketIn(state, id), recentContacts);
  }

  private ofIncident(incident: Incident): TicketView {
    const view = ticketOf(incident, this.runtime.clock.now());
    if (!view) throw notFound(incident.id);
    return view;
  }
}

const notFound = (id: string): Problem => new Problem(404, 'ticket_not_found', `There is no ticket ${id}.`);

function ticketIn({ tickets }: Case, id: string): Ticket {
  const ticket = tickets.find(({ ticketId }) => ticketId === id);
  if (!ticket) throw notFound(id);
  return ticket;
}

const matches = (ticket: TicketView, { topic, assignee, assigned }: TicketsQuery): boolean =>
  (topic === undefined || ticket.topic === topic) &&
  (assignee === undefined || ticket.assignee === assignee) &&
  (assigned === undefined || assigned === String(ticket.assignee !== undefined));
