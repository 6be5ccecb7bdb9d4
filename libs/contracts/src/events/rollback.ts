import { IsOptional } from 'class-validator';
import type { ServiceName } from '../catalog';
import { Ids, Text, Timestamp } from '../schema/fields';

/** A sign that a log has lost its last events, as it does in a restore or a failover. */
export class Rollback {
  @Text() evidence!: string;
  /** A review after this time has covered it. */
  @Timestamp() at!: string;
}

/** Any service may record this, and Policy then stops payments. */
export class LogWentBack extends Rollback {
  /** Published events that the log no longer holds. */
  @IsOptional() @Ids(1000) lostEventIds?: string[];
}

export interface ServiceRollback extends Rollback {
  service: ServiceName;
}
