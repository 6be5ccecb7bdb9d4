import { itemsOfPages, type RulebookView } from '@redress/api';
import { Refused, type Rulebook } from '@redress/contracts';
import {
  ConfigError,
  Settings,
  actorOf,
  openFolder,
  requireDataFolder,
  withServices,
} from '@redress/platform';
import { ApiClient } from '@redress/sdk';
import { DEFAULT_URL } from '../options';
import { tokenForServer } from '../token';

export interface Access {
  url?: string;
  token?: string;
  data: string;
  as: string;
}

/** The published rulebooks, wherever they are kept. */
export interface Versions {
  /** Every version, newest first. */
  all(): Promise<RulebookView[]>;
  current(): Promise<RulebookView>;
  publish(publication: { rulebook: Rulebook; note: string; replaces: number }): Promise<RulebookView>;
  setStopSwitch(stopped: boolean, note: string, reviewed?: boolean): Promise<RulebookView>;
}

export async function withVersions<T>(access: Access, use: (versions: Versions) => Promise<T>): Promise<T> {
  const { url = DEFAULT_URL, token, data, as } = access;
  if (token === undefined) requireDataFolder(data, 'Give one with --data, or use --url and --token.');
  if (access.url === undefined && token === undefined) return inFolder(access, use);
  return use(
    onServer(
      new ApiClient(url, token ?? (await tokenForServer({ data, role: 'manager', sub: as, hours: 1 }))),
    ),
  );
}

async function inFolder<T>({ data, as }: Access, use: (versions: Versions) => Promise<T>): Promise<T> {
  const { allServices } = await import('@redress/embedded');
  const { Rulebooks } = await import('@redress/policy');
  const cause = { actor: actorOf({ role: 'manager', sub: as }) };
  const hosting = allServices(openFolder(data), new Settings({ REDRESS_LOG_LEVEL: 'error' }));
  return withServices(hosting, (app) => {
    const rulebooks = app.get(Rulebooks);
    return use({
      all: async () => (await rulebooks.history()).toReversed(),
      current: () => rulebooks.current(),
      publish: (publication) => rulebooks.publish(publication, cause),
      setStopSwitch: (stopped, note, reviewed) => rulebooks.setStopSwitch(stopped, note, cause, { reviewed }),
    });
  }).catch((error: unknown) => {
    throw error instanceof Refused ? new ConfigError(error.message) : error;
  });
}

function onServer(api: ApiClient): Versions {
  return {
    async all() {
      const versions: RulebookView[] = [];
      const all = itemsOfPages((cursor) => api.call('GET /v1/rulebooks', { query: { limit: 200, cursor } }));
      for await (const version of all) versions.push(version);
      return versions;
    },
    current: () => api.call('GET /v1/rulebooks/current', {}),
    publish: (publication) => api.call('POST /v1/rulebooks', { body: publication }),
    setStopSwitch: (stopped, note, reviewed) =>
      api.call('PUT /v1/rulebooks/current/stop-switch', { body: { stopped, note, reviewed } }),
  };
}
