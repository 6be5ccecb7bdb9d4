import { Injectable } from '@nestjs/common';
import { itemsOfPages } from '@redress/api';
import { PollingLoop, Runtime } from '@redress/event-store';
import type { PolicyEvent } from '../events';
import { Remedies } from '../remedies/remedies.store';
import { SHOP } from '../rulebooks/rulebook-history';
import { Rulebooks } from '../rulebooks/rulebooks.store';
import { isUnanswered, voidOutdated } from './requoting';

/**
 * Quotes the open offers and exceptions again when a rulebook is published. It also does so at each start, in case a
 * crash cut it short. A quote that it misses is checked when it is granted or authorized.
 */
@Injectable()
export class Requoter {
  private checkedVersion?: number;

  constructor(
    runtime: Runtime<PolicyEvent>,
    private readonly remedies: Remedies,
    private readonly rulebooks: Rulebooks,
  ) {
    const loop = new PollingLoop(runtime.logger.child({ poll: 'requoting' }), () =>
      this.requoteIfPublished(),
    );
    runtime.runInBackground(loop);
    rulebooks.onChange(() => loop.wake());
  }

  /** The command line and other replicas publish too, and this process does not hear of that. */
  private async requoteIfPublished(): Promise<void> {
    const { length: version } = await this.rulebooks.load(SHOP);
    if (version > 1 && version !== this.checkedVersion) await this.requoteAll();
    this.checkedVersion = version;
  }

  /** Every open quote has a deadline, so the due list names all their customers. */
  private async requoteAll(): Promise<void> {
    const due = itemsOfPages((cursor) => this.remedies.list(this.remedies.dueList, { cursor }));
    for await (const { state } of due) {
      const policy = await this.rulebooks.forDecisions();
      await this.remedies.proceed(state.customerId, (remedies) =>
        voidOutdated(remedies, policy, isUnanswered),
      );
    }
  }
}
