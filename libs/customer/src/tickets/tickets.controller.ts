import { Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  Assignment,
  CaseForCustomer,
  Closing,
  SeenQuery,
  StaffOffer,
  TicketView,
  TicketsQuery,
  misplacedIn,
  pageOf,
} from '@redress/api';
import { InvalidInput } from '@redress/contracts';
import type { Cause, Page } from '@redress/event-store';
import {
  Caller,
  JsonResponse,
  PathId,
  PostCause,
  Principal,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  actorOf,
} from '@redress/platform';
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
  list(@ValidQuery(TicketsQuery) query: TicketsQuery): Promise<Page<TicketView>> {
    return this.tickets.list(query);
  }

  @Post()
  @Roles('operator', 'manager')
  @JsonResponse('Open a case for a customer who phoned, with a ticket that is yours', TicketView, 201)
  open(
    @ValidBody(CaseForCustomer, { exact: true }) request: CaseForCustomer,
    @Caller() { sub }: Principal,
    @PostCause() cause: Cause,
  ): Promise<TicketView> {
    return this.tickets.open(request, sub, cause);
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
    @ValidQuery(SeenQuery) { seen }: SeenQuery = {},
  ): Promise<TicketView> {
    const misplaced = misplacedIn(claim);
    if (misplaced.length > 0) throw new InvalidInput(misplaced);
    return this.tickets.offer(id, claim, { cause, seen });
  }

  @Put(':id/assignee')
  @Roles('operator', 'manager')
  @JsonResponse('Give a ticket to someone, or to nobody', TicketView)
  assign(
    @PathId() id: string,
    @ValidBody(Assignment, { exact: true }) { assignee }: Assignment,
    @Caller() caller: Principal,
    @ValidQuery(SeenQuery) { seen }: SeenQuery = {},
  ): Promise<TicketView> {
    return this.tickets.assign(id, assignee, { cause: { actor: actorOf(caller) }, seen });
  }

  @Post(':id/close')
  @Roles('operator', 'manager')
  @JsonResponse('Close a ticket. With no handoff left open, the agent takes new messages again', TicketView)
  close(
    @PathId() id: string,
    @ValidBody(Closing) { note }: Closing,
    @PostCause() cause: Cause,
    @ValidQuery(SeenQuery) { seen }: SeenQuery = {},
  ): Promise<TicketView> {
    return this.tickets.close(id, note, { cause, seen });
  }
}
