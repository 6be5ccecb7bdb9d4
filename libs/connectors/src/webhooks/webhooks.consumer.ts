import { Controller } from '@nestjs/common';
import { OUTBOUND, derivedId } from '@redress/contracts';
import { OnOutbound, type CloudEvent } from '@redress/messaging';
import { queue } from './delivery';
import { subscribesTo } from './endpoint';
import { Deliveries, EndpointStore } from './webhooks.store';

@Controller()
export class WebhooksConsumer {
  constructor(
    private readonly endpoints: EndpointStore,
    private readonly deliveries: Deliveries,
  ) {}

  @OnOutbound(...OUTBOUND)
  async heard(message: CloudEvent): Promise<void> {
    const { id, source, type: messageType, customerid: customerId, caseid: caseId, actor } = message;
    for (const endpoint of (await this.endpoints.all()).values()) {
      if (!subscribesTo(endpoint, message)) continue;
      const personal = { text: JSON.stringify(message) };
      await this.deliveries.decide(derivedId('msg', endpoint.id, source, id), { id, actor }, (delivery) =>
        queue(delivery, { endpointId: endpoint.id, customerId, caseId, messageType, personal }),
      );
    }
  }
}
