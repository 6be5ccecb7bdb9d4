import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, DiscoveryModule } from '@nestjs/core';
import { AuthGuard } from '../auth/auth.guard';
import { ConnectorTokens } from '../auth/connector-tokens';
import { RateLimit } from '../auth/rate-limit';
import { Revocations } from '../auth/revocations';
import { TokenVerifier } from '../auth/tokens';
import { Settings } from '../config/settings';
import { ApiAddress } from '../http/api-address';
import { Health, HealthController } from '../http/health.controller';
import { ProblemFilter } from '../http/problem';
import { LOGGER } from '../logging/logger';
import { MetricsController, OpenMetricsController } from '../telemetry/metrics.controller';
import { HostedServices } from './hosted-services';
import { INFRASTRUCTURE, Infrastructure } from './infrastructure';
import { PlatformModule } from './platform.module';
import { moduleOf, type Service } from './service';

export interface Hosting {
  services: readonly Service[];
  /** Modules that belong to no service. They have no log of their own, and may inject `Infrastructure`. */
  beside?: DynamicModule[];
  infrastructure: Infrastructure;
  settings: Settings;
  /** The port is not the public one, so `/metrics` needs no token. */
  behindProxy?: boolean;
}

/** The services alone, with nothing that serves them. */
@Module({})
export class ServicesModule {
  static forRoot({ services, settings, infrastructure }: Hosting): DynamicModule {
    return {
      module: ServicesModule,
      imports: [PlatformModule.forRoot(settings, infrastructure), ...services.map(moduleOf)],
    };
  }
}

/** The root of a process that serves: its services, and what all their routes share. */
@Module({
  imports: [DiscoveryModule],
  controllers: [HealthController],
  providers: [
    { provide: LOGGER, inject: [INFRASTRUCTURE], useFactory: ({ logger }: Infrastructure) => logger },
    {
      provide: TokenVerifier,
      inject: [Settings, INFRASTRUCTURE, HostedServices, ApiAddress],
      useFactory: verifierFor,
    },
    { provide: RateLimit, inject: [Settings], useFactory: (settings: Settings) => new RateLimit(settings) },
    { provide: APP_GUARD, useClass: AuthGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    ApiAddress,
    HostedServices,
    Health,
  ],
})
export class HostModule {
  static forRoot(hosting: Hosting): DynamicModule {
    const { beside = [], behindProxy } = hosting;
    return {
      module: HostModule,
      imports: [ServicesModule.forRoot(hosting), ...beside.map(withInfrastructure)],
      controllers: [behindProxy ? OpenMetricsController : MetricsController],
    };
  }
}

/** A cluster trusts the key for sessions only once it is told where to fetch it. */
function verifierFor(
  settings: Settings,
  infrastructure: Infrastructure,
  services: HostedServices,
  api: ApiAddress,
): TokenVerifier {
  const { dataFolder } = infrastructure;
  const connectors = api.isConfigured || dataFolder !== undefined ? new ConnectorTokens(api) : undefined;
  return new TokenVerifier(settings, dataFolder, revocationsOf(infrastructure, services), connectors);
}

/** Policy's copy is the first to be written. A service reads no other's tables, and a process that hosts none may. */
const revocationsOf = ({ storageOf }: Infrastructure, services: HostedServices): Revocations =>
  new Revocations(async () => {
    const runtimes = services.all().map(({ runtime }) => runtime);
    const own = runtimes.find(({ log }) => log.catalog.service === 'policy') ?? runtimes[0];
    return own?.storage ?? storageOf('policy');
  });

const withInfrastructure = (module: DynamicModule): DynamicModule => ({
  ...module,
  providers: [...(module.providers ?? []), { provide: Infrastructure, useExisting: INFRASTRUCTURE }],
});
