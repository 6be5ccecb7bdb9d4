import {
  Count,
  Flag,
  Id,
  ListOf,
  Nested,
  OneOf,
  SERVICES,
  Text,
  Timestamp,
  type ServiceName,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class AuditPlace {
  @OneOf(SERVICES) service!: ServiceName;
  @Text() stream!: string;
  @Count() revision!: number;
  @IsOptional() @Id() caseId?: string;
}

export class AuditFinding {
  @Id() code!: string;
  @Nested(AuditPlace) where!: AuditPlace;
  @Text(Infinity) message!: string;
}

export class AuditRollback {
  @Nested(AuditPlace) where!: AuditPlace;
  @Timestamp() at!: string;
  @Text(Infinity) message!: string;
}

export class AuditResult {
  @Timestamp() finishedAt!: string;
  @Count() events!: number;
  @Count() findingCount!: number;
  /** The first 200. */
  @ListOf(AuditFinding) findings!: AuditFinding[];
  /** The newest 100 records that a log went back, oldest first. They are not findings. */
  @IsOptional() @ListOf(AuditRollback) rollbacks?: AuditRollback[];
  /** Why it could not finish. It then vouches for nothing. */
  @IsOptional() @Text(Infinity) error?: string;
}

/** GET /v1/operations/audit, and POST (202) to start one. */
export class AuditState {
  @Flag() running!: boolean;
  /** The events that the running audit has read. */
  @IsOptional() @Count() eventsRead?: number;
  /** The last that this process ran. */
  @IsOptional() @Nested(AuditResult) last?: AuditResult;
}
