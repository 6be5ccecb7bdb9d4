import { Injectable } from '@nestjs/common';
import type { CustomerEvent } from '@redress/contracts';
import { Runtime, Worker } from '@redress/event-store';
import type { Case } from '../cases/case';
import { Cases } from '../cases/cases.store';
import { meetDeadline } from './deadlines';

@Injectable()
export class DeadlinesWorker extends Worker<Case, CustomerEvent> {
  constructor(
    runtime: Runtime<CustomerEvent>,
    private readonly cases: Cases,
  ) {
    super(runtime, cases);
  }

  protected work({ id }: Case): Promise<Case> {
    return this.cases.proceed(id, meetDeadline);
  }
}
