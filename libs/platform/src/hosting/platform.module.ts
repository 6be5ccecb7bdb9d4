import { Global, Module, type DynamicModule } from '@nestjs/common';
import { Registry } from 'prom-client';
import { Settings } from '../config/settings';
import { INFRASTRUCTURE, type Infrastructure } from './infrastructure';

export const CLOCK = Symbol('Clock');

/** What a process is given from outside. Nest builds everything else from it. */
@Global()
@Module({
  providers: [
    { provide: CLOCK, inject: [INFRASTRUCTURE], useFactory: ({ clock }: Infrastructure) => clock },
    { provide: Registry, inject: [INFRASTRUCTURE], useFactory: ({ metrics }: Infrastructure) => metrics },
  ],
  exports: [CLOCK, Registry],
})
export class PlatformModule {
  static forRoot(settings: Settings, infrastructure: Infrastructure): DynamicModule {
    return {
      module: PlatformModule,
      providers: [
        { provide: Settings, useValue: settings },
        { provide: INFRASTRUCTURE, useValue: infrastructure },
      ],
      exports: [Settings, INFRASTRUCTURE],
    };
  }
}
