import type { Report } from '@redress/api';
import { InvalidInput, Refused } from '@redress/contracts';
import { allServices } from '@redress/embedded';
import { Reconciler } from '@redress/payments';
import {
  ConfigError,
  Problem,
  Settings,
  openFolder,
  requireDataFolder,
  withServices,
} from '@redress/platform';
import { ApiClient } from '@redress/sdk';
import { DEFAULT_URL } from '../options';
import { tokenForServer } from '../token';

export interface Source {
  from: string;
  to: string;
  data: string;
  url?: string;
  token?: string;
}

export async function fromServer({ from, to, data, url, token }: Source): Promise<Report> {
  const api = new ApiClient(
    url ?? DEFAULT_URL,
    token ?? (await tokenForServer({ data, role: 'auditor', sub: 'reconcile', hours: 1 })),
  );
  return api.call('GET /v1/reconciliations', { query: { from, to } });
}

export async function fromFolder({ from, to, data }: Source): Promise<Report> {
  requireDataFolder(data, 'Give one with --data, or a server with --url.');
  const settings = new Settings({ ...process.env, REDRESS_LOG_LEVEL: 'error' });
  try {
    return await withServices(allServices(openFolder(data), settings), (app) =>
      app.get(Reconciler).report({ from, to }),
    );
  } catch (error) {
    const isUsers = error instanceof InvalidInput || error instanceof Refused || error instanceof Problem;
    throw isUsers ? new ConfigError(`Cannot reconcile: ${error.message}`) : error;
  }
}
