import { SERVICES, type ServiceName } from '@redress/contracts';
import type { Envelope } from '@redress/event-store';
import { LogTail, type EventStream } from '@redress/platform';
import type { Logger } from 'pino';
import type { Entry } from '../replaying/history';
import { impersonal, type Logs } from '../replaying/logs';
import { noticeOf } from './case-timeline';
import type { Storages } from './read-only-logs';

/** Tells staff of each new event in any log. It decrypts nothing. */
export class Notices {
  private readonly tails: { service: ServiceName; tail: LogTail }[];

  constructor(
    storages: Storages,
    private readonly logs: Logs,
    logger: Logger,
  ) {
    this.tails = SERVICES.map((service) => ({ service, tail: new LogTail(storages[service], logger) }));
  }

  async feed(stream: EventStream, caseId?: string): Promise<void> {
    const following = this.tails.map(({ service, tail }) =>
      tail.follow({
        until: stream.ended,
        hear: (envelope) =>
          caseId === undefined || envelope.caseId === caseId
            ? stream.send('event', async () => noticeOf(await this.entryOf(service, envelope)))
            : undefined,
      }),
    );
    await Promise.all(following);
  }

  private async entryOf<Service extends ServiceName>(
    service: Service,
    envelope: Envelope,
  ): Promise<Entry<Service>> {
    return { service, envelope, event: await this.logs[service].log.open(impersonal(envelope)) };
  }
}
