import {
  Count,
  Flag,
  Nested,
  Rulebook,
  RulebookPublication,
  Text,
  Timestamp,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class Publication {
  @Nested(Rulebook) rulebook!: Rulebook;
  @Text() note!: string;
  /** If given, it is refused unless this version is still in force. */
  @IsOptional() @Count(1) replaces?: number;
}

export class Stoppage {
  @Flag() stopped!: boolean;
}

export class StopSwitch {
  @Flag() stopped!: boolean;
  @Text() note!: string;
  /** The manager has seen the audit and the reconciliation. Needed to resume after a log has gone back. */
  @IsOptional() @Flag() reviewed?: boolean;
}

export class RulebookView extends RulebookPublication {
  @Timestamp() publishedAt!: string;
  @Text() publishedBy!: string;
  /** On the rulebook in force: the version that decisions record. Later ones only worked the stop switch. */
  @IsOptional() @Count(1) decidingVersion?: number;
}
