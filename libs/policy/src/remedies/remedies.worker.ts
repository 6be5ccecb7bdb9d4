import { Injectable } from '@nestjs/common';
import { isAfter, type PolicyEvent } from '@redress/contracts';
import { Runtime, Worker, isPermanent } from '@redress/event-store';
import { authorize } from '../authorizations/authorize';
import { meetDeadline } from '../quotes/voiding';
import { denyAsUnreadable, ruleOnClaim } from '../quotes/quoting';
import { Rulebooks } from '../rulebooks/rulebooks.store';
import { FactsClient } from './facts.client';
import type { OpenClaim, Remedies, Remedy } from './remedies';
import { RemediesStore } from './remedies.store';

/** Fetches fresh facts to quote on, fetches them again to authorize on, and meets the quotes' deadlines. */
@Injectable()
export class RemediesWorker extends Worker<Remedies, PolicyEvent> {
  constructor(
    runtime: Runtime<PolicyEvent>,
    private readonly remedies: RemediesStore,
    private readonly rulebooks: Rulebooks,
    private readonly facts: FactsClient,
  ) {
    super(runtime, remedies);
  }

  protected async work({ customerId, claims, live }: Remedies, now: string): Promise<void> {
    const due = [...live.values()].filter(({ dueAt }) => dueAt !== undefined && !isAfter(dueAt, now));
    const tasks = [
      ...[...claims.values()].map((claim) => this.quote(customerId, claim)),
      ...due.map((remedy) => this.moveOn(customerId, remedy, now)),
    ];
    // One case's failure is thrown only when the customer's other cases have had their turn.
    await Promise.allSettled(tasks);
    await Promise.all(tasks);
  }

  private async quote(customerId: string, { id, claim }: OpenClaim): Promise<void> {
    const policy = await this.rulebooks.current();
    try {
      const facts = await this.facts.about(customerId, claim);
      await this.remedies.proceed(customerId, (remedies, now) =>
        ruleOnClaim(remedies, id, { facts, policy, now }),
      );
    } catch (error) {
      if (!isPermanent(error)) throw error;
      this.logger.error({ err: error, claimId: id }, 'a claim cannot be assessed, and goes to a person');
      await this.remedies.proceed(customerId, (remedies) => denyAsUnreadable(remedies, id, policy.version));
    }
  }

  private async moveOn(
    customerId: string,
    { quote, claim, stage }: Remedy,
    startedAt: string,
  ): Promise<void> {
    if (stage !== 'consented' || isAfter(startedAt, quote.expiresAt)) {
      await this.remedies.proceed(customerId, (remedies, now) => meetDeadline(remedies, quote.id, now));
      return;
    }
    const facts = await this.facts.about(customerId, claim);
    const policy = await this.rulebooks.current();
    await this.remedies.proceed(customerId, (remedies, now) =>
      authorize(remedies, quote.id, { facts, policy, now }),
    );
  }
}
