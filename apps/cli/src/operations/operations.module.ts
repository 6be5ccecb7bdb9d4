// A service reads only its own log. What spans them is here, with the access of `redress replay` and `audit`.
import { Module } from '@nestjs/common';
import { EventStreams, type Hosting } from '@redress/platform';
import { Audits } from './audits';
import { CaseHistoryController } from './case-history.controller';
import { ConsolePage } from './console-page';
import { CustomerNamesController } from './customer-names.controller';
import { Deployment, type Surroundings } from './deployment';
import { Notices } from './notices';
import { OverviewReader } from './overview/overview-reader';
import { PreviewsController } from './previews.controller';
import { ReadOnlyLogs, type Storages } from './read-only-logs';
import { ReportsController } from './reports.controller';
import { ShopController } from './shop.controller';

@Module({
  controllers: [
    CaseHistoryController,
    CustomerNamesController,
    PreviewsController,
    ReportsController,
    ShopController,
  ],
  providers: [ConsolePage],
})
class OperationsModule {}

/** Adds the console and its routes to whatever services are hosted. */
export async function withOperations(hosting: Hosting, sample?: Surroundings['sample']): Promise<Hosting> {
  const { services, settings, infrastructure } = hosting;
  const { clock } = infrastructure;
  const logger = infrastructure.logger.child({ service: 'console' });
  const deployment = new Deployment({ settings, embedded: services.length > 0, sample });
  const storages: Storages = {
    customer: await infrastructure.storageOf('customer'),
    orders: await infrastructure.storageOf('orders'),
    policy: await infrastructure.storageOf('policy'),
    payments: await infrastructure.storageOf('payments'),
    agent: await infrastructure.storageOf('agent'),
  };
  const logs = new ReadOnlyLogs(storages);
  const neverDecrypting = await logs.open();
  const providers = [
    deployment,
    logs,
    new Audits(logs, clock),
    new OverviewReader(neverDecrypting, clock, logger),
    new Notices(storages, neverDecrypting, logger),
    new EventStreams(logger),
  ].map((useValue) => ({ provide: useValue.constructor, useValue }));
  return {
    ...hosting,
    beside: [{ module: OperationsModule, providers }],
  };
}
