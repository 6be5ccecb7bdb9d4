import { Module } from '@nestjs/common';
import { RuntimeModule, type Service } from '@redress/platform';
import { AuthorizationsConsumer } from './authorizations/authorizations.consumer';
import { Allowances } from './caps/allowances.store';
import { ConsentConsumer } from './consent/consent.consumer';
import { DirectionsConsumer } from './directions/directions.consumer';
import { DirectionsController } from './directions/directions.controller';
import { Directions } from './directions/directions.store';
import { ErasuresController } from './erasures/erasures.controller';
import { Erasures } from './erasures/erasures.store';
import { ErasuresWorker } from './erasures/erasures.worker';
import { policyEvents } from './events';
import { ExceptionsController } from './exceptions/exceptions.controller';
import { EstimatesController } from './quotes/estimates.controller';
import { QuotesConsumer } from './quotes/quotes.consumer';
import { QuotingFacts } from './quotes/quoting-facts.service';
import { Requoter } from './quotes/requoter.service';
import { FactsClient } from './remedies/facts.client';
import { LostRemedies } from './remedies/lost-remedies.service';
import { Remedies } from './remedies/remedies.store';
import { RemediesWorker } from './remedies/remedies.worker';
import { RevocationsController } from './revocations/revocations.controller';
import { Revocations } from './revocations/revocations.store';
import { RulebooksConsumer } from './rulebooks/rulebooks.consumer';
import { RulebooksController } from './rulebooks/rulebooks.controller';
import { Rulebooks } from './rulebooks/rulebooks.store';

@Module({
  imports: [RuntimeModule.register({ catalog: policyEvents })],
  controllers: [
    RulebooksController,
    RulebooksConsumer,
    DirectionsController,
    DirectionsConsumer,
    QuotesConsumer,
    ExceptionsController,
    ConsentConsumer,
    AuthorizationsConsumer,
    EstimatesController,
    ErasuresController,
    RevocationsController,
  ],
  providers: [
    Rulebooks,
    Directions,
    Remedies,
    RemediesWorker,
    LostRemedies,
    Allowances,
    FactsClient,
    QuotingFacts,
    Requoter,
    Erasures,
    ErasuresWorker,
    Revocations,
  ],
})
class PolicyModule {}

export const policyService: Service = { catalog: policyEvents, module: PolicyModule };
