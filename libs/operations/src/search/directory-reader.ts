import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { baseTypeOf, returnNumberOf, type OfQuote } from '@redress/contracts';
import { customerStream } from '@redress/customer';
import type { CustomerEvent } from '@redress/customer/events';
import { PollingLoop, Streams } from '@redress/event-store';
import type { Logs } from '@redress/history';
import { LOGGER } from '@redress/platform';
import type { Logger } from 'pino';
import { LASTING_LOGS } from '../injection-tokens';
import { LogReader } from '../log-reader';
import { outlastsPatience } from '../patience';
import { ReadOnlyLogs } from '../read-only-logs';
import { Directory } from './directory';

/** Fills the directory from Customer's log as the process starts, and then follows new profiles and erasures. */
@Injectable()
export class DirectoryReader implements OnModuleInit, OnModuleDestroy {
  private directory = new Directory();
  /** Every return, by its number, since a parcel may come long after its case has closed. */
  private readonly returns = new Map<string, OfQuote>();
  private readonly following: PollingLoop;
  private hasNewErasures = false;

  constructor(
    @Inject(LASTING_LOGS) { customer }: Logs,
    private readonly logs: ReadOnlyLogs,
    @Inject(LOGGER) logger: Logger,
  ) {
    let profiles = this.readerOf(customer);
    customer.keyring.onErasure(() => (this.hasNewErasures = true));
    this.following = new PollingLoop(logger.child({ poll: 'directory' }), async () => {
      try {
        // A log that went back gives its positions to other events, so it is read again from its start.
        while (!(await profiles.readOn())) {
          this.directory = new Directory();
          this.returns.clear();
          profiles = this.readerOf(customer);
        }
      } catch (error) {
        // A stop cuts a scan short, which is no failure.
        if (!logs.stopping.aborted) throw error;
      }
      await customer.keyring.noticeErasures();
      if (this.hasNewErasures) await this.dropErased();
    });
  }

  onModuleInit(): void {
    this.following.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.following.stop();
  }

  async find(
    query: string,
    most: number,
  ): Promise<{ ids: string[]; ofReturn?: OfQuote; catchingUp: boolean }> {
    const catchingUp = await outlastsPatience(this.following.run());
    return {
      ids: this.directory.find(query, most),
      ofReturn: this.returns.get(query.toUpperCase()),
      catchingUp,
    };
  }

  private readerOf(customer: Logs['customer']): LogReader<CustomerEvent> {
    return new LogReader(
      customer,
      (envelope) =>
        baseTypeOf(envelope.type) === 'ProfileRecorded' || envelope.data.stage === 'awaiting_return'
          ? envelope
          : undefined,
      ({ type, data }, { customerId = '' }) => {
        if (type === 'ProfileRecorded') this.directory.record(customerId, data.personal);
        if (type === 'OfferMoved') this.returns.set(returnNumberOf(data.quoteId), data);
      },
    );
  }

  /** An erased customer may have been recorded again since, so each is read afresh. */
  private async dropErased(): Promise<void> {
    const { customer } = await this.logs.open();
    const customers = new Streams(customer, customerStream);
    for (const id of await customer.keyring.erasedCustomers())
      if (this.directory.has(id)) this.directory.record(id, (await customers.load(id)).profile);
    this.hasNewErasures = false;
  }
}
