import { Module, type DynamicModule } from '@nestjs/common';
import type { Catalog } from '@redress/contracts';
import { Rollbacks, Runtime } from '@redress/event-store';
import { LostEvents, Relay, Requests } from '@redress/messaging';
import { EventStreams } from '../http/event-streams';
import { LogTail } from '../http/log-tail';
import { LOGGER } from '../logging/logger';
import { HostedService } from './hosted-services';
import { INFRASTRUCTURE, type Infrastructure } from './infrastructure';
import { ManagersOrders, ManagersOrdersConsumer } from './managers-orders';
import type { ConfigClass } from './service';

export interface RuntimeOptions {
  catalog: Catalog;
  /** These are built before the storage is opened, so a wrong setting never waits for a database. */
  config?: ConfigClass[];
}

/** What one service runs on. Each registration has instances of its own, so no service can reach another's storage. */
@Module({
  providers: [
    { provide: LOGGER, inject: [Runtime], useFactory: ({ logger }: Runtime) => logger },
    {
      provide: Relay,
      inject: [Runtime, INFRASTRUCTURE],
      useFactory: (runtime: Runtime, { transport }: Infrastructure) => new Relay(runtime, transport),
    },
    {
      provide: Requests,
      inject: [Runtime, INFRASTRUCTURE],
      useFactory: ({ log }: Runtime, { transport }: Infrastructure) =>
        new Requests(log.catalog.service, transport),
    },
    { provide: Rollbacks, inject: [Runtime], useFactory: (runtime: Runtime) => new Rollbacks(runtime) },
    {
      provide: LostEvents,
      inject: [Runtime, Rollbacks, INFRASTRUCTURE],
      useFactory: (runtime: Runtime, rollbacks: Rollbacks, { transport }: Infrastructure) =>
        new LostEvents(runtime, rollbacks, transport),
    },
    { provide: LogTail, inject: [Runtime], useFactory: tailOf },
    EventStreams,
    ManagersOrders,
    HostedService,
  ],
  exports: [Relay, Requests, Rollbacks, LostEvents, LogTail, EventStreams, ManagersOrders],
})
export class RuntimeModule {
  static register({ catalog, config = [] }: RuntimeOptions): DynamicModule {
    return {
      module: RuntimeModule,
      controllers: catalog.service === 'policy' ? [] : [ManagersOrdersConsumer],
      providers: [
        ...config,
        {
          provide: Runtime,
          inject: [INFRASTRUCTURE, ...config],
          useFactory: (infrastructure: Infrastructure) => openRuntime(catalog, infrastructure),
        },
      ],
      exports: [...config, Runtime],
    };
  }
}

async function openRuntime(catalog: Catalog, infrastructure: Infrastructure): Promise<Runtime> {
  const { service } = catalog;
  const { clock, logger } = infrastructure;
  return new Runtime(catalog, await infrastructure.storageOf(service), clock, logger.child({ service }));
}

function tailOf({ storage, logger, log }: Runtime): LogTail {
  const tail = new LogTail(storage, logger);
  log.onWentBack(() => tail.findEndAgain());
  return tail;
}
