import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Claim, OneOf, Optional, Text } from '@redress/contracts';
import type { Cause, Page } from '@redress/event-store';
import {
  Answers,
  PageQuery,
  PathId,
  PostCause,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  pageOf,
} from '@redress/platform';
import { TICKET_STATUSES, type TicketStatus } from './ticket';
import { TicketView } from './ticket-view';
import { Tickets } from './tickets.store';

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
  constructor(private readonly tickets: Tickets) {}

  @Get()
  @Roles(...STAFF)
  @Answers(
    'List tickets: open ones urgent first and then oldest first, others newest first',
    pageOf(TicketView),
  )
  list(@ValidQuery(TicketsQuery) { status, ...page }: TicketsQuery): Promise<Page<TicketView>> {
    return this.tickets.list(status, page);
  }

  @Get(':id')
  @Roles(...STAFF)
  @Answers('Read a ticket with its evidence', TicketView)
  get(@PathId() id: string): Promise<TicketView> {
    return this.tickets.get(id);
  }

  @Post(':id/offers')
  @Roles('operator', 'manager')
  @Answers(
    "Put a claim to Policy for the customer. The ticket's `staffOffers` gets the answer",
    TicketView,
    202,
  )
  offer(
    @PathId() id: string,
    @ValidBody(Claim) claim: Claim,
    @PostCause() cause: Cause,
  ): Promise<TicketView> {
    return this.tickets.offer(id, claim, cause);
  }

  @Post(':id/close')
  @Roles('operator', 'manager')
  @Answers('Close a ticket. With no handoff left open, the agent takes new messages again', TicketView)
  close(
    @PathId() id: string,
    @ValidBody(Closing) { note }: Closing,
    @PostCause() cause: Cause,
  ): Promise<TicketView> {
    return this.tickets.close(id, note, cause);
  }
}
