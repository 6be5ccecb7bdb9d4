import { Count, Direction, Id, Text, Texts, Timestamp } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

class NotedDirection extends Direction {
  @Text(4000, { blank: true }) note!: string;
}

export class DirectionUpdate extends NotedDirection {
  /** If given, it is refused unless this version is still in force. 0: none has been set. */
  @IsOptional() @Count() replaces?: number;
}

export class DirectionView extends NotedDirection {
  @Id() key!: string;
  @Count(1) version!: number;
  @Texts() changes!: string[];
  @Timestamp() setAt!: string;
  @Text() setBy!: string;
}
