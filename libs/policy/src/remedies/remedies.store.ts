import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { PolicyEvent } from '../events';
import { exceptionNamed } from '../exceptions/exception';
import { remediesStream, type RemediesState } from './remedies';

@Injectable()
export class Remedies extends Streams<RemediesState, PolicyEvent> {
  constructor(runtime: Runtime<PolicyEvent>) {
    super(runtime, remediesStream);
  }

  async holderOf(exceptionId: string): Promise<RemediesState | undefined> {
    return (await this.listOrFail(exceptionNamed(exceptionId))).items[0]?.state;
  }
}
