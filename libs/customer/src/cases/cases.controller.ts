import { Controller, Get, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  CaseView,
  CasesQuery,
  ConsentAnswer,
  MessageView,
  NewMessage,
  PageQuery,
  SeenQuery,
  Withdrawal,
  pageOf,
} from '@redress/api';
import { InvalidInput, MAX_PAGE_BYTES, OpeningComplaint, firstThatFit } from '@redress/contracts';
import { DEFAULT_PAGE_SIZE, type Cause, type Decide, type Envelope, type Page } from '@redress/event-store';
import {
  Caller,
  EventStreams,
  JsonResponse,
  LogTail,
  PathId,
  PostCause,
  Principal,
  Problem,
  RawResponse,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  isStaff,
} from '@redress/platform';
import type { FastifyReply } from 'fastify';
import { addStaffMessage, receiveChoice, receiveMessage } from '../conversations/messages';
import { receiveUnverified } from '../conversations/unverified';
import { noted, overtaken, viewOfDesk } from '../desk/desk';
import type { CustomerEvent } from '../events';
import { answerOffer, withdrawForShop } from '../offers/consent';
import type { Case } from './case';
import { caseStream, casesWith } from './case-stream';
import { messagesOf, shortViewOf, viewOf } from './case-view';
import { Cases } from './cases.store';
import { visibleTo } from './ownership.guard';

@ApiTags('cases')
@Controller('v1/cases')
export class CasesController {
  constructor(
    private readonly cases: Cases,
    private readonly streams: EventStreams,
    private readonly tail: LogTail,
  ) {}

  @Post()
  @Roles('customer')
  @JsonResponse('Open a case, in free text or as a structured complaint', CaseView, 201)
  async open(
    @ValidBody(OpeningComplaint) complaint: OpeningComplaint,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
  ): Promise<CaseView> {
    return viewOf(await this.cases.open(caller.sub, complaint, cause));
  }

  @Get()
  @Roles('customer', ...STAFF)
  @JsonResponse('List cases, newest first', pageOf(CaseView))
  list(@ValidQuery(CasesQuery) query: CasesQuery, @Caller() caller: Principal): Promise<Page<CaseView>> {
    const customerId = caller.role === 'customer' ? caller.sub : query.customerId;
    return this.cases.pageOfViews(casesWith({ customerId, status: query.status }), query, shortViewOf);
  }

  @Get(':id')
  @Roles('customer', ...STAFF)
  @JsonResponse('Read a case. Poll it while it is `working`', CaseView)
  async get(@PathId() id: string, @Caller() caller: Principal): Promise<CaseView> {
    return shownTo(caller, visibleTo(caller, await this.cases.load(id)));
  }

  @Get(':id/messages')
  @Roles('customer', ...STAFF)
  @JsonResponse(
    "List a case's messages, newest first. A message's id as `cursor` gives those before it",
    pageOf(MessageView),
  )
  async messages(
    @PathId() id: string,
    @ValidQuery(PageQuery) { cursor, limit = DEFAULT_PAGE_SIZE }: PageQuery,
    @Caller() caller: Principal,
  ): Promise<Page<MessageView>> {
    const all = messagesOf(visibleTo(caller, await this.cases.load(id)));
    const end = cursor === undefined ? all.length : all.findIndex((message) => message.id === cursor);
    if (end < 0)
      throw new InvalidInput([{ field: 'cursor', message: "must be the id of one of the case's messages" }]);
    const items = firstThatFit(all.slice(Math.max(0, end - limit), end).reverse(), MAX_PAGE_BYTES);
    const oldest = items.at(-1);
    return { items, next: oldest && items.length < end ? oldest.id : null };
  }

