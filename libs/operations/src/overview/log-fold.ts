import type { AgentEvent } from '@redress/agent/events';
import type { CustomerEvent } from '@redress/customer/events';
import { impersonal, type Logs } from '@redress/history';
import { LogReader, type Bookmark } from '../log-reader';
import { Figures, type FiguresState } from './figures';

export interface Snapshot {
  figures: FiguresState;
  customer?: Bookmark;
  agent?: Bookmark;
}

/** The figures, with the places in both logs that they have reached. It decrypts nothing. */
export class LogFold {
  unsavedEvents = 0;
  private readonly customer: LogReader<CustomerEvent>;
  private readonly agent: LogReader<AgentEvent>;

  constructor(
    logs: Logs,
    readonly figures = new Figures(),
  ) {
    this.customer = new LogReader(logs.customer, impersonal, (event) => {
      figures.hearCustomer(event);
      this.unsavedEvents += 1;
    });
    this.agent = new LogReader(logs.agent, impersonal, (event) => {
      figures.hearAgent(event);
      this.unsavedEvents += 1;
    });
  }

  /** Answers nothing if the snapshot is not of these logs, or if a clock that ran ahead made it forget days. */
  static async resume(logs: Logs, snapshot: Snapshot, now: string): Promise<LogFold | undefined> {
    const fold = new LogFold(logs, Figures.from(snapshot.figures));
    if (fold.figures.forgotTooEarly(now)) return undefined;
    const fits =
      (await fold.customer.resumeAt(snapshot.customer)) && (await fold.agent.resumeAt(snapshot.agent));
    return fits ? fold : undefined;
  }

  /** A log or the clock may go back under a running process, and a snapshot would keep the wrong figures for good. */
  async isInvalid(now: string): Promise<boolean> {
    return (
      this.figures.forgotTooEarly(now) || (await this.customer.hasLostEvents()) || this.agent.hasLostEvents()
    );
  }

  /** Answers false if a log went back during the reading. */
  async readOn(now: string): Promise<boolean> {
    this.figures.forgetOldDays(now);
    return (await this.customer.readOn()) && this.agent.readOn();
  }

  /** A page is heard in one go, so a snapshot is consistent even in the middle of a reading. */
  snapshot(): Snapshot {
    return { figures: this.figures.state(), customer: this.customer.bookmark, agent: this.agent.bookmark };
  }
}
