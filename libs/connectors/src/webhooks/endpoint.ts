import type { EndpointView } from '@redress/api';
import {
  DAY,
  isAfter,
  plus,
  refuse,
  withEntry,
  withoutEntry,
  type Decision,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import type { ConnectorsEvent, EndpointAdded } from '../events';

export const SHOP = 'shop';
const MAX_ENDPOINTS = 20;
const OLD_SECRET_SIGNS_FOR = DAY;

export interface Endpoint extends EndpointView {
  secret: string;
  previous?: { secret: string; until: string };
}

export type Endpoints = ReadonlyMap<string, Endpoint>;

export const endpointsStream: StreamKind<Endpoints, ConnectorsEvent> = {
  name: 'endpoints',
  initial: () => new Map(),
  evolve,
  customerOf: () => 'redress:webhooks',
};

function evolve(endpoints: Endpoints, { type, data, time }: Recorded<ConnectorsEvent>): Endpoints {
  if (!('endpointId' in data)) return endpoints;
  const { endpointId: id } = data;
  if (type === 'EndpointAdded' && data.personal)
    return withEntry(endpoints, id, {
      id,
      ...data.personal,
      types: data.types,
      enabled: true,
      createdAt: time,
    });
  const known = endpoints.get(id);
  if (!known) return endpoints;
  if (type === 'EndpointSwitched') return withEntry(endpoints, id, { ...known, enabled: data.enabled });
  if (type === 'SecretRotated' && data.personal) {
    const previous = { secret: known.secret, until: plus(time, OLD_SECRET_SIGNS_FOR) };
    return withEntry(endpoints, id, { ...known, secret: data.personal.text, previous });
  }
  return type === 'EndpointRemoved' ? withoutEntry(endpoints, id) : endpoints;
}

export const addEndpoint = (endpoints: Endpoints, data: EndpointAdded): Decision<ConnectorsEvent> =>
  endpoints.size < MAX_ENDPOINTS
    ? [{ type: 'EndpointAdded', data }]
    : refuse('too_many_endpoints', `A shop may have ${MAX_ENDPOINTS} endpoints. Remove one first.`);

export const switchEndpoint = (
  endpoints: Endpoints,
  endpointId: string,
  enabled: boolean,
): Decision<ConnectorsEvent> =>
  endpoints.get(endpointId)?.enabled === !enabled
    ? [{ type: 'EndpointSwitched', data: { endpointId, enabled } }]
    : [];

/** Kafka and a relay both repeat old messages, and a new endpoint must not get those. */
export const subscribesTo = (
  { enabled, types, createdAt }: Endpoint,
  message: { type: string; time: string },
): boolean =>
  enabled && !isAfter(createdAt, message.time) && (types?.some((type) => type === message.type) ?? true);

export const secretsAt = ({ secret, previous }: Endpoint, now: string): string[] =>
  previous && isAfter(previous.until, now) ? [secret, previous.secret] : [secret];

export const viewOfEndpoint = ({ secret, previous, ...view }: Endpoint): EndpointView => view;
