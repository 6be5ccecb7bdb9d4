import { Injectable } from '@nestjs/common';
import type { Claim, Facts, Rulebook } from '@redress/contracts';
import { Allowances } from '../caps/allowances.store';
import { FactsClient } from '../remedies/facts.client';

/** Fetches all that a new quote rests on: the owners' records, and the shop's day. */
@Injectable()
export class QuotingFacts {
  constructor(
    private readonly owners: FactsClient,
    private readonly allowances: Allowances,
  ) {}

  async about(customerId: string, claim: Claim, rulebook: Rulebook, now: string): Promise<Facts> {
    return {
      ...(await this.owners.about(customerId, claim, rulebook, now)),
      committedToday: rulebook.caps.perDay && (await this.allowances.committedOn(now)),
    };
  }
}
