import { Injectable } from '@nestjs/common';
import type { StaffOffer, TicketStatus, TicketView } from '@redress/api';
import { MAX_CONVERSATION_BYTES, Refused } from '@redress/contracts';
import { Runtime, type Cause, type Page, type PageRequest } from '@redress/event-store';
import { Problem } from '@redress/platform';
import type { Case } from '../cases/case';
import { newestMessagesOf } from '../cases/case-view';
import { Cases } from '../cases/cases.store';
import { Customers } from '../customers/customers.store';
import type { CustomerEvent } from '../events';
import { closeIncident } from '../incidents/gathering';
import type { Incident } from '../incidents/incident';
import { ticketOf } from '../incidents/incident-view';
import { Incidents } from '../incidents/incidents.store';
import { NOT_HANDED_OFF, claimForCustomer, closeTicket } from './staff-actions';
import { ticketNamed, ticketsWith } from './ticket';
import { viewOf } from './ticket-view';

/** One queue for staff, though a ticket lives either in its case or, as an incident, in a stream of its own. */
@Injectable()
export class Tickets {
  constructor(
    private readonly runtime: Runtime<CustomerEvent>,
    private readonly cases: Cases,
    private readonly incidents: Incidents,
    private readonly customers: Customers,
  ) {}

  list(status: TicketStatus | undefined, page: PageRequest): Promise<Page<TicketView>> {
    const request = { ...page, oldestFirst: status === 'open' };
    return this.runtime.readModel.pageOfViews(ticketsWith(status), request, async (streamId, id) =>
      streamId === id
        ? this.ofIncident(await this.incidents.load(id))
        : this.inCase(await this.cases.load(streamId), id),
    );
  }

  async get(id: string): Promise<TicketView> {
    const state = await this.caseOf(id);
    if (!state) return this.ofIncident(await this.incidents.load(id));
    const { messages: conversation, earlierMessages } = newestMessagesOf(state, MAX_CONVERSATION_BYTES);
    return { ...(await this.inCase(state, id)), conversation, earlierMessages };
  }

  async offer(id: string, claim: StaffOffer, cause: Cause): Promise<TicketView> {
    const { kind, caseId } = await this.get(id);
    if (kind === 'incident') throw new Refused(NOT_HANDED_OFF);
    return this.inCase(
      await this.cases.decide(caseId, cause, (state) => claimForCustomer(state, id, claim)),
      id,
    );
  }

  async close(id: string, note: string | undefined, cause: Cause): Promise<TicketView> {
    const { kind, caseId } = await this.get(id);
    return kind === 'incident'
      ? this.ofIncident(await this.incidents.decide(id, cause, (state) => closeIncident(state, note)))
      : this.inCase(await this.cases.decide(caseId, cause, (state) => closeTicket(state, id, note)), id);
  }

  private async caseOf(ticketId: string): Promise<Case | undefined> {
    return (await this.cases.listOrFail(ticketNamed(ticketId))).items[0]?.state;
  }

  private async inCase(state: Case, id: string): Promise<TicketView> {
    const ticket = state.tickets.find(({ ticketId }) => ticketId === id);
    if (!ticket) throw notFound(id);
    const { recentContacts } = await this.customers.load(state.customerId);
    return viewOf(state, ticket, recentContacts);
  }

  private ofIncident(incident: Incident): TicketView {
    const view = ticketOf(incident, this.runtime.clock.now());
    if (!view) throw notFound(incident.id);
    return view;
  }
}

const notFound = (id: string): Problem => new Problem(404, 'ticket_not_found', `There is no ticket ${id}.`);
