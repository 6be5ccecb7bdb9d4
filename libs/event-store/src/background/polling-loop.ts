import type { Logger } from 'pino';

const POLL_MS = 500;

/** Something that runs beside the routes for as long as a service is up. */
export interface Background {
  start(): void;
  /** Resolves when what was under way has ended. */
  stop(): Promise<void>;
  /** Throws the cause if it is stuck. */
  throwIfStuck?(): void;
  readonly streamsSetAside?: number;
}

/** Runs `pass` one at a time: when woken, and at intervals in case a wake-up was missed or a pass failed. */
export class PollingLoop implements Background {
  private current: Promise<void> = Promise.resolve();
  private next?: Promise<void>;
  private poll?: NodeJS.Timeout;
  private failing = false;

  constructor(
    private readonly logger: Logger,
    private readonly pass: () => Promise<void>,
    private readonly pollMs = POLL_MS,
  ) {}

  get running(): boolean {
    return this.poll !== undefined;
  }

  start(): void {
    this.poll = setInterval(() => this.tryPass(), this.pollMs);
    this.tryPass();
  }

  async stop(): Promise<void> {
    clearInterval(this.poll);
    this.poll = undefined;
    await Promise.allSettled([this.current]);
  }

  /** In an outage only the poll tries, so that a busy service does not hammer what is down. */
  wake(): void {
    if (this.running && !this.failing) this.tryPass();
  }

  /** Resolves when a pass that began after this call has ended. Callers that arrive together share one. */
  run(): Promise<void> {
    const begin = (): Promise<void> => {
      this.next = undefined;
      return this.pass();
    };
    return (this.next ??= this.current = this.current.then(begin, begin));
  }

  private tryPass(): void {
    if (this.next) return;
    this.run().then(
      () => {
        if (this.failing) this.logger.info('recovered');
        this.failing = false;
      },
      (error: unknown) => {
        if (!this.failing) this.logger.error({ err: error }, 'failed, and will keep trying');
        this.failing = true;
      },
    );
  }
}
