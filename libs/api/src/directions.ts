import { Count, Direction, Id, Text, Texts, Timestamp } from '@redress/contracts/browser';

export class DirectionUpdate extends Direction {
  @Text(4000, { blank: true }) note!: string;
}

export class DirectionView extends DirectionUpdate {
  @Id() key!: string;
  @Count(1) version!: number;
  @Texts() changes!: string[];
  @Timestamp() setAt!: string;
  @Text() setBy!: string;
}
