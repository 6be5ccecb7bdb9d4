import { Inject, Injectable } from '@nestjs/common';
import type { Overview } from '@redress/api';
import { PollingLoop, type Clock } from '@redress/event-store';
import { impersonal, type Logs } from '@redress/history';
import { CLOCK, LOGGER } from '@redress/platform';
import type { Logger } from 'pino';
import { LASTING_LOGS } from '../injection-tokens';
import { LogReader } from '../log-reader';
import { outlastsPatience } from '../patience';
import { Figures } from './figures';

/** Keeps its place in the logs, and reads what is new when it is asked. It decrypts nothing. */
@Injectable()
export class OverviewReader {
  private figures?: Figures;
  /** The loop is never started: it only makes the requests share one reading. */
  private readonly reading: PollingLoop;

  constructor(
    @Inject(LASTING_LOGS) logs: Logs,
    @Inject(CLOCK) private readonly clock: Clock,
    @Inject(LOGGER) logger: Logger,
  ) {
    const customer = new LogReader(logs.customer, impersonal, (event) => this.figures?.hearCustomer(event));
    const agent = new LogReader(logs.agent, impersonal, (event) => this.figures?.hearAgent(event));
    this.reading = new PollingLoop(logger, async () => {
      await customer.readOn();
      await agent.readOn();
    });
  }

  async read(days: number): Promise<Overview> {
    const figures = (this.figures ??= new Figures());
    figures.forgetOldDays(this.clock.now());
    const catchingUp = await outlastsPatience(this.reading.run());
    return { ...figures.overview(days, this.clock.now()), catchingUp };
  }
}
