import { Injectable } from '@nestjs/common';
import { Relay } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import type { CustomerEvent } from '../events';
import { ANNOUNCED, announcementOf } from './announcements';

@Injectable()
export class OutcomesReporter {
  constructor(relay: Relay<CustomerEvent>, cases: Cases) {
    relay.announce(ANNOUNCED, async (event) =>
      'caseId' in event.data ? announcementOf(event, await cases.load(event.data.caseId)) : undefined,
    );
  }
}
