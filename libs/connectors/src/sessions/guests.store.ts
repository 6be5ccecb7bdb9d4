import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { ConnectorsEvent } from '../events';
import { guestStream, type Guest } from './guest';

@Injectable()
export class Guests extends Streams<Guest, ConnectorsEvent> {
  constructor(runtime: Runtime<ConnectorsEvent>) {
    super(runtime, guestStream);
  }
}
