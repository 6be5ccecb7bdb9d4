import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { PolicyEvent } from '../events';
import { erasureStream, type Erasure } from './erasure';

@Injectable()
export class Erasures extends Streams<Erasure, PolicyEvent> {
  constructor(runtime: Runtime<PolicyEvent>) {
    super(runtime, erasureStream);
  }
}
