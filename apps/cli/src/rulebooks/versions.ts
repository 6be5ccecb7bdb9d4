import {
  ListOf,
  Optional,
  Refused,
  RulebookPublished,
  Text,
  Timestamp,
  type Rulebook,
} from '@redress/contracts';
import { ConfigError, Settings, actorOf, withServices } from '@redress/platform';
import { ApiClient } from '../api-client';
import { allServices, openFolder, requireDataFolder } from '../hosting';
import { DEFAULT_PORT } from '../options';
import { tokenFor } from '../token';

export interface Access {
  url?: string;
  token?: string;
  data: string;
  as: string;
}

export class Version extends RulebookPublished {
  @Timestamp() publishedAt!: string;
  @Text() publishedBy!: string;
}

class VersionPage {
  @ListOf(Version) items!: Version[];
  @Optional() @Text() next?: string;
}

/** The published rulebooks, wherever they are kept. */
export interface Versions {
  /** Newest first. */
  all(): Promise<Version[]>;
  current(): Promise<Version>;
  publish(publication: { rulebook: Rulebook; note: string; replaces: number }): Promise<Version>;
  setStopSwitch(stopped: boolean, note: string, reviewed?: boolean): Promise<Version>;
}

export async function withVersions<T>(access: Access, use: (versions: Versions) => Promise<T>): Promise<T> {
  const { url = `http://127.0.0.1:${DEFAULT_PORT}`, token, data, as } = access;
  if (token === undefined) requireDataFolder(data, 'Give one with --data, or use --url and --token.');
  if (access.url === undefined && token === undefined) return inFolder(access, use);
  return use(
    onServer(new ApiClient(url, token ?? (await tokenFor({ data, role: 'manager', sub: as, hours: 1 })))),
  );
}

async function inFolder<T>({ data, as }: Access, use: (versions: Versions) => Promise<T>): Promise<T> {
  const { Rulebooks } = await import('../services.js');
  const cause = { actor: actorOf({ role: 'manager', sub: as }) };
  const hosting = await allServices(openFolder(data), new Settings({ REDRESS_LOG_LEVEL: 'error' }));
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
      const versions: Version[] = [];
      let cursor: string | undefined;
      do {
        const query = new URLSearchParams({ limit: '200', ...(cursor !== undefined && { cursor }) });
        const page = await api.read(VersionPage, 'GET', `/v1/rulebooks?${query.toString()}`);
        versions.push(...page.items);
        cursor = page.next;
      } while (cursor !== undefined);
      return versions;
    },
    current: () => api.read(Version, 'GET', '/v1/rulebooks/current'),
    publish: (publication) => api.read(Version, 'POST', '/v1/rulebooks', publication),
    setStopSwitch: (stopped, note, reviewed) =>
      api.read(Version, 'PUT', '/v1/rulebooks/current/stop-switch', { stopped, note, reviewed }),
  };
}
