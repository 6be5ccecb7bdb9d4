import { Controller, Get, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  Id,
  InvalidInput,
  OneOf,
  OpeningComplaint,
  Optional,
  Text,
  type CustomerEvent,
} from '@redress/contracts';
import type { Cause, Decide, Page } from '@redress/event-store';
import {
  Answers,
  AnswersIn,
  Caller,
  EventStreams,
  LogTail,
  PageQuery,
  PathId,
  PostCause,
  Principal,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  maySee,
  pageOf,
} from '@redress/platform';
import type { FastifyReply } from 'fastify';
import { addStaffMessage, receiveChoice, receiveMessage } from '../conversations/messages';
import { ConsentAnswer, answerOffer } from '../offers/consent';
import { isOpened, type Case } from './case';
import { caseStream, casesWith } from './case-stream';
import { CaseView, viewOf } from './case-view';
import { Cases } from './cases.store';
import { CASE_STATUSES, type CaseStatus } from './status';

export class NewMessage {
  /** Needed unless a customer picks a choice. */
  @Optional() @Text() text?: string;
  /** One of the case's `choices`. */
  @Optional() @Id() choiceId?: string;
}

class CasesQuery extends PageQuery {
  @Optional() @OneOf(CASE_STATUSES) status?: CaseStatus;
  /** For staff. A customer always gets their own. */
  @Optional() @Id() customerId?: string;
}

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
  @Answers('Open a case, in free text or as a structured complaint', CaseView, 201)
  async open(
    @ValidBody(OpeningComplaint) complaint: OpeningComplaint,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
  ): Promise<CaseView> {
    return viewOf(await this.cases.open(caller.sub, complaint, cause));
  }

  @Get()
  @Roles('customer', ...STAFF)
  @Answers('List cases, newest first', pageOf(CaseView))
  async list(
    @ValidQuery(CasesQuery) query: CasesQuery,
    @Caller() caller: Principal,
  ): Promise<Page<CaseView>> {
    const customerId = caller.role === 'customer' ? caller.sub : query.customerId;
    const { items, next } = await this.cases.list(casesWith({ customerId, status: query.status }), query);
    return { items: items.map(({ state }) => viewOf(state)), next };
  }

  @Get(':id')
  @Roles('customer', ...STAFF)
  @Answers('Read a case. Poll it while it is `working`', CaseView)
  async get(@PathId() id: string, @Caller() caller: Principal): Promise<CaseView> {
    return viewOf(visibleTo(caller, await this.cases.load(id)));
  }

  @Get(':id/events')
  @Roles('customer', ...STAFF)
  @AnswersIn('text/event-stream', 'Follow a case: `case` is sent at once, and on each change', CaseView)
  async follow(@PathId() id: string, @Caller() caller: Principal, @Res() reply: FastifyReply): Promise<void> {
    const read = (): Promise<CaseView> => this.get(id, caller);
    await read();
    await this.streams.serve(reply, async (stream) => {
      const show = (): Promise<void> => stream.send('case', read);
      await this.tail.follow({ stream: `${caseStream.name}-${id}`, until: stream.ended, hear: show });
      await show();
    });
  }

  @Post(':id/messages')
  @Roles('customer', 'operator', 'manager')
  @Answers('Write in a case, or pick one of its choices', CaseView)
  write(
    @PathId() id: string,
    @ValidBody(NewMessage) message: NewMessage,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
  ): Promise<CaseView> {
    return this.change(id, caller, cause, decisionOn(message, caller));
  }

  @Post(':id/consent')
  @Roles('customer')
  @Answers('Approve or decline the open offer, naming its exact terms', CaseView)
  consent(
    @PathId() id: string,
    @ValidBody(ConsentAnswer) answer: ConsentAnswer,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
  ): Promise<CaseView> {
    return this.change(id, caller, cause, (state, now) => answerOffer(state, answer, now));
  }

  private async change(
    id: string,
    caller: Principal,
    cause: Cause,
    decide: Decide<Case, CustomerEvent>,
  ): Promise<CaseView> {
    return viewOf(await this.cases.decide(id, cause, (state, now) => decide(visibleTo(caller, state), now)));
  }
}

function decisionOn({ text, choiceId }: NewMessage, { role }: Principal): Decide<Case, CustomerEvent> {
  if (choiceId === undefined) {
    if (text === undefined) throw new InvalidInput([{ field: 'text', message: 'is required' }]);
    return (state) => (role === 'customer' ? receiveMessage : addStaffMessage)(state, text);
  }
  if (role !== 'customer') throw new Problem(403, 'forbidden', 'Only the customer picks a choice.');
  if (text !== undefined)
    throw new InvalidInput([{ field: 'text', message: 'cannot be sent with a choiceId' }]);
  return (state) => receiveChoice(state, choiceId);
}

/** Another customer's case looks exactly like one that does not exist. */
function visibleTo(caller: Principal, state: Case): Case {
  if (isOpened(state) && maySee(caller, state.customerId)) return state;
  throw new Problem(404, 'case_not_found', `There is no case ${state.id}.`);
}
