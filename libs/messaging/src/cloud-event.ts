import { Count, Id, OneOf, Opaque, Text, Timestamp, type EventData, type LogOwner } from '@redress/contracts';
import type { Envelope } from '@redress/event-store';
import { IsOptional } from 'class-validator';

/** What Redress needs of any CloudEvent. */
export class ForeignEvent {
  @OneOf(['1.0']) specversion!: '1.0';
  @Id() id!: string;
  @Id() source!: string;
  @Id() type!: string;
  @Opaque() data!: EventData;
}

/** An event of Redress's own: CloudEvents 1.0, with the rest of the envelope as extension attributes. */
export class CloudEvent extends ForeignEvent {
  /** The stream. */
  @Text() subject!: string;
  @Timestamp() time!: string;
  @Count(1) schemaversion!: number;
  @Text() actor!: string;
  /** The id is also the message key. */
  @Id() customerid!: string;
  @IsOptional() @Id() caseid?: string;
  @IsOptional() @Id() causationid?: string;
  @IsOptional() @Id() traceparent?: string;
}

const sourceOf = (service: LogOwner): string => `/redress/${service}`;

export function toCloudEvent(
  service: LogOwner,
  envelope: Envelope,
  schemaversion: number,
  data: object,
): CloudEvent {
  if (envelope.customerId === undefined)
    throw new TypeError(`${envelope.type} has no customer to be keyed by`);
  return {
    specversion: '1.0',
    id: envelope.id,
    source: sourceOf(service),
    type: envelope.type,
    subject: envelope.stream,
    time: envelope.time,
    schemaversion,
    actor: envelope.actor,
    customerid: envelope.customerId,
    caseid: envelope.caseId,
    causationid: envelope.causationId,
    traceparent: envelope.traceparent,
    data: { ...data },
  };
}
