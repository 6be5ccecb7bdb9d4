import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import type { Overview } from '@redress/api';
import { SECOND, type DomainEvent, type Recorded } from '@redress/contracts';
import { PollingLoop, type Clock, type Position, type Runtime } from '@redress/event-store';
import { impersonal, type Logs } from '@redress/history';
import { CLOCK, LOGGER } from '@redress/platform';
import type { Logger } from 'pino';
import { LASTING_LOGS } from '../injection-tokens';
import { Figures } from './figures';

const PAGE_SIZE = 200;
/** A long log is read on behind an answer that says so. */
const PATIENCE_MS = 2 * SECOND;

/** Keeps its place in the logs, and reads what is new when it is asked. It decrypts nothing. */
@Injectable()
export class OverviewReader {
  private figures?: Figures;
  private readonly positions = new Map<object, Position | undefined>();
  /** The loop is never started: it only makes the requests share one reading. */
  private readonly reading: PollingLoop;

  constructor(
    @Inject(LASTING_LOGS) logs: Logs,
    @Inject(CLOCK) private readonly clock: Clock,
    @Inject(LOGGER) logger: Logger,
  ) {
    this.reading = new PollingLoop(logger, async () => {
      await this.readOn(logs.customer, (event) => this.figures?.hearCustomer(event));
      await this.readOn(logs.agent, (event) => this.figures?.hearAgent(event));
    });
  }

  async read(days: number): Promise<Overview> {
    const figures = (this.figures ??= new Figures());
    figures.forgetOldDays(this.clock.now());
    const catchingUp = await Promise.race([
      this.reading.run().then(() => false),
      sleep(PATIENCE_MS, true, { ref: false }),
    ]);
    return { ...figures.overview(days, this.clock.now()), catchingUp };
  }

  /** A page counts whole or not at all, so a read that fails can be repeated. */
  private async readOn<Event extends DomainEvent>(
    runtime: Runtime<Event>,
    hear: (event: Recorded<Event>) => void,
  ): Promise<void> {
    for (let atEnd = false; !atEnd;) {
      const page = await runtime.storage.events.readAll(this.positions.get(runtime), PAGE_SIZE);
      const events = await Promise.all(page.events.map((envelope) => runtime.log.open(impersonal(envelope))));
      events.forEach(hear);
      this.positions.set(runtime, page.position);
      ({ atEnd } = page);
    }
  }
}
