import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Closing, StaffOffer, TicketView, TicketsQuery, pageOf } from '@redress/api';
import { InvalidInput } from '@redress/contracts';
import type { Cause, Page } from '@redress/event-store';
import { JsonResponse, PathId, PostCause, Roles, STAFF, ValidBody, ValidQuery } from '@redress/platform';
import { Tickets } from './tickets.store';

@ApiTags('tickets')
@Controller('v1/tickets')
export class TicketsController {
  constructor(private readonly tickets: Tickets) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse(
    'List tickets: open ones urgent first and then oldest first, others newest first',
    pageOf(TicketView),
  )
  list(@ValidQuery(TicketsQuery) { status, ...page }: TicketsQuery): Promise<Page<TicketView>> {
    return this.tickets.list(status, page);
  }

  @Get(':id')
  @Roles(...STAFF)
  @JsonResponse('Read a ticket with its evidence', TicketView)
  get(@PathId() id: string): Promise<TicketView> {
    return this.tickets.get(id);
  }

  @Post(':id/offers')
  @Roles('operator', 'manager')
  @JsonResponse(
    "Put a claim to Policy for the customer. The ticket's `staffOffers` gets the answer",
    TicketView,
    202,
  )
  offer(
    @PathId() id: string,
    @ValidBody(StaffOffer) claim: StaffOffer,
    @PostCause() cause: Cause,
  ): Promise<TicketView> {
    if (claim.reason === 'GOODWILL' && !claim.amount)
      throw new InvalidInput([{ field: 'amount', message: 'must be above 0 for GOODWILL' }]);
    return this.tickets.offer(id, claim, cause);
  }

  @Post(':id/close')
  @Roles('operator', 'manager')
  @JsonResponse('Close a ticket. With no handoff left open, the agent takes new messages again', TicketView)
  close(
    @PathId() id: string,
    @ValidBody(Closing) { note }: Closing,
    @PostCause() cause: Cause,
  ): Promise<TicketView> {
    return this.tickets.close(id, note, cause);
  }
}
