import { Injectable } from '@nestjs/common';
import type { CustomerEvent } from '@redress/contracts';
import { Relay } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { announcementOf } from './announcements';

@Injectable()
export class OutcomesReporter {
  constructor(relay: Relay<CustomerEvent>, cases: Cases) {
    relay.announce(async (event) =>
      'caseId' in event.data ? announcementOf(event, await cases.load(event.data.caseId)) : undefined,
    );
  }
}
