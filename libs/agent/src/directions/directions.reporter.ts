import { Injectable } from '@nestjs/common';
import { Runtime } from '@redress/event-store';
import type { Logger } from 'pino';
import { Counter, Gauge, Registry } from 'prom-client';
import type { AgentEvent } from '../events';
import { DirectionSource } from './direction-source';

/** Counts every pull that fails. An outage is logged only when it begins and when it ends, since every step pulls. */
@Injectable()
export class DirectionsReporter {
  private readonly logger: Logger;
  private readonly labels: { source: string };
  private readonly failing: Gauge;
  private readonly failures: Counter;
  private isFailing = false;

  constructor(runtime: Runtime<AgentEvent>, source: DirectionSource, metrics: Registry) {
    this.logger = runtime.logger;
    this.labels = { source: source.name };
    this.failing = new Gauge({
      name: 'redress_direction_source_failing',
      help: '1 if the latest pull of the direction failed',
      labelNames: ['source'],
      registers: [metrics],
    });
    this.failures = new Counter({
      name: 'redress_direction_pull_failures_total',
      help: 'Pulls of the direction that failed',
      labelNames: ['source'],
      registers: [metrics],
    });
    // An alert on an increase needs the series to exist before the first failure.
    this.failing.set(this.labels, 0);
    this.failures.inc(this.labels, 0);
  }

  pullSucceeded(): void {
    if (this.isFailing) this.logger.info(this.labels, 'the direction can be pulled again');
    this.isFailing = false;
    this.failing.set(this.labels, 0);
  }

  pullFailed(err: unknown): void {
    if (!this.isFailing)
      this.logger.warn(
        { err, ...this.labels },
        'the direction cannot be pulled, so the last known one is used',
      );
    this.isFailing = true;
    this.failing.set(this.labels, 1);
    this.failures.inc(this.labels);
  }
}
