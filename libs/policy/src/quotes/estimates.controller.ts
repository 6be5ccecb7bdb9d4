import { Controller, Inject, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Estimate, EstimateRequest, misplacedIn } from '@redress/api';
import { InvalidInput } from '@redress/contracts';
import type { Clock } from '@redress/event-store';
import { CLOCK, Caller, JsonResponse, Principal, Roles, STAFF, ValidBody } from '@redress/platform';
import { Remedies } from '../remedies/remedies.store';
import { Rulebooks } from '../rulebooks/rulebooks.store';
import { estimate } from './estimating';
import { QuotingFacts } from './quoting-facts.service';

@ApiTags('rulebooks')
@Controller('v1/rulebooks/current/estimates')
export class EstimatesController {
  constructor(
    private readonly remedies: Remedies,
    private readonly rulebooks: Rulebooks,
    private readonly facts: QuotingFacts,
    @Inject(CLOCK) private readonly clock: Clock,
  ) {}

  @Post()
  @Roles(...STAFF)
  @JsonResponse('Price a staff offer as Policy would now. Nothing is recorded or sent', Estimate)
  async price(
    @ValidBody(EstimateRequest, { exact: true }) { customerId, address, ...stated }: EstimateRequest,
    @Caller() caller: Principal,
  ): Promise<Estimate> {
    const misplaced = misplacedIn({ ...stated, address });
    if (misplaced.length > 0) throw new InvalidInput(misplaced);
    const claim = { ...stated, staff: caller.sub, addressDigest: address && 'estimate' };
    const now = this.clock.now();
    const policy = await this.rulebooks.forDecisions();
    const facts = await this.facts.about(customerId, claim, policy.rulebook, now);
    return estimate(await this.remedies.load(customerId), claim, { facts, policy, now });
  }
}
