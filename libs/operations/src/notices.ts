import { Inject, Injectable } from '@nestjs/common';
import { SERVICES, type ServiceName } from '@redress/contracts';
import type { Envelope } from '@redress/event-store';
import { impersonal, type Entry, type Logs } from '@redress/history';
import { LOGGER, LogTail, type EventStream } from '@redress/platform';
import type { Logger } from 'pino';
import { noticeOf } from './case-timeline';
import { LASTING_LOGS, STORAGES } from './injection-tokens';
import type { Storages } from './read-only-logs';

/** Tells staff of each new event in any log. It decrypts nothing. */
@Injectable()
export class Notices {
  private readonly tails: { service: ServiceName; tail: LogTail }[];

  constructor(
    @Inject(STORAGES) storages: Storages,
    @Inject(LASTING_LOGS) private readonly logs: Logs,
    @Inject(LOGGER) logger: Logger,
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
