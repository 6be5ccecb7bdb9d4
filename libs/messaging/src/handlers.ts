import { UseFilters, UsePipes, applyDecorators, type ExceptionFilter } from '@nestjs/common';
import { EventPattern, MessagePattern } from '@nestjs/microservices';
import {
  baseTypeOf,
  CATALOGS,
  derivedId,
  parse,
  schemaVersionOf,
  SERVICES,
  upcast,
  type Channel,
  type LogOwner,
  type Origin,
  type PublishedCatalog,
  type PublishedType,
  type RequestContract,
  type ServiceName,
} from '@redress/contracts';
import { PermanentFailure, type Cause } from '@redress/event-store';
import { throwError } from 'rxjs';
import { CloudEvent, ForeignEvent } from './cloud-event';

/** Another service's event, upcast and validated. */
export interface Message<Data> {
  customerId: string;
  data: Data;
  /** Deciding with this cause makes the handler idempotent. */
  cause: Cause;
}

/** Another system's event, validated. */
export interface Inbound<Data> {
  origin: Origin;
  data: Data;
  cause: Cause & { id: string };
}

export const eventPattern = (source: LogOwner, type: string): string =>
  `events/${source}/${baseTypeOf(type)}`;

export const sourceOfPattern = (pattern: string): ServiceName | undefined =>
  SERVICES.find((source) => pattern.startsWith(eventPattern(source, '')));

export const inboundPattern = (topic: string, type: string): string => `inbound/${topic}/${type}`;

export const outboundPattern = (type: string): string => `outbound/${type}`;

export const requestPattern = ({ to, name }: { to: LogOwner; name: string }): string =>
  `requests/${to}/${name}`;

/** Nest's own filter would flatten the error, and the transport needs it whole to tell poison from an outage. */
const PASS_ERRORS_ON: ExceptionFilter = { catch: (error: unknown) => throwError(() => error) };

/** Handles one type of event. The handler records what follows from it, and leaves slow work to a worker. */
export function OnEvent<Source extends ServiceName>(
  source: Source,
  type: PublishedType<Source>,
): MethodDecorator {
  return applyDecorators(
    EventPattern(eventPattern(source, type)),
    UsePipes({ transform: (payload: unknown) => toMessage(CATALOGS[source], payload) }),
    UseFilters(PASS_ERRORS_ON),
  );
}

/** Handles what another system publishes to Redress. */
export function OnInbound(channel: Channel): MethodDecorator {
  return applyDecorators(
    EventPattern(inboundPattern(channel.topic, channel.type)),
    UsePipes({ transform: (payload: unknown) => toInbound(channel, payload) }),
    UseFilters(PASS_ERRORS_ON),
  );
}

/** Handles what Redress publishes to other systems. The handler gets the whole CloudEvent, as they do. */
export function OnOutbound(...channels: Channel[]): MethodDecorator {
  return applyDecorators(
    EventPattern(channels.map(({ type }) => outboundPattern(type))),
    UsePipes({ transform: (payload: unknown) => parse(CloudEvent, payload) }),
    UseFilters(PASS_ERRORS_ON),
  );
}

/** Answers a request from this service's own records. */
export function OnRequest(contract: RequestContract): MethodDecorator {
  return applyDecorators(
    MessagePattern(requestPattern(contract)),
    UsePipes({ transform: (payload: unknown) => parse(contract.query, payload) }),
    UseFilters(PASS_ERRORS_ON),
  );
}

export function toMessage(catalog: PublishedCatalog, payload: unknown): Message<object> {
  const { id, schemaversion, actor, customerid, caseid, data, ...attributes } = parse(CloudEvent, payload);
  const type = baseTypeOf(attributes.type);
  const dto = catalog.published[type];
  if (!dto) throw new TypeError(`${catalog.service} publishes no ${type}`);
  // A newer version may fit the known shape and mean something else, so it is set aside until the upgrade.
  if (schemaversion > schemaVersionOf(catalog, type))
    throw new PermanentFailure(
      `${type} version ${schemaversion} was sent by a newer release of Redress. Upgrade this one.`,
    );
  return {
    customerId: customerid,
    data: parse(dto, upcast(catalog, type, schemaversion, data)),
    cause: { id, actor, caseId: caseid },
  };
}

function toInbound({ dto }: Channel, payload: unknown): Inbound<object> {
  const { source, id, data } = parse(ForeignEvent, payload);
  // An id is unique only within its source.
  return {
    origin: { source, id },
    data: parse(dto, data),
    cause: { id: derivedId('msg', source, id), actor: `kafka:${source}` },
  };
}
