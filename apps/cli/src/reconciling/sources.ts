import { InvalidInput, Refused } from '@redress/contracts';
import { Reconciler, Report } from '@redress/payments';
import { ConfigError, Problem, Settings, withServices } from '@redress/platform';
import { ApiClient } from '../api-client';
import { allServices, openFolder, requireDataFolder } from '../hosting';
import { DEFAULT_PORT } from '../options';
import { tokenFor } from '../token';

export interface Source {
  from: string;
  to: string;
  data: string;
  url?: string;
  token?: string;
}

export async function fromServer({ from, to, data, url, token }: Source): Promise<Report> {
  const api = new ApiClient(
    url ?? `http://127.0.0.1:${DEFAULT_PORT}`,
    token ?? (await tokenFor({ data, role: 'auditor', sub: 'reconcile', hours: 1 })),
  );
  return api.read(Report, 'GET', `/v1/reconciliations?${new URLSearchParams({ from, to }).toString()}`);
}

export async function fromFolder({ from, to, data }: Source): Promise<Report> {
  requireDataFolder(data, 'Give one with --data, or a server with --url.');
  const settings = new Settings({ ...process.env, REDRESS_LOG_LEVEL: 'error' });
  try {
    return await withServices(await allServices(openFolder(data), settings), (app) =>
      app.get(Reconciler).report({ from, to }),
    );
  } catch (error) {
    const isUsers = error instanceof InvalidInput || error instanceof Refused || error instanceof Problem;
    throw isUsers ? new ConfigError(`Cannot reconcile: ${error.message}`) : error;
  }
}
