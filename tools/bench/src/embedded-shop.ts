import assert from 'node:assert/strict';
import type { Provider } from '@nestjs/common';
import { Chat, agentService } from '@redress/agent';
import { Customers, customerService } from '@redress/customer';
import { DataFolder } from '@redress/event-store';
import { Orders, ordersService } from '@redress/orders';
import { Charges, Gateway, paymentsService } from '@redress/payments';
import { Settings, embedded, startHost, type Host, type Service } from '@redress/platform';
import { policyService } from '@redress/policy';
import { PROFILE, customerOf, purchasesOf } from './earbuds';
import { ScriptedGateway, ScriptedModel } from './scripted';

export const SETTINGS = new Settings({
  REDRESS_MODEL: 'scripted',
  OPENAI_API_KEY: 'none',
  REDRESS_LOG_LEVEL: 'warn',
});

const STOCKED_AT_ONCE = 200;
const MODEL_CALLS_A_CASE = 3;
const BY_THE_SHOP = { actor: 'service:bench' };

const withStandIn = (service: Service, standIn: Provider): Service => ({ ...service, overrides: [standIn] });

/** The five services as `redress serve` hosts them, with only the model and the gateway scripted. */
export class EmbeddedShop {
  private constructor(
    readonly host: Host,
    private readonly model: ScriptedModel,
    private readonly gateway: ScriptedGateway,
  ) {}

  static async open(folder: string): Promise<EmbeddedShop> {
    const [model, gateway] = [new ScriptedModel(), new ScriptedGateway()];
    const services = [
      customerService,
      ordersService,
      policyService,
      withStandIn(paymentsService, { provide: Gateway, useValue: gateway }),
      withStandIn(agentService, { provide: Chat, useValue: model }),
    ];
    const host = await startHost(
      { services, settings: SETTINGS, infrastructure: embedded(new DataFolder(folder), SETTINGS) },
      { host: '127.0.0.1', port: 0 },
    );
    return new EmbeddedShop(host, model, gateway);
  }

  async stock(from: number, to: number): Promise<void> {
    const { app } = this.host;
    const [customers, orders, charges] = [app.get(Customers), app.get(Orders), app.get(Charges)];
    const stockOne = (caseNumber: number): Promise<unknown>[] => [
      customers.recordProfile(customerOf(caseNumber), PROFILE, BY_THE_SHOP),
      ...purchasesOf(caseNumber).flatMap(({ orderId, order, paymentId, payment }) => [
        orders.record(orderId, order, BY_THE_SHOP),
        charges.record(paymentId, payment, BY_THE_SHOP),
      ]),
    ];
    for (let next = from; next < to; next += STOCKED_AT_ONCE) {
      const length = Math.min(STOCKED_AT_ONCE, to - next);
      await Promise.all(Array.from({ length }, (_, i) => stockOne(next + i)).flat());
    }
    await this.settle();
  }

  /** Readiness waits for the read models, so no work of one run is left for the next. */
  async settle(): Promise<void> {
    assert.ok((await fetch(`${this.host.url}/health/ready`)).ok);
  }

  verify(cases: number): void {
    assert.deepEqual([this.gateway.paid, this.model.calls], [cases, MODEL_CALLS_A_CASE * cases]);
  }
}
