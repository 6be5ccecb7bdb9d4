import { Injectable } from '@nestjs/common';
import { refuse, type Rulebook, type ServiceRollback } from '@redress/contracts';
import { Rollbacks, Runtime, Streams, type Cause } from '@redress/event-store';
import type { PolicyEvent } from '../events';
import { DEFAULT_RULEBOOK } from './default-rulebook';
import {
  SHOP,
  decidingVersionOf,
  newestOf,
  publishRulebook,
  rulebookStream,
  type PublishedRulebook,
  type RulebookHistory,
} from './rulebook-history';
import { setStopSwitch, stopForReview, stillStopped } from './stop-switch';

@Injectable()
export class Rulebooks extends Streams<RulebookHistory, PolicyEvent> {
  constructor(runtime: Runtime<PolicyEvent>, rollbacks: Rollbacks) {
    super(runtime, rulebookStream);
    // Policy hears no events of its own. If this fails, Payments' next question stops payments.
    rollbacks.onChange((_service, known) => {
      for (const rollback of known.slice(-1))
        this.stopForReview({ ...rollback, service: 'policy' }).catch((error: unknown) =>
          runtime.logger.error(
            { err: error },
            'the log has gone back, and payments could not be stopped yet',
          ),
        );
    });
  }

  /** The default is written to the log on first use, so a later release's default cannot change past decisions. */
  async history(): Promise<RulebookHistory> {
    const history = await this.load(SHOP);
    if (history.length > 0) return history;
    return this.proceed(SHOP, (latest) =>
      latest.length > 0 ? [] : publishRulebook(latest, DEFAULT_RULEBOOK, 'The default rulebook.'),
    );
  }

  async current(): Promise<PublishedRulebook> {
    return newestOf(await this.history());
  }

  async forDecisions(): Promise<PublishedRulebook> {
    return decidingVersionOf(await this.history());
  }

  /** `replaces` keeps a manager from undoing, unseen, what another has just published. */
  async publish(
    { rulebook, note, replaces }: { rulebook: Rulebook; note: string; replaces?: number },
    cause: Cause,
  ): Promise<PublishedRulebook> {
    await this.history();
    const history = await this.decide(SHOP, cause, (before) =>
      replaces === undefined || replaces === before.length
        ? publishRulebook(before, stillStopped(rulebook, before), note)
        : refuse('rulebook_changed', `replaces: the rulebook in force is version ${before.length}.`),
    );
    return newestOf(history);
  }

  async setStopSwitch(
    stopped: boolean,
    note: string,
    cause: Cause,
    { reviewed }: { reviewed?: boolean } = {},
  ): Promise<PublishedRulebook> {
    await this.history();
    return newestOf(
      await this.decide(SHOP, cause, (before) => setStopSwitch(before, { stopped, note, reviewed })),
    );
  }

  async stopForReview(rollback: ServiceRollback): Promise<void> {
    await this.history();
    await this.proceed(SHOP, (before) => stopForReview(before, rollback));
  }
}
