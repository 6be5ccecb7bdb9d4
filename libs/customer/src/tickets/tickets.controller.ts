import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Claim, OneOf, Optional, Text } from '@redress/contracts';
import type { Cause, Page } from '@redress/event-store';
import {
  Answers,
  PageQuery,
  PathId,
  PostCause,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  pageOf,
} from '@redress/platform';
import type { Case } from '../cases/case';
import { Cases } from '../cases/cases.store';
import { recentContacts } from '../customers/customer';
import { Customers } from '../customers/customers.store';
import { claimForCustomer, closeTicket } from './staff-actions';
import { TICKET_STATUSES, ticketNamed, ticketsWith, type TicketStatus } from './ticket';
import { TicketView, viewOf } from './ticket-view';

class TicketsQuery extends PageQuery {
  @Optional() @OneOf(TICKET_STATUSES) status?: TicketStatus;
}

class Closing {
  /** For staff. The customer does not see it. */
  @Optional() @Text() note?: string;
}

@ApiTags('tickets')
@Controller('v1/tickets')
export class TicketsController {
  constructor(
    private readonly cases: Cases,
    private readonly customers: Customers,
  ) {}

  @Get()
  @Roles(...STAFF)
  @Answers('List tickets: open ones oldest first, others newest first', pageOf(TicketView))
  async list(@ValidQuery(TicketsQuery) { status, ...page }: TicketsQuery): Promise<Page<TicketView>> {
    const { items, next } = await this.cases.list(ticketsWith(status), {
      ...page,
      oldestFirst: status === 'open',
    });
    return { items: await Promise.all(items.map(({ state, item }) => this.shown(state, item))), next };
  }

  @Get(':id')
  @Roles(...STAFF)
  @Answers('Read a ticket with its evidence', TicketView)
  async get(@PathId() id: string): Promise<TicketView> {
    return this.shown(await this.caseOf(id), id);
  }

  @Post(':id/offers')
  @Roles('operator', 'manager')
  @Answers(
    "Put a claim to Policy for the customer. The ticket's `staffOffers` gets the answer",
    TicketView,
    202,
  )
  async offer(
    @PathId() id: string,
    @ValidBody(Claim) claim: Claim,
    @PostCause() cause: Cause,
  ): Promise<TicketView> {
    const { id: caseId } = await this.caseOf(id);
    return this.shown(
      await this.cases.decide(caseId, cause, (state) => claimForCustomer(state, id, claim)),
      id,
    );
  }

  @Post(':id/close')
  @Roles('operator', 'manager')
  @Answers('Close a ticket. With no handoff left open, the agent takes new messages again', TicketView)
  async close(
    @PathId() id: string,
    @ValidBody(Closing) { note }: Closing,
    @PostCause() cause: Cause,
  ): Promise<TicketView> {
    const { id: caseId } = await this.caseOf(id);
    return this.shown(await this.cases.decide(caseId, cause, (state) => closeTicket(state, id, note)), id);
  }

  private async caseOf(ticketId: string): Promise<Case> {
    const [found] = (await this.cases.list(ticketNamed(ticketId))).items;
    if (!found) throw notFound(ticketId);
    return found.state;
  }

  private async shown(state: Case, id: string): Promise<TicketView> {
    const ticket = state.tickets.find(({ ticketId }) => ticketId === id);
    if (!ticket) throw notFound(id);
    return viewOf(state, ticket, recentContacts(await this.customers.load(state.customerId)));
  }
}

const notFound = (id: string): Problem => new Problem(404, 'ticket_not_found', `There is no ticket ${id}.`);
