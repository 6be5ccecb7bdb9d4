import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DeliveriesQuery, DeliveryView, pageOf, type Page } from '@redress/api';
import type { Cause } from '@redress/event-store';
import { JsonResponse, PathId, PostCause, Problem, Roles, STAFF, ValidQuery } from '@redress/platform';
import { DeliveriesWorker } from './deliveries.worker';
import { deliveriesWith, requeue, viewOfDelivery, type Delivery } from './delivery';
import type { Endpoints } from './endpoint';
import { Deliveries, EndpointStore } from './webhooks.store';

@ApiTags('webhooks')
@Controller('v1/webhook-deliveries')
export class DeliveriesController {
  constructor(
    private readonly endpoints: EndpointStore,
    private readonly deliveries: Deliveries,
    private readonly worker: DeliveriesWorker,
  ) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse('List webhook deliveries, newest first', pageOf(DeliveryView))
  async list(@ValidQuery(DeliveriesQuery) query: DeliveriesQuery): Promise<Page<DeliveryView>> {
    const endpoints = await this.endpoints.all();
    return this.deliveries.pageOfViews(deliveriesWith(query), query, (delivery) =>
      shown(delivery, endpoints),
    );
  }

  @Post(':id/attempts')
  @Roles('operator', 'manager')
  @JsonResponse('Send a delivery again now, under the same `webhook-id`', DeliveryView, 202)
  async resend(@PathId() id: string, @PostCause() cause: Cause): Promise<DeliveryView> {
    const endpoints = await this.endpoints.all();
    const { endpointId } = required(await this.deliveries.load(id), endpoints);
    if (!endpoints.get(endpointId)?.enabled)
      throw new Problem(409, 'endpoint_off', 'Its endpoint is switched off.');
    this.worker.endRest(endpointId);
    return required(await this.deliveries.decide(id, cause, requeue), endpoints);
  }
}

const shown = (delivery: Delivery, endpoints: Endpoints): DeliveryView | undefined =>
  endpoints.has(delivery.queued?.endpointId ?? '') ? viewOfDelivery(delivery) : undefined;

function required(delivery: Delivery, endpoints: Endpoints): DeliveryView {
  const view = shown(delivery, endpoints);
  if (view) return view;
  throw new Problem(404, 'delivery_not_found', `There is no delivery ${delivery.id}.`);
}
