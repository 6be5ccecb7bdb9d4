import type { LogOwner } from '@redress/contracts';
import type { Clock, Storage } from '@redress/event-store';
import type { Transport } from '@redress/messaging';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';

/** All that differs between the embedded shape and a cluster. A service cannot inject it. */
export abstract class Infrastructure {
  abstract readonly transport: Transport;
  abstract readonly clock: Clock;
  abstract readonly logger: Logger;
  abstract readonly metrics: Registry;
  /** Absent in a cluster. */
  abstract readonly dataFolder?: string;
  abstract readonly storageOf: (service: LogOwner) => Promise<Storage>;
  abstract readonly close: () => void | Promise<void>;
}

/** The platform's own token for it. The library does not export this, since it opens every service's storage. */
export const INFRASTRUCTURE = Symbol('Infrastructure');
