import { Injectable } from '@nestjs/common';
import type { PolicyEvent } from '@redress/contracts';
import { Runtime, Streams } from '@redress/event-store';
import { directionStream, type DirectionHistory } from './direction-history';

@Injectable()
export class Directions extends Streams<DirectionHistory, PolicyEvent> {
  constructor(runtime: Runtime<PolicyEvent>) {
    super(runtime, directionStream);
  }
}
