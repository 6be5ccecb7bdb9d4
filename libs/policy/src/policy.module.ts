import { Module } from '@nestjs/common';
import { RuntimeModule, type Service } from '@redress/platform';
import { AuthorizationsConsumer } from './authorizations/authorizations.consumer';
import { Allowances } from './caps/allowances.store';
import { ConsentConsumer } from './consent/consent.consumer';
import { DirectionsConsumer } from './directions/directions.consumer';
import { DirectionsController } from './directions/directions.controller';
import { Directions } from './directions/directions.store';
import { policyEvents } from './events';
import { ExceptionsController } from './exceptions/exceptions.controller';
import { QuotesConsumer } from './quotes/quotes.consumer';
import { FactsClient } from './remedies/facts.client';
import { LostRemedies } from './remedies/lost-remedies.service';
import { Remedies } from './remedies/remedies.store';
import { RemediesWorker } from './remedies/remedies.worker';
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
  ],
  providers: [Rulebooks, Directions, Remedies, RemediesWorker, LostRemedies, Allowances, FactsClient],
})
class PolicyModule {}

export const policyService: Service = { catalog: policyEvents, module: PolicyModule };
