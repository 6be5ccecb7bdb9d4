import {
  Count,
  Flag,
  Id,
  LogWentBack,
  Nested,
  OUTBOUND_TYPES,
  OfCase,
  OneOf,
  SomeOf,
  Text,
  Timestamp,
  Words,
  type Catalog,
  type EventOf,
  type OutboundType,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';

export class Secrets {
  /** The key that signs tokens, as PKCS #8. */
  @Text() privateKey!: string;
  @Text() linkSecret!: string;
}

export class SecretsMade {
  @IsOptional() @Nested(Secrets) personal?: Secrets;
}

class OfEndpoint {
  @Id() endpointId!: string;
}

/** A URL can hold a secret too. */
class EndpointSecrets {
  @Text() url!: string;
  @Text() secret!: string;
}

export class EndpointAdded extends OfEndpoint {
  @IsOptional() @SomeOf(OUTBOUND_TYPES) types?: OutboundType[];
  @IsOptional() @Nested(EndpointSecrets) personal?: EndpointSecrets;
}

export class EndpointSwitched extends OfEndpoint {
  @Flag() enabled!: boolean;
}

export class SecretRotated extends OfEndpoint {
  @IsOptional() @Nested(Words) personal?: Words;
}

export class EndpointRemoved extends OfEndpoint {}

class WebhookBody {
  @Text(Infinity) text!: string;
}

export class DeliveryQueued extends OfEndpoint {
  @Id() customerId!: string;
  @IsOptional() @Id() caseId?: string;
  @Id() messageType!: string;
  @IsOptional() @Nested(WebhookBody) personal?: WebhookBody;
}

export class DeliveryAttempted {
  @IsOptional() @Count() httpStatus?: number;
  @IsOptional() @Text() error?: string;
  /** The time is absent once it is delivered or given up. */
  @IsOptional() @Timestamp() retryAt?: string;
}

export class DeliveryRequeued {}

/** `personal` holds the code. */
export class CodeIssued {
  @IsOptional() @Nested(Words) personal?: Words;
}

export class CodeMailed {
  /** Which of the customer's codes it was, counted from 1. */
  @Count(1) serial!: number;
}

export class CodeTried {
  @Flag() matched!: boolean;
}

/** A mail from the customer's address is in a case. */
export class MailTaken extends OfCase {
  @Id() mailId!: string;
  /** A digest of its Message-ID. */
  @Id() reference!: string;
}

class MailHeading {
  @Text(Infinity, { blank: true }) subject!: string;
  @IsOptional() @Text() messageId?: string;
}

/** The customer wrote by mail, so the case's replies go out by mail. */
export class MailThreaded extends OfCase {
  @Id() customerId!: string;
  @IsOptional() @Nested(MailHeading) personal?: MailHeading;
}

/** Staff wrote in a case that had no thread. Nothing from before `since` is mailed. */
export class ThreadStarted extends OfCase {
  @Id() customerId!: string;
  @Timestamp() since!: string;
}

const MAIL_REASONS = ['reply', 'file_refused', 'link_spent', 'new_link'] as const;
export type MailReason = (typeof MAIL_REASONS)[number];

export class MailOwed extends OfCase {
  @OneOf(MAIL_REASONS) reason!: MailReason;
}

const MAIL_OUTCOMES = ['sent', 'rejected', 'nothing_to_send'] as const;
export type MailOutcome = (typeof MAIL_OUTCOMES)[number];

export class MailSettled extends OfCase {
  @OneOf(MAIL_OUTCOMES) outcome!: MailOutcome;
  /** How many of the reasons that were owed it settles. */
  @Count(1) reasons!: number;
  /** How many of the case's messages are now dealt with. */
  @Count() messages!: number;
  /** The edition of the link that a mail carried. */
  @Count() edition!: number;
}

export class LinkVoided extends OfCase {}

export class AlertRaised {
  @Id() ticketId!: string;
  @OneOf(['urgent', 'overdue']) because!: 'urgent' | 'overdue';
}

export class AlertSettled {
  @OneOf(MAIL_OUTCOMES) outcome!: MailOutcome;
}

export const connectorsEvents = {
  service: 'connectors',
  published: {},
  privateEvents: {
    LogWentBack,
    SecretsMade,
    EndpointAdded,
    EndpointSwitched,
    SecretRotated,
    EndpointRemoved,
    DeliveryQueued,
    DeliveryAttempted,
    DeliveryRequeued,
    CodeIssued,
    CodeMailed,
    CodeTried,
    MailTaken,
    MailThreaded,
    ThreadStarted,
    MailOwed,
    MailSettled,
    LinkVoided,
    AlertRaised,
    AlertSettled,
  },
} satisfies Catalog;

export type ConnectorsEvent = EventOf<typeof connectorsEvents>;
