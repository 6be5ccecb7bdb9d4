import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Overview } from '@redress/api';
import { MINUTE } from '@redress/contracts';
import { PollingLoop, type Clock } from '@redress/event-store';
import type { Logs } from '@redress/history';
import { CLOCK, LOGGER } from '@redress/platform';
import type { Logger } from 'pino';
import { CACHE_FOLDER } from '../injection-tokens';
import { outlastsPatience } from '../patience';
import { ReadOnlyLogs } from '../read-only-logs';
import { Figures } from './figures';
import { LogFold } from './log-fold';
import { SnapshotFile } from './snapshot-file';

const REFRESH_MS = MINUTE;
/** Fewer events are read again in a moment, which costs less than rewriting the file every minute. */
const EVENTS_WORTH_SAVING = 1000;

/** Reads what is new when it is asked. With a cache folder it also reads unasked, and keeps a snapshot there. */
@Injectable()
export class OverviewReader implements OnModuleInit, OnModuleDestroy {
  private fold?: LogFold;
  private readonly file?: SnapshotFile;
  /** Neither loop is started: they only make their callers share one pass. */
  private readonly reading: PollingLoop;
  private readonly saving: PollingLoop;
  private refreshes?: NodeJS.Timeout;
  /** The last reading goes on after the process's other scans have been stopped. */
  private readonly stop = new AbortController();

  constructor(
    private readonly logs: ReadOnlyLogs,
    @Inject(CACHE_FOLDER) folder: string | undefined,
    @Inject(CLOCK) private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.file = folder === undefined ? undefined : new SnapshotFile(folder);
    this.reading = new PollingLoop(logger, () => this.readOn());
    this.saving = new PollingLoop(logger, () => this.save());
  }

  onModuleInit(): void {
    if (!this.file) return;
    this.refreshes = setInterval(() => void this.refresh(), REFRESH_MS).unref();
    void this.refresh();
  }

  /** A long reading does not hold up the stop: it is saved as far as it has come. */
  async onModuleDestroy(): Promise<void> {
    clearInterval(this.refreshes);
    if (this.file) await outlastsPatience(this.tryToReadOn());
    this.stop.abort();
    await this.saving.run();
  }

  async read(days: number): Promise<Overview> {
    const catchingUp = await outlastsPatience(this.reading.run());
    const figures = this.fold?.figures ?? new Figures();
    return { ...figures.overview(days, this.clock.now()), catchingUp };
  }

  private async refresh(): Promise<void> {
    await this.tryToReadOn();
    if (this.fold && this.fold.unsavedEvents >= EVENTS_WORTH_SAVING) await this.saving.run();
  }

  private tryToReadOn(): Promise<void> {
    return this.reading.run().catch((error: unknown) => {
      if (!this.stop.signal.aborted) this.logger.warn({ err: error }, 'could not read on for the overview');
    });
  }

  private async readOn(): Promise<void> {
    if (!this.fold || (await this.fold.isInvalid(this.clock.now()))) {
      const logs = await this.logs.open(this.stop.signal);
      this.fold = (await this.resume(logs)) ?? new LogFold(logs);
    }
    if (!(await this.fold.readOn(this.clock.now()))) await this.readOn();
  }

  /** A store may throw at a position that another kind of store gave out. */
  private async resume(logs: Logs): Promise<LogFold | undefined> {
    const snapshot = await this.file?.read();
    return snapshot && LogFold.resume(logs, snapshot, this.clock.now()).catch(() => undefined);
  }

  private async save(): Promise<void> {
    const { file, fold } = this;
    if (!file || !fold || fold.unsavedEvents === 0) return;
    fold.unsavedEvents = 0;
    await file.write(fold.snapshot()).catch((error: unknown) => {
      this.logger.warn({ err: error }, "could not save the overview's snapshot");
    });
  }
}
