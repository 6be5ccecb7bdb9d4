import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { ConnectorsEvent } from '../events';
import { deliveryStream, type Delivery } from './delivery';
import { SHOP, endpointsStream, type Endpoints } from './endpoint';

@Injectable()
export class EndpointStore extends Streams<Endpoints, ConnectorsEvent> {
  constructor(runtime: Runtime<ConnectorsEvent>) {
    super(runtime, endpointsStream);
  }

  all(): Promise<Endpoints> {
    return this.load(SHOP);
  }
}

@Injectable()
export class Deliveries extends Streams<Delivery, ConnectorsEvent> {
  constructor(runtime: Runtime<ConnectorsEvent>) {
    super(runtime, deliveryStream);
  }
}
