import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { PolicyEvent } from '../events';
import { directionStream, type DirectionHistory } from './direction-history';

@Injectable()
export class Directions extends Streams<DirectionHistory, PolicyEvent> {
  constructor(runtime: Runtime<PolicyEvent>) {
    super(runtime, directionStream);
  }
}
