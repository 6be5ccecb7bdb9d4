import { databasesOnly, serveBehindProxy, type Settings } from '@redress/platform';
import { withOperations } from './operations.module';

/** Serves a cluster's console and `/v1/operations`, until a signal stops it. */
export const serveOperations = (settings: Settings): Promise<void> =>
  serveBehindProxy(settings, () =>
    withOperations({ services: [], settings, infrastructure: databasesOnly(settings) }),
  );
