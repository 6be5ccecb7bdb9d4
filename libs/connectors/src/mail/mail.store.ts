import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { ConnectorsEvent } from '../events';
import { alertStream, type Alert } from './alert';
import { senderStream, type Sender } from './sender';
import { threadStream, type Thread } from './thread';

@Injectable()
export class Threads extends Streams<Thread, ConnectorsEvent> {
  constructor(runtime: Runtime<ConnectorsEvent>) {
    super(runtime, threadStream);
  }
}

@Injectable()
export class Senders extends Streams<Sender, ConnectorsEvent> {
  constructor(runtime: Runtime<ConnectorsEvent>) {
    super(runtime, senderStream);
  }
}

@Injectable()
export class Alerts extends Streams<Alert, ConnectorsEvent> {
  constructor(runtime: Runtime<ConnectorsEvent>) {
    super(runtime, alertStream);
  }
}
