import { Injectable } from '@nestjs/common';
import {
  InvalidInput,
  derivedId,
  randomId,
  refuse,
  type Decision,
  type OfCase,
  type OpeningComplaint,
  type Origin,
} from '@redress/contracts';
import { Runtime, Streams, type Cause, type Decide, type Decided } from '@redress/event-store';
import type { Message } from '@redress/messaging';
import { withFollowUps } from '../conversations/follow-ups';
import { openCase } from '../conversations/messages';
import { markedUnverified } from '../conversations/unverified';
import type { CustomerEvent } from '../events';
import { withOutcome } from '../outcomes/outcomes';
import { ShopTemplates } from '../templates/templates.config';
import { unopenedCase, type Case } from './case';
import { caseStream } from './case-stream';

const completed =
  (decide: Decide<Case, CustomerEvent>): Decide<Case, CustomerEvent> =>
  (state, now) =>
    withOutcome(state, withFollowUps(state, decide(state, now), now), now);

/** A repeated cause leads to the same stream, which already holds its effect. */
export const caseIdFor = ({ id }: Cause): string =>
  id === undefined ? randomId('case') : derivedId('case', id);

@Injectable()
export class Cases extends Streams<Case, CustomerEvent> {
  constructor(runtime: Runtime<CustomerEvent>, templates: ShopTemplates) {
    super(runtime, { ...caseStream, initial: (id) => unopenedCase(id, templates.all) });
  }

  override decide(id: string, cause: Cause, decide: Decide<Case, CustomerEvent>): Promise<Case> {
    return super.decide(id, cause, completed(decide));
  }

  override proceedWithEvents(
    id: string,
    decide: Decide<Case, CustomerEvent>,
  ): Promise<Decided<Case, CustomerEvent>> {
    return super.proceedWithEvents(id, completed(decide));
  }

  async open(customerId: string, complaint: OpeningComplaint, cause: Cause, origin?: Origin): Promise<Case> {
    if (complaint.text === undefined && complaint.reason === undefined) {
      throw new InvalidInput([{ field: 'text', message: 'is required, unless a reason is given' }]);
    }
    const { unverified, ...stated } = complaint;
    return this.decide(caseIdFor(cause), cause, (state) => {
      const events = openCase(state, customerId, stated, origin);
      return unverified ? markedUnverified(events) : events;
    });
  }

  /** Records what another service's event means for its case, provided the two name the same customer. */
  async hear<Data extends OfCase>(
    { customerId, data, cause }: Message<Data>,
    decide: (state: Case, data: Data, now: string) => Decision<CustomerEvent>,
  ): Promise<void> {
    await this.decide(data.caseId, cause, (state, now) =>
      state.customerId === customerId
        ? decide(state, data, now)
        : refuse('case_not_found', `Customer ${customerId} has no case ${data.caseId}.`),
    );
  }
}
