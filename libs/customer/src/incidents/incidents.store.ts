import { Injectable } from '@nestjs/common';
import { Runtime, Streams, type Cause } from '@redress/event-store';
import type { CustomerEvent } from '../events';
import { belongsToNext, gather, type Report } from './gathering';
import { incidentId, incidentStream, type Incident } from './incident';

@Injectable()
export class Incidents extends Streams<Incident, CustomerEvent> {
  constructor(runtime: Runtime<CustomerEvent>) {
    super(runtime, incidentStream);
  }

  /** Walks past the failure's closed incidents. The stream itself decides a race between a report and a closing. */
  async count(report: Report, cause: Cause): Promise<void> {
    for (let round = 0; ; round += 1) {
      const incident = await this.decide(incidentId(report.failure, round), cause, (state) =>
        gather(state, report),
      );
      if (!belongsToNext(incident, report.affected)) return;
    }
  }
}
