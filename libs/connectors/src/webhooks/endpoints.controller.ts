import { randomBytes } from 'node:crypto';
import { Controller, Delete, Get, Header, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EndpointList, EndpointSwitch, EndpointView, EndpointWithSecret, NewEndpoint } from '@redress/api';
import { InvalidInput, derivedId, randomId } from '@redress/contracts';
import type { Cause } from '@redress/event-store';
import {
  Caller,
  JsonResponse,
  PathId,
  PostCause,
  Principal,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  actorOf,
} from '@redress/platform';
import { leadsToPrivateAddress } from './addresses.guard';
import { SHOP, addEndpoint, switchEndpoint, viewOfEndpoint, type Endpoint, type Endpoints } from './endpoint';
import { WebhooksConfig } from './webhooks.config';
import { EndpointStore } from './webhooks.store';

const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

@ApiTags('webhooks')
@Controller('v1/webhook-endpoints')
export class EndpointsController {
  constructor(
    private readonly endpoints: EndpointStore,
    private readonly config: WebhooksConfig,
  ) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse('List the webhook endpoints, without their secrets', EndpointList)
  async list(): Promise<EndpointList> {
    return listOf(await this.endpoints.all());
  }

  @Post()
  @Roles('manager')
  @Header('cache-control', 'no-store')
  @JsonResponse('Send the outbound messages to a URL from now on. Keep the secret', EndpointWithSecret, 201)
  async add(
    @ValidBody(NewEndpoint, { exact: true }) { url, types }: NewEndpoint,
    @PostCause() cause: Cause,
  ): Promise<EndpointWithSecret> {
    if (types?.length === 0)
      throw new InvalidInput([{ field: 'types', message: 'must name a type, or be left out for all' }]);
    const personal = { url: await this.checked(url), secret: newSecret() };
    const endpointId = cause.id === undefined ? randomId('ep') : derivedId('ep', cause.id);
    const all = await this.endpoints.decide(SHOP, cause, (before) =>
      addEndpoint(before, { endpointId, types, personal }),
    );
    return withSecret(named(endpointId, all));
  }

  @Put(':id/switch')
  @Roles('manager')
  @JsonResponse('Switch an endpoint on or off. While it is off, nothing new is queued for it', EndpointView)
  async switch(
    @PathId() id: string,
    @ValidBody(EndpointSwitch, { exact: true }) { enabled }: EndpointSwitch,
    @Caller() caller: Principal,
  ): Promise<EndpointView> {
    const all = await this.endpoints.decide(SHOP, { actor: actorOf(caller) }, (before) =>
      switchEndpoint(before, id, enabled),
    );
    return viewOfEndpoint(named(id, all));
  }

  @Post(':id/secrets')
  @Roles('manager')
  @Header('cache-control', 'no-store')
  @JsonResponse('Make a new secret. The old one signs beside it for a day', EndpointWithSecret, 201)
  async rotate(@PathId() id: string, @PostCause() cause: Cause): Promise<EndpointWithSecret> {
    const all = await this.endpoints.decide(SHOP, cause, (before) => [
      { type: 'SecretRotated', data: { endpointId: named(id, before).id, personal: { text: newSecret() } } },
    ]);
    return withSecret(named(id, all));
  }

  @Delete(':id')
  @Roles('manager')
  @JsonResponse('Remove an endpoint with its deliveries, and list the rest', EndpointList)
  async remove(@PathId() id: string, @Caller() caller: Principal): Promise<EndpointList> {
    const rest = await this.endpoints.decide(SHOP, { actor: actorOf(caller) }, (before) => [
      { type: 'EndpointRemoved', data: { endpointId: named(id, before).id } },
    ]);
    return listOf(rest);
  }

  private async checked(text: string): Promise<string> {
    const wrong = (message: string): InvalidInput => new InvalidInput([{ field: 'url', message }]);
    const url = URL.parse(text.trim());
    if (!url || !['http:', 'https:'].includes(url.protocol)) throw wrong('must be an http or https URL');
    if (url.username || url.password) throw wrong('must hold no name or password');
    if (!this.config.allowsPrivate && (await leadsToPrivateAddress(url)))
      throw wrong('leads to a private address. Set REDRESS_WEBHOOKS_ALLOW_PRIVATE=true to allow that');
    return url.href;
  }
}

const listOf = (all: Endpoints): EndpointList => ({ items: [...all.values()].map(viewOfEndpoint) });

const withSecret = (endpoint: Endpoint): EndpointWithSecret => ({
  ...viewOfEndpoint(endpoint),
  secret: endpoint.secret,
});

function named(id: string, all: Endpoints): Endpoint {
  const endpoint = all.get(id);
  if (endpoint) return endpoint;
  throw new Problem(404, 'endpoint_not_found', `There is no endpoint ${id}.`);
}
