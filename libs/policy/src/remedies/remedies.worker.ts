import { Injectable } from '@nestjs/common';
import { SECOND, isAfter } from '@redress/contracts';
import { NotYet, Runtime, Worker, allEnded, isPermanent } from '@redress/event-store';
import { authorize } from '../authorizations/authorize';
import { Allowances } from '../caps/allowances.store';
import type { PolicyEvent } from '../events';
import { mustWait, resumePlan } from '../plans/steps';
import { meetDeadline } from '../quotes/deadlines';
import { denyAsUnreadable, ruleOnClaim } from '../quotes/quoting';
import { QuotingFacts } from '../quotes/quoting-facts.service';
import { restsOnGrant, voidOutdated } from '../quotes/requoting';
import { Rulebooks } from '../rulebooks/rulebooks.store';
import { FactsClient } from './facts.client';
import type { OpenClaim, RemediesState } from './remedies';
import { Remedies } from './remedies.store';
import type { Remedy } from './remedy';

const PAYMENTS_STOPPED = new NotYet(5 * SECOND);

/** Fetches fresh facts to quote on, fetches them again to authorize on, and meets the quotes' deadlines. */
@Injectable()
export class RemediesWorker extends Worker<RemediesState, PolicyEvent> {
  constructor(
    runtime: Runtime<PolicyEvent>,
    private readonly remedies: Remedies,
    private readonly rulebooks: Rulebooks,
    private readonly allowances: Allowances,
    private readonly facts: FactsClient,
    private readonly quotingFacts: QuotingFacts,
  ) {
    super(runtime, remedies);
  }

  protected async work(
    { customerId, claims, pending }: RemediesState,
    startedAt: string,
  ): Promise<NotYet | undefined> {
    const due = [...pending.values()].filter(
      ({ dueAt }) => dueAt !== undefined && !isAfter(dueAt, startedAt),
    );
    const answers = await allEnded<unknown>([
      ...[...claims.values()].map((claim) => this.quote(customerId, claim, startedAt)),
      ...due.map((remedy) => this.takeOn(customerId, remedy, startedAt)),
    ]);
    return answers.every((answer) => answer === PAYMENTS_STOPPED) ? PAYMENTS_STOPPED : undefined;
  }

  private async takeOn(customerId: string, remedy: Remedy, startedAt: string): Promise<unknown> {
    const { stage, quote } = remedy;
    const isCleared = stage === 'cleared' && !isAfter(startedAt, quote.expiresAt);
    if (!isCleared && stage !== 'between_steps')
      return this.remedies.proceed(customerId, (remedies, now) => meetDeadline(remedies, quote.id, now));
    const { rulebook } = await this.rulebooks.current();
    if (mustWait(remedy, rulebook)) return PAYMENTS_STOPPED;
    return isCleared
      ? this.authorize(customerId, remedy, startedAt)
      : this.remedies.proceed(customerId, (remedies, now) =>
          resumePlan(remedies, quote.id, { rulebook, now }),
        );
  }

  private async quote(customerId: string, { id, claim }: OpenClaim, startedAt: string): Promise<void> {
    const policy = await this.rulebooks.forDecisions();
    try {
      const facts = await this.quotingFacts.about(customerId, claim, policy.rulebook, startedAt);
      await this.remedies.proceed(customerId, (remedies, now) =>
        ruleOnClaim(remedies, id, { facts, policy, now }),
      );
    } catch (error) {
      if (!isPermanent(error)) throw error;
      this.logger.error({ err: error, claimId: id }, 'a claim cannot be assessed, and goes to a person');
      await this.remedies.proceed(customerId, (remedies) => denyAsUnreadable(remedies, id, policy.version));
    }
  }

  private async authorize(customerId: string, remedy: Remedy, startedAt: string): Promise<void> {
    const { claim, quote } = remedy;
    const facts = await this.facts.about(
      customerId,
      claim,
      (await this.rulebooks.forDecisions()).rulebook,
      startedAt,
    );
    // Read again, because the facts may have been slow to come.
    const policy = await this.rulebooks.forDecisions();
    const cap = quote.remedy === 'address_change' ? undefined : policy.rulebook.caps.perDay;
    // The allowance is taken first, so a crash in between can only make the cap stricter.
    const dayIsFull = cap !== undefined && !(await this.allowances.take(remedy, cap, startedAt));
    const { live, pending } = await this.remedies.proceed(customerId, (remedies, now) =>
      authorize(remedies, quote.id, { facts, policy, now, dayIsFull }),
    );
    if (cap && !live.has(quote.id)) await this.allowances.giveBack(remedy, startedAt);
    // What this quote has taken is no longer there for a manager to grant.
    if (pending.size > 0)
      await this.remedies.proceed(customerId, (remedies) => voidOutdated(remedies, policy, restsOnGrant));
  }
}
