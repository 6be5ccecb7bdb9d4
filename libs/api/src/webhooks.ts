import {
  Count,
  Flag,
  Id,
  ListOf,
  OUTBOUND_TYPES,
  OneOf,
  SomeOf,
  Text,
  Timestamp,
  type OutboundType,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { PageQuery } from './pages';

export class NewEndpoint {
  @Text(2000) url!: string;
  /** Without it, the endpoint gets every type, those of later releases too. */
  @IsOptional() @SomeOf(OUTBOUND_TYPES) types?: OutboundType[];
}

export class EndpointView extends NewEndpoint {
  @Id() id!: string;
  /** An endpoint that answers 410 is switched off. */
  @Flag() enabled!: boolean;
  @Timestamp() createdAt!: string;
}

export class EndpointWithSecret extends EndpointView {
  @Text() secret!: string;
}

export class EndpointList {
  @ListOf(EndpointView) items!: EndpointView[];
}

export class EndpointSwitch {
  @Flag() enabled!: boolean;
}

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export class AttemptView {
  @Timestamp() at!: string;
  /** The status is absent if no answer came. */
  @IsOptional() @Count() httpStatus?: number;
  /** Why no answer came. */
  @IsOptional() @Text() error?: string;
}

export class DeliveryView {
  /** The id is also the `webhook-id` of every attempt. */
  @Id() id!: string;
  @Id() endpointId!: string;
  @Id() type!: string;
  @IsOptional() @Id() caseId?: string;
  @OneOf(DELIVERY_STATUSES) status!: DeliveryStatus;
  @Timestamp() queuedAt!: string;
  @IsOptional() @Timestamp() nextAttemptAt?: string;
  /** The last attempts, oldest first. */
  @ListOf(AttemptView) attempts!: AttemptView[];
}

export class DeliveriesQuery extends PageQuery {
  @IsOptional() @Id() endpointId?: string;
  @IsOptional() @OneOf(DELIVERY_STATUSES) status?: DeliveryStatus;
}
