import { Injectable } from '@nestjs/common';
import { refuse, type CustomerEvent, type Decision, type OfCase } from '@redress/contracts';
import { Runtime, Streams } from '@redress/event-store';
import type { Message } from '@redress/messaging';
import type { Case } from './case';
import { caseStream } from './case-stream';

@Injectable()
export class Cases extends Streams<Case, CustomerEvent> {
  constructor(runtime: Runtime<CustomerEvent>) {
    super(runtime, caseStream);
  }

  /** Records what another service's event means for its case, provided the two name the same customer. */
  async hear<Data extends OfCase>(
    { customerId, data, cause }: Message<Data>,
    decide: (state: Case, data: Data) => Decision<CustomerEvent>,
  ): Promise<void> {
    await this.decide(data.caseId, cause, (state) =>
      state.customerId === customerId
        ? decide(state, data)
        : refuse('case_not_found', `Customer ${customerId} has no case ${data.caseId}.`),
    );
  }
}
