// A service reads only its own log. What spans them is here, with the access of `redress replay` and `audit`.
import { Module, type DynamicModule } from '@nestjs/common';
import { EventStreams, Infrastructure, LOGGER, Settings, type Hosting } from '@redress/platform';
import { Audits } from './audits';
import { CaseHistoryController } from './case-history.controller';
import { ConsolePage } from './console-page';
import { CustomerNamesController } from './customers/customer-names.controller';
import { CustomersController } from './customers/customers.controller';
import { Deployment, type Surroundings } from './deployment';
import { CACHE_FOLDER, LASTING_LOGS, STORAGES, SURROUNDINGS } from './injection-tokens';
import { Notices } from './notices';
import { OverviewReader } from './overview/overview-reader';
import { PreviewsController } from './previews.controller';
import { ReadOnlyLogs, type Storages } from './read-only-logs';
import { ReportsController } from './reports.controller';
import { AddressLookupsController } from './search/address-lookups.controller';
import { DirectoryReader } from './search/directory-reader';
import { SearchController } from './search/search.controller';
import { ShopController } from './shop.controller';
import { SignInController } from './sign-in/sign-in.controller';

@Module({
  controllers: [
    CaseHistoryController,
    CustomerNamesController,
    CustomersController,
    SearchController,
    AddressLookupsController,
    SignInController,
    PreviewsController,
    ReportsController,
    ShopController,
  ],
  providers: [
    {
      provide: LOGGER,
      inject: [Infrastructure],
      useFactory: ({ logger }: Infrastructure) => logger.child({ service: 'console' }),
    },
    // `Deployment` reads settings, and a wrong one must not wait for a database.
    { provide: STORAGES, inject: [Infrastructure, Deployment], useFactory: openStorages },
    { provide: LASTING_LOGS, inject: [ReadOnlyLogs], useFactory: (logs: ReadOnlyLogs) => logs.open() },
    {
      provide: CACHE_FOLDER,
      inject: [Infrastructure, Settings],
      useFactory: ({ dataFolder }: Infrastructure, settings: Settings) =>
        dataFolder ?? settings.optional('REDRESS_CACHE_DIR'),
    },
    Deployment,
    ReadOnlyLogs,
    Audits,
    OverviewReader,
    DirectoryReader,
    Notices,
    EventStreams,
    ConsolePage,
  ],
})
class OperationsModule {
  static register(surroundings: Surroundings): DynamicModule {
    return { module: OperationsModule, providers: [{ provide: SURROUNDINGS, useValue: surroundings }] };
  }
}

async function openStorages(infrastructure: Infrastructure): Promise<Storages> {
  return {
    customer: await infrastructure.storageOf('customer'),
    orders: await infrastructure.storageOf('orders'),
    policy: await infrastructure.storageOf('policy'),
    payments: await infrastructure.storageOf('payments'),
    agent: await infrastructure.storageOf('agent'),
  };
}

/** Adds the console and its routes to whatever services are hosted. */
export const withOperations = (hosting: Hosting, sample?: Surroundings['sample']): Hosting => ({
  ...hosting,
  beside: [OperationsModule.register({ embedded: hosting.services.length > 0, sample })],
});