  @Get(':id/events')
  @Roles('customer', ...STAFF)
  @RawResponse('text/event-stream', 'Follow a case: `case` is sent at once, and on each change', CaseView)
  async follow(@PathId() id: string, @Caller() caller: Principal, @Res() reply: FastifyReply): Promise<void> {
    visibleTo(caller, await this.cases.load(id));
    await this.streams.serve(reply, async (stream) => {
      const read = async (heard?: Envelope): Promise<CaseView> =>
        shortViewOf(visibleTo(caller, await (heard ? this.cases.loadAfter(id, heard) : this.cases.load(id))));
      const show = (heard?: Envelope): Promise<void> => stream.send('case', () => read(heard));
      await this.tail.follow({ stream: `${caseStream.name}-${id}`, until: stream.ended, hear: show });
      await show();
    });
  }

  @Post(':id/messages')
  @Roles('customer', 'operator', 'manager')
  @JsonResponse('Write in a case, pick one of its choices, or add a private note', CaseView)
  write(
    @PathId() id: string,
    @ValidBody(NewMessage) message: NewMessage,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
    @ValidQuery(SeenQuery) { seen }: SeenQuery = {},
  ): Promise<CaseView> {
    const decide = decisionOn(message, caller);
    const reachesCustomer = isStaff(caller) && !message.internal;
    return this.change(
      id,
      caller,
      cause,
      (state, now) =>
        overtaken(state.desk, cause.actor, reachesCustomer ? seen : undefined) ?? decide(state, now),
    );
  }

  @Post(':id/consent')
  @Roles('customer')
  @JsonResponse('Approve or decline the open offer, naming its exact terms', CaseView)
  consent(
    @PathId() id: string,
    @ValidBody(ConsentAnswer) answer: ConsentAnswer,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
  ): Promise<CaseView> {
    requireTerms(answer);
    return this.change(id, caller, cause, (state, now) => answerOffer(state, answer, now));
  }

  @Post(':id/withdrawals')
  @Roles('operator', 'manager')
  @JsonResponse('Call off an approved offer. It reads `closed` once Policy has recorded that', CaseView)
  withdraw(
    @PathId() id: string,
    @ValidBody(Withdrawal, { exact: true }) { offerId }: Withdrawal,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
  ): Promise<CaseView> {
    return this.change(id, caller, cause, (state) => withdrawForShop(state, offerId));
  }

  private async change(
    id: string,
    caller: Principal,
    cause: Cause,
    decide: Decide<Case, CustomerEvent>,
  ): Promise<CaseView> {
    return shownTo(
      caller,
      await this.cases.decide(id, cause, (state, now) => decide(visibleTo(caller, state), now)),
    );
  }
}

const shownTo = (caller: Principal, state: Case): CaseView =>
  isStaff(caller) ? { ...viewOf(state), desk: viewOfDesk(state.desk) } : viewOf(state);

function decisionOn(
  { text, choiceId, internal, unverified }: NewMessage,
  { role }: Principal,
): Decide<Case, CustomerEvent> {
  if (internal && role === 'customer') throw new Problem(403, 'forbidden', 'Only staff add private notes.');
  if (choiceId === undefined) {
    if (text === undefined) throw new InvalidInput([{ field: 'text', message: 'is required' }]);
    if (internal) return (state) => [noted(state.id, text)];
    if (role !== 'customer') return (state) => addStaffMessage(state, text);
    return (state) => (unverified ? receiveUnverified : receiveMessage)(state, text);
  }
  if (role !== 'customer') throw new Problem(403, 'forbidden', 'Only the customer picks a choice.');
  if (unverified)
    throw new InvalidInput([{ field: 'unverified', message: 'cannot be sent with a choiceId' }]);
  if (text !== undefined)
    throw new InvalidInput([{ field: 'text', message: 'cannot be sent with a choiceId' }]);
  return (state) => receiveChoice(state, choiceId);
}

function requireTerms(answer: ConsentAnswer): void {
  const missing = (['amount', 'currency'] as const).filter((field) => answer[field] === undefined);
  if (answer.terms === undefined && missing.length > 0)
    throw new InvalidInput(
      missing.map((field) => ({ field, message: 'is required, unless terms is given' })),
    );
}
